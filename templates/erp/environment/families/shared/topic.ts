import type { Note } from "../../records/company.js";

type Blanks<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Blanks<Rest>
  : never;

export type Topic<Texts> = {
  say<Kind extends keyof Texts>(
    kind: Kind,
    values: Record<Blanks<Texts[Kind]>, string | number>,
  ): string;
  /** What this text says, if it is on the topic. */
  read(text?: string): Said<Texts> | undefined;
  /** What the latest of these notes on the topic says, if any is on it. */
  latest(notes: Note[]): Said<Texts> | undefined;
};
type Said<Texts> = {
  [Kind in keyof Texts]: { kind: Kind } & Record<Blanks<Texts[Kind]>, string>;
}[keyof Texts];

/**
 * The things that notes can say on one point, with `{blanks}`. A family writes its notes with
 * `say`, and its solution, which cannot read prose as a model does, reads them with `latest`.
 */
export function topic<const Texts extends Record<string, string>>(texts: Texts): Topic<Texts> {
  const readings = (text = ""): object[] =>
    Object.entries(texts).flatMap(([kind, wording]) => {
      const pattern = wording.replace(/[$.()?]/g, "\\$&").replace(/{(\w+)}/g, "(?<$1>.+?)");
      const found = new RegExp(`^${pattern}$`).exec(text);
      return found ? [{ kind, ...found.groups }] : [];
    });
  return {
    say: (kind, values) =>
      String(texts[kind]).replace(/{(\w+)}/g, (_, name: keyof typeof values) =>
        String(values[name]),
      ),
    read: (text) => readings(text)[0] as Said<Texts> | undefined,
    latest: (notes) =>
      [...notes]
        .sort((a, b) => Date.parse(a.date) - Date.parse(b.date))
        .flatMap(({ text }) => readings(text))
        .at(-1) as Said<Texts> | undefined,
  };
}
