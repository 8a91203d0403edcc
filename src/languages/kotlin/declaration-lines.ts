// The lines that declare a function, a type or a constant. The first group that matches is its name.

export const DECLARATION_LINES: readonly RegExp[] = [
  /\b(?:class|interface|object|typealias)\s+(\w+)/,
  // fun total(, fun <T> List<T>.total(
  /\bfun\s(?:[^(]*[\s.])?(\w+)\s*\(/,
  // At the top of a file, or with a modifier: val RATE, internal val Cart.total
  /^(?:\s*(?:(?:public|internal|private|const|override)\s+)+)?(?:val|var)\s(?:[^:=(]*\.)?(\w+)/,
];
