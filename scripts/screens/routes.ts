import { readdirSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '@/lib/db/package-root';

/** Every page of the desk, such as /holds/[id]. Fixed names come before parameters. */
export const routes = readdirSync(path.join(packageRoot, 'app/(desk)'), {
  recursive: true,
  encoding: 'utf8',
})
  .filter((file) => path.basename(file) === 'page.tsx')
  .map((file) => path.posix.join('/', path.dirname(file)))
  .sort(
    (one, other) => one.split('[').length - other.split('[').length || one.localeCompare(other),
  );

export function routeOf(pathname: string): string | undefined {
  return routes.find((route) =>
    new RegExp(`^${route.replace(/\[\w+\]/g, '[^/]+')}$`).test(pathname),
  );
}
