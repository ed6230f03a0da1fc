const WORD = /\d*>[>&|]?|[<|&;()]|(?:"[^"]*"|'[^']*'|\\ |[^\s"'<>|&;()])+/g;

export const isAssignment = (word: string): boolean => /^[A-Za-z_]\w*=/.test(word);

/**
 * Roughly the words that a shell would see, less the files that output is sent to. They are used to
 * describe and check a command, never to run it.
 */
export function commandWords(command: string): string[] {
  const words = [...(command.match(WORD) ?? [])];
  const isRedirect = (word = ""): boolean => /^\d*>/.test(word);
  return words
    .filter((word, index) => !isRedirect(word) && !isRedirect(words[index - 1]))
    .map((word) => word.replaceAll(/"([^"]*)"|'([^']*)'|\\( )/g, "$1$2$3"));
}
