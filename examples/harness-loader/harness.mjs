// Runs a CRM task without the CLI: @burn0/silo-project loads the environment, and core does the
// rest. The agent shares this process, so nothing can stop one that never yields.
// Usage: node harness.mjs [environment] [task]
import { createEpisode, runAgent } from "@burn0/silo-core";
import { loadEnvironment } from "@burn0/silo-project";

async function agent({ callTool }) {
  const { output } = await callTool("forecast_report", {});
  return { output: `The weighted value of open pipeline is $${output.weightedAmount.amount}` };
}

const [name = "crm", taskId = "TASK-004"] = process.argv.slice(2);
const { module, tasks, policy } = await loadEnvironment({ cwd: process.cwd(), name });
const task = tasks.find(({ id }) => id === taskId);
if (!task) throw new Error(`Environment "${name}" has no task "${taskId}".`);

const episode = createEpisode({ environment: module, task, policy });
const { result } = await runAgent(episode, agent, { timeoutMs: 10_000 });

console.log(`${task.id} ${result.passed ? "PASS" : "FAIL"} reward ${result.reward.toFixed(2)}`);
for (const { passed, label, detail } of result.checks) {
  console.log(`  ${passed ? "✓" : "✗"} ${label}: ${detail}`);
}
process.exitCode = result.passed ? 0 : 1;
