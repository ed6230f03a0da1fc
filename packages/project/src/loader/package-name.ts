/** `@scope/name` for `@scope/name/part`, and `name` for `name/part`. */
export function packageNameOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
