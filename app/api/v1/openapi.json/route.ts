import { endpoints } from '@/lib/http/endpoints';
import { openApiDocument } from '@/lib/http/openapi';

export const dynamic = 'force-static';

export function GET(): Response {
  return Response.json(openApiDocument(endpoints));
}
