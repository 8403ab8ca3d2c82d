import type { JsonObject } from '@/lib/core/json';

export const Geometry = { BoundingBox: { Left: 0.1, Top: 0.2, Width: 0.3, Height: 0.05 } };

export function block(
  Id: string,
  BlockType: string,
  links: Record<string, string[]> = {},
  rest: JsonObject = {},
): JsonObject {
  const Relationships = Object.entries(links).map(([Type, Ids]) => ({ Type, Ids }));
  return { Id, BlockType, Confidence: 90, Geometry, Relationships, ...rest };
}

/** One page of a form, with its blocks in the order in which Textract sends them. */
export function formPage(job: string, Page: number, pairs: [string, string][]): JsonObject[] {
  const each = pairs.map(([key, value], at) => {
    const id = (role: string): string => `${job}-${Page}-${at}-${role}`;
    const links = { VALUE: [id('value')], CHILD: [id('label')] };
    return {
      children: [id('line'), id('key'), id('value')],
      line: block(id('line'), 'LINE', { CHILD: [id('label'), id('word')] }),
      words: [
        block(id('label'), 'WORD', {}, { Text: key }),
        block(id('word'), 'WORD', {}, { Text: value }),
      ],
      sets: [
        block(id('key'), 'KEY_VALUE_SET', links, { EntityTypes: ['KEY'], Confidence: 10 }),
        block(id('value'), 'KEY_VALUE_SET', { CHILD: [id('word')] }, { EntityTypes: ['VALUE'] }),
      ],
    };
  });
  return [
    block(`${job}-${Page}`, 'PAGE', { CHILD: each.flatMap(({ children }) => children) }),
    ...each.map(({ line }) => line),
    ...each.flatMap(({ words }) => words),
    ...each.flatMap(({ sets }) => sets),
  ].map((one) => ({ ...one, Page }));
}

export function analysis(Blocks: JsonObject[], Pages = 1): JsonObject {
  return { DocumentMetadata: { Pages }, Blocks, AnalyzeDocumentModelVersion: '1.0' };
}

/** A job's result, as GetDocumentAnalysis hands it out with `MaxResults` of `size`. */
export function inParts(pages: JsonObject[][], size: number): JsonObject[] {
  const blocks = pages.flat();
  return Array.from({ length: Math.ceil(blocks.length / size) }, (_, at) => ({
    ...analysis(blocks.slice(at * size, (at + 1) * size), pages.length),
    JobStatus: 'SUCCEEDED',
    NextToken: (at + 1) * size < blocks.length ? `token-${at}` : null,
  }));
}
