import { describe, expect, it } from 'vitest';
import { readHandoffs, transcripts } from '@/e2e/fixtures/airline-handoffs';
import { readTranscript } from '../transcript/read-transcript';
import { checkSummary } from './check-values';
import { findExactValues } from './exact-values';
import { sourcesOf } from './sources';

function read() {
  return readHandoffs().map(({ key, summary, traj }) => {
    const messages = readTranscript(traj.map((raw, index) => ({ id: `${index}`, raw })));
    const check = (text) => checkSummary(text, sourcesOf([], messages, [text]));
    const values = findExactValues(messages, { summaries: [summary], proposals: [] });
    return { key, summary, traj, check, ...values };
  });
}

describe.skipIf(transcripts.missing)('the 14 airline handoffs', () => {
  it('have one value marked: a fee that only the agent worked out', () => {
    const checked = read().flatMap(({ summary, check }) => check(summary));

    expect(checked).toHaveLength(20);
    expect(checked.filter(({ found }) => !found)).toMatchObject([
      { text: '$222', seenIn: 'agent' },
    ]);
  });

  it('have a changed digit caught', () => {
    const missed = [];
    let changes = 0;
    for (const { summary, check } of read()) {
      for (const { start, text } of check(summary).filter(({ found }) => found)) {
        for (const { index, 0: digit } of text.matchAll(/\d/g)) {
          for (const other of '0123456789'.replace(digit, '')) {
            const changed = text.slice(0, index) + other + text.slice(index + 1);
            const marks = check(
              summary.slice(0, start) + changed + summary.slice(start + text.length),
            );
            changes += 1;
            if (!marks.some((mark) => mark.text === changed && !mark.found)) missed.push(changed);
          }
        }
      }
    }
    // These two are the balances of the same customer's vouchers.
    expect({ changes, missed }).toEqual({ changes: 396, missed: ['$150', '$152'] });
  });

  it('show a few values first, each of them verbatim in its message', () => {
    const handoffs = read();
    for (const { traj, leading, others } of handoffs) {
      for (const { value, messageId, currency } of [...leading, ...others]) {
        expect(traj[messageId]).toMatchObject({
          role: 'tool',
          content: expect.stringContaining(value),
        });
        expect(currency).toBeNull();
      }
    }
    expect(handoffs.map(({ leading }) => leading.length)).toEqual([
      0, 7, 8, 6, 6, 7, 7, 0, 0, 6, 6, 8, 8, 8,
    ]);
    expect(handoffs.flatMap(({ others }) => others)).toHaveLength(322);
  });

  it('lead with the true total, which a summary leaves out', () => {
    const { summary, leading } = read().find(({ key }) => key === 'airline-8');

    expect(summary).not.toMatch(/4,?875/);
    expect(leading.slice(0, 2)).toMatchObject([
      { label: 'Paid', value: '1625', failed: true },
      { label: 'Total price', value: '4875', failed: true },
    ]);
  });
});
