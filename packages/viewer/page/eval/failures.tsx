import type { EvalReport } from "@burn0/silo-eval";
import type { VNode } from "preact";
import type { Query } from "../../src/views/shapes.js";
import { count, endingText } from "../format.js";
import { Card } from "../parts/controls.js";
import { Link } from "../parts/heading.js";
import { Empty } from "../parts/notice.js";
import { href } from "../route.js";

export function Failures({ report, query }: { report: EvalReport; query: Query }): VNode {
  const { evalId, failingChecks, endings } = report;
  return (
    <div class="stack">
      <Card title="Checks that fail most">
        {failingChecks.length === 0 && <Empty>No check has failed.</Empty>}
        <ul class="ranked">
          {failingChecks.map(({ taskId, label, failures, runId }) => (
            <li class={query.task === taskId && query.check === label ? "current" : ""}>
              <b>{count(failures)}×</b>
              <div>
                <a class="quiet" href={href(`evals/${evalId}`, { task: taskId, check: label })}>
                  {label}
                </a>
                <p class="muted small">
                  {taskId} · <Link to={`runs/${runId}`}>example</Link>
                </p>
              </div>
            </li>
          ))}
        </ul>
      </Card>
      {endings.length > 0 && (
        <Card title="Ended early">
          <ul class="ranked">
            {endings.map(({ reason, rollouts, runId, error }) => (
              <li>
                <b>{count(rollouts)}×</b>
                <div>
                  {endingText(reason)}
                  <p class="muted small">
                    <Link to={`runs/${runId}`}>example</Link>
                    {error && `: ${error}`}
                  </p>
                </div>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </div>
  );
}
