import { describe, expect, test } from "vitest";
import { MqscError, QueueManager } from "waybill/mq";
import { browseBodies, createQueueManager, getDisplayRows, getReasonCode } from "./fixtures.ts";

const maxScriptLength = 67_108_864;
const maxCommandCount = 250_000;

const getQueueAttributes = (queueManager: QueueManager, name: string) =>
  queueManager.definition("QUEUE", name)?.attributes;

test.each([
  ["abbreviations and mixed case", "def ql(a.b) DefPsist(yes) descr('It''s so')"],
  ["commas and whitespace as separators", "DEFINE,QLOCAL ( A.B ) ,\tDEFPSIST (YES),DESCR( 'It''s so' )"],
  ["no whitespace between parameters", "DEFINE QLOCAL('A.B')DEFPSIST(YES)DESCR('It''s so')"],
  [
    "a + continuation, which skips indentation",
    "DEFINE QLOCAL(A.+\n   B) +  \n  DEFPSIST(YES) DESCR('It''s +\n      so')",
  ],
  ["a - continuation, which preserves indentation", "DEFINE QLOCAL(A.B)-\n DEFPSIST(YES) DESCR('It''s-\n so')"],
  [
    "comments and blank lines in a command",
    "* one\nDEFINE QLOCAL(A.B) +\n*  CRDATE(2020) +\n\n DEFPSIST(YES) DESCR('It''s so')\n* it's",
  ],
  ["CRLF and a byte-order mark", "\uFEFF* one\r\nDEFINE QLOCAL(A.B) +\r\n DEFPSIST(YES) DESCR('It''s so')\r\n"],
  ["semicolons", "DEFINE QLOCAL(A.B); ALTER QLOCAL(A.B) DEFPSIST(YES) DESCR('It''s so'); * it's done"],
  ["a continuation on the last line", "DEFINE QLOCAL(A.B) DEFPSIST(YES) DESCR('It''s so') +"],
  ["END", "DEFINE QLOCAL(A.B) DEFPSIST(YES) DESCR('It''s so')\nend\nDELETE QLOCAL(A.B)"],
])("a script with %s defines the queue with the specified attributes", (_, script) => {
  expect(getQueueAttributes(createQueueManager(script), "A.B")).toMatchObject({ DEFPSIST: "YES", DESCR: "It's so" });
});

test("unquoted values, including topic strings, are converted to uppercase", () => {
  const queueManager = createQueueManager("DEFINE TOPIC(a) TOPICSTR(a/b)\nDEFINE TOPIC('a') TOPICSTR('a/b; (c)')");
  expect(["A", "a"].map((name) => queueManager.definition("TOPIC", name)?.attributes.TOPICSTR)).toEqual([
    "A/B",
    "a/b; (c)",
  ]);
});

test("REPLACE resets omitted attributes and retains messages, ALTER retains omitted attributes, and LIKE copies attributes", () => {
  const queueManager = createQueueManager("DEFINE QLOCAL(A) DEFPSIST(YES) MAXDEPTH(7)\nALTER QLOCAL(A) DEFPRTY(2)");
  queueManager.connect().put("A", "x");
  queueManager.mqsc("DEFINE QLOCAL(B) LIKE(A) MAXDEPTH(8)\nDEFINE QLOCAL(A) MAXDEPTH(9) REPLACE");
  expect(getQueueAttributes(queueManager, "B")).toMatchObject({ DEFPSIST: "YES", DEFPRTY: "2", MAXDEPTH: "8" });
  expect(getQueueAttributes(queueManager, "A")).toMatchObject({ DEFPSIST: "NO", DEFPRTY: "0", MAXDEPTH: "9" });
  expect(browseBodies(queueManager, "A")).toEqual(["x"]);
});

test("DEFINE inherits the current attributes of the default object", () => {
  const queueManager = createQueueManager(
    "DEF QL(A)\nALTER QLOCAL(SYSTEM.DEFAULT.LOCAL.QUEUE) DEFPSIST(YES)\nDEF QL(B)",
  );
  expect(["A", "B"].map((name) => getQueueAttributes(queueManager, name)?.DEFPSIST)).toEqual(["NO", "YES"]);
});

