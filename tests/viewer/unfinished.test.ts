import { rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Silo } from "@burn0/silo";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { CHROMIUM, launchBrowser } from "../testing/browser.js";
import { createProject, removeProjects } from "../testing/project.js";
import { createBank } from "./testing/bank.js";
import { openPage, shows, textsOf } from "./testing/pages.js";

describe.skipIf(!CHROMIUM)("the viewer, on what is unfinished or damaged", () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(async () => {
    await browser?.close();
    removeProjects();
  });

  async function view(project, route = "") {
    const viewer = await Silo.open({ cwd: project.dir }).view({ port: 0 });
    onTestFinished(() => viewer.close());
    return openPage(browser, `${viewer.url}#/${route}`);
  }

  it("writes nothing in an empty project, and gives hints that work as printed", async () => {
    const project = createProject();
    const page = await view(project);
    await shows(page, "main", "No runs yet. Make one with npx");
    const hints = await textsOf(page, ".empty code");
    await page.goto(`${page.url()}runs/run_20200101000000_00000000`);
    await shows(page, "[role=alert]", "It may have been pruned.");
    expect(project.exists(".silo")).toBe(false);
    expect(hints).toHaveLength(3);
    for (const hint of hints) await project.mustSilo(hint.replace(/^npx @burn0\/silo /, ""));
  });

  it("follows an eval while it runs", async () => {
    const bank = createBank();
    bank.write({
      "held.js": `import { existsSync } from "node:fs";
        import good from "./good.js";
        export default async (input) => {
          while (input.trial > 0 && !existsSync(${JSON.stringify(bank.path("go"))})) {
            await new Promise((resolve) => setTimeout(resolve, 50));
          }
          return good(input);
        };`,
    });
    const running = bank.spawn("eval --task PAY --agent held.js --runs 3 --concurrency 1");
    const [evalId] = await running.waitFor(/eval_\d+_\w{8}/);
    const page = await view(bank, `evals/${evalId}`);
    await shows(page, "[role=status]", "1 of 3 rollouts done");
    expect(await page.locator(".cell.pending").count()).toBe(2);
    const { path } = await Silo.open({ cwd: bank.dir }).report(evalId);
    bank.write({ go: "" });
    await shows(page, ".grid", "3/3");
    await page.getByRole("status").waitFor({ state: "detached" });
    await shows(page, ".title", "Finished");
    await page.goto(pathToFileURL(path).href);
    await shows(page, ".notice", "still running when the report was made, after 1 of 3");
    await shows(page, ".title", "Unfinished");
  });

  it("follows a finished eval and its comparison through a retry, and a restart of the viewer", async () => {
    const bank = createBank();
    const silo = Silo.open({ cwd: bank.dir });
    const { evalId } = (await bank.mustSilo("eval --task PAY --agent good.js --runs 2 --json"))
      .json;
    const rows = `.silo/evals/${evalId}/results.jsonl`;
    const errored = '"passed":false,"reward":0,"terminationReason":"provider_error"';
    bank.write({ [rows]: bank.read(rows).replace(/"passed":true.*?"completed"/, errored) });
    const first = await silo.view({ port: 0 });
    const routes = [`evals/${evalId}`, `compare/${evalId}/${evalId}`];
    const pages = await Promise.all(
      routes.map((route) => openPage(browser, `${first.url}#/${route}`)),
    );
    const allShow = (selector, text) =>
      Promise.all(pages.map((page) => shows(page, selector, text)));
    await allShow(".figures", "1 errored");
    await first.close();
    await allShow("[role=alert]", "The viewer has stopped.");
    await bank.mustSilo(`eval --resume ${evalId} --retry-errored`);
    const second = await silo.view({ port: first.port });
    onTestFinished(() => second.close());
    await allShow(".figures", "0 errored");
    expect(await pages[0].getByRole("alert").count()).toBe(0);
  });

  it("shows a run as far as it can be read, and says what is wrong", async () => {
    const bank = createBank();
    const { runId } = (await bank.mustSilo("run --task PAY --agent good.js --json")).json;
    const file = (name) => `.silo/runs/${runId}/${name}`;
    const page = await view(bank, `runs/${runId}`);
    const after = async (files, ...texts) => {
      bank.write(files);
      await page.reload();
      for (const text of texts) await shows(page, "main", text);
    };
    const record = bank.readJson(file("run.json"));
    const lines = bank.read(file("trace.jsonl")).split("\n");

    await after(
      { [file("run.json")]: { ...record, reruns: ["A worker died"] } },
      "↻ Rerun",
      "A worker died",
    );
    const errored = { passed: false, terminationReason: "provider_error", error: "HTTP 503" };
    await after(
      { [file("result.json")]: { ...bank.readJson(file("result.json")), ...errored } },
      "! Errored",
      "The model provider failed. HTTP 503",
    );
    rmSync(bank.path(file("result.json")));
    const torn = `${lines.slice(0, 4).join("\n")}\n{"seq":`;
    await after({ [file("trace.jsonl")]: torn }, "cut off before it was graded", "no result");
    await after({ [file("trace.jsonl")]: `${torn}\n` }, "Line 5 of trace.jsonl is damaged");
    rmSync(bank.path(".silo/snapshots"), { recursive: true });
    await after({}, "earlier values are unknown");
    await after({ [file("run.json")]: "{" }, "? Damaged", "run.json is not readable", "balance");
  });

  it("says how to finish an eval that stopped, and why one cannot be read", async () => {
    const bank = createBank();
    const { evalId } = (await bank.mustSilo("eval --agent good.js --runs 2 --json")).json;
    const rows = `.silo/evals/${evalId}/results.jsonl`;
    bank.write({ [rows]: `${bank.read(rows).split("\n")[0]}\n` });
    const page = await view(bank, `evals/${evalId}`);
    await shows(
      page,
      "main",
      `1 of 4 rollouts. Finish it with npx @burn0/silo eval --resume ${evalId}`,
    );
    bank.write({ [`.silo/evals/${evalId}/eval.json`]: "{" });
    await page.getByRole("link", { name: "Home" }).click();
    await shows(page, "table", "eval.json is not readable");
  });
});
