import { groupBy } from '@/lib/core/group-by';
import { type Problem, problemOf } from './outcome';
import { baseName, folderOf, stemOf } from './pages/file-names';
import { changedFile, isChangedFile } from './read-chunks';
import { type DataFormat, type Recognised, recogniseFile } from './recognise-file';
import { groupParts } from './vendors';

/** A file that holds documents, or the files of a vendor's result in parts. */
export interface Source {
  /** That of its first file. */
  name: string;
  files: [File, ...File[]];
  format: DataFormat;
  /** Another folder has a source of the same name. */
  hasNamesake?: boolean;
}

export interface Plan {
  sources: Source[];
  pages: File[];
  texts: File[];
  unreadable: Problem[];
}

/** Sorts files by what they are. A file's name may be a path. */
export async function planImport(files: File[]): Promise<Plan> {
  const all: { file: File; format: Recognised }[] = [];
  for (const file of files) all.push({ file, format: await recogniseOrExplain(file) });

  // Excel saves a table with tabs as .txt too, which is what one is when it comes alone.
  const isTxt = ({ name }: File): boolean => /\.txt$/i.test(name);
  const hasOtherData = all.some(
    ({ file, format }) => format.kind === 'json' || (format.kind === 'table' && !isTxt(file)),
  );

  const plan: Plan = { sources: [], pages: [], texts: [], unreadable: [] };
  for (const { file, format } of all) {
    const { name } = file;
    const holdsNoJson = format.kind === 'table' || format.kind === 'unreadable';
    if (hasOtherData && isTxt(file) && holdsNoJson) plan.texts.push(file);
    else if (format.kind === 'page') plan.pages.push(file);
    else if (format.kind !== 'unreadable') plan.sources.push({ name, files: [file], format });
    else plan.unreadable.push(problemOf(name, { line: null, detail: format.detail }));
  }
  return { ...plan, sources: markNamesakes(joinParts(plan.sources)) };
}

async function recogniseOrExplain(file: File): Promise<Recognised> {
  try {
    return await recogniseFile(file);
  } catch (error) {
    if (!isChangedFile(error)) throw error;
    return { kind: 'unreadable', detail: changedFile };
  }
}

function joinParts(sources: Source[]): Source[] {
  const byName = new Map(sources.map((source) => [source.name, source]));
  const parts = [...byName.values()].flatMap(({ name, format }) =>
    format.kind === 'json' && format.vendor && format.part
      ? { name, vendor: format.vendor, part: format.part }
      : [],
  );
  const followers = new Map(groupParts(parts).map(([first, ...rest]) => [first, rest]));
  const isFollower = new Set([...followers.values()].flat());

  return sources
    .filter(({ name }) => !isFollower.has(name))
    .map((source) => {
      const rest = followers.get(source.name)?.flatMap((name) => byName.get(name)?.files ?? []);
      return { ...source, files: [...source.files, ...(rest ?? [])] };
    });
}

function markNamesakes(sources: Source[]): Source[] {
  const namesakes = groupBy(sources, ({ name }) => stemOf(baseName(name)).toLowerCase()).filter(
    (group) => new Set(group.map(({ name }) => folderOf(name))).size > 1,
  );
  const marked = new Set(namesakes.flat());
  return sources.map((source) => ({ ...source, hasNamesake: marked.has(source) }));
}

/** What tools add to the name of a scan. Google's batches add "-0" even to a result in one piece. */
const resultSuffix = /(-0|[-_. ](results?|response|output|ocr|analysis|extraction))(?=\.json$)/i;

/** The names that a source's pages may have. The parts "inv-0" and "inv-1" are those of "inv". */
export function originsOf({ name, files }: Source): [string, ...string[]] {
  const first = baseName(name);
  const whole = first.replace(/[-_ .]?(part)?[-_ ]?\d+(?=\.json$)/i, '');
  if (files.length > 1 && stemOf(whole)) return [whole, first];

  const scan = first.replace(resultSuffix, '');
  return scan !== first && stemOf(scan) ? [first, scan] : [first];
}
