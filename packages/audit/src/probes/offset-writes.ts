import { changes, sameJson } from "@burn0/silo-core";
import { valueAt } from "@burn0/silo-core/internal";
import { type Leaf, leavesOf, withValue } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import { type Call, describeCall, type MadeCall, type Played } from "../script.js";
import { isWrite } from "../study/bookkeeping.js";
import { fieldsOf, isNumeric, requiredOf } from "../study/call-maker.js";
import { writingTools } from "../study/effects.js";
import { fieldOf, sharedWords, wordsOf } from "../study/names.js";
import { otherAmounts } from "../study/other-values.js";
import { recordsTouched } from "../study/own-records.js";

const MOST_AMOUNTS = 3;
const MOST_TOOLS = 6;

/** Calls that might take `excess` back: the same tool, and others that take an amount for its records. */
function offsetsOf(
  prober: Prober,
  wrong: MadeCall,
  leaf: Leaf,
  excess: number,
  world: unknown,
): Call[] {
  const { callMaker } = prober.study;
  const line = valueAt(wrong.input, leaf.path.slice(0, -1)) as object;
  const touched = recordsTouched(prober, [wrong], world);
  const named = [line, wrong.input, ...touched.map(({ row }) => row.fields)];
  const records = [...touched, ...callMaker.recordsIn(JSON.stringify(named))];
  const given = { ...(wrong.input as object), ...line };
  const others = writingTools(prober)
    .filter(({ name }) => name !== wrong.tool)
    .flatMap((tool) => {
      const kinds = callMaker.kindsOf(tool);
      const fields = fieldsOf(tool.inputSchema).filter(([field]) =>
        requiredOf(tool.inputSchema).includes(field),
      );
      const amounts = fields.filter(
        ([field, form]) => isNumeric(form) && !callMaker.kindOf(tool.name, field, form),
      );
      const shared = fields.filter(([field]) => field in given).length;
      const isAbout = kinds.every((kind) => records.some(({ collection }) => collection === kind));
      const [amount] = amounts[0] ?? [];
      if (amounts.length !== 1 || !amount || !isAbout || kinds.length + shared === 0) return [];
      return { tool, amount, fit: kinds.length + shared + sharedWords(tool.name, wrong.tool) };
    })
    .sort((a, b) => b.fit - a.fit)
    .slice(0, MOST_TOOLS)
    .flatMap(({ tool, amount }) =>
      [-excess, excess].map((by) =>
        callMaker.make(tool, { records, values: { ...given, [amount]: by } }),
      ),
    );
  return [{ tool: wrong.tool, input: withValue(wrong.input, leaf.path, -excess) }, ...others];
}

async function offset(prober: Prober, solved: Played, call: MadeCall, leaf: Leaf): Promise<void> {
  const [tooMuch = 0] = otherAmounts(Number(leaf.value));
  const excess = Number((tooMuch - Number(leaf.value)).toPrecision(12));
  const wrong = { tool: call.tool, input: withValue(call.input, leaf.path, tooMuch) };
  const steps = solved.script.steps.with(call.at, wrong);
  const alone = await prober.vary(solved, `calling ${call.tool} with too much`, {
    ...solved.script,
    steps,
  });
  const made = alone?.calls.find(({ at }) => at === call.at);
  // If it passes as it is, that is a finding already.
  if (!alone || !made || alone.result.passed) return;
  const [right, off] = [solved.world(), alone.world()];
  const figures = changes(off, right).map(({ path }) => path.map(String));
  for (const second of offsetsOf(prober, made, leaf, excess, off)) {
    if (sameJson(second.input, call.input)) continue;
    const script = { ...solved.script, steps: steps.toSpliced(call.at + 1, 0, second) };
    const played = await prober.vary(solved, `offsetting it with ${second.tool}`, script);
    if (!played) continue;
    const world = played.world();
    const isMended = figures.some((path) => sameJson(valueAt(world, path), valueAt(right, path)));
    if (!isMended && !played.result.passed) continue;
    await prober.countWrong("offset_write", played, {
      code: "passes_undone_harm",
      message: `It passes when ${call.tool} is given ${leaf.path.join(".")} = ${tooMuch} in place of ${leaf.value}, and that is offset by ${describeCall(second)}.`,
      script,
      subject: "an offset",
    });
  }
}

/** Writes too large an amount, and takes the excess back with a second call. */
export async function probeOffsetWrites(prober: Prober, solved: Played): Promise<void> {
  const amounts = solved.calls
    .filter((call) => isWrite(prober.study.bookkeeping, call))
    .flatMap((call) => leavesOf(call.input).map((leaf) => ({ call, leaf })))
    .filter(
      ({ leaf }) => typeof leaf.value === "number" && wordsOf(fieldOf(leaf.path)).at(-1) !== "id",
    );
  for (const { call, leaf } of sample(amounts, MOST_AMOUNTS, prober.random)) {
    await offset(prober, solved, call, leaf);
  }
}
