import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';

export const sdkFolder = 'dist/sdk';

export const sdkEntries: Record<string, string> = Object.fromEntries(
  ['index', 'langgraph', 'langchain', 'openai-agents'].map((name) => [name, `lib/sdk/${name}.ts`]),
);

/** The code and the types share the folder, and are built apart. */
export function clearSdk(ending: '.js' | '.d.ts'): void {
  for (const name of existsSync(sdkFolder) ? readdirSync(sdkFolder) : []) {
    if (name.endsWith(ending)) rmSync(path.join(sdkFolder, name));
  }
}
