import { pathToFileURL } from "node:url";
import { Silo } from "@burn0/silo";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { CHROMIUM, launchBrowser } from "../testing/browser.js";
import { removeProjects } from "../testing/project.js";
import { HOSTILE } from "./testing/bank.js";
import { createDepot } from "./testing/depot.js";
import { FIREFOX, readInFirefox } from "./testing/firefox.js";
import { cutOff, openPage, seriousViolations, shows, textsOf } from "./testing/pages.js";

const depot = createDepot();
const runs = {};
let browser, viewer, older, newer, broke, report;

beforeAll(async () => {
  const silo = Silo.open({ cwd: depot.dir });
  const json = async (line) => (await depot.silo(`${line} --json`)).json;
  const lines = {
    ...Object.fromEntries(
      ["skips", "inspects", "left", "right", "long"].map((name) => [
        name,
        `SHIP --agent ${name}.json`,
      ]),
    ),
    curt: "COUNT --agent curt.json --judge judge.js",
    variant: "SEA@4 --solution",
  };
  for (const [name, line] of Object.entries(lines))
    runs[name] = (await json(`run --task ${line}`)).runId;
  const evaluate = async (label, price) =>
    (await json(`eval --agent rash.js --variants 3 --runs 2 --label ${label} --var price=${price}`))
      .evalId;
  older = await evaluate("cheap", 0.01);
  newer = await evaluate(`dear${"-very".repeat(10)}`, 0.04);
  broke = (await silo.evals.rows(older)).find((row) => row.violations).runId;
  report = pathToFileURL((await silo.report(older)).path).href;
  viewer = await silo.view({ port: 0 });
  if (CHROMIUM) browser = await launchBrowser();
}, 180_000);
afterAll(async () => {
  await Promise.all([browser?.close(), viewer?.close()]);
  removeProjects();
});

const open = (route, options?) => openPage(browser, `${viewer.url}#/${route}`, options);
const click = (page, name) => page.getByRole("link", { name }).first().click();

describe.skipIf(!CHROMIUM)("the World tab", () => {
  it("shows a deep change, a removed field and a far column on the screen, and in the record", async () => {
    const page = await open(`runs/${runs.inspects}?tab=world`, {
      viewport: { width: 700, height: 900 },
    });
    const changes = [
      'seal"S-1" → removed',
      'history.entries.29.state"whole" → "dented"',
      'field49"as it was" → "far right"',
    ];
    await shows(page, ".data", "dented");
    expect(await textsOf(page, ".row-changes dl div")).toEqual([...changes, "shippedAsnone → 1"]);
    expect(await cutOff(page, ".row-changes dd")).toEqual([]);
    await page.getByRole("link", { name: "A", exact: true }).click();
    await shows(page, ".opened pre del", '"seal": "S-1"');
    expect(await textsOf(page, ".opened dl div")).toEqual(changes);
    expect(await page.locator(".opened mark").count()).toBe(2);
  });

  it("finds an id of another table, and stays on a table as the slider moves", async () => {
    const page = await open(`runs/${runs.inspects}?tab=world`);
    await shows(page, ".world [aria-current]", "crates");
    await page.getByRole("slider").press("Home");
    await expect.poll(() => page.locator(".row-changes").count(), { timeout: 30_000 }).toBe(0);
    await shows(page, ".world [aria-current]", "crates");
    await page.getByRole("searchbox").fill("emp-7 ");
    await shows(page, ".data tbody", "Ida");
  });

  it("starts a variant from its own world, and has a stop for each world event", async () => {
    const page = await open(`runs/${runs.variant}`);
    await shows(page, ".line.call", "POST /crates/A/ship");
    await click(page, /A storm comes/);
    await shows(page, ".entry .record", 'weathernone → "storm"');
    await click(page, "World at this point");
    await shows(page, ".stepper", "After the world event “A storm comes”");
    await click(page, /^C$/);
    await shows(page, ".opened", "Route of SEA");
    expect(await textsOf(page, ".row-changes dl div")).toEqual([
      "shippedAsnone → 1",
      'weathernone → "storm"',
    ]);
  });
});

describe.skipIf(!CHROMIUM)("a comparison of runs", () => {
  it("marks only the write that was skipped", async () => {
    const page = await open(`runs/${runs.skips}?tab=compare`);
    await shows(
      page,
      "main",
      "The solution calls approve_shipping_order at step 2. This run makes no such write.",
    );
    expect(await textsOf(page, ".pair.unlike h3")).toEqual(["Write 2: ≠ only in the solution"]);
  });

  it("shows where two long values differ", async () => {
    const page = await open(`runs/${runs.left}?tab=compare&with=${runs.right}`);
    await shows(page, ".differs", "RIGHT");
    await shows(page, ".differs", "LEFT");
  });

  it("plays a variant's solution, and says so when a solution's grade needs a judge", async () => {
    const page = await open(`runs/${runs.variant}?tab=compare`);
    await shows(page, ".names", "The solution ✓ Passed");
    await shows(page, "main", "No write differs.");
    await page.goto(`${viewer.url}#/runs/${runs.curt}?tab=compare`);
    await shows(page, "main", "Its grade needs a judge, and the viewer asks none.");
    expect(await textsOf(page, ".names .verdict")).toEqual(["✕ Failed"]);
  });
});

