import {
  type Connection,
  MqError,
  type MqMessage,
  mqscLabel,
  type Path,
  type Persistence,
  type PutResult,
  type QueueHandle,
  type QueueManager,
} from "waybill/mq";
import { escapeControlCharacters } from "#internal";

const usageByVerb = {
  PUT: "PUT queue 'text' [PERSISTENT | NONPERSISTENT]",
  PUBLISH: "PUBLISH topic 'text' [PERSISTENT | NONPERSISTENT]",
  GET: "GET queue",
  BROWSE: "BROWSE queue",
  TRACE: "TRACE queue [PERSISTENT | NONPERSISTENT]",
  OPEN: "OPEN queue",
  CLOSE: "CLOSE queue",
  RESTART: "RESTART",
  CRASH: "CRASH",
  HELP: "HELP",
} as const;

type Verb = keyof typeof usageByVerb;

interface Token {
  /** The token without its quotes. */
  readonly text: string;
  /** The token as an MQSC name: converted to uppercase unless it is quoted. */
  readonly name: string;
}

interface CommandArguments {
  readonly queueName: string;
  readonly topic: string;
  readonly body: string;
  readonly persistence: Persistence | undefined;
}

/** Extends MQSC with commands that simulate an application (`PUT`, `GET`) and an administrator (`RESTART`, `CRASH`). */
export function createApplicationCommands(queueManager: QueueManager): Map<string, (argumentText: string) => string> {
  const inputHandles = new Map<string, QueueHandle>();
  let currentConnection = queueManager.connect();
  const getConnection = (): Connection => {
    if (!currentConnection.connected) {
      inputHandles.clear();
      currentConnection = queueManager.connect();
    }
    return currentConnection;
  };
  const handlers: Record<Verb, (commandArguments: CommandArguments) => string[]> = {
    PUT: ({ queueName, body, persistence }) => [
      describePutResult("Put", getConnection().put(queueName, body, { persistence, trace: true })),
    ],
    PUBLISH: ({ topic, body, persistence }) => [
      describePutResult("Published", getConnection().publish(topic, body, { persistence, trace: true })),
    ],
    GET: ({ queueName }) => {
      const message = getConnection().get(queueName);
      return [message ? describeMqMessage(message) : `${queueName} has no message. (2033 MQRC_NO_MSG_AVAILABLE)`];
    },
    BROWSE: ({ queueName }) => {
      const messages = getConnection().browse(queueName);
      return [
        `Messages on ${queueName}: ${messages.length}`,
        ...messages.map((message) => `  ${describeMqMessage(message)}`),
      ];
    },
    TRACE: ({ queueName, persistence }) => queueManager.paths(queueName, { persistence }).flatMap(describePath),
    OPEN: ({ queueName }) => {
      const connection = getConnection();
      inputHandles.getOrInsertComputed(queueName, () => connection.open(queueName));
      return [`${queueName} is open for input.`];
    },
    CLOSE: ({ queueName }) => {
      inputHandles.get(queueName)?.close();
      return [inputHandles.delete(queueName) ? `${queueName} is closed.` : `${queueName} was not open.`];
    },
    // `restart` and `crash` take effect synchronously, so their promises are not awaited.
    RESTART: () => {
      void queueManager.restart();
      return [`${queueManager.name} has restarted.`];
    },
    CRASH: () => {
      void queueManager.crash();
      return [`${queueManager.name} has crashed and restarted.`];
    },
    HELP: () => ["Enter an MQSC command, END, or one of:", ...Object.values(usageByVerb).map((usage) => `  ${usage}`)],
  };
  return new Map(
    (Object.keys(usageByVerb) as Verb[]).map((verb) => [
      verb,
      (argumentText) => handlers[verb](parseArguments(verb, argumentText)).map(escapeControlCharacters).join("\n"),
    ]),
  );
}

/** The verb's usage string determines the number of required arguments, and whether a persistence can follow them. */
function parseArguments(verb: Verb, argumentText: string): CommandArguments {
  const [requiredUsage = "", optionalUsage] = usageByVerb[verb].split(" [");
  const requiredCount = requiredUsage.split(" ").length - 1;
  const tokens = tokenizeArguments(argumentText);
  const trailingText = tokens
    .slice(requiredCount)
    .map(({ name }) => name)
    .join(" ");
  const persistence = optionalUsage ? parsePersistence(trailingText) : undefined;
  if (tokens.length < requiredCount || (trailingText !== "" && persistence === undefined)) {
    throw new MqError("MQRCCF_COMMAND_FAILED", `Invalid arguments. Usage: ${usageByVerb[verb]}`);
  }
  const [target, body] = tokens;
  return { queueName: target?.name ?? "", topic: target?.text ?? "", body: body?.text ?? "", persistence };
}

function tokenizeArguments(argumentText: string): Token[] {
  return Array.from(
    argumentText.matchAll(/'([^']*(?:''[^']*)*)'|"([^"]*)"|(\S+)/g),
    ([, singleQuoted, doubleQuoted, unquoted]) => {
      const text = singleQuoted?.replaceAll("''", "'") ?? doubleQuoted ?? (unquoted as string);
      return { text, name: unquoted?.toUpperCase() ?? text };
    },
  );
}

function parsePersistence(keyword: string): Persistence | undefined {
  if (keyword === "PERSISTENT") return "persistent";
  return /^NON-?PERSISTENT$/.test(keyword) ? "non-persistent" : undefined;
}

function describePersistence({ persistent, decidedBy }: Path): string {
  const source = decidedBy ? `the DEFPSIST of ${mqscLabel(decidedBy.definition)}` : "the put options";
  return `${persistent ? "persistent" : "non-persistent"}, from ${source}`;
}

function describePutResult(label: string, { trace }: PutResult): string {
  return `${label}: ${describePersistence(trace as Path)}.`;
}

function describeMqMessage({ body, persistent, priority, backoutCount, topic, deadLetter }: MqMessage): string {
  return [
    `${persistent ? "persistent" : "non-persistent"} PRIORITY(${priority}) BACKOUT(${backoutCount})`,
    topic === undefined ? [] : `TOPIC(${topic})`,
    deadLetter ? `REASON(${deadLetter.reasonCode} ${deadLetter.reason})` : [],
    `'${body}'`,
  ]
    .flat()
    .join(" ");
}

function describePath(path: Path): string[] {
  const formatRetention = (survives: boolean): string => (survives ? "kept" : "lost");
  return [
    `A message is ${describePersistence(path)}.`,
    ...path.steps.map(({ role, definition }) => `  ${role} ${definition.name}`),
    `  Restart: ${formatRetention(path.survivesRestart)}. Crash: ${formatRetention(path.survivesCrash)}. Channel failure: ${formatRetention(!path.lossInTransit)}.`,
    ...[path.problem?.message, path.unfinished].flatMap((note) => (note ? `  ${note}` : [])),
  ];
}
