import { describe, expect, test } from "vitest";
import { Compliance, Durable, EndpointConfiguration, Express, MemoryStore, Message } from "waybill";
import { MqTransport, QueueManager } from "waybill/mq";
import { MsmqMachine, MsmqTransport } from "waybill/msmq";
import { PostgresTransport } from "waybill/postgres";
import { RabbitMqTransport } from "waybill/rabbitmq";
import { audit } from "waybill/tools";
import { formatAuditAsMermaid } from "../../packages/cli/src/report/mermaid.ts";
import { toSarifLog } from "../../packages/cli/src/report/sarif.ts";
import { formatAuditAsText } from "../../packages/cli/src/report/text.ts";

class PlaceOrder {}
@Express
class PriceTick {}
class QuoteExpress {}
@Compliance("SOX")
class Posting {}

const ignoreMessage = () => {};
const rabbitMq = new RabbitMqTransport({ url: "amqp://127.0.0.1:1" });
const postgres = new PostgresTransport({ connectionString: "postgres://127.0.0.1:1/none" });

const createConfig = (endpointName, transport = rabbitMq) =>
  new EndpointConfiguration(endpointName).useTransport(transport);

function addExpressConvention(config) {
  config.conventions().definingExpressMessagesAs((type) => type.name.endsWith("Express"));
  return config;
}

function auditEndpoints(configurations, { classes = [], scripts = [], ...options } = {}) {
  const endpoints = configurations.map((configuration) => ({
    configuration,
    file: `${configuration.settings.name}.ts`,
  }));
  return audit({ endpoints, classes: classes.map((type) => ({ type, file: "messages.ts" })), scripts }, options);
}

function listFindings(configurations, options?) {
  return auditEndpoints(configurations, options).findings.map(({ severity, id }) => `${severity} ${id}`);
}

function listFlows(configurations, options?) {
  return auditEndpoints(configurations, options).flows.map(
    (flow) =>
      `${flow.subject} ${flow.from}>${flow.to} ${flow.asked} by ${flow.decidedBy}: ${flow.consumerRestart} ${flow.brokerRestart} ${flow.brokerCrash}`,
  );
}

