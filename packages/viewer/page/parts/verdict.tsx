import type { VNode } from "preact";
import type { EvalStatus, Outcome } from "../../src/views/shapes.js";
import { report } from "../source.js";

/** Each outcome has a sign and a word of its own, so that none is told by colour alone. */
export const OUTCOMES: Record<Outcome | EvalStatus, { sign: string; word: string; tone: string }> =
  {
    passed: { sign: "✓", word: "Passed", tone: "good" },
    failed: { sign: "✕", word: "Failed", tone: "bad" },
    errored: { sign: "!", word: "Errored", tone: "warn" },
    finished: { sign: "■", word: "Finished", tone: "plain" },
    running: { sign: "●", word: "Running", tone: "info" },
    interrupted: { sign: "–", word: "Interrupted", tone: "plain" },
    damaged: { sign: "?", word: "Damaged", tone: "warn" },
  };

/** It stands in place of the verdict of a run that the audit made, where a pass is bad news. */
export const Counterexample = (): VNode => <span class="tag verdict warn">Counterexample</span>;

export function Verdict({ outcome }: { outcome: Outcome | EvalStatus }): VNode {
  const look = OUTCOMES[outcome];
  // A report is never brought up to date.
  const word = report && outcome === "running" ? "Unfinished" : look.word;
  return (
    <span class={`tag verdict ${look.tone}`}>
      <span aria-hidden="true">{look.sign}</span> {word}
    </span>
  );
}

/** A share from 0 to 1, with its interval if it has one. The figure is always written beside it. */
export function Meter({ share, interval }: { share: number; interval?: [number, number] }): VNode {
  const [low, high] = interval ?? [0, 0];
  return (
    <span class="meter" aria-hidden="true">
      <i style={{ width: `${share * 100}%` }} />
      {interval && <b style={{ left: `${low * 100}%`, width: `${(high - low) * 100}%` }} />}
    </span>
  );
}
