'use client';

import { type ChangeEvent, type ReactNode, useState } from 'react';
import { ChoiceField } from '@/components/ui/choice-field';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import { type Trigger, triggers } from '@/lib/escalations/words';
import type { RoutingRule, Team } from '@/lib/teams/schema';
import { priorities, type Priority } from '@/lib/teams/words';
import { takesEverything } from './wording';

interface Props {
  rules: RoutingRule[];
  /** One past the last for a new rule. */
  index: number;
  teams: Team[];
  onClose: () => void;
}

type TypedField = 'tag' | 'amount' | 'currency' | 'minutes';
type Form = Record<TypedField | 'team', string> & { trigger: Trigger | ''; priority: Priority };

export function RuleDialog({ rules, index, teams, onClose }: Props): ReactNode {
  const [original] = useState(rules[index]);
  const [form, setForm] = useState(() => toForm(original));
  const change = (part: Partial<Form>): void => setForm({ ...form, ...part });
  const bind = (name: TypedField) => ({
    value: form[name],
    autoComplete: 'off',
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => change({ [name]: target.value }),
  });

  const save = useApiMutation('PUT /routing-rules', {
    onSuccess() {
      announce('Saved the rule');
      onClose();
    },
  });
  // The list is live, so another admin may have moved this rule, changed it or added one.
  const at = original
    ? rules.findIndex((rule) => JSON.stringify(rule) === JSON.stringify(original))
    : placeForNew(rules);
  const pointers = {
    tag: `items/${at}/tag`,
    amount: `items/${at}/minimum/amount`,
    currency: `items/${at}/minimum/currency`,
    minutes: `items/${at}/deadlineMinutes`,
  };
  const errors = fieldErrors(save.error, Object.values(pointers));

  return (
    <Dialog
      title={original ? `Edit rule ${index + 1}` : 'Add a rule'}
      description="Every condition that you set must hold. It applies to what arrives from now on."
      className="max-w-140"
      onClose={onClose}
      error={errors.rest}
      submit={{
        label: original ? 'Save' : 'Add rule',
        pending: save.isPending,
        disabledReason: at < 0 && 'Someone else has changed this rule. Cancel, and look again.',
        onSubmit: () =>
          save.mutate({ body: { items: rules.toSpliced(at, original ? 1 : 0, toRule(form)) } }),
      }}
    >
      <div className="grid gap-3 md:grid-cols-2">
        <ChoiceField<Form['trigger']>
          label="Trigger"
          options={[['', 'Any'], ...triggers.map((each) => [each, humanize(each)] as const)]}
          value={form.trigger}
          onChange={(trigger) => change({ trigger })}
        />
        <Field label="Tag" error={errors.at(pointers.tag)}>
          <Input placeholder="Any" {...bind('tag')} />
        </Field>
        <Field label="Amount, at least" error={errors.at(pointers.amount)}>
          <Input placeholder="Any" inputMode="decimal" {...bind('amount')} />
        </Field>
        <Field label="Currency" error={errors.at(pointers.currency)}>
          <Input {...bind('currency')} />
        </Field>
      </div>
      <div className="grid gap-3 border-t pt-3 md:grid-cols-3">
        <ChoiceField
          label="Team"
          options={[['', 'Everyone'], ...teams.map(({ key, name }) => [key, name] as const)]}
          value={form.team}
          onChange={(team) => change({ team })}
        />
        <ChoiceField
          label="Priority"
          options={priorities.toReversed().map((each) => [each, humanize(each)])}
          value={form.priority}
          onChange={(priority) => change({ priority })}
        />
        <Field label="Deadline in minutes" error={errors.at(pointers.minutes)}>
          <Input type="number" min={1} placeholder="The usual" {...bind('minutes')} />
        </Field>
      </div>
    </Dialog>
  );
}

function placeForNew(rules: RoutingRule[]): number {
  const catchAll = rules.findIndex(takesEverything);
  return catchAll < 0 ? rules.length : catchAll;
}

function toForm(rule: RoutingRule | undefined): Form {
  return {
    trigger: rule?.trigger ?? '',
    tag: rule?.tag ?? '',
    amount: rule?.minimum?.amount ?? '',
    currency: rule?.minimum?.currency ?? 'USD',
    team: rule?.team ?? '',
    priority: rule?.priority ?? 'normal',
    minutes: String(rule?.deadlineMinutes ?? ''),
  };
}

function toRule({ trigger, tag, amount, currency, team, priority, minutes }: Form): RoutingRule {
  return {
    trigger: trigger || null,
    tag: tag.trim() || null,
    minimum: amount.trim() ? { amount: amount.trim(), currency: currency.trim() } : null,
    team: team || null,
    priority,
    deadlineMinutes: minutes ? Number(minutes) : null,
  };
}
