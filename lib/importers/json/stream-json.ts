import { type ParsedTokenInfo, Tokenizer, TokenParser, TokenType } from '@streamparser/json';
import { limits } from '@/lib/core/limits';
import { type JsonLine, notUtf8, parseLine, resultTooLong } from '../json-lines';
import { isChangedFile, readChunks } from '../read-chunks';
import { NEWLINE } from '../read-lines';

/** A fault after which nothing more of the file can be read. */
export type Break = JsonLine & { fault: string; breaks: true };

class Unreadable extends Error {}

/**
 * Each outermost value of a file, or each item where that is a list, with the line where it starts.
 * With `listKey`, the items of that member of each outermost object.
 */
export async function* streamJson(file: Blob, listKey?: string): AsyncGenerator<JsonLine | Break> {
  const splitter = new Splitter(listKey);
  let isAtEnd = false;
  try {
    for await (const chunk of readChunks(file)) {
      splitter.writeLines(chunk);
      yield* splitter.take();
    }
    isAtEnd = true;
    splitter.finish();
    yield* splitter.take();
  } catch (error) {
    if (!(error instanceof Error) || isChangedFile(error)) throw error;
    yield* splitter.take();
    yield { line: splitter.line, text: '', fault: describe(error, isAtEnd), breaks: true };
  }
}

function describe(error: Error, isAtEnd: boolean): string {
  if (error instanceof Unreadable) return error.message;
  // What the tokenizer's TextDecoder throws.
  if (error instanceof TypeError) return notUtf8;
  if (isAtEnd) return 'The JSON is cut off here. Save or download the file again.';

  const [, character = ''] = /^Unexpected "(.)"/.exec(error.message) ?? [];
  const advice = adviceOn[character] ?? 'Look for a stray comma, quote or bracket.';
  return `The JSON breaks here, so the rest was not read. ${advice}`;
}

/** By the first character of what models, Python and people write, and JSON lacks. */
const adviceOn: Record<string, string> = {
  '`': 'Remove the code fence.',
  '/': 'Remove the comment.',
  "'": 'Use double quotes.',
  N: 'Write null in place of NaN or None.',
  I: 'Write null in place of Infinity.',
};

/** Gathers the text of each item, so that it is parsed just as a line of JSON Lines is. */
class Splitter extends Tokenizer {
  line = 1;
  /** Checks the order of the tokens, and builds nothing. */
  private readonly grammar = new TokenParser({ paths: [], keepStack: false, separator: '' });
  private done: JsonLine[] = [];
  private item: { line: number; depth: number; pieces: string[] } | null = null;
  private depth = 0;
  /** The depth of the items of the list that is open. */
  private listDepth: number | null = null;
  private hasList = false;
  private lastString = '';
  private lastNumber = '';
  private bytesSinceItem = 0;

  constructor(private readonly listKey?: string) {
    super();
  }

  writeLines(chunk: Uint8Array): void {
    this.bytesSinceItem += chunk.length;
    if (this.bytesSinceItem > limits.resultBytes) throw new Unreadable(resultTooLong);

    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      this.write(chunk.subarray(start, end + 1));
      this.line += 1;
    }
    this.write(chunk.subarray(start));
  }

  finish(): void {
    this.end();
    this.grammar.end();
  }

  take(): JsonLine[] {
    return this.done.splice(0);
  }

  protected override parseNumber(written: string): number {
    this.lastNumber = written;
    return Number(written);
  }

  override onToken(info: ParsedTokenInfo): void {
    this.grammar.write(info);
    const { token, value } = info;
    const opens = token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET;
    const closes = token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET;

    if (!this.item && !closes) this.begin(token);
    this.depth += Number(opens) - Number(closes);
    if (this.depth > limits.jsonDepth + 2) {
      throw new Unreadable(`JSON may be nested ${limits.jsonDepth} levels deep. Flatten it.`);
    }

    if (this.item) this.add(this.item, this.spell(info));
    else if (token === TokenType.STRING) this.lastString = String(value);
    else if (closes) this.close();
  }

  /** Ends a list, or the object around it. */
  private close(): void {
    if (this.depth < (this.listDepth ?? 0)) {
      this.listDepth = null;
      this.hasList = true;
    }
    if (this.depth > 0) return;

    const fault = `This object has no list "${this.listKey}", as the first one has.`;
    if (!this.hasList) this.done.push({ line: this.line, text: '', fault });
    this.hasList = false;
  }

  /** Opens a list or an item, if this token starts one. */
  private begin(token: TokenType): void {
    const { depth, line, listKey } = this;
    if (token === TokenType.COMMA) return;

    const isListKey = depth === 1 && this.listDepth === null && this.lastString === listKey;
    if (token === TokenType.LEFT_BRACKET && (depth === 0 || isListKey)) this.listDepth = depth + 1;
    else if (depth === this.listDepth || (depth === 0 && listKey === undefined)) {
      this.item = { line, depth, pieces: [] };
    }
  }

  private add({ line, depth, pieces }: NonNullable<Splitter['item']>, piece: string): void {
    pieces.push(piece);
    if (this.depth > depth) return;
    this.done.push(parseLine(line, pieces.join('')));
    this.item = null;
    this.bytesSinceItem = 0;
  }

  private spell({ token, value }: ParsedTokenInfo): string {
    if (token === TokenType.NUMBER) return this.lastNumber;
    return token === TokenType.STRING ? JSON.stringify(value) : String(value);
  }
}
