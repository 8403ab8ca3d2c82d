export const NONCE_HEADER = 'x-holdpoint-nonce';

/** Only scripts with this response's nonce run, and a page can talk to this desk alone. */
export function contentSecurityPolicy(nonce: string): string {
  // React rebuilds the server's stacks with eval while developing.
  const forDevelopment = process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : '';
  return [
    "default-src 'self'",
    // PDF.js decodes scans with WebAssembly.
    `script-src 'nonce-${nonce}' 'strict-dynamic' 'wasm-unsafe-eval'${forDevelopment}`,
    "worker-src 'self'",
    // Boxes, plots and menus are placed by style attributes, which cannot carry a nonce.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob: data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}
