// The lines that declare a function, a type or a constant. The first group that matches is its name.

export const DECLARATION_LINES: readonly RegExp[] = [
  // function total, class Cart
  /\b(?:function|class|enum|interface)\b\*?\s+(\w+)/,
  // At the top of a file: const RATE, type Cart
  /^(?:export\s+)?(?:const|let|var|type)\s+(\w+)/,
  // A function as a value, at any depth: const total = (prices) =>, total: () =>
  /^\s*(?:(?:const|let)\s+(\w+)\s*=|(\w+)\??:)\s*(?:async\s*)?(?:function\b|\([^()]*\)\s*(?::[^=]+)?=>|\($)/,
  // exports.total =, Cart.prototype.total =
  /^(?:\w+\.)+(\w+)\s*=[^=]/,
  // A method, whose parameters may follow on further lines if it has a modifier
  /^\s*(?:(?:public|protected|private|static|override|async|get|set)\s+)+(\w+)\s*[<(]/,
  /^\s*(\w+)\s*(?:<[^()]*>)?\([^()]*\)\s*(?::[^={]+)?\{\s*$/,
];
