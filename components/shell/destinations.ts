import {
  Activity,
  BookDashed,
  Braces,
  Database,
  Files,
  Gauge,
  GitCompareArrows,
  Hand,
  LayoutGrid,
  OctagonPause,
  ScanText,
  Settings2,
  Signpost,
  Target,
  Waypoints,
  type LucideIcon,
} from 'lucide-react';
import { useMe } from '@/lib/client/me';
import type { ApiResponse } from '@/lib/client/routes';
import type { Permission } from '@/lib/core/permissions';

export interface Destination {
  label: string;
  href: string;
  /** The addresses of its other tabs. */
  tabs?: string[];
  icon: LucideIcon;
  keys: string;
  permission: Permission;
  /** How much is waiting there. */
  count?: (overview: ApiResponse<'GET /overview'>) => number | undefined;
}

const groups: Destination[][] = [
  [{ label: 'Overview', href: '/', icon: LayoutGrid, keys: 'G O', permission: 'desk.browse' }],
  [
    {
      label: 'Escalations',
      href: '/escalations',
      icon: Hand,
      keys: 'G E',
      permission: 'escalations.read',
      count: ({ escalations }) => (escalations ? escalations.active - escalations.snoozed : 0),
    },
    {
      label: 'Reviews',
      href: '/reviews',
      icon: ScanText,
      keys: 'G R',
      permission: 'reviews.work',
      count: ({ reviews }) => reviews?.pending,
    },
    {
      label: 'Holds',
      href: '/holds',
      icon: OctagonPause,
      keys: 'G H',
      permission: 'holds.read',
      count: ({ holds }) => holds?.open,
    },
    {
      label: 'Conflicts',
      href: '/conflicts',
      icon: GitCompareArrows,
      keys: 'G C',
      permission: 'conflicts.read',
      count: ({ conflicts }) => conflicts?.open,
    },
  ],
  [
    {
      label: 'Documents',
      href: '/documents',
      tabs: ['/import', '/document-types'],
      icon: Files,
      keys: 'G D',
      permission: 'documents.read',
    },
    {
      label: 'Accuracy',
      href: '/accuracy',
      icon: Target,
      keys: 'G A',
      permission: 'accuracy.read',
      count: ({ alarms }) => alarms?.open,
    },
    {
      label: 'Operations',
      href: '/operations',
      tabs: ['/decisions', '/notices'],
      icon: Waypoints,
      keys: 'G G',
      permission: 'holds.read',
      count: ({ notices }) => notices?.mine,
    },
    {
      label: 'Policy gaps',
      href: '/policy-gaps',
      icon: BookDashed,
      keys: 'G P',
      permission: 'gaps.read',
    },
    {
      label: 'Criteria',
      href: '/criteria',
      icon: Signpost,
      keys: 'G I',
      permission: 'escalations.read',
    },
    {
      label: 'Sources',
      href: '/sources',
      tabs: ['/records', '/receipts'],
      icon: Database,
      keys: 'G S',
      permission: 'sources.read',
      count: ({ sources }) => sources?.mine,
    },
    {
      label: 'Scorecard',
      href: '/scorecard',
      icon: Gauge,
      keys: 'G K',
      permission: 'scorecard.read',
    },
    {
      label: 'Activity',
      href: '/activity',
      icon: Activity,
      keys: 'G L',
      permission: 'desk.browse',
    },
    {
      label: 'API reference',
      href: '/api-reference',
      icon: Braces,
      keys: 'G F',
      permission: 'desk.browse',
    },
    {
      label: 'Settings',
      href: '/settings',
      icon: Settings2,
      keys: 'G ,',
      permission: 'access.read',
    },
  ],
];

/** The pages that the person may open, in the groups of the navigation. */
export function useDestinations(): Destination[][] {
  const { permissions } = useMe();
  return groups
    .map((group) => group.filter(({ permission }) => permissions.includes(permission)))
    .filter((group) => group.length > 0);
}

export function isWithin(pathname: string, href: string): boolean {
  return pathname === href || pathname.startsWith(`${href}/`);
}
