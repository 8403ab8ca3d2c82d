import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RequirePermission } from '@/components/access/require-permission';
import { ReviewsScreen } from '@/components/reviews/reviews-screen';

export const metadata: Metadata = { title: 'Reviews' };

export default function ReviewsPage(): ReactNode {
  return (
    <RequirePermission permission="reviews.work" title="Reviews">
      <ReviewsScreen />
    </RequirePermission>
  );
}
