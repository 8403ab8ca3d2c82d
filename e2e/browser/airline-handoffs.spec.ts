import { readFileSync } from 'node:fs';
import { expect, sharedData, signIn, test } from '../support/playwright';

const transcripts = sharedData('transcripts/transcripts.jsonl');
test.skip(transcripts.missing, transcripts.reason);

function readHandoffs() {
  const runs = readFileSync(transcripts.path, 'utf8').trim().split('\n');
  return runs.flatMap((line) => {
    const { task_id, traj } = JSON.parse(line);
    // In these runs each result comes straight after its call, whatever their ids say.
    const uses = traj.flatMap((message, index) =>
      (message.tool_calls ?? []).map(({ function: { name, arguments: args } }) => ({
        name,
        args: JSON.parse(args),
        result: traj[index + 1].content,
      })),
    );
    const transfer = uses.find(({ name }) => name === 'transfer_to_human_agents');
    return transfer
      ? [{ key: `airline-${task_id}`, summary: transfer.args.summary, traj, uses }]
      : [];
  });
}

/** The strings and numbers in a value, in order. */
function leaves(value) {
  return typeof value === 'object' && value
    ? Object.values(value).flatMap(leaves)
    : [String(value)];
}

test('the 14 airline handoffs appear, each tool result with its own call', async ({
  desk,
  page,
}) => {
  test.slow();
  const handoffs = readHandoffs();
  const agent = await desk.key('agent');
  for (const { key, summary, traj } of handoffs) {
    const sent = { case: key, trigger: 'no_progress', summary, transcript: traj };
    expect((await agent.post('/escalations', sent)).body.warnings).toEqual([]);
  }

  await signIn(page, await desk.person('supervisor'));
  await page.goto('/escalations');
  await expect(page.getByRole('region', { name: 'Escalations' }).getByRole('listitem')).toHaveCount(
    14,
  );

  for (const { key, summary, traj, uses } of handoffs) {
    await page.keyboard.press('j');
    await expect(page.getByRole('complementary', { name: 'Case' })).toContainText(key);
    await expect(page.getByRole('paragraph').getByText(summary, { exact: true })).toBeVisible();

    const transcript = page.getByRole('region', { name: 'Transcript' });
    for (const { role, content } of traj) {
      if (content && (role === 'user' || role === 'assistant'))
        await expect(transcript).toContainText(content);
    }
    await expect(transcript).not.toContainText('Airline Agent Policy');

    for (const chip of await transcript.getByText(/^\d+ tool calls?$/).all()) await chip.click();
    for (const chip of await transcript.getByText(/^\d+ values$/).all()) await chip.click();
    const shown = transcript.getByRole('group', { name: /\w/ });
    await expect(shown).toHaveCount(uses.length);
    for (const [index, { name, args, result }] of uses.entries()) {
      const values = [
        name,
        ...leaves(args),
        ...leaves(/^[[{]/.test(result) ? JSON.parse(result) : result),
      ];
      expect(await shown.nth(index).locator('code').allTextContents()).toEqual(
        values.filter(Boolean),
      );
    }
  }
});