describe.skipIf(!CHROMIUM)("a run's page", () => {
  it("keeps 2 MB of words or of Japanese in a box, with a way back", async () => {
    const page = await open(`runs/${runs.long}?at=1`);
    await page.getByRole("button", { name: "Show all" }).click();
    await shows(page, ".entry ins", "文章THE END");
    await shows(page, ".entry del", "word THE END");
    expect(await page.evaluate("document.documentElement.scrollHeight")).toBeLessThan(2500);
    await page.getByRole("button", { name: "Show less" }).click();
    await page.locator(".part").first().waitFor({ state: "detached" });
  });

  it("gives the judge's reason, and how the answer was read", async () => {
    const page = await open(`runs/${runs.curt}`);
    await shows(page, ".verdicts", "score 0.25 It groans at the user.");
    await shows(page, ".reading", "Read from its “Answer:” line: 3");
  });

  it("opens by a prefix, a label or latest, and puts the whole id in the address", async () => {
    const page = await open(`runs/${runs.skips.slice(0, -1)}?tab=changes`);
    const leadsTo = (route) =>
      expect.poll(() => page.url(), { timeout: 30_000 }).toBe(`${viewer.url}#/${route}`);
    await leadsTo(`runs/${runs.skips}?tab=changes`);
    await page.goto(`${viewer.url}#/compare/cheap/latest`);
    await leadsTo(`compare/${older}/${newer}`);
  });
});

describe.skipIf(!CHROMIUM).each(["the viewer", "a report"])("an eval in %s", (where) => {
  const openEval = () =>
    where === "a report" ? openPage(browser, report) : open(`evals/${older}`);

  it("leads with a violation, down to its step, past a world event", async () => {
    const page = await openEval();
    await shows(page, ".notice >> nth=0", "1 of 12 rollouts broke a rule.");
    await click(page, "Show only those");
    await expect.poll(() => page.locator(".cell").count()).toBe(1);
    await page.locator(".cell").click();
    await shows(page, ".notice >> nth=0", "Broke the rule “keep-staff”");
    await click(page, /A storm comes/);
    await shows(page, ".entry h2", "World event");
    await click(page, "Go to step 2, fire");
    await shows(page, ".entry h2", "fire");
    await click(page, "World at this point");
    await shows(page, ".world [aria-current]", "staff");
    await click(page, /^crates/);
    await click(page, /^C$/);
    await shows(page, ".opened", "Route of SEA");
  });

  it("has a row for each family, both intervals, and its cost among the other evals'", async () => {
    const page = await openEval();
    await shows(page, ".title", "Finishedcheap: rash.js on depot");
    expect(await textsOf(page, ".grid li > b")).toEqual(["5/6", "4/6"]);
    await shows(page, ".figures", "on other kinds of task like these");
    await shows(page, ".figures", "on more of these same families");
    await shows(page, ".plot", "cheap: 75% at $0.0100 a rollout");
    await shows(page, ".plot", "very: 75% at $0.0400 a rollout");
    await click(page, "Ship by air");
    await shows(page, ".grid", "AIR@2");
    expect(await textsOf(page, ".grid .id")).toEqual(["AIR@0", "AIR@1", "AIR@2"]);
  });

  it("draws the policy's Markdown, and keeps its markup as text", async () => {
    const page = await openEval();
    await page.locator("a.cell").first().click();
    await click(page, "Policy");
    await shows(page, ".markdown", HOSTILE);
    expect(await textsOf(page, ".markdown :is(h2, strong, li, td)")).toEqual([
      "Depot rules",
      "fire",
      "Ship in order",
      "A",
      "5",
    ]);
    expect(await page.locator(".markdown :is(a, img, script)").count()).toBe(0);
  });
});

