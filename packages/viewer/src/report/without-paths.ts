import { homedir } from "node:os";
import { pathToFileURL } from "node:url";

// Fields that Silo or Node wrote, where whatever looks like a path is one. In a world's data it
// may be a URL's path or a JSON Pointer, so there only this machine's own folders are replaced.
const DIAGNOSTIC = new Set(["stack", "error", "agent", "problems", "warnings", "reruns"]);
const FRAME = /(\(|at )(?:file:\/\/|\/|[A-Za-z]:\\)[^\n()]*[\\/](?=[^\\/\n]+:\d+:\d+)/g;
const FOLDERS = /(?<=^|[\s"'(=])(?:file:\/\/)?(?:[A-Za-z]:)?(?:[\\/][^\s\\/"'()]+)+[\\/]/g;

function patternOf(folder: string): RegExp {
  const forms = [pathToFileURL(folder).href, JSON.stringify(folder).slice(1, -1), folder];
  const escaped = forms.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`(?<!(?<!\\\\)[\\w.])(?:${escaped.join("|")})(?![\\w-])`, "g");
}

/** Gives a `JSON.stringify` that leaves out where the project and its user's files are. */
export function stringifyWithoutPaths(root: string): (value: unknown) => string {
  const places = [
    [root, "."],
    [homedir(), "~"],
  ] as const;
  const known = places
    .filter(([folder]) => folder.length > 3)
    .map(([folder, short]) => [patternOf(folder), short] as const);
  const local = (text: string): string =>
    known.reduce((rest, [pattern, short]) => rest.replace(pattern, short), text);
  const diagnostic = (value: unknown): unknown =>
    typeof value === "string" ? local(value).replace(FRAME, "$1…/").replace(FOLDERS, "…/") : value;

  function replacer(this: { type?: unknown; op?: unknown }, key: string, value: unknown): unknown {
    if (key === "path" && this.op !== undefined) return value;
    if (DIAGNOSTIC.has(key))
      return Array.isArray(value) ? value.map(diagnostic) : diagnostic(value);
    if (key === "text" && (this.type === "ending" || this.type === "verifier")) {
      const clip = value as { text?: unknown } | null;
      if (typeof clip?.text === "string") return { ...clip, text: diagnostic(clip.text) };
    }
    return typeof value === "string" ? local(value) : value;
  }
  return (value) => JSON.stringify(value, replacer);
}
