import { describe, expect, onTestFinished, test } from "vitest";
import {
  Compliance,
  durabilityReport,
  Endpoint,
  EndpointConfiguration,
  Express,
  provisioningPlan,
  silentLogger,
} from "waybill";
import { MqTransport, QueueManager } from "waybill/mq";
import { waitUntil } from "#testing";
import {
  browseQueue,
  createClusterMember,
  createConnectedPair,
  createQueueManager,
  createReceiverScript,
  createSenderScript,
} from "./fixtures.ts";

class Charge {
  constructor(readonly note = "") {}
}
class Charged {}
class Hired {}
class Promoted extends Hired {}
class Tick {}
Express(Tick);

function createConfig(name: string, queueManager: QueueManager) {
  return new EndpointConfiguration(name).useTransport(new MqTransport({ queueManager })).useLogger(silentLogger);
}

async function startEndpoint(config: EndpointConfiguration) {
  const endpoint = await Endpoint.start(config);
  onTestFinished(() => endpoint.stop());
  return endpoint;
}

function waitUntilDrained(queueManager: QueueManager, queue: string) {
  return waitUntil(`${queue} is drained`, () => {
    const { depth, held } = queueManager.queueStatus(queue);
    return depth + held === 0;
  });
}

test("durable messages are put as persistent and express messages as non-persistent, with a JSON body, regardless of DEFPSIST", async () => {
  const queueManager = createQueueManager("DEFINE QLOCAL(NO)\nDEFINE QLOCAL(YES) DEFPSIST(YES)");
  const shop = await startEndpoint(createConfig("shop", queueManager).sendOnly());
  await shop.send(new Charge("a"), { to: "NO", messageId: "m-1" });
  await shop.send(new Tick(), { to: "YES", ttlMs: 60_000 });
  expect(browseQueue(queueManager, "NO")).toMatchObject([
    { persistent: true, body: '{"note":"a"}', properties: { id: "m-1", type: "Charge" } },
  ]);
  expect(browseQueue(queueManager, "YES")).toMatchObject([
    { persistent: false, expiryTenths: expect.toSatisfy((remainingTenths) => remainingTenths > 0) },
  ]);
});

test("a provisioned queue does not inherit limits from an altered default queue", async () => {
  const queueManager = createQueueManager(
    "ALTER QLOCAL(SYSTEM.DEFAULT.LOCAL.QUEUE) MAXDEPTH(1) PUT(DISABLED) CAPEXPRY(1)",
  );
  await (await startEndpoint(createConfig("billing", queueManager).handle(Charge, () => {}))).stop();
  const shop = await startEndpoint(createConfig("shop", queueManager).sendOnly());
  await Promise.all(Array.from({ length: 5001 }, () => shop.send(new Charge(), { to: "billing" })));
  expect(browseQueue(queueManager, "billing").filter((message) => message.expiryTenths === -1)).toHaveLength(5001);
});

test("a queue defined in MQSC is used unchanged: a send waits while the queue is full, and rejects with the cause on timeout", async () => {
  const queueManager = createQueueManager("DEFINE QLOCAL(BILLING) MAXDEPTH(1)");
  const originalDefinition = queueManager.definition("QLOCAL", "BILLING");
  const shortTimeoutSender = await startEndpoint(
    createConfig("short-timeout", queueManager).sendOnly().route(Charge, "BILLING").timeouts({ sendMs: 300 }),
  );
  const defaultTimeoutSender = await startEndpoint(
    createConfig("default-timeout", queueManager).sendOnly().route(Charge, "BILLING"),
  );
  await defaultTimeoutSender.send(new Charge("first"));
  const pendingSend = defaultTimeoutSender.send(new Charge("second"));
  await expect(shortTimeoutSender.send(new Charge("rejected"))).rejects.toThrow(/MAXDEPTH\(1\)/);
  const handledNotes: string[] = [];
  await startEndpoint(createConfig("BILLING", queueManager).handle(Charge, ({ note }) => void handledNotes.push(note)));
  await pendingSend;
  await waitUntilDrained(queueManager, "BILLING");
  expect(handledNotes).toEqual(["first", "second"]);
  expect(queueManager.definition("QLOCAL", "BILLING")).toBe(originalDefinition);
});

