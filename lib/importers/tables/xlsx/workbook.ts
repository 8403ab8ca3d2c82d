import { type Sheet, TableFault } from '../sheet';
import { type Archive, damaged, openArchive, type Part } from './archive';
import { type Merge, readMerges } from './merged-cells';
import { readNumberFormats } from './number-formats';
import { readSharedStrings } from './shared-strings';
import { readWorksheet } from './worksheet';
import { type Attributes, parseXml } from './xml';

const MOST_SHEETS = 200;
const saveAs = 'Save it as .xlsx or as CSV.';

interface Relation {
  id: string;
  /** The last word of its type, such as "worksheet". */
  kind: string;
  path: string;
  part: Part | undefined;
}

export async function xlsxSheets(file: Blob): Promise<Sheet[]> {
  const archive = await openArchive(file);
  const { path, part } = await findWorkbook(archive);
  const relations = await readRelations(archive, path);
  const partOf = (kind: string): Part | undefined =>
    relations.find((relation) => relation.kind === kind)?.part;

  const listed: Attributes[] = [];
  let countsFrom1904 = false;
  await parseXml(part.read(), {
    open(name, attributes) {
      if (name === 'workbookPr') countsFrom1904 ||= isTrue(attributes.date1904);
      if (name === 'sheet' && listed.push(attributes) > MOST_SHEETS) {
        throw new TableFault(`A workbook may have ${MOST_SHEETS} sheets. Split it.`);
      }
    },
  });
  const shared = {
    strings: await readSharedStrings(partOf('sharedStrings')),
    formats: await readNumberFormats(partOf('styles'), countsFrom1904),
  };

  return listed.flatMap(({ name, state = 'visible', ...others }): Sheet[] => {
    const id = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1];
    const relation = relations.find((candidate) => candidate.id === id);
    if (relation && relation.kind !== 'worksheet') return [];
    const worksheet = relation?.part;
    if (!worksheet) throw new TableFault(damaged);

    let merges: Merge[] | undefined;
    const read: Sheet['read'] = async function* (onProgress) {
      merges ??= await readMerges(worksheet);
      yield* readWorksheet(worksheet, shared, merges, onProgress);
    };
    return [{ name, isHidden: state !== 'visible', isDelimited: false, read }];
  });
}

/** Also true of a ZIP that cannot be opened, since reading it as a workbook says why. */
export function mayBeWorkbook(zip: Blob): Promise<boolean> {
  return openArchive(zip).then(
    (archive) => archive('xl/workbook.xml') !== undefined,
    () => true,
  );
}

const isTrue = (flag: string | undefined): boolean => flag === '1' || flag === 'true';

async function findWorkbook(archive: Archive): Promise<{ path: string; part: Part }> {
  if (archive('content.xml')) throw new TableFault(`This is an OpenDocument file. ${saveAs}`);

  const relations = await readRelations(archive, '');
  const { path = '', part } = relations.find(({ kind }) => kind === 'officeDocument') ?? {};
  if (path.endsWith('.bin')) throw new TableFault(`This is a binary workbook (.xlsb). ${saveAs}`);
  if (part && !/^(?:word|ppt)\//.test(path)) return { path, part };
  throw new TableFault('This is not a workbook. Import a table as .xlsx or as CSV, not in a ZIP.');
}

/** The parts that the part at `from` refers to. */
async function readRelations(archive: Archive, from: string): Promise<Relation[]> {
  const relations: Relation[] = [];
  await parseXml(archive(from.replace(/[^/]*$/, '_rels/$&.rels'))?.read(), {
    open(name, { Id: id = '', Type: type = '', Target: target = '' }) {
      if (name !== 'Relationship') return;
      const path = target.startsWith('/') ? target.slice(1) : from.replace(/[^/]*$/, '') + target;
      relations.push({ id, kind: type.split('/').at(-1) ?? '', path, part: archive(path) });
    },
  });
  return relations;
}
