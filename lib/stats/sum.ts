export function sum<Item>(items: Item[], term: (item: Item) => number): number {
  return items.reduce((total, item) => total + term(item), 0);
}
