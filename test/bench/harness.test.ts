import { expect, onTestFinished, test, vi } from "vitest";
import { ReceivedCounter } from "../../bench/harness/received-counter.ts";
import { measureThroughput } from "../../bench/harness/throughput.ts";

test("measureThroughput rejects if one message is lost and another is duplicated", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const run = { connectionString: "", name: "test", scale: (amount: number) => amount };
  const measurement = measureThroughput(run, { maxCount: 100, senderCount: 4 }, async (onReceived) => ({
    send: async (sequence) => onReceived(sequence === 120 ? 119 : sequence),
    close: async () => {},
  }));
  await Promise.all([expect(measurement).rejects.toThrow("Only 149 of 150"), vi.advanceTimersByTimeAsync(61_000)]);
});

test("ReceivedCounter throws for a sequence number outside its capacity", () => {
  for (const sequence of [-1, 10, Number.NaN]) {
    expect(() => new ReceivedCounter(10).onReceived(sequence)).toThrow("never sent");
  }
});
