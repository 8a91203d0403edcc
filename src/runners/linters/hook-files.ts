/** The files that say which linters run as git hooks. */
export const HOOK_FILES = ['.pre-commit-config.yaml', '.pre-commit-config.yml'];
