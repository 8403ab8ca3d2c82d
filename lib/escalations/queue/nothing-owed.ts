/** Takes the marks off an escalation whose customer was owed a reply. */
export const nothingOwed = { customerWroteAt: null, replyFailedAt: null };
