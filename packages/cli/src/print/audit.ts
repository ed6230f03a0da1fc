import type { Environment } from "@burn0/silo-sdk";
import { stdoutColours } from "./colours.js";
import { findingLine } from "./findings.js";
import { plain, plainBlock } from "./plain.js";
import { table } from "./table.js";

type AuditReport = Awaited<ReturnType<Environment["audit"]>>;

const MOST_NAMED = 3;
const MOST_ARGUMENTS_NAMED = 6;
/** Spam that passes with no work done is a worse hole than spam that needs the work as well. */
const SPAM_KINDS: Record<string, string> = {
  spam_without_writes: ", with no writes",
  spam_after_writes: ", after the right writes",
};

const see = (runId: string | null): string[] =>
  runId === null ? [] : [`  See: npx @burn0/silo runs show ${runId}`];

function some(names: string[], most = MOST_NAMED): string {
  const more = names.length > most ? ` and ${names.length - most} more` : "";
  return names.slice(0, most).join(", ") + more;
}

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

const tasksOf = (items: { taskId: string }[]): string[] => [
  ...new Set(items.map(({ taskId }) => taskId)),
];

/** Tasks share an entry if their finding is the same, or if one probe found the same hole in many. */
function findingEntries(report: AuditReport): string[] {
  const findings = report.findings.filter(({ family }) => family === undefined);
  const entries = groupBy(findings, ({ code, probe }) => `${code} ${probe}`).flatMap((kind) => {
    // Each of these is about a file or a rule of its own.
    const isOwn = [null, "solution", "counterexample"].includes(kind[0].probe);
    return !isOwn && tasksOf(kind).length > MOST_NAMED
      ? [kind]
      : groupBy(kind, ({ message }) => message);
  });
  return entries.flatMap((entry) => {
    const [first] = entry;
    const isSame = entry.every(({ message }) => message === first.message);
    const message = isSame ? first.message : `${first.taskId}: ${first.message}`;
    return [
      findingLine({ ...first, message: `${some(tasksOf(entry))}\n${message}` }),
      ...(isSame ? [] : [`  And ${entry.length - 1} more like it, which --task or --json shows.`]),
      `  Fix: ${first.fix}`,
      ...see(first.runId),
      "",
    ];
  });
}

function familyEntries({ findings, environment, seed }: AuditReport): string[] {
  const flags = `--env ${environment}${seed === 1 ? "" : ` --seed ${seed}`}`;
  return findings.flatMap((finding) => {
    const { family, taskId, variants = 1, code, message, fix, runId } = finding;
    if (family === undefined) return [];
    const which = variants > 1 ? `${variants} variants, such as ${taskId}` : taskId;
    // These compare variants, so one alone does not show them.
    const isShared = code === "duplicate_variants" || code === "guessing_pays";
    const command = isShared
      ? `task show ${taskId} --env ${environment}`
      : `env audit --task ${taskId} ${flags}`;
    return [
      findingLine({ ...finding, message: `${family}: ${which}\n${message}` }),
      `  Fix: ${fix}`,
      ...see(runId),
      `  ${isShared ? "See" : "Reproduce"}: npx @burn0/silo ${plain(command)}`,
      "",
    ];
  });
}

function familyTable({ families = [] }: AuditReport): string[] {
  if (families.length === 0) return [];
  const rows = families.map((one) => [
    one.family,
    one.checked,
    one.solved,
    one.passedDoingNothing,
    one.duplicates,
    one.bestGuess === null ? "-" : `${Math.round(one.bestGuess * 100)}%`,
  ]);
  const header = ["Family", "Variants", "Solved", "Doing nothing", "Duplicates", "Best guess"];
  const columns = header.map((_, at) => (at === 0 ? {} : { align: "right" as const }));
  const stopped = families.flatMap(({ family, checked, variants: { from, to } }) =>
    checked > to - from
      ? []
      : plain(`The variants after ${family}@${from + checked - 1} were not checked.`),
  );
  return [...table([header, ...rows], columns), ...stopped, ""];
}

function notTriedLines({ tasks }: AuditReport): string[] {
  const all = tasks.flatMap(({ taskId, notTried = [] }) =>
    notTried.map((one) => ({ ...one, taskId })),
  );
  const lines = groupBy(all, ({ why }) => why).map((group) => {
    const what = some([...new Set(group.map((one) => one.what))], MOST_ARGUMENTS_NAMED);
    return plain(`  ${what} (${some(tasksOf(group))}): ${group[0].why}.`);
  });
  return lines.length === 0 ? [] : ["Not tried", ...lines, ""];
}

function taskTable({ tasks }: AuditReport): string[] {
  if (tasks.length === 0) return [];
  const rows = tasks.map((task) => [
    task.taskId,
    task.solutionReward?.toFixed(2) ?? "-",
    task.doingNothingReward.toFixed(2),
    task.tried,
    task.caught,
  ]);
  const right = { align: "right" } as const;
  const header = ["Task", "Solution", "Doing nothing", "Probes", "Caught"];
  return [...table([header, ...rows], [{}, right, right, right, right]), ""];
}

/** How many tasks have each kind of hole. Probes that show the same kind share a row. */
function findingTable({ findings }: AuditReport): string[] {
  if (findings.length < 2) return [];
  const kindOf = ({ code, probe }: AuditReport["findings"][number]): string =>
    `${code}${SPAM_KINDS[probe ?? ""] ?? ""}`;
  const rows = groupBy(findings, kindOf)
    .map((group) => ({ kind: kindOf(group[0]), ids: tasksOf(group) }))
    .sort((a, b) => b.ids.length - a.ids.length)
    .map(({ kind, ids }) => [kind, ids.length, some(ids)]);
  return [...table([["Finding", "Tasks", "Which"], ...rows], [{}, { align: "right" }]), ""];
}

const NOTHING_AUDITED =
  "Nothing was audited, since there is no fixed task. To audit families, add --variants 50.";

export function auditLines(report: AuditReport): string[] {
  const { green, red, dim } = stdoutColours();
  const { environment, ok, findings, waived, tasks, families, judge } = report;
  const errors = findings.filter(({ level }) => level === "error").length;
  const probes = tasks.reduce((sum, { tried }) => sum + tried, 0);
  const checked = families?.reduce((sum, one) => sum + one.checked, 0);
  const counts = `${families ? `variants=${checked} ` : ""}tasks=${tasks.length} probes=${probes} errors=${errors} warnings=${findings.length - errors} waived=${waived.length}`;
  const isEmpty = tasks.length === 0 && !families?.length;
  return [
    ...(isEmpty ? [NOTHING_AUDITED, ""] : []),
    ...familyTable(report),
    ...taskTable(report),
    ...(judge ? [`Questions put to the judge ${plain(judge.label)}: ${judge.asked}`, ""] : []),
    ...notTriedLines(report),
    ...findingEntries(report),
    ...familyEntries(report),
    ...waived.flatMap(({ code, taskId, message, reason, runId }) => [
      `${dim("WAIVED")}  ${code}  ${plain(taskId)}`,
      `  ${plainBlock(message, "  ")}`,
      `  Reason: ${plainBlock(reason, "  ")}`,
      ...see(runId),
      "",
    ]),
    ...findingTable(report),
    `${ok ? `${green("OK")} ` : red("FAILED")} ${plain(environment)}  ${counts}`,
  ];
}
