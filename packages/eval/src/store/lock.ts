import { existsSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { basename, join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { createFileAtomic } from "@burn0/silo-project/internal";
import { isAlive, processStartOf } from "@burn0/silo-runner/internal";
import { parseObject } from "./read-eval.js";

// Each holder creates the next of lock.1, lock.2…, and none is ever deleted. So two processes that
// both find lock.1 dead contend for the one name lock.2, and the file system picks the winner.

const lockPath = (evalDir: string, turn: number): string => join(evalDir, `lock.${turn}`);

function lastTurn(evalDir: string): number {
  const names = existsSync(evalDir) ? readdirSync(evalDir) : [];
  return Math.max(0, ...names.map((name) => Number(/^lock\.(\d+)$/.exec(name)?.[1] ?? 0)));
}

function liveHolder(evalDir: string, turn: number): number | undefined {
  if (turn === 0) return undefined;
  const { pid, identity } = parseObject(readFileSync(lockPath(evalDir, turn), "utf8")) ?? {};
  if (typeof pid !== "number" || !isAlive(pid)) return undefined;
  return (processStartOf(pid) ?? identity) === identity ? pid : undefined;
}

/** Whether a live process is running this eval. */
export function isEvalRunning(evalDir: string): boolean {
  return liveHolder(evalDir, lastTurn(evalDir)) !== undefined;
}

/** Takes the eval for this process, or throws `eval_locked`. Call the result to unlock it. */
export function lockEval(evalDir: string): () => void {
  const holder = JSON.stringify({ pid: process.pid, identity: processStartOf(process.pid) });
  for (;;) {
    const turn = lastTurn(evalDir);
    const pid = liveHolder(evalDir, turn);
    if (pid !== undefined) {
      throw new SiloError(
        "eval_locked",
        `Eval ${basename(evalDir)} is being run by process ${pid}. Wait for it, or stop it first.`,
      );
    }
    const path = lockPath(evalDir, turn + 1);
    if (!createFileAtomic(path, holder)) continue;
    return () => {
      if (existsSync(path)) truncateSync(path);
    };
  }
}
