import * as fc from "fast-check";
import { expect, test } from "vitest";
import { browseBodies, createQueueManager, createReceiverScript, createSenderScript } from "./fixtures.ts";

const stepArbitrary = fc.record({
  action: fc.constantFrom(
    ...(["put", "put", "put", "put", "get", "get", "commit", "commit", "backout", "break"] as const),
    ...(["failInTransit", "failBeforeConfirmation", "stop", "start", "start", "crash", "restart"] as const),
  ),
  nodeIndex: fc.nat(2),
  /** The `priority` of a put, or the `afterMessages` of a channel failure. */
  actionArgument: fc.nat(3),
  persistent: fc.boolean(),
  syncpoint: fc.boolean(),
});

test("random puts, gets, channel failures and crashes neither lose nor duplicate a committed persistent message", async () => {
  await fc.assert(
    fc.property(
      fc.array(stepArbitrary, { minLength: 30, maxLength: 120 }),
      fc.constantFrom("FAST", "NORMAL"),
      async (steps, npmSpeed) => {
        const channelAttributes = `NPMSPEED(${npmSpeed}) BATCHSZ(3)`;
        const first = createQueueManager(
          `DEFINE QREMOTE(T) RNAME(T) RQMNAME(B) ${createSenderScript("A", "B", channelAttributes)}`,
          "A",
        );
        const middle = createQueueManager(
          `DEFINE QREMOTE(T) RNAME(T) RQMNAME(C) ${createReceiverScript("A", "B")}${createSenderScript("B", "C", channelAttributes)}`,
          "B",
        );
        const last = createQueueManager(`DEFINE QLOCAL(T) MAXDEPTH(6) ${createReceiverScript("B", "C")}`, "C");
        first.join(middle, last);
        const nodes = [first, middle, last].map((queueManager, index) => ({
          queueManager,
          channel: ["A.B", "B.C", "B.C"][index] ?? "",
          connection: queueManager.connect(),
          uncommittedBodies: [] as string[],
        }));
        const [sentBodies, receivedBodies] = [[] as string[], [] as string[]];

        for (const [stepIndex, { action, nodeIndex, actionArgument, persistent, syncpoint }] of steps.entries()) {
          const node =
            nodes[
              action === "get"
                ? 2
                : ["put", "failInTransit", "failBeforeConfirmation"].includes(action)
                  ? nodeIndex % 2
                  : nodeIndex
            ];
          if (!node) throw new Error(`nodeIndex must be 0, 1 or 2, but is ${nodeIndex}.`);
          const { queueManager, connection } = node;
          const committedBodies = queueManager === last ? receivedBodies : sentBodies;
          if (action === "put") {
            const body = `${persistent ? "P" : "n"}${stepIndex}`;
            connection.put("T", body, {
              persistence: persistent ? "persistent" : "non-persistent",
              syncpoint,
              priority: actionArgument,
            });
            (syncpoint ? node.uncommittedBodies : committedBodies).push(body);
          } else if (action === "get") {
            const message = connection.get("T", { syncpoint });
            if (message) (syncpoint ? node.uncommittedBodies : committedBodies).push(String(message.body));
          } else if (action === "failInTransit" || action === "failBeforeConfirmation") {
            queueManager.failChannel(node.channel, {
              afterMessages: actionArgument,
              moment: action === "failInTransit" ? "in-transit" : "before-confirmation",
            });
          } else if (action === "stop" || action === "start") {
            queueManager.mqsc(`${action} channel(${node.channel})`);
          } else {
            if (action === "crash" || action === "restart") await queueManager[action]();
            else connection[action]();
            if (action === "commit") committedBodies.push(...node.uncommittedBodies);
            node.uncommittedBodies = [];
            if (!connection.connected) node.connection = queueManager.connect();
          }
        }

        for (const { connection } of nodes) connection.break();
        last.mqsc("ALTER QLOCAL(T) MAXDEPTH(5000)");
        // A scheduled failure that has not occurred yet can stop each channel once more.
        for (const { queueManager, channel } of [...nodes, ...nodes, ...nodes])
          queueManager.mqsc(`START CHANNEL(${channel})`);
        const deliveredBodies = [...receivedBodies, ...browseBodies(last, "T").map(String)];
        const filterPersistent = (bodies: string[]) => bodies.filter((body) => body.startsWith("P")).sort();
        expect(filterPersistent(deliveredBodies)).toEqual(filterPersistent(sentBodies));
        expect(new Set(deliveredBodies).size).toBe(deliveredBodies.length);
        expect(sentBodies).toEqual(expect.arrayContaining(deliveredBodies));
        for (const status of [first.queueStatus("B"), middle.queueStatus("C")])
          expect(status).toMatchObject({ depth: 0, held: 0 });
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});

test("messages that are backed out in any order are redelivered in their original order", async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), fc.nat(), fc.boolean())), (messages) => {
      const queueManager = createQueueManager("DEFINE QLOCAL(A)");
      const connection = queueManager.connect();
      for (const [index, [priority, settleOrder, shouldBackOut]] of messages.entries())
        connection.put("A", String(index), { priority, properties: { settleOrder, shouldBackOut } });
      const expectedMessages = connection.browse("A").filter(({ properties }) => properties.shouldBackOut);
      const handle = connection.open("A");
      const batch = handle
        .hold(Infinity)
        .sort(
          (left, right) => Number(left.message.properties.settleOrder) - Number(right.message.properties.settleOrder),
        );
      for (const uncommitted of batch)
        handle[uncommitted.message.properties.shouldBackOut ? "backout" : "commit"](uncommitted);
      expect(browseBodies(queueManager, "A")).toEqual(expectedMessages.map(({ body }) => body));
    }),
    { seed: 3, numRuns: 200 },
  );
});
