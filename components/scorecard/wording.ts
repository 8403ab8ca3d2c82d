/** "45 s", "12 min 30 s", "3 h 20 min" or "2 d 4 h". */
export function printSeconds(seconds: number): string {
  const whole = Math.round(seconds);
  const parts = [
    [Math.floor(whole / 86_400), 'd'],
    [Math.floor(whole / 3600) % 24, 'h'],
    [Math.floor(whole / 60) % 60, 'min'],
    [whole % 60, 's'],
  ] as const;
  const first = parts.findIndex(([amount]) => amount > 0);
  const shown = parts.slice(first, first + 2).filter(([amount]) => amount > 0);
  return shown.map((part) => part.join(' ')).join(' ') || '0 s';
}

/** A count with its base, which a bare percentage would hide. */
export function printShare(part: number, whole: number): string | null {
  return whole === 0 ? null : `${part.toLocaleString('en')} of ${whole.toLocaleString('en')}`;
}