test("DELETE rejects a queue that is open or not empty, and CLEAR empties a closed queue", () => {
  const queueManager = createQueueManager("DEFINE QLOCAL(A)\nDEFINE QALIAS(B) TARGQ(A)");
  const connection = queueManager.connect();
  const getScriptReasonCode = (script: string) => getReasonCode(() => queueManager.mqsc(script));
  connection.put("A", "x");
  const handle = connection.open("B");
  expect(["DELETE QLOCAL(A) PURGE", "DELETE QALIAS(B)", "CLEAR QLOCAL(A)"].map(getScriptReasonCode)).toEqual([
    4004, 4004, 4004,
  ]);
  handle.close();
  expect(
    ["DELETE QLOCAL(A)", "CLEAR QLOCAL(A)", "DELETE QLOCAL(A)", "DELETE QLOCAL(A)"].map(getScriptReasonCode),
  ).toEqual([2055, 0, 0, 2085]);
  expect(getScriptReasonCode("DELETE QLOCAL(A) IGNSTATE(YES)")).toBe(0);
});

test("IBM MQ commands and attributes that do not affect delivery are accepted and reported as not emulated", () => {
  const { commands, output, failures } = new QueueManager("QM1").runScript(`
    DEFINE QLOCAL(A) DESCR('Orders') HARDENBO DEFPSIST(YES)
    SET AUTHREC PROFILE('A') OBJTYPE(QUEUE) GROUP('apps') AUTHADD(GET,PUT)
    DEFINE LISTENER(L) TRPTYPE(TCP) PORT(1414)
    START LISTENER(L)
    REFRESH SECURITY(*) TYPE(CONNAUTH)`);
  expect(failures).toEqual([]);
  expect(commands.map((command) => command.notEmulated)).toEqual([
    ["DESCR", "HARDENBO"],
    ["SET AUTHREC"],
    ["TRPTYPE", "PORT"],
    ["START LISTENER"],
    ["REFRESH SECURITY"],
  ]);
  expect(output).toContain("line 2: QLOCAL(A) created. DESCR, HARDENBO: not emulated.");
});

test.each([
  ["DISPLAY QSTATUS(A) TYPE(HANDLE) APPLTAG PID", ["TYPE", "APPLTAG", "PID"]],
  ["DISPLAY CHSTATUS(*) XBATCHSZ", ["XBATCHSZ"]],
  ["DISPLAY TPSTATUS('#') TYPE(SUB) SUBUSER", ["TYPE", "SUBUSER"]],
  ["DISPLAY TOPIC(*) CLSTATE", ["CLSTATE"]],
  ["DISPLAY CLUSQMGR(*) SSLCIPH", ["SSLCIPH"]],
  ["DISPLAY QMGR QSGNAME", ["QSGNAME"]],
])("%s succeeds, and reports the fields that are not emulated", (command, notEmulated) => {
  expect(createQueueManager("DEF QL(A)").runScript(command).commands).toMatchObject([
    { error: undefined, notEmulated },
  ]);
});

