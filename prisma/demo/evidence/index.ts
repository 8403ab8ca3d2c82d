import type { Context } from '@/lib/core/operation';
import { addClaims } from '@/lib/evidence/add-claims';
import { newClaims } from '@/lib/evidence/claim-schema';
import { ruleOnConflict } from '@/lib/evidence/rule-on-conflict';
import { checkAction } from '@/lib/gate/check-action';
import { actionPolicy } from '@/lib/gate/action-schema';
import { putAction } from '@/lib/policy/put-action';
import { putDomain } from '@/lib/policy/put-domain';
import { domainPolicy } from '@/lib/sources/domain-schema';
import { asksForPerson, bereavement, refundOverLimit } from '../handoffs';
import type { Stage } from '../stage';
import * as claims from './claims';

/** Agents that read the airline's policies, and do not all find the same thing. */
export async function tellEvidence({ people, addKey, as }: Stage): Promise<void> {
  const admin = as(people.admin, 7 * 24 * 60);
  await putDomain(admin, {
    key: 'billing-policy',
    ...domainPolicy.parse({ owners: [people.owner.email] }),
  });
  const policy = actionPolicy.parse({ domain: 'billing-policy', irreversible: false });
  await putAction(admin, { key: 'send_certificate', ...policy });
  const policyAgent = await addKey('policy-agent', 'agent');
  const researcher = await addKey('research-agent', 'agent');

  const flight = String(refundOverLimit.case);
  await claim(as(policyAgent, 11), flight, claims.certificateByPolicy);
  await claim(as(researcher, 11), flight, [
    ...claims.certificateBySupport,
    ...claims.routeResearch,
  ]);
  await checkAction(as(policyAgent, 10), { case: flight, action: 'send_certificate', params: {} });

  const rebooking = String(bereavement.case);
  const { conflicts } = await claim(as(policyAgent, 8), rebooking, [
    claims.refundWindow(14, 'Conditions of carriage', 'verified'),
    claims.refundWindow(30, 'Help centre: refunds', 'extracted'),
  ]);
  for (const { id, suggested } of conflicts) {
    const reason = 'The conditions of carriage bind us. The help page describes last year’s offer.';
    await ruleOnConflict(as(people.owner, 6), {
      id,
      stands: suggested ? [suggested] : 'both',
      reason,
    });
  }
  await claim(as(researcher, 5), rebooking, [
    claims.refundWindow(30, 'Booking confirmation email', 'verified'),
  ]);

  const fees = await claim(as(policyAgent, 5), rebooking, [
    claims.changeFee('75.00', 'Fare rules, domestic'),
    claims.changeFee('200.00', 'Fare rules, international'),
  ]);
  for (const { id } of fees.conflicts) {
    const reason = '$75.00 applies within the country, and $200.00 abroad.';
    await ruleOnConflict(as(people.owner, 4), { id, stands: 'both', reason });
  }

  await claim(as(researcher, 3), String(asksForPerson.case), [
    claims.bagAllowance(2, 'Baggage page'),
    claims.bagAllowance(3, 'Loyalty handbook'),
  ]);
}

function claim(ctx: Context, key: string, items: claims.SentClaim[]): ReturnType<typeof addClaims> {
  return addClaims(ctx, { key, ...newClaims.parse({ items }) });
}
