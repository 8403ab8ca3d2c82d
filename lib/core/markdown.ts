// Puts anyone's text into GitHub-flavoured Markdown so that it stays text. What could be read as
// markup goes into a code span, not behind backslashes, because a model reads the source and
// would copy them into an identifier.

const LINE_BREAK = /\r\n|[\n\v\f\r\x1c-\x1e\x85\u2028\u2029]/u;
const UNPRINTABLE = /[\p{Cc}\u2028\u2029]/gu;

const MARKUP = [
  /^(?![\p{L}\p{N}\p{Sc}("'“‘]|[-+]\p{Sc}?\d)/u,
  /^\d+[.)](\s|$)/,
  /\s$/,
  /[`*~[\]<>\\|]/,
  /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
  /&#?\w+;|#(?!\w)/,
  // These would become links.
  /:\/\/|www\.|@/i,
];

/** Text within one line, such as a heading or a list item. Line breaks become spaces. */
export function inline(text: string): string {
  return literal(text.split(LINE_BREAK).join(' ').trim());
}

/** A value within one line, with nothing lost. One that a line cannot hold is given as JSON. */
export function exact(text: string): string {
  return text.search(UNPRINTABLE) === -1 ? literal(text) : asJson(text);
}

/** `exact`, within a table. */
export function cell(text: string): string {
  // Parsers disagree on whether a backslash escapes the backslash that escapes a pipe.
  return text.includes('\\|') ? asJson(text) : exact(text).replaceAll('|', '\\|');
}

/** Headings and rows are plain text: each passes through `cell` here. */
export function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const [head = '', ...body] = [headings, ...rows].map((row) => line(row.map(cell)));
  return [head, line(headings.map(() => '---')), ...body].join('\n');
}

/** A block quote with a paragraph for each line. */
export function quote(text: string): string {
  const lines = text.split(LINE_BREAK).map(inline).filter(Boolean);
  return lines.map((line) => `> ${line}`).join('\n>\n');
}

/** Items are Markdown of one line each. */
export function list(items: string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

function literal(text: string): string {
  return text !== '' && MARKUP.some((pattern) => pattern.test(text)) ? codeSpan(text) : text;
}

function asJson(text: string): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(text).replace(UNPRINTABLE, escape).replaceAll('|', escape);
  return `${codeSpan(json)} (as JSON)`;
}

/** https://spec.commonmark.org/0.31.2/#code-spans */
function codeSpan(text: string): string {
  const runs = text.match(/`+/g) ?? [];
  const fence = '`'.repeat(runs.reduce((longest, run) => Math.max(longest, run.length), 0) + 1);
  const padding = /^[` ]|[` ]$/.test(text) && /[^ ]/.test(text) ? ' ' : '';
  return fence + padding + text + padding + fence;
}
