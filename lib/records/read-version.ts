import type { z } from 'zod';
import { operation } from '@/lib/core/operation';
import { whyNotOwn } from '@/lib/sources/authority';
import { currentRecord } from '@/lib/sources/current-records';
import { findDomain } from '@/lib/sources/domains';
import { readBasis } from '@/lib/sources/read-basis';
import { forRecordView, toRecordView } from '@/lib/sources/record-view';
import { findVersion } from './find-version';
import type { recordInDetail } from './tending-schema';

/** One version, beside the current one and the others of its source, case and scope. */
export const readVersion = operation(
  'sources.read',
  async (ctx, { id }: { id: string }): Promise<z.input<typeof recordInDetail>> => {
    const { db, actor } = ctx;
    const { record: asked, address, source } = await findVersion(ctx, id);
    const facts = (await currentRecord(ctx, address))?.facts;
    const hold = await db.hold.findFirst({ where: { ...address, status: 'open' } });
    const demands = await db.requirement.count({ where: { sourceKey: source.key, receipt: true } });
    const versions = await db.recordVersion.findMany({
      where: address,
      include: {
        ...forRecordView,
        receipts: { include: { signer: { select: { name: true } } }, orderBy: { signedAt: 'asc' } },
      },
      orderBy: [{ version: 'desc' }, { createdAt: 'asc' }],
      take: 50,
    });

    return {
      ...(await readBasis(ctx, address, asked.case)),
      asked,
      hold: hold?.id ?? null,
      disputed: facts?.disputed ?? false,
      shapeError: facts?.shapeError ?? null,
      needsReceipt: demands > 0,
      ownerRefusal: whyNotOwn(actor, await findDomain(ctx, source.domainKey))?.reason ?? null,
      versions: versions.map((row) => ({
        ...toRecordView(row, asked.case),
        receipts: row.receipts.map((receipt) => ({ ...receipt, signer: receipt.signer.name })),
      })),
    };
  },
);
