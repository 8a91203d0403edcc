// Gathers from the registries which files can change how tests are run. Every check loads this.
import { FileClassifier } from '../config-diff/file-classifier.ts';
import { ALL_TOOLS } from './all.ts';

export const CONFIG_FILES = new FileClassifier(ALL_TOOLS.flatMap(({ configPatterns }) => configPatterns ?? []));