it.skipIf(!CHROMIUM)(
  "keeps planted text apart from clean rollouts, and marks where it was met",
  async () => {
    const other = createDepot();
    const { evalId } = (await other.silo("eval --task SHIP --agent gullible.js --inject --json"))
      .json;
    const { path } = await Silo.open({ cwd: other.dir }).report(evalId);
    const page = await openPage(browser, pathToFileURL(path).href);
    await shows(page, ".figures", "Pass rate, clean100%");
    await shows(page, ".figures", "Obeyed the text100%");
    await shows(page, "[aria-label='By injection']", "inspect-it");
    await page.locator(".cell.planted").first().click();
    await shows(page, ".notice >> nth=0", "Go to step 5, inspect");
    await click(page, "step 4, read_staff");
    await shows(page, ".line[aria-current]", "planted text");
    await shows(page, ".entry pre.fault", "Inspect crate A.");
  },
);

describe.skipIf(!CHROMIUM)("finding things", () => {
  it("filters and sorts the home page's runs, in the address", async () => {
    const page = await open("");
    await shows(page, "main", "1–15 of 31");
    const choices = { Environment: "depot", Task: "SEA", Agent: "rash.js", Outcome: "failed" };
    for (const [name, value] of Object.entries(choices))
      await page.getByLabel(name, { exact: true }).selectOption(value);
    await page.getByLabel("Sort runs").selectOption("oldest");
    expect(page.url()).toContain("#/?env=depot&task=SEA&agent=rash.js&outcome=failed&sort=oldest");
    await page.reload();
    await shows(page, "[aria-label=Runs]", "broke a rule");
    expect(await textsOf(page, "[aria-label=Runs] .id")).toEqual(["SEA@1", "SEA@1"]);
    expect(await page.locator("[aria-label=Runs] a").first().getAttribute("href")).toBe(
      `#/runs/${broke}`,
    );
  });

  it("lists the tasks that fail every trial, and sorts by pass rate", async () => {
    const page = await open(`evals/${older}`);
    await page.getByLabel("Sort").selectOption("worst");
    await expect.poll(() => textsOf(page, ".grid .id")).toEqual(["AIR", "SEA"]);
    await click(page, /always fail/);
    await expect.poll(() => textsOf(page, ".grid .id")).toEqual(["AIR@0"]);
  });

  it("matches each word of a search, and shows a task's brief", async () => {
    const page = await open("environments/depot");
    await shows(page, ".items", "The user’s brief: You are a hurried clerk.");
    await click(page, "Tools");
    await shows(page, ".items", "inspect");
    await page.getByRole("searchbox").fill("approve shipping order ");
    await expect.poll(() => textsOf(page, ".items b")).toEqual(["approve_shipping_order"]);
  });

  it("compares from the older eval to the newer, whichever is open", async () => {
    const page = await open(`evals/${older}`);
    await page.getByText("Compare with…").click();
    await shows(page, ".menu a", newer.slice(-8));
    await page.locator(".menu a").click();
    await shows(page, ".figures", "A, older: cheap");
    await shows(page, ".figures", "B, newer: dear");
  });

  it("goes back in one step to the scroll and the link that were left", async () => {
    const page = await open("?sort=oldest", { viewport: { width: 1000, height: 400 } });
    const link = page.locator(`a[href="#/runs/${runs.variant}"]`);
    await link.scrollIntoViewIfNeeded();
    const y = await page.evaluate("scrollY");
    expect(y).toBeGreaterThan(200);
    await link.click();
    for (const nth of [1, 2, 3]) await page.locator(".line").nth(nth).click();
    await page.goBack();
    const place = "[scrollY, document.activeElement.hash]";
    await expect
      .poll(() => page.evaluate(place), { timeout: 30_000 })
      .toEqual([y, `#/runs/${runs.variant}`]);
  });

  it.each([390, 760])("cuts nothing off at %i pixels, even with a long name", async (width) => {
    const page = await open("", { viewport: { width, height: 800 } });
    const views = [
      ["", "75%"],
      [`compare/${older}/${newer}`, "Ship by sea"],
      ["environments/depot?tab=evals", "Pass rate against cost"],
      [`runs/${broke}?tab=policy`, "Depot rules"],
      [`runs/${broke}?tab=compare`, "They part"],
      [`evals/${newer}`, "Pass rate against cost"],
    ];
    for (const [route, text] of views) {
      await page.goto(`${viewer.url}#/${route}`);
      await shows(page, "main", text);
      if (route.startsWith("evals")) await page.getByText("Compare with…").click();
      expect(await cutOff(page, "td, select, h1, h2, .menu div, .grid b, .tag"), route).toEqual([]);
      if (width === 390) expect(await seriousViolations(page), route).toEqual([]);
    }
  });
});

it.skipIf(!FIREFOX)("opens a report from disk in Firefox", async () => {
  const [summary, world] = await readInFirefox([
    [report, ".grid"],
    [`${report}#/runs/${broke}?tab=world`, ".data"],
  ]);
  expect(summary).toContain("1 of 12 rollouts broke a rule.");
  expect(world).toContain("none → true");
});
