export type DoctorCheck = {
  name: "node" | "package-manager" | "esbuild" | "type-checker" | "keychain" | "cache" | "project";
  /** With a warning, only some features are out of reach. */
  status: "pass" | "warn" | "fail";
  detail: string;
  /** What to do about a warning or a failure. */
  fix?: string;
};

export type DoctorReport = { ok: boolean; checks: DoctorCheck[] };
