import { z } from 'zod';
import {
  createDocument,
  type ZodOpenApiOperationObject,
  type ZodOpenApiPathsObject,
  type ZodOpenApiResponseObject,
} from 'zod-openapi';
import { describeGrantees, granteesOf } from '@/lib/core/permissions';
import { webhookBody } from '@/lib/deliveries/webhook-body';
import { version } from '@/package.json';
import { type Endpoint, fileBody, fileResponse, splitRoute } from './endpoint';
import { API_PREFIX } from './match-route';
import { problem } from './problem';
import { streamKindOf } from './stream-response';

const bytes = { '*/*': { schema: { type: 'string', format: 'binary' } } } as const;

const idempotencyHeader = z.object({
  'Idempotency-Key': z
    .string()
    .max(255)
    .optional()
    .describe('The same request with the same key replays the first answer, for 24 hours.'),
});

const webhook: ZodOpenApiOperationObject = {
  operationId: 'eventWebhook',
  tags: ['webhooks'],
  summary: 'What a webhook receives',
  description:
    'Signed as Standard Webhooks specifies. `GET /event-types` gives the form of each `data`.',
  requestParams: {
    header: z.object({
      'webhook-id': z.string().describe('The same on every attempt. Drop one that you have seen.'),
      'webhook-timestamp': z.string(),
      'webhook-signature': z.string().describe('Two, with a space between, during a rotation.'),
    }),
  },
  requestBody: { content: json(webhookBody) },
  responses: {
    '2XX': { description: 'Delivered' },
    410: { description: 'Turns the subscription off' },
  },
};

export function openApiDocument(endpoints: readonly Endpoint[]): object {
  const paths: ZodOpenApiPathsObject = {};
  for (const endpoint of endpoints) {
    const { method, path } = splitRoute(endpoint.route);
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(endpoint) };
  }

  return createDocument(
    {
      openapi: '3.1.0',
      info: { title: 'Holdpoint', version, license: { name: 'MIT', identifier: 'MIT' } },
      servers: [{ url: API_PREFIX }],
      paths,
      webhooks: { event: { post: webhook } },
      components: {
        securitySchemes: {
          key: { type: 'http', scheme: 'bearer' },
          session: { type: 'apiKey', in: 'cookie', name: 'next-auth.session-token' },
        },
      },
    },
    { allowEmptySchema: { custom: true } },
  );
}

function describe(endpoint: Endpoint): ZodOpenApiOperationObject {
  const { method, path } = splitRoute(endpoint.route);
  const { permission } = endpoint.operation;
  const isPublic = permission === 'public';
  const pathNames = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
  const body = endpoint.wholeBody ?? endpoint.body;
  const access = isPublic ? 'Needs no credential.' : `Takes ${describeGrantees(permission)}.`;

  return {
    operationId: endpoint.route
      .toLowerCase()
      .replace(/\W+(\w)?/g, (_, next = '') => next.toUpperCase()),
    tags: [path.split('/')[1] ?? ''],
    summary: endpoint.summary,
    description: [endpoint.description, access].filter(Boolean).join('\n\n'),
    security: isPublic ? [] : [{ key: [] }, { session: [] }],
    'x-roles': isPublic ? undefined : granteesOf(permission),
    requestParams: {
      path: z.object(Object.fromEntries(pathNames.map((name) => [name, z.string()]))),
      ...(endpoint.query && { query: endpoint.query }),
      ...(method === 'POST' && !endpoint.neverReplayed && { header: idempotencyHeader }),
    },
    requestBody: body && { content: body === fileBody ? bytes : json(body) },
    responses: {
      ...(endpoint.created !== true && { 200: success(endpoint, 'Done') }),
      ...(endpoint.created && { 201: success(endpoint, 'Created') }),
      default: {
        description: 'Refused',
        content: { 'application/problem+json': { schema: problem } },
      },
    },
  };
}

function success({ response }: Endpoint, description: string): ZodOpenApiResponseObject {
  const stream = streamKindOf(response);
  if (stream) {
    return {
      description: 'A streamed file. If the server fails part-way, it breaks the connection.',
      content: { [stream.mediaType]: { schema: stream.line ?? { type: 'string' } } },
    };
  }
  return { description, content: response === fileResponse ? bytes : json(response) };
}

function json(schema: z.ZodType): Record<string, { schema: z.ZodType }> {
  return { 'application/json': { schema } };
}
