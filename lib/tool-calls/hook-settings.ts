export const CASE_HEADER = 'Holdpoint-Case';

/** The hook answers "deny" by then, well before Claude Code gives up on it. */
export const DEADLINE_SECONDS = 20;

/** For Claude Code's settings.json. Without `onFailure`, a desk that is down would block nothing. */
export function hookSettings(deskUrl: string): object {
  const hook = {
    type: 'http',
    url: `${deskUrl}/api/hooks/claude-code`,
    headers: { Authorization: 'Bearer $HOLDPOINT_KEY', [CASE_HEADER]: '$HOLDPOINT_CASE' },
    allowedEnvVars: ['HOLDPOINT_KEY', 'HOLDPOINT_CASE'],
    timeout: DEADLINE_SECONDS + 10,
    onFailure: 'block',
  };
  return { hooks: { PreToolUse: [{ hooks: [hook] }] } };
}
