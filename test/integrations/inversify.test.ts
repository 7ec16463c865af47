import { setImmediate } from "node:timers/promises";
import { Container, decorate, inject, injectable, named } from "inversify";
import { expect, test } from "vitest";
import { Endpoint, EndpointConfiguration } from "waybill";
import { handlerContextId, inversifyResolver } from "waybill/inversify";
import { createSalesConfig, createTestHarness } from "../core/fixtures.ts";

class Order {
  constructor(readonly id: string) {}
}

class NoopHandler {
  handle() {}
}

const noRetries = { immediate: 0, delayed: 0 };

const createContainerConfig = (container) => createSalesConfig().useContainer(inversifyResolver(container));

/** Starts an endpoint whose only handler is `NoopHandler`, in a container that `addBindings` configures. */
function startWithBindings(addBindings) {
  const container = new Container();
  addBindings(container);
  return createTestHarness().start(createContainerConfig(container).handle(Order, NoopHandler));
}

const bindNoopHandler = (container, dependencyId) =>
  container.bind(NoopHandler).toResolvedValue(() => new NoopHandler(), [dependencyId]);

/** Configures two handlers, "save" and "bill", that share a request-scoped `UnitOfWork` with the handler context. */
function createUnitOfWorkFixture({ isAsync = false, billConstructorThrows = false } = {}) {
  const events: string[] = [];
  class UnitOfWork {
    constructor(readonly context) {}
    async [Symbol.asyncDispose]() {
      events.push(`dispose ${this.context.messageId}`);
    }
  }
  const unitsOfWork = new Set();
  const createHandlerClass = (handlerName) =>
    class {
      constructor(
        readonly unitOfWork,
        readonly endpoint,
      ) {
        if (billConstructorThrows && handlerName === "bill") throw new Error("constructor failed");
      }
      async handle(order) {
        unitsOfWork.add(this.unitOfWork);
        await setImmediate();
        events.push(`${handlerName} ${order.id} in ${this.unitOfWork.context.messageId} at ${this.endpoint.name}`);
        if (order.id === "failing") throw new Error("no stock");
      }
    };
  const container = new Container();
  const createUnitOfWork = (context) =>
    isAsync ? setImmediate().then(() => new UnitOfWork(context)) : new UnitOfWork(context);
  container.bind(UnitOfWork).toResolvedValue(createUnitOfWork, [handlerContextId]).inRequestScope().whenNamed("main");
  const config = createContainerConfig(container).recoverability(noRetries);
  for (const handlerClass of [createHandlerClass("save"), createHandlerClass("bill")]) {
    decorate(injectable(), handlerClass);
    decorate([inject(UnitOfWork), named("main")], handlerClass, 0);
    decorate(inject(Endpoint), handlerClass, 1);
    container.bind(handlerClass).toSelf();
    config.handle(Order, handlerClass);
  }
  const processOrders = async (...ids) => {
    const harness = createTestHarness();
    const endpoint = await harness.start(config);
    await Promise.all(ids.map((id) => endpoint.send(new Order(id), { to: "sales", messageId: id })));
    await harness.idle();
    return endpoint;
  };
  return { events, unitsOfWork, container, processOrders };
}

test.each([false, true])(
  "the handlers of a message share one scope, which is disposed after they complete (asynchronous: %s)",
  async (isAsync) => {
    const { events, unitsOfWork, processOrders } = createUnitOfWorkFixture({ isAsync });
    await processOrders("m1", "m2");
    for (const id of ["m1", "m2"]) {
      expect(events.filter((event) => event.includes(id))).toEqual([
        `save ${id} in ${id} at sales`,
        `bill ${id} in ${id} at sales`,
        `dispose ${id}`,
      ]);
    }
    expect(unitsOfWork.size).toBe(2);
  },
);

test("the scope is disposed when a handler throws", async () => {
  const { events, processOrders } = createUnitOfWorkFixture();
  await processOrders("failing");
  expect(events).toEqual(["save failing in failing at sales", "dispose failing"]);
});

test.each([false, true])(
  "the scope is disposed when a handler's constructor throws (asynchronous: %s)",
  async (isAsync) => {
    const { events, processOrders } = createUnitOfWorkFixture({ isAsync, billConstructorThrows: true });
    const endpoint = await processOrders("m1");
    expect(events).toEqual(["dispose m1"]);
    expect(await endpoint.failedMessages.list()).toMatchObject([{ error: { message: "constructor failed" } }]);
  },
);

test("outside a message, Endpoint can be resolved but handlerContextId cannot", async () => {
  const { container, processOrders } = createUnitOfWorkFixture();
  const endpoint = await processOrders();
  expect(container.get(Endpoint)).toBe(endpoint);
  expect(() => container.get(handlerContextId)).toThrow(/only while/);
});

test("startup fails if a handler or one of its dependencies is not bound", async () => {
  await expect(startWithBindings(() => {})).rejects.toThrow(/cannot resolve the handler NoopHandler/);
  await expect(startWithBindings((container) => bindNoopHandler(container, "Mailer"))).rejects.toThrow(/Mailer/);
});

