import { setMaxListeners } from 'node:events';

// On the global object, because the command line and the web server are separate bundles.
const shared: typeof globalThis & { holdpointStopping?: AbortController } = globalThis;

/** Aborted when the server has been asked to stop, so that waits answer with what they have. */
export const stopping = (shared.holdpointStopping ??= new AbortController());

setMaxListeners(0, stopping.signal);
