// The documented limits of the queue and table services. Each function returns the first violation of a request.

const secondsPerWeek = 7 * 24 * 3600;

/** Size of the XML that wraps a message's text. */
const wrapperBytes =
  '<?xml version="1.0" encoding="UTF-8" standalone="yes"?><QueueMessage><MessageText></MessageText></QueueMessage>'
    .length;

export function findQueueViolation(method: string, requestUrl: string, bodyBytes: number): string | undefined {
  const { pathname, searchParams } = new URL(requestUrl, "http://127.0.0.1");
  const [queueName = "", messagesSegment, messageId] = pathname.split("/").slice(2);
  const getNumberParameter = (name: string, defaultValue: number) => Number(searchParams.get(name) ?? defaultValue);
  const isInRange = (value: number, min: number, max: number) =>
    Number.isInteger(value) && value >= min && value <= max;

  if (queueName !== "" && !/^(?=.{3,63}$)[a-z0-9]+(-[a-z0-9]+)*$/.test(queueName))
    return `invalid queue name ${queueName}`;
  if (messagesSegment === undefined) return undefined;
  const minVisibilityTimeout = method === "GET" ? 1 : 0;
  const visibilityTimeout = getNumberParameter("visibilitytimeout", minVisibilityTimeout);
  const ttlSeconds = getNumberParameter("messagettl", secondsPerWeek);
  if (!isInRange(visibilityTimeout, minVisibilityTimeout, secondsPerWeek))
    return `visibilitytimeout ${visibilityTimeout} is out of range`;
  if (!isInRange(getNumberParameter("numofmessages", 1), 1, 32)) return "numofmessages is not an integer from 1 to 32";
  if (method === "POST" && ttlSeconds !== -1 && !isInRange(ttlSeconds, visibilityTimeout + 1, 2 ** 31 - 1)) {
    return `messagettl ${ttlSeconds} is out of range`;
  }
  if (bodyBytes - wrapperBytes > 64 * 1024) return "message exceeds 64 KiB";
  if (messageId !== undefined && !searchParams.get("popreceipt")) return "missing popreceipt";
  return undefined;
}

export function findTableViolation(_method: string, requestUrl: string, bodyBytes: number): string | undefined {
  const { pathname, searchParams } = new URL(requestUrl, "http://127.0.0.1");
  const [, tableName = "", keyPredicate = ""] = /^\/[^/]*\/([^(]*)(.*)$/s.exec(decodeURIComponent(pathname)) ?? [];
  if (!/^[A-Za-z][A-Za-z0-9]{2,62}$/.test(tableName)) return `invalid table name ${tableName}`;
  for (const [, key = ""] of keyPredicate.matchAll(/Key='((?:[^']|'')*)'/g)) {
    if (key.length > 512 || /[/\\#?\p{Cc}]/u.test(key)) return `invalid PartitionKey or RowKey ${JSON.stringify(key)}`;
  }
  const comparisons = searchParams.get("$filter")?.match(/ (eq|ne|gt|ge|lt|le) /g) ?? [];
  if (comparisons.length > 15) return "filter exceeds 15 comparisons";
  // Waybill's entities have one string property, so its limit of 32,768 characters applies, not the 1 MiB entity limit.
  if (bodyBytes > 32 * 1024) return `request body of ${bodyBytes} bytes exceeds 32 KiB`;
  return undefined;
}
