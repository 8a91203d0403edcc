// The lines that declare a function, a type or a constant. The first group that matches is its name.

export const DECLARATION_LINES: readonly RegExp[] = [
  /\b(?:class|struct|enum|interface|record)\s+(?!class\b|struct\b)(\w+)/,
  // A method, which may have type parameters: public static Cart Empty<T>(
  /^\s*(?:public|protected|private|internal|static)\s[^=(]*\s(\w+)\s*(?:<[\w, ]*>)?\s*\(/,
  // A property: public int Total { get; }, public int Total =>
  /^\s*(?:public|protected|private|internal|static)\s[^=(]*\s(\w+)\s*(?:\{\s*(?:get|set|init)\b|=>)/,
];
