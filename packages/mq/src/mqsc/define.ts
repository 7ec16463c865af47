import { MqError } from "../errors/mq-error.ts";
import { getInitialAttributes } from "../objects/attribute-rules.ts";
import {
  type Attributes,
  createDefinition,
  type Definition,
  formatLabel,
  type ObjectType,
} from "../objects/definition.ts";
import { defaultObjectNames } from "../objects/system-objects.ts";
import { type Command, type CommandContext, type CommandOutput, getSingleValue } from "./command.ts";
import { CommandError } from "./command-error.ts";
import { assertObjectType, findObject, getObject, parseObjectName } from "./find-object.ts";
import { type ParsedAttributes, parseAttributes } from "./parse-attributes.ts";
import { validateDefinition } from "./validate-definition.ts";

/** With `REPLACE`, attributes that the command omits are reset to their defaults. */
export function defineObject(context: CommandContext, { subject, parameters, source }: Command): CommandOutput {
  const type = subject.keyword as ObjectType;
  const name = parseObjectName(subject);
  const parsed = parseAttributes(type, parameters, ["REPLACE", "NOREPLACE", "LIKE", "FORCE"]);
  const likeObject = findLikeObject(context, type, parsed);
  const channelType = type === "CHANNEL" ? (parsed.values.CHLTYPE ?? likeObject?.attributes.CHLTYPE) : undefined;
  if (type === "CHANNEL" && channelType === undefined) {
    throw new CommandError(
      subject.line,
      "A channel requires CHLTYPE. Add it, for example CHLTYPE(SDR) or CHLTYPE(RCVR).",
    );
  }
  const previous = findObject(context, type, name, channelType);
  if (previous) assertSameType(previous, type, channelType);
  if (previous && !parsed.options.has("REPLACE")) {
    throw new MqError(
      "MQRCCF_OBJECT_ALREADY_EXISTS",
      `${formatLabel(previous)} already exists. Add REPLACE, or use ALTER.`,
    );
  }
  const template = likeObject ?? findObject(context, type, defaultObjectNames[channelType ?? type] ?? "", channelType);
  const inheritedAttributes = template?.type === type ? template.attributes : getInitialAttributes(type, channelType);
  const attributes = { ...resetNonInheritedAttributes(type, inheritedAttributes), ...parsed.values };
  return validateAndInstall(
    context,
    createDefinition(type, name, attributes, "script", source),
    previous,
    parsed,
    previous ? "replaced" : "created",
  );
}

/** Attributes that the command omits are unchanged. */
export function alterObject(context: CommandContext, { subject, parameters, source }: Command): CommandOutput {
  const type = subject.keyword as ObjectType;
  if (type === "QMGR" && subject.values)
    throw new CommandError(subject.line, "ALTER QMGR does not accept a name. Remove the name.");
  const name = type === "QMGR" ? context.name : parseObjectName(subject);
  const parsed = parseAttributes(type, parameters, ["FORCE"]);
  const { CHLTYPE } = parsed.values;
  const previous = getObject(context, type, name, CHLTYPE);
  assertSameType(previous, type, CHLTYPE);
  const altered = {
    ...previous.altered,
    ...Object.fromEntries(Object.keys(parsed.values).map((key) => [key, source])),
  };
  const origin = previous.origin === "system" ? "script" : previous.origin;
  const definition = createDefinition(
    type,
    name,
    { ...previous.attributes, ...parsed.values },
    origin,
    previous.source,
    altered,
  );
  return validateAndInstall(context, definition, previous, parsed, "changed");
}

function validateAndInstall(
  context: CommandContext,
  definition: Definition,
  previous: Definition | undefined,
  parsed: ParsedAttributes,
  action: string,
): CommandOutput {
  validateDefinition(context, definition, previous, parsed);
  context.installer.install(definition);
  return { output: `${formatLabel(definition)} ${action}.`, notEmulated: parsed.notEmulated };
}

function assertSameType(previous: Definition, type: ObjectType, channelType: string | undefined): void {
  const { CHLTYPE } = assertObjectType(previous, type).attributes;
  if (channelType === undefined || channelType === CHLTYPE) return;
  const problem = `${formatLabel(previous)} has CHLTYPE(${CHLTYPE}), which cannot be changed to ${channelType}.`;
  throw new MqError("MQRCCF_OBJECT_WRONG_TYPE", `${problem} Delete it first.`);
}

function findLikeObject(
  context: CommandContext,
  type: ObjectType,
  { options, values }: ParsedAttributes,
): Definition | undefined {
  const parameter = options.get("LIKE");
  if (!parameter) return undefined;
  const name = getSingleValue(parameter).trimEnd();
  const likeObject = findObject(context, type, name, values.CHLTYPE) ?? getObject(context, type, name);
  if (likeObject.type === type && (values.CHLTYPE ?? likeObject.attributes.CHLTYPE) === likeObject.attributes.CHLTYPE)
    return likeObject;
  const problem = `LIKE refers to ${formatLabel(likeObject)}, which has a different type.`;
  throw new CommandError(
    parameter.line,
    `${problem} Specify an object of the same type.`,
    "MQRCCF_LIKE_OBJECT_WRONG_TYPE",
  );
}

/** Resets the attributes that are not inherited from a `LIKE` object or a default object. */
function resetNonInheritedAttributes(type: ObjectType, attributes: Attributes): Attributes {
  if (type === "TOPIC") return { ...attributes, TOPICSTR: "" };
  if (type === "SUB") return { ...attributes, SUBTYPE: "ADMIN" };
  if (type !== "QLOCAL" || attributes.DEFTYPE === undefined) return attributes;
  const { DEFTYPE: _definitionType, ...inheritedAttributes } = attributes;
  return inheritedAttributes;
}
