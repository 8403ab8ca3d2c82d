import { expect, it } from 'vitest';
import { compareCandidates, stillAmbiguous } from './candidates';

const candidates = [
  { name: 'Sam Rivera', postcode: '78701', email: 'a@x.example', phone: '1' },
  { name: 'SAM RIVERA', postcode: '78701', email: 'b@x.example', phone: '2' },
  { name: 'Sam Rivera', postcode: '10027', email: 'c@x.example' },
];

it('puts first the identifiers that single one out', () => {
  expect(compareCandidates(candidates).map(({ name, tells }) => [name, tells])).toEqual([
    ['email', 'all'],
    ['postcode', 'some'],
    ['phone', 'some'],
    ['name', 'none'],
  ]);
});

it.each([
  [{}, true],
  [{ name: 'sam rivera' }, true],
  [{ name: 'Sam Rivera', postcode: '78701' }, true],
  [{ name: 'Sam Rivera', postcode: '10027' }, false],
  [{ id: 'C-1' }, false],
  [{ name: 'Someone else' }, false],
])('after %j, ambiguous is %s', (customer, expected) => {
  expect(stillAmbiguous(candidates, customer)).toBe(expected);
});
