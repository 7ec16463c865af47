import { configurationError } from "waybill";
import { quoteString } from "#internal";
import type { Parameter, Statement } from "./database.ts";

/** The SQL syntax of one database product. */
export interface Dialect {
  /** The display name, such as "PostgreSQL". */
  readonly productName: string;
  /** Maximum UTF-8 length of an identifier that the server does not truncate. */
  readonly maxIdentifierBytes: number;
  quoteIdentifier(name: string): string;
  quoteLiteral(value: string): string;
  /** `position` starts at 1. */
  getPlaceholder(position: number): string;
  /** The statement returns one row if `table` exists in `schema`, and otherwise no rows and no error. */
  findTable(schema: string, table: string): Statement;
  /** The script applies the pending migrations of `tables` in one transaction, under a lock. It is idempotent. */
  createInstallScript(schema: string, tables: TableSet): string;
}

/** Tables that are created together and share a schema version. */
export interface TableSet {
  /** The key in `versionsTable`, such as "transport". */
  readonly component: string;
  /** The DDL statements of each version, in order. Never edit a released entry: append a new version. */
  readonly migrations: readonly (readonly string[])[];
}

/** Has one row for each `TableSet` in a schema, with the columns `component` and `version`. */
export const versionsTable = "waybill_versions";

/** SQL whose values are rendered by `formatValue`: as placeholders for execution, or as literals for printing. */
export type StatementTemplate = (formatValue: (value: string | bigint) => string) => string;

const defaultSchema = "waybill";

export function validateSchemaName(dialect: Dialect, schema: unknown = defaultSchema): string {
  const isValid =
    typeof schema === "string" &&
    schema !== "" &&
    schema === schema.trim() &&
    !/[\p{Cc}\p{Surrogate}]/u.test(schema) &&
    Buffer.byteLength(schema) <= dialect.maxIdentifierBytes;
  if (isValid) return schema;
  throw configurationError(
    `Invalid schema ${quoteString(String(schema))}: a ${dialect.productName} schema name must be a string of 1 to ` +
      `${dialect.maxIdentifierBytes} bytes, with no control characters, unpaired surrogates, or leading or ` +
      "trailing whitespace.",
  );
}

export function getQualifiedName(dialect: Dialect, schema: string, name: string): string {
  return `${dialect.quoteIdentifier(schema)}.${dialect.quoteIdentifier(name)}`;
}

/** Returns a function that maps a short name, such as "queues", to the quoted name of `<schema>.waybill_queues`. */
export function createNameQualifier(dialect: Dialect, schema: string): (shortName: string) => string {
  return (shortName) => getQualifiedName(dialect, schema, `waybill_${shortName}`);
}

export function toParameterizedStatement(dialect: Dialect, template: StatementTemplate): Statement {
  const values: Parameter[] = [];
  return { text: template((value) => dialect.getPlaceholder(values.push(value))), values };
}

/** Inlines the values, for a script that an administrator runs. */
export function toLiteralSql(dialect: Dialect, template: StatementTemplate): string {
  return template((value) => (typeof value === "string" ? dialect.quoteLiteral(value) : String(value)));
}
