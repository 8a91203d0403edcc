// asdf, pyenv, nvm, rbenv and the like choose a program's version by the nearest of these files.

import type { DependencySharing } from '../../execution/dependency-sharing.ts';
import type { ToolExecution } from '../../execution/tools.ts';

const LANGUAGES = ['bun', 'go', 'java', 'node', 'php', 'python', 'ruby'];
const NAMES = ['.tool-versions', '.nvmrc', '.sdkmanrc', ...LANGUAGES.map((language) => `.${language}-version`)];

const DEPENDENCIES: DependencySharing = {
  localFiles: RegExp(`^(${NAMES.map((name) => `\\${name}`).join('|')})$`),
  inheritedFiles: NAMES,
};

export const EXECUTION: ToolExecution = { dependencies: DEPENDENCIES };
