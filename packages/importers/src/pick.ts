import { SiloError } from "@burn0/silo-core";

/** Keeps the operations to import. The first of an operation's labels is its key. */
export type Picker = <Entry>(entries: Entry[], labelsOf: (entry: Entry) => string[]) => Entry[];

const MOST_OPERATIONS = 2000;

function matcherOf(glob: string): RegExp {
  const pattern = glob
    .replace(/[.+^${}()|[\]\\]/g, "\\$&")
    .replaceAll("?", ".")
    .replace(/(\/\*\*$)|\*+/g, (_, below) => (below ? "(/.*)?" : ".*"));
  return new RegExp(`^${pattern}$`, "is");
}

type Choice = {
  origin: string;
  /** Each must match something. */
  include: string[];
  earlierInclude: string[];
  wasImported: (key: string) => boolean;
};

export function pickerOf({ origin, include, earlierInclude, wasImported }: Choice): Picker {
  const matchers = [...include, ...earlierInclude].map(matcherOf);
  return (entries, labelsOf) => {
    const labels = entries.map(labelsOf);
    const example = JSON.stringify(labels[0]?.[0]);
    if (!example)
      throw new SiloError(
        "import_invalid",
        `${origin} has nothing to import: it lists no operations or tools.`,
      );
    const unused = include.find((_, at) => !labels.flat().some((it) => matchers[at]?.test(it)));
    if (unused !== undefined) {
      const message = `--include ${JSON.stringify(unused)} matches nothing in ${origin}. Give a path, a name or a tag, such as ${example}, with * for any text.`;
      throw new SiloError("invalid_option", message);
    }
    const picked = entries.filter((_, at) => {
      const own = labels[at] ?? [];
      if (matchers.length === 0 || wasImported(own[0] ?? "")) return true;
      return own.some((label) => matchers.some((matcher) => matcher.test(label)));
    });
    if (picked.length <= MOST_OPERATIONS) return picked;
    const message = `${origin} gives ${picked.length} operations, and the limit is ${MOST_OPERATIONS}. Pick some with --include.`;
    throw new SiloError("limit_exceeded", message);
  };
}
