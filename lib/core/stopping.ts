import { setMaxListeners } from 'node:events';
import { processWide } from './process-wide';

/** Aborted when the server has been asked to stop, so that waits answer with what they have. */
export const stopping = processWide('stopping', () => new AbortController());

setMaxListeners(0, stopping.signal);
