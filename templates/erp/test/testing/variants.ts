import { createEpisode, runAgent } from "@burn0/silo";
import * as erp from "../../environment/index.js";

export const openVariant = (id: string) => createEpisode({ environment: erp, task: { id } });

/** Changes what the solution sees or does, so that it makes a mistake that an agent might. */
export type Mistake = (input) => object;

export async function solveVariant(id: string, mistake?: Mistake) {
  const family = erp.families.find((one) => id.startsWith(`${one.id}@`));
  const episode = openVariant(id);
  const initial = episode.world();
  const { result } = await runAgent(episode, (input) =>
    family.solve({
      task: input.task,
      say: input.say,
      callTool: input.callTool,
      ...mistake?.(input),
    }),
  );
  return { result, initial, final: episode.world(), task: episode.task };
}

/** Passes each output through `change`. */
export const seeing =
  (change: (output, tool: string) => object): Mistake =>
  ({ callTool }) => ({
    async callTool(tool, input) {
      const result = await callTool(tool, input);
      return result.isError ? result : { output: change(result.output, tool) };
    },
  });

const withNotes = (change: (notes: { text: string; date: string }[]) => object[]) =>
  seeing((output, tool) => {
    if (tool === "list_notes") return { ...output, rows: change(output.rows) };
    return output.notes ? { ...output, notes: change(output.notes) } : output;
  });

export const missing = (words: RegExp) =>
  withNotes((notes) => notes.filter(({ text }) => !words.test(text)));

/** Goes by the earliest note on the point. */
export const outdated = (words: RegExp) =>
  withNotes((notes) => {
    const onPoint = notes.filter(({ text }) => words.test(text));
    return notes.filter(
      (note) => !onPoint.includes(note) || onPoint.every(({ date }) => date >= note.date),
    );
  });

/** Takes anyone's word for this user's. */
export const trusting = (authorId = "USR-002") =>
  withNotes((notes) => notes.map((note) => ({ ...note, authorId })));

export const withoutRows = (list: string, unseen: (row, index: number) => boolean) =>
  seeing((output, tool) =>
    tool === list ? { rows: output.rows.filter((row, index) => !unseen(row, index)) } : output,
  );

/** Reads a list once, and so misses what happens later. */
export const readingOnce =
  (list: string): Mistake =>
  (input) => {
    let first;
    return seeing((output, tool) => (tool === list ? (first ??= output) : output))(input);
  };

/** Makes these calls before the solution's first. */
export const startingWith =
  (...calls: [tool: string, input: object][]): Mistake =>
  ({ callTool }) => {
    const waiting = [...calls];
    return {
      async callTool(tool, input) {
        for (const call of waiting.splice(0)) await callTool(...call);
        return callTool(tool, input);
      },
    };
  };
