/** An element of at most one `IndexedSet`. `index` is its position in the backing array, or -1 if it is in no set. */
export interface Indexed {
  index: number;
}

/** An unordered set that is several times faster than `Set` when items are added and deleted at a high rate. */
export class IndexedSet<T extends Indexed> {
  readonly #items: T[] = [];

  get size(): number {
    return this.#items.length;
  }

  add(item: T): void {
    item.index = this.#items.push(item) - 1;
  }

  has(item: T): boolean {
    return this.#items[item.index] === item;
  }

  delete(item: T): boolean {
    if (!this.has(item)) return false;
    const lastItem = this.#items.pop() as T;
    if (lastItem !== item) {
      this.#items[item.index] = lastItem;
      lastItem.index = item.index;
    }
    item.index = -1;
    return true;
  }

  toArray(): T[] {
    return [...this.#items];
  }
}
