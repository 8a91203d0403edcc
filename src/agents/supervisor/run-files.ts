// Where a run keeps its files, in git's folder.
import { statePath } from '../state.ts';

/** All that the agent and the supervisor have printed. */
export const runLogFile = (gitDir: string, id: string): string => statePath(gitDir, 'runs', id, 'run.log');

/** The supervisor ends itself once this file exists. */
export const stopRequestFile = (gitDir: string, id: string): string => statePath(gitDir, 'runs', id, 'stop');

/** Turns are counted from 1. */
export const turnFolder = (gitDir: string, id: string, turn: number): string =>
  statePath(gitDir, 'runs', id, `turn-${turn}`);
