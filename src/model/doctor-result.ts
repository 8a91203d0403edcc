/** One thing that `doctor` tried. Whatever is not `ok` says what to do about it. */
export type DoctorResult = { readonly id: string; readonly message: string } & (
  | { readonly status: 'ok' }
  /** `warning`: it works, with a weakness. `skipped`: it could not be tried here. */
  | { readonly status: 'failed' | 'warning' | 'skipped'; readonly remedy: string }
);
