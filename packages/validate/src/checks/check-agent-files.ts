import type { Finding } from "@burn0/silo-core";
import { didYouMean } from "@burn0/silo-core/internal";
import { type EnvironmentFolder, readJsonFile } from "@burn0/silo-project";
import { type AgentFile, checkRecordedAgent, listAgentFiles } from "@burn0/silo-project/internal";
import { findingOf, warning } from "../finding.js";
import type { Source } from "./read-sources.js";

/** Code with no default export, and JSON that code names, is what the agents share. */
function sharedTest(sources: Source[]): (agent: AgentFile) => boolean {
  const agents = new Set(
    sources.flatMap(({ file, exportsDefault }) => (exportsDefault ? file : [])),
  );
  const named = new Set(
    sources.flatMap(({ strings }) => strings.map((text) => text.slice(text.lastIndexOf("/")))),
  );
  return ({ file, stem }) =>
    file.endsWith(".json") ? named.has(`/${stem}.json`) : !agents.has(file);
}

function checkAgentFile(agent: AgentFile, taskIds: string[], familyIds: string[]): Finding[] {
  const { kind, file, path, stem, taskId } = agent;
  if (taskId === undefined) {
    const named = stem.replace(/\.[^.]*$/, "");
    const [, base = named, number = "0"] = /^(.+)@0*(\d+)$/.exec(named) ?? [];
    const variants = familyIds.map((id) => `${id}@${number}`);
    const hint = familyIds.includes(base)
      ? ` Name a variant of that family by its number: ${kind}s/${base}@${number}.<name>.`
      : didYouMean(named, [...taskIds, ...variants]) || ` Name it ${kind}s/<task id>.<name>.`;
    const message = `${file} is for task "${named}", which does not exist.${hint}`;
    return [warning(`${kind}_task_missing`, message)];
  }
  try {
    if (file.endsWith(".json")) checkRecordedAgent(readJsonFile(path), file);
    return [];
  } catch (thrown) {
    return [findingOf(thrown)];
  }
}

/** Solutions and counterexamples that belong to no task, or whose JSON is not an agent. */
export function checkAgentFiles(
  folder: EnvironmentFolder,
  sources: Source[],
  taskIds: string[],
  familyIds: string[],
): Finding[] {
  const isShared = sharedTest(sources);
  return listAgentFiles(folder, taskIds, familyIds)
    .filter((agent) => !isShared(agent))
    .flatMap((agent) => checkAgentFile(agent, taskIds, familyIds));
}
