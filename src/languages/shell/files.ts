/** A file with one of the endings, or with none. */
export const SHELL_FILE = /\.(sh|bash|bats|zsh)$|(?<!\.[A-Za-z]\w{0,7})$/;
