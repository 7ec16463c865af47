import { createRequire } from "node:module";
import { inspect } from "node:util";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PostgresTransport } from "waybill/postgres";
import { SqlServerTransport } from "waybill/sqlserver";

const { Client } = createRequire(import.meta.url)("pg");
const { ConnectionPool } = createRequire(import.meta.url)("mssql");

const propertyTestOptions = { seed: 9, numRuns: 1000 };
const anyString = fc.string({ unit: "binary", maxLength: 6 });
const createStringArbitrary = (...fragments: string[]) =>
  fc
    .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...fragments) }, { weight: 1, arbitrary: anyString }))
    .map((parts) => parts.join(""));

/**
 * Returns whether the constructor of `Transport`, which opens no connection, accepts `connectionString`. Asserts that
 * any error states what is required and omits the password.
 */
function isAccepted(
  Transport: typeof PostgresTransport | typeof SqlServerTransport,
  connectionString: string,
): boolean {
  try {
    new Transport({ connectionString });
    return true;
  } catch (error) {
    const expectedMessage = expect.stringMatching(/Use the format|requires either/);
    expect(error).toMatchObject({ code: "invalid-configuration", message: expectedMessage });
    expect(inspect(error, { depth: null })).not.toContain("hunter2");
    return false;
  }
}

/** Also asserts that `predicate` returns both true and false more than 50 times, so the property is not vacuous. */
async function assertPropertyWithBothOutcomes(
  strings: fc.Arbitrary<string>,
  predicate: (value: string) => boolean,
): Promise<void> {
  let acceptedCount = 0;
  await fc.assert(
    fc.property(strings, (value) => {
      if (predicate(value)) acceptedCount++;
    }),
    propertyTestOptions,
  );
  expect(Math.min(acceptedCount, propertyTestOptions.numRuns - acceptedCount)).toBeGreaterThan(50);
}

function expectValidAddress(host: unknown, port: number): void {
  expect(host).toMatch(/./s);
  expect(Number.isInteger(port) && port > 0 && port < 65_536, `port ${port}`).toBe(true);
}

describe("PostgreSQL connection strings", () => {
  const passwords = createStringArbitrary("hunter2", "123", ..."/?#@:%&=[] \\");

  test("any string is either rejected with a configuration error or parsed to a valid host and port", async () => {
    const prefix = fc.constantFrom("postgres://", "postgresql://u:hunter2@", "pg://127.0.0.1", "socket:", "/", "");
    const suffix = createStringArbitrary(
      "127.0.0.1",
      "[::1]",
      "?port=",
      "?host=",
      "5432",
      "99999",
      "-1",
      "%2F",
      ..."/?#@:%& ",
    );
    const strings = fc.tuple(prefix, suffix).map((parts) => parts.join(""));
    await assertPropertyWithBothOutcomes(strings, (connectionString) => {
      if (!isAccepted(PostgresTransport, connectionString)) return false;
      const { host, port } = new Client({ connectionString });
      expectValidAddress(host, port);
      return true;
    });
  });

  test("an unencoded password is either rejected or does not affect the parsed address", async () => {
    await assertPropertyWithBothOutcomes(passwords, (password) => {
      const connectionString = `postgres://sales:${password}@127.0.0.1:6543/shop`;
      if (!isAccepted(PostgresTransport, connectionString)) return false;
      const { host, port, database, user } = new Client({ connectionString });
      expect([host, port, database, user]).toEqual(["127.0.0.1", 6543, "shop", "sales"]);
      return true;
    });
  });

  test("any percent-encoded password is accepted", async () => {
    const property = fc.property(passwords, (password) =>
      isAccepted(PostgresTransport, `postgres://sales:${encodeURIComponent(password)}@127.0.0.1/shop`),
    );
    await fc.assert(property, propertyTestOptions);
  });

  test.for<[string, boolean]>([
    ["postgres://sales:123/hunter2@127.0.0.1/shop", false],
    ["postgres://sales:p@hunter2#@127.0.0.1/shop", false],
    ["postgres://127.0.0.1/shop?port=99999", false],
    ["postgres://127.0.0.1:5432/shop?user=sales@server&password=p@ss", true],
    ["postgres://sales@/shop?host=/run/postgresql", true],
  ])("validation of the connection string %s returns %s", ([connectionString, isValid]) => {
    expect(isAccepted(PostgresTransport, connectionString)).toBe(isValid);
  });
});

describe("SQL Server connection strings", () => {
  test("any string is either rejected with a configuration error or parsed to a valid server and port", async () => {
    const prefix = fc.constantFrom("Server=127.0.0.1", "Password=hunter2;Data Source=tcp:", "");
    const suffix = createStringArbitrary(
      ";Server=",
      ";Password=hunter2",
      ";Max Pool Size=",
      ",1433",
      ",99999",
      "np:",
      ...",;={}'\"\\ ",
    );
    const strings = fc.tuple(prefix, suffix).map((parts) => parts.join(""));
    await assertPropertyWithBothOutcomes(strings, (connectionString) => {
      if (!isAccepted(SqlServerTransport, connectionString)) return false;
      const { server, port } = ConnectionPool.parseConnectionString(connectionString);
      expectValidAddress(server, port);
      return true;
    });
  });

  test.for(["Server=127.0.0.1,port", "Server=127.0.0.1,99999"])("%s is rejected", (connectionString) => {
    expect(isAccepted(SqlServerTransport, connectionString)).toBe(false);
  });
});

test("a connection string with 1 MiB of one repeated separator is rejected", () => {
  for (const separators of [..."/?#@&;='{"].map((separator) => separator.repeat(2 ** 20))) {
    expect(isAccepted(PostgresTransport, `postgres://u:hunter2@127.0.0.1/${separators}@`)).toBe(false);
    expect(isAccepted(SqlServerTransport, `Password=hunter2;${separators}`)).toBe(false);
  }
});
