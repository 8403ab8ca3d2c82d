import type { Finding } from '@/lib/gate/schema';

const APPROVAL_CODES = ['approval_required', 'limit_exceeded', 'second_approval_pending'];

export function isPause({ code }: Finding): boolean {
  return code === 'paused';
}

export function wantsApproval({ code }: Finding): boolean {
  return APPROVAL_CODES.includes(code);
}

/** As the subject of "will still block". Null where it has no short name. */
export function nameOfBlocker(finding: Finding): string | null {
  if (isPause(finding)) return 'the pause';
  if (wantsApproval(finding)) return 'a missing approval';
  if (finding.code === 'manual_hold') return 'a manual hold';
  return finding.scope ?? finding.source;
}
