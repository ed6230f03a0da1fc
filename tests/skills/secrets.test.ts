import { chmodSync, rmSync } from "node:fs";
import { get } from "node:http";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { CHROMIUM, launchBrowser } from "../testing/browser.js";
import { createProject, removeProjects } from "../testing/project.js";
import { HAS_KEYRING, startKeyring } from "./testing/keyring.js";
import { expectNoToken, MASK, TOKEN, vault } from "./testing/vault.js";

afterAll(removeProjects);
const project = createProject({ "vault/skill.ts": vault() });

it.each([["KEY", TOKEN], [`KEY=${TOKEN}`], ["KEY", "--value", TOKEN]])(
  "refuses a value as an argument, without printing it (%#)",
  async (...args) => {
    const { status, stdout, stderr } = await project.silo(["secret", "set", ...args]);
    expect(status).toBe(2);
    expect(stderr).toMatch(/unexpected_argument|invalid_secret_name|unknown_option/);
    expectNoToken(stdout + stderr);
  },
);

describe.skipIf(!HAS_KEYRING)("with a real keychain", () => {
  let keyring;
  beforeAll(async () => void (keyring = await startKeyring()));
  afterAll(() => keyring.stop());
  const silo = (line, env = {}) => project.silo(line, { env: { ...keyring.env, ...env } });
  function set(value) {
    const { child, finished } = project.spawn("secret set VAULT_TOKEN", { env: keyring.env });
    child.stdin.on("error", () => {}).end(value);
    return finished;
  }

  it("stores a secret that outlives a restart, uses it, lists it and removes it", async () => {
    expect((await set("\n")).stderr).toContain("invalid_secret");
    expect(await set(`${TOKEN}\n`)).toMatchObject({
      status: 0,
      stdout: "Stored VAULT_TOKEN in the keychain.\n",
      stderr: "",
    });
    await keyring.restart();
    expect(keyring.lookUp("VAULT_TOKEN")).toBe(TOKEN);
    expect((await silo("secret list --json")).json).toEqual([{ name: "VAULT_TOKEN" }]);
    expect((await silo("skill run vault measure")).json).toEqual({ length: TOKEN.length });
    expect((await silo("skill run vault measure", { VAULT_TOKEN: "first" })).json).toEqual({
      length: 5,
    });
    const { stdout, stderr } = await silo("skill run vault leak --json");
    expect(stderr).toContain(MASK);
    expectNoToken(stdout + stderr);
    expect((await silo("doctor --json")).json.checks).toContainEqual(
      expect.objectContaining({ name: "keychain", status: "pass" }),
    );
    expect((await silo("secret remove VAULT_TOKEN")).status).toBe(0);
    expect((await silo("secret remove VAULT_TOKEN")).stderr).toContain("secret_not_found");
  });

  describe("the form", () => {
    project.write({ "browser.sh": `#!/bin/sh\nprintf %s "$1" > "${project.path("url.txt")}"\n` });
    chmodSync(project.path("browser.sh"), 0o755);
    const display = {
      SILO_HEADLESS: undefined,
      DISPLAY: "none",
      BROWSER: project.path("browser.sh"),
    };
    async function ask(env = {}) {
      rmSync(project.path("url.txt"), { force: true });
      const finished = silo("skill run vault measure", { ...display, ...env });
      return {
        finished,
        url: await vi.waitUntil(() => project.exists("url.txt") && project.read("url.txt"), 60_000),
      };
    }

    it.skipIf(!CHROMIUM)("takes a secret in Chromium, once, from its own page only", async () => {
      const { finished, url } = await ask();
      const post = (to, headers = {}) =>
        fetch(to, { method: "POST", body: "value=wrong", headers });
      expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{48}$/);
      expect((await post(url.replace(/.{48}$/, "0".repeat(48)))).status).toBe(403);
      expect((await post(url, { origin: "http://other.test" })).status).toBe(403);
      expect(
        (await new Promise((resolve) => get(url, { headers: { host: "other.test" } }, resolve)))
          .statusCode,
      ).toBe(403);
      const browser = await launchBrowser();
      try {
        const page = await browser.newPage();
        await page.goto(url);
        expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(
          "rgb(14, 17, 22)",
        );
        expect(await page.getByLabel("VAULT_TOKEN").getAttribute("type")).toBe("password");
        await page.getByLabel("VAULT_TOKEN").fill(TOKEN);
        await page.getByRole("button").click();
        await page.getByRole("heading", { name: "Saved", exact: true }).waitFor();
      } finally {
        await browser.close();
      }
      await expect(post(url)).rejects.toThrow("fetch failed");
      const { json, stderr } = await finished;
      expect(json).toEqual({ length: TOKEN.length });
      expect(stderr).not.toContain(url.slice(-48));
      expect(keyring.lookUp("VAULT_TOKEN")).toBe(TOKEN);
      await silo("secret remove VAULT_TOKEN");
    });

    it("expires", async () => {
      const { finished } = await ask({ SILO_SECRET_FORM_TIMEOUT_MS: "300" });
      expect((await finished).json.error).toMatchObject({
        code: "SILO_AUTH_REQUIRED",
        message: expect.stringContaining("expired"),
      });
    });

    it("is given up at once when no browser opens", async () => {
      const { json } = await silo("skill run vault measure", {
        ...display,
        BROWSER: project.path("absent"),
      });
      expect(json.error.message).toContain("No browser could be opened");
    });

    it("is never opened by silo test", async () => {
      rmSync(project.path("url.txt"), { force: true });
      expect((await silo("test vault measure", display)).status).toBe(1);
      expect(project.exists("url.txt")).toBe(false);
    });
  });

  it("neither hangs nor falls back when the keychain is locked, stuck or absent", async () => {
    await set(TOKEN);
    for (const spoil of [
      () => keyring.restart({ locked: true }),
      keyring.freeze,
      keyring.stopDaemon,
    ]) {
      await spoil();
      const { error } = (
        await silo("skill run vault measure", { SILO_KEYCHAIN_TIMEOUT_MS: "2000" })
      ).json;
      expect(error).toMatchObject({
        code: "SILO_AUTH_REQUIRED",
        message: expect.stringContaining("keychain cannot be used"),
      });
    }
    expect(await set(TOKEN)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("keychain_unavailable"),
    });
  });
});
