import type { JsonValue } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";

export type SkillCheck = {
  name: "manifest" | "missing-secret" | "tool" | "output" | "masking";
  status: "pass" | "warn" | "fail" | "skip";
  detail: string;
};

/** Gives the function that makes one check's verdicts. */
export function verdictsOf(name: SkillCheck["name"]) {
  return (status: SkillCheck["status"], detail: string): SkillCheck => ({ name, status, detail });
}

function hasOpenFence(text: string): boolean {
  let open: string | undefined;
  for (const [, fence = "", rest = ""] of text.matchAll(/^ {0,3}(`{3,}(?!.*`)|~{3,})(.*)$/gm)) {
    if (open === undefined) open = fence;
    else if (fence.startsWith(open) && rest.trim() === "") open = undefined;
  }
  return open !== undefined;
}

/** Any text is Markdown of a kind, so this looks for what a reader of either format trips on. */
export function judgeOutput(output: JsonValue): SkillCheck {
  const verdict = verdictsOf("output");
  if (output === null || (typeof output === "string" && output.trim() === "")) {
    return verdict("warn", "The tool returned nothing, so an agent cannot tell what happened.");
  }
  if (typeof output !== "string") return verdict("pass", "Valid JSON.");
  if (/^\s*(\{\s*["']|\[\s*\{|\[\s*"[^"]*"\s*(,|$))/.test(output)) {
    try {
      JSON.parse(output);
      return verdict("pass", "Valid JSON.");
    } catch (error) {
      return verdict("fail", `It starts as JSON but does not parse: ${messageOf(error)}`);
    }
  }
  if (/(?![\n\r\t])\p{Cc}/u.test(output))
    return verdict("fail", "It holds control characters, such as terminal colours.");
  if (hasOpenFence(output))
    return verdict("fail", "It opens a Markdown code block and never closes it.");
  if (/\[object (Object|Promise)\]/.test(output))
    return verdict("warn", 'An object was put into the text as "[object …]".');
  return verdict("pass", "Valid Markdown.");
}
