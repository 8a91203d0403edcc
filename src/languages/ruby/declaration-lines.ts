// The lines that declare a function, a type or a constant. The first group that matches is its name.

export const DECLARATION_LINES: readonly RegExp[] = [
  // def total, def self.empty, class Shop::Cart
  /\b(?:def\s+(?:self\.)?|(?:class|module)\s+(?:\w+::)*)(\w+)/,
  /^\s*([A-Z]\w*)\s*=[^=~]/,
  /^\s*(?:attr_reader|attr_accessor|alias_method|alias)\s+:?(\w+)/,
];
