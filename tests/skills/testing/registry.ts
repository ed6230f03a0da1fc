import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createProject } from "../../testing/project.js";

/** A loopback registry with one package, `tiny`, whose install script leaves a file behind. */
export async function startRegistry() {
  const scripts = { postinstall: `node -e "require('fs').writeFileSync('script-ran', '')"` };
  const manifest = { name: "tiny", version: "1.0.0", scripts };
  const source = createProject({
    "package/package.json": manifest,
    "package/index.js": "module.exports = 'tiny!';",
  });
  execFileSync("tar", ["czf", "tiny.tgz", "package"], { cwd: source.dir });
  const registry = { url: "", requests: 0, isDown: false, close: () => void server.close() };
  const server = createServer((request, response) => {
    registry.requests++;
    response.setHeader("cache-control", "no-store");
    if (registry.isDown || !request.url.startsWith("/tiny"))
      return response.writeHead(404).end("{}");
    if (request.url.endsWith(".tgz")) return response.end(readFileSync(source.path("tiny.tgz")));
    const version = {
      ...manifest,
      hasInstallScript: true,
      dist: { tarball: `${registry.url}tiny/-/tiny-1.0.0.tgz` },
    };
    response.setHeader("content-type", "application/json");
    response.end(
      JSON.stringify({
        name: "tiny",
        "dist-tags": { latest: "1.0.0" },
        versions: { "1.0.0": version },
      }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  registry.url = `http://127.0.0.1:${server.address().port}/`;
  return registry;
}
