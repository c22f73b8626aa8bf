import type { IncomingMessage } from 'node:http';
import type { BusboyFileStream, BusboyHeaders } from '@fastify/busboy';
import { ApiError, invalid } from '../../core/errors.ts';
import type { Db } from '../../db/schema.ts';
import { appendPart } from '../exports/files.ts';

const MAX_FILE_BYTES = 50 * 2 ** 20;
const PART_BYTES = 256 * 2 ** 10;

async function store(db: Db, fileId: string, file: BusboyFileStream): Promise<void> {
  let held: Buffer[] = [];
  let [stored, seen] = [0, 0];
  for await (const chunk of file) {
    held.push(chunk);
    seen += chunk.length;
    if (seen - stored < PART_BYTES) continue;
    await appendPart(db, fileId, stored, Buffer.concat(held));
    [held, stored] = [[], seen];
  }
  if (seen > stored) await appendPart(db, fileId, stored, Buffer.concat(held));
}

/** Streams the form's `file` into the database. Gives the form's fields, with the file's name as `file`. */
export async function receiveUpload(db: Db, request: IncomingMessage, fileId: string): Promise<Record<string, string>> {
  const { Busboy } = await import('@fastify/busboy');
  const fields = new Map<string, string>();
  let storing: Promise<void> | undefined;
  let upload: BusboyFileStream | undefined;
  try {
    await new Promise((resolve, reject) => {
      const unreadable = (error: unknown): void =>
        reject(
          new ApiError('HS_BAD_REQUEST', `The body is not valid multipart/form-data: ${(error as Error).message}`),
        );
      try {
        const limits = { fileSize: MAX_FILE_BYTES, fieldSize: 1024, parts: 8 };
        const form = new Busboy({
          headers: request.headers as BusboyHeaders,
          limits,
          isPartAFile: (name) => name === 'file',
        });
        form.on('field', (name, value) => fields.set(name, value));
        form.on('file', (name, file, filename = '') => {
          file.on('error', unreadable);
          if (upload) return reject(invalid('file', 'is given more than once'));
          upload = file;
          fields.set(name, filename);
          file.on('limit', () =>
            reject(invalid('file', `is larger than the limit of ${MAX_FILE_BYTES} bytes; gzip or split it`)),
          );
          storing = store(db, fileId, file);
          storing.catch(reject);
        });
        request.on('error', unreadable).pipe(form).on('error', unreadable).on('finish', resolve);
      } catch (error) {
        unreadable(error);
      }
    });
    await storing;
    return Object.fromEntries(fields);
  } catch (error) {
    upload?.destroy();
    request.unpipe().resume();
    await storing?.catch(() => {});
    throw error;
  }
}
