import type { Transcript } from "../contracts.js";
import { SiloError } from "../errors/silo-error.js";
import { isPlainObject, type JsonObject } from "../json/json-value.js";
import type { Limits } from "../limits.js";
import { copyOutput } from "./call-queue.js";

export type StoredTranscript = { messages: JsonObject[]; tools?: JsonObject[] };

function refuse(what: string): never {
  throw new SiloError("invalid_option", `recordTranscript needs ${what}, in OpenAI's chat form.`);
}

const isMessage = (value: unknown): boolean =>
  isPlainObject(value) && typeof value.role === "string";

const isNamed = (value: unknown): boolean => isPlainObject(value) && typeof value.name === "string";

const isTool = (value: unknown): boolean =>
  isPlainObject(value) && isNamed(value.function ?? value);

export function copyTranscript(given: Transcript, limits: Limits): StoredTranscript {
  const parts = { messages: given?.messages, tools: given?.tools };
  const copy = copyOutput(parts, "The transcript", limits) as Partial<StoredTranscript>;
  const { messages, tools } = copy;
  if (!Array.isArray(messages) || messages.length === 0 || !messages.every(isMessage)) {
    refuse('"messages": a list of objects that each have a role');
  }
  if (tools === undefined) return { messages };
  if (!Array.isArray(tools) || !tools.every(isTool)) {
    refuse('"tools" as a list of objects that each have a name');
  }
  return { messages, tools };
}
