// Groups of record types that the gate treats alike. Every check loads this file, so it imports nothing.

/** Records of what happened, as opposed to what was learned. */
export const JOURNAL_TYPES = ['Worklog', 'Experience', 'Handoff'];
/** Records of what was learned or decided. */
export const LESSON_TYPES = ['WikiEntry', 'Decision', 'Finding', 'Hypothesis'];
/** Any change may add these, whatever its contract's scope. A Finding cites the Dataset and Execution behind it. */
export const ALWAYS_ALLOWED_TYPES = [...JOURNAL_TYPES, ...LESSON_TYPES, 'Dataset', 'Execution', 'Confirmation'];
/** Records that may not be edited once they are on the base branch. */
export const APPEND_ONLY_TYPES = ['Worklog', 'Experience', 'Seal'];
/** Records about other records. Only the `knowledge` commands write these. */
export const MAINTENANCE_TYPES = ['Seal', 'Quarantine', 'Confirmation', 'Dismissal'];
