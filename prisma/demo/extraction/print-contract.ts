import { CONTRACT_TITLE, contractTerms, type Phrase } from './contract-terms';
import { Paper } from './paper';
import { FICTION, Press, type Printed, type TrueField } from './printed';

const [LEFT, RIGHT] = [48, 372];
const LINE_HEIGHT = 18;
/** No clause starts lower, so each ends on its own page. */
const LAST_HEADING = 470;

export function printContract(n: number, starts: Date): Printed {
  const press = new Press(new Paper(420, 594, { face: 'serif', size: 11.5 }));
  press.paper.type(CONTRACT_TITLE, 210, 96, { size: 24, bold: true, align: 'centre' });
  press.paper.rule(118, 150, '#1c1c1c');

  let y = 168;
  for (const [index, { heading, phrases }] of contractTerms(n, starts).entries()) {
    if (y > LAST_HEADING) {
      press.turn();
      y = 68;
    }
    press.paper.type(`${index + 1}. ${heading}`, LEFT, y, { size: 12.5, bold: true });
    y = printParagraph(press, phrases, y + 21) + 36;
  }

  for (const [side, party] of ['For the Airline', 'For the Supplier'].entries()) {
    press.paper.fill(LEFT + side * 180, y + 30, 144, 0.5, '#1c1c1c');
    press.paper.type(party, LEFT + side * 180, y + 44, { size: 9 });
  }
  return press.finish('contract');
}

/** Keeps each value on one line, so that one box holds it. Returns where the last line is. */
function printParagraph(press: Press, phrases: Phrase[], top: number): number {
  const { paper } = press;
  const words = phrases.flatMap<Phrase>((each) =>
    typeof each === 'string' ? each.split(/(?= )/) : each,
  );

  let [x, y] = [LEFT, top];
  for (const word of words) {
    let text = typeof word === 'string' ? word : word.truth;
    if (x + paper.measure(text) > RIGHT && !/^[.,]/.test(text)) {
      [x, y, text] = [LEFT, y + LINE_HEIGHT, text.trimStart()];
    }
    if (typeof word === 'string') paper.type(text, x, y);
    else press.field(word.name, text, x, y);
    x += paper.measure(text);
  }
  return y;
}

/** The same contract, from a sender that has its text and no pages. */
export function writeContract(n: number, starts: Date): Printed {
  const fields: TrueField[] = [];
  let sourceText = CONTRACT_TITLE.toUpperCase();
  const length = (): number => [...sourceText].length;

  for (const [index, { heading, phrases }] of contractTerms(n, starts).entries()) {
    sourceText += `\n\n${index + 1}. ${heading}\n`;
    for (const phrase of phrases) {
      const start = length();
      sourceText += typeof phrase === 'string' ? phrase : phrase.truth;
      if (typeof phrase !== 'string') fields.push({ ...phrase, span: { start, end: length() } });
    }
  }
  return {
    documentType: 'contract',
    papers: [],
    sourceText: `${sourceText}\n\n${FICTION}`,
    fields,
  };
}
