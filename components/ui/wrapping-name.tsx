import { Fragment, type ReactNode } from 'react';

const BETWEEN_WORDS = /(?<=[._])|(?=\[)|(?<=\p{Ll})(?=\p{Lu})/u;

/** A name from code that breaks between its words, as in `Billing|Address` and `total_|tax`. */
export function WrappingName({ name }: { name: string }): ReactNode {
  return name.split(BETWEEN_WORDS).map((word, index) => (
    <Fragment key={index}>
      {index > 0 && <wbr />}
      {word}
    </Fragment>
  ));
}
