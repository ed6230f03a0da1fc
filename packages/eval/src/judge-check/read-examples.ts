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
  // An empty cell of a table is a field that was left out, except for the text.
  const given = Object.entries(row).filter(([, value]) => value !== null && value !== "");
  const { question, rubric, evidence, threshold, label } = Object.fromEntries(given);
  const word = typeof label === "object" ? "" : String(label as string);
  if (!PASS.test(word) && !FAIL.test(word)) {
    throw new TypeError(
      '"label" must be true or "pass" if it should pass, or else false or "fail".',
    );
  }
  const text = row.text === null ? "" : row.text;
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

/** Refuses the whole file for one bad example, so that nothing is spent on half of it. */
export async function readExamples(file: string): Promise<Example[]> {
  const content = await readDatasetFile(file, /\.[ct]sv$/i.test(file) ? { text: ["text"] } : {});
  const rows = Array.isArray(content) ? content : [content];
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
