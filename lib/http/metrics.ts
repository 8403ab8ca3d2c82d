import type { NextRequest } from 'next/server';
import { Gauge, Registry } from 'prom-client';
import { counters } from '@/lib/core/counters';
import { SECOND } from '@/lib/core/time';
import { type Backlog, readBacklogs } from '@/lib/desk/read-backlogs';
import { visitorContext } from '@/lib/server/visitor-context';
import { authenticate } from './authenticate';
import { problemResponse } from './problem';

/** In Prometheus's text format: the desk's queues, and this instance's counters. */
export async function handleMetrics(request: NextRequest): Promise<Response> {
  try {
    const visitor = visitorContext(request.headers);
    const backlogs = await readBacklogs({
      ...visitor,
      actor: await authenticate(visitor, request),
    });
    const all = Registry.merge([toGauges(backlogs, visitor.now), counters.registry]);
    return new Response(await all.metrics(), {
      headers: { 'Content-Type': all.contentType, 'Cache-Control': 'no-store' },
    });
  } catch (error) {
    return problemResponse(error);
  }
}

function toGauges(backlogs: Backlog[], now: Date): Registry {
  const registry = new Registry();
  const gauge = (name: string, help: string): Gauge =>
    new Gauge({ name, help, labelNames: ['queue'], registers: [registry] });
  const depths = gauge('holdpoint_queue_depth', 'What waits, on the whole desk.');
  const ages = gauge('holdpoint_queue_oldest_seconds', 'How long the oldest has waited.');

  for (const { queue, depth, oldestAt } of backlogs) {
    depths.set({ queue }, depth);
    ages.set({ queue }, Math.max(0, now.getTime() - (oldestAt ?? now).getTime()) / SECOND);
  }
  return registry;
}
