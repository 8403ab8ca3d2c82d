export const gateEvents = {};
