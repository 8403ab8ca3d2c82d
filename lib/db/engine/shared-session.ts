import { PGlite, protocol } from '@electric-sql/pglite';

/** Parse, Bind, Describe, Execute, Close and Flush: the messages that a Sync must follow. */
const beforeSync = new Set(Buffer.from('PBDECH'));

/**
 * PGlite has one session, which pglite-socket lends to one client for as long as
 * `isInTransaction()` holds. A query with parameters is several messages, though, and outside a
 * transaction two clients' messages would mix, binding one's values to the other's statement.
 * So a query that has begun counts as a transaction until its Sync.
 */
export class SharedSession extends PGlite {
  private awaitingSync = false;

  override isInTransaction(): boolean {
    return this.awaitingSync || super.isInTransaction();
  }

  override execProtocolRawStream(
    ...[message, options]: Parameters<PGlite['execProtocolRawStream']>
  ): Promise<void> {
    this.awaitingSync = beforeSync.has(message[0] ?? 0);
    return super.execProtocolRawStream(message, options);
  }

  /** pglite-socket rolls back a vanished client here. After an error, only a Sync is heard. */
  override async exec(...args: Parameters<PGlite['exec']>): ReturnType<PGlite['exec']> {
    if (this.awaitingSync) {
      await this.execProtocol(protocol.serialize.sync(), { throwOnError: false });
      this.awaitingSync = false;
    }
    return super.exec(...args);
  }
}
