import type { Runner } from '../runner.ts';

export const mocha: Runner = {
  id: 'mocha',
  // Mocha restarts itself when it is given options for Node.
  resultFormat: { restartsItself: true },
};
