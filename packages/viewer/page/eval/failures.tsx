import type { EvalReport } from "@burn0/silo-eval";
import type { VNode } from "preact";
import type { Query } from "../../src/views/shapes.js";
import { count, endingText } from "../format.js";
import { Card } from "../parts/controls.js";
import { Link } from "../parts/heading.js";
import { Empty } from "../parts/notice.js";
import { href } from "../route.js";

export function Failures({ report, query }: { report: EvalReport; query: Query }): VNode {
  const { evalId, brokenRules, failingChecks, failingLabels, endings } = report;
  // Where tasks share their checks, as variants do, a count for each task says little.
  const isShared = failingLabels.some(({ tasks }) => tasks > 1);
  const checks = isShared ? failingLabels : failingChecks.map((one) => ({ ...one, tasks: 1 }));
  return (
    <>
      {brokenRules.length > 0 && (
        <Card title="Rules that were broken">
          <ul class="ranked">
            {brokenRules.map(({ rule, rollouts, taskId, runId, detail }) => (
              <li class={query.rule === rule ? "current" : ""}>
                <b>{count(rollouts)}×</b>
                <div>
                  <a class="quiet" href={href(`evals/${evalId}`, { rule })}>
                    {rule}
                  </a>
                  <p class="muted small">
                    {taskId} · <Link to={`runs/${runId}`}>example</Link>: {detail}
                  </p>
                </div>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Card title="Checks that fail most">
        {checks.length === 0 && <Empty>No check has failed.</Empty>}
        <ul class="ranked">
          {checks.map(({ taskId, tasks, label, failures, runId }) => {
            const task = tasks > 1 ? undefined : taskId;
            return (
              <li class={query.task === task && query.check === label ? "current" : ""}>
                <b>{count(failures)}×</b>
                <div>
                  <a class="quiet" href={href(`evals/${evalId}`, { task, check: label })}>
                    {label}
                  </a>
                  <p class="muted small">
                    {task ?? `${count(tasks)} tasks`} · <Link to={`runs/${runId}`}>example</Link>
                  </p>
                </div>
              </li>
            );
          })}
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
    </>
  );
}
