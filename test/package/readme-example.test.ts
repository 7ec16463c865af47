import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { readPage } from "../docs/pages.ts";
import { UserProject } from "./user-project.ts";

const example = readPage("README.md").blocks.find(({ label }) => label.startsWith("ts"))?.code ?? "";

/** Rewrites `@Express class A {` as `class A { static { Express(this); }`, which needs no compiler. */
function replaceDecoratorsWithCalls(code: string): string {
  return code.replace(
    /^((?:@\w+(?:\(.*\))?\s+)+)((?:export )?class [^{]+\{)/gm,
    (_, decorators: string, classHeader: string) => {
      const calls = [...decorators.matchAll(/@(\w+(?:\(.*\))?)/g)].map(([, decorator]) => `${decorator}(this);`);
      return `${classHeader} static { ${calls.join(" ")} }`;
    },
  );
}

const modes = [
  { mode: "plain JavaScript", code: replaceDecoratorsWithCalls(example), options: {}, expectedHelper: undefined },
  { mode: "standard decorators", code: example, options: {}, expectedHelper: "__esDecorate" },
  {
    mode: "experimental decorators",
    code: example,
    options: { experimentalDecorators: true },
    expectedHelper: "__decorate",
  },
];

describe.each(["tarball", "git"] as const)("installed from a %s source, with no driver", (source) => {
  let project: UserProject;
  beforeAll(async () => {
    project = await UserProject.create({ source });
  });

  test.each(modes)("the README's first example runs as $mode", async ({ code, options, expectedHelper }) => {
    await project.write({ "example.ts": code });
    expect(await project.compile(["example.ts"], options)).toEqual({ exitStatus: 0, output: "" });
    const javaScript = await readFile(join(project.path, "example.js"), "utf8");
    expect(javaScript.match(/__(esD|d)ecorate/)?.[0]).toBe(expectedHelper);
    const output = await project.runNode("example.js");
    expect(output).toMatch(/\S/);
    expect(output).not.toMatch(/^waybill (warn|error)/m);
  });

  test("the installed waybill command prints its usage for --help", async () => {
    expect(await project.runWaybill("--help")).toEqual({
      exitStatus: 0,
      output: expect.stringContaining("Usage: waybill"),
    });
  });
});
