import type { SchemaFixture } from "./schema-fixture.ts";

export function addConnectionParameters(connectionString: string, parameters: Record<string, string>): string {
  const url = new URL(connectionString);
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  return url.href;
}

/** Runs the PL/pgSQL `body` for each inserted message. In `definition`, `%` is the name of the messages table. */
export async function createInsertTrigger(
  schema: SchemaFixture,
  body: string,
  definition = "TRIGGER on_insert BEFORE INSERT ON %",
): Promise<void> {
  const triggerFunction = schema.qualifyName("on_insert");
  await schema.query(`CREATE FUNCTION ${triggerFunction}() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN ${body}; RETURN NEW; END $$;
    CREATE ${definition.replace("%", schema.qualifyName("messages"))} FOR EACH ROW EXECUTE FUNCTION ${triggerFunction}()`);
}
