import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { CommandBlock } from '@/components/ui/command-block';
import { CopyButton } from '@/components/ui/copy-button';
import { Disclosure } from '@/components/ui/disclosure';
import { Heading } from '@/components/ui/heading';
import { groupBy } from '@/lib/core/group-by';
import { curlFor } from './curl';
import { Member, Members, Prose } from './members';
import { type Entry, objectsIn, type OpenApi } from './reference';

interface Props {
  entry: Entry;
  document: OpenApi;
  deskUrl: string;
}

export function EntryDetail({ entry, document, deskUrl }: Props): ReactNode {
  const { method, path, summary, description, parameters = [], requestBody, responses } = entry;
  const { default: refusal, ...answers } = responses;
  const isOurs = path.startsWith('/');
  const address = isOurs ? `${deskUrl}/api/v1${path}` : 'your address';

  return (
    <>
      <div className="flex flex-col gap-1.5">
        <h2 className="text-lg">{summary}</h2>
        <p className="flex items-center gap-2 wrap-anywhere">
          <code>
            <b>{method}</b> {address}
          </code>
          {isOurs && <CopyButton value={address} label="address" />}
        </p>
        {description && <Prose text={description} />}
        {isOurs && (
          <CommandBlock
            label="least request"
            command={curlFor(entry, address, document)}
            className="mt-1"
          />
        )}
      </div>
      {parameters.length > 0 && (
        <Part title="Parameters">
          <ul className="divide-y">
            {parameters.map(({ name, schema, required, description, in: place }) => (
              <Member
                key={name}
                name={name}
                isRequest
                isRequired={required}
                document={document}
                schema={{ ...schema, description: `In the ${place}. ${description ?? ''}` }}
              />
            ))}
          </ul>
        </Part>
      )}
      {requestBody && (
        <Part title="Body">
          <Content content={requestBody.content} document={document} isRequest={isOurs} />
        </Part>
      )}
      {groupBy(Object.entries(answers), ([, { content }]) => JSON.stringify(content ?? null)).map(
        (alike) => (
          <Part
            key={alike[0][0]}
            title={`Answer ${alike.map(([status]) => status).join(' or ')}`}
            aside={alike.map(([, answer]) => answer.description).join(', or ')}
          >
            <Content content={alike[0][1].content} document={document} />
          </Part>
        ),
      )}
      {refusal && (
        <Disclosure summary="A refusal is an RFC 9457 problem">
          <Content content={refusal.content} document={document} />
        </Disclosure>
      )}
    </>
  );
}

function Part({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section>
      <Heading as="h3" aside={aside}>
        {title}
      </Heading>
      <Card className="px-4 py-1">{children}</Card>
    </section>
  );
}

function Content({
  content = {},
  ...rest
}: {
  content: Entry['responses'][string]['content'];
  document: OpenApi;
  isRequest?: boolean;
}): ReactNode {
  const [mediaType, { schema = {} } = {}] = Object.entries(content)[0] ?? [];
  if (objectsIn(schema, rest.document).length > 0) return <Members schema={schema} {...rest} />;
  return (
    <p className="py-1.5 text-ink-2">
      {mediaType ? (
        <>
          Bytes, as <code>{mediaType}</code>
        </>
      ) : (
        'Its body is not read.'
      )}
    </p>
  );
}
