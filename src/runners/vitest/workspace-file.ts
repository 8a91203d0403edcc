import { parseJsonData } from '../../config-diff/formats/parse.ts';

/** The whole of vitest.workspace.json is the list that other files have under the key `projects`. */
export async function parseWorkspaceFile(text: string): Promise<unknown> {
  return { projects: await parseJsonData(text) };
}
