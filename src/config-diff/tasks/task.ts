import type { Call } from '../commands/call.ts';
import type { Project } from '../project.ts';

/** Gives the commands that a task runner would run for `call`; nothing if its definition of the task is not known. */
export type TaskReader = (project: Project, call: Call) => Promise<Call[] | undefined>;
