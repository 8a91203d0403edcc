import { parseYamlData } from '../../config-diff/formats/parse.ts';

/** The tag in `script: !reference [.setup, script]`, which stands for a part of another job. */
const REFERENCE_TAG = /!reference(?=\s+[[-])/g;
/** The first of two YAML documents, in which a pipeline declares its inputs. */
const INPUTS_HEADER = /^spec:\n(?:[ #].*\n|\n)*---$/gm;

/** Reads a pipeline as YAML, without the syntax that only GitLab knows. */
export function parsePipeline(text: string): Promise<unknown> {
  return parseYamlData(text.replace(REFERENCE_TAG, '').replace(INPUTS_HEADER, ''));
}
