import { existsSync } from 'node:fs';

/** @type {import('next').NextConfig} */
const config = {
  output: 'standalone',
  outputFileTracingRoot: import.meta.dirname,
  // No picture is resized, so the build needs no native code for that.
  images: { unoptimized: true },
  outputFileTracingExcludes: { '*': ['node_modules/@img/**', 'node_modules/sharp/**'] },
  turbopack: { root: import.meta.dirname },
  poweredByHeader: false,
  instrumentationClientInject: ['./lib/client/without-eval.ts'],
  // Otherwise `next dev` writes an AGENTS.md into the project.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // A page is loaded when it is first opened, so that a start does not compete with requests.
    preloadEntriesOnStart: false,
    // A link that is followed while the server is away waits for it, instead of leaving the page.
    useOffline: true,
    // Nothing reads a build's source maps.
    turbopackSourceMaps: process.env.NODE_ENV !== 'production',
    // Writing a cache lengthens a first start, and only a checkout that builds again gains from it.
    turbopackFileSystemCacheForBuild: existsSync(new URL('dist/server', import.meta.url)),
  },
  // `npm test` checks the types; a first `npm start` should not wait for that.
  typescript: { ignoreBuildErrors: true },
  // Browsers ask for this name when a navigation briefly leaves the page without its icon.
  rewrites: async () => [{ source: '/favicon.ico', destination: '/icon.svg' }],
  headers: async () => [
    {
      source: '/:path*',
      headers: [
        { key: 'X-Content-Type-Options', value: 'nosniff' },
        { key: 'X-Frame-Options', value: 'DENY' },
        { key: 'Referrer-Policy', value: 'same-origin' },
        { key: 'Cross-Origin-Resource-Policy', value: 'same-origin' },
      ],
    },
    // Uploaded files are served from here. Pages get their policy in proxy.ts.
    {
      source: '/api/:area(v1|mcp|hooks|health|metrics)/:path*',
      headers: [{ key: 'Content-Security-Policy', value: "default-src 'none'; sandbox" }],
    },
  ],
};

export default config;
