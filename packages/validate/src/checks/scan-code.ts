/** The fields of one object literal. The value is there when it is a plain string. */
export type Literal = Map<string, string | undefined>;

const TOKEN = new RegExp(
  [
    /\/\/.*|\/\*[^]*?\*\//,
    /"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'|`(?:[^`\\]|\\[^])*`/,
    /\/(?<=(?:[(,=:[!&|?]|\breturn)\s?\/)(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\//,
    /[\w$]+|\S/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

const stringIn = (token = ""): string | undefined =>
  /^["'`]./s.test(token) && !token.includes("${") ? token.slice(1, -1) : undefined;

export type CodeScan = {
  strings: string[];
  literals: Literal[];
  exportsValue: boolean;
  exportsDefault: boolean;
};

/** A lexical scan. It costs far less than a parse, and only warnings rest on it. */
export function scanCode(code: string): CodeScan {
  const tokens = (code.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
  const literals: Literal[] = [];
  const open: Literal[] = [];
  const exported = new Set<string | undefined>();
  tokens.forEach((token, at) => {
    if (token === "export") exported.add(tokens[at + 1]);
    if (token === "{") open.push(new Map());
    else if (token === "}") literals.push(open.pop() ?? new Map());
    else if (["{", ",", "async"].includes(tokens[at - 1] ?? "")) {
      const isWhole = tokens[at + 1] === ":" && [",", "}"].includes(tokens[at + 3] ?? "");
      open.at(-1)?.set(stringIn(token) ?? token, isWhole ? stringIn(tokens[at + 2]) : undefined);
    }
  });
  return {
    strings: tokens.flatMap((token) => stringIn(token) ?? []),
    literals,
    exportsValue: ["const", "function", "default"].some((word) => exported.has(word)),
    exportsDefault: exported.has("default"),
  };
}
