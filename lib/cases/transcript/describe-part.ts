import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import { firstText } from './first-text';

const media = new Map([
  ...['image', 'image_url', 'input_image'].map((kind) => [kind, 'Image'] as const),
  ...['file', 'input_file', 'container_upload'].map((kind) => [kind, 'File'] as const),
  ...['document', 'text-plain'].map((kind) => [kind, 'Document'] as const),
  ...['audio', 'input_audio'].map((kind) => [kind, 'Audio'] as const),
  ['computer_screenshot', 'Screenshot'],
  ['video', 'Video'],
]);

/** The members under which the formats put a file, and its name and type. */
const HOLDERS = ['source', 'file', 'image', 'image_url', 'input_audio', 'audio'];
const BODIES = [...HOLDERS, 'data', 'base64', 'url', 'file_data', 'file_url', 'file_id', 'fileId'];

/** A tool's own record may have the type "file" too, but it holds no file. */
export function isAttachment(part: JsonObject): boolean {
  return (
    media.has(firstText(part.type) ?? '') && !('id' in part) && BODIES.some((key) => key in part)
  );
}

/** "Image", and "receipt.png" or the like. Null for a part that is no kind of file. */
export function describeAttachment(
  kind: string,
  part: Json,
): { label: string; name: string | null } | null {
  const label = media.get(kind);
  if (!label || !isJsonObject(part)) return null;

  const holders = [part, part.metadata, ...HOLDERS.map((key) => part[key])].filter(isJsonObject);
  const find = (...keys: string[]): string | null =>
    firstText(...keys.flatMap((key) => holders.map((holder) => holder[key])));
  const address = find('url', 'file_url', 'image_url', 'image', 'file', 'file_data');
  const place = address?.match(/^https?:\/\/\S{1,200}|(?<=^data:)[\w/.+-]{1,100}/)?.[0];
  const type = find('media_type', 'mediaType', 'mime_type', 'mimeType', 'format');
  return {
    label,
    name: firstText(find('filename', 'title'), place, type, find('file_id', 'fileId')),
  };
}

/** A model's reasoning: empty where the vendor withholds it, and null for any other part. */
export function reasoningOf(kind: string, part: Json): string | null {
  if (!/^(reasoning(_text)?|(redacted_)?thinking)$/.test(kind) || !isJsonObject(part)) return null;
  return [part.thinking, part.reasoning, part.text, part.summary, part.content, part.rawContent]
    .flat()
    .map((piece) => firstText(isJsonObject(piece) ? piece.text : piece))
    .filter(Boolean)
    .join('\n\n');
}
