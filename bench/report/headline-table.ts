import type { SuiteResult } from "./results.ts";
import { formatNumber, formatTable } from "./tables.ts";

type Headline = readonly [label: string, suite: string, benchmark: string, subject: string, baseline: string];

const headlines: readonly Headline[] = [
  ["RabbitMQ, durable, `packing: true`", "rabbitmq", "durable", "waybill-packed", "amqplib"],
  ["RabbitMQ, durable", "rabbitmq", "durable", "waybill", "amqplib"],
  ["RabbitMQ, durable requests", "requests", "durable", "waybill", "nestjs"],
  ["PostgreSQL, single sends", "postgres", "single", "waybill", "pg-boss"],
  ["SQS emulator", "sqs", "sends", "waybill", "sqs-consumer"],
  ["MQ emulator", "in-memory", "send", "waybill-mq", "moleculer"],
];

/** Formats the main throughput results. A headline whose subject or baseline has no saved rate is omitted. */
export function formatHeadlineTable(suites: readonly SuiteResult[]): string {
  const rows = headlines.flatMap(([label, suiteName, benchmarkName, subjectName, baselineName]) => {
    const suite = suites.find(({ name }) => name === suiteName);
    const benchmark = suite?.benchmarks.find(({ name }) => name === benchmarkName);
    const [rate, baselineRate] = [subjectName, baselineName].map(
      (requestedName) => benchmark?.subjects.find(({ name }) => name === requestedName)?.medians.rate,
    );
    if (rate === undefined || baselineRate === undefined) return [];
    return [[label, formatNumber(rate), `${formatNumber(rate / baselineRate)}x ${baselineName}`]];
  });
  return formatTable(["Workload", "msg/s", "Speedup"], rows);
}
