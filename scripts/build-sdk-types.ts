// Builds the type declarations in `dist/sdk`.
import path from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { clearSdk, sdkEntries, sdkFolder } from './sdk-entries';

clearSdk('.d.ts');
const types = await rollup({
  input: sdkEntries,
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
  dir: sdkFolder,
  entryFileNames: '[name].d.ts',
  chunkFileNames: 'shared-[hash].d.ts',
});
