import type { ToolConfig } from '../../config-diff/tools.ts';
import { composerScript } from './scripts.ts';

export const CONFIG: ToolConfig = {
  taskRunners: [{ command: /^composer(\.phar)? /, read: composerScript }],
  opaqueTaskCommands: [/composer/],
  interpreters: [{ name: /^php(dbg|[\d.]*)$/, valueOptions: ['-d', '-c'] }],
  installedPrograms: [/(^|\/)vendor\/(bin|phpunit\/phpunit)\//, /\/[\w.-]+\.phar$/],
};
