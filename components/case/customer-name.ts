import type { JsonObject } from '@/lib/core/json';
import { count } from '@/lib/core/words';
import type { CaseFile } from '@/lib/desk/schema';

export function customerName(customer: JsonObject | null): string | null {
  const name = [customer?.name, customer?.email, customer?.id].find(
    (value) => typeof value === 'number' || (typeof value === 'string' && value.trim() !== ''),
  );
  return name === undefined ? null : String(name);
}

export function firstName(customer: JsonObject | null): string | null {
  return (typeof customer?.name === 'string' && customer.name.trim().split(' ')[0]) || null;
}

export function whoItIsAbout({
  customer,
  candidates,
}: Pick<CaseFile, 'customer' | 'candidates'>): string | null {
  if (candidates.length === 0) return customerName(customer);
  return count(candidates.length, 'customer matches', 'customers match');
}
