export const GITLAB_FILES = ['.gitlab-ci.yml'];
