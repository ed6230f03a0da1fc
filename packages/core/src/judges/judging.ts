import type { Usage } from "../contracts.js";
import { addUsage, usageIn } from "../episode/usage.js";
import { LATE, within } from "../episode/within.js";
import { messageOf } from "../errors/describe-thrown.js";
import { SiloError } from "../errors/silo-error.js";
import { copyJson } from "../json/copy-json.js";
import { isPlainObject } from "../json/json-value.js";
import { toRequest } from "./judge-question.js";
import type {
  Judge,
  JudgeAccess,
  JudgeReply,
  JudgeRequest,
  JudgeSetup,
  JudgeVerdict,
} from "./judge.js";

const FLAGS = "Give --judge-model or --judge.";
const LONGEST_REASON = 2000;

async function keyOf(parts: unknown[]): Promise<string> {
  const bytes = new TextEncoder().encode(JSON.stringify(parts));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 16);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function checked(reply: unknown, { answerSchema }: JudgeRequest): JudgeReply & { reason: string } {
  const { score, reason, answer, found, usage, warnings } = (
    isPlainObject(reply) ? reply : {}
  ) as JudgeReply;
  if (!answerSchema && !(typeof score === "number" && score >= 0 && score <= 1)) {
    const given = typeof score === "number" ? score : JSON.stringify(score);
    throw new TypeError(`it must return { score, reason }, with a score from 0 to 1, not ${given}`);
  }
  const why = typeof reason === "string" ? reason.slice(0, LONGEST_REASON) : "";
  const fields = {
    ...(answerSchema ? { found, answer } : { score }),
    reason: why,
    usage,
    warnings,
  };
  return copyJson(fields) as JudgeReply & { reason: string };
}

/** The questions of one grading. It remembers a failure, so that no verifier can swallow one. */
export class Judging {
  readonly verdicts: JudgeVerdict[] = [];
  /** `provider_error` where the judge failed, and `judge_missing` where there was none to ask. */
  failure: SiloError | undefined;
  /** All that the judge used, on questions that it failed to answer too. */
  usage: Usage | undefined;
  private readonly setup: JudgeSetup | undefined;
  private readonly timeoutMs: number;
  private readonly asked = new Map<string, Promise<JudgeVerdict>>();
  /** One for each question, since a signal warns of more than ten listeners. */
  private readonly aborts: AbortController[] = [];
  private waiting = 0;
  private waitedMs = 0;

  constructor(judge: Judge | JudgeSetup | undefined, timeoutMs: number) {
    this.setup = typeof judge === "function" ? { label: "function", hash: "", ask: judge } : judge;
    this.timeoutMs = timeoutMs;
  }

  get isSet(): boolean {
    return this.setup !== undefined;
  }

  readonly judge: JudgeAccess["judge"] = (question) => {
    const { threshold, ...request } = toRequest(question);
    const judging = this.ask(request).then(({ score = 0, reason }) => ({
      passed: score >= threshold,
      detail: reason || `the judge scored it ${score}`,
      score,
    }));
    // A verifier may never look at it, and the failure is on record anyway.
    judging.catch(() => {});
    return judging;
  };

  ask(request: JudgeRequest): Promise<JudgeVerdict> {
    const content = JSON.stringify([request.question, request.text, request.answerSchema]);
    const asking =
      this.asked.get(content) ??
      this.verdictOn(request, content).catch((error: SiloError) => {
        throw (this.failure ??= error);
      });
    this.asked.set(content, asking);
    return asking;
  }

  /** Waits for questions that are still open, and throws if any failed. */
  async settle(): Promise<void> {
    if (this.asked.size > 0) await Promise.all(this.asked.values());
  }

  /** Takes the blame for a verifier that ran out of time, if it was kept waiting. */
  blameForDelay(): void {
    if (this.waiting > 0 || this.waitedMs >= this.timeoutMs / 2) this.failure ??= this.late();
  }

  close(): void {
    for (const abort of this.aborts) abort.abort();
  }

  private late(): SiloError {
    const message = `The judge ${this.setup?.label} had not answered within ${this.timeoutMs} ms. Try a longer --timeout-ms, or for mcp and serve, --tool-timeout-ms.`;
    return new SiloError("provider_error", message);
  }

  private async verdictOn(request: JudgeRequest, content: string): Promise<JudgeVerdict> {
    if (!this.setup) {
      throw new SiloError("judge_missing", `This task needs a judge, and none is set. ${FLAGS}`);
    }
    const { label, hash, ask, known } = this.setup;
    const key = await keyOf([hash, content]);
    let verdict = known?.get(key);
    if (!verdict) {
      const { question, text } = request;
      if (!ask) {
        const opening = JSON.stringify(question.split("\n", 1)[0]?.slice(0, 100));
        throw new SiloError("judge_missing", `The run holds no verdict on ${opening}. ${FLAGS}`);
      }
      const { usage, ...reply } = await this.replyTo(request, ask);
      this.usage = addUsage(this.usage, usage);
      const kept = { key, judge: label, question, text, ...reply };
      known?.set(key, kept);
      verdict = usage ? { ...kept, usage } : kept;
    }
    this.verdicts.push(verdict);
    return verdict;
  }

  private async replyTo(request: JudgeRequest, ask: Judge): Promise<ReturnType<typeof checked>> {
    const abort = new AbortController();
    const { signal } = abort;
    this.aborts.push(abort);
    const since = performance.now();
    const aborted = new Promise<typeof LATE>((resolve) =>
      signal.addEventListener("abort", () => resolve(LATE)),
    );
    this.waiting++;
    try {
      const reply = await within(
        this.timeoutMs,
        Promise.race([ask({ ...request, signal }), aborted]),
      );
      if (reply !== LATE) return checked(reply, request);
    } catch (cause) {
      this.usage = addUsage(this.usage, usageIn(cause));
      const message = `The judge ${this.setup?.label} failed: ${messageOf(cause)}`;
      throw new SiloError("provider_error", message, { cause });
    } finally {
      this.waiting--;
      this.waitedMs += performance.now() - since;
    }
    throw this.late();
  }
}
