import { listReplies } from '@/lib/conversation/read-replies';
import { reportDelivery } from '@/lib/conversation/report-delivery';
import * as schema from '@/lib/conversation/schema';
import { sendReply } from '@/lib/conversation/send-reply';
import { pageOf, pageQuery } from '@/lib/core/paging';
import { addNote, listNotes } from '@/lib/notes/notes';
import { newNote, note } from '@/lib/notes/schema';
import { endpoint } from '../endpoint';

export const conversationEndpoints = [
  endpoint({
    route: 'POST /escalations/{id}/replies',
    summary: 'Reply to the customer',
    description: 'Only the holder can. It goes out as the event `reply.created`.',
    body: schema.newReply,
    response: schema.reply,
    operation: sendReply,
    created: true,
  }),
  endpoint({
    route: 'GET /replies',
    summary: 'List replies, oldest first',
    query: schema.replyQuery,
    response: pageOf(schema.reply),
    operation: listReplies,
  }),
  endpoint({
    route: 'POST /replies/{id}/delivery',
    summary: 'Report that a reply was delivered, or failed',
    description: 'A failure reopens a finished escalation.',
    body: schema.delivery,
    response: schema.reply,
    operation: reportDelivery,
  }),
  endpoint({
    route: 'POST /cases/{key}/notes',
    summary: 'Leave an internal note, which no agent reads',
    body: newNote,
    response: note,
    operation: addNote,
    created: true,
  }),
  endpoint({
    route: 'GET /cases/{key}/notes',
    summary: 'List internal notes, newest first',
    query: pageQuery,
    response: pageOf(note),
    operation: listNotes,
  }),
] as const;
