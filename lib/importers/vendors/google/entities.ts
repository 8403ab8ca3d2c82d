import type { DraftField } from '../../reading';
import { label } from '../names';
import { parse } from '../parse';
import { type Entity, entity } from './schema';
import type { Shard } from './shard';

export interface PlacedEntity {
  entity: Entity;
  shard: Shard;
}

/** The form parser's wrapper around the dates, names and amounts that it noticed. */
const GENERIC = 'generic_entities';

/** A parent's confidence says little of its children's, so only leaves are fields. */
export function entityFields(entities: PlacedEntity[], prefix = '', parent = ''): DraftField[] {
  const parents = entities.filter(({ entity }) => entity.properties.length > 0);
  const rows = new Map(parents.map(({ entity }) => [label(entity.type), 0]));

  return entities.flatMap((placed) => {
    const type = label(placed.entity.type);
    const name = prefix + ownName(type, parent);
    const row = rows.get(type);
    if (row === undefined) return [leaf(name, placed)];

    const children = placed.entity.properties.map((json) => ({
      entity: parse(entity, json, `a property of "${name}"`),
      shard: placed.shard,
    }));
    if (type === GENERIC) return entityFields(children, prefix);

    rows.set(type, row + 1);
    // A line item that the model could not take apart is still a row among the others.
    if (children.length === 0) return [leaf(`${name}[${row}].text`, placed)];
    return entityFields(children, `${name}[${row}].`, type);
  });
}

/** Under `line_item`, `line_item/amount` is `amount`. */
function ownName(type: string, parent: string): string {
  return parent && type.startsWith(`${parent}/`) ? type.slice(parent.length + 1) : type;
}

function leaf(name: string, { entity, shard }: PlacedEntity): DraftField {
  const places = entity.pageAnchor?.pageRefs ?? [];
  const page = places.find((place) => place.boundingPoly)?.page ?? 0;
  const polygons = places.filter((place) => place.page === page).map((one) => one.boundingPoly);

  return {
    name,
    value: entity.mentionText?.trim() || shard.textAt(entity.textAnchor) || typedText(entity),
    confidence: entity.confidence,
    box: shard.boxAt(polygons, page),
  };
}

function typedText({ normalizedValue: typed }: Entity): string | null {
  const value =
    typed?.text ||
    (typed?.booleanValue ?? typed?.signatureValue ?? typed?.integerValue ?? typed?.floatValue);
  return value === undefined ? null : String(value);
}

/** A splitter's or a classifier's entity names a kind of document. Its anchor spans whole pages. */
export function isClass(entity: Entity): boolean {
  const places = entity.pageAnchor?.pageRefs ?? [];
  const pointsAtWords =
    places.length > 0
      ? places.some(({ boundingPoly: poly }) => poly?.normalizedVertices[0] ?? poly?.vertices[0])
      : Boolean(entity.textAnchor?.textSegments[0]);
  const hasValue = Boolean(entity.mentionText) || typedText(entity) !== null;
  return !pointsAtWords && !hasValue && entity.properties.length === 0;
}
