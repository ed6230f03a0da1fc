export type ProviderName = "openai" | "anthropic" | "google" | "ollama";

type Provider = {
  /** Where the key is looked for, in order. None means that no key is needed. */
  keyVariables: string[];
  urlVariable: string;
  defaultUrl: string;
  /** Added to an address with no path, which is how the provider's own clients take it. */
  versionPath: string;
};

export const PROVIDERS: Record<ProviderName, Provider> = {
  openai: {
    keyVariables: ["OPENAI_API_KEY"],
    urlVariable: "OPENAI_BASE_URL",
    defaultUrl: "https://api.openai.com/v1",
    versionPath: "",
  },
  anthropic: {
    keyVariables: ["ANTHROPIC_API_KEY"],
    urlVariable: "ANTHROPIC_BASE_URL",
    defaultUrl: "https://api.anthropic.com/v1",
    versionPath: "/v1",
  },
  google: {
    keyVariables: ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"],
    urlVariable: "GOOGLE_GEMINI_BASE_URL",
    defaultUrl: "https://generativelanguage.googleapis.com/v1beta",
    versionPath: "/v1beta",
  },
  ollama: {
    keyVariables: [],
    urlVariable: "OLLAMA_BASE_URL",
    defaultUrl: "http://localhost:11434/v1",
    versionPath: "/v1",
  },
};
