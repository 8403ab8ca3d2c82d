'use client';

import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { Paperclip, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { api } from '@/lib/client/api';
import { describeBytes, limits } from '@/lib/core/limits';

export type Evidence = { name: string; digest: string };

type Upload = UseMutationResult<void, Error, File[]>;

export function useUpload(onUploaded: (evidence: Evidence) => void): Upload {
  return useMutation({
    networkMode: 'always',
    async mutationFn(files: File[]) {
      for (const file of files) {
        if (file.size > limits.fileBytes) {
          throw new Error(`${file.name} is larger than ${describeBytes(limits.fileBytes)}.`);
        }
        const bytes = new Uint8Array(await file.arrayBuffer());
        const { digest } = await api('POST /attachments', { body: { bytes } });
        onUploaded({ name: file.name, digest });
      }
    },
  });
}

interface Props {
  attached: Evidence[];
  upload: Upload;
  onRemove: (name: string) => void;
}

export function EvidenceField({ attached, upload, onRemove }: Props): ReactNode {
  return (
    <div className="flex flex-col gap-1">
      <Field
        label="Evidence"
        aside={upload.isPending ? 'Uploading…' : 'Optional'}
        hint="Such as the spreadsheet. A signature on the record covers these files too."
        error={upload.error?.message}
      >
        <Input
          type="file"
          multiple
          className="h-auto file:mr-2 file:font-medium"
          onChange={({ target }) => {
            upload.mutate([...(target.files ?? [])]);
            target.value = '';
          }}
        />
      </Field>
      {attached.map(({ name }) => (
        <div key={name} className="flex items-center gap-1.5">
          <Paperclip className="text-ink-3" />
          <span className="min-w-0 wrap-anywhere">{name}</span>
          <Button
            variant="quiet"
            icon={X}
            aria-label={`Remove ${name}`}
            onClick={() => onRemove(name)}
          />
        </div>
      ))}
    </div>
  );
}
