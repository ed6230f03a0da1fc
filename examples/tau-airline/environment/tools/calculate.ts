import { defineTool, object, roundMoney, string, toolError } from "@burn0/silo";
import type { State } from "../state.js";

/** NaN for anything but arithmetic. An agent's text is never run as code. */
function evaluate(expression: string): number {
  const tokens: string[] = expression.match(/[\d.]+|\S/g) ?? [];
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[0] ?? "") ? tokens.shift() : undefined;

  function factor(): number {
    const sign = take("+", "-");
    if (sign) return sign === "-" ? -factor() : factor();
    if (!take("(")) return Number(tokens.shift());
    const value = sum();
    return take(")") ? value : NaN;
  }
  function product(): number {
    let value = factor();
    for (let sign = take("*", "/"); sign; sign = take("*", "/")) {
      value = sign === "*" ? value * factor() : value / factor();
    }
    return value;
  }
  function sum(): number {
    let value = product();
    for (let sign = take("+", "-"); sign; sign = take("+", "-")) {
      value += sign === "+" ? product() : -product();
    }
    return value;
  }

  const value = sum();
  return tokens.length === 0 ? value : NaN;
}

export const calculate = defineTool({
  name: "calculate",
  description: "Work out an arithmetic expression, to two decimals.",
  inputSchema: object({ expression: string("Numbers, + - * / and brackets", { maxLength: 2000 }) }),
  readOnly: true,
  run(_state: State, { expression }) {
    const value = evaluate(expression);
    if (!Number.isFinite(value)) {
      throw toolError("invalid_input", "Use numbers, + - * / and brackets, and no division by 0.");
    }
    return roundMoney(value);
  },
});
