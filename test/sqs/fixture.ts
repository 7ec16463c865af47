import { ListSubscriptionsCommand, SNSClient } from "@aws-sdk/client-sns";
import { GetQueueAttributesCommand, GetQueueUrlCommand, ListQueuesCommand, SQSClient } from "@aws-sdk/client-sqs";
import { type TestContext, test } from "vitest";
import { type SqsOptions, SqsTransport } from "waybill/sqs";
import { TransportFixture } from "#testing";
import type { RunningBroker } from "../brokers/launcher.ts";
import { createClientConfig } from "../brokers/sqs-client-config.ts";
import { type ForwardRequest, HttpProxy, type ProxiedRequest, type ProxyResponse } from "../cloud/http-proxy.ts";
import { BrokerProxy } from "../support/broker-proxy.ts";

export interface SqsFixture {
  /** Its transport connects through `proxy`. */
  readonly fixture: TransportFixture;
  readonly proxy: HttpProxy;
  readonly aws: AwsInspector;
}

type SqsTest = (context: SqsFixture) => Promise<void>;

/** The fields of an SQS request body that tests read. */
interface SqsRequestBody {
  QueueUrl: string;
  Entries: { Id: string; MessageBody: string; MessageAttributes: object; DelaySeconds?: number }[];
  [field: string]: unknown;
}

export function withSqsFixture(broker: RunningBroker, run: SqsTest, options: SqsOptions = {}) {
  return async ({ skip }: TestContext): Promise<void> => {
    if (!BrokerProxy.canProxy(broker.connectionString)) skip("The proxy requires an emulator on loopback.");
    await using proxy = await HttpProxy.start(broker.connectionString);
    const transport = new SqsTransport({ clientConfig: createClientConfig(proxy.connectionString), ...options });
    await TransportFixture.use(transport, (fixture) =>
      run({ fixture, proxy, aws: new AwsInspector(fixture, broker.connectionString) }),
    );
  };
}

/** Returns a function that defines a test with its own `SqsFixture`. */
export function createTestFunction(broker: RunningBroker) {
  return (title: string, run: SqsTest, options?: SqsOptions) => test(title, withSqsFixture(broker, run, options));
}

/** Reads and modifies the emulator's state through SDK clients that bypass the proxy. */
export class AwsInspector {
  readonly sqs: SQSClient;
  readonly sns: SNSClient;
  readonly #fixture: TransportFixture;

  constructor(fixture: TransportFixture, connectionString: string) {
    this.sqs = new SQSClient(createClientConfig(connectionString));
    this.sns = new SNSClient(createClientConfig(connectionString));
    this.#fixture = fixture;
  }

  async getQueueUrl(QueueName: string): Promise<string> {
    return (await this.sqs.send(new GetQueueUrlCommand({ QueueName }))).QueueUrl as string;
  }

  async listQueueUrls(QueueNamePrefix: string): Promise<string[]> {
    return (await this.sqs.send(new ListQueuesCommand({ QueueNamePrefix }))).QueueUrls ?? [];
  }

  async listSubscriptions(queueArnSubstring: string) {
    const { Subscriptions = [] } = await this.sns.send(new ListSubscriptionsCommand({}));
    return Subscriptions.filter(({ Endpoint }) => Endpoint?.includes(queueArnSubstring));
  }

  async getQueueAttributes(QueueUrl: string) {
    return (await this.sqs.send(new GetQueueAttributesCommand({ QueueUrl, AttributeNames: ["All"] }))).Attributes ?? {};
  }

  async getMessageCounts(queueName: string): Promise<{ visible: number; invisible: number }> {
    const attributes = await this.getQueueAttributes(await this.getQueueUrl(queueName));
    return {
      visible: Number(attributes.ApproximateNumberOfMessages),
      invisible: Number(attributes.ApproximateNumberOfMessagesNotVisible),
    };
  }

  waitUntilEmpty(queueName: string): Promise<unknown> {
    return this.#fixture.waitUntil("the queue is empty", async () => {
      const { visible, invisible } = await this.getMessageCounts(queueName);
      return visible + invisible === 0;
    });
  }
}

/** Returns the name of the SQS or SNS operation, such as `ReceiveMessage`. */
export function getAction({ headers, body }: ProxiedRequest): string {
  return (
    (headers["x-amz-target"] as string | undefined)?.split(".")[1] ?? new URLSearchParams(body).get("Action") ?? ""
  );
}

/** Returns the bodies of the SQS requests for `action` that `proxy` has recorded. */
export function getRequestBodies(proxy: HttpProxy, action: string): SqsRequestBody[] {
  return proxy.requests.filter((request) => getAction(request) === action).map(({ body }) => JSON.parse(body));
}

export function createErrorResponse(code: string, status = 400): ProxyResponse {
  return { status, body: JSON.stringify({ __type: `com.amazonaws.sqs#${code}`, message: `Simulated ${code}` }) };
}

/** Forwards a batch without the entries that match `shouldFail`, and lists those as failed in a 200 response. */
export async function failEntries(
  request: ProxiedRequest,
  forward: ForwardRequest,
  shouldFail: (entry: SqsRequestBody["Entries"][number]) => boolean,
  failure: { Code: string; SenderFault: boolean; Message?: string },
): Promise<ProxyResponse> {
  const batch: SqsRequestBody = JSON.parse(request.body);
  const failedEntries = batch.Entries.filter(shouldFail);
  const Entries = batch.Entries.filter((entry) => !failedEntries.includes(entry));
  const responseBody =
    Entries.length > 0 ? JSON.parse((await forward({ body: JSON.stringify({ ...batch, Entries }) })).body) : {};
  const Failed = failedEntries.map(({ Id }) => ({ Id, ...failure }));
  return { status: 200, body: JSON.stringify({ ...responseBody, Failed }) };
}