describe("flows", () => {
  test("each sender and receiver of a class has a flow, which names the deciding durability rule", () => {
    const sales = addExpressConvention(createConfig("sales"))
      .route(PlaceOrder, "billing")
      .publishes(PriceTick, QuoteExpress);
    const web = createConfig("web").disableDurableMessages().route(PlaceOrder, "billing");
    const billing = createConfig("billing").handle(PlaceOrder, ignoreMessage).subscribe(PriceTick, ignoreMessage);
    const screen = createConfig("screen").subscribe(PriceTick, ignoreMessage, { durable: false });
    expect(listFlows([sales, web, billing, screen])).toEqual([
      "PlaceOrder sales>billing durable by default: kept kept kept",
      "PlaceOrder web>billing express by disableDurableMessages(): kept lost lost",
      "PriceTick sales>billing express by @Express: kept lost lost",
      "PriceTick sales>screen express by @Express: lost lost lost",
      "QuoteExpress sales>undefined express by convention: kept lost lost",
    ]);
  });

  test("without a known sender, retention is 'depends' unless the class or the transport determines it", () => {
    const createBilling = (transport) =>
      createConfig("billing", transport).handle(PlaceOrder, ignoreMessage).handle(PriceTick, ignoreMessage);
    expect(listFlows([createBilling(rabbitMq)])).toEqual([
      "PlaceOrder undefined>billing undefined by its sender: kept depends depends",
      "PriceTick undefined>billing express by @Express: kept lost lost",
    ]);
    expect(listFlows([createBilling(postgres)])[0]).toBe(
      "PlaceOrder undefined>billing undefined by its sender: kept kept kept",
    );
    expect(formatAuditAsText(auditEndpoints([createBilling(rabbitMq)]))).toContain("no known sender");
  });

  test("an exported subclass inherits the route and handler of its base class, and an unused class is listed", () => {
    @Express
    class RushOrder extends PlaceOrder {}
    const endpoints = [
      createConfig("sales").route(PlaceOrder, "billing"),
      createConfig("billing").handle(PlaceOrder, ignoreMessage),
    ];
    expect(listFlows(endpoints, { classes: [RushOrder, QuoteExpress] }).slice(1)).toEqual([
      "RushOrder sales>billing express by @Express: kept lost lost",
      "QuoteExpress undefined>undefined undefined by its sender: depends depends depends",
    ]);
  });

  test("separate classes are matched by wire name or alias, but only between endpoints on the same transport", () => {
    @Message("sales.Order", { aliases: ["PlaceOrder"] })
    class RenamedOrder {}
    const sales = createConfig("sales").publishes(PlaceOrder);
    expect(listFlows([sales, createConfig("billing").subscribe(RenamedOrder, ignoreMessage)])).toEqual([
      "PlaceOrder sales>billing durable by default: kept kept kept",
    ]);
    const { flows } = auditEndpoints([sales, createConfig("billing", postgres).subscribe(RenamedOrder, ignoreMessage)]);
    expect(flows.map(({ to }) => to)).toEqual([undefined, "billing"]);
  });

  test("a script runs on the endpoints' queue manager, and affects their flows", () => {
    const transport = new MqTransport({ queueManager: new QueueManager("QM1") });
    const scripts = [{ text: "DEFINE QLOCAL('screen') NPMCLASS(HIGH) DEFPSIST(YES)" }];
    expect(listFlows([createConfig("sales", transport).route(PriceTick, "screen")], { scripts })[0]).toBe(
      "PriceTick sales>screen express by @Express: kept kept lost",
    );
  });

  test.for(["QM1", undefined])("a script with queueManager %s runs on every instance named QM1", (queueManager) => {
    const localScript = `DEFINE QLOCAL(QM2) USAGE(XMITQ) NPMCLASS(HIGH)
      DEFINE CHANNEL(C) CHLTYPE(SDR) CONNAME(QM2) XMITQ(QM2)
      DEFINE QREMOTE('screen') RNAME('screen') RQMNAME(QM2) DEFPSIST(YES)
      DEFINE SUB(S1) TOPICSTR('a') DESTCLAS(MANAGED)`;
    const scripts = [
      { text: localScript, queueManager },
      { text: "DEFINE CHANNEL(C) CHLTYPE(RCVR)\nDEFINE QLOCAL('screen')", queueManager: "QM2" },
    ];
    const createSender = (name) =>
      createConfig(name, new MqTransport({ queueManager: new QueueManager("QM1") })).route(PriceTick, "screen");
    const auditSenders = (...names) => auditEndpoints(names.map(createSender), { scripts });
    const { queueManagers, findings, flows } = auditSenders("sales", "web");
    expect(queueManagers.map(({ name }) => name)).toEqual(["QM1", "QM2"]);
    expect(findings.map(({ id }) => id)).toEqual(["fast-channel:sales/PriceTick", "fast-channel:web/PriceTick"]);
    expect(flows[1]).toMatchObject({ from: "web", brokerRestart: "lost" });
    expect(flows.slice(1)).toEqual(auditSenders("web").flows);
  });
});

