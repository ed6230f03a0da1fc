import { sameJson } from "@burn0/silo-core";
import { isPlainObject, valueAt } from "@burn0/silo-core/internal";
import {
  callOf,
  decoded,
  type LoggedCall,
  objectsIn,
  readMessages,
  resultOf,
  type Turn,
} from "./read-messages.js";

type Fields = Record<string, unknown>;
type Span = {
  trace: unknown;
  start: number;
  end: number;
  attributes: Fields;
  input: Fields[];
  output: Fields[];
  failed: boolean;
};

/** A value as OTLP's JSON wraps it. */
function unwrap(value: unknown): unknown {
  if (!isPlainObject(value)) return value;
  if ("kvlistValue" in value) return attributesOf(valueAt(value, ["kvlistValue", "values"]));
  if ("arrayValue" in value) return objectsIn(valueAt(value, ["arrayValue", "values"])).map(unwrap);
  return "intValue" in value ? Number(value.intValue) : Object.values(value)[0];
}

const attributesOf = (given: unknown): Fields =>
  isPlainObject(given)
    ? given
    : Object.fromEntries(objectsIn(given).map(({ key, value }) => [String(key), unwrap(value)]));

/** Exporters write nanoseconds, a date, or seconds and nanoseconds. Only their order matters. */
function timeOf(given: unknown): number {
  if (Array.isArray(given)) return Number(given[0]) + Number(given[1]) / 1e9;
  return Number(given) || Date.parse(String(given)) || 0;
}

/** The older form: gen_ai.prompt.0.role, gen_ai.prompt.0.tool_calls.0.name, and so on. */
function numbered(attributes: Fields, prefix: string): Fields[] {
  const items = new Map<number, [string, unknown][]>();
  for (const [key, value] of Object.entries(attributes)) {
    const [, index, rest] =
      (key.startsWith(prefix) && /^(\d+)\.(.+)/.exec(key.slice(prefix.length))) || [];
    if (rest) items.set(Number(index), [...(items.get(Number(index)) ?? []), [rest, value]]);
  }
  return [...items]
    .sort(([a], [b]) => a - b)
    .map(([, entries]) => Object.fromEntries(entries))
    .map((item) => ({ ...item, tool_calls: numbered(item, "tool_calls.") }));
}

function readSpan(span: Fields): Span {
  const events = objectsIn(span.events).map((event) => attributesOf(event.attributes));
  const attributes = Object.assign({}, ...events, attributesOf(span.attributes)) as Fields;
  const messages = (name: string, older: string): Fields[] => [
    ...objectsIn(decoded(attributes[`gen_ai.${name}.messages`])),
    ...(`gen_ai.${name}.messages` in attributes ? [] : numbered(attributes, `gen_ai.${older}.`)),
  ];
  const status = valueAt(span.status, ["code"]) ?? valueAt(span.status, ["status_code"]);
  return {
    trace: span.traceId ?? span.trace_id ?? valueAt(span.context, ["trace_id"]),
    start: timeOf(span.startTimeUnixNano ?? span.startTime ?? span.start_time ?? span.timestamp),
    end: timeOf(span.endTimeUnixNano ?? span.endTime ?? span.end_time) || Infinity,
    attributes,
    input: messages("input", "prompt"),
    output: messages("output", "completion"),
    failed:
      status === 2 || /ERROR/.test(JSON.stringify(status ?? "")) || "error.type" in attributes,
  };
}

function spansIn(value: unknown): Fields[] {
  if (Array.isArray(value)) return value.flatMap(spansIn);
  if (!isPlainObject(value)) return [];
  const inner = value.resourceSpans ?? value.scopeSpans ?? value.spans ?? value.batches;
  return inner ? spansIn(inner) : "attributes" in value ? [value] : [];
}

const isSame = (a: Turn, b: Turn | undefined): boolean =>
  a.type === "call"
    ? b?.type === "call" &&
      a.tool === b.tool &&
      (a.id && b.id ? a.id === b.id : sameJson(a.input, b.input))
    : sameJson(a, b);

function addToolSpan(turns: Turn[], { attributes, failed }: Span): void {
  const field = (name: string): unknown => attributes[`gen_ai.tool.${name}`];
  const made = callOf({
    id: field("call.id"),
    name: field("name"),
    arguments: field("call.arguments"),
  });
  const isAskedFor = (turn: Turn): turn is LoggedCall =>
    turn.type === "call" &&
    !turn.result &&
    turn.tool === made.tool &&
    (!made.id || turn.id === made.id);
  const call = turns.find(isAskedFor) ?? made;
  if (call === made) turns.push(made);
  if (field("call.result") !== undefined || failed)
    call.result = resultOf(field("call.result"), failed);
}

/** A model's input repeats the history, or the end of it, or holds only what is new. */
function addInput(turns: Turn[], input: Fields[]): void {
  const waiting = turns.filter((turn): turn is LoggedCall => turn.type === "call" && !turn.result);
  // Results may come without their calls, so those are put in front to be answered.
  const asked = readMessages([
    { role: "assistant", tool_calls: waiting.map(({ id, tool }) => ({ id, name: tool })) },
    ...input,
  ]);
  waiting.forEach((call, at) => (call.result = (asked[at] as LoggedCall).result));
  const sent = readMessages(input);
  let known = Math.min(turns.length, sent.length);
  while (!sent.slice(0, known).every((turn, at) => isSame(turn, turns.at(at - known)))) known--;
  turns.push(...sent.slice(known));
}

function turnsOf(spans: Span[]): Turn[] {
  const isTool = ({ attributes }: Span): boolean => "gen_ai.tool.name" in attributes;
  const isAgent = ({ attributes }: Span): boolean =>
    attributes["gen_ai.operation.name"] === "invoke_agent";
  const talking = spans.filter(
    (span) => !isTool(span) && span.input.length + span.output.length > 0,
  );
  // An agent's span only sums up the model's spans inside it.
  const chosen = talking.some((span) => !isAgent(span))
    ? talking.filter((span) => !isAgent(span))
    : talking;
  const turns: Turn[] = [];
  const moments = spans.flatMap((span): [number, () => unknown][] => {
    if (isTool(span)) return [[span.start, () => addToolSpan(turns, span)]];
    if (!chosen.includes(span)) return [];
    return [
      [span.start, () => addInput(turns, span.input)],
      [isAgent(span) ? span.end : span.start, () => turns.push(...readMessages(span.output))],
    ];
  });
  for (const [, happen] of moments.sort(([a], [b]) => a - b)) happen();
  return turns;
}

/** The conversations in OpenTelemetry GenAI spans: one for each conversation id, or else each trace. */
export function readSpans(document: unknown): Turn[][] {
  const spans = spansIn(document).map(readSpan);
  const ids = new Map(
    spans.flatMap(({ trace, attributes }) => {
      const id = attributes["gen_ai.conversation.id"];
      return id === undefined ? [] : [[trace, id] as const];
    }),
  );
  const keyOf = ({ trace }: Span): unknown => ids.get(trace) ?? trace;
  return [...new Set(spans.map(keyOf))]
    .map((key) => turnsOf(spans.filter((span) => keyOf(span) === key)))
    .filter((turns) => turns.length > 0);
}
