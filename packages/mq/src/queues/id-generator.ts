import { hashName } from "#internal";

/** Generates ids that are unique among joined queue managers, and identical in every run. */
export class IdGenerator {
  /** An id is this prefix followed by a serial number. */
  readonly prefix: string;
  #serial = 0;

  constructor(queueManagerName: string) {
    this.prefix = `${hashName(queueManagerName)}-`;
  }

  allocateSerial(): number {
    return ++this.#serial;
  }
}
