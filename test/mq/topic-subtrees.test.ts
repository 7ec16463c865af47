import { expect, test } from "vitest";
import { QueueManager } from "waybill/mq";

test("topicBranches returns a subtree for each matching topic object, as objects are defined and deleted", () => {
  const queueManager = new QueueManager("QM1");
  const defineTopic = (name, topic) => queueManager.mqsc(`DEFINE TOPIC(${name}) TOPICSTR('${topic}')`);
  const getSubtreeTopics = () => queueManager.topicBranches("pay/#").map(({ topic }) => topic);
  for (const [name, topic] of Object.entries({ Z: "zoo", B: "pay/bonus", R: "payroll", A: "art" }))
    defineTopic(name, topic);
  expect(getSubtreeTopics()).toEqual(["pay/#", "pay/bonus/#"]);
  defineTopic("X", "pay/advance");
  expect(getSubtreeTopics()).toEqual(["pay/#", "pay/advance/#", "pay/bonus/#"]);
  queueManager.mqsc("DELETE TOPIC(B)");
  expect(getSubtreeTopics()).toEqual(["pay/#", "pay/advance/#"]);
});
