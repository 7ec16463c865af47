interface HeapEntry<T> {
  readonly dueAt: number;
  readonly sequence: number;
  readonly item: T;
}

function compareEntries(left: HeapEntry<unknown>, right: HeapEntry<unknown>): number {
  return left.dueAt - right.dueAt || left.sequence - right.sequence;
}

/** A min-heap of delayed items, ordered by due time. Items with equal due times keep their insertion order. */
export class DelayHeap<T> {
  #heap: HeapEntry<T>[] = [];
  #nextSequence = 0;

  get size(): number {
    return this.#heap.length;
  }

  get nextDueAt(): number | undefined {
    return this.#heap[0]?.dueAt;
  }

  add(item: T, dueAt: number): void {
    const entry = { dueAt, sequence: this.#nextSequence++, item };
    let index = this.#heap.length;
    while (index > 0) {
      const parentIndex = (index - 1) >> 1;
      const parent = this.#heap[parentIndex] as HeapEntry<T>;
      if (compareEntries(parent, entry) < 0) break;
      this.#heap[index] = parent;
      index = parentIndex;
    }
    this.#heap[index] = entry;
  }

  /** Removes and returns the earliest item if its due time is at most `now`. */
  takeDue(now: number): T | undefined {
    const root = this.#heap[0];
    if (!root || root.dueAt > now) return undefined;
    const lastEntry = this.#heap.pop() as HeapEntry<T>;
    if (lastEntry !== root) this.#siftDown(lastEntry);
    return root.item;
  }

  /** Removes every item for which `predicate` returns false. */
  retain(predicate: (item: T) => boolean): void {
    // A sorted array satisfies the heap invariant.
    this.#heap = this.#heap.filter((entry) => predicate(entry.item)).sort(compareEntries);
  }

  /** Returns the items in due order. */
  toArray(): T[] {
    return this.#heap.toSorted(compareEntries).map((entry) => entry.item);
  }

  #siftDown(entry: HeapEntry<T>): void {
    const heap = this.#heap;
    let index = 0;
    for (let childIndex = 1; childIndex < heap.length; childIndex = 2 * index + 1) {
      const rightChild = heap[childIndex + 1];
      if (rightChild && compareEntries(rightChild, heap[childIndex] as HeapEntry<T>) < 0) childIndex++;
      const child = heap[childIndex] as HeapEntry<T>;
      if (compareEntries(entry, child) < 0) break;
      heap[index] = child;
      index = childIndex;
    }
    heap[index] = entry;
  }
}
