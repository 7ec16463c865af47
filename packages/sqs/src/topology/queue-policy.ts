interface Statement {
  readonly Effect?: string;
  readonly Action?: string | string[];
  readonly Condition?: Record<string, Record<string, string | string[]>>;
}

/** Allows every topic whose ARN starts with `topicArnPrefix` to send to the queue. Set once, at queue creation. */
export function createDeliveryPolicy(queueArn: string, topicArnPrefix: string): string {
  return JSON.stringify({
    Version: "2012-10-17",
    Statement: [
      {
        Sid: "WaybillEvents",
        Effect: "Allow",
        Principal: { Service: "sns.amazonaws.com" },
        Action: "sqs:SendMessage",
        Resource: queueArn,
        Condition: { ArnLike: { "aws:SourceArn": `${topicArnPrefix}*` } },
      },
    ],
  });
}

/** False if no statement of `policy` can apply to the topic. True does not guarantee that AWS allows delivery. */
export function isTopicAllowed(policy: string | undefined, topicArn: string): boolean {
  if (!policy) return false;
  const statements = [(JSON.parse(policy) as { Statement?: Statement | Statement[] }).Statement ?? []].flat();
  return statements.some(({ Effect, Action = [], Condition = {} }) => {
    const sources = Object.values(Condition)
      .flatMap((condition) => Object.entries(condition))
      .flatMap(([key, patterns]) => (key.toLowerCase() === "aws:sourcearn" ? patterns : []));
    return (
      Effect === "Allow" &&
      [Action].flat().some((action) => isWildcardMatch(action.toLowerCase(), "sqs:sendmessage")) &&
      (sources.length === 0 || sources.some((source) => isWildcardMatch(source, topicArn)))
    );
  });
}

/** IAM wildcards: `*` matches any sequence of characters, and `?` matches one character. */
function isWildcardMatch(pattern: string, text: string): boolean {
  const source = pattern.replace(/\*+|\W/g, (token) => (token[0] === "*" ? ".*" : token === "?" ? "." : `\\${token}`));
  return new RegExp(`^${source}$`).test(text);
}