test.each([
  ["DEFINE QLOCAL(X) +\n  DEFPSIT(YES)", 2, /"DEFPSIT" is not an attribute of a QLOCAL. Did you mean DEFPSIST\?/],
  ["DEFINE QLOCAL(X) DESRC('a')", 1, /Did you mean DESCR\?/],
  ["DEFINE QLOCAL(X) NPMCLASS(HIHG)", 1, /Did you mean HIGH\?/],
  ["DEFI QLOCAL(X)", 1, /Did you mean DEFINE\?/],
  ["DEL QLOCAL(A)", 1, /Did you mean DELETE\?/],
  ["DEFINE QLOCL(X)", 1, /Did you mean QLOCAL\?/],
  ["SET AUTHRC PROFILE(A)", 1, /Did you mean AUTHREC\?/],
  ["DEFINE QALIAS(X) NPMCLASS(HIGH)", 1, /not an attribute of a QALIAS/],
  ["DEFPSIST(YES)", 1, /end the line before it with \+/],
  ["DEFINE QLOCAL(X) MAXDEPTH(-1)", 1, /from 0 to 999999999/],
  ["DEFINE QLOCAL(X) MAXDEPTH", 1, /requires a value/],
  ["DEFINE QLOCAL(X) PUT(ENABLED) PUT(ENABLED)", 1, /twice/],
  ["DEFINE QLOCAL(X) REPLACE NOREPLACE", 1, /opposite/],
  ["DEFINE QLOCAL(X) DESCR('open", 1, /quote .* is not closed/],
  ["DEFINE QLOCAL(X) DESCR(two words)", 1, /single quotes/],
  ["DEFINE SUB(X) TOPICSTR('t') + DEST(A)", 1, /only at the end of a line/],
  ["DEFINE QLOCAL(X) * for orders", 1, /only at the start of a line/],
  ["DEFINE SUB(X) TOPICSTR(‘market/#’) DEST(A)", 1, /starts with ‘, which is not a quote character/],
  ['DEFINE TOPIC(X) TOPICSTR("market")', 1, /ASCII single quotes/],
  ["DEFINE QLOCAL(X", 1, /not closed/],
  ["DEFINE QLOCAL(A-B)", 1, /Invalid QLOCAL name/],
  ["DEFINE QLOCAL(A)", 1, /4001/],
  ["DEFINE QALIAS(A) REPLACE", 1, /4002/],
  ["DEFINE QALIAS(X) LIKE(A)", 1, /4003/],
  ["ALTER QLOCAL(A) DEFPSIST(YES) MAXDEPTH(many)", 1, /MAXDEPTH cannot be "MANY"/],
  ["DEFINE CHANNEL(X) CHLTYPE(SDR) CONNAME(H)", 1, /requires XMITQ/],
  ["DEFINE CHANNEL(X) CHLTYPE(SVRCONN) +\nNPMSPEED(FAST)", 2, /SVRCONN channel has no NPMSPEED/],
  ["DEFINE CHANNEL(X) CHLTYPE(SDR) CONNAME(host(1414))", 1, /contains parentheses in single quotes/],
  ["DEFINE CHANNEL(X) CHLTYPE(CLUSRCVR) CLUSTER(+AUTOCL+)", 1, /`inserts` option/],
  ["DEFINE TOPIC(X)", 1, /2425/],
  ["DEFINE TOPIC(X) TOPICSTR('t')", 1, /3300/],
  ["ALTER TOPIC(T) TOPICSTR('u')", 1, /cannot change/],
  ["DEFINE SUB(X) TOPICSTR('t') DEST(NONE)", 1, /2085/],
  ["DEFINE SUB(X) TOPICSTR('t') DESTCLAS(MANAGED) SELECTOR('a =')", 1, /2459/],
  ["ALTER SUB(S) DURSUB(NO)", 1, /2509/],
  ["START CHANNEL(X)", 1, /2085/],
  ["DISPLAY QLOCAL(X)", 1, /2085/],
  ["DISPLAY QLOCAL(A) CURDEPHT", 1, /Did you mean CURDEPTH\?/],
  ["DISPLAY SUB(*) WHERE(DURABEL EQ NO)", 1, /Did you mean DURABLE\?/],
  ["DISPLAY SUB(*) WHERE(DURABLE EQ NOO)", 1, /Did you mean NO\?/],
])("the command %j fails with its line number, and changes nothing", (script, line, expectedError) => {
  const queueManager = createQueueManager("DEF QL(A)\nDEF TOPIC(T) TOPICSTR('t')\nDEF SUB(S) TOPICOBJ(T) DEST(A)");
  const originalDefinitions = queueManager.definitions();
  expect(queueManager.runScript(script).failures).toMatchObject([
    { line, output: expect.stringMatching(expectedError) },
  ]);
  expect(queueManager.definitions()).toEqual(originalDefinitions);
});

test("mqsc runs the remaining commands before it throws, and reports each failure by file and line", () => {
  const queueManager = new QueueManager("QM1");
  const runScript = () =>
    queueManager.mqsc("DEFINE QLOCAL(A) OOPS\nDEFINE QLOCAL(B) REPLACE\nALTER QLOCAL(C)", { file: "a.mqsc" });
  expect(runScript).toThrow(MqscError);
  expect(runScript).toThrow(/2 of 3 MQSC commands failed:\na\.mqsc:1: .*OOPS.*\na\.mqsc:3: /);
  expect(queueManager.depth("B")).toBe(0);
});

