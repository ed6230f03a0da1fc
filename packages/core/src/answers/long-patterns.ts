// V8 compiles a pattern to bytecode for its first match, and again to machine code for its second.
// For a text this long it goes straight to machine code, which takes a fifth of the time.
const LONG_TEXT = "\0".repeat(1000);

const ready = new WeakSet<RegExp>();

/** The same pattern, compiled the quick way. It is for one that has many alternatives. */
export function compiled(pattern: RegExp): RegExp {
  if (!ready.has(pattern)) {
    ready.add(pattern);
    LONG_TEXT.search(pattern);
  }
  return pattern;
}

export type Cue = Pick<RegExp, "test" | "exec">;

/** A long pattern that is `compiled` when it is first used. */
export const cue = (pattern: RegExp): Cue => ({
  test: (text) => compiled(pattern).test(text),
  exec: (text) => compiled(pattern).exec(text),
});
