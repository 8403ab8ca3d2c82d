import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseJson } from './parse-json';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

describe('parseJson', () => {
  it('agrees with JSON.parse on whatever JSON.stringify writes', () => {
    fc.assert(
      fc.property(fc.json({ maxDepth: 6, stringUnit: 'binary' }), (text) => {
        expect(parseJson(text)).toEqual(JSON.parse(text));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('takes 32 levels and refuses 33', () => {
    expect(parseJson(nested(32))).toBeInstanceOf(Array);
    expect(() => parseJson(nested(33))).toThrow(expect.objectContaining({ code: 'too_deep' }));
  });

  it('does not count brackets in strings, after escapes either', () => {
    const value = ['\\', `"${'['.repeat(100)}`];
    expect(parseJson(JSON.stringify(value))).toEqual(value);
  });

  it.each([
    ['12345678901234567890', '12345678901234567890'],
    ['-9007199254740993', '-9007199254740993'],
    ['1e999', '1e999'],
    ['9007199254740991', 9007199254740991],
    ['0.97000002861022949', 0.9700000286102295],
    ['"id 12345678901234567890"', 'id 12345678901234567890'],
  ])('reads %s without changing an id', (token, value) => {
    expect(parseJson(`{"n": ${token}}`)).toEqual({ n: value });
  });

  it.each(['{', '{"a":1,}', 'NaN', '{12345678901234567890: 1', ''])('refuses %j', (text) => {
    expect(() => parseJson(text)).toThrow(expect.objectContaining({ code: 'malformed_json' }));
  });
});
