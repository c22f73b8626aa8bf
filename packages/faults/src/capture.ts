import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { Answer, Wire } from './answer.ts';

/** Removes the headers set so far, and gives them. */
export function takeHeaders(res: ServerResponse): OutgoingHttpHeaders {
  const headers = { ...res.getHeaders() };
  for (const name of Object.keys(headers)) res.removeHeader(name);
  return headers;
}

function setHeaders(res: ServerResponse, headers: unknown): void {
  if (Array.isArray(headers)) {
    const flat = Array.isArray(headers[0]) ? headers.flat() : headers;
    for (let index = 0; index < flat.length; index += 2) res.appendHeader(flat[index], flat[index + 1]);
  } else if (typeof headers === 'object' && headers !== null) {
    for (const [name, value] of Object.entries(headers)) if (value !== undefined) res.setHeader(name, value);
  }
}

/** Keeps what a handler writes from the socket, and hands it over when the handler has finished. */
export function capture(res: ServerResponse, onAnswer: (answer: Answer, wire: Wire) => void): void {
  const wire: Wire = { writeHead: res.writeHead.bind(res), write: res.write.bind(res), end: res.end.bind(res) };
  const chunks: Buffer[] = [];
  let ended = false;

  function write(...parts: unknown[]): boolean {
    const [chunk, encoding] = parts;
    if (typeof chunk === 'string') {
      chunks.push(Buffer.from(chunk, typeof encoding === 'string' ? (encoding as BufferEncoding) : 'utf8'));
    } else if (chunk instanceof Uint8Array) {
      chunks.push(Buffer.from(chunk));
    }
    const callback = parts.at(-1);
    if (typeof callback === 'function') process.nextTick(callback);
    return true;
  }

  Object.assign(res, {
    write,
    flushHeaders(): void {},
    writeHead(status: number, ...rest: unknown[]): ServerResponse {
      if (ended) return res;
      res.statusCode = status;
      setHeaders(res, rest.at(-1));
      return res;
    },
    end(...parts: unknown[]): ServerResponse {
      if (ended) return res;
      ended = true;
      write(...parts);
      // Frameworks read these to learn whether they still have to answer.
      Object.defineProperties(res, { headersSent: { value: true }, writableEnded: { value: true } });
      const { 'content-length': _length, 'transfer-encoding': _encoding, ...headers } = takeHeaders(res);
      onAnswer({ status: res.statusCode, headers, body: Buffer.concat(chunks) }, wire);
      return res;
    },
  });
}
