import { expect, test } from 'vitest';
import { configText, isAsInitWrote } from '../../../src/setup/config.ts';

const CHOICES = { mode: 'enforce', test: 'npm test' };

test('a policy is known as unedited, also with the comment of an earlier release', () => {
  const written = configText(CHOICES);
  const earlier = written.replace(/`plan` makes.*\n#.*/, "Git's hooks never run it.");
  expect(earlier).not.toBe(written);
  const texts = [written, earlier, `${earlier}mutate: off\n`];
  expect(texts.map((text) => isAsInitWrote(text, CHOICES))).toEqual([true, true, false]);
});
