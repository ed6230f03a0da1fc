import { SiloError, type SiloTask } from "@burn0/silo-core";
import { isPlainObject, nearestNames, worldPatchProblem } from "@burn0/silo-core/internal";
import { userProblem } from "./check-user.js";
import { is, isText } from "./json/field-tests.js";

const TEXT_FIELDS = ["id", "title", "instruction", "difficulty", "verifierId"];

export const definedFields = (fields: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

export function taskFields(value: unknown, source: string): Record<string, unknown> {
  if (isPlainObject(value)) return definedFields(value);
  throw new SiloError(
    "task_invalid",
    `${source} must be one JSON object with "id", "instruction" and "verifierId".`,
  );
}

/** The task with its defaults. `storedAs` is the id that its file name gives it. */
export function checkTask(value: unknown, source: string, storedAs?: string): SiloTask {
  const refuse = (problem: string): never => {
    throw new SiloError("task_invalid", `${source}: ${problem}`);
  };
  const fields = taskFields(value, source);
  const ownFields = Object.keys(fields).filter((field) => !TEXT_FIELDS.includes(field));
  const { id, title = id, instruction, difficulty = "medium", verifierId } = fields;
  const known: Record<string, unknown> = { id, title, instruction, difficulty, verifierId };
  for (const [field, text] of Object.entries(known)) {
    if (text === undefined) {
      const [misspelt] = nearestNames(field, ownFields, 1);
      const hint =
        misspelt === undefined ? "" : ` Should ${JSON.stringify(misspelt)} be "${field}"?`;
      refuse(`"${field}" is missing.${hint}`);
    }
    if (!isText(text)) refuse(`"${field}" must be text, and not empty.`);
  }
  const { tags = [] } = fields;
  if (!is.listOf(is.text)(tags)) refuse('"tags" must be a list of text, such as ["billing"].');
  if (fields.answerSchema !== undefined && !isPlainObject(fields.answerSchema)) {
    refuse('"answerSchema" must be a JSON Schema, such as {"type": "number"}.');
  }
  const problem = fields.user === undefined ? undefined : userProblem(fields.user);
  if (problem) refuse(problem);
  const misshapen = fields.worldPatch !== undefined && worldPatchProblem(fields.worldPatch);
  if (misshapen) refuse(misshapen);
  if (storedAs !== undefined && id !== storedAs) {
    refuse(
      `"id" is ${JSON.stringify(id)}, but the file is named ${storedAs}.json. Make them agree.`,
    );
  }
  return { ...known, ...fields } as SiloTask;
}