test("a custom verb receives its arguments, and an MqError from its handler fails only that command", () => {
  const queueManager = createQueueManager("DEF QL(A)");
  const verbs = new Map([["DEPTH", (queue: string) => `${queueManager.depth(queue)} waiting.`]]);
  expect(queueManager.runScript("depth a\nDepth +\n  A", { verbs }).commands).toMatchObject([
    { line: 1, error: { reasonCode: 2085 } },
    { line: 2, output: "0 waiting.", error: undefined },
  ]);
});

test.each(['SAY "a;b"', "SAY 'a;b'", `SAY "it's"`, `SAY 'a "b'`, "SAY 'x +QMNAME+' y"])(
  "a custom verb receives %s verbatim between other commands",
  (command) => {
    const verbs = new Map([["SAY", (commandArguments: string) => `SAY ${commandArguments}`]]);
    const script = `${command}\nDEF QL(+QMNAME+); ${command}; DEF QL(B.+QMNAME+)`;
    expect(new QueueManager("QM1").runScript(script, { verbs }).commands.map(({ output }) => output)).toEqual([
      command,
      "QLOCAL(QM1) created.",
      command,
      "QLOCAL(B.QM1) created.",
    ]);
  },
);

test("an insert at the end of a line is not treated as a continuation", () => {
  const script = "DEF QL(A) +MORE+\nDEF QL(B) +MORE++\n, REPLACE";
  const { commands } = new QueueManager("QM1").runScript(script, { inserts: { MORE: "DEFPSIST(YES)" } });
  expect(commands.map(({ output }) => output)).toEqual(["QLOCAL(A) created.", "QLOCAL(B) created."]);
});

test("a failed DEFINE reports its rejected definition, and no result contains a password", () => {
  const { commands } = new QueueManager("QM1").runScript(`def sub('o''neil') dest(none) dursub('no') misspelled(1)
    DEFINE CHL(C) CHLTYPE(SDR) PASSWORD('hunter2')
    DEFINE CHANNEL(C) CHLTYPE(SDR) PASSWORD 'hunter2'
    DEFINE CHANNEL(C) CONNAME 'far' PASSWORD('hunter2')
    DELETE SUB(S)`);
  expect(commands.map(({ refused }) => refused)).toEqual([
    { type: "SUB", name: "o'neil", attributes: { DEST: "NONE", DURSUB: "NO" } },
    { type: "CHANNEL", name: "C", attributes: { CHLTYPE: "SDR" } },
    undefined,
    undefined,
    undefined,
  ]);
  expect(commands[2]?.output).toContain(`before the ' after "PASSWORD"`);
  expect(JSON.stringify(commands)).not.toContain("hunter2");
});

test("automatic configuration inserts are substituted", () => {
  const queueManager = new QueueManager("QM1", { connectionName: "mq1(1414)" });
  const script = "DEFINE CHANNEL(TO.+QMNAME+) CHLTYPE(CLUSRCVR) CLUSTER(+AUTOCL+) CONNAME(+CONNAME+)";
  queueManager.mqsc(script, { inserts: { AUTOCL: "SHOP" } });
  expect(queueManager.definition("CHANNEL", "TO.QM1")?.attributes).toMatchObject({
    CLUSTER: "SHOP",
    CONNAME: "mq1(1414)",
  });
});

test("output, dumps and definitions omit passwords, and output escapes control characters", () => {
  const queueManager = createQueueManager("DEFINE CHANNEL(C) CHLTYPE(SVRCONN) PASSWORD('hunter2') DESCR('\u001b[2J')");
  const output = queueManager.mqsc("DISPLAY CHANNEL(C) ALL");
  expect(output + queueManager.dump() + JSON.stringify(queueManager.definitions())).not.toContain("hunter2");
  expect(output).toContain("DESCR(\\u001b[2J)");
});

