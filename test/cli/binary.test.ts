import { execFile } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { beforeAll, describe, test } from "vitest";
import { waitUntil } from "#testing";
import { UserProject } from "../package/user-project.ts";
import { projectFiles } from "./project-files.ts";
import { getCliPath, runCli, spawnCli } from "./run-cli.ts";

let project: UserProject;

beforeAll(async () => {
  // No driver is installed in the project, so these tests also verify that no command imports a driver.
  project = await UserProject.create();
  await project.write(projectFiles);
});

describe("usage and errors", { concurrent: true }, () => {
  test.for(["audit", "drill", "browse", "failed", "failed replay", "provision", "mqsc"])(
    "%s --help prints an example",
    async (command, { expect }) => {
      const { stdout, exitCode } = await runCli(project, `${command} --help`);
      expect([exitCode, stdout]).toEqual([0, expect.stringContaining(`Example:\n  waybill ${command} `)]);
    },
  );

  test.for([
    ["audit missing.mqsc", "File missing.mqsc does not exist."],
    ["audit missing.ts", "File missing.ts does not exist."],
    ["audit src", "src is a directory."],
    ["audit throws.js", "throws.js could not be loaded: No route to postgres://app:***@db/x"],
    ["audit syntax-error.ts", "syntax-error.ts could not be loaded"],
    ["audit accessor.ts", "specify the compiled JavaScript instead"],
    ["audit hangs.js", "The process exited before the command completed."],
    ["audit exits.js", "The process exited before the command completed."],
    ["browse --url=amqp://app:hunter2@db", "unknown option '--url=amqp://app:***@db'"],
    ["audit no-endpoints.js", "No EndpointConfiguration or message class is exported by no-endpoints.js"],
    ["audit lossy-alias.mqsc --accepted lossy-alias.mqsc", "lossy-alias.mqsc must be JSON"],
    ["browse billing", 'exports no endpoint "billing". Specify one of: sales.'],
    ["failed discard --older-than 7", "Expected a duration with a unit"],
    ["failed discard --yes --older-than 6M", "M could mean months"],
    ["failed discard --yes --error=", "error must be a string that is not blank"],
    ["audit", "missing required argument"],
  ])("%s prints a one-line error and exits with code 2", async ([args, expectedError], { expect }) => {
    const { stdout, stderr, exitCode } = await runCli(project, args);
    expect({ stdout, exitCode, errorLines: stderr.trimEnd().split("\n") }).toEqual({
      stdout: "",
      exitCode: 2,
      errorLines: [expect.stringContaining(expectedError)],
    });
  });
});

describe("audit", { concurrent: true }, () => {
  test.for([
    ["audit lossy-alias.mqsc", 1],
    ["audit lossy-alias.mqsc --accept hidden-persistence:IN=known", 0],
    ["audit lossy-alias.mqsc --accepted accepted.json", 0],
    ["audit warning-only.mqsc", 0],
    ["audit warning-only.mqsc --fail-on warning", 1],
  ])("%s exits with code %i", async ([args, expectedExitCode], { expect }) => {
    expect((await runCli(project, args)).exitCode).toBe(expectedExitCode);
  });

  test("audit loads TypeScript, CommonJS and MQSC together, and writes only its result to stdout", async ({
    expect,
  }) => {
    const { parseJson, exitCode } = await runCli(
      project,
      "audit src/endpoints.ts src/messages.ts legacy.cjs PAY=lossy-alias.mqsc --json",
    );
    expect(exitCode).toBe(1);
    const { endpoints, flows, findings } = parseJson();
    expect(endpoints.map(({ endpoint }) => endpoint)).toEqual(["ticker", "legacy"]);
    expect(flows.map(({ subject }) => subject)).toEqual([
      "PriceTick",
      "PostingExpress",
      "QuoteExpress",
      "QLOCAL(PAY)",
      "QALIAS(IN)",
    ]);
    expect(findings.map((finding) => [finding.id, finding.place])).toEqual([
      ["compliance-express:ticker/PostingExpress", { file: "src/endpoints.ts" }],
      ["hidden-persistence:IN@PAY", { file: "lossy-alias.mqsc", line: 2 }],
    ]);
  });

  test("audit writes SARIF and Mermaid for a script with a byte order mark and CRLF line endings", async ({
    expect,
  }) => {
    const runAudit = (format) => runCli(project, ["audit", "bom and crlf.mqsc", "--format", format]);
    expect((await runAudit("sarif")).parseJson().runs[0].results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: "bom%20and%20crlf.mqsc" },
      region: { startLine: 2 },
    });
    expect((await runAudit("mermaid")).stdout).toContain('-.->|"QALIAS(IN)<br>lost on broker restart"|');
  });

  test("audit prints color on a terminal, and NO_COLOR disables the color but not the progress", async ({
    expect,
    skip,
  }) => {
    if (process.platform !== "linux") skip("Requires the script command from util-linux.");
    const runInTerminal = async (env) => {
      const args = ["-qec", `${getCliPath(project)} audit warning-only.mqsc`, "/dev/null"];
      const options = { cwd: project.path, env: { PATH: process.env.PATH, TERM: "xterm", ...env } };
      return (await promisify(execFile)("script", args, options)).stdout;
    };
    expect(await runInTerminal({})).toContain("\u001b[31mLOST");
    const uncoloredOutput = await runInTerminal({ NO_COLOR: "1" });
    expect(uncoloredOutput).toContain("Auditing");
    expect(uncoloredOutput).not.toContain("[31m");
  });
});

