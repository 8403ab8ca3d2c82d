import type { Desk } from '@/lib/core/operation';
import { count } from '@/lib/core/words';
import type { EventView } from '@/lib/events/schema';
import { newsOf } from './news';

/** One piece of news. All but its link may hold a customer's words, each on one line. */
export interface Item {
  heading: string;
  detail: string;
  link: string;
}

export function toItem(
  { url }: Pick<Desk, 'url'>,
  event: EventView,
  recordSummary: string | null = null,
): Item {
  const { title, path } = newsOf(event) ?? withoutNews(event);
  const summary = recordSummary ?? event.data?.summary;
  return {
    heading: oneLine(event.case ? `${title}: ${event.case}` : title, 120),
    detail: oneLine(
      typeof summary === 'string' ? `${event.summary}. ${summary}` : event.summary,
      400,
    ),
    link: url + path,
  };
}

export function emailOf(
  items: Item[],
  { url }: Pick<Desk, 'url'>,
): { subject: string; text: string } {
  const paragraphs = items.map(({ heading, detail, link }) =>
    [heading, `> ${detail}`, link].join('\n'),
  );
  return {
    subject: `[Holdpoint] ${headline(items)}`,
    text: `${[...paragraphs, `Choose what you get: ${url}/notifications`].join('\n\n')}\n`,
  };
}

/** Others' words stand in plain_text blocks, where Slack reads no markup and makes no link. */
export function slackMessageOf(items: Item[]): object {
  const blocks = items.flatMap(({ heading, detail, link }) => [
    {
      type: 'section',
      text: { type: 'plain_text', emoji: false, text: forSlack(`${heading}\n${detail}`) },
    },
    {
      type: 'context',
      elements: [{ type: 'mrkdwn', verbatim: true, text: `<${link}|Open in Holdpoint>` }],
    },
  ]);
  const text = `${forSlack(headline(items))} <${items[0]?.link}>`;
  return { text, blocks, unfurl_links: false };
}

function withoutNews({ type }: EventView): { title: string; path: string } {
  return { title: type === 'subscription.tested' ? 'Test message' : 'Erased since', path: '/' };
}

function headline(items: Item[]): string {
  const [first, ...others] = items;
  return others.length > 0
    ? `${first?.heading}, and ${count(others.length, 'more item')}`
    : `${first?.heading}`;
}

/** Without "<" there is no <!channel>. The zero-width space is for services that also read a bare @channel. */
function forSlack(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('@', '@\u200b');
}

function oneLine(text: string, most: number): string {
  const characters = [
    ...text
      .slice(0, 10 * most)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  ];
  return characters.length > most ? `${characters.slice(0, most).join('')}…` : characters.join('');
}
