import type { Workspace } from "./workspace.js";

const IDLE_MS = 60_000;

type Held = { workspace: Workspace; users: number; timer?: NodeJS.Timeout };

export type Workspaces = {
  use<Value>(evalId: string, work: (workspace: Workspace) => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
};

/** One workspace for each eval, let go when idle, so that a worker does not grow with its age. */
export function createWorkspaces(create: (evalId: string) => Workspace): Workspaces {
  const all = new Map<string, Held>();
  const release = async ([evalId, { workspace, timer }]: [string, Held]): Promise<void> => {
    clearTimeout(timer);
    all.delete(evalId);
    // A scratch folder that cannot be removed is no reason to stop working.
    await workspace.close().catch(() => {});
  };
  return {
    async use(evalId, work) {
      const held = all.get(evalId) ?? { workspace: create(evalId), users: 0 };
      all.set(evalId, held);
      clearTimeout(held.timer);
      held.users++;
      try {
        return await work(held.workspace);
      } finally {
        if (--held.users === 0) {
          held.timer = setTimeout(() => void release([evalId, held]), IDLE_MS).unref();
        }
      }
    },
    async close() {
      await Promise.all([...all].map(release));
    },
  };
}
