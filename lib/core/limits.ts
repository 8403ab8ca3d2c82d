const MEGABYTE = 1024 * 1024;

export const limits = {
  jsonBytes: 10 * MEGABYTE,
  jsonDepth: 32,
  fileBytes: 50 * MEGABYTE,
  importBytes: 2048 * MEGABYTE,
  /** One vendor's result in an import, with the page images that it embeds. */
  resultBytes: 200 * MEGABYTE,
  /** A fetched source's answer. */
  fetchedBytes: MEGABYTE,
  documentsPerBatch: 1000,
  fieldsPerDocument: 2000,
  /** Characters of the text that a document brings in place of a page. */
  sourceText: 1_000_000,
  messagesPerTranscript: 5000,
  /** Facts or attempts in one request. */
  itemsPerRequest: 1000,
  checkpointBytes: 2 * MEGABYTE,
  checkpointsPerCase: 2000,
  tagsPerEscalation: 50,
  /** Characters in a reply or an internal note. */
  writtenText: 20_000,
  snoozeDays: 30,
  /** How long someone may be away before what they hold returns to the queue. */
  absentMinutes: 15,
  pageSize: 200,
  waitSeconds: 60,
  requestsPerSecondPerKey: 1000,
  requestsPerSecondPerPerson: 1000,
} as const;

/** Requests a second at one instance, in place of those above. */
export interface RateLimits {
  key?: number;
  person?: number;
}

export function describeBytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}