test("a line break in a subscriber's topic cannot inject a command into the dump", () => {
  const queueManager = new QueueManager("QM1");
  queueManager.connect().subscribe("a')\nDEFINE QLOCAL(EVIL) DESCR('", { durable: true, name: "S" });
  expect(createQueueManager(queueManager.dump()).definition("QLOCAL", "EVIL")).toBeUndefined();
  expect(queueManager.dump()).toContain("* SUB(S) contains a line break");
});

test.each([
  ["too many characters", () => " ".repeat(maxScriptLength + 1), /exceeds the limit of 67108864/],
  ["too many characters after substitution", () => "+LONG+\n".repeat(100_000), /exceeds the limit of 67108864/],
  ["too many commands", () => "DIS QMGR;".repeat(maxCommandCount + 1), /exceeds the limit of 250000 commands/],
  [
    "too much output",
    () => `DEF SUB(S) DESTCLAS(MANAGED) TOPICSTR(${"A".repeat(10_000)})${"\nDIS SUB(S)".repeat(5000)}`,
    /Display fewer objects/,
  ],
  ["an overlong command", () => "DEFINE QLOCAL(A) +\n".repeat(5000), /exceeds the limit of 32768/],
  ["UTF-16 encoding", () => Buffer.from("DEFINE QLOCAL(A)", "utf16le").toString(), /Save it as UTF-8/],
  ["no valid commands", () => "lorem ipsum\n".repeat(100_000), /1000 commands have failed/],
])("a script with %s fails with an error that describes the problem", (_, createScript, expectedError) => {
  const inserts = { LONG: "x".repeat(1000) };
  expect(new QueueManager("QM1").runScript(createScript(), { inserts }).failures.at(-1)?.output).toMatch(expectedError);
});

describe("DISPLAY", () => {
  const queueManager = createQueueManager(`
    DEFINE QLOCAL(APP.A) DEFPSIST(YES) MAXDEPTH(900) DESCR('Orders in')
    DEFINE QLOCAL(APP.B) MAXDEPTH(10000) TRIGGER
    DEFINE QALIAS(APP.C) TARGET(APP.A)
    DEFINE QLOCAL('app.d')`);
  queueManager.connect().put("APP.C", "x");

  test.each([
    ["DISPLAY QUEUE(APP.*)", "APP.A APP.B APP.C"],
    ["DIS QL(app*)", "APP.A APP.B"],
    ["DIS Q('app*')", "app.d"],
    ["DIS Q(APP*) TYPE(QALIAS)", "APP.C"],
    ["DIS Q(APP*) WHERE(DEFPSIST EQ NO)", "APP.B APP.C"],
    ["DIS Q(*) WHERE(CURDEPTH GT 0)", "APP.A"],
    ["DIS Q(APP*) WHERE(MAXDEPTH LT 1000)", "APP.A"],
    ["DIS Q(*) WHERE(DESCR LK 'Orders*')", "APP.A"],
    ["DIS Q(APP*) WHERE(TARGQ NL X*)", "APP.C"],
    ["DIS QSTATUS(APP*) WHERE(CURDEPTH LE 0)", "APP.B"],
    ["DIS Q(NONE*)", ""],
  ])("%s returns the queues %j", (command, expectedNames) => {
    expect(
      getDisplayRows(queueManager, command)
        .map((row) => row.QUEUE)
        .join(" "),
    ).toBe(expectedNames);
  });

  test("DISPLAY prints the requested attributes in the format of runmqsc", () => {
    expect(queueManager.mqsc("DISPLAY QLOCAL(APP.A) CURDEPTH DEFPSIST TRIGGER CLUSTER")).toContain(
      "\n   QUEUE(APP.A) TYPE(QLOCAL) CURDEPTH(1) DEFPSIST(YES) NOTRIGGER CLUSTER( )\n",
    );
    expect(getDisplayRows(queueManager, "DISPLAY QMGR DEADQ")).toEqual([{ QMNAME: "QM1", DEADQ: "" }]);
    expect(getDisplayRows(queueManager, "DISPLAY TPSTATUS('a/b') DEFPSIST")).toEqual([
      { TOPICSTR: "a/b", DEFPSIST: "NO" },
    ]);
  });
});
