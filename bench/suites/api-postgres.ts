import type { Suite } from "../harness/index.ts";
import { createApiBenchmarks, methodDescription } from "./api/benchmarks.ts";
import { withIsolatedSchema } from "./postgres/schema.ts";

export default {
  title: "API operations on PostgreSQL",
  description: `One local server, with synchronous commits. ${methodDescription}`,
  broker: "postgres",
  packages: ["pg"],
  benchmarks: createApiBenchmarks("postgres", 2000).map((benchmark) => ({
    ...benchmark,
    subjects: Object.fromEntries(
      Object.entries(benchmark.subjects).map(([name, subject]) => [name, withIsolatedSchema(subject)]),
    ),
  })),
} satisfies Suite;
