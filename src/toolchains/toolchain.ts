/** All that the gate knows about one runtime, package manager, build tool or task runner. */
export interface Toolchain {
  /** Unique among the toolchains. Messages show it. */
  readonly id: string;
}
