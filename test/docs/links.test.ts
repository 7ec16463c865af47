import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { repositoryRoot } from "../package/install.ts";
import { listPagePaths, readPage } from "./pages.ts";

function isValidLink(sourcePath: string, link: string): boolean {
  const [linkPath = "", anchor] = link.split("#").map(decodeURIComponent);
  const targetPath = linkPath === "" ? sourcePath : join(dirname(sourcePath), linkPath);
  if (!existsSync(join(repositoryRoot, targetPath))) return false;
  if (anchor === undefined || !targetPath.endsWith(".md")) return true;
  return readPage(targetPath).headings.some((heading) => heading.anchor === anchor);
}

for (const path of listPagePaths()) {
  test(`${path} has no broken relative link`, () => {
    const relativeLinks = readPage(path).links.filter((link) => !URL.canParse(link));
    expect(relativeLinks.filter((link) => !isValidLink(path, link))).toEqual([]);
  });

  if (!path.startsWith("docs/transports/")) continue;
  test(`${path} has the standard sections of a transport page`, () => {
    const sections = readPage(path).headings.filter(({ depth }) => depth === 2);
    expect(sections.map(({ text }) => text).join(", ")).toBe(
      "Setup, Options, Durability, Topology, Permissions, Stored format, Limits",
    );
  });
}
