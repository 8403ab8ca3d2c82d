import { baseName, folderOf, ownersOf, pageExtensionOf, stemOf } from './file-names';

/** What a document goes by. */
export interface Names {
  id: string;
  /** The name of its page, where its file gives one. */
  fileName?: string;
  /** The names of the file that it came from. */
  origins: string[];
  /** Where that file lies. */
  folder?: string;
  /** Another folder has a file of the same name, so only what lies beside this one is its own. */
  hasNamesake?: boolean;
}

export interface Match {
  by: 'id' | 'fileName' | 'origin';
  /** The stem that matched. */
  stem: string;
  files: File[];
}

/** Pages or texts, by the names of the documents that they may belong to. */
export class FileIndex {
  private readonly byOwner = new Map<string, File[]>();

  constructor(files: File[]) {
    for (const file of files) {
      for (const owner of ownersOf(file)) {
        const namesakes = this.byOwner.get(owner.toLowerCase());
        if (namesakes) namesakes.push(file);
        else this.byOwner.set(owner.toLowerCase(), [file]);
      }
    }
  }

  find({ id, fileName, origins, folder, hasNamesake }: Names): Match | null {
    if (this.byOwner.size === 0) return null;

    const attempts: [Match['by'], string | undefined][] = [
      ['fileName', fileName && baseName(fileName)],
      ['id', id],
      ...origins.map((origin): [Match['by'], string] => ['origin', origin]),
    ];
    for (const [by, name] of attempts) {
      const named = name ? this.named(name, folder) : [];
      const files = by === 'origin' && hasNamesake ? named.filter(liesIn(folder)) : named;
      if (name && files.length > 0) return { by, stem: stemOf(name), files };
    }
    return null;
  }

  private named(name: string, folder?: string): File[] {
    const stem = stemOf(name);
    const extension = pageExtensionOf(name);
    const preferences = [
      liesIn(folder),
      (file: File) => extension !== undefined && pageExtensionOf(file.name) === extension,
      (file: File) => ownersOf(file).includes(stem),
    ];
    return preferences.reduce(
      (files, isPreferred) => (files.some(isPreferred) ? files.filter(isPreferred) : files),
      this.byOwner.get(stem.toLowerCase()) ?? [],
    );
  }
}

function liesIn(folder?: string): (file: File) => boolean {
  return (file) => folderOf(file.name) === folder;
}
