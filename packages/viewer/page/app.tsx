import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { EnvironmentPage } from "./environment/environment-page.js";
import { ComparisonPage } from "./eval/comparison-page.js";
import { EvalPage } from "./eval/eval-page.js";
import { HomePage } from "./home/home-page.js";
import { Notice } from "./parts/notice.js";
import { usePlace } from "./place.js";
import { type Route, useRoute, withQuery } from "./route.js";
import { RunPage } from "./run/run-page.js";
import { report } from "./source.js";

function View({ path, query }: Route): VNode {
  const [error] = useErrorBoundary() as [unknown, unknown];
  const [kind, id = "", other = ""] = path.split("/");
  if (error) return <Notice tone="bad">This cannot be shown: its files may be damaged.</Notice>;
  if (kind === "") return <HomePage query={query} />;
  if (kind === "evals") return <EvalPage id={id} query={query} />;
  if (kind === "runs") return <RunPage id={id} query={query} />;
  if (kind === "compare") return <ComparisonPage a={id} b={other} query={query} />;
  if (kind === "environments") return <EnvironmentPage name={id} query={query} />;
  return (
    <Notice tone="bad">
      There is no such view. <a href="#/">Go to the start.</a>
    </Notice>
  );
}

export function App(): VNode {
  const route = useRoute();
  const path = route.path || (report?.route ?? "");
  usePlace(path, withQuery(path, route.query));
  return (
    <>
      <header class="top">
        <a class="brand" href="#/">
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M3 15V6a5 5 0 0 1 10 0v9z" />
          </svg>
          Silo
        </a>
        {report && <span class="muted">Report</span>}
      </header>
      <main tabIndex={-1}>
        {report?.route === path && report.leftOut.length > 0 && (
          <Notice>{report.leftOut.join(" ")}</Notice>
        )}
        <View key={path} path={path} query={route.query} />
      </main>
    </>
  );
}
