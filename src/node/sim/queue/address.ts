// Apart from the connection, so that the package's types do not need its optional peers.

export interface QueueAddress {
  /** Such as `redis://:password@host:6379/0`, or `rediss://` for TLS. */
  readonly queue: string;
  /** Told what an operator would want to know, such as a lost connection. */
  readonly onNotice?: ((notice: string) => void) | undefined;
}
