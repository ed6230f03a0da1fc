import { describe, it } from "vitest";
import { followPage } from "./testing/follow-page.js";
import { manual, readFile } from "./testing/pages.js";

describe.each([...manual, "CONTRIBUTING.md"])("%s", (page) => {
  // The pages are written for a POSIX shell.
  it.skipIf(process.platform === "win32")("does what it says", { timeout: 600_000 }, async () => {
    await followPage(page, readFile(page));
  });
});
