/** The documented limits of the Standard tier. */
export const quotas = {
  messageBytes: 256 * 1024,
  propertyBytes: 32 * 1024,
  allPropertiesBytes: 64 * 1024,
  messageIdLength: 128,
  messagesInBatch: 4500,
  messagesInPeek: 250,
  entityNameLength: 260,
  childNameLength: 50,
  subscriptionsInTopic: 2000,
  sqlFiltersInTopic: 2000,
  sqlFilterLength: 1024,
  entityMegabytes: 5120,
  maxLockMs: 5 * 60_000,
  minIdleTimeoutMs: 5 * 60_000,
  deliveryCount: 2 ** 31 - 1,
  /** The limit of Microsoft's emulator. */
  emulatorDeliveryCount: 10,
};
