import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const built = (name: string): string => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));

/** Where `entries/viewer-solution.ts` is built to. */
export const solutionEntry = (): string => built("viewer-solution.js");

export const pageFile = (kind: "js" | "css"): string =>
  readFileSync(built(`viewer-page.${kind}`), "utf8");
