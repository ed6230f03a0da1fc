import { digest } from "./digest.js";
import { copyNameOf, type LargeFile, largeDataExpression } from "./large-data.js";

/** Single quotes spare an escape for each of JSON's quotes, and ASCII halves the source's memory. */
function stringLiteral(json: string): string {
  const escaped = json.replace(/['\\\u007f-\uffff]/g, (character) =>
    character < "\u007f"
      ? `\\${character}`
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `'${escaped}'`;
}

/**
 * Keeps data away from esbuild, which takes seconds over a large string. It sees a short stand-in,
 * and the string goes in afterwards. That adds no line, so the source map stays right.
 */
export class JsonLiterals {
  private readonly texts = new Map<string, string>();
  /** What must be copied beside the bundle, by the name of the copy. */
  readonly dataFiles = new Map<string, LargeFile>();

  /** An expression for the value. V8 parses JSON much faster than the same object literal. */
  expressionFor(value: unknown): string {
    const json = JSON.stringify(value);
    const standIn = `"silo-json-${digest(json)}"`;
    this.texts.set(standIn, json);
    return `JSON.parse(${standIn})`;
  }

  /** An expression that reads a large file's bytes when it runs. */
  expressionToRead(file: LargeFile, source: string): string {
    const name = copyNameOf(file.digest);
    this.dataFiles.set(name, file);
    return largeDataExpression(name, source);
  }

  fillIn(code: string): string {
    return code.replace(/"silo-json-[0-9a-f]+"/g, (standIn) => {
      const json = this.texts.get(standIn);
      return json === undefined ? standIn : stringLiteral(json);
    });
  }
}
