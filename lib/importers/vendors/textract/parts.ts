import type { Json } from '@/lib/core/json';
import { count } from '@/lib/core/words';
import type { Warning } from '../../reading';
import { warning } from '../outcomes';
import { hasAny } from '../parse';
import type { Part } from '../vendor';
import { type Outline, outline, type Response } from './schema';

type Links = Outline['Blocks'];

/**
 * A NextToken is not the only sign of a part. The last part has none, and neither have the
 * numbered files that a job writes to S3.
 */
export function partOf(json: Json): Part | null {
  if (!hasAny(json, 'JobStatus', 'NextToken', 'Blocks')) return null;
  const { data } = outline.safeParse(json);
  if (!data) return null;
  return data.ExpenseDocuments.length > 0 ? expensePart(data) : blocksPart(data);
}

function blocksPart({ Blocks, NextToken, DocumentMetadata }: Outline): Part | null {
  const [first] = Blocks;
  if (!first) return null;

  const referredTo = referredIds(Blocks);
  const from = first.Page ?? 1;
  const to = Blocks.reduce((last, block) => Math.max(last, block.Page ?? 1), from);
  const part: Part = {
    total: DocumentMetadata?.Pages ?? 0,
    from,
    to,
    startsAfresh: first.BlockType === 'PAGE',
    continues: Boolean(NextToken),
    identity: first.Id,
    offers: Blocks.map(({ Id }) => Id).filter((id) => !referredTo.has(id)),
    awaits: missingIds(Blocks),
  };
  const whole = !part.continues && part.awaits.length === 0 && hasEveryPage(Blocks, part.total);
  return whole ? null : part;
}

function expensePart({
  ExpenseDocuments,
  NextToken,
  JobStatus,
  DocumentMetadata,
}: Outline): Part | null {
  const from = ExpenseDocuments[0]?.ExpenseIndex ?? 1;
  const to = ExpenseDocuments.at(-1)?.ExpenseIndex ?? from;
  if (!NextToken && (from === 1 || !JobStatus)) return null;
  return {
    total: DocumentMetadata?.Pages ?? 0,
    from,
    to,
    startsAfresh: true,
    continues: Boolean(NextToken),
    identity: String(from),
    offers: [],
    awaits: [],
  };
}

function referredIds(blocks: Links): Set<string> {
  return new Set(blocks.flatMap((block) => block.Relationships.flatMap(({ Ids }) => Ids)));
}

function missingIds(blocks: Links): string[] {
  const missing = referredIds(blocks);
  for (const { Id } of blocks) missing.delete(Id);
  return [...missing];
}

function hasEveryPage(blocks: Links, pages: number): boolean {
  return blocks.filter((block) => block.BlockType === 'PAGE').length >= pages;
}

/** What is lacking from a result, once its parts are together. */
export function gapsIn(parts: Response[]): Warning[] {
  const lack = describeLack(parts);
  const skipped = parts
    .flatMap((part) => part.Warnings)
    .map(({ ErrorCode, Pages }) => `page ${Pages.join(', ')} (${ErrorCode})`);

  const notices: string[] = [];
  if (lack) {
    notices.push(
      `This is only a part of a result: ${lack}. Fields may be missing. ` +
        'Import all the parts of a job together.',
    );
  }
  if (skipped.length > 0) {
    notices.push(`Amazon Textract had trouble with ${[...new Set(skipped)].join(', ')}.`);
  } else if (parts.some((part) => part.JobStatus === 'PARTIAL_SUCCESS')) {
    notices.push('Amazon Textract could read only some of the pages.');
  }
  return notices.map(warning);
}

function describeLack(parts: Response[]): string | null {
  if (parts.every((part) => part.NextToken)) return 'it has a NextToken, and no last part came';

  const blocks = parts.flatMap((part) => part.Blocks);
  const missing = missingIds(blocks).length;
  if (missing > 0) return `it refers to ${count(missing, 'block')} that it does not hold`;

  const pages = parts[0]?.DocumentMetadata?.Pages ?? 0;
  const succeeded = parts.every((part) => part.JobStatus !== 'PARTIAL_SUCCESS');
  if (blocks.length > 0 && succeeded && !hasEveryPage(blocks, pages)) {
    return `it does not hold all of its ${count(pages, 'page')}`;
  }
  return null;
}
