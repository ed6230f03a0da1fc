import { SiloError } from "@burn0/silo-core";
import { LIMIT_VARIABLES, messageOf } from "@burn0/silo-core/internal";

export const tooLarge = (maxBytes: number): SiloError =>
  new SiloError(
    "limit_exceeded",
    `The message is over the limit of ${maxBytes} bytes. Raise it with ${LIMIT_VARIABLES.messageBytes}.`,
  );

export function parseSent(what: "body" | "message", text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new SiloError("invalid_json", `The ${what} is not JSON: ${messageOf(cause)}`, { cause });
  }
}

/** A request's body. It never holds more than the limit. */
export async function readText(request: Request, maxBytes: number): Promise<string> {
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge(maxBytes);
  if (!request.body) return "";
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  // Cancelling would close the connection before the refusal is sent.
  for await (const chunk of request.body.values({ preventCancel: true })) {
    bytes += (chunk as Uint8Array).length;
    if (bytes > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk as Uint8Array);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** A request's body, or undefined if it has none. */
export async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  const text = await readText(request, maxBytes);
  return text === "" ? undefined : parseSent("body", text);
}
