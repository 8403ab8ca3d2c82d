import nextVitals from 'eslint-config-next/core-web-vitals';
import nextTypescript from 'eslint-config-next/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';

const database = {
  regex: '^(@prisma/|pg$|@electric-sql/)',
  message: 'Pages and components reach the database through operations.',
};

const reactRules = nextVitals
  .flatMap(({ rules = {} }) => Object.keys(rules))
  .filter((name) => /^(react|jsx-a11y)/.test(name));

/** Imports run one way: app → components and lib/http → areas → lib/events, lib/db, lib/stats. */
const zones = [
  { target: ['app', 'components'], from: ['lib/db', 'lib/cli', 'prisma'] },
  { target: ['components', 'lib', 'prisma'], from: 'app' },
  { target: ['lib', 'prisma'], from: 'components' },
  { target: 'lib/!(http|server|client|cli)/**', from: ['lib/http', 'lib/server'] },
  { target: 'lib/!(client)/**', from: 'lib/client' },
  { target: 'lib/!(cli)/**', from: 'lib/cli' },
  { target: 'lib/db', from: 'lib', except: ['./db'] },
  { target: 'lib/stats', from: 'lib', except: ['./stats'] },
  { target: ['app', 'components', 'lib', 'prisma'], from: ['e2e', 'examples', 'scripts'] },
  { target: 'examples', from: ['app', 'components', 'e2e', 'prisma', 'scripts'] },
  { target: 'examples', from: 'lib', except: ['./sdk'] },
  { target: ['app', 'components', 'lib/!(sdk)/**'], from: 'lib/sdk' },
];

export default defineConfig(
  globalIgnores(['dist', '.holdpoint', 'lib/db/generated', 'test-results', 'playwright-report']),
  nextVitals,
  nextTypescript,
  {
    rules: {
      '@typescript-eslint/no-explicit-any': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'import/no-anonymous-default-export': ['error', { allowObject: true }],
      eqeqeq: ['error', 'smart'],
    },
  },
  {
    ignores: ['**/*.test.ts'],
    rules: { 'import/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }] },
  },
  {
    files: ['app/**', 'components/**', 'lib/client/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [database] }] },
  },
  {
    // They are slow, and Playwright's fixtures call a function named `use`, which is not React's.
    ignores: ['app/**', 'components/**', 'lib/client/**'],
    rules: Object.fromEntries(reactRules.map((name) => [name, 'off'])),
  },
);
