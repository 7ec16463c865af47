import { getClusters, getMemberships } from "../../channels/cluster.ts";
import { getAttribute } from "../../objects/definition.ts";
import { rootTopicAttributes } from "../../objects/system-objects.ts";
import { splitWords } from "../keywords.ts";
import { getAttributeNames } from "../parse-attributes.ts";
import { findDefinitions, findSubscriptions } from "./object-views.ts";
import { type DisplayView, isNameMatch, toYesNo } from "./view.ts";

const subscriptionStatusView: DisplayView = {
  getRows: ({ subscriptions }, nameFilter) =>
    findSubscriptions(subscriptions, nameFilter).map((subscription) => {
      const { name: SUB, durable, type, topic, connected, messages } = subscriptions.getStatus(subscription);
      const DURABLE = toYesNo(durable);
      const activity = { ACTCONN: connected ? "CONNECTED" : "", NUMMSGS: String(messages) };
      return { SUB, DURABLE, DURSUB: DURABLE, SUBTYPE: type, TOPICSTR: topic, ...activity };
    }),
  requiredFields: ["SUB"],
  fields: new Set(splitWords("DURABLE DURSUB SUBTYPE TOPICSTR ACTCONN NUMMSGS")),
  ignoredFields: splitWords("LMSGDATE LMSGTIME MCASTREL RESMDATE RESMTIME SUBID SUBUSER"),
};

const queueStatusView: DisplayView = {
  getRows: ({ repository, queues }, nameFilter) =>
    findDefinitions(repository, "QUEUE", nameFilter).flatMap((queue) => {
      const status = queues.find(queue.name)?.getStatus();
      if (!status) return [];
      const uncommittedCount = status.held + status.uncommitted;
      const counts = { CURDEPTH: String(status.depth), IPPROCS: String(status.readers) };
      return [
        { QUEUE: queue.name, TYPE: "QUEUE", ...counts, UNCOM: uncommittedCount > 0 ? String(uncommittedCount) : "NO" },
      ];
    }),
  requiredFields: ["QUEUE", "TYPE"],
  fields: new Set(splitWords("CURDEPTH IPPROCS UNCOM")),
  ignoredFields:
    splitWords(`TYPE OPPROCS LGETDATE LGETTIME LPUTDATE LPUTTIME MEDIALOG MONITOR MONQ MSGAGE QTIME OPENTYPE CURFSIZE
    CURMAXFS APPLDESC APPLTAG APPLTYPE ASID ASTATE BROWSE CHANNEL CONNAME HSTATE INPUT INQUIRE OUTPUT PID PSBNAME PSTID
    QMURID SET TASKNO TID TRANSID URID URTYPE USERID`),
};

const channelStatusView: DisplayView = {
  getRows: ({ repository, channels }, nameFilter) =>
    (nameFilter.isGeneric || !repository.find("CHANNEL", nameFilter.text) ? channels.listNames() : [nameFilter.text])
      .filter((channelName) => isNameMatch(nameFilter, channelName))
      .map((channelName) => channels.getStatus(channelName))
      .filter(({ status }) => status !== "INACTIVE" || !nameFilter.isGeneric)
      .map((channel) => {
        const {
          CHLTYPE = "CLUSSDR",
          XMITQ = "",
          CONNAME = "",
        } = repository.find("CHANNEL", channel.name)?.attributes ?? {};
        return {
          CHANNEL: channel.name,
          CHLTYPE,
          STATUS: channel.status,
          RQMNAME: channel.partner ?? "",
          XMITQ,
          CONNAME,
          NPMSPEED: channel.fast ? "FAST" : "NORMAL",
          INDOUBT: toYesNo(channel.inDoubt),
          MSGS: String(channel.messages),
        };
      }),
  requiredFields: splitWords("CHANNEL CHLTYPE STATUS"),
  fields: new Set(splitWords("CHLTYPE STATUS RQMNAME XMITQ CONNAME NPMSPEED INDOUBT MSGS")),
  ignoredFields:
    splitWords(`CURRENT SAVED SHORT MONITOR CHLDISP BATCHES BATCHSZ BUFSRCVD BUFSSENT BYTSRCVD BYTSSENT CHSTADA CHSTATI
    CURLUWID CURMSGS CURSEQNO CURSHCNV HBINT JOBNAME LOCLADDR LONGRTS LSTLUWID LSTMSGDA LSTMSGTI LSTSEQNO MAXSHCNV MCASTAT
    MCAUSER NETTIME RAPPLTAG RPRODUCT RVERSION SECPROT SHORTRTS SSLCERTI SSLCIPH SSLPEER STOPREQ SUBSTATE XQMSGSA XQTIME
    AMQPKA CLIENTID COMPHDR COMPMSG COMPRATE COMPTIME EXITTIME KAINT MAXMSGL MONCHL PORT QMNAME SSLCERTU SSLKEYDA SSLKEYTI
    SSLRKEYS STATCHL TPROOT USECLTID XBATCHSZ`),
};

