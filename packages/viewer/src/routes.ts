import { isSiloError } from "@burn0/silo-core";
import { isLocalRequest, messageOf } from "@burn0/silo-core/internal";
import { Hono } from "hono";
import { pageHtml } from "./page-html.js";
import { dataView, environmentView, toolsView } from "./views/environment-view.js";
import { evalsOf } from "./views/eval-lines.js";
import { comparisonView, evalView } from "./views/eval-view.js";
import { homeView } from "./views/home-view.js";
import { peersOf } from "./views/peers.js";
import { policyView, runView, wholeEntry, wholeNetChanges, worldView } from "./views/run-view.js";
import { runIndexOf } from "./views/run-index.js";
import { runsView } from "./views/runs-view.js";
import { type Host, solutionView } from "./views/solution-view.js";

const failure = (code: string, message: string): object => ({ error: { code, message } });

function apiOf(host: Host): Hono {
  const { root, cwd } = host;
  const index = runIndexOf(root);
  const api = new Hono();
  api.get("/runs", (c) => c.json(runsView(root, index, c.req.query())));
  api.get("/home", (c) => c.json(homeView(root, c.req.query())));
  api.get("/evals/:id", (c) => c.json(evalView(root, c.req.param("id"))));
  api.get("/compare/:a/:b", (c) =>
    c.json(comparisonView(root, c.req.param("a"), c.req.param("b"))),
  );
  api.get("/runs/:id", (c) => c.json(runView(root, c.req.param("id"))));
  api.get("/runs/:id/entries/:index", (c) =>
    c.json(wholeEntry(root, c.req.param("id"), Number(c.req.param("index")))),
  );
  api.get("/runs/:id/changes", (c) => c.json(wholeNetChanges(root, c.req.param("id"))));
  api.get("/runs/:id/world", (c) => c.json(worldView(root, c.req.param("id"), c.req.query())));
  api.get("/runs/:id/peers", (c) => c.json(peersOf(root, index, c.req.param("id"))));
  api.get("/runs/:id/solution", async (c) => c.json(await solutionView(host, c.req.param("id"))));
  api.get("/environments/:name", (c) => c.json(environmentView(root, c.req.param("name"))));
  api.get("/policies/:hash", (c) => c.json(policyView(root, c.req.param("hash"))));
  api.get("/environments/:name/evals", (c) => c.json(evalsOf(root, c.req.param("name"))));
  api.get("/environments/:name/tools", async (c) =>
    c.json(await toolsView(root, cwd, c.req.param("name"))),
  );
  api.get("/environments/:name/data", (c) =>
    c.json(dataView(root, c.req.param("name"), c.req.query())),
  );
  return api;
}

/** No route serves a file by its path: each reads what an id names, and answers with JSON. */
export function routesOf(host: Host): Hono {
  const { html, policy } = pageHtml();
  const app = new Hono();
  app.use(async (c, next) => {
    c.header("content-security-policy", `${policy}; frame-ancestors 'none'`);
    c.header("x-content-type-options", "nosniff");
    c.header("cross-origin-resource-policy", "same-origin");
    c.header("cache-control", "no-store");
    // Another site's <img> or <script> sends no Origin, and could start an environment's code.
    const site = c.req.header("sec-fetch-site") ?? "none";
    const isEmbedded = c.req.path !== "/" && site !== "none" && site !== "same-origin";
    const isLocal = isLocalRequest({ host: c.req.header("host"), origin: c.req.header("origin") });
    if (isEmbedded || !isLocal) {
      return c.json(failure("forbidden", "The viewer answers only its own page."), 403);
    }
    if (c.req.method === "GET" || c.req.method === "HEAD") return next();
    return c.json(failure("read_only", "The viewer only reads."), 405, { allow: "GET, HEAD" });
  });
  app.get("/", (c) => c.html(html));
  app.route("/api", apiOf(host));
  app.notFound((c) => c.json(failure("not_found", "There is nothing at this address."), 404));
  app.onError((error, c) => {
    if (!isSiloError(error)) return c.json(failure("unreadable", messageOf(error)), 500);
    const status = error.code.endsWith("not_found") ? 404 : 422;
    return c.json(failure(error.code, error.message), status);
  });
  return app;
}
