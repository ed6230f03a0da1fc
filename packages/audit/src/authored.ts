import type { Agent } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { importDefault } from "@burn0/silo-project/internal";
import { withAddresses } from "@burn0/silo-runner/internal";
import type { Announce } from "./announcer.js";
import type { AuditedTask, AuditRequest, AuthoredAgent } from "./request.js";
import { playAgent, type Played, type Stage } from "./script.js";

/** An agent that ran, or why it could not. */
export type Outcome = { agent: Agent; played: Played } | string;

/** How the agents that the author wrote for one task fared. */
export type Authored = {
  /** Undefined when the task has none. */
  solution: Outcome | undefined;
  others: (Pick<AuthoredAgent, "kind" | "file"> & { outcome: Outcome })[];
};

export async function playAuthored(
  entry: Omit<AuditedTask, "selected">,
  stage: Stage,
  request: AuditRequest,
  announce: Announce,
): Promise<Authored> {
  const play = async ({ module, broken, file }: Partial<AuthoredAgent>) => {
    if (broken !== undefined || !module) return broken;
    await announce(entry.task.id, `running ${file ?? "the solution"}`, { file });
    // With no label, the message can follow the agent's name.
    const agent = await importDefault(module, "").then(
      (exports) => withAddresses(exports.default, request.addresses),
      (error: unknown) => messageOf(error).trimStart(),
    );
    if (typeof agent === "string") return agent;
    return { agent, played: await playAgent(stage, agent, request) };
  };
  const solution = await play({ module: entry.solution, broken: entry.broken });
  const others: Authored["others"] = [];
  for (const other of entry.others ?? []) {
    const outcome = await play(other);
    const isSharedCode = other.isImported && typeof outcome === "string" && !other.broken;
    if (outcome && !isSharedCode) others.push({ kind: other.kind, file: other.file, outcome });
  }
  return { solution, others };
}

/** The rollouts of all the agents that ran. */
export const playsOf = ({ solution, others }: Authored): Played[] =>
  [solution, ...others.map(({ outcome }) => outcome)].flatMap((one) =>
    typeof one === "object" ? one.played : [],
  );

/** The tools that a task's other solutions call, and its main one does not. */
export function toolsOfOtherRoutes({ others }: Authored, main: Played): Set<string> {
  const calls = others.flatMap(({ kind, outcome }) =>
    kind === "solution" && typeof outcome === "object" ? outcome.played.calls : [],
  );
  const tools = new Set(calls.map(({ tool }) => tool));
  for (const { tool } of main.calls) tools.delete(tool);
  return tools;
}

/** The judge's verdicts on the main solution. */
export const verdictsOf = ({ solution }: Authored): Played["verdicts"] =>
  typeof solution === "object" ? solution.played.verdicts : [];
