import { createHash } from "node:crypto";

/** Returns a generator of numbers in [0, 1) whose sequence depends only on `seed`. */
export function createSeededRandom(seed: number): () => number {
  let counter = 0;
  return () => createHash("sha256").update(`${seed}/${counter++}`).digest().readUInt32BE() / 2 ** 32;
}

/** Yields an infinite sequence of random permutations of `items`. */
export function* cycleShuffled<T>(items: readonly T[], random: () => number): Generator<T, never> {
  for (;;) {
    const keyedItems = items.map((item) => ({ item, key: random() }));
    for (const { item } of keyedItems.sort((left, right) => left.key - right.key)) yield item;
  }
}
