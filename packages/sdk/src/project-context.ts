/** Where a `Silo` was opened. Features take this, and never read `process.cwd()`. */
export type ProjectContext = {
  /** The folder that holds, or will hold, `.silo/`. */
  root: string;
  /** The folder that relative paths start from. */
  cwd: string;
};
