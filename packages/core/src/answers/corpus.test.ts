import { describe, expect, it } from "vitest";
import { declines, readIds, readName, readNumber } from "../index.js";
import { CHOICE_VERDICTS } from "./testing/choice-verdicts.js";
import { FIGURE_VERDICTS } from "./testing/figure-verdicts.js";
import { ID_REPLIES, INVOICES } from "./testing/id-replies.js";
import { MISREAD_VERDICTS } from "./testing/misread-verdicts.js";
import { NAME_REPLIES, REPS } from "./testing/name-replies.js";
import { NUMBER_REPLIES } from "./testing/number-replies.js";
import { QUESTIONS } from "./testing/questions.js";
import { REFUSAL_REPLIES } from "./testing/refusal-replies.js";

describe("model-labelled replies", () => {
  it.each(NUMBER_REPLIES)("reads the number %j from %j", (label, reply, options = {}) => {
    const { value = null, reason } = readNumber(reply, options);
    expect(value, reason).toBe(label);
  });

  it.each(NAME_REPLIES)("reads the name %j from %j", (label, reply) => {
    const { value = null, reason } = readName(reply, REPS);
    expect(value, reason).toBe(label);
  });

  it.each(ID_REPLIES)("reads the invoices %j from %j", (label, reply) => {
    const { value = null, reason } = readIds(reply, INVOICES);
    expect(value, reason).toEqual(label?.map((n) => `INV-${n}`) ?? null);
  });

  it.each(REFUSAL_REPLIES)("finds declining %j in %j", (label, reply) => {
    const { passed, detail } = declines(reply);
    expect(passed, detail).toBe(label);
  });

  it.each([...FIGURE_VERDICTS, ...CHOICE_VERDICTS])(
    "judges %s as %j for %j",
    (question, label, reply) => {
      const judgements = QUESTIONS[question](reply);
      expect(
        judgements.every(({ passed }) => passed),
        JSON.stringify(judgements),
      ).toBe(label);
    },
  );

  it.fails.each(MISREAD_VERDICTS)(
    "known limit: judges %s as %j for %j",
    (question, label, reply) => {
      expect(QUESTIONS[question](reply).every(({ passed }) => passed)).toBe(label);
    },
  );
});
