import { expect, it } from "vitest";
import {
  hideKeysInAnswer,
  hideKeysInError,
  hideKeysInReply,
  hideNamedValues,
  hideSecrets,
  maskByName,
  withoutSecrets,
} from "./hide-secrets.js";

const KEY = "not/a+real-key-0123";

it.each(["ACME_API_KEY", "apikey", "TOKEN_2", "DB_PASSWORD", "MY_SECRET", "APP_CREDENTIALS"])(
  "hides the value of %s in an error, plain or encoded",
  (name) => {
    const text = `${KEY} ?k=${encodeURIComponent(KEY)} ${Buffer.from(KEY).toString("hex")}`;
    expect(hideSecrets(text, { [name]: KEY })).toBe("*** ?k=*** ***");
  },
);

it("leaves settings and other variables in an error", () => {
  const variables = { USE_TOKEN: "enabled", HOME: "/home/somebody", EMPTY_KEY: undefined };
  expect(hideSecrets("enabled in /home/somebody", variables)).toBe("enabled in /home/somebody");
});

it("leaves no part of a secret that holds another", () => {
  const variables = { A_KEY: "abcdefgh", B_KEY: "abcdefgh-and-more" };
  expect(hideSecrets("abcdefgh-and-more", variables, maskByName)).toBe("[B_KEY]");
});

it("takes only a sure key out of an answer, and only as it is written", () => {
  const variables = {
    API_KEY: KEY,
    SORT_KEY: "customer_last_name",
    SSH_KEY: "/home/me/.ssh/id_ed25519",
    KEY_ACCOUNT: "ACC-000000000000012",
  };
  const kept = `${Object.values(variables).slice(1).join(" ")} ${encodeURIComponent(KEY)}`;
  expect(hideKeysInAnswer(`${KEY} ${kept}`, variables)).toBe(`[API_KEY] ${kept}`);
});

it("hides a key that is a word in a server's error, but not in its reply", () => {
  const keys = new Set(["test", KEY]);
  const text = `Test the latest test: ${KEY.replace("/", "\\/")}`;
  expect(hideKeysInReply(text, keys)).toBe("Test the latest test: ***");
  expect(hideKeysInError(text, keys, {})).toBe("*** the latest ***: ***");
  expect(hideKeysInError("Bad TEST-KEY-2", keys, { MY_TOKEN: "test-key-2\n" })).toBe("Bad ***");
});

it("masks a command's named values to show it, and drops a URL's to store it", () => {
  expect(hideNamedValues("TOKEN=a&b run --api-key 'c d' -v")).toBe(
    "TOKEN=*** run --api-key *** -v",
  );
  expect(withoutSecrets("http://me:pw@localhost/?key=a&b=c")).toBe("http://localhost/?key=&b=c");
});