describe("compliance findings", () => {
  test("each compliance risk is reported as exactly one error", () => {
    @Compliance("GDPR")
    @Message("Consent", { ttlMs: 1000 })
    class Consent {}
    const endpoints = [
      createConfig("sales").disableDurableMessages().publishes(Posting),
      createConfig("screen").subscribe(Posting, ignoreMessage, { durable: false }),
      createConfig("metrics").disableTransactions().subscribe(Posting, ignoreMessage),
      createConfig("forms").publishes(Consent),
    ];
    expect(listFindings(endpoints).filter((finding) => finding.startsWith("error"))).toEqual([
      "error compliance-express:sales/Posting",
      "error compliance-non-durable-subscription:screen/Posting",
      "error compliance-no-transactions:metrics/Posting",
      "error compliance-time-to-live:forms/Consent",
    ]);
  });

  test("a non-durable subscription to a base class is an error if a sender publishes a @Compliance subclass", () => {
    class BusinessEvent {}
    @Compliance("SOX")
    class Transfer extends BusinessEvent {}
    const endpoints = [
      createConfig("bank").publishes(Transfer),
      createConfig("screen").subscribe(BusinessEvent, ignoreMessage, { durable: false }),
    ];
    expect(listFindings(endpoints)).toContain("error compliance-non-durable-subscription:screen/Transfer");
  });

  test("a @Compliance class without a known sender is evaluated against the durability rules of every endpoint", () => {
    @Compliance("SOX")
    class PostingExpress {}
    @Compliance("SOX")
    @Durable
    class DurablePostingExpress {}
    const endpoints = [addExpressConvention(createConfig("sales")), createConfig("web").disableDurableMessages()];
    expect(listFindings(endpoints, { classes: [PostingExpress, DurablePostingExpress] })).toEqual([
      "error compliance-express:sales/PostingExpress",
      "warning compliance-if-sent:web/PostingExpress",
    ]);
  });

  test("@Compliance on the receiver's class applies to a sender that declares its own class for the wire name", () => {
    const SenderPosting = Message("Posting")(class SenderPosting {});
    const sales = createConfig("sales").disableDurableMessages().route(SenderPosting, "ledger");
    expect(listFindings([sales, createConfig("ledger").handle(Posting, ignoreMessage)])).toEqual([
      "error compliance-express:sales/Posting",
    ]);
  });

  test("acceptRisk on the receiver's class applies when the sender declares its own class for the wire name", () => {
    @Compliance("SOX")
    @Message("Posting")
    class SenderPosting {}
    const screen = createConfig("screen")
      .subscribe(Posting, ignoreMessage, { durable: false })
      .acceptRisk(Posting, "Read-only");
    const { findings } = auditEndpoints([createConfig("sales").publishes(SenderPosting), screen]);
    expect(findings.filter(({ rule }) => rule.startsWith("compliance"))).toMatchObject([
      { id: "compliance-non-durable-subscription:screen/Posting", accepted: "Read-only" },
    ]);
  });

  test("a risk accepted with acceptRisk is listed with its reason, and is not counted as an error", () => {
    const result = auditEndpoints([
      createConfig("sales").disableDurableMessages().publishes(Posting).acceptRisk(Posting, "A copy is in the ledger"),
    ]);
    expect(result.counts).toEqual({ error: 0, warning: 0, note: 0, accepted: 1 });
    expect(formatAuditAsText(result)).toContain("Reason: A copy is in the ledger");
  });
});

