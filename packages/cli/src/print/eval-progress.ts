import { dollars } from "@burn0/silo-core/internal";
import type { EvalProgress } from "@burn0/silo-sdk";
import type { CommandContext } from "../frame/context.js";
import { plainBlock } from "./plain.js";

type Display = { update(progress: EvalProgress): void; stop(): void };

const MOST_LINES = 10;
const LONGEST_SILENCE_MS = 30_000;
const MOST_WARNINGS = 10;

function spendText(spent: EvalProgress["spent"]): string {
  const part = (amount: number, unknown: number, text: string): string[] =>
    amount > 0 ? [`${unknown + spent.withoutAgent > 0 ? "at least " : ""}${text}`] : [];
  const parts = [
    ...part(spent.costUsd, spent.unknownCost, dollars(spent.costUsd)),
    ...part(spent.tokens, spent.unknownTokens, `${spent.tokens.toLocaleString("en-US")} tokens`),
  ];
  return parts.length > 0 ? `  ${parts.join(", ")}` : "";
}

const describe = ({ done, planned, passed, failed, errored, spent }: EvalProgress): string =>
  `${done}/${planned}  ${passed} passed, ${failed} failed, ${errored} errored${spendText(spent)}`;

/** A line for each tenth of the eval, and more when a tenth takes long. */
function lines(context: CommandContext): Display {
  let last = { tenth: 0, at: 0 };
  return {
    update(progress) {
      const tenth = Math.floor((progress.done * MOST_LINES) / progress.planned);
      const at = Date.now();
      if (tenth === last.tenth && at - last.at < LONGEST_SILENCE_MS) return;
      last = { tenth, at };
      if (progress.row) context.note(describe(progress));
    },
    stop() {},
  };
}

async function bar(): Promise<Display> {
  const { progress: createBar } = await import("@clack/prompts");
  let shown: ReturnType<typeof createBar> | undefined;
  let done = 0;
  return {
    update(progress) {
      if (!shown) {
        shown = createBar({
          max: progress.planned,
          size: 24,
          output: process.stderr,
          indicator: "timer",
          withGuide: false,
          cancelMessage: "Stopping",
        });
        shown.start();
        // The bar takes the keyboard, and would answer Ctrl-C by exiting 0 with no report.
        process.stdin.setRawMode(false).pause();
      }
      shown.advance(progress.done - done, describe(progress));
      done = progress.done;
    },
    stop: () => shown?.clear(),
  };
}

/** Shows an eval's progress on stderr while `work` runs, and then each distinct warning. */
export async function withProgress<Value>(
  context: CommandContext,
  work: (onProgress: (progress: EvalProgress) => void) => Promise<Value>,
): Promise<Value> {
  const isTerminal = process.stderr.isTTY && process.stdin.isTTY && process.env.TERM !== "dumb";
  const display = isTerminal ? await bar() : lines(context);
  const warnings = new Set<string>();
  try {
    return await work((progress) => {
      const { evalId, planned, done, row } = progress;
      // Said first, so that an eval that is killed can be found again.
      if (!row) context.note(`${evalId}: ${planned - done} of ${planned} rollouts to run`);
      for (const warning of progress.warnings) {
        if (warnings.size < MOST_WARNINGS) warnings.add(warning);
      }
      display.update(progress);
    });
  } finally {
    display.stop();
    for (const warning of warnings) context.note(`warning  ${plainBlock(warning, "  ")}`);
  }
}
