import fs from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The parts of Emscripten's NODEFS that its published types leave out. */
interface NodeFsInternals {
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  realPath(node: unknown): string;
  tryFSOperation(operation: () => void): void;
}

/** Flushes a file or a folder to the disk. */
export function syncPath(path: string): void {
  const descriptor = fs.openSync(path, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/**
 * PGlite's own file system answers `fsync` without doing anything. This one does it. It leans on
 * internals, which is why PGlite's version is pinned and a test counts the calls.
 */
export class DurableFs extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      const nodeFs = module.NODEFS as unknown as NodeFsInternals;
      nodeFs.stream_ops.fsync = ({ nfd, node }) => {
        // Emscripten keeps a real descriptor for files, but none for folders.
        nodeFs.tryFSOperation(() =>
          nfd === undefined ? syncPath(nodeFs.realPath(node)) : fs.fsyncSync(nfd),
        );
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}
