import { escapeControlCharacters } from "#internal";
import { type Attributes, type Definition, formatLabel, getAttribute } from "../objects/definition.ts";
import { getNamespace } from "../objects/object-repository.ts";
import { createSystemObjects, isDefaultObject } from "../objects/system-objects.ts";
import type { CommandContext } from "./command.ts";
import { flagAttributes } from "./ignored-attributes.ts";
import { objectTypes } from "./keywords.ts";
import { mqscValue } from "./mqsc-value.ts";

function formatCommand(verb: string, definition: Definition, attributes: Attributes, options: string[] = []): string {
  const name = mqscValue(definition.name);
  const formattedAttributes = Object.entries(attributes).map(([key, value]) => {
    if (flagAttributes.has(key)) return value === "YES" ? key : `NO${key}`;
    const formattedValue = mqscValue(value);
    return formattedValue && `${key}(${formattedValue})`;
  });
  if (name === undefined || formattedAttributes.includes(undefined)) {
    return `* ${escapeControlCharacters(formatLabel(definition))} contains a line break, which MQSC cannot represent.`;
  }
  const subject = definition.type === "QMGR" ? "QMGR" : `${definition.type}(${name})`;
  return [`${verb} ${subject}`, ...formattedAttributes, ...options].join(" +\n   ");
}

/** False for objects that are deleted with a connection, and for the queues of managed subscriptions. */
function isPermanent(context: CommandContext, definition: Definition): boolean {
  const { type, name, attributes } = definition;
  if (type === "SUB") return attributes.DURSUB === "YES" || attributes.SUBTYPE === "ADMIN";
  return type !== "QLOCAL" || (attributes.DEFTYPE !== "TEMPDYN" && !context.subscriptions.findOwner(name));
}

function getSettableAttributes(context: CommandContext, { type, attributes }: Definition): Attributes {
  const isReadOnly = (key: string): boolean =>
    (key === "DEFTYPE" && type === "QLOCAL") || (key === "NPMCLASS" && context.platform === "zos");
  return Object.fromEntries(Object.entries(attributes).filter(([key]) => !isReadOnly(key)));
}

/**
 * Returns the attributes with which a topic rejects new subscriptions. The topic may already have subscriptions, so the
 * dump sets these attributes after it defines the subscriptions.
 */
function getSubscriptionRestrictions(definition: Definition): Attributes {
  const { DURSUB, SUB } = definition.type === "TOPIC" ? definition.attributes : ({} as Attributes);
  return { ...(DURSUB === "NO" && { DURSUB }), ...(SUB === "DISABLED" && { SUB }) };
}

/** Returns a script that recreates the permanent objects on a new queue manager. Omits messages and channel states. */
export function dumpConfiguration(context: CommandContext): string {
  context.subscriptions.removeExpired();
  const userDefinitions = context.repository
    .list()
    .filter((definition) => definition.origin !== "system" && isPermanent(context, definition));
  // Default objects are sorted last. Otherwise other objects would inherit attributes that they were defined without.
  const getSortKey = (definition: Definition): number =>
    objectTypes.indexOf(definition.type) + (isDefaultObject(definition.name) ? objectTypes.length : 0);
  const commands: string[] = [];
  const deferredCommands: string[] = [];
  const hasSubscriptions = userDefinitions.some((definition) => definition.type === "SUB");
  for (const definition of userDefinitions.sort((left, right) => getSortKey(left) - getSortKey(right))) {
    const restrictions = hasSubscriptions ? getSubscriptionRestrictions(definition) : {};
    const attributes = { ...getSettableAttributes(context, definition) };
    for (const key in restrictions) attributes[key] = "ASPARENT";
    const isQueueManager = definition.type === "QMGR";
    commands.push(
      formatCommand(isQueueManager ? "ALTER" : "DEFINE", definition, attributes, isQueueManager ? [] : ["REPLACE"]),
    );
    if (Object.keys(restrictions).length > 0) deferredCommands.push(formatCommand("ALTER", definition, restrictions));
  }
  const deleteCommands = createSystemObjects(context.name)
    .filter(
      (definition) =>
        context.repository.find(getNamespace(definition.type, definition.attributes.CHLTYPE), definition.name)?.type !==
        definition.type,
    )
    .map((definition) =>
      formatCommand(
        "DELETE",
        definition,
        getAttribute(definition, "CHLTYPE") === "CLNTCONN" ? { CHLTABLE: "CLNTTBL" } : {},
      ),
    );
  return [`* The definitions of ${context.name}.`, ...deleteCommands, ...commands, ...deferredCommands, ""].join("\n");
}