/**
 * Displays a topic string with every `ASPARENT` resolved. `#` and `*` select the topic strings of all topic objects.
 */
const topicStatusView: DisplayView = {
  getRows({ repository, topics, matcher }, nameFilter) {
    const topicStrings = nameFilter.isGeneric
      ? repository.list("TOPIC").map((topic) => getAttribute(topic, "TOPICSTR"))
      : [nameFilter.text];
    return topicStrings
      .filter((topic) => topic !== "" && isNameMatch(nameFilter, topic))
      .map((topic) => ({
        TOPICSTR: topic,
        ADMIN: topics.findObject(topic)?.name ?? "",
        ...topics.getSettings(topic).attributes,
        SUBCOUNT: String(matcher.findSubscriptions(topic, undefined, false).length),
      }));
  },
  requiredFields: ["TOPICSTR"],
  fields: new Set([...Object.keys(rootTopicAttributes), "ADMIN", "SUBCOUNT"]),
  ignoredFields:
    splitWords(`TYPE CLUSTER DEFPRESP PUBCOUNT RETAINED ACTCONN CLROUTE COMMINFO DURABLE LMSGDATE LMSGTIME LPUBDATE LPUBTIME
    MCAST MCASTREL NUMMSGS NUMPUBS RESMDATE RESMTIME SUBID SUBTYPE SUBUSER`),
};

const clusterMemberView: DisplayView = {
  getRows: ({ repository, network }, nameFilter) =>
    network
      .getMembers()
      .filter((member) => isNameMatch(nameFilter, member.name))
      .flatMap((member) =>
        member.repository.listClusterReceivers().flatMap((receiver) =>
          getClusters(member.repository, receiver)
            .filter((cluster) => getMemberships(repository).includes(cluster))
            .map((CLUSTER) => ({ CLUSQMGR: member.name, CHANNEL: receiver.name, ...receiver.attributes, CLUSTER })),
        ),
      ),
  requiredFields: splitWords("CLUSQMGR CHANNEL CLUSTER"),
  summaryFields: [],
  fields: new Set(splitWords("CHANNEL CLUSTER CONNAME NPMSPEED BATCHSZ MAXMSGL USEDLQ")),
  ignoredFields: [
    ...getAttributeNames("CHANNEL"),
    ...splitWords("CLUSDATE CLUSTIME DEFTYPE QMID QMTYPE STATUS SUSPEND VERSION"),
  ],
};

export const statusViews: ReadonlyMap<string, DisplayView> = new Map([
  ["SBSTATUS", subscriptionStatusView],
  ["QSTATUS", queueStatusView],
  ["CHSTATUS", channelStatusView],
  ["TPSTATUS", topicStatusView],
  ["CLUSQMGR", clusterMemberView],
]);