describe("drill", { concurrent: true }, () => {
  test.for([
    ["waybill.config.js", 18],
    ["express-msmq.js", 12],
    ["msmq.js", 6],
  ])("drill matches the durability report on the emulator of %s", async ([moduleFile, rowCount], { expect }) => {
    const { parseJson, exitCode } = await runCli(project, `drill -m ${moduleFile} --json`);
    const result = parseJson();
    expect([exitCode, result.agrees, result.rows.length]).toEqual([0, true, rowCount]);
    expect(new Set(result.rows.map(({ survived }) => survived))).toEqual(new Set([100, 0]));
  });

  test("drill exits with code 1 if the result does not match the durability report", async ({ expect }) => {
    const { stdout, exitCode } = await runCli(project, "drill --crash true");
    expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/crash +express +send +100 +lost +100 +MISMATCH/)]);
  });

  test("drill exits with code 2 if the --crash command fails", async ({ expect }) => {
    expect(await runCli(project, "drill --crash false")).toMatchObject({
      exitCode: 2,
      stderr: "waybill: The --crash command failed with exit code 1.\n",
    });
  });
});

describe("failed, browse and provision", { concurrent: true }, () => {
  test.for(["waybill.config.js", "msmq.js"])(
    "failed, browse and provision print JSON results for WAYBILL_MODULE=%s",
    async (moduleFile, { expect }) => {
      const runAsJson = async (args) =>
        (await runCli(project, `${args} --json`, { env: { WAYBILL_MODULE: moduleFile } })).parseJson();
      expect((await runAsJson("failed list --limit 2")).map(({ id }) => id)).toEqual(["id0", "id1"]);
      expect(await runAsJson("failed replay --id id1")).toEqual({ replayed: 1 });
      expect(await runAsJson("browse")).toMatchObject([{ type: "Order", durability: "durable" }]);
      expect(await runAsJson("provision")).toMatchObject({ provisioned: true, endpoints: [{ endpoint: "sales" }] });
    },
  );

  test.for(["failed list", "failed show", "failed show --json", "browse", "browse --json"])(
    "%s escapes control characters and redacts passwords",
    async (args, { expect }) => {
      const { stdout, exitCode } = await runCli(project, args);
      expect([exitCode, stdout]).toEqual([0, expect.stringContaining("u001b")]);
      expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]|hunter2/u);
    },
  );

  test("failed discard deletes messages only after the prompt is confirmed", async ({ expect }) => {
    expect(await runCli(project, "failed discard")).toMatchObject({ exitCode: 2, stdout: "" });
    expect(await runCli(project, "failed discard", { input: "y\n" })).toMatchObject({
      stdout: "3 discarded\n",
      stderr: "Permanently discard 3 failed messages of sales? [y/N] ",
    });
  });

  test("failed discard exits with code 0 if --older-than matches no message", async ({ expect }) => {
    expect(await runCli(project, "failed discard --yes --older-than 1h")).toMatchObject({
      exitCode: 0,
      stdout: "0 discarded\n",
    });
  });

  test("failed show exits with code 1 if --id matches no message", async ({ expect }) => {
    expect((await runCli(project, "failed show --id missing")).exitCode).toBe(1);
  });

  test.for(["list", "show", "replay", "discard --yes", "discard"])(
    "failed %s reports a missing id even if another id matches two messages",
    async (subcommand, { expect }) => {
      const runWithIds = (idFlags) =>
        runCli(project, `failed ${subcommand} -m duplicate-id.js ${idFlags}`, { input: "y\n" });
      expect(await runWithIds("--id duplicate --id missing")).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining("1 of the ids"),
      });
      expect((await runWithIds("--id duplicate")).exitCode).toBe(0);
    },
  );

  test.for([
    ["a closed pipe", (child) => child.stdout.destroy(), 141],
    ["SIGINT", (child) => child.kill("SIGINT") && child.stdout.resume(), "SIGINT"],
  ])(
    "%s terminates a long listing without an error message",
    async ([, interruptChild, expectedStatus], { expect }) => {
      const { child, exitPromise } = spawnCli(project, ["failed", "show", "-m", "large-error-queue.js"]);
      let stderr = "";
      child.stderr.on("data", (chunk) => (stderr += chunk));
      await once(child.stdout, "readable");
      interruptChild(child);
      expect([await exitPromise, stderr]).toEqual([expectedStatus, ""]);
    },
  );
});

