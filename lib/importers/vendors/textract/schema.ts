import { z } from 'zod';
import type { Box } from '@/lib/documents/schema';
import { boxAround } from '../boxes';
import { anyCase, confidenceOutOf, listOf, numeric } from '../parse';

// https://docs.aws.amazon.com/textract/latest/APIReference/API_Types.html

const text = z.string().optional();
const number = numeric();
const integer = numeric(z.int32());
const confidence = confidenceOutOf(100);
const page = numeric(z.int32().min(1)).optional();

const geometry = anyCase({
  BoundingBox: anyCase({
    Left: number,
    Top: number,
    Width: number,
    Height: number,
  }).optional(),
  Polygon: listOf(anyCase({ X: number, Y: number })),
}).optional();

export function boxOf(given: z.output<typeof geometry>, pageNumber: number): Box | undefined {
  if (!given) return undefined;
  if (!given.BoundingBox) {
    const corners = given.Polygon.map(({ X, Y }) => ({ x: X, y: Y }));
    return boxAround(corners, pageNumber);
  }
  const { Left, Top, Width, Height } = given.BoundingBox;
  const corners = [
    { x: Left, y: Top },
    { x: Left + Width, y: Top + Height },
  ];
  return boxAround(corners, pageNumber);
}

const links = {
  Id: z.string(),
  BlockType: z.string(),
  Page: page,
  Relationships: listOf(anyCase({ Type: z.string(), Ids: listOf(z.string()) })),
};

const block = anyCase({
  ...links,
  Text: text,
  Confidence: confidence,
  Geometry: geometry,
  EntityTypes: listOf(z.string()),
  SelectionStatus: text,
  RowIndex: integer.default(1),
  ColumnIndex: integer.default(1),
  ColumnSpan: integer.default(1),
  Query: anyCase({ Text: text, Alias: text }).optional(),
});
export type Block = z.output<typeof block>;

const detection = anyCase({ Text: text, Confidence: confidence, Geometry: geometry }).optional();

const typedField = anyCase({
  Type: anyCase({ Text: text }).optional(),
  LabelDetection: anyCase({ Text: text }).optional(),
  ValueDetection: detection,
  PageNumber: page,
  GroupProperties: listOf(anyCase({ Types: listOf(z.string()) })),
});
export type TypedField = z.output<typeof typedField>;

const expenseDocument = anyCase({
  SummaryFields: listOf(typedField),
  LineItemGroups: listOf(
    anyCase({ LineItems: listOf(anyCase({ LineItemExpenseFields: listOf(typedField) })) }),
  ),
});
export type ExpenseDocument = z.output<typeof expenseDocument>;

const job = {
  DocumentMetadata: anyCase({ Pages: integer.optional() }).optional(),
  JobStatus: text,
  NextToken: text,
};

export const response = anyCase({
  ...job,
  StatusMessage: text,
  Warnings: listOf(anyCase({ ErrorCode: text, Pages: listOf(integer) })),
  Blocks: listOf(block),
  ExpenseDocuments: listOf(expenseDocument),
  IdentityDocuments: listOf(anyCase({ IdentityDocumentFields: listOf(typedField) })),
  AnalyzeDocumentModelVersion: text,
  AnalyzeExpenseModelVersion: text,
  AnalyzeIDModelVersion: text,
  AnalyzeLendingModelVersion: text,
  // An error as boto3 holds it, and as the service sends it.
  Error: anyCase({ Code: text, Message: text }).optional(),
  __type: text,
  Message: text,
});
export type Response = z.output<typeof response>;

/** As much of a response as tells whether it is whole. */
export const outline = anyCase({
  ...job,
  Blocks: listOf(anyCase(links)),
  ExpenseDocuments: listOf(anyCase({ ExpenseIndex: integer.default(1) })),
});
export type Outline = z.output<typeof outline>;
