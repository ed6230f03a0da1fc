import { createHash, timingSafeEqual } from "node:crypto";
import { hostname } from "node:os";
import { SiloError } from "@burn0/silo-core";
import { type GuardOptions, isLoopback } from "@burn0/silo-core/internal";
import { newSecret } from "../http/listen.js";

const SHORTEST_TOKEN = 16;

export const NEEDS_TOKEN =
  'This needs the server\'s token: send "Authorization: Bearer TOKEN", or start the path with /t/TOKEN.';

export type Access = {
  token: string;
  /** True when the token was made here, which only a server on loopback may do. */
  isGenerated: boolean;
  guard: GuardOptions;
  /** The path without any `/t/TOKEN`, and whether the token was shown there or in the header. */
  read(path: string, authorization?: string | null): { path: string; hasToken: boolean };
};

type Settings = { host: string; token?: string; allowHosts?: readonly string[] };

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Decides who may do what. It is worked out before anything listens. */
export function accessFor({ host, token: given, allowHosts = [] }: Settings): Access {
  const isLocal = isLoopback(host);
  // Another name for a loopback server means a proxy or a tunnel in front of it.
  if (given === undefined && (!isLocal || allowHosts.length > 0)) {
    throw new SiloError(
      "token_required",
      `Other machines could reach ${isLocal ? allowHosts[0] : host}, so it needs a token. Set SILO_SERVE_TOKEN, or name a file with --token-file.`,
    );
  }
  if (given !== undefined && (given.length < SHORTEST_TOKEN || !/^[\w.~+=-]+$/.test(given))) {
    throw new SiloError(
      "invalid_option",
      `The token must be ${SHORTEST_TOKEN} or more letters, digits or _.~+=- characters. "openssl rand -hex 24" makes one.`,
    );
  }
  const token = given ?? newSecret();
  const expected = digest(token);
  return {
    token,
    isGenerated: given === undefined,
    guard: isLocal
      ? { allowHosts }
      : { allowHosts: [...allowHosts, host, hostname()], allowAddresses: true },
    read(full, authorization) {
      const [, inPath, path = full] = /^\/t\/([^/]+)(\/.*)$/.exec(full) ?? [];
      const shown = inPath ?? /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1] ?? "";
      return { path, hasToken: timingSafeEqual(digest(shown), expected) };
    },
  };
}
