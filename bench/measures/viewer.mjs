import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { CLI, ENV, node, runMany } from "../frame/processes.mjs";
import { agentPath, createShop } from "../frame/projects.mjs";
import { sideBySide } from "../frame/timing.mjs";

// Reads a customer and adds a note, 997 times. Both calls return the customer with every note so
// far, so with one customer the outputs grow to 50 kB and the trace to 53 MB.
const longAgent = (customers) => `import sixCalls from ${JSON.stringify(agentPath("six-calls"))};
export default async (input) => {
  for (let n = 0; n < 997; n++) {
    const customerId = "CUS-" + String((n % ${customers}) + 1).padStart(6, "0");
    await input.callTool("get_customer", { customerId });
    await input.callTool("add_note", { customerId, text: "Note " + n });
  }
  return sixCalls(input);
};`;

function longRun(cwd, customers) {
  writeFileSync(join(cwd, "long.mjs"), longAgent(customers));
  const flags = ["--task", "REFUND", "--agent", "long.mjs", "--max-tool-calls", "2000", "--json"];
  // The stray notes fail the task, so the exit code is 1.
  const { stdout } = spawnSync(process.execPath, [CLI, "run", ...flags], { cwd, env: ENV });
  const { runId, toolCalls, toolErrors } = JSON.parse(stdout);
  if (toolCalls - toolErrors !== 2000) throw new Error("The long run lacks 2,000 good calls.");
  return runId;
}

// Opens every run of the latest eval, and its whole answer, then writes the eval's report.
const VIEW_ALL = `import { Silo } from ${JSON.stringify(new URL("../../dist/index.js", import.meta.url))};
const silo = Silo.open();
const viewer = await silo.view({ port: 0 });
for (const { runId } of await silo.evals.rows("latest")) {
  const get = async (part) => (await fetch(viewer.url + "api/runs/" + runId + part)).json();
  const { text } = await get("/entries/" + ((await get("")).entries.length - 1));
  if (text.text.length !== 1e6) throw new Error("An answer was not sent whole.");
}
await viewer.close();
const { bytes } = await silo.report("latest");
console.log(JSON.stringify({ bytes, peak: process.resourceUsage().maxRSS * 1024 }));`;

function launch() {
  const paths = ["chromium", "chromium-browser", "google-chrome"].map((name) => `/usr/bin/${name}`);
  const executablePath = process.env.SILO_TEST_CHROMIUM ?? paths.find((path) => existsSync(path));
  return chromium.launch(executablePath ? { executablePath } : { channel: "chrome" });
}

/** From the start of navigation in a new tab until the frame after `selector` is there. */
async function openingTime(browser, url, selector) {
  const page = await browser.newPage();
  await page.goto(url, { waitUntil: "commit" });
  const painted = await page.evaluate(`new Promise(function look(resolve) {
    const found = document.querySelector(${JSON.stringify(selector)});
    requestAnimationFrame(() => (found ? setTimeout(() => resolve(performance.now())) : look(resolve)));
    if (performance.now() > 60000) resolve(null);
  })`);
  await page.close();
  if (painted === null) throw new Error(`${url} never showed ${selector}.`);
  return painted;
}

/** Starts a viewer for `use`, which is given its address. */
async function withViewer(cwd, use) {
  const server = spawn(process.execPath, [CLI, "view", "--port", "0", "--json"], { cwd, env: ENV });
  try {
    const [printed] = await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    return await use(JSON.parse(printed).url);
  } finally {
    server.kill();
  }
}

async function openingTimes(cwd, { evalId, runId, heavyRunId }) {
  const browser = await launch();
  const search = "#/?env=shop&task=REFUND&outcome=failed&sort=oldest";
  const found = `tr:first-child a[href="#/runs/${runId}"]`;
  try {
    return await withViewer(cwd, (url) =>
      sideBySide(5, {
        ofEval: () => openingTime(browser, `${url}#/evals/${evalId}`, "a.cell"),
        ofRun: () => openingTime(browser, `${url}#/runs/${runId}`, ".entry"),
        ofHeavyRun: () => openingTime(browser, `${url}#/runs/${heavyRunId}`, ".entry"),
        // A new viewer each time, which knows of no run yet.
        ofSearch: () => withViewer(cwd, (fresh) => openingTime(browser, fresh + search, found)),
      }),
    );
  } finally {
    await browser.close();
  }
}

export default async function viewer({ scratch }) {
  const { cwd } = createShop(scratch, 3);
  const [runId, heavyRunId] = [longRun(cwd, 500), longRun(cwd, 1)];
  const evaluate = (runs) =>
    runMany(cwd, { task: "REFUND", agent: agentPath("six-calls"), runs, concurrency: 2 });
  const { evalId } = JSON.parse(evaluate(10_000).stdout);
  evaluate(40_000);
  const times = await openingTimes(cwd, { evalId, runId, heavyRunId });

  runMany(cwd, { task: "REFUND", agent: agentPath("long-answer"), runs: 600 });
  writeFileSync(join(cwd, "view-all.mjs"), VIEW_ALL);
  const { bytes, peak } = JSON.parse(node(cwd, "view-all.mjs").stdout);
  const second = { unit: "ms", target: { atMost: 1000 } };
  return [
    { name: "Opening an eval of 10,000 runs in Chromium", value: times.ofEval, ...second },
    { name: "Opening a run of 2,000 calls in Chromium", value: times.ofRun, ...second },
    { name: "The same, with 53 MB of outputs", value: times.ofHeavyRun, ...second },
    { name: "Finding one run among 50,000 in Chromium", value: times.ofSearch, ...second },
    {
      name: "Viewing and reporting 600 answers of 1 MB",
      value: peak / 1e6,
      unit: "MB",
      target: { atMost: 500 },
    },
    {
      name: "The report of those 600 runs",
      value: bytes / 1e6,
      unit: "MB",
      target: { atMost: 25 },
    },
  ];
}
