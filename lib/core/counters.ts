import { Counter, Histogram, Registry } from 'prom-client';
import { processWide } from './process-wide';

/** What this instance has done since it started. */
export const counters = processWide('counters', () => {
  const registry = new Registry();
  const registers = [registry];
  return {
    registry,
    requests: new Histogram({
      name: 'holdpoint_request_duration_seconds',
      help: 'Requests, with the time that a long poll waited.',
      labelNames: ['route', 'status'],
      buckets: [0.01, 0.05, 0.25, 1, 5, 30],
      registers,
    }),
    gateDecisions: new Counter({
      name: 'holdpoint_gate_decisions_total',
      help: 'Answers of the gate.',
      labelNames: ['call', 'decision'],
      registers,
    }),
    deliveries: new Counter({
      name: 'holdpoint_delivery_attempts_total',
      help: 'Attempts to send a webhook, a Slack message or an email.',
      labelNames: ['channel', 'outcome'],
      registers,
    }),
  };
});
