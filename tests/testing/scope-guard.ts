import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export type ScopeGuard = {
  /** The environment to give npm and npx. */
  env: NodeJS.ProcessEnv;
  /** The same setting for a project's .npmrc, since some shells drop a variable with "@" in it. */
  npmrc: string;
  /** The packages that npm asked for. */
  asked: string[];
  close(): void;
};

/**
 * `@burn0/silo` on the public registry is somebody else's build. This points the whole scope at
 * a local server that refuses, so a test can only ever get the packages that it packed itself.
 */
export async function guardScope(): Promise<ScopeGuard> {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(decodeURIComponent(request.url ?? "").slice(1));
    response.writeHead(403, { "content-type": "application/json", connection: "close" });
    response.end(JSON.stringify({ error: "Tests never fetch @burn0 packages." }));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  // `npm test` describes the checkout in these, and a user's project would not have them.
  const ours = /^(npm_(package|lifecycle|command|config_local_prefix)|init_cwd|node_path|vitest)/i;
  const inherited = Object.entries(process.env).filter(([name]) => !ours.test(name));
  return {
    env: {
      ...Object.fromEntries(inherited),
      "npm_config_@burn0:registry": url,
      npm_config_prefer_offline: "true",
      npm_config_audit: "false",
      npm_config_fund: "false",
      npm_config_update_notifier: "false",
      FORCE_COLOR: undefined,
      NO_COLOR: "1",
    },
    npmrc: `@burn0:registry=${url}\n`,
    asked,
    close: () => void server.close(),
  };
}
