import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import type { Reading } from '../../reading';
import { found } from '../found';
import { failure, noFields, unfinished, warning } from '../outcomes';
import { firstOf, hasAll, hasAny, member, parse } from '../parse';
import type { Format } from '../vendor';
import { modelFields } from './fields';
import { layoutFields } from './layout';
import { sizesIn } from './regions';
import { type AzureDocument, operation, type Result, result } from './schema';

const NAME = 'Azure Document Intelligence';

export const azure: Format = {
  name: NAME,
  recognises: (json) => isOperation(json) || isResult(json) || isError(json),
  read([json]) {
    const errors = errorsIn(json);
    const inner = isPage(json) ? { pages: [json] } : (member(json, 'analyzeResult') ?? json);
    const readings = documentsIn(parse(result, inner));
    return [...readings, ...errors.map((error) => warning(`${NAME} reported: ${error}`))];
  },
};

function isOperation(json: JsonObject): boolean {
  return (
    isResult(member(json, 'analyzeResult')) ||
    hasAll(json, 'status', 'analyzeResult') ||
    hasAll(json, 'status', 'createdDateTime', 'lastUpdatedDateTime')
  );
}

function isResult(json: Json | undefined): boolean {
  const content = hasAny(json, 'pages', 'documents');
  return (
    (content && hasAll(json, 'modelId') && hasAny(json, 'apiVersion', 'content')) ||
    hasAll(firstOf(json, 'readResults'), 'page', 'unit') ||
    hasAll(firstOf(json, 'documentResults'), 'docType', 'pageRange') ||
    hasAll(json, 'formType', 'fields', 'pageRange') ||
    isPage(json) ||
    hasAll(firstOf(json, 'documents'), 'docType', 'fields', 'boundingRegions')
  );
}

/** The SDKs for version 2 give a layout as a list of pages. */
function isPage(json: Json | undefined): boolean {
  return hasAll(json, 'pageNumber', 'width', 'height', 'unit', 'tables');
}

function isError({ error, ...rest }: JsonObject): boolean {
  const known = ['code', 'message', 'target', 'details', 'innererror', 'innerError'];
  return (
    Object.keys(rest).length === 0 &&
    isJsonObject(error) &&
    typeof error.code === 'string' &&
    Object.keys(error).every((key) => known.includes(key))
  );
}

/** Throws unless there is a result. Version 2 may list errors on some pages beside one. */
function errorsIn(json: Json): string[] {
  const { status, error, analyzeResult } = parse(operation, json);
  const errors = analyzeResult?.errors ?? [];
  const state = status?.toLowerCase();

  if (state === 'running' || state === 'notstarted') throw unfinished(NAME);
  if (error || state === 'failed' || state === 'canceled' || state === 'skipped') {
    const cause = error ?? errors[0];
    throw failure(NAME, cause?.code ?? status, cause?.message, cause?.innererror?.message);
  }
  return errors.flatMap(({ message }) => message ?? []);
}

function documentsIn(given: Result): Reading[] {
  const sizes = sizesIn(given);
  const documents = given.fields ? [given] : [...given.documents, ...given.documentResults];
  const extractions = documents.map((document) => ({
    extractor: extractorOf(given, document),
    likelyType: likelyType(typeOf(document)),
    fields: modelFields(document.fields ?? {}, sizes),
  }));

  // A model's fields repeat what the pairs and tables hold, so those are read only in their absence.
  if (extractions.some(({ fields }) => fields.length > 0)) {
    return extractions.flatMap((extraction, at) =>
      extraction.fields.length > 0
        ? found(extraction)
        : [noFields(`${NAME} found none in document ${at + 1} of ${documents.length}.`)],
    );
  }
  const fields = layoutFields(given, sizes);
  if (fields.length === 0) return [noFields(whyEmpty(documents))];
  return found({ extractor: extractorOf(given), likelyType: 'form', fields });
}

function whyEmpty(documents: AzureDocument[]): string {
  const types = [...new Set(documents.flatMap((document) => typeOf(document) ?? []))];
  return types.length > 0
    ? `This ${NAME} result only classifies its pages (${types.join(', ')}). ` +
        'Analyse them with an extraction model.'
    : `This ${NAME} result holds no documents, key-value pairs or tables. ` +
        'Analyse the document with an extraction model, such as prebuilt-invoice.';
}

function typeOf({ docType, documentType, formType }: AzureDocument): string | undefined {
  return docType ?? documentType ?? formType;
}

function extractorOf(given: Result, document?: AzureDocument): (string | undefined)[] {
  const model = given.modelId ?? document?.modelId ?? (document && typeOf(document));
  return ['azure', model, given.apiVersion ?? given.version];
}

/** "prebuilt:invoice" is an invoice, "receipt.retailMeal" a receipt, and "custom:orders" orders. */
function likelyType(docType = 'form'): string {
  const type = docType.replace(/^prebuilt[:-]/, '');
  if (/^idDocument\b/i.test(type)) return 'id_document';
  return /^(invoice|receipt)([.:]|$)/.exec(type)?.[1] ?? (type.split(':').at(-1) || 'form');
}
