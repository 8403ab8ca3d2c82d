import type { DraftField } from '../../reading';
import { label } from '../names';
import { boxOf, type ExpenseDocument, type TypedField } from './schema';

export function expenseFields({ SummaryFields, LineItemGroups }: ExpenseDocument): DraftField[] {
  const items = LineItemGroups.flatMap((group) => group.LineItems);
  return [
    ...SummaryFields.map((field) => typedField(field)),
    ...items.flatMap((item, row) =>
      item.LineItemExpenseFields.map((field) => typedField(field, `items[${row}].`)),
    ),
  ];
}

export function typedField(field: TypedField, prefix = ''): DraftField {
  const detected = field.ValueDetection;
  return {
    name: prefix + nameOf(field),
    value: detected?.Text ?? null,
    confidence: detected?.Confidence,
    box: boxOf(detected?.Geometry, field.PageNumber ?? 1),
  };
}

function nameOf({ Type, LabelDetection, GroupProperties }: TypedField): string {
  const type = label(Type?.Text, 'OTHER');
  if (type === 'OTHER') return label(LabelDetection?.Text, type);

  // Only its group tells the vendor's CITY from the receiver's.
  const group = GroupProperties[0]?.Types[0];
  return group ? `${group}.${type}` : type;
}
