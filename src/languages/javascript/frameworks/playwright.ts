import type { Framework } from '../../../test-diff/assertions/framework.ts';

export const PLAYWRIGHT: Framework = {
  when: /playwright|\bpage\b/,
  fluent: {
    entry: /^expect(\.soft)?$/,
    words: { not: 'negates', resolves: 'awaits' },
    // Any other matcher is jest's.
    unlisted: /^$/,
    matchers: {
      text: 'toHaveText toHaveValue toHaveURL toHaveTitle',
      size: 'toHaveCount',
      contains: 'toContainText',
      truthy: 'toBeVisible',
      '!truthy': 'toBeHidden',
      exists: 'toBeAttached',
    },
  },
  awaited:
    /^(toHave(Text|Value|URL|Title|Count|Attribute|Class|CSS|Screenshot)|toContainText|toBe(Visible|Hidden|Attached|Checked|Enabled|Disabled|OK)|toPass)$/,
  skipsIf: /^(test|test\.info|\$)\.(skip|fixme)$|^test\.fail$/,
  groups: /^test\.step$/,
};
