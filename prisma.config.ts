import { defineConfig } from 'prisma/config';

export default defineConfig({
  schema: 'prisma/schema',
  migrations: { path: 'prisma/migrations' },
  // Generating the client and diffing schemas need an address, but never connect to it.
  datasource: { url: process.env.DATABASE_URL || 'postgresql://localhost/holdpoint' },
});
