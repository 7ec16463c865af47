import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import GithubSlugger from "github-slugger";
import { marked } from "marked";
import { repositoryRoot } from "../package/install.ts";

export interface CodeBlock {
  /** The `path:line` of the opening fence. */
  readonly location: string;
  /** The info string of the opening fence, such as "ts check". */
  readonly label: string;
  readonly code: string;
}

export interface Page {
  readonly blocks: CodeBlock[];
  readonly links: string[];
  readonly headings: { readonly depth: number; readonly text: string; readonly anchor: string }[];
}

/** Returns the paths of the manual's pages, relative to the repository root. */
export function listPagePaths(): string[] {
  const docsPaths = readdirSync(join(repositoryRoot, "docs"), { recursive: true, encoding: "utf8" }).map(
    (file) => `docs/${file}`,
  );
  return [...readdirSync(repositoryRoot), ...docsPaths].filter((file) => file.endsWith(".md")).sort();
}

export function readPage(path: string): Page {
  return parsePage(path, readFileSync(join(repositoryRoot, path), "utf8"));
}

export function parsePage(path: string, markdown: string): Page {
  const page: Page = { blocks: [], links: [], headings: [] };
  const slugger = new GithubSlugger();
  const lines = markdown.split("\n");
  let lineNumber = 0;
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type === "link" || token.type === "image") page.links.push(token.href);
    if (token.type === "heading")
      page.headings.push({ depth: token.depth, text: token.text, anchor: slugger.slug(token.text) });
    if (token.type === "code" && token.lang) {
      const fence = token.raw.split("\n")[0]?.trim() ?? "";
      lineNumber = lines.findIndex((line, index) => index >= lineNumber && line.trimEnd().endsWith(fence)) + 1;
      page.blocks.push({ location: `${path}:${lineNumber}`, label: token.lang, code: token.text });
    }
  });
  return page;
}
