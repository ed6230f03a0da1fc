import { isSiloError } from "@burn0/silo-core";
import { messageOf, stackOf } from "@burn0/silo-core/internal";
import { stderrColours } from "../print/colours.js";
import { formatJson, plain, plainBlock } from "../print/plain.js";
import { EXIT } from "./exit.js";

/** Prints what was thrown, and returns the exit code. Only a bug gets a stack trace. */
export function reportError(thrown: unknown, json: boolean): number {
  const expected = expectedError(thrown);
  const error = expected ?? {
    code: "internal_error",
    message: `This is a bug in Silo; please report it with the trace on stderr. ${messageOf(thrown)}`,
  };
  if (json) {
    process.stdout.write(`${formatJson({ ok: false, error })}\n`);
  } else {
    const label = stderrColours().red("error");
    process.stderr.write(`${label}  ${plain(error.code)}  ${plainBlock(error.message, "  ")}\n`);
  }
  if (!expected) process.stderr.write(`${plainBlock(stackOf(thrown) ?? "")}\n`);
  return error.code === "interrupted" ? EXIT.interrupted : EXIT.error;
}

/** A queue's URL that was typed in the wrong place comes back in the complaint about it. */
const withoutLogin = (message: string): string => message.replace(/(rediss?:\/\/).*@/gi, "$1***@");

function expectedError(thrown: unknown): { code: string; message: string } | undefined {
  if (isSiloError(thrown)) return { code: thrown.code, message: withoutLogin(thrown.message) };
  // The system refused, as with a read-only folder or a full disk. Node's message names the path.
  if (thrown instanceof Error && "syscall" in thrown) {
    return { code: "system_error", message: thrown.message };
  }
  return undefined;
}
