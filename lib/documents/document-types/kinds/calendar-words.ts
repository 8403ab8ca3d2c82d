const languages = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt'];
const joiners = ['st', 'nd', 'rd', 'th', 'of', 'er', 'de', 'del', '年', '月', '日'];

interface Words {
  months: [name: string, month: number][];
  weekdays: string[];
}

let words: Words | undefined;

/** From 1, for a month's name or three or more of its first letters, as `fold` gives them. */
export function monthOf(word: string): number | null {
  words ??= listWords();
  const months = words.months.filter(([name]) => starts(name, word)).map(([, month]) => month);
  return new Set(months).size === 1 ? (months[0] ?? null) : null;
}

/** A word that may stand in a date and says nothing more: "Monday", "of". */
export function isFiller(word: string): boolean {
  words ??= listWords();
  return joiners.includes(word) || words.weekdays.some((name) => starts(name, word));
}

/** In lower case and without accents. */
export function fold(text: string): string {
  return text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();
}

function starts(name: string, word: string): boolean {
  return word.length >= 3 && name.startsWith(word);
}

function listWords(): Words {
  const namesIn = (options: Intl.DateTimeFormatOptions, dates: number[]): [string, number][] =>
    languages.flatMap((language) => {
      const format = new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' });
      return dates.map((date, index): [string, number] => [fold(format.format(date)), index + 1]);
    });
  const months = Array.from({ length: 12 }, (_, month) => Date.UTC(2001, month));
  const week = Array.from({ length: 7 }, (_, day) => Date.UTC(2001, 0, day + 1));
  return {
    months: [...namesIn({ month: 'long' }, months), ...namesIn({ month: 'short' }, months)],
    weekdays: namesIn({ weekday: 'long' }, week).map(([name]) => name),
  };
}
