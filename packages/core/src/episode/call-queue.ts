import { toPatch, withoutReorders } from "../changes/patch.js";
import type { Fault, Tool, ToolResult } from "../contracts.js";
import { messageOf } from "../errors/describe-thrown.js";
import { nearestNames } from "../errors/nearest-names.js";
import { isSiloError } from "../errors/silo-error.js";
import type { FaultInjector, Strike } from "../faults/injector.js";
import { cloneJson, copyJson } from "../json/copy-json.js";
import type { JsonValue, PatchOperation } from "../json/json-value.js";
import { LIMIT_VARIABLES, type Limits } from "../limits.js";
import { dropNulls } from "../tools/drop-nulls.js";
import { failure, invoke, type Outcome, refusal } from "../tools/outcome.js";
import type { HttpCall } from "../tools/tool-http.js";
import { type AliasRecord, updateAliases } from "../world/aliases.js";
import { LostWrites } from "../world/lost-writes.js";
import type { World } from "../world/world.js";
import type { EventBody } from "./events.js";
import type { Journal } from "./journal.js";

type Call = {
  name: string;
  input: JsonValue;
  http: HttpCall | undefined;
  /** Set when the input could not even be copied. */
  refused?: Outcome;
  resolve: (result: ToolResult) => void;
};
type Running = { call: Call; callId: string; startedAt: number; strike: Strike | undefined };
type Settled = Outcome & {
  output: JsonValue;
  patch: PatchOperation[];
  aliases?: AliasRecord;
  fault?: Fault;
};
type Parts = {
  world: World;
  tools: Tool[];
  journal: Journal;
  limits: Limits;
  faults?: FaultInjector;
  /** Called when a tool that ends the episode has succeeded. */
  onEnd?: () => void;
  /** Called after each call that the episode goes on from, before the next starts. */
  afterCall?: () => void;
};

export const ended = (): ToolResult =>
  refusal("episode_ended", "The episode has ended, so this call was not run.");

export const copyOutput = (value: unknown, name: string, limits: Limits): JsonValue =>
  copyJson(value, {
    name,
    maxDepth: limits.jsonDepth,
    maxBytes: { bytes: limits.outputBytes, variable: LIMIT_VARIABLES.outputBytes },
  });

const isLimit = (error: unknown): boolean => isSiloError(error) && error.code === "limit_exceeded";

/** Marks a fault. A timeout after the write hides the output of a call that wrote, and no other. */
function struck(settled: Settled, { kind, outcome }: Strike): Settled {
  if (kind !== "timeout_after_write") return { ...settled, fault: { kind } };
  if (withoutReorders(settled.patch).length === 0) return settled;
  const fault = { kind, output: settled.output };
  return { ...settled, output: outcome.output as JsonValue, isError: true, fault };
}

/** Runs an episode's calls one at a time, in the order made, each as a transaction. */
export class CallQueue {
  running: Running | undefined;
  private readonly parts: Parts;
  private readonly waiting: Call[] = [];
  private readonly lostWrites = new LostWrites();
  private onIdle: (() => void) | undefined;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** The input is copied now, since the caller may change it while the call waits. */
  push(name: string, input: unknown, http?: HttpCall): Promise<ToolResult> {
    const { jsonDepth, toolInputBytes } = this.parts.limits;
    return new Promise((resolve) => {
      const call: Call = { name, input: null, http, resolve };
      try {
        const maxBytes = { bytes: toolInputBytes, variable: LIMIT_VARIABLES.toolInputBytes };
        call.input = copyJson(input, { name: "input", maxDepth: jsonDepth, maxBytes });
      } catch (error) {
        call.refused = refusal(
          isLimit(error) ? "limit_exceeded" : "invalid_input",
          messageOf(error),
        );
      }
      this.waiting.push(call);
      this.advance();
    });
  }

  idle(): Promise<void> {
    return new Promise((resolve) => {
      this.onIdle = resolve;
      this.advance();
    });
  }

  dropWaiting(): void {
    for (const call of this.waiting.splice(0)) call.resolve(ended());
  }

