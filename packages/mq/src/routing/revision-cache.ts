const maxEntryCount = 20_000;

/** Caches values derived from definitions. All entries are invalidated when the revision of `source` changes. */
export class RevisionCache<Value> {
  readonly #source: { readonly revision: object };
  readonly #values = new Map<string, Value>();
  #revision: object | undefined;

  constructor(source: { readonly revision: object }) {
    this.#source = source;
  }

  get(key: string): Value | undefined {
    return this.#revision === this.#source.revision ? this.#values.get(key) : undefined;
  }

  set(key: string, value: Value): Value {
    const { revision } = this.#source;
    if (this.#revision !== revision || this.#values.size >= maxEntryCount) this.#values.clear();
    this.#revision = revision;
    this.#values.set(key, value);
    return value;
  }
}
