import type { TestLanguage } from '../language.ts';

export const ruby: TestLanguage = {
  id: 'ruby',
  extensions: ['.rb'],
  testFiles: [
    // cart_test.rb
    /_test\.rb$/,
    // spec/cart_spec.rb, spec/rails_helper.rb
    /(^|\/)spec\/(.+_spec|\w+_helper)\.rb$/,
    // spec/shared_examples/cart.rb
    /(^|\/)spec\/shared(_examples|_contexts)?\/.+\.rb$/,
  ],
  focusMarker: /\b(f(it|describe|context|specify|example)|focus)\b/,
  configPatterns: { sourceFiles: ['*.rb'] },
  testReader: async () => (await import('./test-reader.ts')).RUBY_TESTS,
};
