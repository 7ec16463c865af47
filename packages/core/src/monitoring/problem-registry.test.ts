import { expect, test } from "vitest";
import { createClock } from "../unit-test.fixture.ts";
import { ProblemRegistry } from "./problem-registry.ts";

const firstProblem = { kind: "move-failed", message: "first" };
const secondProblem = { kind: "move-failed", message: "second" };

function createRegistry() {
  const clock = createClock();
  return { clock, registry: new ProblemRegistry(clock) };
}

test("report replaces the problem with the same key, and returns it", () => {
  const { registry } = createRegistry();
  expect(registry.report("a", firstProblem)).toBeUndefined();
  expect(registry.report("a", secondProblem)).toBe(firstProblem);
  expect(registry.getProblems()).toEqual([secondProblem]);
});

test("problems are listed in the order of their first report", () => {
  const { registry } = createRegistry();
  registry.report("a", firstProblem);
  registry.report("b", secondProblem);
  registry.report("a", firstProblem);
  expect(registry.getProblems()).toEqual([firstProblem, secondProblem]);
});

test("clear removes a problem, and returns whether it existed", () => {
  const { registry } = createRegistry();
  registry.report("a", firstProblem);
  expect([registry.clear("b"), registry.has("a")]).toEqual([false, true]);
  expect([registry.clear("a"), registry.has("a")]).toEqual([true, false]);
});

test("only a problem with ttlMs expires", () => {
  const { clock, registry } = createRegistry();
  registry.report("a", firstProblem, 100);
  registry.report("b", secondProblem);
  clock.step(100);
  expect(registry.getProblems()).toEqual([firstProblem, secondProblem]);
  clock.step(101);
  expect(registry.getProblems()).toEqual([secondProblem]);
});

test("a repeated report restarts ttlMs", () => {
  const { clock, registry } = createRegistry();
  registry.report("a", firstProblem, 100);
  clock.step(90);
  registry.report("a", firstProblem, 100);
  clock.step(190);
  expect(registry.getProblems()).toEqual([firstProblem]);
});

test("a report after the expiry returns no previous problem", () => {
  const { clock, registry } = createRegistry();
  registry.report("a", firstProblem, 100);
  clock.step(101);
  expect(registry.report("a", secondProblem, 100)).toBeUndefined();
});
