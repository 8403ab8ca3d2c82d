import type { ReactNode } from 'react';
import { Disclosure } from '@/components/ui/disclosure';
import { count } from '@/lib/core/words';
import { objectsIn, type OpenApi, resolve, type Schema, typeOf } from './reference';

interface Props {
  schema: Schema;
  document: OpenApi;
  /** In an answer nearly every member is there, so only a request says which are. */
  isRequest?: boolean;
}

export function Members({ schema, ...rest }: Props): ReactNode {
  return objectsIn(schema, rest.document).map(({ properties = {}, required = [] }, index) => (
    <ul
      key={index}
      className="divide-y not-first:mt-2 not-first:border-t-4 not-first:border-double"
    >
      {Object.entries(properties).map(([name, member]) => (
        <Member
          key={name}
          name={name}
          schema={member}
          isRequired={required.includes(name)}
          {...rest}
        />
      ))}
    </ul>
  ));
}

export function Member({
  name,
  isRequired,
  ...props
}: Props & { name: string; isRequired?: boolean }): ReactNode {
  const { document, isRequest } = props;
  const schema = resolve(props.schema, document);
  const objects = objectsIn(schema, document);
  const most = schema.maxLength
    ? count(schema.maxLength, 'character')
    : schema.maxItems && count(schema.maxItems, 'item');
  const remarks = [
    schema.default != null && `default ${JSON.stringify(schema.default)}`,
    most && `at most ${most}`,
  ].filter(Boolean);

  return (
    <li className="py-1.5 wrap-anywhere">
      <p className="flex flex-wrap items-baseline gap-x-2">
        <code className="font-semibold">{name}</code>
        <code className="text-ink-2">{typeOf(schema, document)}</code>
        {isRequest && isRequired && <span className="text-xs font-medium text-warn">required</span>}
        {isRequest && <span className="meta">{remarks.join(', ')}</span>}
      </p>
      {schema.description && <Prose text={schema.description} />}
      {objects.length > 0 && (
        <Disclosure
          summary={objects.length > 1 ? `${objects.length} forms of ${name}` : `Members of ${name}`}
        >
          <Members {...props} />
        </Disclosure>
      )}
    </li>
  );
}

/** Paragraphs, with what stands in backticks as code. */
export function Prose({ text }: { text: string }): ReactNode {
  return text.split('\n\n').map((paragraph) => (
    <p key={paragraph} className="text-ink-2">
      {paragraph
        .split('`')
        .map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}
    </p>
  ));
}
