import { createHash } from 'node:crypto';
import { isSignedBy } from '@/lib/records/verify-receipt';
import { broken, ChainCheck, type Known, type Verified } from './chain-check';
import { logEnd, logEntry, type LogHeader, logHeader, signedText } from './schema';

export async function verifyExport(
  lines: AsyncIterable<string>,
  known: Known,
): Promise<Verified & { header: LogHeader }> {
  const digest = createHash('sha256');
  let start: { header: LogHeader; publicKeys: string[]; chain: ChainCheck } | undefined;
  let signature: string | undefined;
  let number = 0;

  for await (const untrimmed of lines) {
    number += 1;
    const line = untrimmed.trim();
    if (!line) continue;
    if (signature !== undefined) throw broken(`line ${number} comes after its end`);

    const value = parseLine(line, number);
    signature = start && logEnd.safeParse(value).data?.end.signature;
    if (signature !== undefined) continue;

    digest.update(line);
    if (start) {
      start.chain.add(logEntry.safeParse(value).data ?? unreadable(number));
    } else {
      const header = logHeader.safeParse(value).data ?? unreadable(number);
      const publicKeys = known.publicKeys ?? header.keys;
      start = {
        header,
        publicKeys,
        chain: new ChainCheck({ ...known, publicKeys, mayHaveGaps: !header.whole }),
      };
    }
  }
  if (!start || signature === undefined) throw broken('the file was cut off');

  const { header, publicKeys, chain } = start;
  const verified = chain.finish();
  if (header.whole && verified.head.sequence !== header.head)
    throw broken(`event ${verified.head.sequence + 1} is missing`);
  if (!isSignedBy(publicKeys, signedText(digest.digest('hex')), signature))
    throw broken('a line was edited or removed, or another desk signed it');
  return { ...verified, header };
}

function parseLine(line: string, number: number): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return unreadable(number);
  }
}

function unreadable(number: number): never {
  throw broken(`line ${number} is damaged or cut off`);
}
