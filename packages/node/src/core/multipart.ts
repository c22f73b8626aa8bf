import { AbortError, InvalidArgumentError } from '../errors.ts';
import type { Upload } from '../types.ts';
import { onAbort } from './abort.ts';
import type { Fields } from './idempotency.ts';
import type { Call } from './prepare.ts';

async function toBlob(name: string, upload: Upload, signal: AbortSignal | undefined): Promise<Blob> {
  if (upload instanceof Blob) return upload;
  if (typeof upload === 'string' || upload instanceof ArrayBuffer || ArrayBuffer.isView(upload)) {
    return new Blob([upload as string]);
  }
  if (!upload?.[Symbol.asyncIterator]) {
    throw new InvalidArgumentError(`${name} must be a string, bytes, a Blob or a stream.`);
  }
  const chunks: Blob[] = [];
  for await (const chunk of upload) {
    if (signal?.aborted) break;
    // Copied at once, because a stream may reuse its buffer.
    chunks.push(new Blob([chunk as string]));
  }
  return new Blob(chunks);
}

async function encode({ endpoint, settings, request }: Call, { filename, ...fields }: Fields): Promise<void> {
  const { files = [] } = endpoint;
  const form = new FormData();
  // Text goes first, so that a server that streams the file already knows what it is.
  for (const [name, value] of Object.entries(fields)) {
    if (value != null && !files.includes(name)) form.append(name, String(value));
  }
  for (const name of files) {
    const blob = await toBlob(name, fields[name] as Upload, settings.signal);
    form.append(name, blob, String(filename ?? (blob as File).name ?? 'upload.csv'));
  }
  const encoded = new Response(form);
  request.headers['content-type'] = String(encoded.headers.get('content-type'));
  request.body = new Uint8Array(await encoded.arrayBuffer());
}

/** Gives a call its multipart body. A stream is read whole first, so that a retry can send all of it again. */
export function attachMultipart(call: Call, fields: Fields): Promise<Call> {
  const { signal } = call.settings;
  return new Promise((resolve, reject) => {
    const stopListening = onAbort(signal, () =>
      reject(new AbortError('The call was aborted.', { cause: signal?.reason })),
    );
    encode(call, fields)
      .then(() => resolve(call), reject)
      .finally(stopListening);
  });
}
