import { expect, test } from "vitest";
import { ManagedProcess } from "../support/child-process.ts";

async function runDemo(...args: string[]) {
  const child = ManagedProcess.spawnTypeScript(new URL("../../examples/demo/main.ts", import.meta.url), args);
  return { exitStatus: await child.exited, output: child.output };
}

function expectMessageCounts({ exitStatus, output }: { exitStatus: number | string; output: string }): void {
  const rows = output.split("\n").filter((line) => /^\w+, (durable|express) /.test(line));
  expect(
    rows.map((row) => row.split(/ {2,}/)),
    output,
  ).toEqual([
    ["ChargeOrder, durable", "send", "1,000", "1,000", "0", "retained"],
    ["OrderPlaced, durable", "durable subscription", "1,000", "1,000", "0", "retained"],
    ["OrderPlaced, durable", "non-durable subscription", "1,000", "0", "1,000", "lost on consumer stop"],
    ["PriceTick, express", "durable subscription", "1,000", "0", "1,000", "lost on broker crash"],
    ["PriceTick, express", "non-durable subscription", "1,000", "0", "1,000", "lost on consumer stop"],
  ]);
  expect(exitStatus).toBe(0);
}

test("on the MQ emulator, the demo's message counts match the durability report", async () => {
  expectMessageCounts(await runDemo());
});

test("on RabbitMQ, the demo's message counts match the durability report", { timeout: 600_000 }, async ({ skip }) => {
  const result = await runDemo("--transport", "rabbitmq");
  const noBrokerMessage = result.output.match(/No rabbitmq broker is available.*/)?.[0];
  if (noBrokerMessage && process.env.CI !== "true") skip(noBrokerMessage);
  expectMessageCounts(result);
});

test.each([["--transport", "kafka"], ["--transprot"]])(
  "the demo prints its usage for an invalid argument (%s)",
  async (...args) => {
    expect(await runDemo(...args)).toEqual({ exitStatus: 2, output: "Usage: pnpm demo [--transport mq|rabbitmq]\n" });
  },
);
