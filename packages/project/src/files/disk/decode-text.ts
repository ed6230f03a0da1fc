import { isUtf8 } from "node:buffer";
import { SiloError } from "@burn0/silo-core";

const SAMPLE_BYTES = 4096;

const BINARY_SIGNATURES = [
  ["PK\x03\x04", "an Excel workbook or another zip archive"],
  ["\xd0\xcf\x11\xe0", "an Excel workbook"],
  ["\x1f\x8b", "compressed with gzip"],
  ["\xff\xfe\0\0", "UTF-32 text"],
  ["\0\0\xfe\xff", "UTF-32 text"],
] as const;

const BYTE_ORDER_MARKS = [
  ["\xef\xbb\xbf", "utf-8"],
  ["\xff\xfe", "utf-16le"],
  ["\xfe\xff", "utf-16be"],
] as const;

const latin1 = (bytes: Uint8Array): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");

function unknownEncoding(source: string, problem: string): SiloError {
  return new SiloError(
    "invalid_encoding",
    `${source} ${problem}. Save it as UTF-8, or import it with --encoding, such as --encoding windows-1252, windows-1251 or shift_jis.`,
  );
}

/** Without a mark, UTF-16 shows in the zero byte beside each ASCII character. */
function unmarkedUtf16(start: string): string | undefined {
  let [even, odd] = [0, 0];
  for (let at = 0; at + 1 < start.length; at += 2) {
    if (start[at] === "\0") even++;
    if (start[at + 1] === "\0") odd++;
  }
  if (Math.abs(even - odd) <= start.length / 10) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/**
 * Any bytes decode as Windows-1252, so it is assumed only for text that reads as Western: accents
 * come singly among ASCII letters, where other scripts and damaged UTF-8 give runs of high bytes.
 */
function assertWestern(bytes: Uint8Array, source: string): void {
  const text = latin1(bytes);
  const foreign =
    /[\x81\x8d\x8f\x90\x9d]|[\xc0-\xff]{4}|[\x80-\xff]{5}|[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\x84][\x80-\xbf]|[a-z][\xa3\xb3\xb9][a-z]/.exec(
      text,
    );
  if (!foreign) return;
  const line = text.slice(0, foreign.index).split(/\r\n?|\n/).length;
  throw unknownEncoding(source, `is neither all UTF-8 nor all Windows-1252 (see line ${line})`);
}

function detectEncoding(bytes: Uint8Array, source: string, chosen: string | undefined): string {
  const start = latin1(bytes.subarray(0, SAMPLE_BYTES));
  const binary = BINARY_SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (binary) {
    throw new SiloError("invalid_encoding", `${source} is ${binary[1]}. Save it as UTF-8 text.`);
  }
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark));
  const known = marked?.[1] ?? chosen ?? unmarkedUtf16(start);
  if (known !== undefined) return known;
  if (isUtf8(bytes)) return "utf-8";
  assertWestern(bytes, source);
  return "windows-1252";
}

function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new SiloError(
      "invalid_option",
      `Unknown --encoding ${JSON.stringify(encoding)}. Use a name such as utf-8, utf-16le, windows-1252 or shift_jis.`,
    );
  }
}

/** Text from UTF-8, UTF-16 or Windows-1252 bytes, or `encoding`, without a byte-order mark. */
export function decodeText(
  bytes: Uint8Array,
  { source = "The file", encoding }: { source?: string; encoding?: string } = {},
): string {
  const decoder = decoderFor(detectEncoding(bytes, source, encoding));
  try {
    if (decoder.encoding === "utf-8") return decoder.decode(bytes);
    // Unless it streams, Node 20 and 22 read Windows-1252 as Latin-1, which has no "€".
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw unknownEncoding(source, `is not valid ${decoder.encoding}`);
  }
}
