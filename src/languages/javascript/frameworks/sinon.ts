import type { Framework } from '../../../test-diff/assertions/framework.ts';

export const SINON: Framework = {
  when: /sinon/,
  functions: {
    receiver: /^(sinon\.)?assert\.$/,
    matchers: {
      called: 'called',
      '!called': 'notCalled',
      calledOnce: 'calledOnce',
      calledTimes: 'callCount',
      calledWith: 'calledWith calledWithExactly',
      calledOnceWith: 'calledOnceWithExactly',
    },
  },
};