test("an endpoint with the name of a remote queue fails to start, and does not delete the definition", async () => {
  const { local } = createConnectedPair();
  await expect(Endpoint.start(createConfig("R", local).handle(Charge, () => {}))).rejects.toMatchObject({
    code: "topology-mismatch",
  });
  expect(local.definition("QREMOTE", "R")).toBeDefined();
});

test("a native MQ client's JSON message with an id and a type is handled, and a binary message without them is moved to the error queue unchanged", async () => {
  const queueManager = new QueueManager("QM1");
  const received: unknown[] = [];
  const config = createConfig("billing", queueManager).subscribe(Hired, (_, { topic }) => void received.push(topic), {
    topic: "hr/#",
  });
  const billing = await startEndpoint(
    config.handle(Charge, ({ note }, { durability }) => void received.push(note, durability)),
  );
  const connection = queueManager.connect();
  connection.put("billing", Uint8Array.of(255, 0));
  connection.put("billing", Buffer.from('{"note":"é"}'), { properties: { id: "1", type: "Charge" } });
  connection.publish("hr/new", "{}", { properties: { id: "2", type: "Hired" } });
  await waitUntilDrained(queueManager, "billing");
  expect(received).toEqual(["é", "durable", "hr/new"]);
  await queueManager.crash();
  expect((await billing.failedMessages.list()).map(({ bytes }) => [...bytes])).toEqual([[255, 0]]);
});

test("an endpoint resumes receiving after its queue is get-inhibited and re-enabled, or deleted", async () => {
  const queueManager = new QueueManager("QM1");
  const handledNotes: string[] = [];
  const billing = await startEndpoint(
    createConfig("billing", queueManager)
      .route(Charge, "billing")
      .handle(Charge, ({ note }) => void handledNotes.push(note)),
  );
  queueManager.mqsc("ALTER QLOCAL('billing') GET(DISABLED)");
  await billing.send(new Charge("inhibited"));
  await waitUntil("the endpoint is unhealthy", () => !billing.health().healthy);
  queueManager.mqsc("ALTER QLOCAL('billing') GET(ENABLED)");
  await waitUntilDrained(queueManager, "billing");
  queueManager.deleteQueue("billing");
  await waitUntil("the queue is recreated", () => queueManager.definition("QLOCAL", "billing") !== undefined);
  await billing.send(new Charge("deleted"));
  await waitUntilDrained(queueManager, "billing");
  expect(handledNotes).toEqual(["inhibited", "deleted"]);
});

test("a native MQ client receives its reply on its dynamic queue, with the request's id as the correlation id", async () => {
  const queueManager = createQueueManager("DEFINE QMODEL(REPLIES) DEFTYPE(PERMDYN)");
  await startEndpoint(
    createConfig("billing", queueManager).handle(Charge, (_, context) => context.reply(new Charged())),
  );
  const connection = queueManager.connect();
  const replies = connection.open("REPLIES");
  connection.put("billing", "{}", { properties: { id: "1", type: "Charge" }, replyTo: replies.name });
  await waitUntilDrained(queueManager, "billing");
  expect(replies.get({ correlationId: "1" })?.properties.type).toBe("Charged");
});

test("a non-durable subscription ignores the model queue's limits, and is recreated if its queue is deleted", async () => {
  const queueManager = createQueueManager("ALTER QMODEL(SYSTEM.NDURABLE.MODEL.QUEUE) MAXMSGL(1) NOSHARE");
  const notes: string[] = [];
  const screen = await startEndpoint(
    createConfig("screen", queueManager).subscribe(Charge, ({ note }) => void notes.push(note), { durable: false }),
  );
  for (const note of ["first", "second"]) {
    await waitUntil("exactly one subscription exists", () => queueManager.subscriptions().length === 1);
    await screen.publish(new Charge(note));
    await waitUntil(`the ${note} event is handled`, () => notes.includes(note));
    queueManager.deleteQueue(queueManager.subscriptions()[0]?.destination ?? "");
  }
  expect(notes).toEqual(["first", "second"]);
});

