import type { Suite } from "../harness/index.ts";
import { createApiBenchmarks, methodDescription } from "./api/benchmarks.ts";

export default {
  title: "API operations in memory",
  description:
    `Runs on the MQ emulator, so the results include no network or external broker time. ${methodDescription} The claim check stores ` +
    "bodies in a directory.",
  benchmarks: createApiBenchmarks("mq", 20_000),
} satisfies Suite;
