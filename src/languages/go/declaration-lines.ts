// The lines that declare a function, a type or a constant. The first group that matches is its name.

export const DECLARATION_LINES: readonly RegExp[] = [
  // func Total, func (c *Cart) Total
  /^func\s+(?:\([^)]*\)\s*)?(\w+)/,
  /^(?:const|var|type)\s+(\w+)/,
];
