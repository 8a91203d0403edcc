// Resolved by scripts/embed.mjs.
declare module '*?raw' {
  const text: string;
  export default text;
}

declare module '*?path' {
  const path: string;
  export default path;
}

declare module '*?validator' {
  const validate: import('ajv').ValidateFunction;
  export default validate;
}
