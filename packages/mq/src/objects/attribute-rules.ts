import type { Attributes, ObjectType } from "./definition.ts";

/** The valid values of an emulated attribute, and its value on a new queue manager. */
export interface AttributeRule {
  readonly kind: "choice" | "number" | "name" | "text" | "flag" | "list";
  readonly initial: string;
  /** The valid keywords of a choice, or the keywords that are accepted instead of a number. */
  readonly keywords?: readonly string[];
  readonly min?: number;
  /** The maximum value of a number, or the maximum length of a string. */
  readonly max?: number;
}

export type AttributeRules = Readonly<Record<string, AttributeRule>>;

export const maxDepth = 999_999_999;
export const maxMessageBytes = 104_857_600;
export const maxTopicLength = 10_240;

const createChoiceRule = (initial: string, ...alternatives: string[]): AttributeRule => ({
  kind: "choice",
  initial,
  keywords: [initial, ...alternatives],
});
const createNumberRule = (
  initial: number | string,
  min: number,
  max: number,
  ...keywords: string[]
): AttributeRule => ({
  kind: "number",
  initial: String(initial),
  min,
  max,
  keywords,
});
const createTextRule = (max: number): AttributeRule => ({ kind: "text", initial: "", max });
const nameRule: AttributeRule = { kind: "name", initial: "" };
const enabledRule = createChoiceRule("ENABLED", "DISABLED");
const createMessageLengthRule = (min: number): AttributeRule => createNumberRule(4_194_304, min, maxMessageBytes);
const publicationDeliveryRule = createChoiceRule("ASPARENT", "ALL", "ALLDUR", "ALLAVAIL");

const commonQueueRules = {
  DEFPSIST: createChoiceRule("NO", "YES"),
  DEFPRTY: createNumberRule(0, 0, 9),
  PUT: enabledRule,
  CAPEXPRY: createNumberRule("NOLIMIT", 1, maxDepth, "NOLIMIT"),
};
const clusterRules = {
  CLUSTER: nameRule,
  CLUSNL: nameRule,
  CLWLRANK: createNumberRule(0, 0, 9),
  CLWLPRTY: createNumberRule(0, 0, 9),
};
const localQueueRules: AttributeRules = {
  ...commonQueueRules,
  GET: enabledRule,
  MAXDEPTH: createNumberRule(5000, 0, maxDepth),
  MAXMSGL: createMessageLengthRule(0),
  MSGDLVSQ: createChoiceRule("PRIORITY", "FIFO"),
  NPMCLASS: createChoiceRule("NORMAL", "HIGH"),
  USAGE: createChoiceRule("NORMAL", "XMITQ"),
  BOTHRESH: createNumberRule(0, 0, maxDepth),
  BOQNAME: nameRule,
  SHARE: { kind: "flag", initial: "YES" },
  TRIGGER: { kind: "flag", initial: "NO" },
  TRIGDATA: createTextRule(64),
  INITQ: nameRule,
};

