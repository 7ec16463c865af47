import type { Ledger } from "waybill/testing";
import { ManagedProcess } from "../support/child-process.ts";
import type { ConsumerOptions } from "./consumer-process.ts";

/** Starts a consumer in a child process, and records the messages that it handles in `ledger`. */
export function spawnConsumer(options: ConsumerOptions, ledger: Ledger): ManagedProcess {
  return ManagedProcess.spawnTypeScript(new URL("./consumer-process.ts", import.meta.url), [], {
    env: { WAYBILL_CONSUMER_OPTIONS: JSON.stringify(options) },
    onLine: (line) => line.startsWith("handled ") && ledger.handled(Number(line.slice("handled ".length))),
  });
}
