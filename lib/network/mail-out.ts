import { once } from 'node:events';
import { connect } from 'node:net';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { hostOf, isLoopback, whyNotReachHost } from './address-rule';
import { type Failure, guardedLookup, toFailure } from './guarded-lookup';

interface Mailing {
  /** smtp: or smtps: */
  url: URL;
  user: string | null;
  password: string | null;
  message: SendMailOptions;
  signal: AbortSignal;
  privateNetworks: string[];
}

/** Null once the server has taken the message. The socket is ours, so that the address rule and the deadline bind it. */
export async function mailOut({
  url,
  user,
  password,
  message,
  signal,
  privateNetworks,
}: Mailing): Promise<Failure | null> {
  const refusal = whyNotReachHost(url, privateNetworks);
  if (refusal) return { failure: refusal, timedOut: false };

  const host = hostOf(url);
  const secure = url.protocol === 'smtps:';
  const port = Number(url.port || (secure ? 465 : 587));
  const connection = connect({ host, port, signal, lookup: guardedLookup(privateNetworks) });
  connection.on('error', () => {});
  try {
    await once(connection, 'connect');
    const isLocal = isLoopback(connection.remoteAddress ?? '');
    await createTransport({
      connection,
      host,
      port,
      secure,
      // A password never crosses a network in the clear. A relay on this machine rarely has a certificate.
      requireTLS: user !== null && !isLocal,
      ignoreTLS: isLocal,
      auth: user === null ? undefined : { user, pass: password ?? '' },
    }).sendMail(message);
    return null;
  } catch (error) {
    const { responseCode, command } = error as { responseCode?: number; command?: string };
    return responseCode
      ? { failure: `the server answered ${responseCode} to ${command}`, timedOut: false }
      : toFailure(error, signal);
  } finally {
    connection.destroy();
  }
}
