import { createDb, type Db } from '@/lib/db/client';

let db: Db | undefined;

/** The baseline: Next, Prisma and one insert. */
export async function POST(request: Request): Promise<Response> {
  db ??= createDb(JSON.parse(process.env.CONNECTION ?? ''));
  const data = { key: crypto.randomUUID(), value: await request.json(), updatedAt: new Date() };
  return Response.json(await db.setting.create({ data, select: { key: true } }));
}
