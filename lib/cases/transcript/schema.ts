import { z } from 'zod';
import { message } from '../schema';

export const transcriptQuery = z.object({
  skip: z.coerce
    .number<number>()
    .pipe(z.int32().min(0))
    .default(0)
    .describe('How many messages to leave out from the start, because you have them.'),
});

export const transcript = z.object({ messages: z.array(message) });
