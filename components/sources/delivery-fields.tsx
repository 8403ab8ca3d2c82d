'use client';

import type { ReactNode } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { MAX_TIMEOUT_SECONDS, type SourcePolicy } from '@/lib/sources/schema';
import { AddressNote } from './address-note';
import { SecondsField } from './seconds-field';

/** As typed. */
export interface Delivery {
  url: string;
  timeout: string;
  credential: string;
  forgetsCredential: boolean;
}

type Terms = Pick<SourcePolicy, 'url' | 'timeoutSeconds' | 'credential'>;

export function toDeliveryTerms(delivery: Delivery): Terms {
  const url = delivery.url.trim() || null;
  const credential = !url || delivery.forgetsCredential ? null : delivery.credential || undefined;
  return { url, timeoutSeconds: Number(delivery.timeout), credential };
}

interface Props {
  delivery: Delivery;
  hasCredential: boolean;
  errorAt: (name: keyof Terms) => string | undefined;
  onChange: (delivery: Delivery) => void;
}

export function DeliveryFields({ delivery, hasCredential, errorAt, onChange }: Props): ReactNode {
  const change = (part: Partial<Delivery>): void => onChange({ ...delivery, ...part });
  return (
    <>
      <Field
        label="Fetch from"
        hint="Optional. A URL with {case} and {scope} in it. Without one, the source pushes its records."
        error={errorAt('url')}
      >
        <Input
          autoComplete="off"
          spellCheck={false}
          className="font-mono text-xs"
          value={delivery.url}
          onChange={(event) => change({ url: event.target.value })}
        />
      </Field>
      <AddressNote url={delivery.url.trim()} />
      {delivery.url.trim() && (
        <div className="grid gap-3 md:grid-cols-2">
          <Field
            label="Credential"
            hint={
              hasCredential
                ? 'One is stored. Leave this empty to keep it.'
                : 'Optional. The Authorization header. It is never shown again.'
            }
            error={errorAt('credential')}
          >
            <Input
              type="password"
              autoComplete="new-password"
              disabled={delivery.forgetsCredential}
              value={delivery.credential}
              onChange={(event) => change({ credential: event.target.value })}
            />
          </Field>
          <SecondsField
            label="Time-out"
            max={MAX_TIMEOUT_SECONDS}
            error={errorAt('timeoutSeconds')}
            value={delivery.timeout}
            onChange={(timeout) => change({ timeout })}
          />
          {hasCredential && (
            <Checkbox
              label="Remove the stored credential"
              checked={delivery.forgetsCredential}
              onChange={(event) => change({ forgetsCredential: event.target.checked })}
            />
          )}
        </div>
      )}
    </>
  );
}
