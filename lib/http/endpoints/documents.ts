export const documentEndpoints = [] as const;
