export const ADMINS_ONLY = 'Only an admin can change this.';
