export { SittingStart as default } from '@/components/holds/sitting/sitting-start';
