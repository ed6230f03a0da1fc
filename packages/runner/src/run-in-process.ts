import { type Agent, type Episode, runAgent } from "@burn0/silo-core";
import { withPrices } from "./extras/with-prices.js";
import { withAddresses } from "./extras/with-addresses.js";
import { planOf } from "./episodes/plan-of.js";
import { withExtras } from "./extras/with-extras.js";
import { environmentKey } from "./load-keys.js";
import { prepareEnvironment, type PreparedEnvironment } from "./prepare-environment.js";
import { interruption } from "./pool/messages.js";
import type { Executor } from "./rollout.js";
import { openRun } from "./runs/open-run.js";

/** Runs a plain function here. It cannot stop code that never yields, or survive a crash. */
export function runInProcess(agent: Agent, variables: NodeJS.ProcessEnv = process.env): Executor {
  const environments = new Map<string, Promise<PreparedEnvironment>>();
  const live = new Set<Episode>();
  let interrupted = false;
  return {
    async run({ trial, runId, ...rollout }) {
      const plan = planOf(rollout);
      const key = environmentKey(plan);
      const loading =
        environments.get(key) ?? prepareEnvironment(plan.environment, undefined, variables);
      environments.set(key, loading);
      const prepared = await loading;
      // Rollouts that never wait would otherwise keep Ctrl-C and timers from being heard.
      await new Promise(setImmediate);
      const bare = {
        prepared,
        plan,
        agent: withAddresses(withPrices(agent, plan.agent), plan.agent.addresses),
      };
      return withExtras(bare, { variables }, async (equipped) => {
        if (interrupted) throw interruption();
        const run = openRun(equipped.prepared, { plan: equipped.plan, trial, runId, variables });
        live.add(run.episode);
        try {
          return run.save(await runAgent(run.episode, equipped.agent, plan.config));
        } finally {
          run.abandon();
          live.delete(run.episode);
        }
      });
    },
    interrupt() {
      interrupted = true;
      for (const episode of live) episode.stop("interrupted", interruption());
    },
    close: () => Promise.resolve(),
  };
}
