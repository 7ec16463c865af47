import * as fc from "fast-check";
import { expect, test } from "vitest";
import { QueueManager } from "waybill/mq";
import { audit } from "waybill/tools";
import { toSarifLog } from "../../packages/cli/src/report/sarif.ts";
import { formatAuditAsText } from "../../packages/cli/src/report/text.ts";

/** The scripts are named a.mqsc, b.mqsc and c.mqsc. */
function auditScripts(scriptTexts, options?) {
  return audit({ scripts: scriptTexts.map((text, index) => ({ text, file: `${"abc"[index]}.mqsc` })) }, options);
}

function listFindings(scriptTexts, options?) {
  return auditScripts(scriptTexts, options).findings.map(
    ({ severity, id, place: { file, line } }) => `${severity} ${id} ${file}:${line}`,
  );
}

const senderScript = `DEFINE QLOCAL(REMOTE) USAGE(XMITQ)
DEFINE CHANNEL(TO.REMOTE) CHLTYPE(SDR) CONNAME('remote(1414)') XMITQ(REMOTE)
DEFINE QREMOTE(OUT) RNAME(IN) RQMNAME(REMOTE)`;

const createReceiverScript = (channelAttributes = "") =>
  `DEFINE CHANNEL(TO.REMOTE) CHLTYPE(RCVR) ${channelAttributes}\nDEFINE QLOCAL(IN) DEFPSIST(YES)`;

const createClusterMemberScript = (name, persistence) =>
  `DEFINE CHANNEL(TO.${name}) CHLTYPE(CLUSRCVR) CLUSTER(C) CONNAME('${name}')
DEFINE QLOCAL(SHARED) CLUSTER(C) DEFPSIST(${persistence})`;

const createSubscriptionsScript = (topicPersistence, secondSubscriptionName) =>
  `DEFINE TOPIC(HR) TOPICSTR('hr') DEFPSIST(${topicPersistence})
DEFINE QLOCAL(Q) DEFPSIST(YES)
DEFINE SUB(MAIL.1) TOPICSTR('hr/#') DEST(Q)
DEFINE SUB(${secondSubscriptionName}) TOPICSTR('hr/#') DEST(Q)`;

const createQueuesScript = (attributes = "") =>
  Array.from({ length: 40 }, (_, index) => `DEFINE QLOCAL(Q${index}) ${attributes}`).join("\n");

test("a non-persistent alias of a persistent queue is an error at its ALTER command, and the fix removes the error", () => {
  const script = "DEF QL('pay') DEFPSIST(YES)\nDEF QA('in') TARGET('pay') DEFPSIST(YES)\n\nALTER QA('in') DEFPSIST(NO)";
  expect(listFindings([script])).toEqual(["error hidden-persistence:in a.mqsc:4"]);
  expect(listFindings([`${script}\n${auditScripts([script]).findings[0].fix}`])).toEqual([]);
});

test("scripts that define different objects run on the same queue manager", () => {
  const scripts = ["DEFINE QLOCAL(PAY) DEFPSIST(YES)", "DEFINE QALIAS(IN) TARGET(PAY)"];
  expect(listFindings(scripts)).toEqual(["error hidden-persistence:IN b.mqsc:1"]);
  expect(listFindings([scripts[1]])).toEqual(["note dead-end:IN a.mqsc:1"]);
});

test("a remote queue is resolved through its channel to the queue manager of another script", () => {
  const scripts = [senderScript, createReceiverScript()];
  expect(auditScripts(scripts).queueManagers.map(({ name }) => name)).toEqual(["QM1", "REMOTE"]);
  expect(listFindings(scripts)).toEqual([
    "error hidden-persistence:OUT@QM1 a.mqsc:3",
    "warning fast-channel:TO.REMOTE@QM1 a.mqsc:2",
  ]);
  expect(listFindings([senderScript, createReceiverScript("NPMSPEED(NORMAL)")])).toEqual([
    "error hidden-persistence:OUT@QM1 a.mqsc:3",
  ]);
  expect(listFindings([`${senderScript} DEFPSIST(YES)`, createReceiverScript()])).toEqual([]);
});

test("a non-persistent queue manager alias with a persistent transmission queue is an error", () => {
  const script = "DEFINE QLOCAL(X) USAGE(XMITQ) DEFPSIST(YES)\nDEFINE QREMOTE(OTHER) RQMNAME(REMOTE) XMITQ(X)";
  expect(listFindings([script])).toEqual(["error hidden-persistence:OTHER a.mqsc:2"]);
});

