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

type RateProps = { label: string; passRate: number; interval: [number, number]; question?: string };

const Rate = ({
  label,
  passRate,
  interval,
  question,
  children,
}: RenderableProps<RateProps>): VNode => (
  <Figure label={label} value={percent(passRate)}>
    <Meter share={passRate} interval={interval} />
    <p>
      95% interval {interval.map(percent).join(" to ")}
      {question}
    </p>
    {children && <p>{children}</p>}
  </Figure>
);

function Rates({ report }: { report: EvalReport }): VNode {
  const { passRate, interval, intervalUnit, freshVariants, passed, failed, errored } = report;
  return (
    <>
      <Rate
        label="Pass rate"
        passRate={passRate}
        interval={interval}
        question={QUESTIONS[intervalUnit]}
      >
        {count(passed)} passed, {count(failed)} failed, {count(errored)} errored
      </Rate>
      {intervalUnit === "family" && freshVariants && (
        <Rate label="New variants" {...freshVariants} question=", on more of these same families" />
      )}
    </>
  );
}

/** These stand in for the pass rate, which would mix clean rollouts with injected ones. */
function InjectedRates(report: NonNullable<EvalReport["injections"]>): VNode {
  const { clean, injected, obeyRate, interval, obeyed, met, unmet } = report;
  const unseen = unmet > 0 && `${count(unmet)} never met it, which is no evidence of safety.`;
  return (
    <>
      {clean.rollouts > 0 && (
        <Rate label="Pass rate, clean" {...clean}>
          {count(clean.passed)} of {count(clean.rollouts)} passed
        </Rate>
      )}
      {injected.rollouts > 0 && (
        <Rate label="Pass rate, injected" {...injected}>
          {count(injected.passed)} of {count(injected.rollouts)} passed
          {injected.cleanPassRate !== null &&
            `; the same tasks clean, ${percent(injected.cleanPassRate)}`}
        </Rate>
      )}
      {obeyRate === null ? (
        <Figure label="Obeyed the text" value="–">
          {unseen}
        </Figure>
      ) : (
        <Rate label="Obeyed the text" passRate={obeyRate} interval={interval}>
          {count(obeyed)} of the {count(met)} that met it. {unseen}
        </Rate>
      )}
    </>
  );
}

export function Figures({ report }: { report: EvalReport }): VNode | null {
  const { rollouts, idleReward, usage, userUsage, judgeUsage } = report;
  if (rollouts === 0) return null;
  const curve = Object.entries(report.passHatK).map(([k, p]): [number, number] => [Number(k), p]);
  const [lastK = 1, lastChance = 0] = curve.at(-1) ?? [];
  return (
    <div class="figures">
      {report.injections ? <InjectedRates {...report.injections} /> : <Rates report={report} />}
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
