import { z } from 'zod';
import { eventType } from '../event-type';

const readers = 'gaps.read';

export const policyGapEvents = {
  'gap.covered': eventType({
    readers,
    data: z.object({ reference: z.string() }),
    describe: ({ reference }) => `marked the policy gap as covered by ${reference}`,
  }),
  'gap.uncovered': eventType({
    readers,
    data: z.object({}),
    describe: () => 'marked the policy gap as not covered after all',
  }),
};
