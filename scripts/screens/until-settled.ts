import type { Page } from '@playwright/test';

/** A long poll is always open, so the network never falls idle. */
export async function untilSettled(page: Page): Promise<void> {
  for (let calm = 0; calm < 3;) {
    await page.waitForTimeout(60);
    calm =
      (await page
        .getByRole('status')
        .filter({ hasText: /^Loading/ })
        .count()) > 0
        ? 0
        : calm + 1;
  }
}
