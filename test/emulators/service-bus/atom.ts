import { XMLBuilder, XMLParser } from "fast-xml-parser";
import type { Entity } from "./entity.ts";
import { defaultFields, type EntityDescription, type EntityKind } from "./entity-description.ts";
import { errors, type ServiceBusError } from "./errors.ts";

interface RuleElement {
  readonly Name?: string;
  readonly Filter: {
    readonly SqlExpression?: string;
    readonly Parameters?: { readonly KeyValueOfstringanyType: KeyValuePair | KeyValuePair[] };
  };
}

interface KeyValuePair {
  readonly Key: string;
  readonly Value: string;
}

export interface CreateRequest {
  readonly description: EntityDescription;
  /** The initial rule of a new subscription. */
  readonly defaultRule?: { readonly name: string; readonly description: EntityDescription };
}

const parser = new XMLParser({ parseTagValue: false });
const builder = new XMLBuilder({ ignoreAttributes: false, attributeNamePrefix: "@" });

export function parseCreateRequest(xml: string): CreateRequest {
  const content = parser.parse(xml).entry.content;
  const [element = ""] = Object.keys(content);
  const kind = element.replace("Description", "") as EntityKind;
  if (kind === "Rule") return { description: parseRule(content[element]) };
  const { DefaultRuleDescription: rule = { Filter: { SqlExpression: "1=1" } }, ...fields } = content[element] || {};
  const description = { kind, fields: { ...defaultFields, ...fields } };
  if (kind !== "Subscription") return { description };
  return { description, defaultRule: { name: rule.Name ?? "$Default", description: parseRule(rule) } };
}

function parseRule({ Filter }: RuleElement): EntityDescription {
  if (Filter.SqlExpression === undefined) throw errors.createArgumentError("The emulator supports only SQL filters.");
  const pairs = [Filter.Parameters?.KeyValueOfstringanyType ?? []].flat();
  const parameters = Object.fromEntries(pairs.map(({ Key, Value }) => [Key, Value]));
  return { kind: "Rule", fields: defaultFields, filter: { expression: Filter.SqlExpression, parameters } };
}

export function serializeEntry(entity: Entity, origin: string): string {
  return builder.build({ entry: toEntry(entity, origin) });
}

export function serializeFeed(entities: readonly Entity[], origin: string, nextUrl?: string): string {
  const link = [{ "@rel": "self", "@href": origin }, ...(nextUrl ? [{ "@rel": "next", "@href": nextUrl }] : [])];
  return builder.build({ feed: { link, entry: entities.map((entity) => toEntry(entity, origin)) } });
}

export function serializeError(error: ServiceBusError): string {
  return builder.build({ Error: { Code: error.status, Detail: error.message } });
}

function toEntry({ path, description: { kind, fields, filter } }: Entity, origin: string): object {
  const pairs = Object.entries(filter?.parameters ?? {}).map(([Key, value]) => ({
    Key,
    Value: { "@i:type": "d6p1:string", "#text": value },
  }));
  const rule = filter && {
    Filter: {
      SqlExpression: filter.expression,
      ...(pairs.length > 0 && { Parameters: { KeyValueOfstringanyType: pairs } }),
    },
    Action: { "@i:type": "EmptyRuleAction" },
  };
  const { LockDuration: _lock, MaxDeliveryCount: _count, RequiresSession: _session, ...topicFields } = fields;
  const content = rule ?? (kind === "Topic" ? topicFields : fields);
  return { id: `${origin}/${path}`, content: { [`${kind}Description`]: content } };
}
