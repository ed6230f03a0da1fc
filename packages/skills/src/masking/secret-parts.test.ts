import { expect, it } from "vitest";
import { Masker } from "./masker.js";

const body = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj";
const pem = `-----BEGIN PRIVATE KEY-----\n${body}\n-----END PRIVATE KEY-----\n`;
const account = JSON.stringify({ project_id: "shop-prod", private_key: pem, db: { pass: 90210 } });

it.each([
  [account, pem, "shop-prod"],
  [account, body, "private_key"],
  [account, "90210", "db"],
  ["postgres://app:p%40ss-w0rd@db.example/shop", "p%40ss-w0rd", "db.example"],
  ["postgres://app:p%40ss-w0rd@db.example/shop", "p@ss-w0rd", "shop"],
  ["https://ghp-lone-token@git.example/a.git", "ghp-lone-token", "git.example"],
  ["https://api.example/v1?region=west&api_key=k-12345", "k-12345", "west"],
  ["Server=db.example;User Id=app;Password=hunter two", "hunter two", "db.example"],
  [JSON.stringify({ url: "redis://:open-sesame@cache" }), "open-sesame", "cache"],
])("masks a part taken out of a secret, and leaves its settings: %#", (secret, part, setting) => {
  const masker = new Masker();
  masker.add("CONFIG", secret);
  expect(masker.json({ part, setting })).toEqual({
    part: expect.stringMatching(/^\[masked CONFIG\]\s*$/),
    setting,
  });
});
