import type { EnvironmentModule, Finding, Rule, SiloVerifier } from "@burn0/silo-core";
import { didYouMean, familiesOf, isRule, listedRules, rulesOf } from "@burn0/silo-core/internal";
import { error, warning } from "../finding.js";

function unmarked(item: unknown): Finding[] {
  const { id, check, rule, kept } = Object(item) as Record<string, unknown>;
  const name = typeof check === "function" ? id : typeof kept === "boolean" && rule;
  if (isRule(item) || typeof name !== "string") return [];
  const message = `"${name}" in rules is never checked, since defineRule() did not make it.`;
  return [warning("rule_not_defined", message)];
}

function unknownTools({ id, tools: named = [] }: Rule, tools: string[]): string[] {
  return named
    .filter((name) => !tools.includes(name))
    .map(
      (name) =>
        `Rule "${id}" names the tool "${name}", which does not exist.${didYouMean(name, tools)}`,
    );
}

/** Finds rules that could never be broken, or not told apart. `listed` came from verifiers. */
export function probeRules(
  environment: EnvironmentModule,
  listed: Rule[],
  tools: string[],
): Finding[] {
  const standing = [...new Set(rulesOf(environment))];
  const ids = standing.map(({ id }) => id);
  const repeated = new Set(ids.filter((id, at) => ids.indexOf(id) !== at));
  const missing = new Set([...standing, ...listed].flatMap((rule) => unknownTools(rule, tools)));
  return [
    ...listedRules(environment).flatMap(unmarked),
    ...[...repeated].map((id) =>
      error("duplicate_rule", `More than one rule has the id "${id}". Change one.`),
    ),
    ...[...missing].map((message) => error("rule_tool_missing", message)),
  ];
}

/** The same environment, whose verifiers also add the rules that they list to `listed`. */
export function notingRules(environment: EnvironmentModule, listed: Rule[]): EnvironmentModule {
  const noting =
    (grader: Pick<SiloVerifier, "check">): SiloVerifier["check"] =>
    async (...given) => {
      const items = await grader.check(...given);
      if (Array.isArray(items)) listed.push(...items.filter(isRule));
      return items;
    };
  return {
    ...environment,
    verifiers: environment.verifiers.map((one) => ({
      id: one.id,
      name: one.name,
      check: noting(one),
    })),
    families: familiesOf(environment).map((family) => ({ ...family, check: noting(family) })),
  };
}
