export { NothingSelected as default } from '@/components/escalations/queue/nothing-selected';
