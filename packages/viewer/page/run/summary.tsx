import type { VerifierCheck } from "@burn0/silo-core";
import type { VNode } from "preact";
import type { RunView } from "../../src/views/shapes.js";
import { endingText, plural } from "../format.js";
import { clipped } from "../parts/code.js";
import { Command } from "../parts/command.js";
import { Card } from "../parts/controls.js";
import { Empty, Notice } from "../parts/notice.js";
import { report } from "../source.js";
import { answerOf, StepLink } from "./entry-line.js";
import { Planted, Reading, Verdicts, Violations } from "./grading.js";

function Check({ check }: { check: VerifierCheck }): VNode {
  const tone = check.passed ? "good" : check.required ? "bad" : "warn";
  return (
    <li class={check.passed ? "" : `unmet ${tone}`}>
      <span class={`sign ${tone}`} role="img" aria-label={check.passed ? "Passed" : "Failed"}>
        {check.passed ? "✓" : "✕"}
      </span>
      <div>
        <span class="label">{check.label}</span>{" "}
        {!check.required && <span class="tag plain">optional</span>}
        {check.detail && <p class="detail">{check.detail}</p>}
      </div>
    </li>
  );
}

function Finding({ run: { finding, outcome, environment } }: { run: RunView }): VNode | null {
  if (!finding) return null;
  const graded = outcome === "passed" ? "passed" : "did not pass";
  return (
    <Notice
      tone="warn"
      label={`The audit made this run, and it ${graded}, which shows ${finding.code}.`}
    >
      {finding.message ? (
        `${finding.message}\nFix: ${finding.fix}`
      ) : (
        <>
          The latest audit does not list it. See what is left with{" "}
          <Command line={`env audit --env ${environment}`} />
        </>
      )}
    </Notice>
  );
}

function Notices({ run }: { run: RunView }): VNode {
  const { outcome, ending, entries } = run;
  const faults = entries.flatMap((entry, at) => (entry.type === "call" && entry.fault ? [at] : []));
  return (
    <>
      <Finding run={run} />
      <Violations run={run} />
      <Planted run={run} />
      {outcome === "running" && report && (
        <Notice tone="warn">This run was still going when the report was made.</Notice>
      )}
      {run.problems.map((problem) => (
        <Notice tone="warn">{problem}</Notice>
      ))}
      {outcome === "interrupted" && !ending && (
        <Notice label="This run was cut off before it was graded.">
          Its process is gone. The timeline shows what it had done by then.
        </Notice>
      )}
      {ending && (
        <Notice tone={outcome === "failed" ? "bad" : "warn"} label={`${endingText(ending)}.`}>
          {run.error}
        </Notice>
      )}
      {run.warnings.map((warning) => (
        <Notice tone="warn" label="Warning:">
          {warning}
        </Notice>
      ))}
      {run.reruns.map((reason) => (
        <Notice label="↻ Rerun. An earlier attempt was thrown away:">{reason}</Notice>
      ))}
      {faults.length > 0 && (
        <p class="notice fault">
          <strong>↯ {plural(faults.length, "call")} met an injected fault.</strong>{" "}
          <StepLink run={run} at={faults[0] ?? 0}>
            Go to the first
          </StepLink>
        </p>
      )}
    </>
  );
}

/** Why the run ended as it did, with violations first, and then the failed checks. */
export function Summary({ run }: { run: RunView }): VNode {
  const rank = (check: VerifierCheck): number => (check.passed ? 2 : check.required ? 0 : 1);
  const checks = run.checks.toSorted((a, b) => rank(a) - rank(b));
  const passed = checks.filter((check) => check.passed).length;
  const answer = answerOf(run);
  const tally = checks.length > 0 && `${passed} of ${checks.length} passed`;
  return (
    <>
      <Notices run={run} />
      <div class="summary">
        <div class="stack">
          <Card title="Checks" aside={<span class="muted">{tally}</span>}>
            {checks.length === 0 && (
              <Empty>{run.outcome === "running" ? "Not graded yet." : "There is no grade."}</Empty>
            )}
            <ul class="checks">
              {checks.map((check) => (
                <Check check={check} />
              ))}
            </ul>
          </Card>
          <Verdicts verdicts={run.verdicts} />
        </div>
        <div class="stack">
          <Card title="Task">
            <p class="prose padded" tabIndex={0}>
              {run.instruction ?? "The task cannot be read."}
            </p>
          </Card>
          {run.user && (
            <Card title={run.user.label}>
              <p class="prose padded" tabIndex={0}>
                {run.user.text}
              </p>
            </Card>
          )}
          <Card title="Answer">
            <p class={`prose padded ${answer ? "" : "muted"}`} tabIndex={0}>
              {answer ? clipped(answer.text) : "No answer."}
            </p>
            <Reading reading={run.reading} />
          </Card>
        </div>
      </div>
    </>
  );
}
