import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { startDesk, type TestDesk, type TestPerson } from './desk';
import { borrowDesk, returnDesk, stopIdleDesk } from './shared-desk';

export { expect };
export type { TestDesk, TestKey, TestPerson } from './desk';
export { sharedData } from './shared-data';

interface Fixtures {
  /** The running desk. `page.goto('/path')` goes to it. */
  desk: TestDesk;
  /** How long its data lasts. With `start`, the test gets a server that has only just started. */
  deskPer: 'test' | 'file' | 'start';
  /** Opens a page in a browser of its own, for a second person. */
  pageFor(person: TestPerson): Promise<Page>;
  /** Any uncaught error in a page, or breach of its security policy, fails the test. */
  watchErrors(context: BrowserContext): void;
}

interface WorkerFixtures {
  /** The same desk for as long as the key stays the same. */
  deskFor(key: string): Promise<TestDesk>;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  deskPer: ['test', { option: true }],

  deskFor: [
    async ({}, use) => {
      let current: { key: string; desk: TestDesk } | undefined;
      await use(async (key) => {
        if (current?.key === key) return current.desk;
        const previous = current;
        current = undefined;
        if (previous) await returnDesk(previous.desk);
        current = { key, desk: await borrowDesk() };
        return current.desk;
      });
      await current?.desk.stop();
      await stopIdleDesk();
    },
    { scope: 'worker' },
  ],

  desk: async ({ deskFor, deskPer }, use, { file, testId }) => {
    if (deskPer !== 'start') return use(await deskFor(deskPer === 'file' ? file : testId));

    const desk = await startDesk();
    await use(desk);
    await desk.stop();
  },

  baseURL: ({ desk }, use) => use(desk.url),

  watchErrors: async ({}, use) => {
    const errors: string[] = [];
    await use((context) => {
      context.on('console', (message) => {
        if (/Content.Security.Policy/i.test(message.text())) errors.push(message.text());
      });
      context.on('weberror', (failure) => errors.push(String(failure.error().stack)));
    });
    expect(errors, 'uncaught errors in the page').toEqual([]);
  },

  context: async ({ context, watchErrors }, use) => {
    watchErrors(context);
    await use(context);
  },

  pageFor: async ({ browser, watchErrors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (person) => {
      const context = await browser.newContext();
      contexts.push(context);
      watchErrors(context);
      const page = await context.newPage();
      await signIn(page, person);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Gives the page's browser the person's session. Follow it with `page.goto`. */
export async function signIn(page: Page, { url, cookie }: TestPerson): Promise<void> {
  const cookies = cookie.split('; ').map((pair) => {
    const [name = '', ...value] = pair.split('=');
    return { name, value: value.join('='), url, httpOnly: true, sameSite: 'Lax' as const };
  });
  // An open page would see its session end, and navigate by itself.
  await page.goto('about:blank');
  await page.context().clearCookies();
  await page.context().addCookies(cookies);
}
