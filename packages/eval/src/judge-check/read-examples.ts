import { type JudgeQuestion, SiloError } from "@burn0/silo-core";
import { isPlainObject, messageOf, toRequest } from "@burn0/silo-core/internal";
import { readDatasetFile } from "@burn0/silo-project";

/** A question with the verdict that a judge should reach. */
export type Example = JudgeQuestion & { label: boolean };

const SHAPE = '{"question": "…", "text": "…", "label": true}';
const PASS = /^(?:true|pass|yes|1)$/i;
const FAIL = /^(?:false|fail|no|0)$/i;

function toExample(row: unknown): Example {
  if (!isPlainObject(row)) throw new TypeError(`It must be an object such as ${SHAPE}.`);
  const fields = Object.entries(row).map(([name, value]) => [name.toLowerCase(), value] as const);
  // An empty cell of a table is a field that was left out, except for the text.
  const given = fields.filter(([name, value]) => name === "text" || (value ?? "") !== "");
  const { question, rubric, evidence, threshold, label, text: said } = Object.fromEntries(given);
  const word = typeof label === "object" ? "" : String(label as string);
  if (!PASS.test(word) && !FAIL.test(word)) {
    throw new TypeError(
      '"label" must be true or "pass" if it should pass, or else false or "fail".',
    );
  }
  const text = said === null ? "" : said;
  const example = {
    question,
    rubric,
    evidence,
    threshold,
    text,
    label: PASS.test(word),
  } as Example;
  toRequest(example);
  return example;
}

async function readRows(file: string): Promise<unknown[]> {
  const rows = [await readDatasetFile(file)].flat();
  const column = Object.keys(rows[0] ?? {}).find((name) => name.toLowerCase() === "text");
  if (column === undefined || !/\.[ct]sv$/i.test(file)) return rows;
  // A table's replies may all look like numbers, and must stay as they were written.
  return [await readDatasetFile(file, { text: [column] })].flat();
}

/** Refuses the whole file for one bad example, so that nothing is spent on half of it. */
export async function readExamples(file: string): Promise<Example[]> {
  const rows = await readRows(file);
  const refuse = (problem: string): never => {
    throw new SiloError("examples_invalid", `${file}${problem}`);
  };
  if (rows.length === 0) refuse(` holds no examples. Write one on each line: ${SHAPE}`);
  return rows.map((row, at) => {
    try {
      return toExample(row);
    } catch (error) {
      return refuse(`, example ${at + 1}: ${messageOf(error)}`);
    }
  });
}
