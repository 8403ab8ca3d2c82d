export { handleClaudeCodeHook as POST } from '@/lib/http/handle-hook';
