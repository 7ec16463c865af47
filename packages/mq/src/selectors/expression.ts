import { getMessageId, type PropertyValue, type StoredMessage } from "../queues/message.ts";

/** `undefined` represents SQL's UNKNOWN. */
export type SelectorValue = PropertyValue | undefined;

export interface Expression {
  evaluate(message: StoredMessage): SelectorValue;
  /** If set, the expression can be true only for a message with at least one of these property values. */
  readonly indexKeys?: readonly (readonly [property: string, value: PropertyValue])[] | undefined;
  /** Set if the expression is a single property reference or a single literal. */
  readonly property?: string;
  readonly literal?: PropertyValue;
}

const descriptorFields = new Map<string, (message: StoredMessage) => SelectorValue>([
  ["JMSDeliveryMode", (message) => (message.persistent ? "PERSISTENT" : "NON_PERSISTENT")],
  ["JMSPriority", (message) => message.priority],
  ["JMSTimestamp", (message) => message.putAt],
  ["JMSMessageID", getMessageId],
  ["JMSCorrelationID", (message) => message.correlationId],
  ["Root.MQMD.Persistence", (message) => Number(message.persistent)],
  ["Root.MQMD.Priority", (message) => message.priority],
]);

const numericOperators: Readonly<Record<string, (left: number, right: number) => SelectorValue>> = {
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => (right === 0 ? undefined : left / right),
};

export function createLiteral(value: PropertyValue): Expression {
  return { evaluate: () => value, literal: value };
}

export function createIdentifier(name: string): Expression {
  const getField = descriptorFields.get(name);
  if (getField) return { evaluate: getField };
  const property = name.replace(/^usr\./, "");
  return {
    evaluate: ({ properties }) => (Object.hasOwn(properties, property) ? properties[property] : undefined),
    property,
  };
}

/** If `operand` is UNKNOWN, the result is UNKNOWN and `transform` is not called. */
export function createUnary(operand: Expression, transform: (value: PropertyValue) => SelectorValue): Expression {
  return {
    evaluate(message) {
      const value = operand.evaluate(message);
      return value === undefined ? undefined : transform(value);
    },
  };
}

export function createNegation(operand: Expression): Expression {
  return createUnary(operand, (value) => (typeof value === "boolean" ? !value : undefined));
}

export function createBinary(operator: string, left: Expression, right: Expression): Expression {
  const { property } = left;
  const isIndexable = operator === "=" && property !== undefined && right.literal !== undefined;
  return {
    indexKeys: isIndexable ? [[property, right.literal]] : undefined,
    evaluate(message) {
      const leftValue = left.evaluate(message);
      const rightValue = right.evaluate(message);
      if (leftValue === undefined || rightValue === undefined) return undefined;
      if (typeof leftValue !== typeof rightValue) return false;
      if (operator === "=" || operator === "<>") return (leftValue === rightValue) === (operator === "=");
      return typeof leftValue === "number" && typeof rightValue === "number"
        ? numericOperators[operator]?.(leftValue, rightValue)
        : undefined;
    },
  };
}

/**
 * Three-valued logic: a false operand decides `AND`, and a true operand decides `OR`. Otherwise any UNKNOWN operand
 * makes the result UNKNOWN.
 */
export function createLogical(operator: "AND" | "OR", operands: readonly Expression[]): Expression {
  if (operands.length === 1) return operands[0] as Expression;
  const shortCircuitValue = operator === "OR";
  const combinedKeys = operands.every((operand) => operand.indexKeys)
    ? operands.flatMap((operand) => operand.indexKeys ?? [])
    : undefined;
  return {
    indexKeys: shortCircuitValue ? combinedKeys : operands.find((operand) => operand.indexKeys)?.indexKeys,
    evaluate(message) {
      let result: SelectorValue = !shortCircuitValue;
      for (const operand of operands) {
        const value = operand.evaluate(message);
        if (value === shortCircuitValue) return shortCircuitValue;
        if (value !== !shortCircuitValue) result = undefined;
      }
      return result;
    },
  };
}
