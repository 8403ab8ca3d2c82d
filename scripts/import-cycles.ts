import { build } from 'esbuild';

/**
 * The cycles among `files` and what they import, each as a path that ends where it began. Imports
 * of types do not count. This takes a second, where ESLint's `import/no-cycle` takes a minute.
 */
export async function findImportCycles(root: string, files: string[]): Promise<string[][]> {
  const { metafile } = await build({
    stdin: { contents: files.map((file) => `import './${file}';`).join('\n'), resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    packages: 'external',
    external: ['*.css', './lib/db/generated/*'],
    platform: 'node',
    format: 'esm',
    metafile: true,
    write: false,
    logLevel: 'silent',
  });

  const cycles: string[][] = [];
  const visited = new Set<string>();
  function visit(file: string, trail: string[]): void {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file]);
    if (visited.has(file)) return;
    visited.add(file);
    for (const { path } of metafile.inputs[file]?.imports ?? []) visit(path, [...trail, file]);
  }
  for (const file of files) visit(file, []);
  return cycles;
}
