import type { Runner } from '../runner.ts';

export const dotnetTest: Runner = {
  id: 'dotnet-test',
  resultFormat: { classFileExtensions: ['.cs'] },
};
