// What the runners on Node have in common.
import type { Probe } from '../../execution/probe.ts';
import type { DirectCommand } from '../../execution/select-tests.ts';

/** The probe of a runner on Node. `entryFile` is the one of `files` that every Node process loads. */
export function nodeProbe(entryFile: string, files: Readonly<Record<string, string>>): Probe {
  return { files: () => files, manifest: { file: 'node-runners', lines: [entryFile] } };
}

/** The call of a runner that a package.json names. `npx --no` never downloads one. */
export function packageCommand(name: string, command: string, importsIt?: RegExp): DirectCommand {
  return {
    projectFiles: ['package.json'],
    commandFor({ source, manifests }) {
      const isCertain = importsIt?.test(source);
      return isCertain || manifests.includes(`"${name}`) ? { command: `npx --no -- ${command}`, isCertain } : undefined;
    },
  };
}
