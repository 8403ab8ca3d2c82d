import { MOST_NAMES, type NamedDocument } from '@/lib/documents/names-schema';
import type { Destination } from '../destination';
import { FileIndex } from './file-index';
import { ownersOf } from './file-names';
import type { Claim } from './settle-claims';

export interface StoredClaims {
  claims: Claim[];
  /** The digests of the files that a mere likeness of names must not replace, by document. */
  kept: Map<string, string>;
}

/** The claims of documents that are there already, to pages that came without their document. */
export async function claimStored(
  files: File[],
  { findByName }: Destination,
  hasPage: Set<string>,
): Promise<StoredClaims> {
  const names = [...new Set(files.flatMap(ownersOf))].filter(Boolean);
  const documents: NamedDocument[] = [];
  for (let start = 0; start < names.length; start += MOST_NAMES) {
    documents.push(...(await findByName(names.slice(start, start + MOST_NAMES))));
  }

  const index = new FileIndex(files);
  const found: StoredClaims = { claims: [], kept: new Map() };
  for (const { id, origin, fileDigest } of documents) {
    const match = hasPage.has(id) ? null : index.find({ id, origins: origin ? [origin] : [] });
    if (!match) continue;

    // Many results are saved as "output.json". Those of one file share the start of their ids.
    const owner = match.by === 'id' ? id : id.replace(/(?<=^[0-9a-f]{16})-\d+$/, '');
    found.claims.push({ ...match, id, owner });
    if (match.by === 'origin' && fileDigest) found.kept.set(id, fileDigest);
  }
  return found;
}
