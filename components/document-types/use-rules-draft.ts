import { useDraft } from '@/components/ui/use-draft';
import { sameRules } from '@/lib/documents/document-types/compare-rules';
import type { DocumentTypeView, TypeRules } from '@/lib/documents/document-types/schema';

type Saved = TypeRules & { version: number };

export interface RulesDraft {
  rules: TypeRules;
  /** What was saved when the editing began. */
  base: Saved;
  isChanged: boolean;
  change(part: Partial<TypeRules>): void;
  /** Keeps the edits, to be saved over what someone else has saved since. */
  overrule(): void;
  discard(): void;
}

export function useRulesDraft(type: DocumentTypeView): RulesDraft {
  const { name, version, fields, checks, repeatKey } = type;
  const saved = { fields, checks, repeatKey };
  const fresh = { base: { ...saved, version }, rules: saved };
  const [kept, keep, discard] = useDraft<{ base: Saved; rules: TypeRules }>(`type:${name}`, fresh);

  const isChanged = !sameRules(kept.rules, saved);
  const { base, rules } = isChanged ? kept : fresh;
  return {
    rules,
    base,
    isChanged,
    change(part) {
      const next = { ...rules, ...part };
      if (sameRules(next, saved)) discard();
      else keep({ base, rules: next });
    },
    overrule: () => keep({ base: fresh.base, rules }),
    discard,
  };
}
