import type { Channel } from "amqplib";

export type AmqpArguments = Readonly<Record<string, string | number | boolean>>;

/** A queue, exchange or binding. Provisioning and the provisioning plan both derive from declarations. */
export type Declaration =
  | { readonly kind: "queue" | "exclusive queue"; readonly name: string; readonly arguments: AmqpArguments }
  | { readonly kind: "topic exchange" | "fanout exchange"; readonly name: string; readonly arguments: AmqpArguments }
  | {
      readonly kind: "queue binding" | "exchange binding";
      /** The destination queue or exchange. */
      readonly name: string;
      readonly source: string;
      readonly key: string;
    };

export async function applyDeclarations(channel: Channel, declarations: readonly Declaration[]): Promise<void> {
  for (const declaration of declarations) await applyDeclaration(channel, declaration);
}

function applyDeclaration(channel: Channel, declaration: Declaration): Promise<unknown> {
  const { name } = declaration;
  switch (declaration.kind) {
    case "queue":
      return channel.assertQueue(name, { durable: true, arguments: declaration.arguments });
    case "exclusive queue":
      return channel.assertQueue(name, { durable: false, exclusive: true, arguments: declaration.arguments });
    case "topic exchange":
      return channel.assertExchange(name, "topic", { durable: true, arguments: declaration.arguments });
    case "fanout exchange":
      return channel.assertExchange(name, "fanout", { durable: true, arguments: declaration.arguments });
    case "queue binding":
      return channel.bindQueue(name, declaration.source, declaration.key);
    case "exchange binding":
      return channel.bindExchange(name, declaration.source, declaration.key);
  }
}

/** Returns one line of the provisioning plan. */
export function formatDeclaration(declaration: Declaration): string {
  const { kind } = declaration;
  const name = JSON.stringify(declaration.name);
  if ("source" in declaration) {
    const destinationType = kind === "queue binding" ? "queue" : "exchange";
    return `bind ${destinationType} ${name} to exchange "${declaration.source}" with key "${declaration.key}"`;
  }
  const hasArguments = Object.keys(declaration.arguments).length > 0;
  const suffix = hasArguments ? ` with arguments ${JSON.stringify(declaration.arguments)}` : "";
  return `declare ${kind === "exclusive queue" ? "" : "durable "}${kind} ${name}${suffix}`;
}
