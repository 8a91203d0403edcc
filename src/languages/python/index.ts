import type { Language } from '../language.ts';

export const python: Language = {
  id: 'python',
};
