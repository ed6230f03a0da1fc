import type { Agent, AgentInput, RolloutInput } from "@burn0/silo-core";
import { importDefault } from "@burn0/silo-project/internal";

type Addresses = {
  http: { url: string; key: string };
  mcp(group?: string): { url: string };
  hideKey<Value>(value: Value): Value;
};

/** The default export of the module that an agent's spec names in `addresses`. */
export type OpenAddresses = (input: AgentInput) => Promise<Addresses>;

/** Gives an agent `http()` and `mcp()`. Nothing is loaded, and nothing listens, until it calls one. */
export function withAddresses(agent: Agent, module: string | undefined): Agent {
  if (module === undefined) return agent;
  return async (input: RolloutInput) => {
    let opening: Promise<Addresses> | undefined;
    let opened: Addresses | undefined;
    const open = (): Promise<Addresses> =>
      (opening ??= importDefault<OpenAddresses>(module, "The server module").then(
        async ({ default: openAddresses }) => (opened = await openAddresses(input)),
      ));
    input.http = async () => ({ ...(await open()).http });
    input.mcp = async (group) => (await open()).mcp(group);

    // Whatever the agent hands back is stored, and may quote the key.
    const hide = <Value>(value: Value): Value => (opened ? opened.hideKey(value) : value);
    const { callTool, say, recordModelStep, recordTranscript } = input;
    input.callTool = (name, args, ...rest) => callTool(name, hide(args), ...rest);
    input.recordModelStep = (step) => recordModelStep(hide(step));
    input.recordTranscript = (transcript) => recordTranscript(hide(transcript));
    if (say) input.say = (text) => say(hide(text));
    try {
      return hide(await agent(input));
    } catch (error) {
      if (!opened || !(error instanceof Error)) throw hide(error);
      for (const field of ["stack", "message"] as const) {
        Reflect.defineProperty(error, field, { value: hide(error[field]) });
      }
      throw error;
    }
  };
}
