import { expect, test } from 'vitest';
import { shouldEscalate } from './should-escalate';

test.each([
  [{}, {}, false],
  [{ policy: 'covers', amount: '500.00', failedRetries: 1 }, {}, false],
  [{ amount: '500.000' }, {}, false],
  [{ amount: '500.01' }, {}, 'policy_exception'],
  [{ amount: '500.0000000000000001' }, {}, 'policy_exception'],
  [{ amount: '-740.00' }, {}, 'policy_exception'],
  [{ amount: '740.00' }, { limit: '1000' }, false],
  [{ amount: '5', currency: 'eur' }, { currency: 'USD' }, 'policy_exception'],
  [{ amount: '5', currency: 'usd' }, { currency: 'USD' }, false],
  [{ policy: 'exception' }, {}, 'policy_exception'],
  [{ policy: 'silent', amount: '740.00' }, {}, 'policy_gap'],
  [{ failedRetries: 2 }, {}, 'no_progress'],
  [{ failedRetries: 2 }, { maxRetries: 3 }, false],
  [{ failedRetries: 0 }, { maxRetries: 0 }, false],
  [{ stuck: true }, {}, 'no_progress'],
  [
    { customerAskedForPerson: true, policy: 'silent', amount: 'lots', sentiment: -1 },
    { limit: '?' },
    'customer_request',
  ],
])('%j under %j gives %s', (situation, rules, trigger) => {
  expect(shouldEscalate(situation, rules)).toMatchObject(
    trigger ? { escalate: true, trigger } : { escalate: false },
  );
});

test.each([
  [{ sentiment: 'furious' }, 'Sentiment and confidence are not triggers'],
  [{ confidence: 0.1 }, 'Sentiment and confidence are not triggers'],
  [{ amount: 740 }, '/amount: Send an amount as a decimal string'],
  [{ amount: '1,200.00' }, '/amount: Write an amount with digits and a point'],
  [{ customerAskedForPerson: 'yes' }, '/customerAskedForPerson'],
])('%j is refused, and never taken for a no', (situation, message) => {
  expect(() => shouldEscalate(situation)).toThrow(message);
});
