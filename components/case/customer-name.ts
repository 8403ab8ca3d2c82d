import type { JsonObject } from '@/lib/core/json';

export function customerName(customer: JsonObject | null): string | null {
  const name = [customer?.name, customer?.email, customer?.id].find(
    (value) => typeof value === 'number' || (typeof value === 'string' && value.trim() !== ''),
  );
  return name === undefined ? null : String(name);
}

export function firstName(customer: JsonObject | null): string | null {
  return (typeof customer?.name === 'string' && customer.name.trim().split(' ')[0]) || null;
}
