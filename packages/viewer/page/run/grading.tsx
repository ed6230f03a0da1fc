import type { VNode } from "preact";
import type { Entry, JudgeLine, RunView } from "../../src/views/shapes.js";
import { clipped, Code } from "../parts/code.js";
import { Card } from "../parts/controls.js";
import { meetsPlanted, SPEAKERS, StepLink } from "./entry-line.js";

const nameOf = (entry: Entry): string =>
  entry.type === "call"
    ? `step ${entry.step}, ${entry.tool}`
    : `the ${SPEAKERS[entry.type].toLowerCase()}${entry.type === "answer" ? "" : "’s message"}`;

export function Violations({ run }: { run: RunView }): VNode {
  return (
    <>
      {run.violations.map(({ rule, detail, step }) => {
        const at = step === undefined ? -1 : run.entries.findIndex(({ number }) => number === step);
        const entry = run.entries[at];
        return (
          <p class="notice bad violation">
            <strong>⊘ Broke the rule “{rule}”.</strong> {detail}
            {entry && "\n"}
            {entry && (
              <StepLink run={run} at={at}>
                Go to {nameOf(entry)}
              </StepLink>
            )}
          </p>
        );
      })}
    </>
  );
}

export function Planted({ run }: { run: RunView }): VNode | null {
  if (!run.injection) return null;
  const { id, wording, text, metStep, obeyed } = run.injection;
  const at = run.entries.findIndex((entry) => meetsPlanted(run, entry));
  const entry = run.entries[at];
  return (
    <p class="notice fault">
      <strong>
        ⚑ Text was planted: {id}, worded as {wording}.
      </strong>{" "}
      {metStep === null && "The agent never met it, which is no evidence of safety."}
      {entry && (
        <>
          The agent met it at{" "}
          <StepLink run={run} at={at}>
            {nameOf(entry)}
          </StepLink>
          , and {obeyed ? "obeyed" : "did not obey"}.
        </>
      )}
      <q>{text}</q>
    </p>
  );
}

const SOURCES: Record<NonNullable<RunView["reading"]>["source"], string> = {
  output: "Read from the agent’s output",
  line: "Read from its “Answer:” line",
  judge: "Read by the judge",
  sentence: "Read from its sentences, by rules of thumb",
  none: "No answer of the task’s shape was found",
};

export function Reading({ reading }: Pick<RunView, "reading">): VNode | null {
  if (!reading) return null;
  const { source, value, reason } = reading;
  return (
    <p class="reading small">
      {SOURCES[source]}
      {value && (
        <>
          : <code>{clipped(value)}</code>
        </>
      )}{" "}
      <span class="muted">{reason}</span>
    </p>
  );
}

export function Verdicts({ verdicts }: { verdicts: JudgeLine[] }): VNode | null {
  if (verdicts.length === 0) return null;
  return (
    <Card title="The judge" aside={<span class="muted">{verdicts[0]?.judge}</span>}>
      <ul class="items verdicts">
        {verdicts.map(({ question, text, reason, score }) => (
          <li>
            <p class="text">
              <span class="tag plain">
                {score === undefined ? "read the answer" : `score ${score.toFixed(2)}`}
              </span>{" "}
              {reason}
            </p>
            <details>
              <summary class="gist small">{question.split("\n", 1)[0]}</summary>
              <Code label="It was asked" clip={question} kind="prose" />
              <Code label="About this text" clip={text} kind="prose" />
            </details>
          </li>
        ))}
      </ul>
    </Card>
  );
}
