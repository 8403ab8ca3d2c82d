import { z } from 'zod';
import { jsonValue } from '@/lib/core/json';
import type { Point } from '../boxes';
import { anyCase, confidenceOutOf, listOf, numeric } from '../parse';

// One schema holds every generation, since they differ in their members' names and little else.
// https://learn.microsoft.com/rest/api/aiservices/document-models/get-analyze-result

const text = z.string().optional();
const number = numeric();
const integer = numeric(z.int32());
const confidence = confidenceOutOf(1);
const page = numeric(z.int32().min(1)).optional();

/** The service gives x and y in turn. Its SDKs give points. */
const polygon = z
  .union([z.array(number).transform(toPoints), z.array(anyCase({ x: number, y: number }))], {
    error: 'A polygon is a list of numbers or of points.',
  })
  .optional();

function toPoints(numbers: number[]): Point[] {
  return numbers.flatMap((y, at) => (at % 2 === 1 ? { x: numbers[at - 1] ?? 0, y } : []));
}

const region = { pageNumber: page, page, polygon, boundingPolygon: polygon, boundingBox: polygon };

/** Version 2 has `text` and one region. Later ones have `content` and a list of regions. */
const printed = { content: text, text, ...region, boundingRegions: listOf(anyCase(region)) };
const element = anyCase(printed);
export type Element = z.output<typeof element>;

const typedValues = {
  value: jsonValue.optional(),
  valueString: text,
  valueDate: text,
  valueTime: text,
  valuePhoneNumber: text,
  valueCountryRegion: text,
  valueCountry: text,
  valueGender: text,
  valueSelectionMark: text,
  valueSignature: text,
  valueNumber: number.optional(),
  valueInteger: number.optional(),
  valueBoolean: z.boolean().optional(),
  valueCurrency: jsonValue.optional(),
  valueAddress: jsonValue.optional(),
  valueSelectionGroup: jsonValue.optional(),
};
export const typedMembers = Object.keys(typedValues) as (keyof typeof typedValues)[];

const items = z.array(jsonValue).optional();
const members = z.record(z.string(), jsonValue).optional();

/** Its children are parsed as they are reached. */
export const field = anyCase({
  ...printed,
  ...typedValues,
  confidence,
  valueType: text,
  labelData: element.optional(),
  valueData: element.optional(),
  // As the service, the JavaScript SDK and the .NET SDK name them.
  valueArray: items,
  values: items,
  valueList: items,
  valueObject: members,
  properties: members,
  valueDictionary: members,
});
export type Field = z.output<typeof field>;

const table = anyCase({
  cells: listOf(
    anyCase({
      ...printed,
      confidence,
      rowIndex: integer.default(0),
      columnIndex: integer.default(0),
      columnSpan: integer.default(1),
      kind: jsonValue.optional(),
      isHeader: z.boolean().optional(),
    }),
  ),
  caption: element.optional(),
});
export type Table = z.output<typeof table>;

const pair = anyCase({ key: element.optional(), value: element.optional(), confidence });
export type Pair = z.output<typeof pair>;

const layout = { tables: listOf(table), keyValuePairs: listOf(pair) };
const pages = listOf(
  anyCase({
    pageNumber: page,
    page,
    width: number.optional(),
    height: number.optional(),
    ...layout,
  }),
);

const extracted = {
  docType: text,
  documentType: text,
  formType: text,
  modelId: text,
  fields: members,
};
const document = anyCase(extracted);
export type AzureDocument = z.output<typeof document>;

export const result = anyCase({
  apiVersion: text,
  version: text,
  documents: listOf(document),
  documentResults: listOf(document),
  pages,
  readResults: pages,
  pageResults: pages,
  ...layout,
  // The SDKs for version 2 give each document by itself, with its pages.
  ...extracted,
});
export type Result = z.output<typeof result>;

const error = anyCase({
  code: text,
  message: text,
  innererror: anyCase({ message: text }).optional(),
});

export const operation = anyCase({
  status: text,
  error: error.optional(),
  analyzeResult: anyCase({ errors: listOf(error) }).optional(),
});
