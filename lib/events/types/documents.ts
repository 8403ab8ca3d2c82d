export const documentEvents = {};
