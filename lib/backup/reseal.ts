import type { ClientBase } from 'pg';
import { seal, unseal } from '@/lib/core/seal';
import { credentialPurpose } from '@/lib/sources/fetch-record';
import { subscriptionPurpose } from '@/lib/subscriptions/sealed';
import type { BackupHeader } from './format';

interface SealedColumn {
  table: string;
  key: string;
  column: string;
  isList?: true;
  purposeOf(key: string): string;
}

/** All that the secret protects. Plain SQL, since the database may be at any earlier migration. */
export const sealedColumns: SealedColumn[] = [
  { table: 'DeskKey', key: 'purpose', column: 'sealed', purposeOf: (purpose) => purpose },
  { table: 'Source', key: 'key', column: 'sealedCredential', purposeOf: credentialPurpose },
  { table: 'Subscription', key: 'id', column: 'sealedAddress', purposeOf: subscriptionPurpose },
  {
    table: 'Subscription',
    key: 'id',
    column: 'sealedSecrets',
    isList: true,
    purposeOf: subscriptionPurpose,
  },
];

export function isSecretOf({ deskKey }: BackupHeader, secret: string): boolean {
  return !deskKey || unseal(secret, deskKey.purpose, deskKey.sealed) !== null;
}

export async function reseal(
  client: ClientBase,
  tables: string[],
  secrets: { from: string; to: string },
): Promise<void> {
  for (const { table, key, column, isList, purposeOf } of sealedColumns) {
    if (!tables.includes(table)) continue;
    const { rows } = await client.query<{ id: string; sealed: string | string[] }>(
      `SELECT "${key}" AS id, "${column}" AS sealed FROM "${table}" WHERE "${column}" IS NOT NULL`,
    );
    for (const { id, sealed } of rows) {
      const values = [sealed].flat().map((value) => {
        const text = unseal(secrets.from, purposeOf(id), value);
        return text === null ? value : seal(secrets.to, purposeOf(id), text);
      });
      await client.query(`UPDATE "${table}" SET "${column}" = $1 WHERE "${key}" = $2`, [
        isList ? values : values[0],
        id,
      ]);
    }
  }
  await forgetAccess(client);
}

/** Where the old secret is lost. New keys are made on first use, and old receipts still verify. */
export async function dropSealed(client: ClientBase, tables: string[]): Promise<void> {
  await client.query('DELETE FROM "DeskKey"; UPDATE "Source" SET "sealedCredential" = NULL');
  if (tables.includes('Subscription')) await client.query('DELETE FROM "Subscription"');
  await forgetAccess(client);
}

/** Cookies under the old secret are void, and a saved answer takes its caller's key to open. */
async function forgetAccess(client: ClientBase): Promise<void> {
  await client.query(`DELETE FROM "Session"; UPDATE "SavedResponse" SET sealed = ''`);
}
