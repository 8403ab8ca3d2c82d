import type { Notice } from '@/lib/notices/schema';

export const noticeTitles: Record<Notice['kind'], string> = {
  policy_loosened: 'A policy was loosened while it blocked something',
  changed_in_flight: 'A fact changed after the gate allowed',
};
