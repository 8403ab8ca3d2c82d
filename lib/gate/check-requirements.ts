import type { FieldError } from '@/lib/core/error';
import type { SourcePolicy } from '@/lib/sources/schema';
import type { ActionPolicy } from './action-schema';

type Terms = Pick<SourcePolicy, 'status' | 'whenMissing'>;

export interface Clash {
  /** The member of the source that is at odds with the action. */
  term: keyof Terms;
  /** Where the action names the source. */
  pointer: string;
  detail: string;
}

/** Why an action cannot rely on a source. An edit to either side is held to this one rule. */
export function clashes(
  action: ActionPolicy & { key: string },
  source: Terms & { key: string },
): Clash[] {
  return usesOf(action)
    .filter(({ key }) => key === source.key)
    .flatMap(({ pointer, neverOpen }): Clash[] => {
      if (source.status === 'draft') {
        const detail = `${action.key} cannot require ${source.key} as a draft. Make the source stable, or do not require it.`;
        return [{ term: 'status', pointer, detail }];
      }
      if (source.whenMissing === 'fail_open' && neverOpen) {
        const detail = `${source.key} cannot fail open, because ${action.key} ${neverOpen}. Have it fail closed, or do not require it.`;
        return [{ term: 'whenMissing', pointer, detail }];
      }
      return [];
    });
}

export function checkRequirements(
  action: ActionPolicy & { key: string },
  sources: (Terms & { key: string })[],
): FieldError[] {
  const unknown = usesOf(action)
    .filter(({ key }) => !sources.some((source) => source.key === key))
    .map(({ key, pointer }) => ({
      pointer,
      detail: `There is no source "${key}". Declare it first.`,
    }));
  const repeated = action.requires.flatMap(({ source }, index, all) =>
    all.findIndex((each) => each.source === source) < index
      ? [{ pointer: `/requires/${index}/source`, detail: `Require ${source} only once.` }]
      : [],
  );
  const clashing = sources
    .flatMap((source) => clashes(action, source))
    .map(({ pointer, detail }) => ({ pointer, detail }));
  return [...unknown, ...repeated, ...clashing];
}

interface Use {
  key: string;
  pointer: string;
  /** Why the source may not fail open here, to follow the action's name. */
  neverOpen: string | null;
}

function usesOf({ requires, irreversible }: ActionPolicy): Use[] {
  return requires.flatMap(({ source, scopesFrom, receipt }, index) => {
    const at = `/requires/${index}`;
    const neverOpen = irreversible ? 'is irreversible' : receipt ? 'needs a receipt for it' : null;
    const use = { key: source, pointer: `${at}/source`, neverOpen };
    if (!scopesFrom) return [use];

    const list = { key: scopesFrom, pointer: `${at}/scopesFrom` };
    return [use, { ...list, neverOpen: 'takes its scopes from it' }];
  });
}
