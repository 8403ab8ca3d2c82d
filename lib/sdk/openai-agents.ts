export { handoffToDomain } from './adapters/openai-handoff';
export { type RunOptions, runOnDesk } from './adapters/openai-run';
export { deskTool } from './adapters/openai-tool';
