import { expect, it } from "vitest";
import { startModelServer } from "../testing/model-server.js";
import { run } from "../testing/run.js";
import { add, cleanUpAfterAll, createShop, KEY, SOLVED } from "./testing/shop.js";

cleanUpAfterAll();

it("prefers a real variable to .env, and hides a key that the model repeats", async () => {
  const server = await startModelServer([{ calls: [add(KEY)] }, { text: `It is ${KEY}.` }], {
    key: KEY,
  });
  const shop = createShop();
  shop.write({ ".env": "OPENAI_API_KEY=stale" });
  const flags = `--model openai/m --base-url ${server.url}`;
  const { result, printed } = await shop.run(flags, { OPENAI_API_KEY: KEY });
  expect(result.agentOutput).toBe("It is ***.");
  expect(printed + shop.stored()).not.toContain(KEY);
});

it("leaves a model's words alone when the key is an ordinary word", async () => {
  const server = await startModelServer(SOLVED, { key: "tea" });
  const flags = `--model openai/m --base-url ${server.url}`;
  expect((await createShop().run(flags, { OPENAI_API_KEY: "tea" })).result.passed).toBe(true);
});

it("uses a base URL's secrets, stores none, and resumes once given them again", async () => {
  const basic = Buffer.from("ann:swordfish").toString("base64");
  const secrets = ["swordfish", "tok-abcdef", "signature9", basic];
  const server = await startModelServer([{ status: 400, message: secrets.join(" ") }, ...SOLVED]);
  const url = `${server.url.replace("//", "//ann:swordfish@").replace("/v1", "/tok-abcdef/v1")}?sig=signature9`;
  const shop = createShop();
  const first = await shop.silo(`eval --model openai/m --base-url ${url}`);
  expect(server.requests[0].url).toBe("/tok-abcdef/v1/chat/completions?sig=signature9");
  expect(server.requests[0].headers.authorization).toBe(`Basic ${basic}`);

  const resume = "eval --json --resume latest --retry-errored";
  const bare = await shop.silo(resume);
  expect(bare.json.error.code).toBe("base_url_hidden");
  const again = await shop.silo(`${resume} --base-url ${url}`);
  expect(again.json).toMatchObject({ passed: 1, errored: 0 });
  const all =
    [first, bare, again].map(({ stdout, stderr }) => stdout + stderr).join() + shop.stored();
  expect(secrets.filter((secret) => all.includes(secret))).toEqual([]);
});

it("gives .env to an agent's file, and not to the SDK's caller", async () => {
  const shop = createShop();
  shop.linkSilo();
  shop.write({
    ".env": "\uFEFFSHOP_NAME=corner\r\n",
    "silo.agent.mjs": "export default () => process.env.SHOP_NAME;",
    "main.mjs": `import { Silo } from "@burn0/silo";
      const env = await (await Silo.open()).environments.open("shop");
      console.log((await env.run({ task: "T" })).agentOutput, process.env.SHOP_NAME);`,
  });
  const { output } = await run(process.execPath, ["main.mjs"], { cwd: shop.dir });
  expect(output.trim()).toBe("corner undefined");
});

it("follows a redirect within a server, and takes no key to another", async () => {
  const other = await startModelServer(SOLVED);
  const to = (location: string) => ({ status: 307, headers: { location } });
  const server = await startModelServer([to("/moved/v1/messages"), to(`${other.url}/messages`)]);
  const flags = `--model anthropic/m --base-url ${server.url}`;
  const { result } = await createShop().run(flags, { ANTHROPIC_API_KEY: KEY });
  expect(server.requests.map(({ url }) => url)).toEqual(["/v1/messages", "/moved/v1/messages"]);
  expect(other.requests).toEqual([]);
  expect(result.terminationReason).toBe("provider_error");
  expect(result.error).toContain(`It redirects to ${new URL(other.url).origin},`);
});

it("sends no key from .env when the real variable is empty", async () => {
  const server = await startModelServer(SOLVED);
  const shop = createShop();
  shop.write({ ".env": `OPENAI_API_KEY=${KEY}` });
  await shop.run(`--model openai/m --base-url ${server.url}`, { OPENAI_API_KEY: "" });
  expect(server.requests[0].headers.authorization).toBeUndefined();
});
