import { expect, type TestContext, test } from "vitest";
import { ManagedProcess } from "../support/child-process.ts";

async function runShopTest({ skip }: TestContext, ...args: string[]) {
  const child = ManagedProcess.spawnTypeScript(new URL("main.ts", import.meta.url), [
    "--orders",
    "300",
    "--seed",
    "7",
    ...args,
  ]);
  const [exitStatus, { output }] = [await child.exited, child];
  const noBrokerMessage = output.match(/No \w+ broker is available.*/)?.[0];
  if (noBrokerMessage && process.env.CI !== "true") skip(noBrokerMessage);
  return { exitStatus, output };
}

const options = { timeout: 600_000, concurrent: true };

test(
  "with the outbox, killing each service, the broker and the database violates no invariant",
  options,
  async (context) => {
    const { exitStatus, output } = await runShopTest(context);
    expect(exitStatus, output).toBe(0);
    expect(output.match(/killed/g)).toHaveLength(6);
    expect(output).toMatch(/^300 orders, 300 charges, [1-9]\d* shipments, [1-9]\d* refunds$/m);
  },
);

test("without the outbox, killing the services and the broker leaves orders uncharged", options, async (context) => {
  const { exitStatus, output } = await runShopTest(context, "--no-outbox");
  expect(exitStatus, output).toBe(1);
  expect(output).toMatch(/^FAILED: \d+ never charged/m);
});
