/** A related person, as far as screens and events name them. */
export const idAndName = { select: { id: true, name: true } } as const;
