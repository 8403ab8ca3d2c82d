import { createServer, type Socket } from 'node:net';

/**
 * A process that uses the engine keeps a connection to its control socket open: a lease. The
 * system closes that connection however the process ends, so a lease cannot be left behind.
 * The holder sends one `Purpose`, and the engine sends one `Answer` when it is ready.
 */
export type Purpose = 'server' | 'command';
export type Answer = 'granted' | 'refused';

export class Leases {
  readonly control = createServer({ allowHalfOpen: true }, (socket) => this.receive(socket));
  private readonly holders = new Map<Socket, string>();
  private state: 'starting' | 'open' | 'ended' = 'starting';
  private onEnded = (): void => {};

  /** Grants leases, and resolves when none is left. */
  grantUntilUnused(): Promise<void> {
    return new Promise((resolve) => {
      this.state = 'open';
      this.onEnded = resolve;
      for (const socket of this.holders.keys()) answer(socket, 'granted');
      if (this.holders.size === 0) this.end();
    });
  }

  /** Whoever asks from now on waits for this process to exit, and then starts another. */
  end(): void {
    this.state = 'ended';
    this.onEnded();
  }

  private receive(socket: Socket): void {
    socket.once('data', (purpose) => this.request(socket, purpose.toString()));
    socket.on('end', () => this.release(socket));
    socket.on('error', () => this.release(socket));
  }

  private request(socket: Socket, purpose: string): void {
    if (this.state === 'ended') return;
    if (purpose === 'server' && [...this.holders.values()].includes('server')) {
      return answer(socket, 'refused');
    }
    this.holders.set(socket, purpose);
    if (this.state === 'open') answer(socket, 'granted');
  }

  private release(socket: Socket): void {
    const wasLast = this.holders.delete(socket) && this.holders.size === 0;
    // The last holder's connection stays until the exit, so that it can wait for a closed folder.
    if (wasLast && this.state === 'open') this.end();
    else socket.destroy();
  }
}

function answer(socket: Socket, text: Answer): void {
  socket.write(text);
}
