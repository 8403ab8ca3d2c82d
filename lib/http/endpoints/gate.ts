export const gateEndpoints = [] as const;
