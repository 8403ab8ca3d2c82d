/** `npm run faults` plays the full size, and every other run the short one. */
const isFull = process.env.FAULTS === 'full';

export const KILLS = isFull ? 50 : 3;
export const REQUESTS_AN_ENDPOINT = isFull ? 150 : 3;
export const DAMAGED_FILES = isFull ? 3000 : 100;
/** At 1 every member of every body gets every odd value, and at 6 a sixth of them. */
export const ODD_VALUE_STRIDE = isFull ? 1 : 6;
export const SEED = Number(process.env.FAULTS_SEED ?? 1);
export const TIME_LIMIT = isFull ? 30 * 60_000 : 180_000;
