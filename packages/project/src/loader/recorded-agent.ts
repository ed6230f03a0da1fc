/** The source of an agent that plays the calls and messages of a JSON file, whatever they return. */
export const recordedAgentSource = (expression: string): string => `
export default async ({ callTool, say }) => {
  const { calls, output } = ${expression};
  for (const step of calls) {
    if (!("say" in step)) await callTool(step.tool, step.input ?? {});
    else if (say) await say(step.say);
    else throw new Error('The file has a "say", but the task has no user.');
  }
  return { output };
};`;
