'use client';

import { Unplug } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { RecordList } from '@/components/records/record-list';
import { VerifyButton } from '@/components/records/verify-button';
import { Badge } from '@/components/ui/badge';
import { EmptyState } from '@/components/ui/empty-state';
import { Note } from '@/components/ui/note';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { Time } from '@/components/ui/time';
import { useCan, useMe } from '@/lib/client/me';
import { whyNotOwn } from '@/lib/sources/authority';
import type { Domain } from '@/lib/sources/domain-schema';
import type { Source } from '@/lib/sources/schema';
import { AddressNote } from '../address-note';
import type { Policy } from '../policy';
import { ConditionBadge } from '../source-condition';
import { usePolicy } from '../use-policy';
import { ContractCard } from './contract-card';
import { Dependants } from './dependants';
import { SourceCommands } from './source-commands';

export function SourceScreen({ sourceKey }: { sourceKey: string }): ReactNode {
  const query = usePolicy();
  const me = useMe();
  const source = query.data?.sources.find(({ key }) => key === sourceKey);
  const domain = query.data?.domains.find(({ key }) => key === source?.domain);
  const ownerRefusal = (domain && whyNotOwn(me, domain)?.reason) ?? null;

  return (
    <Page>
      <Bar>
        <Link href="/sources" className="link text-ink-2">
          Sources
        </Link>
        <span className="meta">/</span>
        <BarTitle className="min-w-0 truncate font-mono">{sourceKey}</BarTitle>
        {source && <ConditionBadge source={source} />}
        {source?.status === 'draft' && <Badge>Draft</Badge>}
        <span className="flex-1" />
        {query.data && source && (
          <SourceCommands source={source} policy={query.data} ownerRefusal={ownerRefusal} />
        )}
      </Bar>
      <Body className="*:max-w-5xl">
        <QueryState query={query} skeleton={<SkeletonLines lines={8} />}>
          {(policy) =>
            source ? (
              <Declared
                source={source}
                domain={domain}
                policy={policy}
                ownerRefusal={ownerRefusal}
              />
            ) : (
              <EmptyState title="No source has this name">
                Choose one on the Sources page.
              </EmptyState>
            )
          }
        </QueryState>
      </Body>
    </Page>
  );
}

interface Props {
  source: Source;
  domain: Domain | undefined;
  policy: Policy;
  ownerRefusal: string | null;
}

function Declared({ source, domain, policy, ownerRefusal }: Props): ReactNode {
  const { key, url, lastFailure, condition } = source;
  const tends = useCan('records.tend');
  return (
    <>
      {lastFailure && (
        <Note tone={condition === 'failing' ? 'danger' : 'neutral'} icon={Unplug}>
          <b>
            It last failed <Time value={lastFailure.at} />:
          </b>{' '}
          {lastFailure.detail}
        </Note>
      )}
      <AddressNote url={url} />
      <ContractCard source={source} domain={domain} />
      {!url && (
        <RecordList
          title="Stale or soon stale"
          filter={{ source: key, needs: 'verification' }}
          command={
            tends
              ? (record) => <VerifyButton inList record={record} refusal={ownerRefusal} />
              : undefined
          }
        />
      )}
      <Dependants
        actions={policy.actions.filter((action) => source.requiredBy.includes(action.key))}
      />
      <RecordList title="Current records" filter={{ source: key }} empty="None has arrived yet." />
    </>
  );
}
