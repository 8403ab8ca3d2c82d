import { type ReactNode, useState } from 'react';
import { Input, Select } from '@/components/ui/input';
import { Td, Tr } from '@/components/ui/table';
import type { InspectedColumn } from '@/lib/importers/tables/inspect-table';
import {
  type ColumnChoice,
  isBoxRole,
  isFieldRole,
  type Layout,
  type Role,
  roles,
} from '@/lib/importers/tables/mapping';

const roleLabels: Record<Role, string> = {
  id: 'Document id',
  documentType: 'Document type',
  extractor: 'Extractor',
  case: 'Case',
  flags: 'Flags',
  dueAt: 'Review due at',
  file: 'Page file',
  sourceText: 'Source text',
  field: 'Field name',
  value: 'Value',
  confidence: 'Confidence',
  truth: 'Truth',
  page: 'Box page',
  x: 'Box x',
  y: 'Box y',
  width: 'Box width',
  height: 'Box height',
  ignore: 'Nothing to import',
};

interface ColumnRowProps {
  column: InspectedColumn;
  layout: Layout;
  /** Of a datalist with the table's fields. */
  fieldListId: string;
  onChoose: (choice: ColumnChoice) => void;
}

export function ColumnRow({ column, layout, fieldListId, onChoose }: ColumnRowProps): ReactNode {
  const { header, role, field = '', samples } = column;
  const [typed, setTyped] = useState<string>();
  const offered = roles.filter(
    (other) => layout === 'row-per-field' || other === role || !isBoxRole(other),
  );

  // Each choice has the file read again, so a name counts only once it is finished.
  const finishTyping = (): void => {
    const name = typed?.trim() ?? field;
    if (name !== field) onChoose(name ? { header, role, field: name } : { header, role });
    setTyped(undefined);
  };

  return (
    <Tr className="*:align-middle">
      <th scope="row" className="px-3 py-1.25 text-left font-medium wrap-anywhere">
        {header}
      </th>
      <Td>
        <Select
          aria-label={`${header} holds`}
          value={role}
          onChange={({ target }) =>
            onChoose({ header, role: offered[target.selectedIndex] ?? role })
          }
        >
          {offered.map((other) => (
            <option key={other} value={other}>
              {roleLabels[other]}
            </option>
          ))}
        </Select>
      </Td>
      {layout === 'row-per-document' && (
        <Td>
          {isFieldRole(role) && (
            <Input
              aria-label={`Field of ${header}`}
              aria-invalid={role !== 'value' && !(typed ?? field)}
              list={fieldListId}
              maxLength={290}
              value={typed ?? field}
              onChange={({ target }) => setTyped(target.value)}
              onBlur={finishTyping}
              onKeyDown={({ key }) => key === 'Enter' && finishTyping()}
            />
          )}
        </Td>
      )}
      <Td className="truncate text-ink-2">{samples.join(' · ') || 'Empty in the first rows'}</Td>
    </Tr>
  );
}
