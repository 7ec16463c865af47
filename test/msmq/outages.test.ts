import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MsmqMachine, type MsmqMessage, MsmqNetwork, type MsmqReader } from "waybill/msmq";
import { getBodies, getOutgoingMessages } from "./fixtures.ts";

const actions = [
  "send",
  "send",
  "send",
  "express",
  "take",
  "commit",
  "abort",
  "cut",
  "restore",
  "stop",
  "start",
  "restart",
] as const;
const step = fc.tuple(fc.constantFrom(...actions), fc.nat(2), fc.nat(2));

test("random outages and restarts lose only a stopped machine's express messages, without duplicates", async () => {
  const property = fc.property(fc.array(step, { maxLength: 150, size: "max" }), async (steps) => {
    const network = new MsmqNetwork();
    const machines = ["a", "b", "c"].map((name) => new MsmqMachine(name, { network }));
    for (const machine of machines) machine.createQueue("q");
    const expectedBodies = new Set<string>();
    const actualBodies: string[] = [];
    let uncommittedEntries: { machine: MsmqMachine; reader: MsmqReader; message: MsmqMessage }[] = [];

    for (const [stepIndex, [action, firstIndex, secondIndex]] of steps.entries()) {
      const [machine, otherMachine] = [machines[firstIndex], machines[secondIndex]] as [MsmqMachine, MsmqMachine];
      if (action === "cut" || action === "restore") network[action](machine, otherMachine);
      else if (action === "start") await machine.start();
      else if (action === "stop" || action === "restart") {
        const localEntries = uncommittedEntries.filter((entry) => entry.machine === machine);
        const localMessages = [
          ...machine.peek("q"),
          ...getOutgoingMessages(machine),
          ...localEntries.map(({ message }) => message),
        ];
        for (const body of getBodies(localMessages)) if (body.startsWith("express")) expectedBodies.delete(body);
        await machine[action]();
        // A commit after the stop must have no effect.
        for (const { reader, message } of localEntries) expect(reader.commit(message)).toBe(false);
        uncommittedEntries = uncommittedEntries.filter((entry) => entry.machine !== machine);
      } else if (action === "commit" || action === "abort") {
        for (const { reader, message } of uncommittedEntries.splice(firstIndex, 1)) {
          expect(reader[action](message)).toBe(true);
          if (action === "commit") actualBodies.push(`${message.body}`);
        }
      } else if (machine.running && action === "take") {
        const reader = machine.openReader("q");
        uncommittedEntries.push(...reader.take(secondIndex + 1).map((message) => ({ machine, reader, message })));
      } else if (machine.running) {
        const body = `${action} ${stepIndex} for ${otherMachine.name}`;
        machine.send(`q@${otherMachine.name}`, body, { recoverable: action === "send" });
        expectedBodies.add(body);
      }
    }

    for (const { reader } of uncommittedEntries) reader.close();
    for (const machine of machines) await machine.start();
    network.restore();
    for (const machine of machines) {
      const queuedBodies = getBodies(machine.peek("q"));
      expect(queuedBodies.filter((body) => !body.endsWith(`for ${machine.name}`))).toEqual([]);
      actualBodies.push(...queuedBodies);
    }
    expect(actualBodies.sort()).toEqual([...expectedBodies].sort());
  });
  await fc.assert(property, { seed: 2, numRuns: 300 });
});
