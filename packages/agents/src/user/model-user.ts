import { type Message, SiloError, type SimulatedUser, type UserReply } from "@burn0/silo-core";
import { LONGEST_DELAY_MS, type Variables, withoutThinking } from "@burn0/silo-core/internal";
import type { PromptMessage } from "../loop/prompt.js";
import { createSender } from "../loop/retries.js";
import type { ModelChoice } from "../models/endpoint.js";
import { checkModelFile } from "../models/model-file.js";
import { type OpenModel, openModel, type Turn } from "../turns/open-model.js";
import { withUsage } from "../turns/paid-failure.js";
import { cutShort } from "../turns/read-ending.js";

type Options = ModelChoice & { brief: string };

const STOP = "###STOP###";

const promptFor = (brief: string, opening: string): string => `\
You are playing a person who is talking to an assistant. Stay in that role.

Your brief:
${brief}

You opened the conversation with:
${opening}

Write only your next message, in your own words. Give details when you are asked for them, not all \
at once, and invent none that the brief does not give you. When you have what you came for, or it \
is clear that you will not get it, end your message with ${STOP}.`;

// The model speaks as the user, so the roles are the other way round. Providers refuse empty text.
const toModelMessage = ({ role, text }: Message): PromptMessage => ({
  role: role === "agent" ? "user" : "assistant",
  content: [{ type: "text", text: text.trim() === "" ? "(an empty message)" : text }],
});

function toReply({ generated, text: said, usage, warnings }: Turn): UserReply {
  const [before = "", after] = withoutThinking(said).split(STOP);
  const text = before.trim();
  if (after !== undefined) return { text: text || null, leave: true, usage, warnings };
  // Half a message, or a refusal, would have the agent graded on a user whom nobody wrote.
  const cut = cutShort(generated);
  if (!cut && text !== "") return { text, usage, warnings };
  const problem = cut ? `its model's reply ${cut.what}.` : "its model gave an empty reply.";
  throw withUsage(new SiloError("provider_error", problem), usage);
}

/** A user who is a model playing a brief. What it uses is not counted as the agent's usage. */
export function modelUser(
  { brief, ...choice }: Options,
  variables: Variables,
  file?: { default?: unknown },
): SimulatedUser {
  if (file) checkModelFile(choice.model, file.default);
  let opened: OpenModel | undefined;
  return async (messages, { instruction, signal }) => {
    opened ??= await openModel(choice, variables, file);
    const prompt: PromptMessage[] = [
      { role: "system", content: promptFor(brief, instruction) },
      ...messages.map(toModelMessage),
    ];
    // No limit here: the episode already accounts for the time that its user takes.
    const send = createSender(signal, LONGEST_DELAY_MS);
    return toReply(await opened.ask(send, { prompt }));
  };
}
