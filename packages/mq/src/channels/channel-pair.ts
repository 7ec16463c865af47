import { type Definition, formatLabel, getAttribute } from "../objects/definition.ts";
import type { ClusterHost } from "./cluster.ts";

/** A joined queue manager, reduced to the properties that determine whether it is a sender channel's partner. */
export interface PartnerCandidate extends ClusterHost {
  readonly connectionName: string | undefined;
}

export interface Partner<Host extends PartnerCandidate> {
  /** The queue manager that hosts `receiver`. */
  readonly host: Host;
  readonly receiver: Definition;
}

export interface ChannelPair<Host extends PartnerCandidate = PartnerCandidate> {
  /** The sending end. For a cluster channel, the receiver's definition, from which IBM MQ auto-defines the sender. */
  readonly sender: Definition;
  /** The remote end, or a string that explains why no remote end was found. */
  readonly partner: Partner<Host> | string;
}

function getDefinitions({ sender, partner }: ChannelPair): Definition[] {
  return typeof partner === "string" ? [sender] : [sender, partner.receiver];
}

/** `NPMSPEED(NORMAL)` at either end overrides `NPMSPEED(FAST)` at the other. */
export function isFastChannel(pair: ChannelPair): boolean {
  return getDefinitions(pair).every((definition) => getAttribute(definition, "NPMSPEED") === "FAST");
}

export function getBatchSize(pair: ChannelPair): number {
  return Math.min(...getDefinitions(pair).map((definition) => Number(getAttribute(definition, "BATCHSZ"))));
}

/** A channel with `MAXMSGL(0)` is limited only by the remote queue manager's `MAXMSGL`. */
export function getMaxMessageBytes(pair: ChannelPair): number {
  const remoteMaxBytes = typeof pair.partner === "string" ? Infinity : pair.partner.host.repository.maxMessageBytes;
  return Math.min(
    remoteMaxBytes,
    ...getDefinitions(pair).map((definition) => Number(getAttribute(definition, "MAXMSGL")) || Infinity),
  );
}

/** Normalizes each address of a `CONNAME` to lowercase `host(port)`. */
function parseAddresses(connectionName: string): string[] {
  const addresses = connectionName.toLowerCase().replaceAll(" ", "").split(",");
  return addresses.map((address) => (address.includes("(") ? address : `${address}(1414)`));
}

/**
 * Finds the peer that has a receiver channel with the name of `sender`. If several peers do, the first heuristic that
 * matches exactly one peer selects the partner. Returns an explanation if no unique partner is found.
 */
export function findPartner<Host extends PartnerCandidate>(
  queueManagerName: string,
  peers: readonly Host[],
  sender: Definition,
): Partner<Host> | string {
  const targetAddresses = parseAddresses(getAttribute(sender, "CONNAME"));
  const isTargetConnectionName = (connectionName: string): boolean =>
    parseAddresses(connectionName).some((address) => targetAddresses.includes(address));
  const candidates = peers.flatMap((host) => {
    const receiver = host.repository.find("CHANNEL", sender.name);
    const canReceive = receiver && ["RCVR", "RQSTR"].includes(getAttribute(receiver, "CHLTYPE"));
    return canReceive && (host.connectionName === undefined || isTargetConnectionName(host.connectionName))
      ? [{ host, receiver }]
      : [];
  });
  const heuristics: ((host: Host) => boolean)[] = [
    () => true,
    (host) => host.connectionName !== undefined,
    (host) => host.name === getAttribute(sender, "XMITQ"),
    (host) => targetAddresses.some((address) => address.startsWith(`${host.name.toLowerCase()}(`)),
    (host) =>
      host.repository
        .list("LISTENER")
        .some(({ attributes }) => targetAddresses.some((address) => address.endsWith(`(${attributes.PORT})`))),
  ];
  for (const isMatch of heuristics) {
    const [firstMatch, secondMatch] = candidates.filter(({ host }) => isMatch(host));
    if (firstMatch && !secondMatch) return firstMatch;
  }
  const label = formatLabel(sender);
  if (candidates.length === 0) return `No queue manager joined to ${queueManagerName} has a receiver for ${label}.`;
  const candidateNames = candidates.map(({ host }) => host.name).join(", ");
  return `${label} could connect to any of ${candidateNames}. Set the partner's \`connectionName\` option to the channel's CONNAME.`;
}
