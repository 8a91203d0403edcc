import { bun } from './bun/index.ts';
import { bundler } from './bundler/index.ts';
import { cargo } from './cargo/index.ts';
import { composer } from './composer/index.ts';
import { deno } from './deno/index.ts';
import { direnv } from './direnv/index.ts';
import { dotnet } from './dotnet/index.ts';
import { go } from './go/index.ts';
import { gradle } from './gradle/index.ts';
import { hatch } from './hatch/index.ts';
import { jdk } from './jdk/index.ts';
import { just } from './just/index.ts';
import { make } from './make/index.ts';
import { maven } from './maven/index.ts';
import { mise } from './mise/index.ts';
import { node } from './node/index.ts';
import { nox } from './nox/index.ts';
import { npm } from './npm/index.ts';
import { nx } from './nx/index.ts';
import { otherTools } from './other-tools/index.ts';
import { pdm } from './pdm/index.ts';
import { pipenv } from './pipenv/index.ts';
import { pixi } from './pixi/index.ts';
import { pnpm } from './pnpm/index.ts';
import { poe } from './poe/index.ts';
import { poetry } from './poetry/index.ts';
import { prettier } from './prettier/index.ts';
import { python } from './python/index.ts';
import type { Toolchain } from './toolchain.ts';
import { tox } from './tox/index.ts';
import { turbo } from './turbo/index.ts';
import { uv } from './uv/index.ts';
import { vendorFolder } from './vendor-folder/index.ts';
import { versionFiles } from './version-files/index.ts';
import { yarn } from './yarn/index.ts';

/** They prepare a checkout in this order: Python's package managers use what `python` has put there. */
export const TOOLCHAINS: readonly Toolchain[] = [
  node,
  npm,
  yarn,
  pnpm,
  bun,
  deno,
  turbo,
  nx,
  vendorFolder,
  go,
  cargo,
  jdk,
  maven,
  gradle,
  bundler,
  composer,
  dotnet,
  python,
  poetry,
  pipenv,
  hatch,
  pdm,
  uv,
  pixi,
  tox,
  nox,
  poe,
  make,
  just,
  versionFiles,
  direnv,
  mise,
  prettier,
  otherTools,
];
