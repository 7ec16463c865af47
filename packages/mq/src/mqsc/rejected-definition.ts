import { attributeRules } from "../objects/attribute-rules.ts";
import type { Definition } from "../objects/definition.ts";
import { objectTypes, typeSynonyms, verbSynonyms } from "./keywords.ts";
import { toCanonicalAttribute } from "./parse-attributes.ts";
import type { Parameter } from "./parse-command.ts";

/**
 * The unvalidated contents of a failed `DEFINE` or `ALTER`. Contains only emulated attributes, and therefore no
 * password.
 */
export type RejectedDefinition = Pick<Definition, "type" | "name" | "attributes">;

export function toRejectedDefinition([verb, subject, ...parameters]: readonly Parameter[]):
  | RejectedDefinition
  | undefined {
  if (!verb || !subject || !["DEFINE", "ALTER"].includes(verbSynonyms.get(verb.keyword) ?? verb.keyword))
    return undefined;
  const type = objectTypes.find((objectType) => objectType === (typeSynonyms.get(subject.keyword) ?? subject.keyword));
  const name = subject.values?.[0]?.text;
  if (type === undefined || name === undefined) return undefined;
  const attributes: Record<string, string> = {};
  for (const { keyword, values: [value] = [] } of parameters) {
    const key = toCanonicalAttribute(keyword);
    const rule = attributeRules[type]?.[key];
    if (rule && value) attributes[key] = rule.kind === "choice" ? value.text.trim().toUpperCase() : value.text;
  }
  return { type, name, attributes };
}
