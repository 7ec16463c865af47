import { expect, test } from "vitest";
import { durabilityReport, MemoryStore, provisioningPlan, Saga } from "waybill";
import { PostgresStore } from "waybill/postgres";
import { SqlServerStore } from "waybill/sqlserver";
import { recordingContext } from "waybill/testing";
import { createMqTransport, createSalesConfig } from "../core/fixtures.ts";
import { Order } from "./outbox-fixture.ts";

test.for<[string, () => unknown, RegExp]>([
  [
    "a connection string instead of a store",
    () => createSalesConfig().useOutbox("postgres://u:secret@h" as never),
    /^useOutbox\(\) expects a store, [^@]*$/,
  ],
  [
    "a misspelled option",
    () => createSalesConfig().useOutbox(new MemoryStore(), { lease: 1 } as never),
    /no option "lease"/,
  ],
  [
    "a leaseMs below the minimum",
    () => createSalesConfig().useOutbox(new MemoryStore(), { leaseMs: 5 }),
    /leaseMs must be/,
  ],
  [
    "an inboxRetentionMs of 0",
    () => createSalesConfig().useOutbox(new MemoryStore(), { inboxRetentionMs: 0 }),
    /inboxRetentionMs must be/,
  ],
  [
    "a string for a boolean option",
    () => createSalesConfig().useOutbox(new MemoryStore(), { includeExpress: "no" as never }),
    /true or false/,
  ],
  ["a store with no connectionString or pool", () => new PostgresStore({}), /either a connectionString or a pool/],
  ["a misspelled option of PostgresStore", () => new PostgresStore({ shema: "a" } as never), /no option "shema"/],
  ["a misspelled option of SqlServerStore", () => new SqlServerStore({ shema: "a" } as never), /no option "shema"/],
  [
    "a handler context without a transaction of the store",
    () => new MemoryStore().transactionOf(recordingContext()),
    /no transaction of this store/,
  ],
])("%s is rejected", ([, action, messagePattern]) => expect(action).toThrow(messagePattern));

const createConfig = () => createSalesConfig().useTransport(createMqTransport());

function createPostgresConfig() {
  const saga = new Saga("shipping", () => 0).startedBy(
    Order,
    ({ id }) => id,
    () => {},
  );
  return createConfig()
    .useOutbox(new PostgresStore({ connectionString: "postgres://127.0.0.1:1/x" }))
    .saga(saga);
}

test("the durability report has no outbox section if no outbox is configured", () => {
  expect(durabilityReport(createConfig()).outbox).toBeUndefined();
});

test("the durability report describes a PostgreSQL outbox and its sagas without connecting", () => {
  expect(durabilityReport(createPostgresConfig()).outbox).toEqual({
    store: "PostgreSQL",
    survivesCrash: true,
    includeExpress: true,
    inboxRetentionMs: 604_800_000,
    sagas: ["shipping"],
  });
});

test("the durability report shows that a memory store does not survive a crash", () => {
  const config = createConfig().useOutbox(new MemoryStore(), { includeExpress: false });
  expect(durabilityReport(config).outbox).toMatchObject({
    store: "memory",
    survivesCrash: false,
    includeExpress: false,
  });
});

test("the provisioning plan includes the tables of a PostgreSQL store without connecting", () => {
  expect(provisioningPlan(createPostgresConfig()).join("\n")).toContain('CREATE TABLE "waybill"."waybill_outbox"');
});

test("the provisioning plan of a send-only endpoint includes its error queue and the SQL Server store's tables", () => {
  const config = createConfig()
    .useOutbox(new SqlServerStore({ connectionString: "Server=127.0.0.1,1" }))
    .sendOnly();
  expect(provisioningPlan(config).join("\n")).toMatch(/sales\.error.*CREATE TABLE \[waybill\]\.\[waybill_outbox\]/s);
});
