import { randomBytes } from "node:crypto";
import { SqlServerStore } from "waybill/sqlserver";
import type { createSqlServerPool } from "../sql/sqlserver-pool.ts";
import type { DatabaseFixture } from "./outbox-fixture.ts";

type Pool = ReturnType<typeof createSqlServerPool>;
export type Transaction = ReturnType<Pool["transaction"]>;

const committedReadHint = "WITH (READPAST, READCOMMITTEDLOCK)";

/** Owns a uniquely named schema. The caller owns the pool, because opening a connection to Babelfish takes seconds. */
export class SqlServerFixture implements DatabaseFixture, AsyncDisposable {
  readonly pool: Pool;
  readonly schema = `o${randomBytes(4).toString("hex")}`;
  readonly store: SqlServerStore<Pool>;

  static async create(pool: Pool): Promise<SqlServerFixture> {
    const fixture = new SqlServerFixture(pool);
    await pool.connect();
    await pool.query(`EXEC('CREATE SCHEMA ${fixture.schema}')`);
    await pool.query(`CREATE TABLE ${fixture.schema}.entries (entry nvarchar(400))`);
    return fixture;
  }

  private constructor(pool: Pool) {
    this.pool = pool;
    this.store = new SqlServerStore({ pool, schema: this.schema });
  }

  async transaction(callback: (transaction: Transaction) => Promise<void>): Promise<void> {
    const transaction = await this.pool.transaction().begin();
    try {
      await callback(transaction);
    } catch (error) {
      await transaction.rollback();
      throw error;
    }
    await transaction.commit();
  }

  insertEntry(transaction: Transaction, entry: string): Promise<unknown> {
    const text = `INSERT INTO ${this.schema}.entries (entry) VALUES (@entry)`;
    return transaction.request().input("entry", entry).query(text);
  }

  async readEntries(prefix: string): Promise<string[]> {
    const { recordset } = await this.pool.query(`SELECT entry FROM ${this.schema}.entries ${committedReadHint}`);
    return recordset.map(({ entry }) => entry).filter((entry) => entry.startsWith(prefix));
  }

  async countRows(table: string): Promise<number> {
    const text = `SELECT COUNT(*) AS row_count FROM ${this.schema}.waybill_${table} ${committedReadHint}`;
    return (await this.pool.query(text)).recordset[0].row_count;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const tables = ["entries", "waybill_inbox", "waybill_outbox", "waybill_sagas", "waybill_versions"];
    const dropStatements = tables.map((table) => `DROP TABLE IF EXISTS ${this.schema}.${table};`);
    await this.pool.query(`${dropStatements.join("\n")}\nDROP SCHEMA ${this.schema}`);
  }
}