test("startup fails if a singleton injects the handler context", async () => {
  await expect(
    startWithBindings((container) => bindNoopHandler(container, handlerContextId).inSingletonScope()),
  ).rejects.toThrow(/singleton NoopHandler injects the handler context/);
});

test("a singleton can inject Endpoint, unless the handlers of two running endpoints depend on it", async () => {
  const container = new Container();
  container
    .bind("Mailer")
    .toResolvedValue((endpoint) => ({ endpoint }), [Endpoint as never])
    .inSingletonScope();
  const harness = createTestHarness();
  const startEndpoint = (endpointName: string, dependencyIds: unknown[]) => {
    class Handler {
      handle() {}
    }
    container
      .bind(Handler)
      .toResolvedValue(() => new Handler(), dependencyIds as never)
      .inSingletonScope();
    return harness.start(
      new EndpointConfiguration(endpointName).useContainer(inversifyResolver(container)).handle(Order, Handler),
    );
  };
  await startEndpoint("stock", [Endpoint]);
  await startEndpoint("sales", ["Mailer"]);
  await expect(startEndpoint("billing", ["Mailer"])).rejects.toThrow(
    /singleton Mailer injects Endpoint.*"sales" and "billing"/,
  );
});

test("startup fails if a request-scoped service has a contextual constraint and may be disposable", async () => {
  class NonDisposableService {}
  class Connection {
    [Symbol.dispose]() {}
  }
  const startWithTarget = (setTarget) =>
    startWithBindings((container) => {
      setTarget(container.bind("Db")).inRequestScope().whenParentIs(NoopHandler);
      bindNoopHandler(container, "Db");
    });
  await expect(startWithTarget((binding) => binding.to(Connection))).rejects.toThrow(/Db .* never be disposed/);
  await expect(startWithTarget((binding) => binding.toDynamicValue(() => new Connection()))).rejects.toThrow(
    /never be disposed/,
  );
  await startWithTarget((binding) => binding.to(NonDisposableService));
});

test.each([false, true])(
  "a transient handler is disposed when the next handler's constructor throws (asynchronous: %s)",
  async (isAsync) => {
    let disposeCount = 0;
    class DisposableHandler {
      handle() {}
      [Symbol.dispose]() {
        disposeCount++;
      }
    }
    class ThrowingHandler {
      constructor() {
        throw new Error("constructor failed");
      }
      handle() {}
    }
    const container = new Container();
    container
      .bind(DisposableHandler)
      .toDynamicValue(() => (isAsync ? setImmediate(new DisposableHandler()) : new DisposableHandler()));
    container.bind(ThrowingHandler).toSelf();
    const harness = createTestHarness();
    const config = createContainerConfig(container).recoverability(noRetries);
    const endpoint = await harness.start(config.handle(Order, DisposableHandler).handle(Order, ThrowingHandler));
    await endpoint.send(new Order("m1"), { to: "sales" });
    await harness.idle();
    await setImmediate();
    expect(disposeCount).toBe(1);
  },
);

test("a transient handler is disposed, and a singleton handler is not", async () => {
  const disposedScopeNames: string[] = [];
  const createDisposableHandlerClass = (scopeName) =>
    class {
      handle() {}
      [Symbol.dispose]() {
        disposedScopeNames.push(scopeName);
      }
    };
  const SingletonHandler = createDisposableHandlerClass("singleton");
  const TransientHandler = createDisposableHandlerClass("transient");
  const container = new Container();
  container.bind(SingletonHandler).toConstantValue(new SingletonHandler());
  container.bind(TransientHandler).toSelf();
  const harness = createTestHarness();
  const endpoint = await harness.start(
    createContainerConfig(container).handle(Order, SingletonHandler).handle(Order, TransientHandler),
  );
  await endpoint.send(new Order("m1"), { to: "sales" });
  await harness.idle();
  expect(disposedScopeNames).toEqual(["transient"]);
});

test("subscribe on a running endpoint rejects if the handler is not bound", async () => {
  const endpoint = await createTestHarness().start(createContainerConfig(new Container()));
  await expect(endpoint.subscribe(Order, NoopHandler)).rejects.toThrow(/cannot resolve the handler NoopHandler/);
});

test("a disposal error fails the attempt, but does not replace an error from the handler", async () => {
  class Handler {
    handle({ id }) {
      if (id === "failing") throw new Error("no stock");
    }
    [Symbol.dispose]() {
      throw new Error("disposal failed");
    }
  }
  const container = new Container();
  container.bind(Handler).toSelf();
  const harness = createTestHarness();
  const endpoint = await harness.start(
    createContainerConfig(container).recoverability(noRetries).handle(Order, Handler),
  );
  for (const id of ["succeeding", "failing"]) await endpoint.send(new Order(id), { to: "sales", messageId: id });
  await harness.idle();
  const failedMessages = await endpoint.failedMessages.list();
  expect(Object.fromEntries(failedMessages.map(({ id, error }) => [id, error.message]))).toEqual({
    succeeding: "disposal failed",
    failing: "no stock",
  });
});
