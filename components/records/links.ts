export function recordHref(id: string): string {
  return `/records/${id}`;
}

export function receiptHref(id: string): string {
  return `/receipts/${id}`;
}

export function sourceHref(key: string): string {
  return `/sources/${encodeURIComponent(key)}`;
}
