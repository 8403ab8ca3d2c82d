import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';

type Chunks = AsyncGenerator<string>;

export interface StreamKind {
  mediaType: string;
  /** By default, the path's end. */
  fileName?: string;
  /** For JSON Lines, what each line holds. */
  line?: z.ZodType;
}

const kinds = new WeakMap<z.ZodType, StreamKind>();
const chunks = z.custom<Chunks>();

/** As a `response`: a text file that is made while it is downloaded. */
export function streamResponse(kind: StreamKind): z.ZodType<Chunks, Chunks> {
  const schema = chunks.clone();
  kinds.set(schema, kind);
  return schema;
}

export function streamKindOf(response: z.ZodType): StreamKind | undefined {
  return kinds.get(response);
}

/** Its quote is never closed, so it is neither JSON nor CSV. */
export const BROKEN_OFF = '"INCOMPLETE: the server could not finish this file. Download it again.';

/**
 * Asks for a chunk only when the last one has been sent. A failure breaks the connection, so that
 * the download fails, and first says so in the file, since a proxy may end it as if it were whole.
 */
export function toByteStream(body: unknown, signal: AbortSignal): ReadableStream<Uint8Array> {
  const text = withLastWords(chunks.parse(body), signal);
  return new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await text.next();
        if (done) controller.close();
        else controller.enqueue(Buffer.from(value));
      },
      cancel: async () => void (await text.return(undefined)),
    },
    { highWaterMark: 0 },
  );
}

async function* withLastWords(text: Chunks, signal: AbortSignal): Chunks {
  try {
    yield* text;
  } catch (error) {
    if (signal.aborted) return;
    yield BROKEN_OFF;
    // Node sends what was written on its next turn, unless the connection is broken before.
    await setImmediate();
    throw error;
  }
}
