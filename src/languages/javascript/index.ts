import type { Language } from '../language.ts';

export const javascript: Language = {
  id: 'javascript',
};
