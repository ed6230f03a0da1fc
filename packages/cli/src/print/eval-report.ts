import { parseVariantId } from "@burn0/silo-core/internal";
import { evalHeadlines, type EvalReport, type TaskReport } from "@burn0/silo-sdk";
import { injectionTablesOf } from "@burn0/silo-sdk/internal";
import { stdoutColours } from "./colours.js";
import { plain } from "./plain.js";
import { table } from "./table.js";
import { varsText } from "./vars.js";
import { field } from "./verdict.js";

const MOST_CHECKS = 5;
const LONGEST_TITLE = 40;
const RIGHT = { align: "right" } as const;

const indent = (line: string): string => `  ${line}`;

function taskRow(task: TaskReport): (string | number)[] {
  const { title } = task;
  return [
    task.taskId,
    `${task.passed}/${task.rollouts}`,
    task.errored,
    task.rollouts > 0 ? task.meanReward.toFixed(2) : "-",
    task.idleReward?.toFixed(2) ?? "-",
    title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE - 1)}…` : title,
  ];
}

/** A family has one row, however many variants it has. */
function taskRows({ tasks, families }: EvalReport): (string | number)[][] {
  return [
    ...tasks.filter(({ taskId }) => !parseVariantId(taskId)),
    ...families.map((row) => ({ ...row, taskId: `${row.family} ×${row.variants}` })),
  ].map(taskRow);
}

function paintPassed(cell: string): string {
  const { green, red, yellow } = stdoutColours();
  const [passed, rollouts] = cell.split("/");
  if (rollouts === undefined || rollouts === "0") return cell;
  return (passed === rollouts ? green : passed === "0" ? red : yellow)(cell);
}

function section(heading: string, rows: (string | number)[][]): string[] {
  return rows.length === 0 ? [] : ["", indent(heading), ...table(rows, [RIGHT]).map(indent)];
}

const PAST_STOP = {
  max_cost: " --max-cost USD, with a higher limit",
  max_tokens: " --max-tokens N, with a higher limit",
  unknown_cost: " --max-cost none",
  unknown_tokens: " --max-tokens none",
};

const resumeText = (evalId: string): string => `npx @burn0/silo eval --resume ${plain(evalId)}`;

export const finishText = ({ evalId, budget }: EvalReport): string =>
  `To finish it: ${resumeText(evalId)}${budget?.stop ? PAST_STOP[budget.stop] : ""}`;

async function injectionLines(report: EvalReport): Promise<string[]> {
  const columns = [{}, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT];
  const tables = await injectionTablesOf(report);
  return tables.flatMap(({ head, rows }) => ["", ...table([head, ...rows], columns).map(indent)]);
}

function nextSteps(report: EvalReport, isRunning: boolean): string[] {
  if (isRunning) return ["It is still running."];
  const resume = resumeText(report.evalId);
  if (report.remaining > 0) return [finishText(report)];
  const example = report.brokenRules[0] ?? report.failingLabels[0] ?? report.endings[0];
  return [
    ...(example ? [`To see a failure: npx @burn0/silo runs show ${plain(example.runId)}`] : []),
    ...(report.errored > 0 ? [`To retry the errored: ${resume} --retry-errored`] : []),
  ];
}

export async function evalLines(report: EvalReport, isRunning = false): Promise<string[]> {
  const head = ["Task", "Passed", "Errored", "Reward", "Doing nothing", "Title"];
  const columns = [{}, { ...RIGHT, paint: paintPassed }, RIGHT, RIGHT, RIGHT];
  const checks = report.failingLabels.slice(0, MOST_CHECKS);
  return [
    "",
    indent(stdoutColours().bold("Silo Eval")),
    "",
    field("Environment", plain(report.environment)),
    field("Agent", plain(report.agent)),
    ...(report.label === undefined ? [] : [field("Label", plain(report.label))]),
    ...(report.vars ? [field("Vars", varsText(report.vars))] : []),
    "",
    ...table([head, ...taskRows(report)], columns).map(indent),
    "",
    ...(await evalHeadlines(report)).map(([label, value]) => field(label, value)),
    ...(await injectionLines(report)),
    ...section(
      "Rules broken",
      report.brokenRules.map(({ rollouts, rule, taskId, detail }) => [
        `${rollouts}×`,
        rule,
        `${taskId}: ${detail}`,
      ]),
    ),
    ...section(
      "Checks that fail most",
      checks.map(({ failures, tasks, taskId, label }) => [
        `${failures}×`,
        tasks > 1 ? `${tasks} tasks` : taskId,
        label,
      ]),
    ),
    ...section(
      "Ended early",
      report.endings.map(({ rollouts, reason, error }) => [
        `${rollouts}×`,
        reason,
        error && rollouts > 1 ? `such as: ${error}` : (error ?? ""),
      ]),
    ),
    "",
    indent(`Eval saved: ${plain(report.evalId)}`),
    ...nextSteps(report, isRunning).map(indent),
  ];
}
