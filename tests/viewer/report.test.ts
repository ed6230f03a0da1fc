import { statSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { CHROMIUM, launchBrowser } from "../testing/browser.js";
import { removeProjects, SILO_BIN } from "../testing/project.js";
import { createBank, HOSTILE } from "./testing/bank.js";
import { openPage, shows } from "./testing/pages.js";

describe.skipIf(!CHROMIUM)("silo report", () => {
  const bank = createBank();
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(async () => {
    await browser?.close();
    removeProjects();
  });

  it("writes a run that opens from disk, with its text as text and no path of this machine", async () => {
    await bank.silo("run --task TALK --agent wild.js");
    const { stdout } = await bank.mustSilo("report latest --out out/run.html");
    expect(stdout).toMatch(/^Wrote ..out.run\.html with 1 of 1 runs\n$/);
    const html = bank.read("out/run.html");
    expect(html).toContain("TypeError");
    for (const folder of [dirname(bank.dir), dirname(SILO_BIN)]) expect(html).not.toContain(folder);
    expect(html).toContain("connect-src 'none'");

    const url = pathToFileURL(bank.path("out/run.html")).href;
    const page = await openPage(browser, url);
    await shows(page, ".line.answer", HOSTILE);
    await page.locator(".line", { hasText: "statement" }).click();
    await page.getByRole("button", { name: "Show all" }).click();
    await shows(page, ".entry", "xTHE END");
    await page.getByRole("link", { name: "World at this point" }).click();
    await shows(page, ".data .changed", HOSTILE);
    expect(await page.evaluate("window.ran")).toBeUndefined();
    expect(page.requested).toEqual([url]);
  });

  it("keeps the failures of a large eval first, and says what it left out", async () => {
    await bank.silo("eval --task PAY --agent flaky.js --runs 520");
    const { json } = await bank.mustSilo("report latest --json");
    expect(json).toMatchObject({ runs: 520, included: 500, path: bank.path(`${json.id}.html`) });
    expect(statSync(json.path).size).toBe(json.bytes);

    const page = await openPage(browser, pathToFileURL(json.path).href);
    await shows(page, ".notice", "The timelines of 20 runs were left out");
    await shows(page, ".figures", "260 passed, 260 failed");
    const counts = ["a.cell.bad", "a.cell.good", ".cell.absent"].map((s) =>
      page.locator(s).count(),
    );
    expect(await Promise.all(counts)).toEqual([260, 240, 20]);
    await page.locator("a.cell.bad").last().click();
    await page.getByRole("link", { name: "Compare" }).click();
    await shows(page, "main", "They part at write 2.");
  });

  it("stays bounded when outputs are long", async () => {
    await bank.silo("eval --task TALK --agent wild.js --runs 30");
    const { json } = await bank.mustSilo("report latest --json");
    expect(json.bytes).toBeLessThan(5e6);
    expect(json.leftOut).toEqual(["Long values in 17 runs are cut short."]);
  });
});