test("instances of a cluster queue are an error only if their DEFPSIST values differ", () => {
  const persistentMember = createClusterMemberScript("A", "YES");
  expect(listFindings([persistentMember, createClusterMemberScript("B", "NO")])).toEqual([
    "error cluster-disagrees:SHARED@QM2 b.mqsc:2",
  ]);
  expect(listFindings([persistentMember, createClusterMemberScript("B", "YES")])).toEqual([]);
});

test("NPMCLASS(HIGH) is reported only on a queue with DEFPSIST(NO)", () => {
  expect(listFindings(["DEFINE QLOCAL(A) NPMCLASS(HIGH)\nDEFINE QLOCAL(B) NPMCLASS(HIGH) DEFPSIST(YES)"])).toEqual([
    "warning npmclass-high:A a.mqsc:1",
  ]);
});

test("DURSUB(NO) is an error if the subscription matches a default or custom critical pattern, otherwise a note", () => {
  const script = `DEFINE QLOCAL(Q)
DEFINE SUB(SUB.AUDIT) TOPICSTR('a/#') DEST(Q) DURSUB(NO) SUBTYPE(ADMIN)
DEFINE SUB(SUB.TICKER) TOPICSTR('fraud/#') DEST(Q) DURSUB(NO) SUBTYPE(ADMIN)`;
  expect(listFindings([script])).toEqual([
    "error critical-non-durable:SUB.AUDIT a.mqsc:2",
    "note express-non-durable:SUB.TICKER a.mqsc:3",
  ]);
  expect(listFindings([script], { critical: ["fraud/*"] })[0]).toBe("error critical-non-durable:SUB.TICKER a.mqsc:3");
});

test("subscriptions to one topic are reported as replicas only if their names differ only in digits", () => {
  expect(listFindings([createSubscriptionsScript("YES", "MAIL.2")])).toEqual([
    "warning replica-copies:MAIL.1 a.mqsc:3",
  ]);
  expect(listFindings([createSubscriptionsScript("YES", "OTHER")])).toEqual([]);
});

test("a durable subscription with a persistent queue is reported if its topic is non-persistent", () => {
  expect(listFindings([createSubscriptionsScript("NO", "OTHER")])[0]).toBe("warning hiding-topic:MAIL.1 a.mqsc:3");
});

test.for([
  ["payroll/#", "", "payroll/bonus", "lost"],
  ["payroll/+/paid", "", "payroll/bonus/paid", "lost"],
  ["payroll/#/paid", "", "payroll/bonus/may/paid", "lost"],
  ["payroll/wage/#", "", "payroll/wage", "kept"],
  ["payroll/#", "WILDCARD(BLOCK)", "payroll/wage", "kept"],
])(
  "a subscription to %s is lossy only if it matches a non-persistent topic (topic attribute: '%s')",
  async ([pattern, topicAttribute, topic, expectedRetention]) => {
    const script = `DEFINE TOPIC(P) TOPICSTR('payroll') DEFPSIST(YES)
DEFINE TOPIC(B) TOPICSTR('payroll/bonus') DEFPSIST(NO) ${topicAttribute}
DEFINE QLOCAL(A) DEFPSIST(YES)
DEFINE SUB(S) TOPICSTR('${pattern}') DEST(A)`;
    const { flows, findings } = auditScripts([script]);
    expect(flows.at(-1)).toMatchObject({ subject: "SUB(S)", brokerRestart: expectedRetention });
    expect(findings.map((finding) => finding.fix)).toEqual(
      expectedRetention === "lost" ? ["ALTER TOPIC(B) DEFPSIST(YES)"] : [],
    );
    const queueManager = new QueueManager("QM1");
    queueManager.mqsc(script);
    queueManager.connect().publish(topic, "text");
    expect(queueManager.depth("A")).toBe(1);
    await queueManager.restart();
    expect(queueManager.depth("A") ? "kept" : "lost").toBe(expectedRetention);
  },
);

test("retention is 'depends' if the target of a remote queue does not exist on the remote queue manager", () => {
  const [flow] = auditScripts([`${senderScript} DEFPSIST(YES)`, "DEFINE CHANNEL(TO.REMOTE) CHLTYPE(RCVR)"]).flows;
  expect(flow).toMatchObject({ consumerRestart: "depends", brokerRestart: "depends", brokerCrash: "depends" });
});

