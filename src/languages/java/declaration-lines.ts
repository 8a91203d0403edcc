// The lines that declare a function, a type or a constant. The first group that matches is its name.

export const DECLARATION_LINES: readonly RegExp[] = [
  /\b(?:class|enum|interface|record)\s+(\w+)/,
  // A method with modifiers, and one with only a type
  /^\s*(?:public|protected|private|static|abstract|default)\s[^=(]*\s(\w+)\s*\(/,
  /^\s*[\w.<>[\]?]+\s+(\w+)\s*\([^()]*\)\s*(?:throws [\w., ]+)?\{\s*$/,
];
