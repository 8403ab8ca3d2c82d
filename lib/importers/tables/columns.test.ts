import { describe, expect, test } from 'vitest';
import { inspectTable } from './inspect-table';
import { parseColumnChoice, withChoice } from './mapping';
import { csv, read } from './testing';

async function rolesOf(header: string, ...choices: string[]): Promise<string> {
  const { columns, fault } = await inspectTable(csv(header), choices.map(parseColumnChoice));
  return fault ?? columns.map(({ role, field }) => (field ? `${role}:${field}` : role)).join();
}

test.each([
  [
    'Document ID,Type,Field Name,Extracted Value,Score,Ground-Truth',
    'id,documentType,field,value,confidence,truth',
  ],
  ['id,document id,type,doc type,field,value', 'ignore,id,ignore,documentType,field,value'],
  ['id,name,value', 'id,field,value'],
  ['id,name,value,date', 'id,value:name,value:value,value:date'],
  ['id,value,value confidence', 'id,value:value,confidence:value'],
  ['id,name,name confidence,value', 'id,value:name,confidence:name,value:value'],
  ['id,type,type confidence', 'id,value:type,confidence:type'],
  ['id,documentType,type', 'id,documentType,value:type'],
  ['id,due date,dueAt,page', 'id,value:due date,dueAt,value:page'],
  ['id,VendorName,vendor_name.conf', 'id,value:VendorName,confidence:VendorName'],
  ['id,credit score,net value', 'id,value:credit score,value:net value'],
  ['id,total_value,total_confidence', 'id,value:total,confidence:total'],
  ['id,Confidence (total),Total', 'id,confidence:total,value:total'],
  ['id,a,confidence,b,confidence', 'id,value:a,confidence:a,value:b,confidence:b'],
  ['id,tax,tax %,tax conf,tax % conf', 'id,value:tax,value:tax %,confidence:tax,confidence:tax %'],
  ['id,合計,合計 confidence', 'id,value:合計,confidence:合計'],
])('%s is read as %s', async (header, roles) => {
  expect(await rolesOf(header)).toBe(roles);
});

test.each([
  ['id,field,Wert', 'no "value" column'],
  ['id,Feld,value,confidence', 'whose confidence the column "confidence" holds'],
  ['id,total,totl truth', 'the value that "totl truth" is about'],
  ['id,field,value,Value', '"value" and "Value (column D)" both hold the value'],
  ['id,field,value,x,y', 'no "width" or "height"'],
  ['id,type', "No column holds a field's value"],
  ['inv-1,31.06,0.97', 'No header row'],
  ['Dear reader', 'No header row'],
])('%s is refused', async (header, fault) => {
  expect(await rolesOf(header)).toContain(fault);
});

test.each(['a,x,y,x', 'a,name,key,0.5'])('the row %s does not pass for the header', async (row) => {
  const { documents } = await read(csv('id,one,two,three', row));
  expect(documents.map(({ id }) => id)).toEqual(['a']);
});

describe('a mapping', () => {
  test.each([
    ['Nr,Feld,Wert', ['nr=ID', 'Feld=field', 'WERT=value'], 'id,field,value'],
    ['id,Nr,total', ['Nr=id'], 'value:id,id,value:total'],
    ['id,type', ['type=value'], 'id,value:type'],
    [
      'id,Sum,Sum truth,P',
      ['Sum=value:Total', 'P=confidence:Total'],
      'id,value:Total,truth:Total,confidence:Total',
    ],
    ['id,a,a confidence,b', ['a=ignore'], 'id,ignore,ignore,value:b'],
    ['id,field,value,value', ['value (column D)=truth'], 'id,field,value,truth'],
  ])('reads %s with %j', async (header, choices, roles) => {
    expect(await rolesOf(header, ...choices)).toBe(roles);
  });

  test('finds its header below a title, and shows examples', async () => {
    const file = csv('Stand;März;2026', 'Nr;Feld;Wert', '1;a;x', '1;b;');
    const mapping = ['Nr=id', 'Feld=field', 'Wert=value'].map(parseColumnChoice);
    expect(await inspectTable(file, mapping)).toEqual({
      layout: 'row-per-field',
      fault: null,
      columns: [
        { header: 'Nr', role: 'id', samples: ['1'] },
        { header: 'Feld', role: 'field', samples: ['a', 'b'] },
        { header: 'Wert', role: 'value', samples: ['x'] },
      ],
    });
  });

  test('says when it names a column that is not there', async () => {
    const { warnings } = await read(csv('id,total', 'a,1'), [parseColumnChoice('Nr=id')]);
    expect(warnings).toEqual([': The mapping names "Nr", and this file has no such column.']);
  });

  test('gives a role that one column alone has to the latest choice', () => {
    const mapping = ['A=id', 'B=value'].map(parseColumnChoice);
    expect(withChoice(mapping, { header: 'C', role: 'id' })).toEqual(
      ['B=value', 'C=id'].map(parseColumnChoice),
    );
    expect(withChoice(mapping, { header: 'A', role: 'value' })).toEqual(
      ['B=value', 'A=value'].map(parseColumnChoice),
    );
  });

  test("renames a field's confidence along with it", () => {
    const renamed = parseColumnChoice('Sum=value:total');
    expect(withChoice([parseColumnChoice('P=confidence:sum')], renamed, 'sum')).toEqual([
      parseColumnChoice('P=confidence:total'),
      renamed,
    ]);
  });

  test("asks for a confidence's field where there are several", async () => {
    expect(await rolesOf('id,a,b,P', 'P=confidence')).toContain('Say whose confidence');
  });

  test.each(['Total', 'Total=sum', 'Nr=id:total'])('cannot be written as %s', (given) => {
    expect(() => parseColumnChoice(given)).toThrow(/role|take a field/);
  });
});
