/** A literal character, a wildcard for any sequence of characters, or a wildcard for one character. */
export type WildcardPart = string | typeof anySequence | typeof anyCharacter;

const anySequence: unique symbol = Symbol("any sequence");
const anyCharacter: unique symbol = Symbol("any character");

/** A wildcard character that follows `escapeCharacter` is literal. */
export function parseWildcards(
  pattern: string,
  sequenceWildcard: string,
  characterWildcard: string,
  escapeCharacter?: string,
): WildcardPart[] {
  const parts: WildcardPart[] = [];
  let isEscaped = false;
  for (const character of pattern) {
    if (isEscaped) parts.push(character);
    else if (character !== escapeCharacter)
      parts.push(
        character === sequenceWildcard ? anySequence : character === characterWildcard ? anyCharacter : character,
      );
    isEscaped = !isEscaped && character === escapeCharacter;
  }
  return parts;
}

/** Runs in O(pattern length × string length), which a backtracking regular expression does not guarantee. */
export function isWildcardMatch(parts: readonly WildcardPart[], text: string): boolean {
  const characters = [...text];
  let partIndex = 0;
  let backtrack: { readonly partIndex: number; characterIndex: number } | undefined;
  for (let index = 0; index < characters.length;) {
    if (parts[partIndex] === anySequence) backtrack = { partIndex: ++partIndex, characterIndex: index };
    else if (parts[partIndex] === anyCharacter || parts[partIndex] === characters[index]) {
      partIndex++;
      index++;
    } else if (backtrack) {
      partIndex = backtrack.partIndex;
      index = ++backtrack.characterIndex;
    } else return false;
  }
  return parts.slice(partIndex).every((part) => part === anySequence);
}
