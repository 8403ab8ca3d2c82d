import { beforeAll, expect, it } from 'vitest';
import { keyRoles, personRoles } from '@/lib/core/actor';
import { endpoints } from '@/lib/http/endpoints';
import { setUpDesk } from '../support/vitest';

const people = personRoles.join(' ');
const keys = keyRoles.map((role) => `key:${role}`).join(' ');
const agents = 'key:agent key:steward';
const overseers = 'admin auditor key:auditor';

/** Written out apart from the product's own table, so that a slip there fails here. */
const allowed = [
  [`nobody ${people} ${keys}`, ['GET /links/{token}', 'POST /links/{token}', 'GET /receipt-keys']],
  [`${people} ${keys}`, ['GET /me', 'GET /events', 'GET /activity']],
  [people, ['GET /overview', 'GET /case-keys', 'GET /activity/filters', 'PUT /me/password']],
  [
    overseers,
    [
      'GET /people',
      'GET /keys',
      'GET /retention',
      'GET /exports/events.jsonl',
      'GET /exports/events.csv',
    ],
  ],
  ['admin', ['POST /erasures/preview', 'POST /erasures', 'PUT /retention']],
  [people, ['POST /erasures/drafts']],
  [
    'admin',
    [
      'POST /people',
      'PATCH /people/{id}',
      'POST /people/{id}/links',
      'POST /keys',
      'POST /keys/{id}/revoke',
    ],
  ],

  [`${people} ${agents} key:auditor`, ['GET /cases/{key}', 'GET /cases/{key}/context']],
  [`supervisor owner ${overseers}`, ['GET /cases/{key}/notes']],
  ['supervisor owner', ['POST /cases/{key}/notes']],
  [
    `supervisor owner reviewer qa_lead ${agents}`,
    ['POST /cases/{key}/facts', 'POST /cases/{key}/issues'],
  ],
  [`supervisor owner admin ${agents}`, ['PUT /cases/{key}/rules']],
  [`${people} ${agents} key:auditor`, ['GET /cases/{key}/transcript', 'GET /cases/{key}/values']],
  [`supervisor ${agents} ${overseers}`, ['GET /escalations/{id}/check']],
  [
    agents,
    [
      'POST /escalations',
      'POST /cases/{key}/customer',
      'POST /escalations/{id}/withdraw',
      'POST /replies/{id}/delivery',
      'POST /cases/{key}/messages',
      'POST /cases/{key}/attempts',
    ],
  ],
  [
    `supervisor ${agents} ${overseers}`,
    ['GET /escalations', 'GET /escalations/{id}', 'GET /replies', 'GET /proposals/{id}'],
  ],
  [
    'supervisor',
    [
      'POST /escalations/{id}/claim',
      'POST /escalations/{id}/release',
      'POST /escalations/{id}/take-over',
      'POST /escalations/{id}/transfer',
      'POST /escalations/{id}/snooze',
      'POST /escalations/{id}/reopen',
      'POST /escalations/{id}/replies',
      'POST /shift/hand-over',
      'GET /supervisors',
      'POST /escalations/{id}/resolve',
      'POST /proposals/{id}/decision',
      'POST /cases/{key}/customer/choice',
    ],
  ],

  [agents, ['POST /cases/{key}/claims']],
  [`${people} ${agents} key:auditor`, ['GET /cases/{key}/report', 'GET /citations/{id}']],
  [`owner supervisor ${agents} ${overseers}`, ['GET /conflicts', 'GET /conflicts/{id}']],
  [`owner supervisor ${agents}`, ['POST /cases/{key}/conflicts']],
  ['owner supervisor', ['POST /conflicts/{id}/ruling', 'POST /conflicts/{id}/reopen']],
  [agents, ['POST /proposals/{id}/withdraw']],
  [`supervisor key:admin ${overseers}`, ['GET /approval-rules', 'GET /proposals/{id}/checks']],
  ['admin key:admin', ['PUT /approval-rules/caps/{id}', 'PUT /approval-rules/second-approver']],
  [`owner supervisor ${overseers}`, ['GET /policy-gaps', 'GET /policy-gaps/counts']],
  ['owner', ['POST /policy-gaps/cover', 'POST /policy-gaps/uncover']],

  [`supervisor ${agents} ${overseers}`, ['GET /escalations/counts']],
  [`supervisor key:admin ${overseers}`, ['GET /teams', 'GET /teams/{key}', 'GET /routing-rules']],
  ['admin key:admin', ['PUT /teams/{key}', 'DELETE /teams/{key}', 'PUT /routing-rules']],

  [
    `qa_lead admin ${agents}`,
    ['POST /documents', 'PUT /documents/{id}/file', 'POST /file-matches'],
  ],
  [
    `reviewer qa_lead ${agents} ${overseers}`,
    ['GET /documents/{id}', 'GET /documents/{id}/file', 'GET /cases/{key}/documents'],
  ],
  [
    'reviewer qa_lead',
    [
      'POST /reviews/next',
      'GET /reviews/{id}',
      'POST /reviews/{id}/renew',
      'POST /reviews/{id}/release',
      'POST /reviews/{id}/submit',
      'POST /reviews/{id}/reject',
      'POST /reviews/{id}/skip',
      'POST /reviews/{id}/ask',
      'POST /reviews/{id}/undo',
      'GET /reviews/recent',
      'POST /documents/{id}/amend',
    ],
  ],
  [
    `reviewer qa_lead ${agents} ${overseers}`,
    [
      'GET /documents',
      'GET /document-filters',
      'GET /documents/{id}/history',
      'GET /exports/documents.jsonl',
      'GET /exports/documents.csv',
      'GET /exports/fields.csv',
      'GET /exports/labels.jsonl',
      'GET /exports/labels.csv',
    ],
  ],
  [
    `qa_lead key:admin ${overseers}`,
    [
      'GET /accuracy',
      'GET /accuracy/trend',
      'GET /accuracy/reliability',
      'GET /accuracy/extractors',
      'GET /sampling',
      'GET /sampling/plan',
      'GET /agreement',
      'GET /accuracy/export',
    ],
  ],
  [`qa_lead ${overseers}`, ['GET /accuracy/errors']],
  [`qa_lead key:admin ${overseers}`, ['GET /drift', 'GET /drift/alarms']],
  [`qa_lead ${overseers}`, ['GET /drift/alarms/{id}', 'GET /drift/alarms/{id}/documents']],
  ['qa_lead', ['POST /drift/alarms/{id}/recall', 'POST /drift/alarms/{id}/close']],
  ['qa_lead', ['PATCH /document-types/{name}/sampling']],
  [
    `qa_lead key:admin ${overseers}`,
    ['GET /thresholds', 'GET /document-types/{name}/thresholds/history'],
  ],
  ['qa_lead admin key:admin', ['PUT /document-types/{name}', 'POST /document-types/{name}/trial']],
  [
    'qa_lead',
    [
      'POST /document-types/{name}/thresholds',
      'POST /document-types/{name}/thresholds/activate',
      'PUT /document-types/{name}/target',
      'POST /thresholds/{id}/remove',
      'POST /thresholds/{id}/restore',
    ],
  ],
  [
    `reviewer qa_lead key:admin ${agents} ${overseers}`,
    ['GET /document-types', 'GET /document-types/{name}'],
  ],

  ['admin key:admin', ['PUT /domains/{key}', 'PUT /sources/{key}', 'PUT /actions/{key}']],
  ['admin key:admin', ['DELETE /domains/{key}', 'DELETE /sources/{key}', 'DELETE /actions/{key}']],
  [
    'admin key:admin',
    [
      'POST /actions/{key}/pause',
      'POST /actions/{key}/resume',
      'POST /gate/pause',
      'POST /gate/resume',
    ],
  ],
  [
    `owner key:admin ${agents} ${overseers}`,
    ['GET /domains', 'GET /domains/{key}', 'GET /actions', 'GET /actions/{key}'],
  ],
  [
    `owner key:admin key:connector ${agents} ${overseers}`,
    [
      'GET /sources',
      'GET /sources/{key}',
      'GET /sources/{key}/records/{case}',
      'GET /records',
      'GET /records/{id}',
      'GET /records/{id}/attachments/{name}',
      'GET /receipts/{id}',
      'GET /receipts/{id}/file',
    ],
  ],
  ['owner key:connector', ['POST /sources/{key}/records', 'POST /attachments']],
  [
    `owner supervisor key:executor ${agents} ${overseers}`,
    [
      'GET /holds',
      'GET /holds/{id}',
      'GET /gate/approvals',
      'GET /gate/operations',
      'GET /gate/operations/{operationId}',
      'GET /gate/decisions',
      'GET /gate/decisions/{id}',
      'GET /gate/decisions/{id}/replay',
    ],
  ],
  [`owner supervisor key:admin key:executor ${agents} ${overseers}`, ['GET /gate/switch']],
  ['owner admin key:admin', ['POST /gate/dry-run']],
  ['owner supervisor admin', ['POST /holds']],
  [`owner ${overseers}`, ['GET /notices']],
  ['key:steward', ['POST /packets', 'POST /packets/{id}/retract']],
  ['owner admin', ['POST /holds/{id}/close', 'POST /notices/{id}/acknowledge']],
  [
    'owner',
    [
      'POST /receipts',
      'POST /receipts/{id}/revoke',
      'POST /attestations',
      'POST /records/{id}/verify',
      'POST /records/{id}/void',
      'POST /sources/{key}/promote',
      'POST /holds/{id}/decline',
      'POST /holds/{id}/pass',
    ],
  ],
  [`key:executor ${agents}`, ['POST /gate/check']],
  ['key:executor', ['POST /gate/authorize', 'POST /gate/operations/{operationId}/readback']],

  [`${people} ${keys}`, ['GET /event-types']],
  [people, ['GET /me/notifications', 'PUT /me/notifications']],
  [`supervisor ${agents} ${overseers}`, ['GET /criteria', 'GET /proposals']],
  [
    'supervisor',
    [
      'PUT /criteria',
      'POST /criteria/examples',
      'PUT /escalations/{id}/unnecessary',
      'DELETE /escalations/{id}/unnecessary',
    ],
  ],
  ['owner admin', ['PUT /holds/{id}/false', 'DELETE /holds/{id}/false']],
  [`supervisor owner qa_lead ${overseers}`, ['GET /scorecard']],
  [agents, ['POST /cases/{key}/checkpoints', 'POST /cases/{key}/costs']],
  [`${people} ${agents} key:auditor`, ['GET /cases/{key}/checkpoints']],
  [`supervisor owner admin ${agents}`, ['PUT /cases/{key}/ticket', 'DELETE /cases/{key}/ticket']],
  [`owner key:admin ${agents} ${overseers}`, ['GET /gate/tools']],
  [
    `key:admin ${overseers}`,
    ['GET /subscriptions', 'GET /subscriptions/{id}', 'GET /subscriptions/{id}/deliveries'],
  ],
  [
    'admin key:admin',
    [
      'PUT /gate/tools',
      'POST /subscriptions',
      'PATCH /subscriptions/{id}',
      'DELETE /subscriptions/{id}',
      'POST /subscriptions/{id}/rotate',
      'POST /subscriptions/{id}/test',
      'POST /subscriptions/{id}/replay',
      'POST /deliveries/{id}/replay',
    ],
  ],
].flatMap(([who, routes]) => routes.map((route) => [route, who.split(' ').sort()]));

const desk = setUpDesk();
const callers = new Map();

beforeAll(async () => {
  const scopes = {
    steward: { domains: ['x'] },
    connector: { sources: ['x'] },
    executor: { actions: ['x'] },
  };
  callers.set('nobody', desk.anonymous);
  for (const role of personRoles) callers.set(role, await desk.person(role));
  for (const role of keyRoles) callers.set(`key:${role}`, await desk.key(role, scopes[role]));
});

it('lists every endpoint here', () => {
  expect(allowed.map(([route]) => route).sort()).toEqual(
    endpoints.map(({ route }) => route).sort(),
  );
});

it.each(allowed)('%s lets in only its roles', async (route, expected) => {
  const [method, path] = route.replace(/\{\w+\}/g, 'x').split(' ');
  const admitted = [];
  for (const [name, caller] of callers) {
    const { status } = await caller[method.toLowerCase()](path, method === 'GET' ? undefined : {});
    expect(status, name).toBeLessThan(500);
    if (status !== (name === 'nobody' ? 401 : 403)) admitted.push(name);
  }
  expect(admitted.sort()).toEqual(expected);
});
