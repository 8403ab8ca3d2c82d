import { expect, it } from 'vitest';
import { toNotices } from './notices';

const me = { id: 'me', email: 'me@example.com', roles: ['supervisor'] };
const member = (id: string, active = true) => ({ id, name: id, email: id, active });
const teams = [
  { id: 'mine', members: [member('me'), member('tom')] },
  { id: 'theirs', members: [member('tom')] },
  { id: 'deserted', members: [member('ines', false)] },
];

const event = (type: string, data: Record<string, unknown> | null, actorId = 'other') => ({
  id: 'evt',
  type: `escalation.${type}`,
  actor: { kind: 'person' as const, id: actorId, name: 'Tom' },
  case: 'order-1',
  subjectId: 'esc_1',
  summary: 'did it',
  data,
});

it.each([
  ['work without a team', event('created', { teamId: null, holderId: null }), true],
  ['work for my team', event('created', { teamId: 'mine', holderId: null }), true],
  ['work for another team', event('created', { teamId: 'theirs', holderId: null }), false],
  ['work for a deserted team', event('created', { teamId: 'deserted', holderId: null }), true],
  ['a bounce to a colleague', event('created', { teamId: 'mine', holderId: 'tom' }), false],
  ['a transfer to me', event('transferred', { teamId: 'theirs', holderId: 'me' }), true],
  ['my own release', event('released', { teamId: 'mine' }, 'me'), false],
  ['a wake-up of mine', event('woken', { teamId: null, holderId: 'me' }), true],
  ['my customer', event('customer_wrote', { teamId: null, holderId: 'me' }), true],
  ['a customer whom nobody holds', event('customer_wrote', { holderId: null }), false],
  ['a wake-up by my customer', event('woken', { cause: 'customer', holderId: 'me' }), false],
  ['a wake-up into the queue', event('woken', { cause: 'customer', holderId: null }), true],
  ['a climb to me', event('climbed', { to: { id: 'me' } }), true],
  ['a climb to a colleague', event('climbed', { to: { id: 'tom' } }), false],
  ['a climb to everyone', event('climbed', { to: null }), true],
  ['an erased event', event('climbed', null), false],
])('tells of %s: %#', (_name, given, isTold) => {
  expect(toNotices([given], me, teams)).toHaveLength(isTold ? 1 : 0);
});

it('makes one notice of a burst', () => {
  const burst = Array.from({ length: 40 }, () => event('created', {}));
  expect(toNotices(burst, me, teams)).toMatchObject([{ title: '40 things need you', href: '/' }]);
});

it('an owner hears of the holds that name them, but not of their own doing', () => {
  const hold = (id: string, owner: string, by: string) => ({
    id,
    type: 'hold.opened',
    actor: { id: by },
    case: 'move-88',
    subjectId: id,
    summary: 'A hold',
    data: { owner },
  });
  const events = [
    hold('h1', 'dana@example.com', 'key'),
    hold('h2', 'sam@example.com', 'key'),
    hold('h3', 'dana@example.com', 'dana'),
    event('created', {}),
  ];
  expect(
    toNotices(events, { id: 'dana', email: 'dana@example.com', roles: ['owner'] }, []),
  ).toMatchObject([{ href: '/holds/h1' }]);
});
