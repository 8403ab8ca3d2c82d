import { receiveMessages } from '@/lib/conversation/receive-messages';
import { reportDelivery } from '@/lib/conversation/report-delivery';
import { sendReply } from '@/lib/conversation/send-reply';
import type { KeyActor, PersonActor } from '@/lib/core/actor';
import { DAY, later } from '@/lib/core/time';
import { claimEscalation } from '@/lib/escalations/claim-escalation';
import { createEscalation } from '@/lib/escalations/create-escalation';
import { snoozeEscalation } from '@/lib/escalations/snooze-escalation';
import { addNote } from '@/lib/notes/notes';
import { agent as agentSays, customer } from './chat';
import * as handoffs from './handoffs';
import type { Stage } from './stage';

/** What supervisors do between decisions: a conversation, a snooze, and a case that comes back. */
export async function tellShift(
  { people, as }: Stage,
  agent: KeyActor,
  tom: PersonActor,
): Promise<void> {
  async function reply(
    person: PersonActor,
    minutesAgo: number,
    id: string,
    text: string,
  ): Promise<void> {
    const sent = await sendReply(as(person, minutesAgo), { id, text });
    await reportDelivery(as(agent, minutesAgo), {
      id: sent.id,
      status: 'delivered',
      failure: null,
    });
  }

  const maya = people.supervisor;
  const waiting = await createEscalation(as(agent, 70), handoffs.missingDocument);
  await claimEscalation(as(maya, 66), waiting);
  await reply(
    maya,
    65,
    waiting.id,
    'Hello Sofia, this is Maya. Send a photo of the passport when you are home, and I’ll correct the name.',
  );
  const snoozing = as(maya, 64);
  await snoozeEscalation(snoozing, { id: waiting.id, until: later(snoozing.now, DAY) });

  const payment = await createEscalation(as(agent, 24), handoffs.paymentMismatch);
  const key = payment.case;
  await claimEscalation(as(tom, 20), payment);
  await reply(
    tom,
    19,
    payment.id,
    'Hello Omar, this is Tom. Checkout is $50.01 above your quote. I’m finding out why.',
  );
  await receiveMessages(as(agent, 18), {
    key,
    items: [customer('Thanks. I won’t pay more than $1,786.')],
  });
  await addNote(as(tom, 15), {
    key,
    text: 'It looks like a seat fee that is added twice. I have asked Fares.',
  });

  await createEscalation(as(agent, 6), {
    case: handoffs.lateLuggage.case,
    trigger: 'no_progress',
    title: 'The suitcase was broken',
    summary:
      'The $150.00 is paid. Yara now says that the bag arrived broken, and that is why she spent $112.40.',
    transcript: [
      agentSays('I have paid $150.00. A new suitcase is covered only once a bag is lost.'),
      customer('It arrived with the frame snapped. That is why I bought one.'),
    ],
  });
}
