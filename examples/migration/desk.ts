import { z } from 'zod';

/** The desk has heard the request, and sending it again would not help. */
export class Refusal extends Error {}

/** Calls Holdpoint's HTTP API with one key. Anything but success throws. */
export class Desk {
  constructor(
    readonly url: string,
    private readonly key: string,
  ) {}

  async call(method: string, path: string, body?: object, signal?: AbortSignal): Promise<unknown> {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: { Authorization: `Bearer ${this.key}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: signal ?? AbortSignal.timeout(30_000),
    });
    if (response.ok) return response.json();

    const problem = z
      .object({ detail: z.string() })
      .safeParse(await response.json().catch(() => null));
    const isFinal = response.status < 500 && response.status !== 429;
    throw new (isFinal ? Refusal : Error)(
      `${method} ${path} answered ${response.status}. ${problem.data?.detail ?? ''}`,
    );
  }
}