describe("mqsc", { concurrent: true }, () => {
  test("mqsc --json does not echo the password of a command", async ({ expect }) => {
    const input = "DEFINE CHANNEL(TO.REMOTE) CHLTYPE(SDR) CONNAME('remote') XMITQ(REMOTE) PASSWORD('hunter2')";
    const { stdout, parseJson } = await runCli(project, "mqsc --json", { input });
    expect(parseJson()).toMatchObject([{ line: 1, reasonCode: 0 }]);
    expect(stdout).not.toContain("hunter2");
  });

  test.for(["mqsc", "mqsc --json"])(
    "%s redacts passwords in message bodies and DISPLAY rows",
    async (args, { expect }) => {
      const input = `DEFINE QLOCAL(A) DESCR('amqp://u:hunter2@h')\nDISPLAY QLOCAL(A) DESCR\nPUT A "amqp://u:hunter2@h;b"\nGET A`;
      const { stdout, exitCode } = await runCli(project, args, { input });
      expect([exitCode, stdout]).toEqual([0, expect.stringContaining("'amqp://u:***@h;b'")]);
      expect(stdout).not.toContain("hunter2");
    },
  );

  test("mqsc -i runs the scripts, and then each command as soon as it is read from stdin", async ({ expect }) => {
    const { child, exitPromise } = spawnCli(project, ["mqsc", "lossy-alias.mqsc", "-i"]);
    let stdout = "";
    child.stdout.on("data", (chunk) => (stdout += chunk));
    child.stdin.write("put in 'it''s lost'\nPUT PAY +\n* a comment\n  retained\ntrace in\n");
    await waitUntil("the trace is printed", () => stdout.includes("Restart: lost"));
    child.stdin.write("browse pay\nrestart\nget pay\nget pay\nput pay\nend\nget pay\n");
    expect(await exitPromise).toBe(1);
    expect(stdout.split("\n").slice(2)).toEqual([
      "line 1: Put: non-persistent, from the DEFPSIST of QALIAS(IN).",
      "line 2: Put: persistent, from the DEFPSIST of QLOCAL(PAY).",
      "line 5: A message is non-persistent, from the DEFPSIST of QALIAS(IN).",
      "  alias queue IN",
      "  local queue PAY",
      "  Restart: lost. Crash: lost. Channel failure: kept.",
      "line 6: Messages on PAY: 2",
      "  non-persistent PRIORITY(0) BACKOUT(0) 'it's lost'",
      "  persistent PRIORITY(0) BACKOUT(0) 'retained'",
      "line 7: QM1 has restarted.",
      "line 8: persistent PRIORITY(0) BACKOUT(0) 'retained'",
      "line 9: PAY has no message. (2033 MQRC_NO_MSG_AVAILABLE)",
      expect.stringContaining("line 10: error: Invalid arguments. Usage: PUT queue 'text'"),
      "",
    ]);
  });

  test("PUBLISH reaches a non-durable subscription only after OPEN, and CRASH loses the message", async ({
    expect,
  }) => {
    const input = `DEFINE QLOCAL(Q) NPMCLASS(HIGH)\nDEFINE SUB(S) TOPICSTR('a/#') DEST(Q) DURSUB(NO) SUBTYPE(ADMIN)
      PUBLISH a/b dropped\nOPEN Q\nPUBLISH a/b delivered\nCLOSE Q\nRESTART\nBROWSE Q\nCRASH\nBROWSE Q`;
    const { parseJson, exitCode } = await runCli(project, "mqsc --json", { input });
    const results = parseJson();
    expect([exitCode, results[7].output, results[9].output]).toEqual([
      0,
      "Messages on Q: 1\n  non-persistent PRIORITY(0) BACKOUT(0) TOPIC(a/b) 'delivered'",
      "Messages on Q: 0",
    ]);
  });
});
