export type Platform = "multiplatform" | "zos";

export type QueueType = "QLOCAL" | "QALIAS" | "QREMOTE" | "QMODEL";

/** Object types that are stored, displayed and dumped, but have no effect. */
export type IgnoredType =
  "AUTHINFO" | "BUFFPOOL" | "CFSTRUCT" | "COMMINFO" | "LISTENER" | "PROCESS" | "PSID" | "SERVICE" | "STGCLASS";

export type ObjectType = QueueType | IgnoredType | "QMGR" | "TOPIC" | "SUB" | "CHANNEL" | "NAMELIST";

/** Values keyed by uppercase MQSC name. A blank value is `""`, and a flag such as `NOTRIGGER` is `TRIGGER: "NO"`. */
export type Attributes = Readonly<Record<string, string>>;

export interface SourceLine {
  readonly file: string | undefined;
  /** The 1-based line on which the command starts. */
  readonly line: number;
}

/** An immutable snapshot of an MQ object. Each change creates a new `Definition`. */
export interface Definition {
  readonly type: ObjectType;
  readonly name: string;
  /** Every emulated attribute, including defaults, and any other attributes that a script set. */
  readonly attributes: Attributes;
  /**
   * `system`: an unmodified default object. `application`: a dynamic queue, or a subscription created through a
   * connection.
   */
  readonly origin: "system" | "script" | "application";
  /** The location of the `DEFINE` command that created the object. */
  readonly source: SourceLine | undefined;
  /** For each attribute altered since the `DEFINE`, the location of the latest `ALTER`. */
  readonly altered: Readonly<Record<string, SourceLine>>;
}

export const queueTypes: readonly QueueType[] = ["QLOCAL", "QALIAS", "QREMOTE", "QMODEL"];

export const objectNamePattern: RegExp = /^[A-Za-z0-9._/%]{1,48}$/;

export function isQueueType(type: string): type is QueueType {
  return (queueTypes as readonly string[]).includes(type);
}

export function createDefinition(
  type: ObjectType,
  name: string,
  attributes: Attributes,
  origin: Definition["origin"],
  source?: SourceLine,
  altered: Definition["altered"] = {},
): Definition {
  return Object.freeze({ type, name, attributes: Object.freeze(attributes), origin, source, altered });
}

/** Returns an empty string if the object does not have the attribute. */
export function getAttribute(definition: Definition, name: string): string {
  return definition.attributes[name] ?? "";
}

/** Formats an object's type and name in MQSC syntax, such as `QLOCAL(PAYMENTS)`. */
export function formatLabel(definition: Pick<Definition, "type" | "name">): string {
  return `${definition.type}(${definition.name})`;
}
