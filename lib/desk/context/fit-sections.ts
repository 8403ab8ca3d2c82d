import { list } from '@/lib/core/markdown';
import { count, listAll } from '@/lib/core/words';

export interface Section {
  heading: string;
  /** Blocks of Markdown that stay, whatever the budget. */
  kept?: string[];
  /** List items that may be left out. Each goes whole, so that no value is cut short. */
  details?: { noun: string; plural?: string; items: string[] };
  /** Its details get room before those of other sections, wherever it stands. */
  decisive?: true;
}

const GAP = '\n\n';

/** Fills what the kept blocks leave of the budget with details: decisive ones, then from the top. */
export function fitSections(opening: string[], sections: Section[], budget: number): string {
  const whole = render(opening, sections);
  if (whole.length <= budget) return whole;

  const bare = sections.map((section) => withItems(section, []));
  // The notice is at its longest when it has to name everything.
  let room = budget - render(opening, [...bare, notice(sections, bare, budget)]).length;
  const chosen = new Map<Section, string[]>();
  for (const section of sections.toSorted((a, b) => Number(!a.decisive) - Number(!b.decisive))) {
    const items: string[] = [];
    for (const item of section.details?.items ?? []) {
      const opens = items.length === 0 ? `## ${section.heading}${GAP}${GAP}` : '';
      const cost = `${opens}${list([item])}\n`.length;
      if (cost > room) continue;
      room -= cost;
      items.push(item);
    }
    chosen.set(section, items);
  }
  const fitted = sections.map((section) => withItems(section, chosen.get(section) ?? []));
  return render(opening, [...fitted, notice(sections, fitted, budget)]);
}

function withItems(section: Section, items: string[]): Section {
  return { ...section, details: section.details && { ...section.details, items } };
}

function notice(sections: Section[], fitted: Section[], budget: number): Section {
  const dropped = sections.flatMap(({ details }, index) => {
    const missing = (details?.items.length ?? 0) - (fitted[index]?.details?.items.length ?? 0);
    return details && missing > 0 ? count(missing, details.noun, details.plural) : [];
  });
  const size = count(budget, 'character');
  const text =
    dropped.length > 0
      ? `Detail was omitted for the budget of ${size}: ${listAll(dropped)}.`
      : `This is over the budget of ${size}, and has no detail to omit.`;
  return { heading: 'Budget', kept: [`${text} No fact was dropped or rounded.`] };
}

function render(opening: string[], sections: Section[]): string {
  const blocks = sections.flatMap(({ heading, kept = [], details }) => {
    const body = [...kept, list(details?.items ?? [])].filter(Boolean);
    return body.length > 0 ? [`## ${heading}`, ...body] : [];
  });
  return `${[...opening, ...blocks].join(GAP)}\n`;
}
