import { antlr4tsSQL, SQLDialect, type TSQLGrammar } from "antlr4ts-sql";
import type { Statement } from "../../packages/sql/src/common/database.ts";

/** According to Microsoft's documentation, a table can have at most one hint from each of these groups. */
const exclusiveHintGroups = [
  ["PAGLOCK", "NOLOCK", "READCOMMITTEDLOCK", "ROWLOCK", "TABLOCK", "TABLOCKX"],
  ["HOLDLOCK", "NOLOCK", "READCOMMITTED", "REPEATABLEREAD", "SERIALIZABLE"],
];
/** The grammar accepts any identifier as a hint. */
const knownHints = [...exclusiveHintGroups.flat(), "UPDLOCK", "XLOCK", "READPAST", "NOWAIT", "FORCESEEK"];

/** Returns an empty array if the statement parses, uses exactly its parameters, and has only valid table hints. */
export function findStatementProblems({ text, values = [] }: Statement): string[] {
  const usedNames = new Set(text.match(/@p\d+/g));
  const providedNames = values.map((_, index) => `@p${index + 1}`);
  return [
    ...findSyntaxErrors(text),
    ...providedNames.filter((name) => !usedNames.has(name)).map((name) => `${name} is not used`),
    ...[...usedNames].filter((name) => !providedNames.includes(name)).map((name) => `${name} has no value`),
    ...[...text.matchAll(/WITH \(([A-Z, ]+)\)/g)].flatMap(([, hintList = ""]) =>
      findHintProblems(hintList.split(", ")),
    ),
  ];
}

function findHintProblems(hints: readonly string[]): string[] {
  const problems = hints.filter((hint) => !knownHints.includes(hint)).map((hint) => `${hint} is not a table hint`);
  for (const group of exclusiveHintGroups) {
    const conflictingHints = hints.filter((hint) => group.includes(hint));
    if (conflictingHints.length > 1) problems.push(`${conflictingHints.join(" and ")} conflict`);
  }
  if (hints.includes("READPAST") && !hints.includes("READCOMMITTEDLOCK")) {
    problems.push("READPAST needs READCOMMITTEDLOCK under READ_COMMITTED_SNAPSHOT");
  }
  return problems;
}

/** Validates `batch` against a T-SQL grammar. Object names and types are not checked. */
export function findSyntaxErrors(batch: string): string[] {
  const errors: string[] = [];
  const listener = {
    syntaxError(_recognizer: unknown, _symbol: unknown, line: number, column: number, message: string): void {
      errors.push(`${line}:${column} ${message.slice(0, 200)}`);
    },
  };
  const grammar = new antlr4tsSQL(SQLDialect.TSQL);
  const parser = grammar.getParser(grammar.getTokens(batch, [listener]), [listener]) as TSQLGrammar.TSqlParser;
  parser.tsql_file();
  return errors;
}
