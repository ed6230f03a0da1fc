import { existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { isSiloError, SiloError, type SiloTask } from "@burn0/silo-core";
import { checkedWholeNumber } from "@burn0/silo-core/internal";
import {
  readLog,
  type Unreproduced,
  unreproducedOf,
  worldPatchFor,
} from "@burn0/silo-importers/internal";
import {
  addTask,
  assertSafeName,
  compileEnvironment,
  type EnvironmentFolder,
} from "@burn0/silo-project";
import { createFileAtomic, processContextOf } from "@burn0/silo-project/internal";
import { playUngraded } from "@burn0/silo-runner/internal";
import { scaffoldVerifier } from "@burn0/silo-templates";
import type { ProjectContext } from "../project-context.js";

export type ImportTaskOptions = {
  /** The log, from the current folder. */
  file: string;
  id: string;
  title?: string;
  /** A verifier that exists. Without it, the task gets a stub named `VER-<id>`. */
  verifierId?: string;
  /** Which of the file's conversations, from 1. */
  conversation?: number;
};

export type ImportedTask = {
  task: SiloTask;
  /** What was written, from the environment's folder. */
  files: string[];
  /** How many records the `worldPatch` adds or changes. */
  records: number;
  /** How many calls have a result in the log. */
  results: number;
  unreproduced: Unreproduced[];
  reminder: string;
};

const REMINDER =
  "Logs hold personal data, and maybe secrets. Read these files, and replace what is real, before you commit them.";
const LONGEST_TITLE = 60;

function titleOf(instruction: string): string {
  const letters = Array.from(instruction.replace(/\s+/g, " "));
  return letters.length > LONGEST_TITLE
    ? `${letters.slice(0, LONGEST_TITLE - 1).join("")}…`
    : letters.join("");
}

/** The stub's file. An environment may have the verifier already, or list its verifiers in its own way. */
function stubFor(folder: EnvironmentFolder, { id, verifierId }: SiloTask): Promise<string[]> {
  return scaffoldVerifier(folder, { id: verifierId, taskId: id }).then(
    ({ file }) => [file],
    (error: unknown) => {
      if (
        isSiloError(error) &&
        ["verifier_already_exists", "registry_not_editable"].includes(error.code)
      )
        return [];
      throw error;
    },
  );
}

export async function importTask(
  context: ProjectContext,
  folder: EnvironmentFolder,
  { file, id, title, verifierId, conversation }: ImportTaskOptions,
): Promise<ImportedTask> {
  assertSafeName(id, "task");
  const number =
    conversation === undefined ? undefined : checkedWholeNumber("conversation", conversation);
  const { instruction, replies, steps, output } = readLog(resolve(context.cwd, file), number);
  const calls = steps.filter((step) => step.type === "call");
  const bare = {
    id,
    title: title ?? titleOf(instruction),
    instruction,
    difficulty: "medium",
    verifierId: verifierId ?? `VER-${id}`,
  };

  const environment = await compileEnvironment(folder);
  const play = (task: SiloTask, made = calls) =>
    playUngraded({ environment, task }, { calls: made }, processContextOf(context));
  const { initial, tools } = await play(bare, []);
  const { patch, records } = worldPatchFor(calls, initial, tools);
  const worldPatch = patch.length > 0 ? { worldPatch: patch } : {};
  const played = await play({ ...bare, ...worldPatch });

  const counterexample = `counterexamples/${id}.logged.json`;
  const path = join(folder.dir, counterexample);
  if (existsSync(path)) {
    throw new SiloError(
      "task_already_exists",
      `${counterexample} already exists, so nothing was written. Choose another --id.`,
    );
  }
  const user = replies.length > 0 ? { user: { script: replies } } : {};
  const task = addTask(folder, { ...bare, ...user, ...worldPatch });
  const agent = steps.map((step) =>
    step.type === "say" ? { say: step.text } : { tool: step.tool, input: step.input },
  );
  try {
    createFileAtomic(path, `${JSON.stringify({ calls: agent, output }, null, 2)}\n`);
  } catch (error) {
    rmSync(join(folder.dir, "tasks", `${id}.json`));
    throw error;
  }
  return {
    task,
    files: [
      `tasks/${id}.json`,
      counterexample,
      ...(verifierId === undefined ? await stubFor(folder, task) : []),
    ],
    records,
    results: calls.filter(({ result }) => result).length,
    unreproduced: unreproducedOf(calls, played.calls),
    reminder: REMINDER,
  };
}