test("a non-durable subscription to an express message with a compliance tag fails to start without acceptRisk", async () => {
  class Trade {}
  Compliance("SOX")(Trade);
  Express(Trade);
  const createBlotterConfig = () =>
    createConfig("blotter", new QueueManager("QM1")).subscribe(Trade, () => {}, { durable: false });
  await expect(Endpoint.start(createBlotterConfig())).rejects.toThrow(/acceptRisk/);
  const blotter = await startEndpoint(
    createBlotterConfig().acceptRisk(Trade, "The audit trail has its own subscription."),
  );
  expect(blotter.durabilityReport().risks).not.toEqual([]);
});

describe("administrative subscriptions", () => {
  const script = `
    DEFINE QLOCAL(PAYROLL)
    DEFINE QLOCAL('PAYROLL.error')
    DEFINE QLOCAL('PAYROLL.suspect')
    DEFINE SUB(HR) TOPICSTR('hr/#') DEST(PAYROLL)`;

  test.each([true, false])(
    "an endpoint receives one copy of each event through an administrative subscription (provisioning: %s)",
    async (provisioning) => {
      const queueManager = createQueueManager(script);
      const topics: unknown[] = [];
      const config = createConfig("PAYROLL", queueManager).subscribe(Hired, (_, { topic }) => void topics.push(topic), {
        topic: "hr/#",
      });
      const payroll = await startEndpoint(provisioning ? config : config.disableProvisioning());
      await payroll.publish(new Promoted(), { topic: "hr/up" });
      await payroll.publish(new Hired(), { topic: "it/new" });
      await waitUntilDrained(queueManager, "PAYROLL");
      expect(topics).toEqual(["hr/up"]);
    },
  );

  test.each([
    ["TOPICSTR('other')", "#", false],
    ["TOPICSTR('it/#')", "hr/#", false],
    ["TOPICSTR('#') SELECTOR('type = ''Charged''')", "#", false],
    ["TOPICSTR('#') SELECTOR('type = ''Hired''')", "#", true],
    ["TOPICSTR('waybill/Hired')", "#", true],
    ["TOPICSTR('hr/new')", "hr/#", true],
  ])(
    "without provisioning, an administrative subscription with %s satisfies a binding to %s: %s",
    async (attributes, topic, shouldStart) => {
      const queueManager = createQueueManager(script.replace("TOPICSTR('hr/#')", attributes));
      const config = createConfig("PAYROLL", queueManager).subscribe(Hired, () => {}, { topic });
      const startPromise = startEndpoint(config.disableProvisioning());
      if (shouldStart) await startPromise;
      else await expect(startPromise).rejects.toThrow('has no subscription to "Hired"');
    },
  );

  test("a publication to a full subscriber queue is rejected, and is neither discarded nor dead-lettered", async () => {
    const queueManager = createQueueManager(`${script}
      ALTER QLOCAL(PAYROLL) MAXDEPTH(0)
      ALTER QMGR DEADQ(SYSTEM.DEAD.LETTER.QUEUE)
      DEFINE TOPIC(HR) TOPICSTR('hr') PMSGDLV(ALLAVAIL)`);
    const publisher = await startEndpoint(createConfig("office", queueManager).sendOnly().timeouts({ sendMs: 300 }));
    await expect(publisher.publish(new Hired(), { topic: "hr/new" })).rejects.toThrow(/MAXDEPTH\(0\)/);
    expect(queueManager.depth("SYSTEM.DEAD.LETTER.QUEUE")).toBe(0);
  });
});

test("the provisioning plan is an MQSC script that creates the same objects as starting the endpoint", async () => {
  const [plannedQueueManager, provisionedQueueManager] = [new QueueManager("QM1"), new QueueManager("QM1")];
  const createPayrollConfig = (queueManager: QueueManager) =>
    createConfig("pay-roll", queueManager)
      .subscribe(Hired, () => {}, { topic: "o'neil/+" })
      .subscribe(Charged, () => {});
  plannedQueueManager.mqsc(provisioningPlan(createPayrollConfig(plannedQueueManager)).join("\n"));
  await (await startEndpoint(createPayrollConfig(provisionedQueueManager))).stop();
  expect(plannedQueueManager.dump()).toBe(provisionedQueueManager.dump().replaceAll("SUBTYPE(API)", "SUBTYPE(ADMIN)"));
  await startEndpoint(createPayrollConfig(plannedQueueManager).disableProvisioning());
});

