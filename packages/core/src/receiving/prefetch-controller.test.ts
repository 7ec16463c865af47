import { expect, test } from "vitest";
import { createClock } from "../unit-test.fixture.ts";
import { PrefetchController, prefetchWindowMs } from "./prefetch-controller.ts";

const mebibyte = 1024 * 1024;

function createController(limits = { min: 4, max: 1000 }) {
  const clock = createClock();
  const controller = new PrefetchController(limits, clock);
  /** Settles `prefetchCount` deliveries in `durationMs`, and returns the new prefetch count. */
  const settleSample = (durationMs = 1) => {
    clock.step(clock.now() + durationMs);
    for (let count = controller.prefetchCount; count > 0; count--) controller.recordSettled();
    return controller.prefetchCount;
  };
  return { controller, settleSample };
}

test("the prefetch count is limits.min until that many deliveries are settled", () => {
  const { controller } = createController();
  for (let count = 0; count < 3; count++) controller.recordSettled();
  expect(controller.prefetchCount).toBe(4);
});

test("fast handlers quadruple the prefetch count with each sample, up to limits.max", () => {
  const { settleSample } = createController({ min: 4, max: 100 });
  expect([settleSample(), settleSample(), settleSample(), settleSample()]).toEqual([16, 64, 100, 100]);
});

test("slow handlers increase the prefetch count by their throughput per window", () => {
  expect(createController().settleSample(2 * prefetchWindowMs)).toBe(4 + 2);
});

test("a slow sample does not decrease the prefetch count", () => {
  const { settleSample } = createController();
  expect([settleSample(), settleSample(60_000)]).toEqual([16, 16]);
});

test.each([
  [3, 7],
  [500, 16],
])("saturation with %i settled deliveries changes a prefetch count of 16 to %i", (settledCount, expectedCount) => {
  const { controller, settleSample } = createController();
  settleSample();
  controller.recordSaturation(settledCount);
  expect(controller.prefetchCount).toBe(expectedCount);
});

test.each([
  [2, 8],
  [16, 4],
])("messages of %i MiB limit the prefetch count to %i", (sizeInMebibytes, expectedCount) => {
  const { controller, settleSample } = createController();
  settleSample();
  controller.recordReceived(4, 4 * sizeInMebibytes * mebibyte);
  expect(controller.prefetchCount).toBe(expectedCount);
});

test("the size limit persists after 4 small messages, and ends after 64", () => {
  const { controller, settleSample } = createController();
  settleSample();
  controller.recordReceived(4, 4 * 2 * mebibyte);
  controller.recordReceived(4, 400);
  expect(controller.prefetchCount).toBe(8);
  controller.recordReceived(64, 6400);
  expect(controller.prefetchCount).toBe(16);
});
