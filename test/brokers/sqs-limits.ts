// The documented limits of SQS and SNS, of which fauxqs enforces only some. Each function returns the first violation.

type Attributes = Record<string, { DataType?: string; StringValue?: string; BinaryValue?: string }>;

interface Entry {
  Id?: string;
  MessageBody?: string;
  MessageAttributes?: Attributes;
  DelaySeconds?: number;
  VisibilityTimeout?: number;
  ReceiptHandle?: string;
}

export interface SqsRequest extends Entry {
  QueueName?: string;
  Entries?: Entry[];
  MaxNumberOfMessages?: number;
  WaitTimeSeconds?: number;
  MaxResults?: number;
  Tags?: Record<string, string>;
  tags?: Record<string, string>;
  Attributes?: Record<string, string>;
}

type LimitViolation = string | undefined;

const illegalCharacterPattern = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/u;
const validTagPattern = /^[\p{L}\p{N} _.:/=+@-]*$/u;

function findConditionViolation(isSatisfied: boolean, violation: string): LimitViolation {
  return isSatisfied ? undefined : violation;
}

function findRangeViolation(name: string, value: number | undefined, min: number, max: number): LimitViolation {
  return findConditionViolation(
    value === undefined || (Number.isInteger(value) && value >= min && value <= max),
    `${name} must be an integer from ${min} to ${max}, got ${value}`,
  );
}

function findFirstViolation<T>(items: Iterable<T>, findViolation: (item: T) => LimitViolation): LimitViolation {
  for (const item of items) {
    const violation = findViolation(item);
    if (violation !== undefined) return violation;
  }
  return undefined;
}

function getEntryBytes({ MessageBody = "", MessageAttributes = {} }: Entry): number {
  let bytes = Buffer.byteLength(MessageBody);
  for (const [name, { DataType, StringValue, BinaryValue }] of Object.entries(MessageAttributes)) {
    bytes += Buffer.byteLength(name + DataType + (StringValue ?? "")) + Buffer.byteLength(BinaryValue ?? "", "base64");
  }
  return bytes;
}

function findMessageViolation({ MessageBody = "", MessageAttributes = {}, DelaySeconds }: Entry): LimitViolation {
  return (
    findConditionViolation(MessageBody !== "", "an empty body") ??
    findConditionViolation(!illegalCharacterPattern.test(MessageBody), "an illegal character in a body") ??
    findRangeViolation("DelaySeconds", DelaySeconds, 0, 900) ??
    findRangeViolation("attribute count", Object.keys(MessageAttributes).length, 0, 10) ??
    findFirstViolation(Object.entries(MessageAttributes), ([name, { StringValue, BinaryValue }]) => {
      const isValidName = /^(?!aws\.|amazon\.)[\w-]+(\.[\w-]+)*$/i.test(name) && name.length <= 256;
      const value = StringValue ?? BinaryValue ?? "";
      return findConditionViolation(
        isValidName && value !== "" && !illegalCharacterPattern.test(value),
        `invalid attribute ${name}`,
      );
    })
  );
}

function findPayloadViolation(entries: Entry[], maxBytes: number): LimitViolation {
  const bytes = entries.reduce((sum, entry) => sum + getEntryBytes(entry), 0);
  return findRangeViolation("payload bytes", bytes, 0, maxBytes) ?? findFirstViolation(entries, findMessageViolation);
}

function findBatchViolation(entries: Entry[]): LimitViolation {
  return (
    findRangeViolation("entry count", entries.length, 1, 10) ??
    findConditionViolation(new Set(entries.map(({ Id }) => Id)).size === entries.length, "duplicate entry ids") ??
    findFirstViolation(entries, ({ Id = "" }) =>
      findConditionViolation(/^[\w-]{1,80}$/.test(Id), `invalid entry id ${Id}`),
    )
  );
}

function findTagViolation(tags: Record<string, string>): LimitViolation {
  return (
    findRangeViolation("tag count", Object.keys(tags).length, 0, 50) ??
    findFirstViolation(Object.entries(tags), ([key, value]) => {
      const isWithinTagLimits =
        key !== "" && key.length <= 128 && value.length <= 256 && !key.toLowerCase().startsWith("aws:");
      return findConditionViolation(isWithinTagLimits && validTagPattern.test(key + value), `invalid tag ${key}`);
    })
  );
}

