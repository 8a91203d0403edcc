// Groups of record types that the gate treats alike. Every check loads this file, so it imports nothing.

/** Records of what happened, as opposed to what was learned. Any change may add these. */
export const JOURNAL_TYPES = ['Worklog', 'Experience', 'Handoff'];
/** Records of what was learned or decided. Any change may add these too. */
export const LESSON_TYPES = ['WikiEntry', 'Decision', 'Finding', 'Hypothesis'];
/** What a piece of research used and ran. Any change may add these, since its lessons cite them. */
export const RESEARCH_TYPES = ['Dataset', 'Execution'];
/** Records that may not be edited once they are on the base branch. */
export const APPEND_ONLY_TYPES = ['Worklog', 'Experience', 'Seal'];
/** Records about other records. Only the `knowledge` commands write these. */
export const MAINTENANCE_TYPES = ['Seal', 'Quarantine', 'Confirmation', 'Dismissal'];
