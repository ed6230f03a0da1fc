/**
 * Everything in the world, as JSON data. Give each dataset a field, such as
 * `customers: Record<string, Customer>`. Rules that tools and verifiers share belong here too.
 */
export type State = {
  /** The only clock. Reading the real one would make the same calls give different results. */
  now: string;
};
