import { HoldpointError } from '@/lib/core/error';
import type { Json } from '@/lib/core/json';
import { describeBytes } from '@/lib/core/limits';
import { parseJson } from '@/lib/core/parse-json';

/** Stops at the limit, whether or not the sender declared a length. */
export async function readBytes(request: Request, limit: number): Promise<Buffer<ArrayBuffer>> {
  const tooLarge = (): HoldpointError =>
    new HoldpointError('too_large', `This request may hold ${describeBytes(limit)}. Send less.`);
  if (Number(request.headers.get('content-length')) > limit) throw tooLarge();

  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw new HoldpointError('invalid', 'The request ended early. Send it again.');
    });
    if (done) break;

    size += value.length;
    if (size > limit) throw tooLarge();
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

/** No body at all counts as an empty object. */
export function decodeJson(bytes: Uint8Array): Json {
  return bytes.length === 0 ? {} : parseJson(decodeUtf8(bytes));
}

function decodeUtf8(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new HoldpointError('malformed_json', 'JSON must be encoded as UTF-8.');
  }
}
