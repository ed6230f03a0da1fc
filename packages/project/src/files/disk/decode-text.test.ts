import { expect, it } from "vitest";
import { refusal } from "../testing/scratch.js";
import { decodeText } from "./decode-text.js";

const TEXT = '{"name":"Café €5"}';

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16()],
  ["UTF-16LE without a mark", Buffer.from(TEXT, "utf16le")],
  ["UTF-16BE without a mark", Buffer.from(TEXT, "utf16le").swap16()],
  ["Windows-1252", Buffer.from('{"name":"Caf\xe9 \x805"}', "latin1")],
])("reads %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

it("asks for the encoding of another script instead of garbling it", () => {
  const bytes = Buffer.from("city\n\xcc\xee\xf1\xea\xe2\xe0", "latin1");
  expect(refusal(() => decodeText(bytes))).toMatch(/^invalid_encoding .*line 2.*--encoding/);
  expect(decodeText(bytes, { encoding: "windows-1251" })).toBe("city\nМосква");
  expect(refusal(() => decodeText(bytes, { encoding: "russian" }))).toMatch(/^invalid_option/);
});

it("refuses a mix of encodings, and a workbook", () => {
  const mixed = Buffer.concat([Buffer.from("Café "), Buffer.from("Café", "latin1")]);
  expect(refusal(() => decodeText(mixed))).toMatch(/^invalid_encoding/);
  expect(refusal(() => decodeText(Buffer.from("PK\x03\x04...")))).toContain("Excel workbook");
});
