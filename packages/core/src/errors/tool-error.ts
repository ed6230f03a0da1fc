const MARKER = Symbol.for("silo.tool-error");

export type ToolErrorCode =
  | "invalid_input"
  | "not_found"
  | "invalid_state"
  | "not_allowed"
  | "limit_exceeded"
  | "conflict"
  | "tool_not_found"
  | "internal_error"
  | (string & {});

/** A refusal meant for the agent. The call's writes are undone, unless `keepWrites()` is used. */
export class ToolError extends Error {
  override readonly name = "ToolError";
  readonly code: ToolErrorCode;
  readonly details: unknown;
  keepsWrites = false;

  constructor(code: ToolErrorCode, message: string, details?: unknown) {
    super(message);
    this.code = code;
    this.details = details;
    Object.defineProperty(this, MARKER, { value: true });
  }

  /** Fails the call but keeps what it wrote, as when a wrong PIN is counted. */
  keepWrites(): this {
    this.keepsWrites = true;
    return this;
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return isToolError(value);
  }
}

export function toolError(code: ToolErrorCode, message: string, details?: unknown): ToolError {
  return new ToolError(code, message, details);
}

/** Also recognises an error made by another copy of Silo. */
export function isToolError(value: unknown): value is ToolError {
  return typeof value === "object" && value !== null && MARKER in value;
}
