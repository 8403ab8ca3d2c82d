import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import { pageExtensionOf } from '../pages/file-names';
import type { Found, Reading } from '../reading';
import { plainKey, remarkOf } from './flatten';
import { modelFields } from './model-fields';
import { isOwnForm, misnamedFields } from './own-form';

const wrappers = /^(fields|data|extract(ion|ed(data|fields)?)|prediction)$/;
/** A laboratory report has a "result", so these wrap only where no data stands beside them. */
const vagueWrappers = /^(result|output|response|values|parsed)$/;
const metadata = /^(model|type|usage|status|success|meta(data)?|created(at)?|timestamp)$/;

/** Reads a model's nested output, which was parsed with its numbers as written. */
export function readModelOutput(output: JsonObject, line: number): Reading[] {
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
  const inner = wrapper === undefined ? undefined : members.rest[wrapper];
  if (wrapper !== undefined && isJsonObject(inner)) {
    delete members.rest[wrapper];
    document.extractor ??= members.take(/^model$/);
    document.documentType ??= members.take(/^type$/);
  }
  const warnings = new Set<string>();
  const data = isJsonObject(inner) ? unwrap(inner, members.rest, warnings) : members.rest;

  const fault = faultOf(data);
  if (fault) return [{ line, detail: fault }];

  const fields = modelFields(data, (warning) => warnings.add(warning));
  if (fields.length === 0) return [{ line, detail: 'This object has no fields.' }];

  const found: Found = { line, document: { ...document, fields }, fileName };
  return [found, ...[...warnings].map((warning) => ({ line, warning }))];
}

function faultOf(data: JsonObject): string | null {
  if (isOwnForm(data)) return 'This document is inside another object. Take it out.';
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

function findWrapper(object: JsonObject): string | undefined {
  const keys = Object.keys(object);
  const groups = keys.filter((key) => {
    const member = object[key];
    return isJsonObject(member) && !('value' in member);
  });
  const data = keys.filter((key) => !remarkOf(key) && !metadata.test(plainKey(key)));
  return (
    groups.find((key) => wrappers.test(plainKey(key))) ??
    groups.find((key) => data.length === 1 && vagueWrappers.test(plainKey(key)))
  );
}

/** Confidences and truths beside the wrapper are about what is in it. */
function unwrap(inner: JsonObject, beside: JsonObject, warnings: Set<string>): JsonObject {
  const isKept = ([key]: [string, Json]): boolean => remarkOf(key) !== null && !(key in inner);
  const members = Object.entries(beside);
  for (const [key] of members.filter((member) => !isKept(member))) {
    warnings.add(`"${key}" stands outside the fields, and is not kept.`);
  }
  return { ...inner, ...Object.fromEntries(members.filter(isKept)) };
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
