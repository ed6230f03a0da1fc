import picocolors from "picocolors";

export type Colours = ReturnType<typeof picocolors.createColors>;

// picocolors' own guess colours pipes in CI and on Windows, where scripts read our output.
function coloursFor(stream: NodeJS.WriteStream): Colours {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR
    ? FORCE_COLOR !== "0" && FORCE_COLOR !== "false"
    : stream.isTTY === true && TERM !== "dumb";
  return picocolors.createColors(wanted && !NO_COLOR);
}

export const stdoutColours = (): Colours => coloursFor(process.stdout);
export const stderrColours = (): Colours => coloursFor(process.stderr);
