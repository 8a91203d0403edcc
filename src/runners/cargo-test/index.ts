import type { Runner } from '../runner.ts';

export const cargoTest: Runner = {
  id: 'cargo',
};
