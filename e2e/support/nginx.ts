import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '@/lib/db/package-root';
import { launch } from './processes';
import { removeFolder, temporaryFolder } from './storage';

const NGINX = '/usr/sbin/nginx';
export const hasNginx = existsSync(NGINX);

/** Debian's nginx with the example's configuration: on loopback, with these ports, and without TLS. */
export async function startNginx(port: number, instances: number[]): Promise<() => Promise<void>> {
  const folder = await temporaryFolder();
  const site = readFileSync(path.join(packageRoot, 'examples/nginx/holdpoint.conf'), 'utf8')
    .replace(/:300([12])/g, (_, n) => `:${instances[n - 1]}`)
    .replace('listen 443 ssl', `listen 127.0.0.1:${port}`)
    .replace(/^ *ssl_.*/gm, '')
    .replaceAll('/var/log/nginx', folder);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  const file = path.join(folder, 'nginx.conf');
  writeFileSync(
    file,
    `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${temporary.join('')} ${site} }`,
  );

  const { child, exited } = launch(NGINX, ['-e', 'stderr', '-c', file]);
  while (!(await fetch(`http://127.0.0.1:${port}/api/health`).catch(() => null))) {
    if (child.exitCode !== null) throw new Error((await exited).stderr);
  }
  return async () => {
    child.kill();
    await exited;
    await removeFolder(folder);
  };
}