describe("endpoint findings", () => {
  test("a correctly configured system has no findings", () => {
    const sales = createConfig("sales").route(PlaceOrder, "billing").publishes(Posting, PriceTick);
    const billing = createConfig("billing")
      .handle(PlaceOrder, ignoreMessage)
      .subscribe(Posting, ignoreMessage)
      .subscribe(PriceTick, ignoreMessage);
    expect(listFindings([sales, billing])).toEqual([]);
  });

  test("the severity of a non-durable subscription depends on the critical patterns and the event's durability", () => {
    const endpoints = [
      createConfig("payroll").subscribe(PlaceOrder, ignoreMessage, { durable: false }),
      createConfig("mailer").subscribe(PlaceOrder, ignoreMessage, { durable: false }),
      createConfig("screen").subscribe(PriceTick, ignoreMessage, { durable: false }),
    ];
    expect(listFindings(endpoints)).toEqual([
      "error critical-non-durable:payroll/PlaceOrder",
      "warning replica-copies:mailer/PlaceOrder",
      "note express-non-durable:screen/PriceTick",
    ]);
    expect(listFindings(endpoints, { critical: ["MAIL*"] })[0]).toBe("error critical-non-durable:mailer/PlaceOrder");
  });

  test.each([
    [
      "an express class on a transport that ignores express",
      "warning express-ignored:sales",
      () => [createConfig("sales", postgres).publishes(PriceTick)],
    ],
    [
      "a convention that matches no class",
      "warning unused-convention:sales/1",
      () => [addExpressConvention(createConfig("sales")).publishes(PlaceOrder)],
    ],
    [
      "a route to an endpoint without a handler",
      "warning no-handler:sales/PlaceOrder",
      () => [createConfig("sales").route(PlaceOrder, "billing"), createConfig("billing")],
    ],
    [
      "an event with a handler but no subscription",
      "warning not-subscribed:sales/PlaceOrder",
      () => [createConfig("sales").publishes(PlaceOrder), createConfig("billing").handle(PlaceOrder, ignoreMessage)],
    ],
    [
      "an in-memory outbox",
      "warning outbox-in-memory:sales",
      () => [createConfig("sales").useOutbox(new MemoryStore())],
    ],
    [
      "a handler in an endpoint without transactions",
      "note at-most-once:sales/PlaceOrder",
      () => [createConfig("sales").disableTransactions().handle(PlaceOrder, ignoreMessage)],
    ],
    [
      "an express class on transactional MSMQ queues",
      "error refused-at-start:sales",
      () => [createConfig("sales", new MsmqTransport({ machine: new MsmqMachine("A") })).publishes(PriceTick)],
    ],
    [
      "a handler in a send-only endpoint",
      "error refused-at-start:sales",
      () => [createConfig("sales").sendOnly().handle(PlaceOrder, ignoreMessage)],
    ],
  ])("%s is reported as %s", (_description, expectedFinding, createEndpoints) => {
    expect(listFindings(createEndpoints())).toEqual([expectedFinding]);
  });

  test("a convention that matches only an exported class is not reported as unused", () => {
    expect(listFindings([addExpressConvention(createConfig("sales"))], { classes: [QuoteExpress] })).toEqual([]);
  });
});

describe("suppressions", () => {
  const endpoints = [createConfig("payroll").subscribe(PlaceOrder, ignoreMessage, { durable: false })];
  const findingId = "critical-non-durable:payroll/PlaceOrder";

  test("a suppression accepts the finding with its id, and an unused suppression is reported", () => {
    const accept = [findingId, "unknown:id"].map((id) => ({ id, reason: "A dashboard" }));
    expect(auditEndpoints(endpoints, { accept }).findings.map(({ id, accepted }) => [id, accepted])).toEqual([
      ["unused-acceptance:unknown:id", undefined],
      [findingId, "A dashboard"],
    ]);
  });

  test("audit throws if a suppression has a blank reason", () => {
    expect(() => auditEndpoints(endpoints, { accept: [{ id: findingId, reason: " " }] })).toThrow(
      "has an invalid reason",
    );
  });
});

describe("output formats", () => {
  @Express
  @Message('x"] --> y["\u001b[2J\u202e<b>`%%{init}%%;\nend')
  class SpecialCharacterEvent {}
  const createAuditResult = () =>
    auditEndpoints([
      createConfig("sales").publishes(SpecialCharacterEvent, PlaceOrder),
      createConfig("audit").subscribe(SpecialCharacterEvent, ignoreMessage, { durable: false }),
    ]);

  test("the text report escapes control characters in a wire name", () => {
    expect(formatAuditAsText(createAuditResult()).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  });

  test("the Mermaid diagram highlights lossy flows, and escapes Mermaid syntax in a wire name", () => {
    expect(formatAuditAsMermaid(createAuditResult()).split("\n")).toEqual([
      "flowchart LR",
      '  n0["sales"]',
      '  n1["audit"]',
      '  n2["no known receiver"]',
      expect.stringMatching(/^ {2}n0 -\.->\|"(?:[\w .,-]|#\d+;)+<br>lost on consumer restart, broker restart"\| n1$/),
      '  n0 -->|"PlaceOrder"| n2',
      "  linkStyle 0 stroke:#d00,color:#d00",
    ]);
  });

  test("a SARIF result has a declared rule, a level and a location", () => {
    const [{ tool, results }] = toSarifLog(createAuditResult()).runs;
    expect(tool.driver.rules.map(({ id }) => id)).toContain(results[0].ruleId);
    expect(results).toMatchObject([
      { level: "error", locations: [{ physicalLocation: { artifactLocation: { uri: "audit.ts" } } }] },
    ]);
  });
});
