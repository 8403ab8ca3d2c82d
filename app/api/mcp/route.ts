export { handleMcp as POST } from '@/lib/http/mcp/handle-mcp';
