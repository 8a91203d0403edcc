import type { Language } from '../language.ts';

export const java: Language = {
  id: 'java',
};
