// The lines that declare a function, a type or a constant. The first group that matches is its name.

export const DECLARATION_LINES: readonly RegExp[] = [
  /\b(?:fn|struct|enum|trait|macro_rules!)\s+(\w+)/,
  /^\s*(?:pub\S*\s+)?(?:const|static|type)\s+(?:mut\s+)?(?!fn\b)(\w+)/,
];
