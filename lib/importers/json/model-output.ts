import { isJsonObject, type JsonObject } from '@/lib/core/json';
import { pageExtensionOf } from '../pages/file-names';
import type { Found, Reading } from '../reading';
import { openChatReply } from './chat-reply';
import { plainKey } from './flatten';
import { modelFields, type Scale } from './model-fields';
import { isLoneField } from './named-fields';
import { isOwnForm, misnamedFields } from './own-form';
import { findWrapper, unwrap } from './wrapper';

/** Reads a model's nested output, which was parsed with its numbers as written. */
export function readModelOutput(given: JsonObject, line: number, scale: Scale): Reading[] {
  const output = openChatReply(given);
  if (typeof output === 'string') return [{ line, detail: output }];

  const byFile = Object.entries(output).flatMap(([fileName, member]) =>
    isPageName(fileName) && isJsonObject(member) ? { fileName, ...member } : [],
  );
  const isByFile = byFile.length > 0 && byFile.length === Object.keys(output).length;
  return (isByFile ? byFile : [output]).flatMap((one) => readDocument(one, line, scale));
}

function readDocument(output: JsonObject, line: number, scale: Scale): Reading[] {
  const members = new Members(output);
  const document = {
    id: members.take(/^(document|doc)id$/) ?? members.take(/^id$/),
    documentType: members.take(/^(document|doc)type$/),
    extractor: members.take(/^extractor$/),
    case: members.take(/^case$/),
    dueAt: members.take(/^dueat$/),
    sourceText: members.take(/^sourcetext$/),
    flags: members.takeFlags(),
  };
  const fileName =
    members.take(/^filename$/) ??
    members.take(/^((source)?(file|image|pdf)(path)?|source|path)$/, isPageName);

  const wrapper = findWrapper(members.rest);
  if (wrapper) {
    delete members.rest[wrapper.key];
    document.extractor ??= members.take(/^model$/);
    document.documentType ??= members.take(/^type$/);
  }
  const warnings = new Set<string>();
  const warn = (warning: string): void => void warnings.add(warning);
  const data = wrapper ? unwrap(wrapper.inner, members.rest, warn) : members.rest;

  const fault = faultOf(data);
  if (fault) return [{ line, detail: fault }];

  const fields = modelFields(data, scale, warn);
  if (fields.length === 0) return [{ line, detail: 'This object has no fields.' }];

  const found: Found = { line, document: { ...document, fields }, fileName };
  return [found, ...[...warnings].map((warning) => ({ line, warning }))];
}

function faultOf(data: JsonObject): string | null {
  if (isOwnForm(data)) return 'This document is inside another object. Take it out.';
  if (isLoneField(data)) {
    return 'This is one field. List those of a document in "fields", or save the rows as CSV.';
  }
  const misnamed = misnamedFields(data);
  if (misnamed !== undefined) {
    return `This has "${misnamed}" where "fields" belongs. Rename it, or give each field by name.`;
  }
  const isFailure = Object.keys(data).join() === 'error';
  return isFailure ? 'This holds an error and no fields. Run the extraction again.' : null;
}

function isPageName(name: string): boolean {
  return pageExtensionOf(name) !== undefined;
}

/** Takes out the members that describe the document, and leaves its data. */
class Members {
  readonly rest: JsonObject;

  constructor(object: JsonObject) {
    this.rest = { ...object };
  }

  take(name: RegExp, fits: (text: string) => boolean = () => true): string | undefined {
    for (const [key, value] of Object.entries(this.rest)) {
      if (!name.test(plainKey(key)) || (typeof value === 'object' && value !== null)) continue;
      if (!fits(String(value))) continue;
      delete this.rest[key];
      return value?.toString();
    }
    return undefined;
  }

  takeFlags(): string[] | undefined {
    const { flags } = this.rest;
    if (!Array.isArray(flags) || !flags.every((flag) => typeof flag === 'string')) return undefined;
    delete this.rest.flags;
    return flags;
  }
}
