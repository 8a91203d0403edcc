import type { Language } from '../language.ts';

export const rust: Language = {
  id: 'rust',
};
