import { createShop } from "../../models/testing/shop.js";

const HOME = ".silo/environments/shop";

const environment = (question: string) => `
import { answerIs, check } from "@burn0/silo";
export const createState = () => ({ basket: [] });
export const bindTools = () => [];
export const verifiers = [
  { id: "V", name: "Polite", check: async (final, initial, { judge, agentOutput: text }) =>
    [check("polite", await judge({ question: ${JSON.stringify(question)}, text }))] },
  { id: "SUM", name: "Sum", check: (final, initial, context) => [check("sum", answerIs(context, 1250.5))] },
];
`;

export const verdict = (score: number) => ({
  text: JSON.stringify({ reason: "So it reads.", score }),
});

/** Task T needs a judge, and task SUM has a typed answer. */
export function createQuiz(output = "Thank you.") {
  const quiz = createShop();
  const ask = (question: string) => quiz.write({ [`${HOME}/index.ts`]: environment(question) });
  ask("Is it polite?");
  quiz.write({
    [`${HOME}/tasks/SUM.json`]: {
      id: "SUM",
      instruction: "Add it up.",
      verifierId: "SUM",
      answerSchema: { type: "number" },
    },
    "silo.agent.mjs": `export default () => ${JSON.stringify(output)};`,
    "judge.ts": "export default async ({ text }) => ({ score: Number(/thank/i.test(text)) });",
  });
  return { ...quiz, ask };
}
