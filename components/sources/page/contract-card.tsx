import type { ReactNode } from 'react';
import { Card, CardFooter } from '@/components/ui/card';
import { Disclosure } from '@/components/ui/disclosure';
import { Properties, Property } from '@/components/ui/properties';
import { signersOf } from '@/lib/sources/authority';
import type { Domain } from '@/lib/sources/domain-schema';
import type { Source } from '@/lib/sources/schema';
import { describeSeconds } from '@/lib/sources/words';
import { kindWords, whenMissingWords } from '../wording';

export function ContractCard({ source, domain }: { source: Source; domain?: Domain }): ReactNode {
  const { description, kind, shape, maxAgeSeconds, whenMissing, url } = source;
  const signers = domain ? signersOf(domain).map(({ name, email }) => name ?? email) : [];

  return (
    <Card decision aria-label="Contract">
      <Properties className="grid gap-x-8 gap-y-3 md:grid-cols-2">
        <Property label="What it answers, and when">
          {description || 'Not described'}
          <div className="meta">Consulted {kindWords[kind].toLowerCase()}</div>
        </Property>
        <Property label="Shape">
          {shape ? (
            <Disclosure summary="Checked against a JSON Schema">
              <pre className="text-xs whitespace-pre-wrap">{JSON.stringify(shape, null, 2)}</pre>
            </Disclosure>
          ) : (
            'Any'
          )}
        </Property>
        <Property label="Stale after">{describeSeconds(maxAgeSeconds)}</Property>
        <Property label="If missing or stale">{whenMissingWords[whenMissing]}</Property>
        <Property label="Domain">
          <code>{source.domain}</code>
          <div className="meta">{signers.join(', ') || 'Nobody can sign'}</div>
        </Property>
        <Property label="Records arrive">
          {url ? (
            <>
              <code>{url}</code>
              <div className="meta">
                Time-out after {describeSeconds(source.timeoutSeconds)} ·{' '}
                {source.hasCredential ? 'with a stored credential' : 'without a credential'}
              </div>
            </>
          ) : (
            'Pushed by its connector, or entered by an owner'
          )}
        </Property>
      </Properties>
      <CardFooter className="meta">
        {url
          ? 'It is fetched anew whenever the gate is asked, and only from this address.'
          : `If a push is lost, the gate cannot tell until the record before it goes stale: up to ${describeSeconds(maxAgeSeconds)}.`}
      </CardFooter>
    </Card>
  );
}
