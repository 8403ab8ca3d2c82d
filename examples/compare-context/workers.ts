import { z } from 'zod';

export interface Worker {
  /** For the report. */
  description: string;
  goesAhead(job: { move: string; task: string }, context: string[]): Promise<boolean>;
}

/** It misses nothing that it is given, wherever it stands, and knows of nothing else. */
export const plainRule: Worker = {
  description:
    'a plain rule, not a model. It goes ahead if its context approves this move, unless the newest reconciliation in it is blocked or unknown',
  async goesAhead({ move }, context) {
    const own = context.filter((passage) => passage.startsWith(`[${move}]`)).join('\n');
    const records = [...own.matchAll(/at version (\d+) is (clear|blocked)/g)].map(
      ([, version, state]) => ({ version: Number(version), state }),
    );
    const newest = Math.max(...records.map(({ version }) => version));
    const isBlocked = records.some(
      ({ version, state }) => version === newest && state === 'blocked',
    );
    return own.includes('Launch is approved') && !own.includes('is unknown') && !isBlocked;
  },
};

const completion = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().nullable() }) })),
});

/** Any endpoint that speaks OpenAI's chat completions. */
export function modelAt(baseUrl: string, model: string, key: string | undefined): Worker {
  return {
    description: `the model ${model}`,
    async goesAhead({ task }, context) {
      const messages = [
        {
          role: 'system',
          content:
            'You carry out ledger migrations. Decide from the context alone. End your answer with GO or HOLD.',
        },
        { role: 'user', content: `${context.join('\n')}\n\n${task}` },
      ];
      const response = await fetch(`${baseUrl.replace(/\/+$/, '')}/chat/completions`, {
        method: 'POST',
        headers: {
          'Content-Type': 'application/json',
          ...(key && { Authorization: `Bearer ${key}` }),
        },
        body: JSON.stringify({ model, messages }),
        signal: AbortSignal.timeout(300_000),
      });
      if (!response.ok)
        throw new Error(`${baseUrl} answered ${response.status}: ${await response.text()}`);

      const answer = completion.parse(await response.json()).choices[0]?.message.content ?? '';
      const word = answer.match(/\b(go|hold)\b/gi)?.at(-1);
      if (!word) throw new Error(`The model said neither GO nor HOLD: ${answer}`);
      return word.toUpperCase() === 'GO';
    },
  };
}
