import type { VNode } from "preact";
import { mentions } from "../../src/mentions.js";
import { paged } from "../../src/paged.js";
import type { EnvironmentView, EvalLine, Query, ToolsView } from "../../src/views/shapes.js";
import { CostPlot } from "../eval/cost-plot.js";
import { EvalTable } from "../eval/eval-table.js";
import { Code } from "../parts/code.js";
import { Card, Pager, Search, Tabs } from "../parts/controls.js";
import { Heading } from "../parts/heading.js";
import { Markdown } from "../parts/markdown.js";
import { Empty, Loaded, Notice } from "../parts/notice.js";
import { WorldTables } from "../parts/world-tables.js";
import { href } from "../route.js";
import { useResource } from "../source.js";
import { Audit } from "./audit.js";

function Tasks({ tasks, query }: { tasks: EnvironmentView["tasks"]; query: Query }): VNode {
  const isSought = mentions(query.q);
  const found = tasks.filter((t) =>
    isSought(t.id, t.title, t.instruction, t.user?.text, ...t.marks),
  );
  const page = paged(found, 50, query.page);
  return (
    <Card title="Tasks" aside={<Search label="Search tasks" value={query.q} />}>
      {found.length === 0 && <Empty>No tasks{query.q && " match"}.</Empty>}
      <ul class="items">
        {page.items.map(({ id, title, instruction, difficulty, marks, user }) => (
          <li>
            <h3>
              <span class="id muted">{id}</span> {title}
              {[difficulty, ...marks].filter(Boolean).map((mark) => (
                <span class="tag plain">{mark}</span>
              ))}
            </h3>
            <p class="text">{instruction}</p>
            {user && (
              <p class="text muted">
                <b>{user.label}:</b> {user.text}
              </p>
            )}
          </li>
        ))}
      </ul>
      <Pager of={page} />
    </Card>
  );
}

function Tools({ tools, query }: { tools: ToolsView["tools"]; query: Query }): VNode {
  const isSought = mentions(query.q);
  const found = tools.filter(({ name, description, http }) =>
    isSought(name, description, http?.path),
  );
  return (
    <Card title="Tools" aside={<Search label="Search tools" value={query.q} />}>
      {found.length === 0 && <Empty>No tools{query.q && " match"}.</Empty>}
      <ul class="items">
        {found.map(({ name, description, inputSchema, readOnly, http }) => (
          <li key={name}>
            <details>
              <summary>
                <b class="id">{name}</b>{" "}
                {http && (
                  <span class="id muted">
                    {http.method} {http.path}{" "}
                  </span>
                )}
                {readOnly && <span class="tag plain">read-only</span>}
                <span class="text">{description}</span>
              </summary>
              <Code label="Input schema" clip={JSON.stringify(inputSchema, null, 2)} />
            </details>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Evals({ resource, query }: { resource: string; query: Query }): VNode {
  const found = useResource<EvalLine[]>(resource, () => 3000);
  const page = paged(found.value ?? [], 25, query.page);
  return (
    <Loaded from={found}>
      {(lines) => (
        <>
          <CostPlot lines={lines} />
          <Card title="Evals" aside={<Pager of={page} />}>
            {page.total === 0 ? <Empty>No evals yet.</Empty> : <EvalTable lines={page.items} />}
          </Card>
        </>
      )}
    </Loaded>
  );
}

function Environment(props: { view: EnvironmentView; path: string; query: Query }): VNode {
  const { view, path, query } = props;
  const tabs = [
    { name: "", label: "Tasks", count: view.tasks.length },
    { name: "tools", label: "Tools" },
    { name: "data", label: "Data" },
    ...(view.policy ? [{ name: "policy", label: "Policy" }] : []),
    { name: "evals", label: "Evals" },
    { name: "audit", label: "Audit", count: view.audit?.findings.length },
  ].map((tab) => ({ ...tab, href: href(path, { tab: tab.name }) }));
  const tab = tabs.find(({ name }) => name === query.tab)?.name ?? "";
  const needsCode = tab === "tools" || (tab === "audit" && view.audit);
  const loaded = useResource<ToolsView>(needsCode ? `${path}/tools` : undefined);
  return (
    <>
      <Heading title={view.name} trail={["Environment"]} />
      {view.problems.map((problem) => (
        <Notice tone="warn">{problem}</Notice>
      ))}
      <Tabs label="Parts of the environment" tabs={tabs} current={tab} />
      {tab === "" && <Tasks tasks={view.tasks} query={query} />}
      {tab === "tools" && (
        <Loaded from={loaded}>{({ tools }) => <Tools tools={tools} query={query} />}</Loaded>
      )}
      {tab === "data" && <WorldTables resource={`${path}/data`} query={query} />}
      {tab === "policy" && <Markdown text={view.policy ?? ""} />}
      {tab === "evals" && <Evals resource={`${path}/evals`} query={query} />}
      {tab === "audit" && <Audit view={view} hash={loaded.value?.hash} query={query} />}
    </>
  );
}

export function EnvironmentPage({ name, query }: { name: string; query: Query }): VNode {
  const path = `environments/${name}`;
  const found = useResource<EnvironmentView>(path, () => 5000);
  return (
    <Loaded from={found}>{(view) => <Environment view={view} path={path} query={query} />}</Loaded>
  );
}
