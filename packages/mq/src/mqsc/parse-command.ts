import { quoteString } from "#internal";
import { CommandError } from "./command-error.ts";
import { type CommandText, getLineNumber, maxCommandLength } from "./script-lines.ts";

export interface ParameterValue {
  /** The value, converted to uppercase unless it was quoted. */
  readonly text: string;
  readonly quoted: boolean;
}

export interface Parameter {
  /** Always uppercase. */
  readonly keyword: string;
  /** The values in the parameter's parentheses, or `undefined` if the parameter has no parentheses. */
  readonly values: readonly ParameterValue[] | undefined;
  readonly line: number;
}

const separatorPattern = /[\s,]*/y;
const wordPattern = /[^\s,()']+/y;

/** These symbols appear in the middle of a line when a web page or an email has joined a script's lines. */
const misplacedSymbolErrors = new Map([
  ["+", "A + continues a command only at the end of a line. Add a line break after it, or remove it."],
  ["-", "A - continues a command only at the end of a line. Add a line break after it, or remove it."],
  ["*", "A * starts a comment only at the start of a line. Move the comment to a separate line."],
]);

/** Parses a command into keywords, each with optional values in parentheses. The first keyword is the verb. */
export function parseCommand(command: CommandText): Parameter[] {
  return new CommandScanner(command).parseParameters();
}

class CommandScanner {
  readonly #command: CommandText;
  readonly #text: string;
  #offset = 0;

  constructor(command: CommandText) {
    this.#command = command;
    this.#text = command.text;
  }

  parseParameters(): Parameter[] {
    if (this.#text.length > maxCommandLength) {
      const problem = `The command exceeds the limit of ${maxCommandLength} characters.`;
      throw new CommandError(
        this.#getCurrentLine(),
        `${problem} Check for an unintended + at the end of a line.`,
        "MQRCCF_COMMAND_LENGTH_ERROR",
      );
    }
    const parameters: Parameter[] = [];
    for (this.#consume(separatorPattern); this.#offset < this.#text.length; this.#consume(separatorPattern)) {
      const line = this.#getCurrentLine();
      const keyword = this.#consume(wordPattern).toUpperCase();
      if (keyword === "") {
        // The remaining text is omitted from the error, because it may contain a password.
        const previous = parameters.at(-1);
        const location = previous ? ` after ${quoteString(previous.keyword)}` : "";
        const problem = `Expected a keyword before the ${this.#text[this.#offset]}${location}.`;
        throw new CommandError(
          line,
          `${problem} Write KEYWORD(value), and check the preceding parentheses and quotes.`,
        );
      }
      const misplacedSymbolError = misplacedSymbolErrors.get(keyword.startsWith("*") ? "*" : keyword);
      if (misplacedSymbolError !== undefined) throw new CommandError(line, misplacedSymbolError);
      this.#consume(separatorPattern);
      parameters.push({
        keyword,
        values: this.#text[this.#offset] === "(" ? this.#parseValues(keyword, line) : undefined,
        line,
      });
    }
    return parameters;
  }

  #parseValues(keyword: string, line: number): ParameterValue[] {
    const values: ParameterValue[] = [];
    for (this.#offset++; ;) {
      this.#consume(separatorPattern);
      const character = this.#text[this.#offset];
      if (character === ")") break;
      if (character === undefined || character === "(") {
        const suggestion = "Add the closing ), and enclose a value that contains parentheses in single quotes.";
        throw new CommandError(line, `The parenthesis after ${quoteString(keyword)} is not closed. ${suggestion}`);
      }
      values.push(character === "'" ? this.#parseQuotedValue(keyword) : this.#parseUnquotedValue());
    }
    this.#offset++;
    return values;
  }

  #parseUnquotedValue(): ParameterValue {
    // Only ASCII is converted: uppercasing "ß" would change the length of a name, and could make an invalid name valid.
    return { text: this.#consume(wordPattern).replace(/[a-z]+/g, (letters) => letters.toUpperCase()), quoted: false };
  }

  #parseQuotedValue(keyword: string): ParameterValue {
    let end = this.#text.indexOf("'", this.#offset + 1);
    while (end >= 0 && this.#text[end + 1] === "'") end = this.#text.indexOf("'", end + 2);
    if (end < 0) {
      const suggestion = "Add the closing quote, and double each quote inside the value.";
      throw new CommandError(
        this.#getCurrentLine(),
        `A quote in the value of ${quoteString(keyword)} is not closed. ${suggestion}`,
      );
    }
    const text = this.#text.slice(this.#offset + 1, end).replaceAll("''", "'");
    this.#offset = end + 1;
    return { text, quoted: true };
  }

  #consume(pattern: RegExp): string {
    pattern.lastIndex = this.#offset;
    const match = pattern.exec(this.#text)?.[0] ?? "";
    this.#offset += match.length;
    return match;
  }

  #getCurrentLine(): number {
    return getLineNumber(this.#command, this.#offset);
  }
}
