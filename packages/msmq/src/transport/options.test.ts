import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MsmqMachine } from "../emulator/msmq-machine.ts";
import { MsmqTransport } from "./transport.ts";

const machine = new MsmqMachine("shop");

function isTransactional(connectionString: string): boolean {
  const [line] = new MsmqTransport({ machine, connectionString }).plan([
    { queue: { name: "q", role: "input" }, bindings: [] },
  ]);
  return line === 'transactional queue "q@shop"';
}

test("parsing a connection string ignores case, whitespace, order, empty pairs and keys without effect", async () => {
  const whitespace = fc.constantFrom("", " ", "\t", "\r\n");
  const createPair = (key: string, value: boolean) =>
    fc
      .tuple(
        whitespace,
        fc.mixedCase(fc.constant(key)),
        whitespace,
        whitespace,
        fc.mixedCase(fc.constant(String(value))),
        whitespace,
      )
      .map((parts) => `${parts.slice(0, 3).join("")}=${parts.slice(3).join("")}`);
  const ignoredPairs = fc.array(
    fc.oneof(
      whitespace,
      createPair("deadLetter", true),
      createPair("journal", false),
      createPair("cacheSendConnection", true),
    ),
  );
  const inputs = fc
    .boolean()
    .chain((value) =>
      fc.tuple(fc.constant(value), ignoredPairs, createPair("useTransactionalQueues", value), ignoredPairs),
    );
  const property = fc.property(inputs, ([value, leadingPairs, setting, trailingPairs]) => {
    expect(isTransactional([...leadingPairs, setting, ...trailingPairs].join(";"))).toBe(value);
    expect(isTransactional([...leadingPairs, ...trailingPairs].join(";"))).toBe(true);
  });
  await fc.assert(property, { seed: 3 });
});

test.each([
  ["useTransactionalQueue=false", /key "useTransactionalQueue".*useTransactionalQueues/],
  ["useTransactionalQueues=no", /"no".*true or false/],
  ["useTransactionalQueues", /true or false/],
  ["useTransactionalQueues=true;usetransactionalqueues=false", /both true and false/],
  ["__proto__=true", /key "__proto__"/],
  [";".repeat(1025), /at most 1024/],
])("invalid connection string %# throws an error that states the problem", (connectionString, expectedMessage) => {
  expect(() => isTransactional(connectionString)).toThrow(expectedMessage);
});

test.each(["amqp://user:hunter2@host?x=1", "Password=hunter2", "journal=true Password=hunter2", "hunter2"])(
  "the error for the connection string %s omits the password",
  (connectionString) => {
    expect(() => isTransactional(connectionString)).toThrow(/^(?!.*hunter2).*connection string/);
  },
);

test("a misspelled option throws an error that names the option", () => {
  const options = { machine, connectionstring: "useTransactionalQueues=false" };
  expect(() => new MsmqTransport(options)).toThrow('MsmqTransport has no option "connectionstring"');
});
