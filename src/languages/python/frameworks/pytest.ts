import type { Framework } from '../../../test-diff/assertions/framework.ts';

export const PYTEST: Framework = {
  functions: {
    receiver: /^(pytest\.)?$/,
    matchers: { truthy: 'assert', throws: 'raises warns deprecated_call', fail: 'fail' },
    needsReceiver: ['warns'],
    argumentsBeforeThrower: () => 1,
  },
  skips: /^pytest\.(skip|xfail|exit)$/,
  skipsUnless: /^pytest\.importorskip$/,
  addsMarker: /\.applymarker$/,
  subtests: /^subtests\.test$/,
  inert: /^(print|pprint|(logging|logger|log)\.(debug|info|warning))$/,
};
