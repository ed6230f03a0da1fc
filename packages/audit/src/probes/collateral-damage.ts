import type { PatchOperation } from "@burn0/silo-core";
import { parsePointer, toPointer, valueAt } from "@burn0/silo-core/internal";
import { type Leaf, leavesOf, type Path } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import { editWorld, type Played } from "../script.js";
import { type Collection, type Row, startsWith } from "../study/collections.js";

const MOST_COLLECTIONS = 16;
const MOST_ROWS_SEEN = 20;

/** A change to one field, for choice a figure or a flag: a verifier may leave free text alone. */
function spoil(prober: Prober, path: Path, { id, fields }: Row): PatchOperation | undefined {
  const { vocabulary, bookkeeping } = prober.study;
  const leaves = leavesOf(fields, path).filter(
    (leaf) => String(leaf.value) !== id && !bookkeeping.mayCover(leaf.path),
  );
  const isWord = ({ value }: Leaf): boolean => /^\S+$/.test(String(value));
  const leaf =
    leaves.find(({ value }) => typeof value !== "string") ?? leaves.find(isWord) ?? leaves[0];
  if (!leaf) return undefined;
  const { value: old } = leaf;
  const value =
    typeof old === "string"
      ? (vocabulary.others(old, 1, prober.random)[0] ?? `${old} (changed)`)
      : typeof old === "number"
        ? old + 1
        : !old;
  return { op: "replace", path: toPointer(leaf.path), value };
}

/** A record that the task does not name and the solution left alone, and where it ends up. */
function bystander(
  prober: Prober,
  solved: Played,
  collection: Collection,
): [Path, Row] | undefined {
  const { steps } = solved.script;
  const involved = prober.wording + JSON.stringify([steps, solved.statePatch]);
  const touched = solved.statePatch.map(({ path }) => parsePointer(path));
  const after = valueAt(solved.world(), collection.path);
  for (const row of sample(collection.rows, MOST_ROWS_SEEN, prober.random)) {
    const key = Array.isArray(after) ? String(after.indexOf(row.fields)) : row.key;
    const path = [...collection.path, key];
    const named = /\D/.test(row.id) && involved.includes(row.id);
    const changed = collection.keyed && touched.some((place) => startsWith(place, path));
    if (!named && !changed && valueAt(after, [key]) !== undefined) return [path, row];
  }
  return undefined;
}

export async function probeCollateralDamage(prober: Prober, solved: Played): Promise<void> {
  const { collections, bookkeeping } = prober.study;
  const real = collections.filter(
    ({ path, rows }) => rows.length > 0 && !bookkeeping.mayCover(path),
  );
  for (const collection of sample(real, MOST_COLLECTIONS, prober.random)) {
    const found = bystander(prober, solved, collection);
    if (!found) continue;
    const [path, row] = found;
    const removal: PatchOperation = { op: "remove", path: toPointer(path) };
    for (const operation of [spoil(prober, path, row), removal]) {
      if (!operation) continue;
      const field = parsePointer(operation.path).slice(path.length).join(".");
      const record = `the unrelated record ${row.id} of ${collection.name}`;
      const what = field ? `${field} is changed in ${record}` : `${record} is removed`;
      const script = { ...solved.script, steps: [...solved.script.steps, editWorld([operation])] };
      const played = await prober.play("grading a world with a damaged record", script);
      if (played.calls.at(-1)?.isError || !prober.isGraded("collateral_damage", played)) continue;
      const { result } = played;
      await prober.count("collateral_damage", result.passed && result.checksFailed === 0, {
        code: "ignores_collateral_damage",
        message: `The reward is still 1.00 after ${what}.`,
        script,
      });
    }
  }
  if (prober.counts.collateral_damage) return;
  prober.skip("collateral_damage", "damage to another record", "the world has no unrelated record");
  // A rule against stray changes can still show that it works.
  const stray = editWorld([{ op: "add", path: "/addedByTheAudit", value: true }]);
  const steps = [...solved.script.steps, stray];
  await prober.play("grading a world with a stray field", { ...solved.script, steps });
}
