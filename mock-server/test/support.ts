import { type Operation, operations } from '@pushizo/openapi';

export const operation = (id: string) => operations.find((each) => each.id === id);

export const key = { authorization: 'Bearer hs_test_any' };

function asForm(example: object): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(example)) {
    const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
    form.set(name, name === 'file' ? new File([text], 'users.csv') : text);
  }
  return form;
}

/** Calls an operation with the contract's examples, apart from what is given. */
export function call(
  url: string,
  operation: Operation,
  { headers = {}, query = '', path = {}, body = operation.body?.example } = {},
) {
  const given = (name) => path[name] ?? operation.pathParameters.find((parameter) => parameter.name === name).example;
  const address = operation.path.replaceAll(/\{(\w+)\}/g, (_, name) => encodeURIComponent(given(name)));
  const required = operation.queryParameters.filter((parameter) => parameter.required);
  const search = [...required.map(({ name, example }) => `${name}=${encodeURIComponent(example)}`), query].filter(
    Boolean,
  );
  const isForm = operation.body?.mediaType === 'multipart/form-data';
  return fetch(`${url}${address}${search.length > 0 ? `?${search.join('&')}` : ''}`, {
    method: operation.method,
    headers: {
      ...(operation.audience === 'api' && key),
      ...(body !== undefined && !isForm && { 'content-type': 'application/json' }),
      ...headers,
    },
    body: isForm ? asForm(body) : JSON.stringify(body),
  });
}

export const read = (response: Response) =>
  response.headers.get('content-type')?.includes('json') ? response.json() : response.text();
