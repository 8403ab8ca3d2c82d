// What PDF.js fetches as it needs it: its worker, decoders for scans, fonts and character maps.
// The build copies them out of the package, so a desk shows any PDF without the internet.
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';

export const dynamic = 'force-static';
export const dynamicParams = false;

interface Params {
  file: string[];
}

const mediaTypes: Record<string, string> = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.wasm': 'application/wasm',
};

function inPackage(...names: string[]): string {
  return path.join(/* turbopackIgnore: true */ process.cwd(), 'node_modules/pdfjs-dist', ...names);
}

export async function generateStaticParams(): Promise<Params[]> {
  const all = [{ file: ['legacy', 'build', 'pdf.worker.min.mjs'] }];
  for (const folder of ['wasm', 'standard_fonts', 'cmaps']) {
    for (const name of await readdir(inPackage(folder))) all.push({ file: [folder, name] });
  }
  return all;
}

export async function GET(
  _request: Request,
  { params }: { params: Promise<Params> },
): Promise<Response> {
  const file = inPackage(...(await params).file);
  const mediaType = mediaTypes[path.extname(file)] ?? 'application/octet-stream';
  return new Response(await readFile(file), { headers: { 'Content-Type': mediaType } });
}
