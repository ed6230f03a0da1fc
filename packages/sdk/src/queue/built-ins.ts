import { basename } from "node:path";
import type { Variables } from "@burn0/silo-agents";
import {
  findEndpoint,
  isModelFile,
  modelAgentEntry,
  modelCostEntry,
  modelJudgeEntry,
  modelUserEntry,
} from "@burn0/silo-agents/internal";
import { type JsonObject, SiloError } from "@burn0/silo-core";
import { commandSpec } from "@burn0/silo-server";
import { addressesEntry } from "@burn0/silo-server/internal";

const modelEntries = (): string[] => [modelAgentEntry(), modelUserEntry(), modelJudgeEntry()];

const commandEntry = (): string => commandSpec("true", ".").module as string;

/** The path here of a module of Silo's own, if it is one that may be named over a queue. */
export function findBuiltIn(name: string): string | undefined {
  const entries = [...modelEntries(), modelCostEntry(), commandEntry(), addressesEntry()];
  return entries.find((path) => basename(path, ".js") === name);
}

/** Finds it for a worker, and checks a model's key: a missing one fails the eval, not each rollout. */
export function placeBuiltIn(
  name: string,
  options: JsonObject | undefined,
  variables: Variables,
): string {
  const path = findBuiltIn(name);
  if (!path) throw new SiloError("queue_job_invalid", `Silo has no built-in agent "${name}".`);
  const choice = options as { model: string };
  if (modelEntries().includes(path) && !isModelFile(choice.model)) findEndpoint(choice, variables);
  return path;
}
