import { parse } from "node:path";
import { configurationError } from "waybill";
import {
  type CommandResult,
  type Definition,
  type MqError,
  type Platform,
  QueueManager,
  type ScriptResult,
} from "waybill/mq";

/** An MQSC script. */
export interface Script {
  readonly text: string;
  readonly file?: string | undefined;
  /** The name of the queue manager to run the script on. If omitted, the audit infers the queue manager. */
  readonly queueManager?: string | undefined;
}

export interface LoadOptions {
  readonly platform?: Platform | undefined;
  /** Values for the `+NAME+` inserts of IBM MQ's automatic configuration. */
  readonly inserts?: Readonly<Record<string, string>> | undefined;
}

export interface LoadedQueueManager {
  readonly name: string;
  /** Has several elements if several endpoints have each created a queue manager with this name. */
  readonly instances: readonly [QueueManager, ...QueueManager[]];
  readonly files: readonly string[];
  readonly failures: readonly CommandResult[];
}

/** The scripts that run on one queue manager. */
interface ScriptGroup {
  readonly queueManagerName: string | undefined;
  readonly existingInstances: readonly QueueManager[];
  readonly scripts: Script[];
  /** The objects that the scripts define when each script runs in isolation. */
  readonly definitions: Definition[];
  readonly definitionKeys: Set<string>;
}

/**
 * Runs each script on its queue manager, which is created unless it is in `existingInstances`. Then joins all queue
 * managers into a network.
 */
export function loadQueueManagers(
  existingInstances: readonly QueueManager[],
  scripts: readonly Script[],
  options: LoadOptions,
): LoadedQueueManager[] {
  const groups = groupScripts(existingInstances, scripts, options);
  const usedNames = new Set(groups.map(({ queueManagerName }) => queueManagerName));
  const queueManagers = groups.map((group): LoadedQueueManager => {
    const createInstance = (): QueueManager =>
      new QueueManager(group.queueManagerName ?? inferQueueManagerName(group, groups, usedNames), {
        platform: options.platform,
      });
    const [firstInstance = createInstance(), ...duplicates] = group.existingInstances;
    const instances = [firstInstance, ...duplicates] as const;
    return {
      name: firstInstance.name,
      instances,
      files: group.scripts.flatMap(({ file }) => file ?? []),
      failures: instances.flatMap((instance) =>
        group.scripts.flatMap((script) => runScriptOrThrow(instance, script, options)),
      ),
    };
  });
  joinQueueManagers(queueManagers);
  return queueManagers;
}

/** Names are unique within a network, so each duplicate instance joins a separate network with clones of its peers. */
function joinQueueManagers(queueManagers: readonly LoadedQueueManager[]): void {
  const networkCount = Math.max(...queueManagers.map(({ instances }) => instances.length));
  for (let networkIndex = 0; networkIndex < networkCount; networkIndex++) {
    const [firstMember, ...otherMembers] = queueManagers.map(
      ({ instances }) => instances[networkIndex] ?? cloneQueueManager(instances[0]),
    );
    for (const member of otherMembers) {
      try {
        firstMember?.join(member);
      } catch (error) {
        // MQRC_Q_MGR_NAME_ERROR means that the user's module has already joined a queue manager with this name.
        if ((error as Partial<MqError>).reason !== "MQRC_Q_MGR_NAME_ERROR") throw error;
      }
    }
  }
}

function cloneQueueManager(original: QueueManager): QueueManager {
  const clone = new QueueManager(original.name, { platform: original.platform });
  clone.runScript(original.dump());
  return clone;
}

/**
 * Groups `scripts` by queue manager. A script that names no queue manager joins the previous script's group, unless it
 * redefines an object of that group: the scripts of one queue manager would not define an object twice.
 */
function groupScripts(
  existingInstances: readonly QueueManager[],
  scripts: readonly Script[],
  options: LoadOptions,
): ScriptGroup[] {
  const groups = Array.from(
    Map.groupBy(existingInstances, ({ name }) => name),
    ([name, instances]) => createScriptGroup(name, instances),
  );
  let currentGroup = groups.length === 1 ? groups[0] : undefined;
  for (const script of scripts) {
    const declaredName =
      script.queueManager ?? /^\*\s*Queue manager name:\s*(\S+)/im.exec(script.text.slice(0, 4096))?.[1];
    const definitions = scripts.length + existingInstances.length > 1 ? evaluateInIsolation(script, options) : [];
    if (declaredName !== undefined) {
      currentGroup = groups.find(({ queueManagerName }) => queueManagerName === declaredName);
    } else if (definitions.some((definition) => currentGroup?.definitionKeys.has(getDefinitionKey(definition)))) {
      currentGroup = undefined;
    }
    if (currentGroup === undefined) {
      currentGroup = createScriptGroup(declaredName, []);
      groups.push(currentGroup);
    }
    currentGroup.scripts.push(script);
    for (const definition of definitions) {
      currentGroup.definitions.push(definition);
      currentGroup.definitionKeys.add(getDefinitionKey(definition));
    }
  }
  return groups;
}

