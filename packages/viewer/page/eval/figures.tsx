import type { EvalReport } from "@burn0/silo-eval";
import type { RenderableProps, VNode } from "preact";
import { cost, count, dollars, duration, percent, tokens, usageText } from "../format.js";
import { Meter } from "../parts/verdict.js";

/** What an interval answers, where that is not plain. */
export const QUESTIONS: Partial<Record<EvalReport["intervalUnit"], string>> = {
  variant: ", on new variants of this family",
  family: ", on other kinds of task like these",
};

export function Figure(props: RenderableProps<{ label: string; value: string }>): VNode {
  return (
    <section class="card figure">
      <h2>{props.label}</h2>
      <p class="big">{props.value}</p>
      {props.children}
    </section>
  );
}

function Curve({ curve }: { curve: [k: number, chance: number][] }): VNode {
  const lastK = curve.at(-1)?.[0] ?? 1;
  const x = (k: number): number => 38 + ((k - 1) / (lastK - 1)) * 222;
  const y = (chance: number): number => 58 - chance * 50;
  const marked = curve.filter((_, at) => curve.length <= 10 || at === 0 || at === curve.length - 1);
  const words = marked.map(([k, chance]) => `k=${k}: ${percent(chance)}`);
  return (
    <svg class="curve" viewBox="0 0 272 76" role="img" aria-label={`pass^k. ${words.join(", ")}`}>
      {[0, 1].map((level) => (
        <>
          <line x1={34} x2={266} y1={y(level)} y2={y(level)} />
          <text x={30} y={y(level) + 3} text-anchor="end">
            {percent(level)}
          </text>
        </>
      ))}
      <polyline points={curve.map(([k, chance]) => `${x(k)},${y(chance)}`).join(" ")} />
      {marked.map(([k, chance], at) => (
        <>
          <circle cx={x(k)} cy={y(chance)} r={3}>
            <title>{words[at]}</title>
          </circle>
          <text x={x(k)} y={73} text-anchor="middle">
            {k === 1 ? "k=1" : k}
          </text>
        </>
      ))}
    </svg>
  );
}

export function Figures({ report }: { report: EvalReport }): VNode | null {
  const { rollouts, passRate, interval, idleReward, usage, userUsage, judgeUsage } = report;
  const fresh = report.intervalUnit === "family" ? report.freshVariants : undefined;
  if (rollouts === 0) return null;
  const curve = Object.entries(report.passHatK).map(([k, p]): [number, number] => [Number(k), p]);
  const [lastK = 1, lastChance = 0] = curve.at(-1) ?? [];
  return (
    <div class="figures">
      <Figure label="Pass rate" value={percent(passRate)}>
        <Meter share={passRate} interval={interval} />
        <p>
          95% interval {interval.map(percent).join(" to ")}
          {QUESTIONS[report.intervalUnit]}
        </p>
        <p>
          {count(report.passed)} passed, {count(report.failed)} failed, {count(report.errored)}{" "}
          errored
        </p>
      </Figure>
      {fresh && (
        <Figure label="New variants" value={percent(fresh.passRate)}>
          <Meter share={fresh.passRate} interval={fresh.interval} />
          <p>
            95% interval {fresh.interval.map(percent).join(" to ")}, on more of these same families
          </p>
        </Figure>
      )}
      <Figure label="Cost" value={cost(usage) ?? "–"}>
        {usage?.costUsd !== undefined && <p>{dollars(usage.costUsd / rollouts)} a rollout</p>}
        <p>{tokens(usage) ? `Tokens: ${tokens(usage)}` : "The agent reported no tokens"}</p>
        {userUsage && <p>Besides, the user: {usageText(userUsage)}</p>}
        {judgeUsage && <p>Besides, the judge: {usageText(judgeUsage)}</p>}
        <p>{duration(report.meanDurationMs)} a rollout</p>
      </Figure>
      {lastK > 1 && (
        <Figure label={`pass^${lastK}: all ${lastK} tries pass`} value={percent(lastChance)}>
          <Curve curve={curve} />
        </Figure>
      )}
      <Figure label="Mean reward" value={report.meanReward.toFixed(2)}>
        <Meter share={report.meanReward} />
        {idleReward !== null && <p>Doing nothing gets {idleReward.toFixed(2)}</p>}
        <p>
          {count(report.toolErrors)} of {count(report.toolCalls)} calls gave an error
        </p>
      </Figure>
    </div>
  );
}
