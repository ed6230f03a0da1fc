import type { JsonObject } from "@burn0/silo-core";
import type { PreparedEnvironment } from "@burn0/silo-runner";
import { type Authored, playsOf } from "../authored.js";
import type { AuditRequest } from "../request.js";
import type { Call } from "../script.js";
import { type Bookkeeping, learnBookkeeping } from "./bookkeeping.js";
import { CallMaker } from "./call-maker.js";
import { changedWorlds } from "./changed-worlds.js";
import { type Collection, findCollections } from "./collections.js";
import { Neighbours } from "./neighbours.js";
import { Vocabulary } from "./vocabulary.js";

/** What the audit has learnt about the environment's tools, and about one seed. */
export type Study = {
  bookkeeping: Bookkeeping;
  /** The tools that a solution called with success and without changing the world. */
  readers: Set<string>;
  /** The writes that solutions and counterexamples made. */
  examples: Call[];
  changedWorlds: (() => Promise<PreparedEnvironment | undefined>)[];
  collections: Collection[];
  vocabulary: Vocabulary;
  neighbours: Neighbours;
  callMaker: CallMaker;
};

/**
 * Gives the study for a task's seed. Tasks that start from the environment's own seed share one.
 * `worlds` are those of an earlier study, which saves building them again.
 */
export function studies(
  request: AuditRequest,
  shared: JsonObject,
  authored: Authored[],
  worlds?: Study["changedWorlds"],
): (seed: JsonObject) => Study {
  const solved = authored.flatMap(({ solution }) =>
    typeof solution === "object" ? solution.played : [],
  );
  const bookkeeping = learnBookkeeping(findCollections(shared), solved);
  const accepted = authored
    .flatMap(playsOf)
    .flatMap(({ calls }) => calls.filter((call) => !call.isError));
  const examples = accepted
    .filter(({ patch }) => patch.length > 0)
    .map(({ tool, input }) => ({ tool, input }));
  const writers = new Set(examples.map(({ tool }) => tool));
  const ofTools = {
    bookkeeping,
    examples,
    readers: new Set(accepted.map(({ tool }) => tool).filter((tool) => !writers.has(tool))),
    changedWorlds: worlds ?? changedWorlds(request, shared, bookkeeping),
  };
  const studyOf = (seed: JsonObject): Study => {
    const collections = findCollections(seed);
    return {
      ...ofTools,
      collections,
      vocabulary: new Vocabulary(collections),
      neighbours: new Neighbours(seed),
      callMaker: new CallMaker(collections, examples),
    };
  };
  let ofShared: Study | undefined;
  return (seed) => (seed === shared ? (ofShared ??= studyOf(seed)) : studyOf(seed));
}