function createScriptGroup(
  queueManagerName: string | undefined,
  existingInstances: readonly QueueManager[],
): ScriptGroup {
  const definitions = existingInstances.flatMap(getScriptDefinitions);
  const definitionKeys = new Set(definitions.map(getDefinitionKey));
  return { queueManagerName, existingInstances, scripts: [], definitions, definitionKeys };
}

/** Two definitions with the same key cannot belong to one queue manager. */
function getDefinitionKey({ type, name, attributes }: Definition): string {
  // A queue manager has one cluster-receiver channel per cluster, regardless of the channel's name.
  if (attributes.CHLTYPE === "CLUSRCVR") return `CLUSRCVR ${attributes.CLUSTER}${attributes.CLUSNL}`;
  return `${type.startsWith("Q") ? "QUEUE" : type} ${name}`;
}

/** Returns the objects that `script` defines on an empty queue manager. Failed commands are ignored. */
function evaluateInIsolation(script: Script, options: LoadOptions): Definition[] {
  const temporaryQueueManager = new QueueManager("TEMP", { platform: options.platform });
  runScript(temporaryQueueManager, script, options);
  return getScriptDefinitions(temporaryQueueManager);
}

function getScriptDefinitions(queueManager: QueueManager): Definition[] {
  return queueManager.definitions().filter(({ source, name }) => source !== undefined && !name.startsWith("SYSTEM."));
}

function runScript(queueManager: QueueManager, { text, file }: Script, options: LoadOptions): ScriptResult {
  const inserts = { AUTOCL: "UNICLUSTER", CONNAME: `${queueManager.name}(1414)`, ...options.inserts };
  return queueManager.runScript(text, { file, inserts });
}

/** Returns the failed commands. Throws if every command fails, because the file is then probably not MQSC. */
function runScriptOrThrow(queueManager: QueueManager, script: Script, options: LoadOptions): readonly CommandResult[] {
  const { commands, failures } = runScript(queueManager, script, options);
  const [firstFailure] = failures;
  if (firstFailure !== undefined && failures.length === commands.length) {
    throw configurationError(
      `Every MQSC command in ${script.file ?? "a script"} failed. Line ${firstFailure.line}: ${firstFailure.output}`,
    );
  }
  return failures;
}

/**
 * Chooses a queue manager name for `group`, and adds it to `usedNames`. In order of preference:
 * 1. The `RQMNAME` of another group's remote queue whose channel leads to this group.
 * 2. The base name of the group's first file, if it starts with `QM` or another group uses it as an `RQMNAME`.
 * 3. The name of the transmission queue whose channel leads to this group.
 * 4. `QM1`, `QM2` and so on.
 */
function inferQueueManagerName(
  group: ScriptGroup,
  groups: readonly ScriptGroup[],
  usedNames: Set<string | undefined>,
): string {
  const peerDefinitions = groups.filter((peer) => peer !== group).flatMap(({ definitions }) => definitions);
  const receiverChannelKeys = new Set(
    group.definitions.filter(({ attributes }) => attributes.CHLTYPE === "RCVR").map(getDefinitionKey),
  );
  const transmissionQueueName = peerDefinitions.find(
    (definition) => definition.attributes.XMITQ && receiverChannelKeys.has(getDefinitionKey(definition)),
  )?.attributes.XMITQ;
  const remoteQueue = peerDefinitions.find(
    ({ attributes }) => transmissionQueueName && attributes.RNAME && attributes.XMITQ === transmissionQueueName,
  );
  const baseName = parse(group.scripts[0]?.file ?? "").name.toUpperCase();
  const isQueueManagerName =
    /^QM\w{0,18}$/.test(baseName) ||
    peerDefinitions.some(({ attributes }) => baseName && attributes.RQMNAME === baseName);
  let name = remoteQueue?.attributes.RQMNAME || (isQueueManagerName ? baseName : transmissionQueueName) || "QM1";
  for (let suffix = 1; usedNames.has(name); suffix++) name = `QM${suffix}`;
  usedNames.add(name);
  return name;
}
