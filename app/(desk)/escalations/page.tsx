export { NothingSelected as default } from '@/components/escalations/nothing-selected';
