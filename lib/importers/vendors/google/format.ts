import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import type { DraftField, Reading } from '../../reading';
import { found } from '../found';
import { failure, noFields, unfinished, warning } from '../outcomes';
import { firstOf, hasAll, hasAny, member, parse, Unreadable } from '../parse';
import type { Format, Part } from '../vendor';
import { entityFields, isClass } from './entities';
import { pageImages } from './images';
import { pageFields } from './pages';
import { document, type GoogleDocument, outline, status } from './schema';
import { openShard } from './shard';

const NAME = 'Google Document AI';

export const google: Format = {
  name: NAME,
  recognises: (json) => isDocument(unwrap(json)) || isOperation(json) || isError(json),
  partOf,
  read(given) {
    for (const json of given) requireResult(json);
    const shards = given.map((json) => parse(document, unwrap(json)));
    return [...documentIn(shards), ...gapsIn(shards)];
  },
};

/** A response holds the document. A batch writes it bare. */
function unwrap(json: Json): Json {
  const inner = member(json, 'document');
  return isJsonObject(inner) ? inner : json;
}

function isDocument(json: Json): boolean {
  const entity = firstOf(json, 'entities');
  const page = firstOf(json, 'pages');
  return (
    hasAny(entity, 'textAnchor', 'pageAnchor') ||
    hasAll(entity, 'type', 'mentionText') ||
    hasAny(member(page, 'layout'), 'textAnchor', 'boundingPoly') ||
    (hasAll(firstOf(page, 'formFields'), 'fieldName', 'fieldValue') && hasAll(json, 'text')) ||
    hasAny(member(json, 'shardInfo'), 'shardCount') ||
    hasAny(member(json, 'documentLayout'), 'blocks') ||
    (hasAll(json, 'text', 'pages') && (hasAny(json, 'mimeType') || hasAny(page, 'dimension')))
  );
}

function isOperation(json: Json): boolean {
  const type = member(member(json, 'metadata'), '@type');
  return typeof type === 'string' && type.includes('google.cloud.documentai');
}

function isError({ error, ...rest }: JsonObject): boolean {
  return (
    Object.keys(rest).length === 0 &&
    typeof member(error, 'code') === 'number' &&
    hasAll(error, 'message', 'status')
  );
}

function requireResult(json: Json): void {
  if (isDocument(unwrap(json))) return;

  const error = member(json, 'error');
  if (error) {
    const cause = parse(status, error);
    throw failure(NAME, cause.status, cause.message);
  }
  if (member(json, 'done') !== true) throw unfinished(NAME);
  throw new Unreadable(
    `This is the status of a ${NAME} batch. Import the JSON files in its output folder.`,
  );
}

function partOf(json: Json): Part | null {
  const { data } = outline.safeParse(unwrap(json));
  if (!data?.shardInfo || data.shardInfo.shardCount <= 1) return null;

  const { shardIndex, shardCount, textOffset } = data.shardInfo;
  return {
    total: shardCount,
    from: shardIndex + 1,
    to: shardIndex + 1,
    startsAfresh: true,
    continues: shardIndex + 1 < shardCount,
    identity: String(shardIndex),
    // Each shard's text starts where that of the one before it ends.
    offers: [`${shardIndex}@${textOffset}`],
    awaits: [`${shardIndex + 1}@${textOffset + Array.from(data.text).length}`],
  };
}

function documentIn(documents: GoogleDocument[]): Reading[] {
  const opened = documents.map((one, at) => ({ ...one, shard: openShard(one, documents[at + 1]) }));
  const entities = opened.flatMap(({ entities, shard }) =>
    entities.map((entity) => ({ entity, shard })),
  );
  const pages = opened.flatMap(({ pages, shard }) =>
    pages.map((page, index) => ({ page, index, shard })),
  );

  const onlyClasses = entities.every(({ entity }) => isClass(entity));
  const named = onlyClasses ? [] : entityFields(entities);
  const onPages = pageFields(pages);
  const fields = [...named, ...onPages];
  if (fields.length === 0) return [noFields(whyEmpty(documents))];

  const images = pageImages(pages.map(({ page }) => page));
  const readings = found({
    extractor: ['google-document-ai', processorOf(documents)],
    likelyType: typeShownBy(named) ?? (onPages.length > 0 ? 'form' : 'document'),
    fields,
    pageImages: images,
  });
  if (images || !pages.some(({ page }) => page.image?.content)) return readings;
  return [
    ...readings,
    warning('Its page images were left out, as some are absent or damaged. Attach the original.'),
  ];
}

function whyEmpty(documents: GoogleDocument[]): string {
  const error = documents.find((one) => one.error?.message)?.error;
  if (error) throw failure(NAME, error.message);

  const classes = documents.flatMap(({ entities }) => entities.flatMap(({ type }) => type ?? []));
  return classes.length > 0
    ? `This is the output of a ${NAME} splitter or classifier, which only names kinds of document ` +
        `(${[...new Set(classes)].slice(0, 10).join(', ')}). Send the pages to an extractor.`
    : `This ${NAME} result holds no entities, form fields or tables. ` +
        'Process the document with an extractor or the form parser.';
}

/** "projects/1/locations/eu/processors/2/processorVersions/v3" gives "v3". */
function processorOf([first]: GoogleDocument[]): string | undefined {
  return first?.revisions
    .findLast(({ processor }) => processor)
    ?.processor?.split('/')
    .at(-1);
}

/** A document does not name its processor, but each pretrained one has entities of its own. */
const TELLING_ENTITIES = {
  invoice: ['invoice_id', 'invoice_date', 'invoice_type'],
  receipt: ['receipt_date', 'purchase_time', 'tip_amount'],
  id_document: ['family_name', 'given_names', 'Family Name', 'Given Names'],
};

function typeShownBy(fields: DraftField[]): string | undefined {
  return Object.entries(TELLING_ENTITIES).find(([, telling]) =>
    fields.some(({ name }) => telling.includes(name)),
  )?.[0];
}

function gapsIn(shards: GoogleDocument[]): Reading[] {
  const total = shards[0]?.shardInfo?.shardCount ?? 0;
  if (shards.length >= total) return [];
  return [
    warning(
      `This is only a part of a result: ${shards.length} of its ${total} shards. ` +
        'Fields may be missing. Import all the shards of a document together.',
    ),
  ];
}
