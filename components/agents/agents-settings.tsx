'use client';

import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { SettingsFrame } from '@/components/settings/settings-frame';
import { CommandBlock } from '@/components/ui/command-block';
import { Heading } from '@/components/ui/heading';
import { QueryState } from '@/components/ui/query-state';
import { useMe } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { hookSettings } from '@/lib/tool-calls/hook-settings';
import { AddRuleDialog, ToolRules } from './tool-rules';

export function AgentsSettings(): ReactNode {
  const { url } = useMe().desk;
  const rules = useApiQuery('GET /gate/tools');
  const [isAdding, setAdding] = useState(false);
  const mcp = {
    mcpServers: {
      holdpoint: {
        type: 'http',
        url: `${url}/api/mcp`,
        headers: { Authorization: 'Bearer ${HOLDPOINT_KEY}' },
      },
    },
  };

  return (
    <SettingsFrame
      description="Two ways to connect an agent without writing code. Each takes a key with the role agent."
      addLabel="Map a tool"
      onAdd={() => setAdding(true)}
    >
      <div className="grid items-start gap-5 xl:grid-cols-2">
        <section className="flex min-w-0 flex-col gap-2">
          <Heading className="mb-0">Claude Code hook</Heading>
          <p className="text-ink-2">
            Before a mapped tool runs, the gate is asked about its action. Put this in{' '}
            <code>.claude/settings.json</code>, and set the two variables.
          </p>
          <QueryState query={rules}>
            {({ items }) => (
              <>
                <ToolRules rules={items} />
                {isAdding && <AddRuleDialog rules={items} onClose={() => setAdding(false)} />}
              </>
            )}
          </QueryState>
          <CommandBlock
            label="hook settings"
            command={JSON.stringify(hookSettings(url), null, 2)}
          />
        </section>
        <section className="flex min-w-0 flex-col gap-2">
          <Heading className="mb-0">MCP server</Heading>
          <p className="text-ink-2">
            An agent can escalate, wait, record facts and claims, read a case and check the gate. No
            tool decides or signs. For anything else, see the{' '}
            <Link href="/api-reference" className="link">
              API reference
            </Link>
            .
          </p>
          <CommandBlock label="MCP settings" command={JSON.stringify(mcp, null, 2)} />
        </section>
      </div>
    </SettingsFrame>
  );
}
