// The lines that declare a function, a type or a constant. The first group that matches is its name.

export const DECLARATION_LINES: readonly RegExp[] = [
  /\b(?:def|class)\s+(\w+)/,
  // At the top of a file: RATE = 25, RATE: int = 25, type Prices =
  /^(?:type\s+)?(\w+)\s*(?::[^=]+)?=[^=]/,
];
