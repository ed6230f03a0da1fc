import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { isLocalRequest, messageOf } from "@burn0/silo-core/internal";
import { type FormFacts, formPage, noticePage } from "./form-page.js";
import { isStorable, LONGEST_SECRET_BYTES } from "./keychain.js";

export type SecretForm = {
  url: string;
  /** What was typed, or undefined once the form has expired or been closed. */
  value: Promise<string | undefined>;
  close(): void;
};

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy":
    "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'",
  "cache-control": "no-store",
  // With "no-referrer", a browser posts the form with "Origin: null".
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  connection: "close",
};

async function readValue(request: IncomingMessage): Promise<string | undefined> {
  let body = "";
  // A byte takes up to three characters in a form's encoding.
  const fits = (): boolean => body.length <= 3 * LONGEST_SECRET_BYTES;
  for await (const text of request.setEncoding("utf8")) if (fits()) body += text as string;
  const value = new URLSearchParams(body).get("value")?.trim();
  return fits() && isStorable(value) ? value : undefined;
}

/** Serves a page on loopback that takes one value, once. */
export async function serveSecretForm(
  facts: FormFacts,
  save: (value: string) => Promise<void>,
): Promise<SecretForm> {
  const path = Buffer.from(`/${randomBytes(24).toString("hex")}`);
  let settle!: (value: string | undefined) => void;
  const value = new Promise<string | undefined>((resolve) => (settle = resolve));
  let used = false;

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const send = (status: number, page: string): void =>
      void response.writeHead(status, HEADERS).end(page);
    const asked = Buffer.from(request.url ?? "");
    const isOurs = asked.length === path.length && timingSafeEqual(asked, path);
    if (!isLocalRequest(request.headers) || !isOurs) {
      return send(403, noticePage("Refused", "Use the page that the skill opened."));
    }
    const given = request.method === "POST" ? await readValue(request) : undefined;
    if (used) return send(410, noticePage("Already used", "This page works only once."));
    if (request.method !== "POST") return send(200, formPage(facts));
    if (!given) return send(400, formPage(facts, "Enter a value, of at most 64 KB."));
    used = true;
    clearTimeout(timer);
    const sent = once(response, "close");
    const page = await save(given).then(
      () => noticePage("Saved", `${facts.name} is in your keychain. You can close this tab.`),
      (error: unknown) =>
        noticePage("Not saved", `The skill has it for this run only. ${messageOf(error)}`),
    );
    send(200, page);
    await sent;
    settle(given);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const timer = setTimeout(() => settle(undefined), facts.expiresInMs);
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path.toString()}`,
    value: value.finally(() => {
      clearTimeout(timer);
      server.close().closeAllConnections();
    }),
    close: () => settle(undefined),
  };
}
