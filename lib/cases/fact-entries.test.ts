import { expect, it } from 'vitest';
import { advance, effectOf } from './fact-entries';

/** "p:1.00" is a person's $1.00, and "a:2.00" an agent's $2.00. */
function lastEffect(entries) {
  let standing, effect;
  for (const entry of entries.split(' ')) {
    const [who, amount] = entry.split(':');
    const authorKind = who === 'p' ? 'person' : 'key';
    const row = { authorKind, value: JSON.stringify(amount), currency: 'USD' };
    effect = effectOf(standing, row);
    if (effect.startsWith('repeats')) continue;
    standing = advance(standing, { ...row, applied: effect === 'applies' });
  }
  return effect;
}

it.each([
  ['an agent revises its own', 'a:1 a:2', 'applies'],
  ['an agent sends it again', 'a:1 a:1', 'repeats'],
  ['a person confirms', 'a:1 p:1', 'applies'],
  ['a person saves twice', 'p:1 p:1', 'repeats'],
  ['an agent differs', 'a:1 p:2 a:1', 'disputes'],
  ['an agent agrees, in other digits', 'p:2.50 a:2.5', 'repeats'],
  ['agreeing does not make it the agent’s', 'p:2 a:2 a:3', 'disputes'],
  ['an agent insists', 'p:2 a:1 a:1', 'repeats_dispute'],
  ['an agent tries a third value', 'p:2 a:1 a:3', 'disputes'],
  ['an agent comes round', 'p:2 a:1 a:2', 'ends_dispute'],
  ['and differs once more', 'p:2 a:1 a:2 a:1', 'disputes'],
  ['a person dismisses a dispute', 'p:2 a:1 p:2', 'applies'],
  ['an accepted value is the person’s', 'p:2 a:1 p:1 a:3', 'disputes'],
])('%s', (_, entries, effect) => expect(lastEffect(entries)).toBe(effect));
