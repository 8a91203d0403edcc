export const WORKFLOW_FILE = /^\.github\/workflows\/[^/]+\.ya?ml$/;
