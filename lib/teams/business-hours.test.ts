import fc from 'fast-check';
import { expect, it } from 'vitest';
import { HOUR, MINUTE } from '@/lib/core/time';
import { addBusinessMinutes, type Calendar } from './business-hours';
import { type Shift, weekdays } from './words';

const daily = (from: string, to: string): Shift => ({ days: [...weekdays], from, to });
const office: Shift = { days: weekdays.slice(0, 5), from: '09:00', to: '17:00' };
const night = daily('22:00', '06:00');
const calendar = (timeZone: string, ...hours: Shift[]): Calendar => ({
  timeZone,
  hours,
  closedDays: [],
});

const berlin = calendar('Europe/Berlin', office);
const berlinNights = calendar('Europe/Berlin', night);
const sydney = calendar('Australia/Sydney', office);
const split = calendar('Europe/Madrid', daily('16:00', '20:00'), daily('09:00', '14:00'));

// prettier-ignore
const cases: [string, Calendar, string, number, string][] = [
  ['within hours', berlin, '2026-03-02T10:00:30+01:00', 30, '2026-03-02T10:30:30+01:00'],
  ['before opening', berlin, '2026-03-02T03:00+01:00', 30, '2026-03-02T09:30+01:00'],
  ['up to closing exactly', berlin, '2026-03-02T16:30+01:00', 30, '2026-03-02T17:00+01:00'],
  ['from closing exactly', berlin, '2026-03-02T17:00+01:00', 30, '2026-03-03T09:30+01:00'],
  ['over the weekend of spring', berlin, '2026-03-27T16:50+01:00', 30, '2026-03-30T09:20+02:00'],
  ['over the weekend of autumn', berlin, '2026-10-23T16:50+02:00', 30, '2026-10-26T09:20+01:00'],
  ['a night of seven hours', berlinNights, '2026-03-28T22:00+01:00', 480, '2026-03-29T23:00+02:00'],
  ['a night of nine hours', berlinNights, '2026-10-24T22:00+02:00', 540, '2026-10-25T06:00+01:00'],
  ['opening in the skipped hour', calendar('America/New_York', daily('02:30', '04:00')), '2026-03-08T00:00-05:00', 10, '2026-03-08T03:10-04:00'],
  ['closing in the repeated hour', calendar('America/New_York', daily('00:00', '01:30')), '2026-11-01T01:20-04:00', 20, '2026-11-01T01:10-05:00'],
  ['the southern autumn', sydney, '2026-04-03T16:50+11:00', 30, '2026-04-06T09:20+10:00'],
  ['the southern spring', sydney, '2026-10-02T16:50+10:00', 30, '2026-10-05T09:20+11:00'],
  ['a half-hour zone', calendar('Asia/Kolkata', office), '2026-03-02T11:20Z', 30, '2026-03-03T09:20+05:30'],
  ['a half-hour change', calendar('Australia/Lord_Howe', night), '2026-10-03T22:00+10:30', 460, '2026-10-04T22:10+11:00'],
  ['a day without a midnight', calendar('America/Santiago', night), '2026-09-05T23:50-04:00', 20, '2026-09-06T01:10-03:00'],
  ['a split day', split, '2026-03-02T13:50+01:00', 30, '2026-03-02T16:20+01:00'],
  ['shifts that overlap', calendar('UTC', daily('09:00', '12:00'), daily('10:00', '11:00')), '2026-03-02T09:00Z', 190, '2026-03-03T09:10Z'],
  ['Sunday night into Monday', calendar('UTC', { ...night, days: ['sun'] }), '2026-03-02T05:50Z', 30, '2026-03-08T22:20Z'],
  ['a closed day', { ...berlin, closedDays: ['2026-12-25'] }, '2026-12-24T16:50+01:00', 30, '2026-12-28T09:20+01:00'],
  ['a closed day at all hours', { ...berlin, hours: null, closedDays: ['2026-12-25'] }, '2026-12-24T23:50+01:00', 30, '2026-12-26T00:20+01:00'],
  ['all hours', { ...berlin, hours: null }, '2026-03-29T01:50+01:00', 30, '2026-03-29T03:20+02:00'],
];

it.each(cases)('counts %s', (_name, calendar, start, minutes, due) => {
  expect(addBusinessMinutes(new Date(start), minutes, calendar)).toEqual(new Date(due));
});

/** Reads the wall clock each minute, by Intl alone. */
function countByMinute(start: number, minutes: number, team: Calendar): Date {
  const { timeZone, hours, closedDays } = team;
  const wall = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  let time = start;
  for (let left = minutes; left > 0; time += MINUTE) {
    const [date = '', clock = ''] = wall.format(time).split(' ');
    const today = (new Date(date).getUTCDay() + 6) % 7;
    const isOpen = hours?.some(({ days, from, to }) => {
      const on = (index: number): boolean => days.some((day) => weekdays.indexOf(day) === index);
      if (from < to) return on(today) && clock >= from && clock < to;
      return (on(today) && clock >= from) || (on((today + 6) % 7) && clock < to);
    });
    if (isOpen && !closedDays.includes(date)) left -= 1;
  }
  return new Date(time);
}

it('agrees with a count minute by minute, around clock changes', () => {
  const change = fc.constantFrom(
    ['Europe/Berlin', '2026-03-29'],
    ['Europe/Berlin', '2026-10-25'],
    ['America/St_Johns', '2026-11-01'],
    ['America/Santiago', '2026-04-05'],
    ['America/Santiago', '2026-09-06'],
    ['Australia/Lord_Howe', '2026-04-05'],
    ['Pacific/Chatham', '2026-09-27'],
    ['Asia/Kathmandu', '2026-12-31'],
  );
  const time = fc
    .integer({ min: 0, max: 47 })
    .map((half) => new Date(half * 30 * MINUTE).toISOString().slice(11, 16));
  const shift = fc.record({
    days: fc.subarray([...weekdays], { minLength: 4 }),
    from: time,
    to: time,
  });

  fc.assert(
    fc.property(
      change,
      fc.array(shift, { minLength: 1, maxLength: 3 }),
      fc.boolean(),
      fc.integer({ min: 0, max: 30 * 60 }),
      fc.integer({ min: 1, max: 900 }),
      ([timeZone, date], hours, isClosed, minutesBefore, minutes) => {
        const team = { timeZone, hours, closedDays: isClosed ? [date] : [] };
        const start = Date.parse(date) + 6 * HOUR - minutesBefore * MINUTE;
        expect(addBusinessMinutes(new Date(start), minutes, team)).toEqual(
          countByMinute(start, minutes, team),
        );
      },
    ),
    { seed: 3, numRuns: 150 },
  );
});
