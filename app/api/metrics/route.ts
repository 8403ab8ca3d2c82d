export { handleMetrics as GET } from '@/lib/http/metrics';
