import { Parser } from 'htmlparser2';
import { limits } from '@/lib/core/limits';
import { TableFault } from '../sheet';
import { damaged } from './archive';

export type Attributes = Record<string, string | undefined>;

/** Names come without a prefix, since some programs write `<x:row>`. */
export interface XmlHandler {
  open?: (name: string, attributes: Attributes) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Returns the function that takes each further piece of the XML. */
export function xmlParser({ open, text, close }: XmlHandler): (chunk: string) => void {
  let depth = 0;
  let sinceLastClose = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > limits.jsonDepth) throw new TableFault(damaged);
        open?.(localName(name), attributes);
      },
      ontext: text,
      onclosetag(name) {
        depth -= 1;
        sinceLastClose = 0;
        close?.(localName(name));
      },
    },
    { xmlMode: true },
  );

  return (chunk) => {
    // The parser holds on to whatever is unfinished.
    if (sinceLastClose > limits.jsonBytes) throw new TableFault(damaged);
    sinceLastClose += chunk.length;
    parser.write(chunk);
  };
}

export async function parseXml(
  chunks: AsyncIterable<string> | undefined,
  handler: XmlHandler,
): Promise<void> {
  const write = xmlParser(handler);
  for await (const chunk of chunks ?? []) write(chunk);
}

/** Gathers a cell's text from its runs, without the hints on how to pronounce it. */
export class CellText implements XmlHandler {
  private gathered = '';
  private isInText = false;
  private isInHint = false;

  open(name: string): void {
    if (name === 'rPh') this.isInHint = true;
    this.isInText = !this.isInHint && (name === 't' || name === 'v');
  }

  text(text: string): void {
    if (this.isInText) this.gathered += text;
    if (this.gathered.length > limits.jsonBytes) throw new TableFault(damaged);
  }

  close(name: string): void {
    if (name === 'rPh') this.isInHint = false;
    this.isInText = false;
  }

  /** Characters that XML cannot hold are written as `_x000D_`. */
  take(): string {
    const text = this.gathered;
    this.gathered = '';
    if (!text.includes('_x')) return text;
    return text.replaceAll(/_x([\dA-Fa-f]{4})_/g, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    );
  }
}

/** Of a reference such as "AB12", from 0. */
export function columnOf(reference: string): number {
  let column = 0;
  for (let index = 0; reference.charCodeAt(index) >= 65; index += 1) {
    column = column * 26 + (reference.charCodeAt(index) % 32);
  }
  return column - 1;
}
