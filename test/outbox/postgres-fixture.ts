import { randomBytes } from "node:crypto";
import pg from "pg";
import { PostgresStore } from "waybill/postgres";
import type { DatabaseFixture } from "./outbox-fixture.ts";

/** Owns a uniquely named schema and a connection pool. */
export class PostgresFixture implements DatabaseFixture, AsyncDisposable {
  readonly pool: pg.Pool;
  readonly schema = `o${randomBytes(4).toString("hex")}`;
  readonly store: PostgresStore<pg.Pool>;

  static async create(poolConfig: pg.PoolConfig): Promise<PostgresFixture> {
    const fixture = new PostgresFixture(poolConfig);
    await fixture.pool.query(`CREATE SCHEMA ${fixture.schema}; CREATE TABLE ${fixture.schema}.entries (entry text)`);
    return fixture;
  }

  private constructor(poolConfig: pg.PoolConfig) {
    this.pool = new pg.Pool(poolConfig).on("error", () => {}).setMaxListeners(0);
    this.store = new PostgresStore({ pool: this.pool, schema: this.schema });
  }

  async transaction(callback: (client: pg.PoolClient) => Promise<void>): Promise<void> {
    const client = await this.pool.connect();
    try {
      await client.query("BEGIN");
      await callback(client);
      await client.query("COMMIT");
    } catch (error) {
      await client.query("ROLLBACK");
      throw error;
    } finally {
      client.release();
    }
  }

  insertEntry(client: pg.PoolClient, entry: string): Promise<unknown> {
    return client.query(`INSERT INTO ${this.schema}.entries VALUES ($1)`, [entry]);
  }

  async readEntries(prefix: string): Promise<string[]> {
    const text = `SELECT entry FROM ${this.schema}.entries WHERE starts_with(entry, $1)`;
    return (await this.pool.query(text, [prefix])).rows.map(({ entry }) => entry);
  }

  async countRows(table: string): Promise<number> {
    return (await this.pool.query(`SELECT count(*)::int AS row_count FROM ${this.schema}.waybill_${table}`)).rows[0]
      .row_count;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.pool.query(`DROP SCHEMA ${this.schema} CASCADE`).finally(() => this.pool.end());
  }
}
