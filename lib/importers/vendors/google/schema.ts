import { z } from 'zod';
import { jsonValue } from '@/lib/core/json';
import { anyCase, confidenceOutOf, listOf, numeric } from '../parse';

// https://cloud.google.com/document-ai/docs/reference/rest/v1/Document
// Protocol Buffers leave out zeros.

const text = z.string().optional();
const number = numeric();
const confidence = confidenceOutOf(1);
const integer = numeric(z.int32().min(0)).default(0);

const vertices = listOf(anyCase({ x: number.default(0), y: number.default(0) }));
const boundingPoly = anyCase({ vertices, normalizedVertices: vertices }).optional();
export type BoundingPoly = z.output<typeof boundingPoly>;

const textAnchor = anyCase({
  content: text,
  textSegments: listOf(anyCase({ startIndex: integer, endIndex: integer })),
}).optional();
export type TextAnchor = z.output<typeof textAnchor>;

const layout = anyCase({ textAnchor, confidence, boundingPoly }).optional();
export type Layout = z.output<typeof layout>;

/** Its properties are parsed as they are reached. */
export const entity = anyCase({
  type: text,
  mentionText: text,
  textAnchor,
  confidence,
  normalizedValue: anyCase({
    text,
    booleanValue: z.boolean().optional(),
    signatureValue: z.boolean().optional(),
    integerValue: number.optional(),
    floatValue: number.optional(),
  }).optional(),
  pageAnchor: anyCase({ pageRefs: listOf(anyCase({ page: integer, boundingPoly })) }).optional(),
  properties: listOf(jsonValue),
});
export type Entity = z.output<typeof entity>;

const rows = listOf(
  anyCase({ cells: listOf(anyCase({ layout, rowSpan: integer, colSpan: integer })) }),
);
const table = anyCase({ headerRows: rows, bodyRows: rows });
export type Table = z.output<typeof table>;

const size = { width: number.default(0), height: number.default(0) };

const page = anyCase({
  pageNumber: integer,
  dimension: anyCase(size).optional(),
  image: anyCase({ ...size, content: jsonValue.optional() }).optional(),
  formFields: listOf(anyCase({ fieldName: layout, fieldValue: layout, valueType: text })),
  tables: listOf(table),
});
export type Page = z.output<typeof page>;

const shard = {
  text: z.string().default(''),
  shardInfo: anyCase({ shardIndex: integer, shardCount: integer, textOffset: integer }).optional(),
};

/** As much of a document as tells whether it is whole. */
export const outline = anyCase(shard);

export const status = anyCase({ code: integer, status: text, message: text });

export const document = anyCase({
  ...shard,
  pages: listOf(page),
  entities: listOf(entity),
  revisions: listOf(anyCase({ processor: text })),
  error: status.optional(),
});
export type GoogleDocument = z.output<typeof document>;
