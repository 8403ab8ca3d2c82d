import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer, text } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export interface Received {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A status, or a function that answers by itself or not at all. */
type Answer = number | ((response: ServerResponse, received: Received) => unknown);

/** An HTTP server on loopback. */
export async function startReceiver(answer: Answer = 204) {
  const requests: Received[] = [];
  const server = createServer(async (request, response) => {
    const { method = '', url: path = '', headers } = request;
    const received = { method, path, headers, body: await text(request) };
    requests.push(received);
    if (typeof receiver.answer === 'number') response.writeHead(receiver.answer).end();
    else receiver.answer(response, received);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const receiver = { url, requests, answer, close: () => server.close().closeAllConnections() };
  return receiver;
}

/** An SMTP server on loopback. It knows the user "desk", and refuses mail for anyone called "gone". */
export async function startMailServer(password = 'p@ss:word/1') {
  const mails: (Email & { envelope: string[]; user: unknown })[] = [];
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 10,
    disabledCommands: ['STARTTLS'],
    onAuth: (auth, _, done) =>
      auth.username === 'desk' && auth.password === password
        ? done(null, { user: 'desk' })
        : done(new Error('Wrong password')),
    onRcptTo: ({ address }, _, done) =>
      done(address.startsWith('gone') ? new Error('No such user') : undefined),
    async onData(stream, { envelope, user }, done) {
      mails.push({
        ...(await PostalMime.parse(await buffer(stream))),
        user,
        envelope: envelope.rcptTo.map(({ address }) => address),
      });
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    password,
    mails,
    close: () => server.close(),
  };
}
