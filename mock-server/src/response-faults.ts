import type { IncomingMessage } from 'node:http';
import { dereference, flatDocument, type Header, type Operation } from '@pushizo/openapi';
import { validateOutput } from '@stoplight/prism-http/dist/validator/index.js';
import { mediaTypeOf } from './body.ts';
import { bundled, MAX_ISSUES, perOperation } from './prism.ts';

const resourceOf = perOperation((operation) =>
  bundled({
    responses: Object.entries(operation.responses).map(([code, { headers = {}, content = {} }]) => ({
      code,
      headers: Object.entries(headers).map(([name, header]) => {
        const { required, schema } = dereference<Header>(flatDocument, header);
        return { name, required, schema };
      }),
      contents: Object.entries(content).map(([mediaType, { schema }]) => ({ mediaType, schema })),
    })),
  }),
);

/** How a response breaks the contract, in Prism's words. */
export function responseFaults(
  operation: Operation,
  { statusCode, headers }: IncomingMessage,
  bytes: Buffer,
): string[] {
  try {
    const text = bytes.toString();
    const body = mediaTypeOf(headers['content-type']) === 'application/json' ? JSON.parse(text) : text;
    const result = validateOutput({ resource: resourceOf(operation), element: { statusCode, headers, body } } as never);
    return result._tag === 'Left' ? result.left.slice(0, MAX_ISSUES).map(({ message }) => message) : [];
  } catch (error) {
    return [`The response cannot be read: ${(error as Error).message}`];
  }
}
