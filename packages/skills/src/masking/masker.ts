import { StringDecoder } from "node:string_decoder";
import { TextMasker } from "@burn0/silo-core/internal";
import { secretParts } from "./secret-parts.js";

export type MaskedStream = {
  /** Gives what is safe to pass on, and holds back what may be the start of a secret. */
  write(chunk: string | Uint8Array): string;
  end(): string;
};

const isByte = (item: unknown): item is number => typeof item === "number" && (item & 255) === item;

/** In JSON a Buffer's data is an array, and a Uint8Array is an object with the keys 0, 1, 2… */
function bytesIn(value: object): string | undefined {
  if (!("0" in value)) return undefined;
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return items.every(isByte) ? Buffer.from(items).toString() : undefined;
}

/** Replaces the secrets it has been told of with `[masked NAME]`, in text, JSON and streams. */
export class Masker extends TextMasker {
  constructor() {
    super((name) => `[masked ${name}]`);
  }

  override add(name: string, value: string): void {
    for (const part of [value, ...secretParts(value)]) super.add(name, part);
  }

  /** A copy of JSON data, masked in its strings, numbers, keys and lists of bytes. */
  json<Value>(value: Value): Value {
    if (this.finders.length === 0) return value;
    if (typeof value === "string") return this.text(value) as Value;
    if (typeof value === "number") {
      const digits = this.text(String(value));
      return digits === String(value) ? value : (digits as Value);
    }
    if (typeof value !== "object" || value === null) return value;
    const bytes = bytesIn(value) ?? "";
    const masked = this.text(bytes);
    if (masked !== bytes) return masked as Value;
    if (Array.isArray(value)) return value.map((item: unknown) => this.json(item)) as Value;
    const entries = Object.entries(value).map(([key, item]) => [this.text(key), this.json(item)]);
    return Object.fromEntries(entries) as Value;
  }

  stream(): MaskedStream {
    const decoder = new StringDecoder();
    let held = "";
    return {
      write: (chunk) => {
        const text = held + (typeof chunk === "string" ? chunk : decoder.write(chunk));
        const { safe, rest } = this.split(text, true);
        held = rest;
        return safe;
      },
      end: () => {
        const text = held + decoder.end();
        held = "";
        return this.text(text);
      },
    };
  }
}
