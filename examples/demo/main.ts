import { parseArgs } from "node:util";
import { brokerLaunchers } from "./brokers.ts";
import { runScenario } from "./scenario.ts";
import { formatTable } from "./table.ts";

function parseTransportName(): string | undefined {
  try {
    return parseArgs({ options: { transport: { type: "string", default: "mq" } } }).values.transport;
  } catch {
    return undefined;
  }
}

const transportName = parseTransportName();
const startBroker = brokerLaunchers.get(transportName ?? "");
if (!startBroker) {
  console.error(`Usage: pnpm demo [--transport ${[...brokerLaunchers.keys()].join("|")}]`);
  process.exit(2);
}

const broker = await startBroker();
const results = await runScenario(broker).finally(broker.stop);

const rows = results.map(({ type, durability, mechanism, sentCount, handledCount, lossCause }) => [
  `${type.name}, ${durability}`,
  mechanism,
  sentCount,
  handledCount,
  sentCount - handledCount,
  lossCause ? `lost on ${lossCause}` : "retained",
]);
console.log("\nThe messages of step 2, as counted by billing's handlers:\n");
console.log(formatTable(["Message", "Delivery", "Sent", "Handled", "Lost", "Expected"], rows));

if (results.every(({ sentCount, handledCount, lossCause }) => handledCount === (lossCause ? 0 : sentCount))) {
  console.log("\nEvery count matches what durabilityReport() returned before the first send.");
  if (transportName === "mq")
    console.log("To run the demo on a real broker: npx -y pnpm@12.31.0 demo --transport rabbitmq");
} else {
  console.error("\nSome counts differ from what durabilityReport() returned.");
  process.exitCode = 1;
}
