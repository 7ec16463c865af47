import { randomBytes } from "node:crypto";
import { expect } from "vitest";
import { type Link, type Queue, silentLogger, type Transport } from "waybill";
import { getEndpointQueue, systemClock } from "#internal";
import { createEnvelope, TransportFixture, toOutgoing } from "#testing";
import type { Database } from "../../packages/sql/src/common/database.ts";
import { createNameQualifier } from "../../packages/sql/src/common/dialect.ts";
import type { DialectFixture, TransportOptions } from "./dialects.ts";

/** A uniquely named schema, with an administrator's connection pool. The schema is dropped on disposal. */
export class SchemaFixture implements AsyncDisposable {
  readonly name: string;
  readonly options: TransportOptions;
  readonly #dialectFixture: DialectFixture;
  readonly #database: Database;

  constructor(dialectFixture: DialectFixture, connectionString: string, nameSuffix = "") {
    this.name = `t${randomBytes(4).toString("hex")}${nameSuffix}`;
    this.options = { connectionString, schema: this.name, lockMs: 2000, maxPollMs: 250 };
    this.#dialectFixture = dialectFixture;
    this.#database = dialectFixture.createDatabase(connectionString);
  }

  createTransport(overrides?: Partial<TransportOptions>): Transport {
    return this.#dialectFixture.createTransport({ ...this.options, ...overrides });
  }

  useTransport(
    callback: (fixture: TransportFixture) => Promise<void>,
    overrides?: Partial<TransportOptions>,
  ): Promise<void> {
    return TransportFixture.use(this.createTransport(overrides), callback);
  }

  /** Returns the quoted name of `<schema>.waybill_<name>`. */
  qualifyName(name: string): string {
    return createNameQualifier(this.#dialectFixture.dialect, this.name)(name);
  }

  query<Row = Record<string, unknown>>(text: string): Promise<Row[]> {
    return this.#database.query<Row>({ text });
  }

  async countRows(table: string, condition = "1 = 1"): Promise<number> {
    const [row] = await this.query(`SELECT COUNT(*) AS row_count FROM ${this.qualifyName(table)} WHERE ${condition}`);
    return Number(row?.row_count);
  }

  async drop(): Promise<void> {
    await this.query(this.#dialectFixture.getDropSchemaSql(this.name));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.drop().finally(() => this.#database.close());
  }
}

export function openLink(transport: Transport, provisioning = true): Promise<Link> {
  return transport.connect({
    endpoint: "test",
    logger: silentLogger,
    clock: systemClock,
    transactions: true,
    provisioning,
  });
}

/** Provisions a queue and sends one message for each of `bodies`. A message's id is its index. */
export async function createQueueWithMessages(
  fixture: TransportFixture,
  bodies: readonly string[],
): Promise<[Link, Queue]> {
  const link = await fixture.getLink();
  const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
  await link.provision(queue);
  const batch = bodies.map((body, index) => toOutgoing(createEnvelope(String(index), "Raw", body)));
  expect(getErrorCodes(await link.send(queue, batch, new AbortController().signal))).toEqual([]);
  return [link, queue];
}

/** Returns an `[index, code]` pair for each failed entry of a batch. */
export function getErrorCodes(failures: ReadonlyMap<number, Error>) {
  return [...failures].map(([index, error]) => [index, "code" in error && error.code]);
}

export function matchTopologyMismatch(messagePattern: RegExp) {
  return { code: "topology-mismatch", message: expect.stringMatching(messagePattern) };
}
