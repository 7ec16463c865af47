// A durable subscriber (payroll) and a non-durable subscriber (a price ticker) are both offline during a weekend,
// and the queue manager crashes on Sunday.
// Run it with: pnpm --dir examples exec tsx mq/durable-subscription-restart.ts
import { readFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { Endpoint, EndpointConfiguration, Express, silentLogger } from "waybill";
import { MqTransport, QueueManager } from "waybill/mq";

class SalaryChanged {
  constructor(readonly day: string) {}
}

@Express
class PriceTick {
  constructor(readonly day: string) {}
}

const queueManager = new QueueManager("QM1");
queueManager.mqsc(await readFile(new URL("payroll.mqsc", import.meta.url), "utf8"), { file: "payroll.mqsc" });

const transport = new MqTransport({ queueManager });
const createConfig = (name: string) => new EndpointConfiguration(name).useTransport(transport).useLogger(silentLogger);
const publisher = await Endpoint.start(createConfig("OFFICE").sendOnly());
const payrollDays: string[] = [];
const tickerDays: string[] = [];

async function publishEvents(day: string): Promise<void> {
  await publisher.publish(new SalaryChanged(day), { topic: "hr/salary" });
  await publisher.publish(new PriceTick(day), { topic: "market/price/ACME" });
}

function hasPendingMessages(queue: string): boolean {
  const { ready, held } = queueManager.queueStatus(queue);
  return ready + held > 0;
}

/** The script's subscriptions deliver to both queues, so each endpoint needs only a handler. */
async function runSubscribers(day: string): Promise<void> {
  const payroll = await Endpoint.start(
    createConfig("PAYROLL").handle(SalaryChanged, (event) => void payrollDays.push(event.day)),
  );
  const ticker = await Endpoint.start(
    createConfig("TICKER").handle(PriceTick, (tick) => void tickerDays.push(tick.day)),
  );
  await publishEvents(day);
  while (hasPendingMessages("PAYROLL") || hasPendingMessages("TICKER")) await setTimeout(1);
  await payroll.stop();
  await ticker.stop();
}

await runSubscribers("Friday");
await publishEvents("Saturday");
await queueManager.crash();
await publishEvents("Sunday");
console.log(
  `Queue depths on Sunday night: payroll ${queueManager.depth("PAYROLL")}, ticker ${queueManager.depth("TICKER")}`,
);
await runSubscribers("Monday");
await publisher.stop();

console.log(`Payroll handled: ${payrollDays.join(", ")}`);
console.log(`Ticker handled: ${tickerDays.join(", ")}`);
console.log("\nWhich subscriptions are not durable?");
console.log(queueManager.mqsc("DISPLAY SUB(*) WHERE(DURABLE EQ NO) TOPICSTR"));