  /** Gives up on the running call, and undoes its writes. */
  abandon(): void {
    this.dropWaiting();
    if (this.running) this.complete(this.running, unfinished(this.running.call.name), true);
  }

  private advance(): void {
    while (!this.running) {
      const call = this.waiting.shift();
      if (!call) return this.onIdle?.();
      this.start(call);
    }
  }

  // A synchronous tool runs from tool_call to tool_result with no gap for other code, so a trace
  // that ends in between shows that the tool itself was stuck.
  private start(call: Call): void {
    const { world, journal, faults } = this.parts;
    const number = journal.calls.length + 1;
    const callId = `call_${number}`;
    const strike = faults?.next(number, call.name);
    const running = { call, callId, startedAt: performance.now(), strike };
    this.running = running;
    const { name: tool, input, http } = call;
    // Before it is recorded, so that rules and verifiers see the input that the tool saw.
    dropNulls(input, () => this.parts.tools.find(({ name }) => name === tool)?.inputSchema);
    journal.emit({ type: "tool_call", callId, tool, input, ...(http && { http }) });
    world.begin();
    const blocked = strike?.kind === "timeout_after_write" ? undefined : strike?.outcome;
    const outcome = blocked ?? call.refused ?? this.run(call);
    if (!(outcome instanceof Promise)) return this.complete(running, outcome);
    void outcome.then((settled) => {
      this.complete(running, settled);
      this.advance();
    });
  }

  private run({ name, input }: Call): Outcome | Promise<Outcome> {
    const { tools } = this.parts;
    const tool = tools.find((candidate) => candidate.name === name);
    if (tool) return invoke(tool, cloneJson(input));
    const nearest = nearestNames(
      name,
      tools.map((candidate) => candidate.name),
    );
    const hint = nearest.length > 0 ? ` Did you mean ${nearest.join(", ")}?` : "";
    return refusal("tool_not_found", `No tool named ${JSON.stringify(name)}.${hint}`, { nearest });
  }

  private complete(running: Running, outcome: Outcome, cutOff = false): void {
    if (this.running !== running) return;
    const { call, callId, startedAt, strike } = running;
    const settled = this.settle(call.name, outcome);
    const { output, isError, stack, patch, fault } = strike ? struck(settled, strike) : settled;
    const durationMs = Math.round((performance.now() - startedAt) * 1000) / 1000;
    const tool = call.name;
    const event: EventBody = {
      type: "tool_result",
      callId,
      tool,
      output,
      isError,
      durationMs,
      patch,
    };
    if (settled.aliases) event.aliases = settled.aliases;
    if (stack !== undefined) event.stack = stack;
    if (fault) event.fault = fault;
    if (cutOff) event.unfinished = true;
    this.parts.journal.emit(event);
    this.running = undefined;
    call.resolve(isError ? { output: cloneJson(output), isError } : { output: cloneJson(output) });
    if (!isError && this.parts.tools.find(({ name }) => name === call.name)?.endsEpisode) {
      this.dropWaiting();
      this.parts.onEnd?.();
    } else if (!cutOff) this.parts.afterCall?.();
  }

  private settle(name: string, outcome: Outcome): Settled {
    const { world, limits } = this.parts;
    const { isError, stack } = outcome;
    const changed = this.lostWrites.changed();
    try {
      const output = copyOutput(outcome.output, "output", limits);
      if (!isError || outcome.keepsWrites) {
        const patch = toPatch(world.commit(), limits);
        this.lostWrites.check(world, changed);
        return { output, isError, stack, patch, aliases: updateAliases(world) };
      }
      world.rollback();
      return { output, isError, stack, patch: [] };
    } catch (error) {
      world.rollback();
      const failed = isLimit(error)
        ? refusal("limit_exceeded", messageOf(error))
        : failure(name, error);
      return { ...failed, output: failed.output as JsonValue, patch: [] };
    }
  }
}

export const unfinished = (tool: string): Outcome =>
  refusal("internal_error", `${tool} had not returned when the episode ended.`);
