import { type Binding, isWaybillError, type Leases, type Queue, type QueueTopology, WaybillError } from "waybill";
import { getBindingKey, initialLeaseMs, quoteString } from "#internal";
import { type Dialect, type StatementTemplate, toLiteralSql, toParameterizedStatement } from "../common/dialect.ts";
import { ensureTables, type Schema } from "../common/migrations.ts";
import { decodeString, encodeString, hashToId } from "../common/text-encoding.ts";
import { createQueueNotFoundError } from "./queue-table.ts";
import type { BindingRow, QueueStatements, StoredBinding } from "./statements.ts";

/** Returns an idempotent script that creates the tables, the queues and their bindings. */
export function getProvisioningPlan(
  dialect: Dialect,
  schema: string,
  statements: QueueStatements,
  topology: readonly QueueTopology[],
): string[] {
  const inserts = topology
    .filter(({ queue }) => queue.role !== "external")
    .flatMap(({ queue, bindings }) => [
      createQueueInsert(statements, queue),
      ...bindings.map((binding) => createBindingInsert(statements, queue, binding)),
    ]);
  return [
    dialect.createInstallScript(schema, statements.tables),
    ...inserts.map((insert) => `${toLiteralSql(dialect, insert)};`),
  ];
}

export function decodeBinding(row: BindingRow): Binding {
  return { type: decodeString(row.type), pattern: decodeString(row.pattern) };
}

/** Manages queues, bindings and leases. All of them are rows, so only `ensureTables` can need DDL privileges. */
export class TopologyManager implements Leases {
  readonly #schema: Schema;
  readonly #statements: QueueStatements;
  readonly #isProvisioningEnabled: boolean;

  constructor(schema: Schema, statements: QueueStatements, isProvisioningEnabled: boolean) {
    this.#schema = schema;
    this.#statements = statements;
    this.#isProvisioningEnabled = isProvisioningEnabled;
  }

  /** Creates the tables if provisioning is enabled. Rejects unless they are up to date and crash-safe. */
  ensureTables(): Promise<void> {
    return ensureTables(this.#schema, this.#statements, this.#isProvisioningEnabled);
  }

  async provision(queue: Queue): Promise<void> {
    const queueExists = await this.#hasQueue(queue).catch(async (error) => {
      if (!isWaybillError(error, "no-such-destination")) throw error;
      // The tables have been dropped since the `Link` was opened.
      await this.ensureTables();
      return false;
    });
    if (queueExists) return;
    if (queue.role !== "external") await this.#executeTemplate(createQueueInsert(this.#statements, queue));
    await this.#assertQueueExists(queue);
  }

  async remove(queue: Queue): Promise<void> {
    await this.#schema.database.query(this.#statements.removeQueue(hashToId(queue.name)));
  }

  async bind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    // Each insert is a round trip, and after a restart all bindings already exist.
    const existingKeys = new Set(bindings.length > 1 ? (await this.listBindings(queue)).map(getBindingKey) : []);
    for (const binding of bindings) {
      if (existingKeys.has(getBindingKey(binding))) continue;
      await this.#executeTemplate(createBindingInsert(this.#statements, queue, binding));
    }
    await this.#assertQueueExists(queue);
  }

  async unbind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    for (const binding of bindings) {
      await this.#schema.database.query(this.#statements.unbind(hashToId(queue.name), encodeBinding(binding)));
    }
  }

  async listBindings(queue: Queue): Promise<Binding[]> {
    const rows = await this.#schema.database.query<BindingRow>(this.#statements.listBindings(hashToId(queue.name)));
    return rows.map(decodeBinding);
  }

  async renew(queue: Queue, leaseMs: number): Promise<boolean> {
    const statement = this.#statements.renewLease(hashToId(queue.name), Math.ceil(leaseMs));
    return (await this.#schema.database.query(statement)).length > 0;
  }

  async lapsed(): Promise<Queue[]> {
    const rows = await this.#schema.database.query<{ name: string }>(this.#statements.listExpiredQueues());
    return rows.map(({ name }) => ({ name: decodeString(name), role: "instance" }));
  }

  /** Rejects if the name of another queue hashes to the same id. */
  async #hasQueue(queue: Queue): Promise<boolean> {
    const [row] = await this.#schema.database.query<{ name: string }>(this.#statements.findQueue(hashToId(queue.name)));
    if (row === undefined || row.name === encodeString(queue.name)) return row !== undefined;
    throw new WaybillError(
      "topology-mismatch",
      `The queue names ${quoteString(queue.name)} and ${quoteString(row.name)} hash to the same id. Rename one of them.`,
    );
  }

  async #assertQueueExists(queue: Queue): Promise<void> {
    if (!(await this.#hasQueue(queue))) throw createQueueNotFoundError(queue);
  }

  async #executeTemplate(template: StatementTemplate): Promise<void> {
    await this.#schema.database.query(toParameterizedStatement(this.#schema.dialect, template));
  }
}

function createQueueInsert(statements: QueueStatements, { name, role }: Queue): StatementTemplate {
  return statements.createQueue(hashToId(name), encodeString(name), role === "instance" ? initialLeaseMs : undefined);
}

function createBindingInsert(statements: QueueStatements, queue: Queue, binding: Binding): StatementTemplate {
  return statements.bind(hashToId(queue.name), encodeBinding(binding));
}

function encodeBinding({ type, pattern }: Binding): StoredBinding {
  return {
    typeId: hashToId(type),
    patternId: hashToId(pattern),
    type: encodeString(type),
    pattern: encodeString(pattern),
  };
}
