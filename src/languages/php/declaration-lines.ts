// The lines that declare a function, a type or a constant. The first group that matches is its name.

export const DECLARATION_LINES: readonly RegExp[] = [
  /\b(?:function|class|enum|interface|trait)\s+&?(\w+)/,
  /\bconst\s+(?:\w+\s+)?(\w+)\s*=/,
];
