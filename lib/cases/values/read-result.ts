import type { Json } from '@/lib/core/json';
import { asWritten } from '../transcript/read-tool-use';

const PYTHON_TOKEN =
  /Decimal\('([\d.-]+)'\)|'([^'\\]*(?:\\.[^'\\]*){0,999})'|"([^"\\]*(?:\\.[^"\\]*){0,999})"|True|False|None/g;
const constants: Record<string, string> = { True: 'true', False: 'false', None: 'null' };
const escapes: Record<string, string> = { '"': '\\"', "\\'": "'", '\\x': '\\u00' };

/** A result's structure, if it is JSON or a dictionary as Python prints it. Otherwise its text. */
export function readResult(content: string): Json {
  if (!/^[\s[]*\{\s*'/.test(content)) return asWritten(content);
  const parsed = asWritten(content.replace(PYTHON_TOKEN, toJson));
  return typeof parsed === 'string' ? content : parsed;
}

function toJson(token: string, decimal?: string, single?: string, double?: string): string {
  const text = decimal ?? single ?? double ?? '';
  return constants[token] ?? `"${text.replace(/\\.|"/g, (each) => escapes[each] ?? each)}"`;
}
