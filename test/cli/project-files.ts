/** The audit of this script reports one error, `hidden-persistence:IN`, at line 2. */
const lossyAliasScript = "DEFINE QLOCAL(PAY) DEFPSIST(YES)\nDEFINE QALIAS(IN) TARGET(PAY)\n";

const mqTransportSource = 'new MqTransport({ queueManager: new QueueManager("QM1") })';
const msmqTransportSource = 'new MsmqTransport({ machine: new MsmqMachine("A") })';

const addEmulatorImports = (source: string) => `
import { Endpoint, EndpointConfiguration, silentLogger } from "waybill";
import { MqTransport, QueueManager } from "waybill/mq";
import { MsmqMachine, MsmqTransport } from "waybill/msmq";
${source}`;

/**
 * An emulator runs in the CLI's process, so the module itself creates `failedCount` failed messages and one queued
 * message. Their bodies, headers and errors contain control characters and passwords.
 */
const createSeededModule = (transportSource: string, failedCount: number) =>
  addEmulatorImports(`
class Order { constructor(note) { this.note = note; } }
export const sales = new EndpointConfiguration("sales").useTransport(${transportSource}).useLogger(silentLogger);
const failingConfig = sales.clone().recoverability({ immediate: 0, delayed: 0 }).handle(Order, ({ note }) => {
  throw new Error(note + " at amqp://app:hunter2@db and Password=hunter2;");
});
const endpoint = await Endpoint.start(failingConfig);
const note = "\\u001b[2J\\u009b\\u202e amqp://app:hunter2@db";
await Promise.all(Array.from({ length: ${failedCount} }, (_, index) => endpoint.send(new Order(note), { to: "sales", messageId: "id" + index, headers: { note } })));
while (endpoint.health().counts.parked < ${failedCount}) await new Promise((resolve) => setTimeout(resolve, 5));
await endpoint.stop();
const sender = await Endpoint.start(sales.clone().sendOnly());
await sender.send(new Order(note), { to: "sales" });
`);

/** Maps each file path to its contents, for the user project in which the installed executable is tested. */
export const projectFiles = {
  "lossy-alias.mqsc": lossyAliasScript,
  "bom and crlf.mqsc": `\uFEFF${lossyAliasScript.replaceAll("\n", "\r\n").trimEnd()}`,
  "warning-only.mqsc": "DEFINE QLOCAL(A) NPMCLASS(HIGH)",
  "accepted.json": '\uFEFF{ "hidden-persistence:IN": "The clients request persistence explicitly" }',
  "tsconfig.json": '{ "compilerOptions": { "paths": { "@app/*": ["./src/*"] } } }',
  "src/messages.ts": `import { Compliance, Express } from "waybill";
    export enum Side { Buy, Sell }
    @Express export class PriceTick { constructor(readonly side: Side) {} }
    @Compliance("SOX") export class PostingExpress { amount = 0; }
    export class QuoteExpress { getTotal() { return 1; } }
    export class PriceService { getPrice() { return 1; } }`,
  "src/endpoints.ts": addEmulatorImports(`import { PriceTick } from "@app/messages.js";
    console.log("This line must not appear on stdout.");
    setInterval(() => {}, 1000);
    const ticker: EndpointConfiguration = new EndpointConfiguration("ticker").useTransport(${mqTransportSource}).publishes(PriceTick);
    ticker.conventions().definingExpressMessagesAs((type) => type.name.endsWith("Express"));
    export default new Map([["ticker", ticker]]);`),
  "legacy.cjs": `const { EndpointConfiguration } = require("waybill");
    const { MqTransport, QueueManager } = require("waybill/mq");
    module.exports = { legacy: new EndpointConfiguration("legacy").useTransport(${mqTransportSource}) };`,
  "throws.js": 'throw new Error("No route to\\n  postgres://app:hunter2@db/x");',
  "syntax-error.ts": "export const = ;",
  "accessor.ts": "export class Order { accessor total = 0; }",
  "hangs.js": "await new Promise(() => {});",
  "exits.js": "process.exit(0);",
  "no-endpoints.js": "export const port = 8080;",
  "waybill.config.js": createSeededModule(mqTransportSource, 3),
  "msmq.js": createSeededModule(msmqTransportSource, 3),
  "large-error-queue.js": createSeededModule(mqTransportSource, 5000),
  "duplicate-id.js": createSeededModule(mqTransportSource, 2).replace('"id" + index', '"duplicate"'),
  "express-msmq.js":
    addEmulatorImports(`export default new EndpointConfiguration("sales").disableTransactions().useTransport(
    new MsmqTransport({ machine: new MsmqMachine("A"), connectionString: "useTransactionalQueues=false" }));`),
};
