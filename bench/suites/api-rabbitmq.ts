import type { Suite } from "../harness/index.ts";
import { createApiBenchmarks, methodDescription } from "./api/benchmarks.ts";

export default {
  title: "API operations on RabbitMQ",
  description: `One local node, with the packing option disabled. ${methodDescription}`,
  broker: "rabbitmq",
  packages: ["amqplib"],
  benchmarks: createApiBenchmarks("rabbitmq", 1000),
} satisfies Suite;
