const otherNames = [
  ['US$', 'USD'],
  ['AU$', 'AUD'],
  ['C$', 'CAD'],
  ['S$', 'SGD'],
  ['FR', 'CHF'],
  ['SFR', 'CHF'],
  ['RS', 'INR'],
  ['RMB', 'CNY'],
  ['元', 'CNY'],
  ['円', 'JPY'],
  ['EURO', 'EUR'],
  ['EUROS', 'EUR'],
] as const;

let codesBySign: Map<string, string[]> | undefined;

/** The currencies that a code or sign may stand for: one for "€", many for "$", or none. */
export function currenciesOf(sign: string): string[] {
  codesBySign ??= listSigns();
  return codesBySign.get(sign.toUpperCase().replace(/\.$/, '')) ?? [];
}

function listSigns(): Map<string, string[]> {
  const known = Intl.supportedValuesOf('currency').flatMap((code) =>
    [code, signOf(code, 'symbol'), signOf(code, 'narrowSymbol')].map(
      (sign) => [sign, code] as const,
    ),
  );
  const signs = new Map<string, string[]>();
  for (const [sign, code] of [...known, ...otherNames]) {
    signs.set(sign, [...(signs.get(sign) ?? []), code]);
  }
  return signs;
}

function signOf(currency: string, currencyDisplay: 'symbol' | 'narrowSymbol'): string {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay });
  const sign = format.formatToParts(0).find(({ type }) => type === 'currency');
  return (sign?.value ?? currency).normalize('NFKC').toUpperCase();
}
