import { invalid } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { readSetting, writeSetting } from '@/lib/core/setting';
import { transact } from '@/lib/events/transact';
import { lockPolicyForEdit } from '@/lib/sources/lock-policy';
import { type ToolRule, toolRules } from './schema';

const SETTING = 'gate.tools';

export const readToolRules = operation('policy.read', async (ctx) => ({
  items: await findToolRules(ctx),
}));

export const putToolRules = operation('policy.manage', (ctx, { items }: { items: ToolRule[] }) =>
  transact(ctx, async (tx) => {
    await lockPolicyForEdit(tx);
    const declared = (await tx.db.action.findMany({ select: { key: true } })).map(({ key }) => key);
    const errors = items.flatMap(({ action }, index) =>
      declared.includes(action)
        ? []
        : { pointer: `/items/${index}/action`, detail: `Declare the action ${action} first.` },
    );
    if (errors.length > 0) throw invalid(...errors);

    const before = await findToolRules(tx);
    await writeSetting(tx, SETTING, { items });
    tx.emit({ type: 'gate.tools_mapped', subjectId: SETTING, data: { before, after: items } });
    return { items };
  }),
);

export async function findToolRules(ctx: Context): Promise<ToolRule[]> {
  return toolRules.parse((await readSetting(ctx, SETTING)) ?? { items: [] }).items;
}
