import type { Project } from '../project.ts';
import type { Call } from './call.ts';

/** Gives the commands that a task runner would run for `call`; nothing if its definition of the task is not known. */
export type TaskReader = (project: Project, call: Call) => Promise<Call[] | undefined>;