export function findSqsViolation(action: string, request: SqsRequest): LimitViolation {
  const { QueueName, Entries = [], Attributes } = request;
  const isValidName = QueueName === undefined || (/^[\w-]+(\.fifo)?$/.test(QueueName) && QueueName.length <= 80);
  return (
    findConditionViolation(isValidName, `invalid queue name ${QueueName}`) ??
    (action.endsWith("Batch") ? findBatchViolation(Entries) : undefined) ??
    (action.startsWith("Send") ? findPayloadViolation(request.Entries ?? [request], 1024 * 1024) : undefined) ??
    findFirstViolation([request, ...Entries], (entry) =>
      findRangeViolation("VisibilityTimeout", entry.VisibilityTimeout, 0, 43_200),
    ) ??
    findRangeViolation("MaxNumberOfMessages", request.MaxNumberOfMessages, 1, 10) ??
    findRangeViolation("WaitTimeSeconds", request.WaitTimeSeconds, 0, 20) ??
    findRangeViolation("MaxResults", request.MaxResults, 1, 1000) ??
    findRangeViolation("policy bytes", Attributes?.Policy?.length, 0, 8192) ??
    findTagViolation({ ...request.Tags, ...request.tags })
  );
}

/** SNS requests are form-encoded, and with keys such as `MessageAttributes.entry.1.Name`. */
export function findSnsViolation(form: Record<string, string>): LimitViolation {
  switch (form.Action) {
    case "CreateTopic":
      return findConditionViolation(/^[\w-]{1,256}$/.test(form.Name ?? ""), `invalid topic name ${form.Name}`);
    case "Publish":
      return findPayloadViolation([parseSnsEntry(form, "")], 256 * 1024);
    case "PublishBatch": {
      const entries: Entry[] = [];
      const getPrefix = () => `PublishBatchRequestEntries.member.${entries.length + 1}.`;
      while (`${getPrefix()}Id` in form) entries.push(parseSnsEntry(form, getPrefix()));
      return findBatchViolation(entries) ?? findPayloadViolation(entries, 256 * 1024);
    }
    case "Subscribe":
    case "SetSubscriptionAttributes":
      return findConditionViolation(
        !Object.values(form).includes("FilterPolicy"),
        "a filter policy, which takes up to 15 minutes to propagate",
      );
    default:
      return undefined;
  }
}

function parseSnsEntry(form: Record<string, string>, prefix: string): Entry {
  const MessageAttributes: Attributes = {};
  for (let position = 1; `${prefix}MessageAttributes.entry.${position}.Name` in form; position++) {
    const getField = (name: string) => form[`${prefix}MessageAttributes.entry.${position}.${name}`];
    MessageAttributes[getField("Name") as string] = {
      DataType: getField("Value.DataType"),
      StringValue: getField("Value.StringValue"),
      BinaryValue: getField("Value.BinaryValue"),
    };
  }
  return { Id: form[`${prefix}Id`], MessageBody: form[`${prefix}Message`], MessageAttributes };
}

/** SNS accepts a subscription that the queue policy does not allow, and then delivers no messages to the queue. */
export function findPolicyViolation(policy: string | undefined, queueArn: string, topicArn: string): LimitViolation {
  const { Statement } = JSON.parse(policy ?? '{"Statement":[]}');
  for (const { Effect, Principal, Action, Resource, Condition } of Statement) {
    const sourceArnPattern: string = Condition?.ArnLike?.["aws:SourceArn"] ?? "";
    const isTopicAllowed = sourceArnPattern.endsWith("*")
      ? topicArn.startsWith(sourceArnPattern.slice(0, -1))
      : sourceArnPattern === topicArn;
    const isSendAllowed =
      Effect === "Allow" && Principal?.Service === "sns.amazonaws.com" && Action === "sqs:SendMessage";
    if (isSendAllowed && isTopicAllowed && Resource === queueArn) return undefined;
  }
  return `the policy of ${queueArn} does not allow delivery from ${topicArn}`;
}
