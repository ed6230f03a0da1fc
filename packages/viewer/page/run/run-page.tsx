import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isCutShort } from "../../src/is-cut-short.js";
import type { Changes, Query, RunView } from "../../src/views/shapes.js";
import { cost, duration, tokens, usageText, varsText, when } from "../format.js";
import { Card, Tabs } from "../parts/controls.js";
import { EnvironmentLink, Heading, Link } from "../parts/heading.js";
import { Markdown } from "../parts/markdown.js";
import { Empty, Loaded } from "../parts/notice.js";
import { Counterexample, Verdict } from "../parts/verdict.js";
import { href, useAddress } from "../route.js";
import { useResource } from "../source.js";
import { Beside } from "./beside.js";
import { Diff } from "./diff.js";
import { RunWorld } from "./run-world.js";
import { Summary } from "./summary.js";
import { Timeline } from "./timeline.js";

function NetChanges({ run }: { run: RunView }): VNode {
  const [wantsAll, setWantsAll] = useState(false);
  const whole = useResource<Changes>(wantsAll ? `runs/${run.runId}/changes` : undefined);
  const changes = whole.value ?? run.netChanges;
  const showAll = isCutShort(run.netChanges) && (
    <button onClick={() => setWantsAll(!wantsAll)}>{wantsAll ? "Show less" : "Show all"}</button>
  );
  return (
    <Card title="The final world against the seed" aside={whole.error ?? showAll}>
      {!changes && (
        <Empty>This run has no final world. The timeline has each call’s changes.</Empty>
      )}
      {changes?.fields === 0 && <Empty>The run left the world as it found it.</Empty>}
      {changes && changes.fields > 0 && (
        <div class="padded columns">
          <Diff changes={changes} />
        </div>
      )}
    </Card>
  );
}

function Policy({ hash }: { hash: string }): VNode {
  return (
    <Loaded from={useResource<string>(`policies/${hash}`)}>
      {(text) => <Markdown text={text} />}
    </Loaded>
  );
}

function Run({ run, query }: { run: RunView; query: Query }): VNode {
  const { runId, evalId, environment, taskId } = run;
  useAddress(`runs/${runId}`);
  const tabs = [
    { name: "", label: "Timeline" },
    { name: "changes", label: "Changes" },
    { name: "world", label: "World" },
    { name: "compare", label: "Compare" },
    ...(run.policy ? [{ name: "policy", label: "Policy" }] : []),
  ].map((tab) => ({ ...tab, href: href(`runs/${runId}`, { tab: tab.name }) }));
  const tab = tabs.find(({ name }) => name === query.tab)?.name ?? "";
  return (
    <>
      <Heading
        title={run.title || taskId || runId}
        trail={[
          evalId && <Link to={`evals/${evalId}`}>Eval</Link>,
          <span class="id">{runId}</span>,
        ]}
        badge={run.finding ? <Counterexample /> : <Verdict outcome={run.outcome} />}
        facts={[
          ["Reward", run.reward?.toFixed(2)],
          ["Task", taskId],
          ["Trial", evalId && run.trial],
          ["Environment", environment && <EnvironmentLink name={environment} />],
          ["Agent", run.agent],
          ["Vars", varsText(run.vars)],
          ["Calls", run.steps],
          ["Time", run.durationMs === undefined ? undefined : duration(run.durationMs)],
          ["Tokens", tokens(run.usage)],
          ["Cost", cost(run.usage)],
          ["User", usageText(run.userUsage)],
          ["Judge", usageText(run.judgeUsage)],
          ["Started", when(run.startedAt)],
        ]}
      />
      <Summary run={run} />
      <Tabs label="Parts of the run" tabs={tabs} current={tab} />
      {tab === "" && <Timeline run={run} query={query} />}
      {tab === "changes" && <NetChanges run={run} />}
      {tab === "world" && <RunWorld run={run} query={query} />}
      {tab === "compare" && <Beside run={run} query={query} />}
      {tab === "policy" && run.policy && <Policy hash={run.policy} />}
    </>
  );
}

export function RunPage({ id, query }: { id: string; query: Query }): VNode {
  const found = useResource<RunView>(`runs/${id}`, ({ outcome }) =>
    outcome === "running" ? 1000 : undefined,
  );
  return <Loaded from={found}>{(run) => <Run run={run} query={query} />}</Loaded>;
}
