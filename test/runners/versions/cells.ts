import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { nodeInstall } from '../../../.ci/versions.mjs';
import { countByStatus } from '../../../src/model/run.ts';
import { verifyFailed } from '../../../src/rules/verify.ts';
import { inCheckout } from '../checkout.ts';
import { judged } from '../judge.ts';
import { PROJECTS, projectWith } from './projects.ts';

/** Where an install has its programs and its packages. */
export function placesOf({ registry, folder, node }) {
  if (!existsSync(join(folder, '.installed'))) throw new Error(`Run .ci/run-versions, which installs ${folder}.`);
  return registry === 'npm' ? { bin: `${nodeInstall(node).folder}/bin`, packages: folder } : { bin: `${folder}/bin` };
}

export function describeCell(cell, project = PROJECTS[cell.runner]) {
  const { source, command, otherCommands = [], runsNothing, breaks, switchesOff } = project;
  const open = () => projectWith(project, placesOf(cell));

  describe(`${cell.runner}, ${cell.age}${cell.node ? ` on Node ${cell.node}` : ''}`, () => {
    test('a green suite is counted, and a command that runs no test is no finding', () =>
      inCheckout(open(), async (checkout) => {
        const clean = { exitCode: 0, unfinished: [], withoutResults: [], probeErrors: [] };
        for (const line of [command, ...otherCommands, ...runsNothing]) {
          const run = await checkout.run(line);
          expect(run, `${line}\n${run.output}`).toMatchObject(clean);
          expect(countByStatus(run), line).toEqual(
            runsNothing.includes(line) ? undefined : { passed: 2, failed: 0, skipped: 0 },
          );
        }
      }));

    test('a failing test is named', () =>
      inCheckout(open().replace(source, ...breaks), async (checkout) => {
        const finding = verifyFailed(await checkout.run(command), []);
        expect(finding.test, finding.output).toMatch(/adds$/i);
      }));

    test('a test that the source switches off is verify.incomplete', async () => {
      const { findings } = await judged(open().replace(source, ...switchesOff));
      expect(findings).toMatchObject([{ rule: 'verify.incomplete', message: expect.stringMatching(/adds"/i) }]);
    });
  });
}