describe("remote endpoints", () => {
  function createJoinedPair(script = "") {
    const local = createQueueManager(
      `${createSenderScript("QM1", "QM2")}${createReceiverScript("QM2", "QM1")}\n${script}`,
    );
    const remote = createQueueManager(createSenderScript("QM2", "QM1") + createReceiverScript("QM1", "QM2"), "QM2");
    return [local.join(remote), remote] as const;
  }
  const createClusteredPair = () => {
    const remote = createClusterMember("QM2", "DEFINE QLOCAL('billing') CLUSTER(SHOP)");
    return [createClusterMember("QM1").join(remote), remote] as const;
  };
  const startBilling = (remote: QueueManager) =>
    startEndpoint(createConfig("billing", remote).handle(Charge, (_, context) => context.reply(new Charged())));

  test.each([
    ["by its address", "billing@QM2", createJoinedPair],
    [
      "through a remote definition",
      "billing",
      () => createJoinedPair("DEFINE QREMOTE('billing') RNAME('billing') RQMNAME(QM2)"),
    ],
    ["through a cluster", "billing", createClusteredPair],
  ])(
    "a request reaches an endpoint on another queue manager %s, and the reply is routed back",
    async (_, to, createQueueManagers) => {
      const [local, remote] = createQueueManagers();
      await startBilling(remote);
      const shop = await startEndpoint(createConfig("shop", local).handle(Charged, () => {}));
      expect(await shop.request(new Charge(), Charged, { to })).toBeInstanceOf(Charged);
    },
  );

  test("a durable message is delivered after its channel was stopped and both queue managers crashed", async () => {
    const [local, remote] = createJoinedPair("STOP CHANNEL(QM1.QM2)");
    const handledNotes: string[] = [];
    await startEndpoint(createConfig("billing", remote).handle(Charge, ({ note }) => void handledNotes.push(note)));
    await (await startEndpoint(createConfig("shop", local).sendOnly())).send(new Charge("queued"), {
      to: "billing@QM2",
    });
    await Promise.all([local.crash(), remote.crash()]);
    local.mqsc("START CHANNEL(QM1.QM2)");
    await waitUntilDrained(remote, "billing");
    expect(handledNotes).toEqual(["queued"]);
  });

  test("a send to a remote queue that is missing or whose MAXMSGL is too low rejects, and does not block the channel", async () => {
    const [local, remote] = createJoinedPair();
    remote.mqsc("DEFINE QLOCAL(SMALL) MAXMSGL(20)");
    const shop = await startEndpoint(createConfig("shop", local).sendOnly());
    await expect(shop.send(new Charge(), { to: "biling@QM2" })).rejects.toMatchObject({ code: "no-such-destination" });
    await expect(shop.send(new Charge(), { to: "billing@QM3" })).rejects.toMatchObject({ code: "no-such-destination" });
    await expect(shop.send(new Charge("x".repeat(20)), { to: "SMALL@QM2" })).rejects.toMatchObject({
      code: "too-large",
    });
    expect(local.channelStatus("QM1.QM2")).toMatchObject({ status: "RUNNING", messages: 0 });
  });
});

