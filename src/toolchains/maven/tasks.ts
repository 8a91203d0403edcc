import { enterFile } from '../../config-diff/commands/call.ts';
import { texts } from '../../config-diff/formats/data.ts';
import { resolved } from '../../config-diff/path-names.ts';
import type { TaskReader } from '../../config-diff/tools.ts';
import { isFlag, takeFlag, wordsOf } from '../../shell/words.ts';

/** Maven without a goal runs the one that the pom names. */
export const defaultGoal: TaskReader = async (project, call) => {
  const { rest } = takeFlag(
    call.words.slice(1),
    /^(-[DPTs]|-pl|--(define|activate-profiles|projects|threads|settings))$/,
  );
  if (!rest.every(isFlag) || rest.some((flag) => /^(-v|--?version)$/.test(flag))) return undefined;
  const pom = resolved(call.cwd, 'pom.xml');
  const goals = texts(await project.data(pom), 'build', 'defaultGoal').flatMap(wordsOf);
  return goals.every(isFlag) ? undefined : [{ ...enterFile(call, pom), words: [...call.words, ...goals] }];
};
