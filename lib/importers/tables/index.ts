export { inspectTable, type TableInspection } from './inspect-table';
export { type ColumnMapping, parseColumnChoice } from './mapping';
export { readTable } from './read-table';
