import { changes, type JsonObject } from "@burn0/silo-core";
import { isPlainObject, literal } from "@burn0/silo-core/internal";
import type { SolvedTask } from "./solved-task.js";

/** What a verifier should do about one value that the solution wrote. */
export type Treatment =
  | { kind: "exact" | "mentioned" | "free" | "generated" }
  /** The agent passed on the id of a record that it had added to this collection. */
  | { kind: "new"; collection: string };

const PROSE =
  /(note|reason|comment|description|body|text|message|summary|subject|memo|title|html|content|remark|detail|explanation|justification|resolution)s?$/i;
const ID_FIELD = /(^|_)(id|ID|Id|uuid)s?$|[a-z](Id|ID)s?$/;
const STAMP = /^(seq|sequence|version|revision|created|updated|modified|timestamp)$|(_at|[a-z]At)$/;

export const isProseField = (field: string): boolean => PROSE.test(field);

/** Every key and scalar in a JSON value. */
export function valuesIn(value: unknown, found = new Set<unknown>()): Set<unknown> {
  if (typeof value !== "object" || value === null) return found.add(value);
  if (!Array.isArray(value)) for (const key of Object.keys(value)) found.add(key);
  for (const child of Object.values(value)) valuesIn(child, found);
  return found;
}

/** Tells the values that a task decides from those that a tool or the solution's author made up. */
export class ValueOrigins {
  private readonly wording: string;
  private readonly sent: Set<unknown>;
  private readonly existing: Set<unknown>;
  private readonly choices: Set<unknown>;
  /** The ids that tools made, each with the collection of its record where that is a top-level one. */
  private readonly generated = new Map<string, string | undefined>();

  constructor({ task, initial, tools, calls }: SolvedTask, final: JsonObject) {
    const { script = [], brief = "" } = task.user ?? {};
    this.wording = [task.instruction, brief, ...script].join("\n");
    this.sent = valuesIn(calls.map(({ input }) => input));
    this.existing = valuesIn(initial);
    const used = tools.filter(({ name }) => calls.some(({ tool }) => tool === name));
    const lists: unknown[] = [];
    JSON.stringify(used, (key, value: unknown) => {
      if (key === "enum" || key === "const") lists.push(value);
      return value;
    });
    this.choices = valuesIn(lists);

    // An id is the agent's own if it sent it before any tool had given it.
    const isChosen = (id: string | number): boolean => {
      if (typeof id === "number" || /^\d+$/.test(id)) return false;
      const first = calls.find(({ input, output }) => valuesIn([input, output]).has(id));
      return first !== undefined && valuesIn(first.input).has(id);
    };
    const note = (id: unknown, collection?: string): void => {
      if (typeof id !== "number" && (typeof id !== "string" || this.existing.has(id))) return;
      if (!isChosen(id))
        this.generated.set(String(id), collection ?? this.generated.get(String(id)));
    };
    const visit = (value: unknown): void => {
      if (isPlainObject(value)) note(value.id);
      if (typeof value === "object" && value !== null) Object.values(value).forEach(visit);
    };
    for (const { path, from: before, to: after } of changes(final, initial)) {
      visit(after);
      if (before !== undefined || !isPlainObject(after)) continue;
      const [key, collection] = [path.at(-1), path.length === 2 ? String(path[0]) : undefined];
      const isId = path.length === 2 || /\d/.test(String(key));
      note(typeof key === "string" && isId ? key : after.id, collection);
      // A record under its parent has the key "parent/id".
      if (isId && String(key).includes("/")) note(String(key).split("/").at(-1));
    }
  }

  isGeneratedKey(key: string): boolean {
    return this.generated.has(key);
  }

  /** Whether a number is the one that some generated id ends in, or the next. */
  isSerial(value: number): boolean {
    const serials = [...this.generated.keys()].map((id) => Number(/\d+$/.exec(id)?.[0]));
    return serials.includes(value) || serials.includes(value - 1);
  }

  statesFigure(value: number): boolean {
    const figures = this.wording.match(/(?<![\p{L}\d]-?)\d[\d,]*(\.\d+)?/gu) ?? [];
    return figures.some((figure) => Number(figure.replaceAll(",", "")) === Math.abs(value));
  }

  private states(text: string, flags = ""): boolean {
    const whole = `(?<![\\p{L}\\d])${literal(text)}(?![\\p{L}\\d])`;
    return text.length <= this.wording.length && new RegExp(whole, `u${flags}`).test(this.wording);
  }

  treat(field: string, value: unknown): Treatment {
    const isSent = this.sent.has(value);
    const mayBeId = (typeof value === "string" && /\D/.test(value)) || ID_FIELD.test(field);
    if (mayBeId && this.generated.has(String(value))) {
      const collection = this.generated.get(String(value));
      // Small numbers repeat from one collection to the next, so the field's name has to agree.
      const noun = field.replace(ID_FIELD, "").toLowerCase();
      const isOfIt = /\D/.test(String(value)) || collection?.toLowerCase().includes(noun) !== false;
      if (isOfIt && isSent && collection && field !== "id") return { kind: "new", collection };
      if (isOfIt) return { kind: "generated" };
    }
    if (!isSent && STAMP.test(field) && value !== null) return { kind: "generated" };
    if (typeof value !== "string" || this.choices.has(value)) return { kind: "exact" };
    if (value === "") return { kind: isProseField(field) ? "free" : "exact" };
    if (this.states(value)) return { kind: "exact" };
    if (isSent && isProseField(field))
      return { kind: this.states(value, "i") ? "mentioned" : "free" };
    if (isSent) return { kind: /\s/.test(value) && !this.existing.has(value) ? "free" : "exact" };
    // The tool chose it: a word such as a status, a value of the world, or else a number or a sentence.
    return { kind: /[\s\d]/.test(value) && !this.existing.has(value) ? "generated" : "exact" };
  }
}
