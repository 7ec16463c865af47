import { execFileSync } from "node:child_process";

/** Runs `lines` in a shell in which `program` is a stub, and returns the arguments of each call to `program`. */
export function parseShellArguments(program: string, lines: readonly string[], variables: object = {}): string[][] {
  const input = [`${program}() { printf '%s\\t' "$@"; echo; }`, ...lines].join("\n");
  const output = execFileSync("sh", { input, env: { PATH: process.env.PATH, ...variables }, encoding: "utf8" });
  return output
    .trim()
    .split("\n")
    .map((line) => line.trim().split("\t"));
}