describe("durability report", () => {
  const npmClassHigh = "NPMCLASS(HIGH)";

  test.each([
    ["defaults", {}, false, true],
    ["NPMCLASS(HIGH) on the target queue only", { targetQueueAttributes: npmClassHigh }, false, true],
    [
      "NPMCLASS(HIGH) on every queue",
      { targetQueueAttributes: npmClassHigh, transmissionQueueAttributes: npmClassHigh },
      true,
      true,
    ],
    ["NPMSPEED(NORMAL) on the sender channel", { senderAttributes: "NPMSPEED(NORMAL)" }, false, false],
  ])(
    "the durability report shows the guarantees of a remote path with %s",
    (_, pathAttributes, survivesRestart, lossInTransit) => {
      const [tick, charge] = durabilityReport(
        createConfig("shop", createConnectedPair(pathAttributes).local).route(Tick, "R").route(Charge, "R"),
      ).messages;
      expect(tick).toMatchObject({
        mapping: "MQPER_NOT_PERSISTENT",
        survivesRestart,
        survivesCrash: false,
        lossInTransit,
      });
      expect(charge).toMatchObject({
        mapping: "MQPER_PERSISTENT",
        survivesRestart: true,
        survivesCrash: true,
        lossInTransit: false,
      });
    },
  );

  test("the durability report for a publication names the objects that can lose it", () => {
    const { local } = createConnectedPair({ targetQueueAttributes: npmClassHigh });
    local.mqsc("DEFINE SUB(S) TOPICSTR('#') DEST(R)");
    expect(durabilityReport(createConfig("shop", local).publishes(Tick)).messages[0]).toMatchObject({
      lossInTransit: true,
      notes: [
        "NPMCLASS(NORMAL) of QLOCAL(QM2) on QM1 loses the message at any restart.",
        "NPMSPEED(FAST) of CHANNEL(QM1.QM2) on QM1, CHANNEL(QM1.QM2) on QM2 loses the message if the channel fails.",
        "The queue manager is emulated in memory: all messages are lost when the process exits.",
      ],
    });
  });

  const blockedNote = 'WILDCARD(BLOCK) of TOPIC(H) on QM1 excludes its events from a subscription to "#".';
  const cappedNote = "CAPEXPRY of TOPIC(H) on QM1 expires its events after 0.1 s.";

  test.each([
    ["WILDCARD(BLOCK)", "#", [blockedNote]],
    ["WILDCARD(BLOCK)", "hr/#", []],
    ["CAPEXPRY(1)", "#", [cappedNote]],
    ["CAPEXPRY(1)", "hr/new", [cappedNote]],
    ["CAPEXPRY(1)", "+/new", [cappedNote]],
    ["CAPEXPRY(1)", "it/#", []],
  ])(
    "the durability report notes a topic with %s only if it affects a durable subscription to %s",
    async (attribute, topic, notes) => {
      const queueManager = createQueueManager(`DEFINE TOPIC(H) TOPICSTR('hr') ${attribute}`);
      const payroll = await startEndpoint(createConfig("payroll", queueManager).subscribe(Hired, () => {}, { topic }));
      const publisherGuarantees = durabilityReport(createConfig("office", queueManager).publishes(Hired)).messages[0];
      const expectedGuarantees = { notes: [...notes, expect.stringContaining("emulated in memory")] };
      expect([publisherGuarantees, payroll.durabilityReport().storage.durable]).toMatchObject([
        expectedGuarantees,
        expectedGuarantees,
      ]);
    },
  );

  test.each([
    ["SYSTEM.DEAD.LETTER.QUEUE", "YES", 1],
    ["SYSTEM.DEAD.LETTER.QUEUE", "NO", 0],
    ["' '", "YES", 0],
  ])(
    "the durability report warns about a remote DEADQ(%s) with USEDLQ(%s) only if it would receive the message",
    async (deadLetterQueue, useDeadLetterQueue, expectedCount) => {
      const { local, remote } = createConnectedPair({
        receiverAttributes: `USEDLQ(${useDeadLetterQueue})`,
        targetQueueAttributes: "MAXDEPTH(0)",
      });
      remote.mqsc(`ALTER QMGR DEADQ(${deadLetterQueue})`);
      const shop = await startEndpoint(createConfig("shop", local).sendOnly().route(Charge, "R"));
      await shop.send(new Charge());
      const notes = JSON.stringify(shop.durabilityReport()).match(/USEDLQ\(YES\) of CHANNEL\(QM1.QM2\) on QM2/g) ?? [];
      expect([remote.depth("SYSTEM.DEAD.LETTER.QUEUE"), notes.length]).toEqual([expectedCount, expectedCount]);
    },
  );
});

test("a transport without a queue manager throws an error that shows how to pass one", () => {
  expect(() => new MqTransport(JSON.parse("{}"))).toThrow(/new QueueManager/);
});

test("a transport with an unknown option throws an error that names the option", () => {
  const options = { queueManager: new QueueManager("QM1"), platform: "zos" };
  expect(() => new MqTransport(options)).toThrow('MqTransport has no option "platform"');
});
