// A competing consumer. Prints the label of each message, and stops when it receives input on stdin.
import { once } from "node:events";
import { Endpoint, EndpointConfiguration } from "waybill";
import { PostgresTransport } from "waybill/postgres";
import { createTestMessageClass } from "#testing";

const [endpointName, wireName] = process.argv.slice(2) as [string, string];
const transport = new PostgresTransport({ connectionString: process.env.WAYBILL_POSTGRES });
const config = new EndpointConfiguration(endpointName).useTransport(transport);
const endpoint = await Endpoint.start(
  config.handle(createTestMessageClass(wireName), ({ label }) => console.log(label)),
);
console.log("started");
await once(process.stdin, "data");
process.stdin.destroy();
await endpoint.stop();
