// Builds `dist/sdk`: the code with the few pure modules that it shares with the server, and its types.
import { rmSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

const outdir = 'dist/sdk';
const entries = Object.fromEntries(
  ['index', 'langgraph', 'langchain', 'openai-agents'].map((name) => [name, `lib/sdk/${name}.ts`]),
);

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: entries,
  outdir,
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
});

const types = await rollup({
  input: entries,
  external: /^(?![./]|@\/|lib\/)/,
  // Such as a type that it cannot find, and would leave as an import.
  onwarn({ message }) {
    throw new Error(message);
  },
  treeshake: { moduleSideEffects: false },
  plugins: [
    dts({ compilerOptions: { incremental: false, paths: { '@/*': [path.resolve('*')] } } }),
  ],
});
await types.write({
  dir: outdir,
  entryFileNames: '[name].d.ts',
  chunkFileNames: 'shared-[hash].d.ts',
});
