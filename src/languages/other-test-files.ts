// The test files that belong to no registered language. The gate compares them as text.

/** Folders and files that mean the same in every language. */
export const COMMON_TEST_FILES: readonly RegExp[] = [
  /(^|\/)([Tt]ests?|__snapshots__|__fixtures__|testdata|e2e)\//,
  /(^|\/)spec\/(support|fixtures|factories)\/.+/,
  /\.(snap|snapshot|ambr|golden)$/,
];

/** When one of these languages gets a folder, its patterns move there. */
export const UNPARSED_LANGUAGE_TEST_FILES: readonly RegExp[] = [
  // Elixir, Dart and C++: cart_test.exs
  /_test\.(exs|dart|cc|cpp)$/,
];
