import * as fc from "fast-check";
import { expect, test } from "vitest";
import { toDollarQuoted } from "../../packages/sql/src/postgres/dialect.ts";
import { sqlServerDialect } from "../../packages/sql/src/sqlserver/dialect.ts";

const stringWithDelimiters = fc.string({ unit: fc.constantFrom("]", "[", "'", "$", "$body$", "$body1$", "a", " ") });

async function assertForAllStrings(assertion: (value: string) => void): Promise<void> {
  await fc.assert(fc.property(stringWithDelimiters, assertion), { seed: 4, numRuns: 200 });
}

test("a SQL Server identifier that contains delimiters is quoted as one token", () =>
  assertForAllStrings((value) => {
    const quoted = sqlServerDialect.quoteIdentifier(value);
    expect(/^\[((?:[^\]]|\]\])*)\]$/.exec(quoted)?.[1]?.replaceAll("]]", "]")).toBe(value);
  }));

test("a SQL Server literal that contains delimiters is quoted as one token", () =>
  assertForAllStrings((value) => {
    const quoted = sqlServerDialect.quoteLiteral(value);
    expect(/^N'((?:[^']|'')*)'$/.exec(quoted)?.[1]?.replaceAll("''", "'")).toBe(value);
  }));

test("a PostgreSQL function body that contains dollar quote tags is quoted as one token", () =>
  assertForAllStrings((value) => {
    expect(/^(\$\w+\$)(.*?)\1/s.exec(toDollarQuoted(value))?.[2]).toBe(`\n${value}\n`);
  }));
