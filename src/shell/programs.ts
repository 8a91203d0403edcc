/** Programs that succeed whatever came before them. */
export const ALWAYS_SUCCEED = new Set([':', 'true', 'pass', 'echo', 'printf', 'sleep', 'pwd', 'date']);

/** Programs that succeed whatever they are piped. */
export const FILTERS = new Set(['cat', 'tee', 'head', 'tail', 'sort', 'uniq', 'wc', 'tr', 'cut']);
