import { ok } from '@/e2e/fixtures/migration';
import type { TestDesk, TestKey, TestPerson } from '@/e2e/support/desk';

/** A running desk, and those who use it. */
export interface Cast {
  desk: TestDesk;
  agent: TestKey;
  /** With every role, so that each page counts all that it can. */
  person: TestPerson;
}

export async function castOn(desk: TestDesk): Promise<Cast> {
  const email = `${crypto.randomUUID()}@example.com`;
  return {
    desk,
    agent: await desk.key('agent'),
    person: await desk.person(['admin', 'supervisor', 'owner', 'reviewer', 'qa_lead'], { email }),
  };
}

/** A cutover that needs one record, which the case "move" has. */
export async function declareGate({ person }: Cast): Promise<void> {
  await ok(person.put('/domains/data', { owners: [person.email] }));
  await ok(person.put('/sources/ledger', { domain: 'data', maxAgeSeconds: 10_000_000 }));
  await ok(person.put('/actions/cutover', { requires: [{ source: 'ledger' }] }));
  await ok(person.post('/sources/ledger/records', { case: 'move', version: 1, state: 'clear' }));
}

export const gateRequest = { case: 'move', action: 'cutover' };
