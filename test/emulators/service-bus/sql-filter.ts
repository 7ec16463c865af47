import { errors } from "./errors.ts";

type Properties = Readonly<Record<string, unknown>>;

export type Filter = (properties: Properties) => boolean;

const operandPattern = String.raw`(\d+|'[^']*'|@\w+|[a-z_]\w*)`;
const comparisonPattern = new RegExp(`^${operandPattern} ?(=|<>|LIKE) ?${operandPattern}$`, "i");

/** Compiles a subset of the SQL filter language: `=`, `<>` and `LIKE`, joined by `AND`. Throws for other syntax. */
export function compileFilter(expression: string, parameters: Properties): Filter {
  const compileOperand = (text: string): ((properties: Properties) => unknown) => {
    if (text.startsWith("@") && !(text in parameters)) {
      throw errors.createArgumentError(`The parameter ${text} has no value.`);
    }
    if (text.startsWith("@")) return () => parameters[text];
    if (text.startsWith("'")) return () => text.slice(1, -1);
    return /^\d/.test(text) ? () => Number(text) : (properties) => properties[text];
  };
  const conditions = expression.split(" AND ").map((condition): Filter => {
    const [, leftText, operator, rightText] = comparisonPattern.exec(condition) ?? [];
    if (!leftText || !rightText) {
      throw errors.createArgumentError(`The emulator cannot parse the condition: ${condition}`);
    }
    const getLeft = compileOperand(leftText);
    const getRight = compileOperand(rightText);
    return (properties) => {
      const leftValue = getLeft(properties);
      const rightValue = getRight(properties);
      // A comparison with a missing property is unknown, which does not match.
      if (leftValue === undefined || rightValue === undefined) return false;
      if (operator === "=" || operator === "<>") return (leftValue === rightValue) === (operator === "=");
      return typeof leftValue === "string" && isLikeMatch(leftValue, String(rightValue));
    };
  });
  return (properties) => conditions.every((condition) => condition(properties));
}

/** Evaluates `LIKE`. Each segment between two `%` is matched at the lowest possible offset. */
function isLikeMatch(text: string, pattern: string): boolean {
  const isMatchAt = (segment: string, offset: number) =>
    offset + segment.length <= text.length &&
    [...segment].every((expected, index) => expected === "_" || expected === text[offset + index]);
  const [firstSegment = "", ...middleSegments] = pattern.split("%");
  const lastSegment = middleSegments.pop();
  if (!isMatchAt(firstSegment, 0)) return false;
  if (lastSegment === undefined) return firstSegment.length === text.length;
  let offset = firstSegment.length;
  for (const segment of middleSegments) {
    while (offset <= text.length && !isMatchAt(segment, offset)) offset++;
    offset += segment.length;
  }
  return offset <= text.length - lastSegment.length && isMatchAt(lastSegment, text.length - lastSegment.length);
}
