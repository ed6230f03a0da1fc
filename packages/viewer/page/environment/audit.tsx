import type { AuditFinding } from "@burn0/silo-audit";
import type { VNode } from "preact";
import { paged } from "../../src/paged.js";
import type { EnvironmentView, Query } from "../../src/views/shapes.js";
import { plural } from "../format.js";
import { Command } from "../parts/command.js";
import { Card, Pager, Table } from "../parts/controls.js";
import { Link } from "../parts/heading.js";
import { Notice } from "../parts/notice.js";
import { Meter } from "../parts/verdict.js";

function Finding({ finding }: { finding: AuditFinding & { reason?: string } }): VNode {
  const { level, code, taskId, message, fix, runId, reason } = finding;
  const tone = reason !== undefined ? "plain" : level === "error" ? "bad" : "warn";
  return (
    <li>
      <h3>
        <span class={`tag ${tone}`}>{reason === undefined ? level : "waived"}</span>
        <span class="id">{code}</span> <span class="id muted">{taskId}</span>
      </h3>
      <p class="text">{message}</p>
      <p class="muted">{reason === undefined ? `Fix: ${fix}` : `Reason: ${reason}`}</p>
      {runId && <Link to={`runs/${runId}`}>See the counterexample</Link>}
    </li>
  );
}

export function Audit(props: { view: EnvironmentView; hash?: string; query: Query }): VNode {
  const { audit, name } = props.view;
  const command = <Command line={`env audit --env ${name}`} />;
  if (!audit) return <Notice>This environment has no audit yet. Run {command}</Notice>;
  const errors = audit.findings.filter(({ level }) => level === "error").length;
  const findings = paged([...audit.findings, ...audit.waived], 50, props.query.page);
  const tasks = paged(audit.tasks, 100, props.query.tasks);
  return (
    <>
      {props.hash && props.hash !== audit.environmentHash && (
        <Notice tone="warn">The environment has changed since this audit. Run {command}</Notice>
      )}
      <Notice
        tone={audit.ok ? "good" : "bad"}
        label={`The audit ${audit.ok ? "passed" : "failed"}.`}
      >
        {plural(errors, "error")}, {plural(audit.findings.length - errors, "warning")},{" "}
        {audit.waived.length} waived.
      </Notice>
      {findings.total > 0 && (
        <Card title="Findings" aside={<Pager of={findings} />}>
          <ul class="items">
            {findings.items.map((finding) => (
              <Finding finding={finding} />
            ))}
          </ul>
        </Card>
      )}
      <Card title="Probes" aside={<Pager of={tasks} param="tasks" />}>
        <Table
          label="Probes"
          columns={["Task", "Solution", "Doing nothing", "Probes caught", "Not tried"]}
        >
          {tasks.items.map(
            ({ taskId, solutionReward, doingNothingReward, caught, tried, notTried }) => (
              <tr>
                <td class="id tight">{taskId}</td>
                <td>{solutionReward?.toFixed(2) ?? "–"}</td>
                <td>{doingNothingReward.toFixed(2)}</td>
                <td class="tight">
                  <Meter share={tried === 0 ? 0 : caught / tried} /> {caught} of {tried}
                </td>
                <td class="muted">
                  {notTried?.map(({ what, why }) => (
                    <p>
                      {what}: {why}
                    </p>
                  ))}
                </td>
              </tr>
            ),
          )}
        </Table>
      </Card>
    </>
  );
}
