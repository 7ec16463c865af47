import { quoteString } from "#internal";
import {
  createBinary,
  createIdentifier,
  createLiteral,
  createLogical,
  createNegation,
  createUnary,
  type Expression,
} from "./expression.ts";
import { createSelectorError, type SelectorToken, tokenizeSelector } from "./selector-tokens.ts";
import { isWildcardMatch, parseWildcards } from "./wildcard.ts";

const maxNestingDepth = 100;

/** Parses a JMS message selector. Returns `undefined` for a blank selector, which accepts every message. */
export function parseSelector(selector: string): Expression | undefined {
  return selector.trim() === "" ? undefined : new SelectorParser(selector).parse();
}

class SelectorParser {
  readonly #selector: string;
  readonly #tokens: readonly SelectorToken[];
  #tokenIndex = 0;
  #nestingDepth = 0;

  constructor(selector: string) {
    this.#selector = selector;
    this.#tokens = tokenizeSelector(selector);
  }

  parse(): Expression {
    const expression = this.#parseLogical("OR");
    return this.#tokenIndex < this.#tokens.length ? this.#throwSyntaxError("the end of the selector") : expression;
  }

  #parseLogical(operator: "AND" | "OR"): Expression {
    const operands: Expression[] = [];
    do operands.push(operator === "OR" ? this.#parseLogical("AND") : this.#parseNegation());
    while (this.#accept(operator));
    return createLogical(operator, operands);
  }

  #parseNegation(): Expression {
    return this.#accept("NOT")
      ? createNegation(this.#parseNested(() => this.#parseNegation()))
      : this.#parseComparison();
  }

  #parseComparison(): Expression {
    const left = this.#parseArithmetic();
    const operator = this.#accept("=", "<>", "<", "<=", ">", ">=");
    if (operator) return createBinary(operator, left, this.#parseArithmetic());
    if (this.#accept("IS")) {
      const expectsNull = !this.#accept("NOT");
      this.#expect("NULL");
      return { evaluate: (message) => (left.evaluate(message) === undefined) === expectsNull };
    }
    if (this.#accept("NOT"))
      return createNegation(this.#parsePredicate(left) ?? this.#throwSyntaxError("BETWEEN, IN or LIKE"));
    return this.#parsePredicate(left) ?? left;
  }

  #parsePredicate(left: Expression): Expression | undefined {
    if (this.#accept("BETWEEN")) {
      const lowerBound = this.#parseArithmetic();
      this.#expect("AND");
      return createLogical("AND", [
        createBinary(">=", left, lowerBound),
        createBinary("<=", left, this.#parseArithmetic()),
      ]);
    }
    if (this.#accept("LIKE")) {
      const parts = parseWildcards(this.#parseString(), "%", "_", this.#accept("ESCAPE") && this.#parseString());
      return createUnary(left, (value) => typeof value === "string" && isWildcardMatch(parts, value));
    }
    if (!this.#accept("IN")) return undefined;
    this.#expect("(");
    const alternatives: Expression[] = [];
    do alternatives.push(createBinary("=", left, this.#parseOperand()));
    while (this.#accept(","));
    this.#expect(")");
    return createLogical("OR", alternatives);
  }

  #parseArithmetic(): Expression {
    return this.#parseLeftAssociative(["+", "-"], () =>
      this.#parseLeftAssociative(["*", "/"], () => this.#parseOperand()),
    );
  }

  #parseLeftAssociative(
    operators: readonly string[],
    parseOperand: () => Expression,
    left = parseOperand(),
  ): Expression {
    const operator = this.#accept(...operators);
    return operator
      ? this.#parseNested(() =>
          this.#parseLeftAssociative(operators, parseOperand, createBinary(operator, left, parseOperand())),
        )
      : left;
  }

  #parseOperand(): Expression {
    const sign = this.#accept("-", "+");
    if (sign) return this.#parseNested(() => createBinary(sign, createLiteral(0), this.#parseOperand()));
    if (this.#accept("(")) {
      const expression = this.#parseNested(() => this.#parseLogical("OR"));
      this.#expect(")");
      return expression;
    }
    const token = this.#tokens[this.#tokenIndex];
    if (!token || token.kind === "symbol") return this.#throwSyntaxError("a property or a value");
    this.#tokenIndex++;
    return token.kind === "literal" ? createLiteral(token.value) : createIdentifier(token.text);
  }

  #parseNested(parse: () => Expression): Expression {
    if (++this.#nestingDepth > maxNestingDepth)
      throw createSelectorError(this.#selector, `the nesting depth exceeds ${maxNestingDepth}`);
    const expression = parse();
    this.#nestingDepth--;
    return expression;
  }

  #parseString(): string {
    const token = this.#tokens[this.#tokenIndex];
    if (token?.kind !== "literal" || typeof token.value !== "string") return this.#throwSyntaxError("a string literal");
    this.#tokenIndex++;
    return token.value;
  }

  #accept(...symbols: string[]): string | undefined {
    const token = this.#tokens[this.#tokenIndex];
    if (token?.kind !== "symbol" || !symbols.includes(token.text)) return undefined;
    this.#tokenIndex++;
    return token.text;
  }

  #expect(symbol: string): void {
    if (!this.#accept(symbol)) this.#throwSyntaxError(symbol);
  }

  #throwSyntaxError(expected: string): never {
    const token = this.#tokens[this.#tokenIndex];
    const actual = token ? quoteString(token.text.trim()) : "the end of the selector";
    throw createSelectorError(this.#selector, `expected ${expected}, but found ${actual}`);
  }
}
