import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@burn0\/silo$/, replacement: `${root}src/index.ts` },
      { find: /^@burn0\/silo\/([a-z]+)$/, replacement: `${root}src/$1.ts` },
      { find: /^@burn0\/silo-([a-z]+)$/, replacement: `${root}packages/$1/src/index.ts` },
      {
        find: /^@burn0\/silo-([a-z]+)\/internal$/,
        replacement: `${root}packages/$1/src/internal.ts`,
      },
    ],
  },
  test: {
    include: ["{packages,templates,examples,tests}/**/*.test.ts"],
    // No test may reach the user's keychain, browser or cache.
    env: {
      SILO_KEYCHAIN: "off",
      SILO_HEADLESS: "1",
      SILO_CACHE_DIR: `${root}node_modules/.cache/silo`,
    },
    // A test that imports a build must get what Node would make of it, not Vite.
    server: { deps: { external: [/\/dist\/[^/]+\.js$/] } },
    // Much of a test's time goes on waiting for a process, so two cores can serve two files.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Most tests start real processes, and a busy machine must not fail them.
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
