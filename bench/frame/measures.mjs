import { mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

const FOLDER = new URL("../measures/", import.meta.url);

/** The names of the measures that were asked for, or of all of them. */
export function findMeasures(wanted) {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".mjs"));
  const names = files.map((file) => basename(file, ".mjs")).sort();
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown) throw new Error(`No measure "${unknown}". There are: ${names.join(", ")}.`);
  return wanted.length > 0 ? wanted : names;
}

/** A figure with a baseline is judged by its ratio, and one without by its value. */
function judge(taken) {
  const { target, cheaper } = taken;
  const ratioOf = (own, other) => (cheaper ? other / own : own / other);
  const others = taken.baseline?.value.rounds;
  const ratios = others && taken.value.rounds?.map((own, at) => ratioOf(own, others[at]));
  const spread = ratios?.length > 1 ? [Math.min(...ratios), Math.max(...ratios)] : undefined;
  const value = Number(taken.value);
  const baseline = taken.baseline && { ...taken.baseline, value: Number(taken.baseline.value) };
  const figure = { ...taken, value, baseline, spread };
  const ratio = baseline && ratioOf(value, baseline.value);
  if (!target) return { ...figure, ratio };
  const { atLeast = -Infinity, atMost = Infinity } = target;
  const judged = ratio ?? value;
  // A slope that noise has made negative proves nothing.
  const sound = !baseline || (value > 0 && baseline.value > 0);
  return { ...figure, ratio, met: sound && judged >= atLeast && judged <= atMost };
}

export async function takeMeasure(name) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "silo-bench-")));
  try {
    const { default: measure } = await import(new URL(`${name}.mjs`, FOLDER).href);
    const taken = await measure({ scratch });
    if (taken.skipped) return { name, figures: [], skipped: taken.skipped };
    return { name, figures: taken.map(judge) };
  } catch (error) {
    return { name, figures: [], error: error.stack ?? String(error) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
