import type { TemplateSummary } from "@burn0/silo-templates";

export type Templates = {
  /** The built-in templates. */
  list(): Promise<TemplateSummary[]>;
};

export const templates: Templates = {
  list: async () => (await import("@burn0/silo-templates")).listTemplates(),
};
