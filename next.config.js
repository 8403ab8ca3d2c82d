/** @type {import('next').NextConfig} */
const config = {
  output: 'standalone',
  outputFileTracingRoot: import.meta.dirname,
  turbopack: { root: import.meta.dirname },
  poweredByHeader: false,
  // Otherwise `next dev` writes an AGENTS.md into the project.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // A page is loaded when it is first opened, so that a start does not compete with requests.
    preloadEntriesOnStart: false,
    // Nothing reads a build's source maps.
    turbopackSourceMaps: process.env.NODE_ENV !== 'production',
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
      ],
    },
  ],
};

export default config;
