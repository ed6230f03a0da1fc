import { win32 } from "node:path";
import { didYouMean, isPlainObject } from "@burn0/silo-core/internal";
import { isText } from "./json/field-tests.js";

const FORMS = ["script", "module", "brief"];
const FIELDS = [...FORMS, "maxTurns"];
const ONE_FORM =
  '"user" must be one of {"script": ["Yes."]}, {"module": "./users/NAME.ts"} or {"brief": "You are…"}.';

/** What is wrong with a task's `user`, if anything. */
export function userProblem(user: unknown): string | undefined {
  if (!isPlainObject(user)) return ONE_FORM;
  const stray = Object.keys(user).find((field) => !FIELDS.includes(field));
  if (stray !== undefined) {
    const hint = didYouMean(stray, FIELDS) || ` ${ONE_FORM}`;
    return `"user" has no field ${JSON.stringify(stray)}.${hint}`;
  }
  if (FORMS.filter((form) => user[form] !== undefined).length !== 1) return ONE_FORM;
  const { script, module, brief, maxTurns } = user;
  if (script !== undefined && !(Array.isArray(script) && script.every(isText))) {
    return '"user.script" must be a list of replies, each of them text and not empty.';
  }
  if (module !== undefined && (!isText(module) || win32.isAbsolute(module))) {
    return `"user.module" must be a path from the environment's folder, such as "./users/NAME.ts".`;
  }
  if (brief !== undefined && !isText(brief)) return '"user.brief" must be text, and not empty.';
  if (maxTurns !== undefined && !(Number.isInteger(maxTurns) && Number(maxTurns) > 0)) {
    return '"user.maxTurns" must be a whole number above 0.';
  }
  return undefined;
}
