import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guardCell, unguardCell } from './cell-guard';

test.each(['=1+1', ' =1+1', '+49 30 1234', '@SUM(A1)', '-1+1', '-A1', '-', '\tx', '＝1', "'=1"])(
  '%j is kept as text',
  (value) => expect(guardCell(value)).toBe(`'${value}`),
);

test.each(['-5', '-1,234.50', '-1 234,50 €', '-$5.00', '-.5', '-2%', '0', '0.50', 'a=b', "'s", ''])(
  '%j is left as it is',
  (value) => expect(guardCell(value, { identifiers: true })).toBe(value),
);

test.each(['00123', '4111111111111111', '12E3'])('%j is kept as text on request', (value) => {
  expect(guardCell(value)).toBe(value);
  expect(guardCell(value, { identifiers: true })).toBe(`'${value}`);
});

test('unguarding gives back exactly what was guarded', () => {
  const awkward = fc.string({ unit: fc.constantFrom(..."''=-+@ \t01e.a"), maxLength: 6 });
  fc.assert(
    fc.property(awkward, fc.boolean(), (value, identifiers) => {
      expect(unguardCell(guardCell(value, { identifiers }))).toBe(value);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
