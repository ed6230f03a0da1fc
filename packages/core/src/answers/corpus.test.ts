import { describe, expect, it } from "vitest";
import { declines, readIds, readName, readNumber } from "./index.js";
import { ID_REPLIES, INVOICES } from "./testing/id-replies.js";
import { NAME_REPLIES, REPS } from "./testing/name-replies.js";
import { NUMBER_REPLIES } from "./testing/number-replies.js";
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
});
