import { createMemoryFixture } from "./outbox-fixture.ts";
import { describeStore } from "./store.suite.ts";

describeStore(createMemoryFixture());
