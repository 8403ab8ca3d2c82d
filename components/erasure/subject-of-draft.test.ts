import { expect, test } from 'vitest';
import { newId } from '@/lib/core/ids';
import { recordUri } from '@/lib/sources/words';
import { subjectOfDraft } from './subject-of-draft';

const id = newId('rev');

test.each([
  ['reply:order: 1', ['cases', 'order: 1']],
  [`note:${id}`, ['cases', id]],
  [`statement:${recordUri('ledger', 'a/b c', 'A')}`, ['cases', 'a/b c']],
  [`amend:${JSON.stringify(['say "hi"', 'v1'])}:reason`, ['documents', 'say "hi"']],
  [`skip:${id}`, ['ids', id]],
  ['manual-hold:', null],
  ['type:invoice', null],
  ['hand-over', null],
])('%s is about %j', (name, subject) => {
  expect(subjectOfDraft(name)).toEqual(subject);
});
