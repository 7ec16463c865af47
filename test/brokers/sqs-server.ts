import { buildApp } from "fauxqs";
import { reportViolation } from "./limit-violations.ts";
import { emulatorSecret } from "./sqs-client-config.ts";
import { findPolicyViolation, findSnsViolation, findSqsViolation, type SqsRequest } from "./sqs-limits.ts";

// The default startup of fauxqs listens on all interfaces. Building the app here allows listening on loopback only.
const app = buildApp({ logger: false });

async function callSqs(action: string, payload: object) {
  const headers = { "content-type": "application/x-amz-json-1.0", "x-amz-target": `AmazonSQS.${action}` };
  return (await app.inject({ method: "POST", url: "/", headers, payload: JSON.stringify(payload) })).json();
}

/** Returns the first violation of a limit that depends on the emulator's state. */
async function findStateViolation(
  action: string,
  body: SqsRequest & Record<string, string>,
): Promise<string | undefined> {
  if (action === "TagQueue") {
    const { Tags } = await callSqs("ListQueueTags", { QueueUrl: body.QueueUrl });
    if (Object.keys({ ...Tags, ...body.Tags }).length > 50) return "Too many tags added for queue";
  }
  if (action === "Subscribe") {
    const { QueueUrl } = await callSqs("GetQueueUrl", { QueueName: body.Endpoint?.split(":").at(-1) });
    const { Attributes } = await callSqs("GetQueueAttributes", { QueueUrl, AttributeNames: ["Policy"] });
    if (Attributes) return findPolicyViolation(Attributes.Policy, body.Endpoint as string, body.TopicArn as string);
  }
  return undefined;
}

app.addHook("preHandler", async (request, reply) => {
  if (request.method !== "POST" || request.url !== "/") return;
  const body = request.body as SqsRequest & Record<string, string>;
  const sqsAction = (request.headers["x-amz-target"] as string | undefined)?.replace("AmazonSQS.", "");
  const sendError = (status: number, code: string, message: string) =>
    sqsAction === undefined
      ? reply
          .status(status)
          .send(`<ErrorResponse><Error><Code>${code}</Code><Message>${message}</Message></Error></ErrorResponse>`)
      : reply.status(status).send({ __type: `com.amazonaws.sqs#${code}`, message });

  if ((request.headers["x-amz-security-token"] ?? emulatorSecret) !== emulatorSecret) {
    return sendError(403, "InvalidClientTokenId", "The security token included in the request is invalid.");
  }
  const action = sqsAction ?? (body.Action as string);
  const violation =
    (sqsAction ? findSqsViolation(action, body) : findSnsViolation(body)) ?? (await findStateViolation(action, body));
  if (violation === undefined) return;
  // Exceeding the tag limit is not reported: replicas that tag a queue concurrently can exceed it, and then retry.
  if (!violation.startsWith("Too many tags")) reportViolation(`${action}: ${violation}`);
  return sendError(400, "InvalidParameterValue", violation);
});

await app.listen({ port: Number(process.argv[2]), host: "127.0.0.1" });
