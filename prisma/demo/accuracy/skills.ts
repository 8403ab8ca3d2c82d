import type { Skill } from './population';

/** 30% on average. */
const handwriting: Record<string, number> = {
  passenger: 0.35,
  flight: 0.2,
  airport: 0.15,
  damage: 0.35,
  bag_tag: 0.45,
};

export const readsPrint: Skill = { extractor: 'v3', errorRate: () => 0.0005 };

export const readsHandwriting: Skill = {
  ...readsPrint,
  errorRate: (name) => handwriting[name] ?? 0,
};

export const readsTheMeter: Skill = {
  ...readsPrint,
  slipRate: (name) => (name === 'litres' ? 0.8 : 0),
};
