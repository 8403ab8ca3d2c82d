export { NothingSelected as default } from '@/components/holds/nothing-selected';
