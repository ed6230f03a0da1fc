import { leavesOf } from "../leaves.js";
import type { Prober } from "../prober.js";
import type { Call, MadeCall } from "../script.js";
import { fieldsOf, requiredOf } from "./call-maker.js";

const MOST_CALLS = 60;
const MOST_ROUNDS = 3;

/**
 * What an agent that only looks around would see: the records that the task names and a few
 * others, the tools that need no argument, and then the records that the results name.
 */
export async function explore(prober: Prober): Promise<MadeCall[]> {
  const { callMaker, bookkeeping, collections } = prober.study;
  const tools = prober.prepared.tools.filter(
    ({ name, readOnly, endsEpisode }) =>
      readOnly !== false && !endsEpisode && !bookkeeping.writers.has(name),
  );
  const tried = new Set<string>();
  const reads: MadeCall[] = [];
  const writers = new Set<string>();
  const callsAbout = (text: string): Call[] => {
    const byId = callMaker
      .recordsIn(text)
      .flatMap((record) =>
        tools
          .filter((tool) => callMaker.kindsOf(tool)[0] === record.collection)
          .map((tool) => callMaker.make(tool, { records: [record] })),
      );
    const plain = tools.filter(({ inputSchema }) => requiredOf(inputSchema).length === 0);
    return [...byId, ...plain.map(({ name }) => ({ tool: name, input: {} }))];
  };
  // A task may name its customer by e-mail address or by name, where tools want an id.
  const bySearch = tools.flatMap(({ name, inputSchema }) => {
    const [field, ...more] = requiredOf(inputSchema);
    const isText = fieldsOf(inputSchema).some(
      ([one, { type }]) => one === field && type === "string",
    );
    if (!field || !isText || more.length > 0) return [];
    return termsIn(prober).map((term) => ({ tool: name, input: { [field]: term } }));
  });

  const anyIds = collections.flatMap(({ rows }) => rows.slice(0, 2).map(({ id }) => id));
  let calls = [...callsAbout(prober.wording), ...bySearch, ...callsAbout(anyIds.join(" "))];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = reads.length;
    for (const call of calls) {
      const key = JSON.stringify(call);
      if (tried.size >= (MOST_CALLS * (round + 1)) / MOST_ROUNDS) break;
      if (tried.has(key) || writers.has(call.tool)) continue;
      tried.add(key);
      const [made] = (await prober.attempt([call])).calls;
      if (made && made.patch.length > 0) writers.add(call.tool);
      else if (made && !made.isError) reads.push(made);
    }
    const outputs = reads.slice(before).map(({ output }) => output);
    calls = [
      ...callsAbout(
        leavesOf(outputs)
          .map(({ value }) => value)
          .join("\n"),
      ),
      ...calls,
    ];
  }
  return reads;
}

/** The names and addresses of the world's that the task mentions. */
function termsIn({ wording, study }: Prober): string[] {
  const terms =
    wording.match(/[^\s@"(]+@[\w.-]*\w|\p{Lu}[\p{L}\d-]*(?: \p{Lu}[\p{L}\d-]*)*/gu) ?? [];
  const endings = terms.flatMap((term) => [term, term.slice(term.indexOf(" ") + 1)]);
  return [...new Set(endings)].filter((term) => study.vocabulary.has(term));
}
