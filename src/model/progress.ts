/** Announces a slow step. The function that it returns ends the step. */
export type Progress = (label: string) => (succeeded: boolean) => void;

export const NO_PROGRESS: Progress = () => () => {};
