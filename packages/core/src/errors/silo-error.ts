const MARKER = Symbol.for("silo.error");

export type SiloErrorCode =
  | "environment_not_found"
  | "environment_already_exists"
  | "environment_load_failed"
  | "template_not_found"
  | "unsafe_name"
  | "invalid_json"
  | "invalid_option"
  | "limit_exceeded"
  | "data_not_found"
  | "data_already_exists"
  | "task_not_found"
  | "task_already_exists"
  | "task_invalid"
  | "tool_already_exists"
  | "verifier_already_exists"
  | (string & {});

/** Silo could not do what was asked. `code` is stable; the message is for people. */
export class SiloError extends Error {
  override readonly name = "SiloError";
  readonly code: SiloErrorCode;

  constructor(code: SiloErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, MARKER, { value: true });
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return isSiloError(value);
  }
}

/** Also recognises an error made by another copy of Silo. */
export function isSiloError(value: unknown): value is SiloError {
  return typeof value === "object" && value !== null && MARKER in value;
}
