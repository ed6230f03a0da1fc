/** An entry file bundled into one ES module. It is plain JSON, so it can cross to a worker. */
export type CompiledModule = {
  /** The absolute path of the source file. */
  entry: string;
  /** The absolute path of the bundle. */
  path: string;
  /** Identifies the code, wherever the project lives. */
  hash: string;
  /** The real, absolute path of every file in the bundle. */
  inputs: string[];
  /** The npm packages that the bundle imports when it runs. */
  externals: string[];
  /** The names of the large JSON files that it reads from its own folder, if any. */
  dataFiles?: string[];
};

/** Compiled code finds the running core under this `Symbol.for` key on `globalThis`. */
export const CORE_KEY = "silo.core";
