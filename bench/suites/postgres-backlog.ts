import type { Suite } from "../harness/index.ts";
import { measureRateWithBacklog } from "./postgres/backlog.ts";
import { withIsolatedSchema } from "./postgres/schema.ts";

const smallCount = 10_000;
const largeCount = 1_000_000;

export default {
  title: "PostgreSQL with a backlog",
  description:
    "The queue is first filled with messages that are ready or delayed by one day. Each of 1,000 concurrent handlers " +
    "then sends one new message, so the queue depth is constant. The peak heap covers both phases and includes garbage.",
  broker: "postgres",
  packages: ["pg"],
  benchmarks: [
    {
      name: "backlog",
      title: "10,000 and one million queued rows",
      units: { firstMs: "time to first message, ms" },
      subjects: {
        "waybill-10k": withIsolatedSchema((run) =>
          measureRateWithBacklog(run, { readyCount: smallCount, delayedCount: 0 }),
        ),
        "waybill-1m-ready": withIsolatedSchema((run) =>
          measureRateWithBacklog(run, { readyCount: run.scale(largeCount), delayedCount: 0 }),
        ),
        "waybill-1m-delayed": withIsolatedSchema((run) =>
          measureRateWithBacklog(run, { readyCount: smallCount, delayedCount: run.scale(largeCount) }),
        ),
      },
      targets: ["waybill-1m-ready", "waybill-1m-delayed"].flatMap((subject) => [
        { subject, baseline: "waybill-10k", min: 0.8 },
        { subject, metric: "heapMb", max: 150 },
      ]),
    },
  ],
} satisfies Suite;
