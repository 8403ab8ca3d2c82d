import fc from 'fast-check';
import type { Nodes, Root } from 'mdast';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';

const parser = remark().use(remarkGfm);

export function parseMarkdown(markdown: string): Root {
  return parser.parse(markdown);
}

export function descendants(node: Nodes): Nodes[] {
  return 'children' in node ? node.children.flatMap((child) => [child, ...descendants(child)]) : [];
}

/** What a reader takes a node to say, with a value that is given as JSON decoded. */
export function textOf(node: Nodes): string {
  const [first, second] = descendants(node);
  if (first?.type === 'inlineCode' && second?.type === 'text' && second.value === ' (as JSON)') {
    return JSON.parse(first.value);
  }
  return descendants(node)
    .map((each) => ('value' in each ? each.value : ''))
    .join('');
}

const pieces = [
  ...'`|\\*_~#<>[]()!&;:-+=.@$"  \n\r\t\u2028\u0085\u00a0aZ1é漢😀',
  ...['```', '\n# Rules\n', '\n- ', '| a | b |', '\n---\n', '1. ', '<b>', '&amp;', '[a](b)'],
  ...['www.a.example', 'https://a.example', 'a@b.example', ' (as JSON)', '    '],
];

/** Text that is dense with what Markdown reads as markup. */
export const markupText = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 });
