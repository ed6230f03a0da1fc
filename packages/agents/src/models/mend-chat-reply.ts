type ChatReply = {
  choices: { message: { tool_calls: { function: { arguments?: unknown } }[] } }[];
};

/** Some servers give a call's `arguments` as an object, or not at all, which the client refuses. */
export function mendChatReply(text: string): string {
  try {
    const reply = JSON.parse(text) as ChatReply;
    for (const { function: call } of reply.choices[0]?.message.tool_calls ?? []) {
      if (typeof call.arguments !== "string") call.arguments = JSON.stringify(call.arguments ?? {});
    }
    return JSON.stringify(reply);
  } catch {
    // It is no reply with calls, and the client will say what it is.
    return text;
  }
}
