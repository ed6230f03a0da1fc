import { Silo } from "@burn0/silo";
import { readAudit } from "@burn0/silo-audit";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { CHROMIUM, launchBrowser } from "../testing/browser.js";
import { removeProjects } from "../testing/project.js";
import { createBank, HOSTILE } from "./testing/bank.js";
import { openPage, seriousViolations, shows } from "./testing/pages.js";

describe.skipIf(!CHROMIUM)("the viewer's views", () => {
  const bank = createBank();
  let browser, viewer, good, flaky, failed, passed, wild, faulty, badDay;
  const open = (route, options?) => openPage(browser, `${viewer.url}#/${route}`, options);

  beforeAll(async () => {
    const silo = Silo.open({ cwd: bank.dir });
    const json = async (line) => (await bank.silo(`${line} --json`)).json;
    badDay = (await json("eval --task PAY --agent good.js --faults outage=0.5")).evalId;
    good = (await json("eval --agent good.js --runs 4")).evalId;
    flaky = (await json("eval --agent flaky.js --runs 4")).evalId;
    wild = (await json("run --task TALK --agent wild.js")).runId;
    faulty = (await json("run --task PAY --agent good.js --faults timeout_after_write=1")).runId;
    await bank.silo("env audit");
    const rows = (await silo.evals.rows(flaky)).filter(({ taskId }) => taskId === "PAY");
    [passed, failed] = [0, 1].map((n) => rows.find(({ trial }) => trial === n).runId);
    [browser, viewer] = await Promise.all([launchBrowser(), silo.view({ port: 0 })]);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), viewer?.close()]);
    removeProjects();
  });

  it.each([
    ["light", 1280],
    ["dark", 360],
  ])("opens each by its address, accessibly, in %s at %i pixels", async (colorScheme, width) => {
    const page = await open("", { colorScheme, viewport: { width, height: 800 } });
    const views = [
      ["", "flaky.js on bank"],
      [`evals/${flaky}`, "6 passed, 2 failed, 0 errored"],
      [`evals/${badDay}`, "outage=0.5"],
      [`compare/${good}/${flaky}`, "▼ −50.0"],
      [`runs/${failed}`, "Bo has 75"],
      [`runs/${failed}?tab=changes`, "100 → 75"],
      [`runs/${failed}?tab=world`, "1–25 of 62"],
      [`runs/${failed}?tab=compare`, "They part at write 2."],
      [`runs/${wild}`, "Tool bug"],
      [`runs/${faulty}`, "The agent got an error, but the write was kept."],
      ["environments/bank", "Pay Bo 10."],
      ["environments/bank?tab=tools", "The tool statement"],
      ["environments/bank?tab=data&page=3", "51–62 of 62"],
      ["environments/bank?tab=audit", "passes_doing_nothing"],
    ];
    for (const [route, text] of views) {
      await page.goto(`${viewer.url}#/${route}`);
      await shows(page, "main", text);
      expect(await seriousViolations(page), route).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth"), route).toBe(width);
    }
    expect(page.requested.filter((url) => !url.startsWith(viewer.url))).toEqual([]);
  });

  it("leads from an eval to a failed call's changes by keyboard alone", async () => {
    const page = await open(`evals/${flaky}`);
    await shows(page, ".grid", "2/4");
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const tabTo = async (selector) => {
      for (let n = 0; n < 30 && !(await page.locator(`${selector}:focus`).count()); n++) {
        await press("Tab");
      }
    };
    await tabTo(".cell");
    await press("ArrowRight", "Enter");
    await shows(page, ".checks li:first-child", "Bo was paid");
    expect(page.url()).toContain(failed);
    await tabTo(".line");
    await press("Home", "j", "ArrowDown");
    await shows(page, ".line:focus", "pay");
    expect(await page.locator(".entry .record dd").allTextContents()).toEqual([
      "100 → 75",
      "50 → 75",
    ]);
    await page.reload();
    await shows(page, ".entry h2", "pay");
  });

  it("filters the grid by outcome, by search and by failing check", async () => {
    const page = await open(`evals/${flaky}`);
    const cells = (many) =>
      expect.poll(() => page.locator(".cell").count(), { timeout: 30_000 }).toBe(many);
    await cells(8);
    await page.getByRole("link", { name: /^Passed/ }).click();
    await cells(6);
    await page.keyboard.press("/");
    await page.keyboard.type("talk");
    await cells(4);
    await page.getByRole("link", { name: "Bo was paid", exact: true }).click();
    await cells(2);
  });

  it("steps through the world, and searches it", async () => {
    const page = await open(`runs/${failed}?tab=world&q=ada`);
    await shows(page, ".data tbody", "100 → 75");
    await page.getByRole("slider").press("ArrowLeft");
    await shows(page, ".data tbody", 'none → "paying"');
    await page.getByRole("slider").press("Home");
    await shows(page, ".data tbody", "ada 100");
    await page.getByRole("link", { name: "ada" }).click();
    await shows(page, "pre", '"balance": 100');
  });

  it("marks the first write that differs from another run's, and none for a like run", async () => {
    const page = await open(`runs/${failed}?tab=compare&with=${passed}`);
    await shows(page, ".first h3", "Write 2");
    const differing = await page.locator(".differs dd").allTextContents();
    expect(differing).toEqual(["100 → 75", "50 → 75", "100 → 90", "50 → 60"]);
    await page.goto(`${viewer.url}#/runs/${passed}?tab=compare`);
    await shows(page, "main", "No write differs.");
    await page.goto(`${viewer.url}#/runs/${wild}?tab=compare`);
    await shows(page, "[role=alert]", "TALK has no solution");
  });

  it("says what the audit could not try, beside what it caught", async () => {
    const page = await open("environments/bank?tab=audit");
    const [{ what, why }] = readAudit(bank.dir, "bank").tasks.flatMap((task) => task.notTried);
    await shows(page, "[aria-label=Probes]", `${what}: ${why}`);
  });

  it("links an audit's finding to its counterexample", async () => {
    const page = await open("environments/bank?tab=audit");
    const finding = page.locator("li", { hasText: "passes_doing_nothing" }).first();
    await finding.getByRole("link", { name: "See the counterexample" }).click();
    await shows(page, ".title", "Counterexample");
    await shows(page, ".notice", "it passed, which shows passes_doing_nothing");
    await shows(page, ".notice", "Fix: Require something");
    expect(await page.locator(".title .good").count()).toBe(0);
  });

  it("lists the audit's runs at home only when asked, and marks an eval that had faults", async () => {
    const page = await open("");
    await shows(page, "[aria-label=Evals] tr:last-child", "↯ faults");
    await shows(page, "[aria-label=Runs]", "wild.js");
    expect(await page.locator("[aria-label=Runs]").textContent()).not.toContain("audit:");
    await page.getByRole("link", { name: /made by the audit/ }).click();
    await shows(page, "[aria-label=Runs]", "audit: passes_doing_nothing");
  });

  it("keeps what agents and users wrote as text", async () => {
    const page = await open(`runs/${wild}`);
    for (const part of ["h1", ".line.agent", ".line.user", ".line.model", ".line.answer"]) {
      await shows(page, part, HOSTILE);
    }
    await page.getByRole("link", { name: "World", exact: true }).click();
    await shows(page, ".data", HOSTILE);
    expect(await page.evaluate("[window.ran, document.images.length]")).toEqual([undefined, 0]);
  });

  it("cuts a long output short until the rest is asked for", async () => {
    const page = await open(`runs/${wild}?q=statement`);
    await shows(page, ".entry", "x … cut short");
    await page.getByRole("button", { name: "Show all" }).click();
    await shows(page, ".entry", "xTHE END");
  });
});
