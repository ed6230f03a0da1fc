import type { VNode } from "preact";
import type { Query, RunLine, RunView } from "../../src/views/shapes.js";
import { when } from "../format.js";
import { Empty, Loaded } from "../parts/notice.js";
import { OUTCOMES } from "../parts/verdict.js";
import { adjust } from "../route.js";
import { report, useResource } from "../source.js";
import { PairedWrites } from "./paired-writes.js";

function peerText({ outcome, trial, agent, startedAt }: RunLine): string {
  return [OUTCOMES[outcome].word, `trial ${trial}`, agent, when(startedAt)]
    .filter(Boolean)
    .join(" · ");
}

/** The run beside its task's solution, or beside the run that `with` names. */
export function Beside({ run, query }: { run: RunView; query: Query }): VNode {
  const peers = useResource<RunLine[]>(`runs/${run.runId}/peers`).value ?? [];
  const chosen = query.with ?? (report ? peers[0]?.runId : "solution");
  const other = useResource<RunView>(
    chosen &&
      (chosen === "solution" ? `runs/${run.runId}/solution` : `runs/${encodeURIComponent(chosen)}`),
  );
  const choose = (id: string): void => adjust({ with: id.trim(), page: undefined });
  const isListed = chosen === "solution" || peers.some(({ runId }) => runId === chosen);
  return (
    <div class="card">
      <div class="toolbar">
        <label>
          Beside{" "}
          <select value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
            {!report && <option value="solution">The task’s solution</option>}
            {peers.map((peer) => (
              <option value={peer.runId}>{peerText(peer)}</option>
            ))}
            {chosen && !isListed && <option value={chosen}>{chosen}</option>}
          </select>
        </label>
        <input
          aria-label="Or the id of any run"
          placeholder="Or the id of any run"
          onChange={(event) => choose(event.currentTarget.value)}
        />
      </div>
      {chosen ? (
        <Loaded from={other}>{(b) => <PairedWrites a={run} b={b} query={query} />}</Loaded>
      ) : (
        <Empty>
          This report has no other run of the task. “npx @burn0/silo view” can show the solution.
        </Empty>
      )}
    </div>
  );
}
