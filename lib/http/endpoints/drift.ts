import { pageOf } from '@/lib/core/paging';
import { listAlarms } from '@/lib/drift/alarm-view';
import { closeAlarm } from '@/lib/drift/close-alarm';
import { readAlarm } from '@/lib/drift/read-alarm';
import { readWatch } from '@/lib/drift/read-watch';
import { recallDocuments } from '@/lib/drift/recall-documents';
import * as schema from '@/lib/drift/schema';
import { listUnchecked } from '@/lib/drift/unchecked';
import { endpoint } from '../endpoint';

export const driftEndpoints = [
  endpoint({
    route: 'GET /drift',
    summary: 'Read the drift score of each threshold in force, and the current alarms',
    response: schema.watch,
    operation: readWatch,
  }),
  endpoint({
    route: 'GET /drift/alarms',
    summary: 'List drift alarms, newest first',
    query: schema.alarmsQuery,
    response: pageOf(schema.alarmInList),
    operation: listAlarms,
  }),
  endpoint({
    route: 'GET /drift/alarms/{id}',
    summary: 'Read an alarm, with the samples that raised it',
    query: schema.alarmQuery,
    response: schema.alarm,
    operation: readAlarm,
  }),
  endpoint({
    route: 'GET /drift/alarms/{id}/documents',
    summary: 'List what its threshold let through and nobody has checked, newest first',
    description: 'Samples that await their review are left out. A recall of all covers them.',
    query: schema.uncheckedQuery,
    response: pageOf(schema.uncheckedDocument),
    operation: listUnchecked,
  }),
  endpoint({
    route: 'POST /drift/alarms/{id}/recall',
    summary: 'Recall accepted documents for review',
    description:
      'A request recalls up to 1,000, and none twice. Downstream gets `documents.recalled`. ' +
      'A recall of all closes the alarm when it reaches the end.',
    body: schema.recallRequest,
    response: schema.recallResult,
    operation: recallDocuments,
  }),
  endpoint({
    route: 'POST /drift/alarms/{id}/close',
    summary: 'Close an alarm, and leave its documents accepted',
    body: schema.closing,
    response: schema.alarmInList,
    operation: closeAlarm,
  }),
] as const;
