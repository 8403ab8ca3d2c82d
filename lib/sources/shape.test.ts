import { expect, test } from 'vitest';
import { shapeErrorOf } from './shape';

const closed = { properties: { rows: { type: 'number' } }, additionalProperties: false };
const attachments = [{ name: 'books.csv', digest: 'sha256:0' }];

test.each([
  [closed, { rows: 1, attachments }, null],
  [closed, { rows: 1, row: 2 }, 'content must NOT have additional properties (row)'],
  [{ required: ['attachments'] }, { attachments }, null],
  [{ required: ['attachments'] }, {}, "content must have required property 'attachments'"],
])('the shape %j judges %j', (shape, content, error) => {
  expect(shapeErrorOf(JSON.stringify(shape), content)).toBe(error);
});