test("with several queue managers, a suppression applies only to the queue manager in its id", () => {
  const text = `${senderScript}
DEFINE QLOCAL(P) DEFPSIST(YES)
DEFINE QALIAS(IN) TARGET(P)
DEFINE QALIAS(UNRESOLVED) TARGET(NONE)
DEFINE QLOCAL(H) NPMCLASS(HIGH)
DEFINE SUB(S1) TOPICSTR('a') DEST(P)
DEFINE SUB(S2) TOPICSTR('a') DEST(H) DURSUB(NO) SUBTYPE(ADMIN)
DEFINE SUB(AUDIT) TOPICSTR('a') DEST(H) DURSUB(NO) SUBTYPE(ADMIN)
DEFINE SUB(PAYROLL) TOPICSTR('a') DEST(NONE) DURSUB(NO)`;
  const scripts = ["TEST", "PROD"].map((queueManager) => ({ text, queueManager, file: "shared.mqsc" }));
  const findingIds = audit({ scripts: scripts.slice(1) }).findings.map(({ id }) => id);
  expect(findingIds).toHaveLength(10);
  const { findings } = audit(
    { scripts },
    { accept: findingIds.map((id) => ({ id: `${id}@TEST`, reason: "Only a test" })) },
  );
  expect(findings.filter(({ accepted }) => !accepted).map(({ id }) => id)).toEqual(
    findingIds.map((id) => `${id}@PROD`),
  );
});

test("passwords in a script are redacted from the result, the SARIF log and the text report", () => {
  const result = auditScripts([
    `DEFINE QLOCAL(A)
    DEFINE CHANNEL(C) CHLTYPE(SDR) PASSWORD 'hunter2'
    DEFINE CHANNEL(C) CHLTYPE(SDR) PASSWORD=hunter2
    DEFINE QALIAS(B) TARGET('amqp://u:hunter2@h')`,
  ]);
  expect(result.findings).toHaveLength(3);
  expect(JSON.stringify([result, toSarifLog(result), formatAuditAsText(result)])).not.toMatch(/hunter2/i);
});

test("a failed command is reported as a warning", () => {
  expect(listFindings(["DEFINE QLOCAL(A)\nDEFINE QLOCAL(B) DEFPSITS(YES)"])).toEqual([
    "warning failed-command:a.mqsc:2 a.mqsc:2",
  ]);
});

test("audit throws if every command in a script fails", () => {
  expect(() => auditScripts(["# A README"])).toThrow("Every MQSC command in a.mqsc failed");
});

test("a critical non-durable subscription is an error even if no script defines its queue or topic", () => {
  const script = `DEFINE QLOCAL(A)
    def sub('Audit trail') topicstr('a/b') dest(MISSING) dursub(no)
    DEFINE SUB(S1) TOPICOBJ(MISSING) DEST(PAYROLL.Q) +
      DURSUB(NO)
    DEFINE SUB(AUDIT.DURABLE) TOPICSTR('a/b') DEST(MISSING)
    DEFINE SUB(TICKER) TOPICSTR('a/b') DEST(MISSING) DURSUB(NO)`;
  const errors = auditScripts([script]).findings.filter(({ severity }) => severity === "error");
  expect(errors.map(({ id }) => id)).toEqual(["critical-non-durable:Audit trail", "critical-non-durable:S1"]);
});

test("local queues with default attributes have no findings, and are collapsed into one row", () => {
  expect(formatAuditAsText(auditScripts([createQueuesScript()]))).toMatch(
    /\n40 local queues .*\n\n0 errors, 0 warnings/,
  );
});

test("the text report shows five warnings per rule unless showAll is set", () => {
  const result = auditScripts([createQueuesScript("NPMCLASS(HIGH)")]);
  expect(formatAuditAsText(result)).toContain("35 more npmclass-high findings omitted");
  expect(formatAuditAsText(result, { showAll: true }).match(/^warning/gm)).toHaveLength(40);
});

test("for an alias and its target with any DEFPSIST and NPMCLASS, the reported retention matches the emulator", async () => {
  const arbitraryPersistence = fc.constantFrom("YES", "NO");
  await fc.assert(
    fc.property(
      arbitraryPersistence,
      arbitraryPersistence,
      fc.constantFrom("HIGH", "NORMAL"),
      fc.boolean(),
      (aliasPersistence, queuePersistence, npmclass, isCrash) => {
        const script = `DEF QL(Q) DEFPSIST(${queuePersistence}) NPMCLASS(${npmclass})\nDEF QA(A) TARGET(Q) DEFPSIST(${aliasPersistence})`;
        const flow = auditScripts([script]).flows.find(({ subject }) => subject === "QALIAS(A)");
        const queueManager = new QueueManager("QM1");
        queueManager.mqsc(script);
        queueManager.connect().put("A", "text");
        void (isCrash ? queueManager.crash() : queueManager.restart());
        expect(isCrash ? flow.brokerCrash : flow.brokerRestart).toBe(queueManager.depth("Q") ? "kept" : "lost");
      },
    ),
    { seed: 6, numRuns: 60 },
  );
});
