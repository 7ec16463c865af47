// An alias with the default DEFPSIST(NO) makes payments non-persistent, although its target queue has DEFPSIST(YES).
// Run it with: pnpm --dir examples exec tsx mq/lossy-alias.ts
import { readFile } from "node:fs/promises";
import { Endpoint, EndpointConfiguration } from "waybill";
import { MqTransport, QueueManager } from "waybill/mq";

class TakePayment {
  constructor(readonly cents: number) {}
}

const queueManager = new QueueManager("QM1");
queueManager.mqsc(await readFile(new URL("payments.mqsc", import.meta.url), "utf8"), { file: "payments.mqsc" });
const amounts = Array.from({ length: 100 }, (_, index) => 100 * (index + 1));

function putWithDefaults(): void {
  const connection = queueManager.connect();
  for (const cents of amounts) connection.put("PAYMENTS.IN", JSON.stringify({ cents }));
  connection.disconnect();
}

async function sendFromEndpoint(): Promise<void> {
  const config = new EndpointConfiguration("SHOP").useTransport(new MqTransport({ queueManager })).sendOnly();
  const shop = await Endpoint.start(config.route(TakePayment, "PAYMENTS.IN"));
  await Promise.all(amounts.map((cents) => shop.send(new TakePayment(cents))));
  await shop.stop();
}

async function sendAndRestart(description: string, send: () => unknown): Promise<void> {
  queueManager.mqsc("CLEAR QLOCAL(PAYMENTS)");
  await send();
  const depthBeforeRestart = queueManager.depth("PAYMENTS");
  await queueManager.restart();
  console.log(`${description}: ${queueManager.depth("PAYMENTS")} of ${depthBeforeRestart} payments survive a restart.`);
}

await sendAndRestart("A client that uses the default persistence", putWithDefaults);

const decidingObject = queueManager.trace("PAYMENTS.IN").decidedBy?.definition;
const location = `${decidingObject?.source?.file}:${decidingObject?.source?.line}`;
console.log(
  `  Determined by ${decidingObject?.type}(${decidingObject?.name}) at ${location}, with DEFPSIST(${decidingObject?.attributes.DEFPSIST}).`,
);

await sendAndRestart("An endpoint, which sets persistence on each put", sendFromEndpoint);

queueManager.mqsc("ALTER QALIAS(PAYMENTS.IN) DEFPSIST(YES)");
await sendAndRestart("The first client, after the alias is altered to DEFPSIST(YES)", putWithDefaults);
