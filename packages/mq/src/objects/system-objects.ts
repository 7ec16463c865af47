import { getInitialAttributes, maxDepth } from "./attribute-rules.ts";
import { type Attributes, createDefinition, type Definition, type ObjectType } from "./definition.ts";

export const baseTopicName = "SYSTEM.BASE.TOPIC";
export const clusterTransmitQueueName = "SYSTEM.CLUSTER.TRANSMIT.QUEUE";
export const durableModelName = "SYSTEM.DURABLE.MODEL.QUEUE";
export const nonDurableModelName = "SYSTEM.NDURABLE.MODEL.QUEUE";

/** The attributes of the topic tree's root. They apply even if `SYSTEM.BASE.TOPIC` is deleted. */
export const rootTopicAttributes: Attributes = {
  DEFPSIST: "NO",
  DEFPRTY: "0",
  DURSUB: "YES",
  PUB: "ENABLED",
  SUB: "ENABLED",
  CAPEXPRY: "NOLIMIT",
  PMSGDLV: "ALLDUR",
  NPMSGDLV: "ALLAVAIL",
  USEDLQ: "YES",
  PUBSCOPE: "ALL",
  SUBSCOPE: "ALL",
  MDURMDL: durableModelName,
  MNDURMDL: nonDurableModelName,
};

/** The object from which `DEFINE` copies default attributes, keyed by object type or channel type. */
export const defaultObjectNames: Readonly<Record<string, string>> = {
  QLOCAL: "SYSTEM.DEFAULT.LOCAL.QUEUE",
  QALIAS: "SYSTEM.DEFAULT.ALIAS.QUEUE",
  QREMOTE: "SYSTEM.DEFAULT.REMOTE.QUEUE",
  QMODEL: "SYSTEM.DEFAULT.MODEL.QUEUE",
  TOPIC: "SYSTEM.DEFAULT.TOPIC",
  SUB: "SYSTEM.DEFAULT.SUB",
  NAMELIST: "SYSTEM.DEFAULT.NAMELIST",
  PROCESS: "SYSTEM.DEFAULT.PROCESS",
  SERVICE: "SYSTEM.DEFAULT.SERVICE",
  SDR: "SYSTEM.DEF.SENDER",
  SVR: "SYSTEM.DEF.SERVER",
  RCVR: "SYSTEM.DEF.RECEIVER",
  RQSTR: "SYSTEM.DEF.REQUESTER",
  CLUSSDR: "SYSTEM.DEF.CLUSSDR",
  CLUSRCVR: "SYSTEM.DEF.CLUSRCVR",
  SVRCONN: "SYSTEM.DEF.SVRCONN",
  CLNTCONN: "SYSTEM.DEF.CLNTCONN",
  AMQP: "SYSTEM.DEF.AMQP",
};

const unlimitedDepth = { MAXDEPTH: String(maxDepth) };

const systemQueueNames = `DEAD.LETTER.QUEUE CHANNEL.INITQ CHANNEL.SYNCQ DEFAULT.INITIATION.QUEUE CICS.INITIATION.QUEUE
  CLUSTER.COMMAND.QUEUE CLUSTER.REPOSITORY.QUEUE CLUSTER.HISTORY.QUEUE AUTH.DATA.QUEUE CHLAUTH.DATA.QUEUE
  RETAINED.PUB.QUEUE DURABLE.SUBSCRIBER.QUEUE ADMIN.COMMAND.QUEUE ADMIN.QMGR.EVENT ADMIN.PERFM.EVENT ADMIN.CHANNEL.EVENT
  ADMIN.CONFIG.EVENT ADMIN.COMMAND.EVENT ADMIN.LOGGER.EVENT ADMIN.PUBSUB.EVENT ADMIN.ACCOUNTING.QUEUE
  ADMIN.STATISTICS.QUEUE ADMIN.ACTIVITY.QUEUE ADMIN.TRACE.ACTIVITY.QUEUE ADMIN.TRACE.ROUTE.QUEUE
  BROKER.ADMIN.STREAM BROKER.CONTROL.QUEUE BROKER.DEFAULT.STREAM DDELAY.LOCAL.QUEUE INTER.QMGR.PUBS PENDING.DATA.QUEUE
  PROTECTION.ERROR.QUEUE PROTECTION.POLICY.QUEUE`.split(/\s+/);

function createSystemObject(type: ObjectType, name: string, attributes: Attributes = {}): Definition {
  return createDefinition(type, name, { ...getInitialAttributes(type, attributes.CHLTYPE), ...attributes }, "system");
}

/** Creates the system objects of a new queue manager that scripts commonly reference or alter. */
export function createSystemObjects(queueManagerName: string): Definition[] {
  return [
    createSystemObject("QMGR", queueManagerName),
    ...Object.entries(defaultObjectNames).map(([subtype, name]) =>
      name.startsWith("SYSTEM.DEF.")
        ? createSystemObject("CHANNEL", name, { CHLTYPE: subtype })
        : createSystemObject(subtype as ObjectType, name),
    ),
    ...systemQueueNames.map((name) => createSystemObject("QLOCAL", `SYSTEM.${name}`, unlimitedDepth)),
    createSystemObject("QLOCAL", clusterTransmitQueueName, { ...unlimitedDepth, USAGE: "XMITQ" }),
    createSystemObject("QMODEL", durableModelName, { ...unlimitedDepth, DEFTYPE: "PERMDYN" }),
    createSystemObject("QMODEL", nonDurableModelName, unlimitedDepth),
    createSystemObject("QMODEL", "SYSTEM.CLUSTER.TRANSMIT.MODEL.QUEUE", {
      ...unlimitedDepth,
      DEFTYPE: "PERMDYN",
      USAGE: "XMITQ",
    }),
    createSystemObject("QMODEL", "SYSTEM.JMS.TEMPQ.MODEL"),
    createSystemObject("QMODEL", "SYSTEM.MQEXPLORER.REPLY.MODEL"),
    createSystemObject("QMODEL", "SYSTEM.MQSC.REPLY.QUEUE", { DEFTYPE: "PERMDYN" }),
    createSystemObject("TOPIC", baseTopicName, rootTopicAttributes),
    createSystemObject("CHANNEL", "SYSTEM.AUTO.SVRCONN", { CHLTYPE: "SVRCONN" }),
    createSystemObject("CHANNEL", "SYSTEM.AUTO.RECEIVER", { CHLTYPE: "RCVR" }),
    createSystemObject("NAMELIST", "SYSTEM.QPUBSUB.QUEUE.NAMELIST"),
    createSystemObject("NAMELIST", "SYSTEM.QPUBSUB.SUBPOINT.NAMELIST"),
    createSystemObject("LISTENER", "SYSTEM.DEFAULT.LISTENER.TCP"),
    createSystemObject("COMMINFO", "SYSTEM.DEFAULT.COMMINFO.MULTICAST"),
    createSystemObject("SERVICE", "SYSTEM.AMQP.SERVICE"),
    ...["IDPWOS", "IDPWLDAP", "CRLLDAP", "OCSP"].map((subtype) =>
      createSystemObject("AUTHINFO", `SYSTEM.DEFAULT.AUTHINFO.${subtype}`, { AUTHTYPE: subtype }),
    ),
  ];
}

const defaultObjectNameSet = new Set(Object.values(defaultObjectNames));

/** True if `DEFINE` copies default attributes from this object. Such an object may omit required attributes. */
export function isDefaultObject(name: string): boolean {
  return defaultObjectNameSet.has(name);
}
