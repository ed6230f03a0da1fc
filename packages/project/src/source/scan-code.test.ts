import { expect, it } from "vitest";
import { scanCode } from "./scan-code.js";
import { tokenize } from "./tokenize.js";

const namesIn = (code) => scanCode(code).literals.flatMap((literal) => literal.get("name") ?? []);

it.each([
  ['x({ name: "a", run(state, name) {} })', ["a"]],
  ["x({ 'name': `a` as const, inner: { name: 'b' } })", ["a", "b"]],
  ['x({ name: "a" + b }, { name: `a${b}` })', []],
  ['// { name: "a" }\nx(/{ name: "b" }/, \'{ name: "c" }\', `{ name: "d" }`)', []],
  ['x({ text: `${y({ z: `}` })}`, name: "a" })', ["a"]],
])("finds the plain names in %s", (code, names) => {
  expect(namesIn(code)).toEqual(names);
});

it.each(["const page = <p>It's 1)</p>;", "if (x) /[(']/.test(y);", "const open = `"])(
  "reads on after %s, and says that it does not pair up",
  (line) => {
    const code = `${line}\nexport default { name: "a" };`;
    expect(tokenize(code).isPaired).toBe(false);
    expect([namesIn(code), scanCode(code).exportsDefault]).toEqual([["a"], true]);
  },
);
