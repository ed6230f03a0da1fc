// The agent behind --agent-cmd. It runs in a worker, and lends each rollout to a program over MCP
// and HTTP.
import { SiloError } from "@burn0/silo-core";
import { readLimits } from "@burn0/silo-core/internal";
import type { AgentFactory } from "@burn0/silo-runner";
import { publish } from "../addresses/publish.js";
import { checkProgram } from "../command/check-program.js";
import { runCommand } from "../command/run-command.js";
import { offerOf } from "../offer/offer.js";

/** How long a program may take to exit once it has submitted its answer. */
const EXIT_GRACE_MS = 1000;

function explained(cause: unknown): unknown {
  if ((cause as NodeJS.ErrnoException).code !== "E2BIG") return cause;
  const message =
    "The command cannot be started: the task or the policy is too long for an environment variable.";
  return new SiloError("agent_load_failed", message, { cause });
}

const commandAgent: AgentFactory = (options, host) => {
  const command = options.command as string;
  checkProgram(command);
  const { outputBytes: maxBytes } = readLimits(process.env);

  return async (input) => {
    const stop = new AbortController();
    let submitted: { output: unknown } | undefined;
    let grace: NodeJS.Timeout | undefined;
    const { url, key, mcpUrl, withdraw } = await publish(
      offerOf({
        ...input,
        isOver: () => submitted !== undefined || input.signal.aborted,
        submit(output) {
          submitted = { output };
          grace = setTimeout(() => stop.abort(), EXIT_GRACE_MS);
        },
      }),
    );
    input.signal.addEventListener("abort", () => stop.abort());
    try {
      input.signal.throwIfAborted();
      const variables = {
        SILO_TASK: input.task,
        SILO_TASK_ID: input.taskId,
        SILO_TRIAL: String(input.trial),
        SILO_VARS: JSON.stringify(input.vars),
        SILO_POLICY: input.policy ?? "",
        SILO_ANSWER_SCHEMA: input.answerSchema ? JSON.stringify(input.answerSchema) : "",
        SILO_MCP_URL: mcpUrl,
        SILO_HTTP_URL: url,
        SILO_HTTP_KEY: key,
      };
      const output = await runCommand({ command, variables, maxBytes, host, signal: stop.signal });
      return submitted ?? { output };
    } catch (error) {
      if (submitted) return submitted;
      throw explained(error);
    } finally {
      clearTimeout(grace);
      stop.abort();
      withdraw();
    }
  };
};

export default commandAgent;
