import type { Suite } from "../harness/index.ts";
import { createFailedMessagesBenchmark } from "./cli/failed-messages.ts";

export default {
  title: "The CLI on RabbitMQ",
  description: "The `failed-messages` benchmark of the `cli` suite, with the error queue on RabbitMQ.",
  broker: "rabbitmq",
  benchmarks: [
    createFailedMessagesBenchmark({ subpath: "rabbitmq", className: "RabbitMqTransport", connectionOption: "url" }),
  ],
} satisfies Suite;
