import type { Durability, Link, LinkContext, QueueTopology, StorageGuarantees, Traits, Transport } from "waybill";
import type { ConnectionSource } from "../../common/connection-options.ts";
import { validateSchemaName } from "../../common/dialect.ts";
import { openLink } from "../../transport/link.ts";
import { createTraits, getStorageGuarantees, queueOptionNames, validateQueueOptions } from "../../transport/options.ts";
import { getProvisioningPlan } from "../../transport/topology.ts";
import { SqlServerDatabase } from "../database.ts";
import { sqlServerDialect } from "../dialect.ts";
import { getValidatedSqlServerSource, type SqlServerPool, type SqlServerTransportOptions } from "../options.ts";
import { createQueueStatements } from "./statements.ts";

const defaultMaxPollMs = 1000;

/** Stores queued messages as rows in SQL Server. Express messages are stored durably too. */
export class SqlServerTransport implements Transport {
  readonly name: string = sqlServerDialect.productName;
  readonly traits: Traits;
  readonly #source: ConnectionSource<SqlServerPool>;
  readonly #schemaName: string;
  readonly #lockMs: number;

  constructor(options: SqlServerTransportOptions) {
    this.#source = getValidatedSqlServerSource("SqlServerTransport", options, queueOptionNames);
    this.#schemaName = validateSchemaName(sqlServerDialect, options.schema);
    const { lockMs, maxPollMs } = validateQueueOptions("SqlServerTransport", options, defaultMaxPollMs);
    this.#lockMs = lockMs;
    this.traits = createTraits({ minMs: 10, maxMs: maxPollMs });
  }

  storage(durability: Durability): StorageGuarantees {
    return getStorageGuarantees(durability);
  }

  plan(topology: readonly QueueTopology[]): readonly string[] {
    return getProvisioningPlan(sqlServerDialect, this.#schemaName, createQueueStatements(this.#schemaName), topology);
  }

  connect(context: LinkContext): Promise<Link> {
    const database = new SqlServerDatabase(this.#source, context.logger);
    return openLink({
      schema: { database, dialect: sqlServerDialect, name: this.#schemaName },
      statements: createQueueStatements(this.#schemaName),
      lockMs: this.#lockMs,
      context,
    });
  }
}
