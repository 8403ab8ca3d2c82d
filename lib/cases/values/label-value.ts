import { humanize } from '@/lib/core/words';
import { isKeyAnIdentifier, type Member } from './find-in-json';
import { ID_WORD, MONEY_WORD, wordsOf } from './vocabulary';

const VERB = /^(get|fetch|find|look|lookup|up|search|list|read|retrieve|query|details?|info)$/;
const WRAPPER = /^(data|results?|items?|records?|response|body|output|content|text)$/;
/** These say too little without the name of what they belong to. */
const BARE = /^(id|number|code|amount|price|total|value|date|dob)$/;

/** What to call a value: "Flight date" for `flights[0].date`, or the words before it in prose. */
export function labelValue({ path, lead, kind }: Member, tool: string): string {
  if (lead.length > 0) return humanize(lead.join(' '));

  const [name, parent] = path
    .filter((step) => typeof step === 'string')
    .filter((step) => !isKeyAnIdentifier(step) && !WRAPPER.test(step))
    .reverse()
    .map((step) => wordsOf(step).join(' '));
  const subject = wordsOf(tool)
    .filter((word) => !VERB.test(word))
    .join(' ');

  if (name === undefined) return humanize(subject ? `${subject} result` : kind);
  if (
    parent &&
    MONEY_WORD.test(parent) &&
    parent.endsWith('s') &&
    !BARE.test(name) &&
    kind === 'amount'
  ) {
    return humanize(`${name} ${singular(parent)}`);
  }
  const owner = parent ?? (ID_WORD.test(name) ? subject : '');
  const words = BARE.test(name) ? `${singular(owner)} ${name}` : name;
  const label = typeof path.at(-1) === 'number' || kind === 'identifier' ? singular(words) : words;
  return humanize(label.replace(/\bdob$/, 'date of birth'));
}

function singular(words: string): string {
  return words.replace(/ies$/, 'y').replace(/(?<![siu])s$/, '');
}
