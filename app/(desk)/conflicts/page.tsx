export { NothingSelected as default } from '@/components/conflicts/nothing-selected';
