import * as fc from "fast-check";

export const quoteValue = (text: string) => `'${text.replaceAll("'", "''")}'`;
const textArbitrary = fc
  .string({ unit: fc.constantFrom(..."aB/#+-*'(),; é\t", "😀", "+OTHER+"), minLength: 1, maxLength: 12 })
  .map(quoteValue);
const nameArbitrary = fc.constantFrom("A", "B", "'c'", "D.%/_");
const createChoiceAttribute = (key: string, values: string) =>
  fc.constantFrom(...values.split(" ").map((value) => `${key}(${value})`));
const createAttribute = (key: string, values: fc.Arbitrary<string>) => values.map((value) => `${key}(${value})`);

function createCommandArbitrary(
  type: string,
  names: fc.Arbitrary<string>,
  required: fc.Arbitrary<string>[],
  optional: fc.Arbitrary<string>[],
) {
  const optionalAttributes = fc.tuple(...optional.map((attribute) => fc.option(attribute, { nil: "", freq: 2 })));
  return fc
    .tuple(fc.nat(3), names, fc.tuple(...required), optionalAttributes)
    .map(([verbChoice, objectName, requiredValues, optionalValues]) =>
      (verbChoice === 0
        ? [`ALTER ${type}(${objectName})`, ...optionalValues]
        : [`DEFINE ${type}(${objectName}) REPLACE`, ...requiredValues, ...optionalValues]
      ).join(" "),
    );
}

const queueAttributes = [
  createChoiceAttribute("DEFPSIST", "YES NO"),
  createAttribute("DESCR", textArbitrary),
  createChoiceAttribute("DEFPRTY", "0 9"),
  createAttribute("CLUSTER", nameArbitrary),
];
const commandArbitrary = fc.oneof(
  createCommandArbitrary(
    "QLOCAL",
    fc.constantFrom("A", "B", "SYSTEM.DEFAULT.LOCAL.QUEUE"),
    [],
    [
      ...queueAttributes,
      createChoiceAttribute("NPMCLASS", "HIGH"),
      fc.constantFrom("TRIGGER", "NOSHARE", "NOHARDENBO"),
    ],
  ),
  createCommandArbitrary(
    "QALIAS",
    fc.constantFrom("'c'", "E"),
    [createAttribute("TARGET", nameArbitrary)],
    queueAttributes,
  ),
  createCommandArbitrary(
    "QREMOTE",
    fc.constant("R"),
    [createAttribute("RQMNAME", nameArbitrary)],
    [...queueAttributes, createAttribute("RNAME", nameArbitrary)],
  ),
  createCommandArbitrary("QMODEL", fc.constant("M"), [], [createChoiceAttribute("DEFTYPE", "PERMDYN TEMPDYN")]),
  createCommandArbitrary(
    "TOPIC",
    nameArbitrary,
    [createAttribute("TOPICSTR", textArbitrary)],
    [createChoiceAttribute("DEFPSIST", "YES ASPARENT"), createChoiceAttribute("DURSUB", "NO YES")],
  ),
  createCommandArbitrary(
    "CHANNEL",
    nameArbitrary,
    [
      createChoiceAttribute("CHLTYPE", "SDR SVR"),
      createAttribute("XMITQ", nameArbitrary),
      createAttribute("CONNAME", textArbitrary),
    ],
    [createChoiceAttribute("NPMSPEED", "NORMAL"), createChoiceAttribute("COMPMSG", "RLE,NONE")],
  ),
  createCommandArbitrary(
    "CHANNEL",
    nameArbitrary,
    [createChoiceAttribute("CHLTYPE", "CLNTCONN RQSTR"), createAttribute("CONNAME", textArbitrary)],
    [],
  ),
  createCommandArbitrary(
    "SUB",
    textArbitrary,
    [createAttribute("TOPICSTR", textArbitrary), fc.constantFrom("DEST(A)", "DESTCLAS(MANAGED)")],
    [
      createChoiceAttribute("DURSUB", "NO YES"),
      createAttribute("TOPICOBJ", nameArbitrary),
      createAttribute("USERDATA", textArbitrary),
    ],
  ),
  createCommandArbitrary("NAMELIST", nameArbitrary, [], [createChoiceAttribute("NAMES", "A,'b' C")]),
  createCommandArbitrary("LISTENER", nameArbitrary, [], [createChoiceAttribute("PORT", "1414")]),
  createAttribute("ALTER QMGR DEADQ", nameArbitrary),
  fc.constantFrom(
    "DELETE QALIAS(E)",
    "DELETE QLOCAL(SYSTEM.DEAD.LETTER.QUEUE)",
    "ALTER TOPIC(SYSTEM.BASE.TOPIC) DURSUB(NO)",
  ),
);
/** Generates mostly valid MQSC. The set of names is small, so that commands often refer to the same object. */
export const scriptArbitrary = fc
  .array(commandArbitrary, { minLength: 10, maxLength: 40 })
  .map((lines) => lines.join("\n"));
