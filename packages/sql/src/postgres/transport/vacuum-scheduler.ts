import type { Delivery, Logger } from "waybill";
import type { Database, Statement } from "../../common/database.ts";
import { createNameQualifier } from "../../common/dialect.ts";
import type { DeletionObserver } from "../../transport/receiver.ts";
import { postgresDialect } from "../dialect.ts";

/** The total size of deleted messages that triggers a vacuum: about 20,000 small messages. */
const vacuumThresholdBytes = 8 * 1024 * 1024;
/** The cooldown after a vacuum is this multiple of its duration, so that a large table is not vacuumed continuously. */
const cooldownFactor = 10;

export interface VacuumStatements {
  /** Returns a row if the current role may vacuum the table. Without that privilege, VACUUM logs a warning. */
  readonly privilegeCheck: Statement;
  readonly vacuum: Statement;
}

export function createVacuumStatements(schema: string): VacuumStatements {
  const messagesTable = createNameQualifier(postgresDialect, schema)("messages");
  return {
    privilegeCheck: {
      text: `SELECT FROM pg_catalog.pg_class c, pg_catalog.pg_database d
WHERE c.oid = $1::regclass AND datname = current_database() AND (
  pg_has_role(relowner, 'USAGE') OR pg_has_role(datdba, 'USAGE')
  OR CASE WHEN current_setting('server_version_num')::integer >= 170000 THEN has_table_privilege(c.oid, 'MAINTAIN') END
)`,
      values: [messagesTable],
    },
    // Truncation would need an exclusive table lock.
    vacuum: { text: `VACUUM (SKIP_LOCKED, TRUNCATE false) ${messagesTable}` },
  };
}

/**
 * Vacuums the messages table in the background as rows are deleted, to prevent table bloat. Autovacuum is not
 * sufficient: it runs at most once a minute, and a crash resets its dead row statistics.
 */
export class VacuumScheduler implements DeletionObserver {
  readonly #database: Database;
  readonly #statements: VacuumStatements;
  readonly #logger: Logger;
  #deletedBytes = 0;
  #cooldownEndsAt = 0;

  constructor(database: Database, schema: string, logger: Logger) {
    this.#database = database;
    this.#statements = createVacuumStatements(schema);
    this.#logger = logger;
  }

  onDeleted(batch: readonly Delivery[]): void {
    for (const { bytes } of batch) this.#deletedBytes += bytes;
    if (this.#deletedBytes >= vacuumThresholdBytes && performance.now() >= this.#cooldownEndsAt) void this.#runVacuum();
  }

  async #runVacuum(): Promise<void> {
    const { privilegeCheck, vacuum } = this.#statements;
    const startedAt = performance.now();
    this.#deletedBytes = 0;
    this.#cooldownEndsAt = Number.POSITIVE_INFINITY;
    try {
      if ((await this.#database.query(privilegeCheck)).length > 0) await this.#database.query(vacuum);
    } catch (error) {
      this.#logger.debug({ err: error }, "Failed to vacuum the table waybill_messages");
    }
    this.#cooldownEndsAt = performance.now() + cooldownFactor * (performance.now() - startedAt);
  }
}
