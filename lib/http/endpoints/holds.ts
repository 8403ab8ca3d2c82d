import { pageOf } from '@/lib/core/paging';
import { holdInDetail } from '@/lib/gate/hold-schema';
import { openManualHold } from '@/lib/gate/open-manual-hold';
import { readHold } from '@/lib/gate/read-hold';
import { waitQuery } from '@/lib/gate/schema';
import { closeHold } from '@/lib/holds/close-hold';
import { declineHold } from '@/lib/holds/decline-hold';
import { listHolds } from '@/lib/holds/list-holds';
import { passHold } from '@/lib/holds/pass-hold';
import { closing, declining, hold, holdQuery, newHold, passing } from '@/lib/holds/schema';
import { acknowledgeNotice } from '@/lib/notices/acknowledge-notice';
import { listNotices } from '@/lib/notices/list-notices';
import { notice, noticeQuery } from '@/lib/notices/schema';
import { retractPacket } from '@/lib/packets/retract-packet';
import { newPacket, packet, packetEnvelope, retraction } from '@/lib/packets/schema';
import { screenPacket, sendPacket } from '@/lib/packets/send-packet';
import { endpoint } from '../endpoint';

export const holdEndpoints = [
  endpoint({
    route: 'GET /holds',
    summary: 'List holds',
    description: 'Open holds come oldest first; any other list comes newest first.',
    query: holdQuery,
    response: pageOf(hold),
    operation: listHolds,
  }),
  endpoint({
    route: 'GET /holds/{id}',
    summary: "Read a hold, with its record and the gate's checklist",
    description: 'With `wait`, it answers when the hold closes or its owner refuses.',
    query: waitQuery,
    response: holdInDetail,
    operation: readHold,
  }),
  endpoint({
    route: 'POST /holds/{id}/close',
    summary: 'Close a hold, with a reason',
    description: 'Not for a hold that rests on a record, which closes when the record passes.',
    body: closing,
    response: hold,
    operation: closeHold,
  }),
  endpoint({
    route: 'POST /holds',
    summary: 'Stop every action on a case',
    body: newHold,
    response: hold,
    operation: openManualHold,
    created: true,
  }),
  endpoint({
    route: 'POST /holds/{id}/decline',
    summary: 'Refuse to sign, with a reason for the agent',
    body: declining,
    response: hold,
    operation: declineHold,
  }),
  endpoint({
    route: 'POST /holds/{id}/pass',
    summary: 'Pass a hold to a deputy or another owner',
    body: passing,
    response: hold,
    operation: passHold,
  }),
  endpoint({
    route: 'POST /packets',
    summary: "Send a steward's cited request for a hold",
    description: 'It is checked against the current record. A 422 has every check in `checks`.',
    body: packetEnvelope,
    response: packet,
    operation: sendPacket,
    wholeBody: newPacket,
    beforeTransaction: screenPacket,
    created: true,
  }),
  endpoint({
    route: 'POST /packets/{id}/retract',
    summary: 'Retract a packet',
    description: 'Its hold stays.',
    body: retraction,
    response: packet,
    operation: retractPacket,
  }),
  endpoint({
    route: 'GET /notices',
    summary: 'List notices, newest first',
    description:
      'A policy was loosened while it blocked something, or a fact changed between an allow and' +
      ' its readback.',
    query: noticeQuery,
    response: pageOf(notice),
    operation: listNotices,
  }),
  endpoint({
    route: 'POST /notices/{id}/acknowledge',
    summary: 'Acknowledge a notice',
    response: notice,
    operation: acknowledgeNotice,
  }),
] as const;
