import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rules } from "../../packages/cli/src/audit/finding.ts";
import { repositoryRoot } from "../package/install.ts";
import { driverNames, UserProject } from "../package/user-project.ts";
import { listPagePaths, readPage } from "./pages.ts";

const consoleBlocks = listPagePaths()
  .flatMap((path) => readPage(path).blocks)
  .filter(({ label }) => label === "console");

test.for(consoleBlocks)(
  "the console block at $location matches the output of the installed command",
  async ({ code }) => {
    const project = await UserProject.create({ packages: driverNames });
    await cp(join(repositoryRoot, "examples/audit"), join(project.path, "examples/audit"), { recursive: true });
    const [command = "", ...expectedLines] = code.split("\n");
    const { output } = await project.runWaybill(...command.replace("$ waybill ", "").split(" "));
    expect(output.trimEnd()).toBe(expectedLines.join("\n"));
  },
);

test("the manual lists every audit rule with its severity", async () => {
  const page = await readFile(join(repositoryRoot, "docs/cli.md"), "utf8");
  const documentedRules = [...page.matchAll(/^\| (error|warning|note) +\| `([\w-]+)`/gm)].map(([, severity, rule]) => [
    rule,
    severity,
  ]);
  expect(documentedRules).toEqual(Object.entries(rules).map(([rule, [severity]]) => [rule, severity]));
});
