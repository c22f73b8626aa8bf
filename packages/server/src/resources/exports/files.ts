import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { TransactionalJob } from '../../background/jobs.ts';
import { notFound } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import type { Services } from '../../core/services.ts';
import { seal, unseal } from '../../core/signing.ts';
import { insert } from '../../db/insert.ts';
import type { Db } from '../../db/schema.ts';

export async function appendPart(db: Db, file_id: string, position: number, data: Buffer | string): Promise<void> {
  await insert(db, 'file_parts', { file_id, position, data: Buffer.from(data) });
}

export async function* readFile(db: Db, id: string): AsyncGenerator<Buffer> {
  const parts = db
    .selectFrom('file_parts')
    .select(['position', 'data'])
    .where('file_id', '=', id)
    .orderBy('position')
    .limit(1);
  for (
    let part = await parts.executeTakeFirst();
    part;
    part = await parts.where('position', '>', part.position).executeTakeFirst()
  ) {
    yield part.data;
  }
}

export async function deleteFile(db: Db, id: string): Promise<undefined> {
  await db.deleteFrom('file_parts').where('file_id', '=', id).execute();
}

export const expireFile: TransactionalJob<{ id: string }> = {
  kind: 'file.expire',
  run: ({ db }, { id }) => deleteFile(db, id),
};

/** A link that needs no API key, or null once it would have expired. */
export function downloadUrl(
  { services, request, now }: Scope & { request: FastifyRequest },
  id: string,
  expiresAt: string | null,
): string | null {
  if (expiresAt === null || expiresAt <= now) return null;
  return `${request.protocol}://${request.host}/downloads/${seal(services.signingSecret, 'download', [id, expiresAt])}`;
}

export function downloadRoute(http: FastifyInstance, { db, clock, signingSecret }: Services): void {
  http.get<{ Params: { token: string } }>('/downloads/:token', async (request, reply) => {
    const [id, expiresAt = ''] = unseal<string[]>(signingSecret, 'download', request.params.token) ?? [];
    if (id === undefined || expiresAt <= clock.now()) throw notFound('such download, or its link has expired');
    return reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', `attachment; filename="${id}.csv"`)
      .header('cache-control', 'private, no-store')
      .header('x-content-type-options', 'nosniff')
      .send(Readable.from(readFile(db, id), { objectMode: false }));
  });
}
