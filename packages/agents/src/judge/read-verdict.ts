import {
  endOfBlock,
  isPlainObject,
  type JudgeReply,
  withoutThinking,
} from "@burn0/silo-core/internal";

type Asked = { text: string; answerSchema?: object };

/** The outermost objects in a text. */
function* blocksIn(text: string): Generator<string> {
  const opening = /\{\s*"/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    opening.lastIndex = endOfBlock(text, match.index);
    yield text.slice(match.index, opening.lastIndex);
  }
}

function toVerdict(json: string, { answerSchema }: Asked): JudgeReply | undefined {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return undefined;
  }
  if (!isPlainObject(value)) return undefined;
  const { score, found, answer, reason } = value as JudgeReply;
  if (answerSchema) {
    if (found === false) return { found, reason };
    return answer === undefined ? undefined : { answer, reason };
  }
  return typeof score === "number" && score >= 0 && score <= 1 ? { score, reason } : undefined;
}

/** The one verdict in a model's reply, if there is exactly one. */
export function readVerdict(reply: string, asked: Asked): JudgeReply | undefined {
  const said = withoutThinking(reply).trim();
  const unfenced = said.replace(/^```\w*|```$/g, "").trim();
  const squeezed = (json: string): string => json.replace(/[\s\\]/g, "");
  const judged = squeezed(asked.text);
  const verdicts = [...blocksIn(said)]
    // A verdict that the judged text dictates may be quoted in passing, and is not the model's.
    .filter((json) => json === unfenced || !judged.includes(squeezed(json)))
    .flatMap((json) => toVerdict(json, asked) ?? []);
  return verdicts.length === 1 ? verdicts[0] : undefined;
}
