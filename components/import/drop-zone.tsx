'use client';

import { FilePlus2, FolderOpen, Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useDropzone } from 'react-dropzone';
import { Button } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';
import { EmptyState } from '@/components/ui/empty-state';
import { announce } from '@/components/ui/toast';
import { isClutter } from '@/lib/importers/pages/file-names';

interface DropZoneProps {
  hasFiles: boolean;
  onFiles: (files: File[]) => void;
  onClear: () => void;
  children: ReactNode;
}

/** Files may be dropped anywhere on it. The buttons do the same for the keyboard. */
export function DropZone({ hasFiles, onFiles, onClear, children }: DropZoneProps): ReactNode {
  const filePicker = useRef<HTMLInputElement>(null);
  const folderPicker = useRef<HTMLInputElement>(null);

  function take(chosen: File[]): void {
    const files = chosen.map(namedByPath).filter(({ name }) => !name.split('/').some(isClutter));
    if (files.length > 0) onFiles(files);
    else announce('There are no files in that.', 'neutral');
  }

  const { getRootProps, isDragActive } = useDropzone({
    onDrop: take,
    noClick: true,
    noKeyboard: true,
  });

  const buttons = (
    <>
      <Button
        // Choosing files or starting over takes away the button that had the focus.
        autoFocus
        variant={hasFiles ? 'default' : 'primary'}
        icon={FilePlus2}
        shortcut="F"
        onClick={() => filePicker.current?.click()}
      >
        {hasFiles ? 'Add files' : 'Choose files'}
      </Button>
      <Button icon={FolderOpen} onClick={() => folderPicker.current?.click()}>
        {hasFiles ? 'Add a folder' : 'Choose a folder'}
      </Button>
    </>
  );
  const picker = {
    type: 'file',
    multiple: true,
    hidden: true,
    onChange: ({ target }: { target: HTMLInputElement }) => {
      take([...(target.files ?? [])]);
      // So that a file that has been mended can be chosen again.
      target.value = '';
    },
  };

  return (
    <div {...getRootProps({ role: undefined })} className="flex min-h-full flex-col gap-4">
      <input {...picker} ref={filePicker} aria-label="Files" />
      <input {...picker} {...{ webkitdirectory: '' }} ref={folderPicker} aria-label="Folder" />
      <div
        className={cn(
          'flex flex-wrap items-center gap-2 rounded-lg border border-dashed border-line-strong',
          hasFiles ? 'px-4 py-2.5' : 'flex-1',
          isDragActive && 'border-info bg-info-tint',
        )}
      >
        {hasFiles ? (
          <>
            <p className="mr-auto text-ink-2">Drop more files or pages anywhere here.</p>
            {buttons}
            <Button variant="quiet" onClick={onClear}>
              Start over
            </Button>
          </>
        ) : (
          <EmptyState icon={Upload} title="Drop files or a folder here" action={buttons}>
            JSON, JSON Lines, CSV, XLSX, or results from Amazon Textract, Azure Document
            Intelligence and Google Document AI. Page images and PDFs go to the document of their
            name. You see a preview before anything is sent.
          </EmptyState>
        )}
      </div>
      {children}
    </div>
  );
}

/** A worker is told nothing of a file's place but its name. */
function namedByPath(file: File & { relativePath?: string }): File {
  const path = file.webkitRelativePath || file.relativePath || file.name;
  return new File([file], path.replace(/^\.?\//, ''));
}
