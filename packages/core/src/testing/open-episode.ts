import { bindTools, check, createEpisode } from "../index.js";

export const task = {
  id: "T",
  title: "t",
  instruction: "Do it.",
  difficulty: "easy",
  verifierId: "V",
};

/** An episode whose tools are the given functions, with its events collected. */
export function openEpisode(
  state,
  runs = {},
  { verify = () => [check("ok", true)], ...options } = {},
) {
  const tools = Object.entries(runs).map(([name, run]) =>
    typeof run === "function"
      ? { name, description: name, inputSchema: { type: "object" }, run }
      : { name, description: name, ...run },
  );
  const environment = {
    createState: () => state,
    bindTools: (world) => bindTools(world, tools),
    verifiers: [{ id: "V", taskId: "T", name: "v", check: verify }],
  };
  const events = [];
  const episode = createEpisode({
    environment,
    task,
    onEvent: (event) => events.push(event),
    ...options,
  });
  return { episode, events, environment };
}
