import type { JsonObject } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import type { Generated, Request } from "../loop/prompt.js";
import type { CallFailure } from "../models/provider-error.js";
import type { Model } from "../models/resolve-model.js";
import type { Settings } from "./given-settings.js";
import { effortOptions } from "./reasoning-effort.js";

const FLAGS: Record<string, string> = {
  temperature: "--temperature",
  maxOutputTokens: "--max-output-tokens",
  reasoningEffort: "--reasoning-effort",
};
/** These refuse `max_tokens`, and take a temperature only with their reasoning off. */
const OPENAI_REASONER = /^(openai\/)?(o\d|gpt-([5-9]|\d\d\b)(?!-chat))/;
const SENDS_EFFORT = /"\w*(effort|thinking|reasoning_?config)\w*":/i;

/** A user's settings, in the form that one model takes. What it does not take becomes a warning. */
export class ModelSettings {
  private readonly model: Model;
  private readonly given: Settings;
  private renamesLimit: boolean;
  private dropsTemperature: boolean;

  constructor(model: Model, given: Settings) {
    this.model = model;
    this.given = given;
    // The other clients know their own models.
    const isReasoner = model.provider === "compatible.chat" && OPENAI_REASONER.test(model.modelId);
    this.renamesLimit = isReasoner;
    this.dropsTemperature = isReasoner && given.reasoningEffort !== "none";
  }

  forRequest(): Partial<Request> {
    const { temperature, maxOutputTokens, reasoningEffort } = this.given;
    const { provider } = this.model;
    const options = reasoningEffort ? effortOptions(this.model, reasoningEffort) : {};
    const add = (name: string, more: JsonObject): unknown =>
      (options[name] = { ...options[name], ...more });
    const [client = ""] = provider.split(".");
    if (provider.endsWith(".responses")) add(client, { store: false });
    if (this.renamesLimit && maxOutputTokens)
      add(client, { max_completion_tokens: maxOutputTokens });
    return {
      temperature: this.dropsTemperature ? undefined : temperature,
      maxOutputTokens: this.renamesLimit ? undefined : maxOutputTokens,
      providerOptions: options,
    };
  }

  /** Gives way if a refusal names a setting. Returns whether the request is worth sending again. */
  mend(error: unknown): boolean {
    const { statusCode, responseBody = "" } = (error ?? {}) as CallFailure;
    if (statusCode !== 400 && statusCode !== 422) return false;
    const said = `${messageOf(error)} ${responseBody}`;
    const sent = this.forRequest();
    if (sent.maxOutputTokens !== undefined && /\buse\W+max_completion_tokens/i.test(said)) {
      return (this.renamesLimit = true);
    }
    const refusesIt = /temperature/i.test(said) && /unsupported|not support|deprecated/i.test(said);
    return sent.temperature !== undefined && refusesIt && (this.dropsTemperature = true);
  }

  warningsFor({ warnings, request }: Generated): string[] {
    const { temperature, reasoningEffort } = this.given;
    const ignored = new Map<string, string | undefined>();
    if (this.dropsTemperature && temperature !== undefined) ignored.set("temperature", undefined);
    const body = request?.body ?? "";
    const sent = typeof body === "string" ? body : JSON.stringify(body);
    if (reasoningEffort && sent && !SENDS_EFFORT.test(sent)) {
      ignored.set("reasoningEffort", undefined);
    }
    for (const warning of warnings ?? []) {
      if ("feature" in warning) ignored.set(warning.feature, warning.details);
    }
    return [...ignored]
      .filter(([name]) => name in FLAGS && this.given[name as keyof Settings] !== undefined)
      .map(([name, why = "it does not take that setting"]) => {
        return `${FLAGS[name]} was not sent to ${this.model.modelId} as given: ${why}`;
      });
  }
}
