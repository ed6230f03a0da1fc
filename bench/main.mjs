// Usage: npm run bench -- [NAME…] [--json] [--write]
import { parseArgs } from "node:util";
import { findMeasures, takeMeasure } from "./frame/measures.mjs";
import { describeMachine, printMeasure } from "./frame/report.mjs";
import { writePage } from "./frame/write-page.mjs";

function readArguments() {
  try {
    const options = { json: { type: "boolean" }, write: { type: "boolean" } };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    if (values.write && positionals.length > 0) {
      throw new Error("--write replaces the whole table, so it takes no names.");
    }
    return { ...values, names: findMeasures(positionals) };
  } catch (error) {
    console.error(`error  ${error.message}`);
    return process.exit(2);
  }
}

const { json, write, names } = readArguments();
const report = { machine: describeMachine(), measures: [] };
if (!json) console.log(report.machine);
for (const name of names) {
  const measure = await takeMeasure(name);
  report.measures.push(measure);
  if (!json) printMeasure(measure);
}
if (json) console.log(JSON.stringify(report, null, 2));

if (report.measures.some((measure) => measure.error)) process.exitCode = 2;
else if (write) writePage(report);
