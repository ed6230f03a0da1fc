import { inspect } from "node:util";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Masker } from "./masker.js";

const SECRET = `s3 cr/et+"ü'\\&?~>>>ÿ=Zq9`;
const base64 = (text, kind = "base64") => Buffer.from(text).toString(kind);
const maskerOf = (...values) => {
  const masker = new Masker();
  for (const value of values) masker.add("KEY", value);
  return masker;
};

const EXACT = {
  raw: (text) => text,
  "in a URL": encodeURIComponent,
  "in a URL, with slashes left": encodeURI,
  "in a URL, in lower case": (text) =>
    encodeURIComponent(text).replace(/%../g, (code) => code.toLowerCase()),
  "in a URL within a URL": (text) =>
    encodeURIComponent(new URLSearchParams({ a: text }).toString().slice(2).replaceAll("+", "%20")),
  "in a form": (text) => new URLSearchParams({ a: text }).toString().slice(2),
  "in JSON": (text) => JSON.stringify(text).slice(1, -1),
  "in JSON within JSON": (text) => JSON.stringify(JSON.stringify(text)).slice(3, -3),
  "as console.log quotes it": (text) => inspect(text).slice(1, -1),
  "in hex": (text) => base64(text, "hex"),
  "as console.log shows a Buffer": (text) => base64(text, "hex").replace(/..(?!$)/g, "$& "),
  "as a list of bytes": (text) => Buffer.from(text).join(),
};

function streamed(masker, text, cuts) {
  const bytes = Buffer.from(text);
  const stream = masker.stream();
  const places = [
    0,
    ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b),
    bytes.length,
  ];
  return (
    places
      .slice(1)
      .map((end, index) => stream.write(bytes.subarray(places[index], end)))
      .join("") + stream.end()
  );
}

describe("the masker", () => {
  it.each(Object.entries(EXACT))("masks a secret %s", (_, encode) => {
    expect(maskerOf(SECRET).text(`(${encode(SECRET)})`)).toBe("([masked KEY])");
  });

  it.each(["", "a:", "me:", "bot:"])("masks base64 after %j, however it is written", (user) => {
    const digits = base64(user + SECRET);
    const wrapped = digits.replace(/.{12}/g, "$&\n");
    for (const text of [
      digits,
      base64(user + SECRET, "base64url"),
      encodeURIComponent(digits),
      wrapped,
    ]) {
      const lead = digits.slice(0, Math.ceil((user.length * 4) / 3));
      expect(
        maskerOf(SECRET)
          .text(text)
          .replace(/\n|=|%3D/g, ""),
      ).toMatch(new RegExp(`^${lead}\\[masked KEY\\].?$`));
    }
  });

  it("masks each line of a key that is printed line by line", () => {
    const key = "AAAAB3NzaC1yc2EAAAADAQAB\nZZZZQw8fjm2Lk09sKd81mfPq";
    expect(maskerOf(key).text(key.replace(/^/gm, "> "))).toBe("> [masked KEY]\n> [masked KEY]");
  });

  it("leaves no part of secrets that overlap", () => {
    expect(maskerOf("abcdef", "defghi", "abcdefXYZ").text("abcdefghi abcdefXYZ")).toBe(
      "[masked KEY] [masked KEY]",
    );
  });

  it("masks keys and numbers in JSON, and says what it caught", () => {
    const masker = maskerOf("482913");
    expect(masker.json({ n: 7, ok: [true, null] })).toEqual({ n: 7, ok: [true, null] });
    expect([...masker.caught]).toEqual([]);
    expect(masker.json({ 482913: [482913] })).toEqual({ "[masked KEY]": ["[masked KEY]"] });
    expect([...masker.caught]).toEqual(["KEY"]);
  });

  it("masks bytes in logs and in JSON, and leaves other numbers alone", () => {
    const masker = maskerOf(SECRET);
    const buffer = Buffer.from(SECRET);
    const bytes = new Uint8Array(buffer);
    expect(masker.text(inspect(buffer))).toBe("<Buffer [masked KEY]>");
    for (const text of [inspect({ deep: { bytes } }), JSON.stringify({ buffer }, null, 2)])
      expect(masker.text(text)).toMatch(/\[\s+\[masked KEY\]\s+\]/);
    const others = { small: [1, 2, 200, 4], large: [300, 0.5], none: [] };
    expect(masker.json(JSON.parse(JSON.stringify({ buffer, bytes, others })))).toEqual({
      buffer: { type: "Buffer", data: "[masked KEY]" },
      bytes: "[masked KEY]",
      others,
    });
  });

  it("holds back only what could begin a secret", () => {
    const stream = maskerOf("hunter2!").stream();
    expect([stream.write("a line\n"), stream.write("go hunt"), stream.write("ing\n")]).toEqual([
      "a line\n",
      "go ",
      "hunting\n",
    ]);
  });

  it("masks a stream as it masks the whole text, wherever it is cut", () => {
    const encoders = [
      ...Object.values(EXACT),
      base64,
      (text) => base64(`a${text}`, "base64url"),
      (text) => base64(`ab${text}!`),
    ];
    const secrets = fc
      .oneof(fc.string({ minLength: 6 }), fc.string({ unit: "grapheme", minLength: 6 }))
      .map((text) => `k${text}9`);
    const parts = fc.array(fc.tuple(fc.string(), fc.constantFrom(...encoders), fc.nat(8)), {
      minLength: 1,
      maxLength: 4,
    });
    fc.assert(
      fc.property(
        secrets,
        parts,
        fc.array(fc.nat(), { maxLength: 40, size: "max" }),
        (secret, pieces, cuts) => {
          const text = pieces
            .map(
              ([noise, encode, start]) =>
                noise + Array.from(secret).slice(0, start).join("") + encode(secret),
            )
            .join("");
          const masker = maskerOf(secret);
          const out = streamed(masker, text, cuts);
          expect(out).toBe(masker.text(text));
          for (const [, encode] of pieces) expect(out).not.toContain(encode(secret));
        },
      ),
      { seed: 10, numRuns: 300 },
    );
  });
});
