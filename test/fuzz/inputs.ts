import * as fc from "fast-check";

/** A parser's input generator, and the property that each input must satisfy. */
export interface FuzzTarget {
  readonly inputs: fc.Arbitrary<string>;
  /** Throws unless parsing `input` produces a consistent result or a readable error. */
  verify(input: string): void;
}

/** Generates random sequences of `tokens`, mixed with arbitrary characters. */
function createNoiseArbitrary(tokens: readonly string[], separator = ""): fc.Arbitrary<string> {
  const arbitraryString = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("\0", "\ud800", "__proto__", "\u001b[2J"),
  );
  const token = fc.oneof({ arbitrary: fc.constantFrom(...tokens), weight: 12 }, arbitraryString);
  return fc.array(token, { maxLength: 24 }).map((sequence) => sequence.join(separator));
}

/** Generates valid inputs, noise, and valid inputs in which a substring is replaced by noise or by repeated tokens. */
export function createInputArbitrary(
  validInputs: fc.Arbitrary<string>,
  tokens: readonly string[],
  separator = "",
): fc.Arbitrary<string> {
  const noise = createNoiseArbitrary(tokens, separator);
  const repeatedTokens = fc
    .tuple(fc.array(fc.constantFrom(...tokens), { minLength: 1, maxLength: 3 }), fc.constantFrom(30, 1000, 30_000))
    .map(([sequence, repeatCount]) => `${sequence.join(separator)}${separator}`.repeat(repeatCount));
  const spliceIntoValidInput = (replacements: fc.Arbitrary<string>) =>
    fc
      .tuple(validInputs, fc.noBias(fc.nat()), fc.nat(12), replacements)
      .map(([input, position, deleteCount, replacement]) => {
        const offset = position % (input.length + 1);
        return input.slice(0, offset) + replacement + input.slice(offset + deleteCount);
      });
  return fc.oneof(
    validInputs,
    noise,
    { arbitrary: spliceIntoValidInput(noise), weight: 4 },
    spliceIntoValidInput(repeatedTokens),
  );
}
