import type { SqlRuleFilter } from "@azure/service-bus";
import type { Binding, Envelope } from "waybill";
import { anyTopic, getTypeHierarchy, hashName } from "#internal";

/*
 * An event's types and topic levels are encoded as fixed-width segments, each a slash and a hash. LIKE is then
 * equivalent to topic pattern matching, because `%` can match only whole segments, and user input never appears in the
 * SQL syntax.
 */
const typesProperty = "waybill_types";
const topicProperty = "waybill_topic";
const toSegment = (text: string): string => `/${hashName(text)}`;
const wildcardSegment = `/${"_".repeat(hashName("").length)}`;

const maxExpressionLength = 1024;
const bindingParameter = "@binding";
const inlineBindingPattern = / <> '([^']*)'$/;

export interface Rule {
  readonly name: string;
  readonly filter: SqlRuleFilter;
}

export function getRoutingProperties(envelope: Envelope): Record<string, string> {
  const types = { [typesProperty]: getTypeHierarchy(envelope).map(toSegment).join("") };
  const topic = envelope.details?.topic;
  return topic === undefined ? types : { ...types, [topicProperty]: topic.split("/").map(toSegment).join("") };
}

/** The rule has no action, so a subscription receives one copy regardless of how many of its rules match. */
export function toRule({ type, pattern }: Binding): Rule {
  const conditions = [`${typesProperty} LIKE '%${toSegment(type)}%'`];
  if (pattern !== anyTopic) {
    const levels = pattern
      .split("/")
      .map((level) => (level === "#" ? "%" : level === "+" ? wildcardSegment : toSegment(level)));
    conditions.push(`${topicProperty} LIKE '${levels.join("")}'`);
  }
  // A rule has no metadata field, so the binding is stored in a comparison that is always true.
  const encodedBinding = [type, pattern].map((text) => encodeURIComponent(text).replaceAll("'", "%27")).join(":");
  const expressionPrefix = `${conditions.join(" AND ")} AND ${typesProperty} <> `;
  const inlineExpression = `${expressionPrefix}'${encodedBinding}'`;
  const filter =
    inlineExpression.length <= maxExpressionLength
      ? { sqlExpression: inlineExpression }
      : { sqlExpression: expressionPrefix + bindingParameter, sqlParameters: { [bindingParameter]: encodedBinding } };
  return { name: `v1-${hashName(encodedBinding)}`, filter };
}

/** Returns `undefined` for a rule that `toRule` did not create. */
export function toBinding(rule: { readonly name: string; readonly filter: object }): Binding | undefined {
  const { sqlExpression = "", sqlParameters }: Partial<SqlRuleFilter> = rule.filter;
  const encodedBinding = String(sqlParameters?.[bindingParameter] ?? inlineBindingPattern.exec(sqlExpression)?.[1]);
  if (rule.name !== `v1-${hashName(encodedBinding)}`) return undefined;
  const [type = "", pattern = ""] = encodedBinding.split(":").map(decodeURIComponent);
  return { type, pattern };
}
