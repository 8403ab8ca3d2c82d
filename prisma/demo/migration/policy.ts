import type { Context } from '@/lib/core/operation';
import { actionPolicy } from '@/lib/gate/action-schema';
import { putAction } from '@/lib/policy/put-action';
import { putDomain } from '@/lib/policy/put-domain';
import { putSource } from '@/lib/policy/put-source';
import { domainPolicy } from '@/lib/sources/domain-schema';
import { sourcePolicy } from '@/lib/sources/schema';

// The demo is kept between visits, and no connector runs in it to keep its records fresh.
const maxAgeSeconds = 90 * 24 * 3600;

export const sources = {
  'launch-approval': {
    domain: 'launch',
    description: 'Whether the launch board has approved the move.',
  },
  'security-approval': {
    domain: 'launch',
    description: 'Whether the target has passed its security review.',
  },
  'cohort-list': {
    domain: 'data-integrity',
    description: 'Which cohorts of accounts a move covers.',
  },
  'backup-check': {
    domain: 'data-integrity',
    description: 'Whether the old ledger’s last backup can be restored.',
    maxAgeSeconds: 24 * 3600,
    whenMissing: 'surface_to_owner',
  },
  reconciliation: {
    domain: 'data-integrity',
    description: 'Whether the old and new ledgers agree on a cohort.',
    shape: {
      type: 'object',
      required: ['balance', 'difference'],
      properties: { balance: { type: 'string' }, difference: { type: 'string' } },
    },
  },
};

export const actions = {
  cutover: {
    oncePerCase: true,
    requires: [
      { source: 'launch-approval' },
      { source: 'security-approval' },
      { source: 'reconciliation', scopesFrom: 'cohort-list', receipt: true },
    ],
  },
  retire_old_ledger: { oncePerCase: true, requires: [{ source: 'backup-check' }] },
  write_off: { limit: { amount: '500.00', currency: 'USD', per: 'account' } },
};

interface Owners {
  data: string;
  dataDeputy: string;
  launch: string;
}

export async function declarePolicy(admin: Context, owners: Owners): Promise<void> {
  const deputies = [owners.dataDeputy];
  await putDomain(admin, {
    key: 'data-integrity',
    ...domainPolicy.parse({ owners: [owners.data], deputies }),
  });
  await putDomain(admin, { key: 'launch', ...domainPolicy.parse({ owners: [owners.launch] }) });
  for (const [key, source] of Object.entries(sources)) {
    await putSource(admin, { key, ...sourcePolicy.parse({ maxAgeSeconds, ...source }) });
  }

  for (const [key, action] of Object.entries(actions)) {
    await putAction(admin, { key, ...actionPolicy.parse({ domain: 'data-integrity', ...action }) });
  }
}
