import { join } from "node:path";
import { parseVariantId } from "@burn0/silo-core/internal";
import { namesIn, statOf } from "./disk/read-file.js";
import { AGENT_EXTENSIONS, type EnvironmentFolder } from "./environments.js";

/** An agent that an author keeps beside the tasks: a solution must pass, a counterexample fail. */
export type AgentFile = {
  kind: "solution" | "counterexample";
  /** Relative to the environment's folder, with forward slashes. */
  file: string;
  path: string;
  /** The file's name without its extension. */
  stem: string;
  /** Undefined when the name starts with no task's id. */
  taskId: string | undefined;
};

const NOT_RUN = /^\.|\.(test|spec|d)\.[cm]?[jt]s$/;

/** Ids may hold dots, so the longest one that fits `<taskId>` or `<taskId>.<name>` is meant. */
function taskIdIn(stem: string, isTask: (id: string) => boolean): string | undefined {
  const parts = stem.split(".");
  return parts.map((_, at) => parts.slice(0, at + 1).join(".")).findLast(isTask);
}

/** The files of solutions/ and counterexamples/, each with its fixed task or its variant. */
export function listAgentFiles(
  folder: EnvironmentFolder,
  taskIds: string[],
  familyIds: string[],
): AgentFile[] {
  const ids = new Set(taskIds);
  const isTask = (id: string): boolean =>
    ids.has(id) || familyIds.includes(parseVariantId(id)?.family ?? "");
  return (["solution", "counterexample"] as const).flatMap((kind) =>
    namesIn(join(folder.dir, `${kind}s`)).flatMap((name) => {
      const extension = AGENT_EXTENSIONS.find((one) => name.endsWith(one));
      const file = `${kind}s/${name}`;
      const path = join(folder.dir, file);
      if (!extension || !statOf(path)?.isFile()) return [];
      const stem = name.slice(0, -extension.length);
      if (NOT_RUN.test(name) && !ids.has(stem)) return [];
      return { kind, file, path, stem, taskId: taskIdIn(stem, isTask) };
    }),
  );
}
