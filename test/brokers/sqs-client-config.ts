export const emulatorAccessKey = "waybill";
export const emulatorSecret = "notasecret";

/**
 * Parses `http://<key>:<secret>@<host>:<port>/?region=<region>`. Every setting is explicit, so that the SDK never uses
 * its default credential chain or the instance metadata service.
 */
export function createClientConfig(connectionString: string) {
  const { origin, username, password, searchParams } = new URL(connectionString);
  const secretAccessKey = decodeURIComponent(password);
  return {
    endpoint: origin,
    region: searchParams.get("region") ?? "us-east-1",
    defaultsMode: "legacy" as const,
    credentials: {
      accessKeyId: decodeURIComponent(username),
      secretAccessKey,
      // The emulator does not verify signatures, so the secret is also sent as a session token, which it does verify.
      ...(username === emulatorAccessKey && { sessionToken: secretAccessKey }),
    },
  };
}