/** The emulated attributes of each object type: those that affect delivery. */
export const attributeRules: Readonly<Partial<Record<ObjectType, AttributeRules>>> = {
  QLOCAL: { ...localQueueRules, ...clusterRules, CLWLUSEQ: createChoiceRule("QMGR", "LOCAL", "ANY") },
  QMODEL: { ...localQueueRules, DEFTYPE: createChoiceRule("TEMPDYN", "PERMDYN", "SHAREDYN") },
  QALIAS: {
    ...commonQueueRules,
    ...clusterRules,
    GET: enabledRule,
    TARGET: nameRule,
    TARGTYPE: createChoiceRule("QUEUE", "TOPIC"),
  },
  QREMOTE: { ...commonQueueRules, ...clusterRules, RNAME: createTextRule(48), RQMNAME: nameRule, XMITQ: nameRule },
  TOPIC: {
    TOPICSTR: createTextRule(maxTopicLength),
    DEFPSIST: createChoiceRule("ASPARENT", "YES", "NO"),
    DEFPRTY: createNumberRule("ASPARENT", 0, 9, "ASPARENT"),
    DURSUB: createChoiceRule("ASPARENT", "YES", "NO"),
    PUB: createChoiceRule("ASPARENT", "ENABLED", "DISABLED"),
    SUB: createChoiceRule("ASPARENT", "ENABLED", "DISABLED"),
    CAPEXPRY: createNumberRule("ASPARENT", 1, maxDepth, "ASPARENT", "NOLIMIT"),
    PMSGDLV: publicationDeliveryRule,
    NPMSGDLV: publicationDeliveryRule,
    USEDLQ: createChoiceRule("ASPARENT", "YES", "NO"),
    PUBSCOPE: createChoiceRule("ASPARENT", "QMGR", "ALL"),
    SUBSCOPE: createChoiceRule("ASPARENT", "QMGR", "ALL"),
    WILDCARD: createChoiceRule("PASSTHRU", "BLOCK"),
    MDURMDL: nameRule,
    MNDURMDL: nameRule,
    CLUSTER: nameRule,
  },
  SUB: {
    TOPICSTR: createTextRule(maxTopicLength),
    TOPICOBJ: nameRule,
    DEST: nameRule,
    DESTQMGR: nameRule,
    DESTCLAS: createChoiceRule("PROVIDED", "MANAGED"),
    DURSUB: createChoiceRule("YES", "NO"),
    SUBTYPE: createChoiceRule("ADMIN", "API"),
    SUBSCOPE: createChoiceRule("ALL", "QMGR"),
    SELECTOR: createTextRule(maxTopicLength),
    USERDATA: createTextRule(maxTopicLength),
    WSCHEMA: createChoiceRule("TOPIC", "CHAR"),
    GROUPSUB: createChoiceRule("NO", "YES"),
    PUBPRTY: createNumberRule("ASPUB", 0, 9, "ASPUB", "ASQDEF"),
    EXPIRY: createNumberRule("UNLIMITED", 0, maxDepth, "UNLIMITED"),
  },
  CHANNEL: {
    CHLTYPE: createChoiceRule(
      "SDR",
      "SVR",
      "RCVR",
      "RQSTR",
      "CLUSSDR",
      "CLUSRCVR",
      "SVRCONN",
      "CLNTCONN",
      "AMQP",
      "MQTT",
    ),
    CONNAME: createTextRule(264),
    XMITQ: nameRule,
    NPMSPEED: createChoiceRule("FAST", "NORMAL"),
    BATCHSZ: createNumberRule(50, 1, 9999),
    MAXMSGL: createMessageLengthRule(0),
    USEDLQ: createChoiceRule("YES", "NO"),
    CLUSTER: nameRule,
    CLUSNL: nameRule,
  },
  NAMELIST: { NAMES: { kind: "list", initial: "" } },
  QMGR: {
    DEADQ: nameRule,
    DEFXMITQ: nameRule,
    MAXMSGL: createMessageLengthRule(32_768),
    MAXUMSGS: createNumberRule(10_000, 1, maxDepth),
    CLWLUSEQ: createChoiceRule("LOCAL", "ANY"),
  },
};

const messageChannelAttributes = ["NPMSPEED", "BATCHSZ", "MAXMSGL", "USEDLQ"];

/** The emulated attributes of each channel type, in addition to `CHLTYPE`. */
export const channelAttributes: Readonly<Record<string, readonly string[]>> = {
  SDR: [...messageChannelAttributes, "CONNAME", "XMITQ"],
  SVR: [...messageChannelAttributes, "CONNAME", "XMITQ"],
  RCVR: messageChannelAttributes,
  RQSTR: [...messageChannelAttributes, "CONNAME"],
  CLUSSDR: [...messageChannelAttributes, "CONNAME", "CLUSTER", "CLUSNL"],
  CLUSRCVR: [...messageChannelAttributes, "CONNAME", "CLUSTER", "CLUSNL"],
  SVRCONN: ["MAXMSGL"],
  CLNTCONN: ["MAXMSGL", "CONNAME"],
  AMQP: ["MAXMSGL"],
  MQTT: [],
};

/** Returns IBM MQ's initial attribute values. */
export function getInitialAttributes(type: ObjectType, channelType?: string): Attributes {
  const rules = Object.entries(attributeRules[type] ?? {});
  const applicableRules =
    channelType === undefined ? rules : rules.filter(([key]) => channelAttributes[channelType]?.includes(key));
  const values = Object.fromEntries(applicableRules.map(([key, rule]) => [key, rule.initial]));
  return channelType === undefined ? values : { CHLTYPE: channelType, ...values };
}
