import { type Method, methods } from '@pushizo/codegen/sdks';
import { exactly } from '../matchers.ts';
import { appId, call, type Scenario } from '../scenario.ts';

function pathOf({ pathParts, example }: Method): string {
  const values = [...example.path];
  const spell = (part: Method['pathParts'][number]): string =>
    'appId' in part ? appId : encodeURIComponent(String(values.shift()));
  return pathParts.map((part) => ('literal' in part ? part.literal : spell(part))).join('');
}

function requestOf(method: Method): object {
  const { query, body } = method.example;
  const app = (place: Method['appId']): object => (method.appId === place ? { app_id: appId } : {});
  const texts = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return {
    method: method.httpMethod,
    path: pathOf(method),
    query: exactly({ ...Object.fromEntries(texts), ...app('query') }),
    ...(body === undefined ? { text: /^(\{\})?$/ } : { body: exactly({ ...(body as object), ...app('body') }) }),
  };
}

const lists = methods.filter((method) => method.page);
const reports = methods.filter((method) => method.csv);

export const everyMethod: Scenario[] = [
  {
    id: 'methods/each-sends-and-reads-its-example',
    steps: methods.map(({ id, example }) => call(id, { value: example.result })),
    requests: methods.map(requestOf),
  },
  {
    id: 'methods/each-list-can-be-walked',
    replies: [{ with: { next_cursor: null, has_more: false } }],
    steps: lists.map(({ id, example }) => call(id, { mode: 'walk', value: (example.result as { data: [] }).data })),
    requests: lists.map(requestOf),
  },
  {
    id: 'methods/each-report-comes-as-csv',
    replies: [{ csv: 'a,b\n' }],
    steps: reports.map(({ id }) => call(id, { mode: 'csv', value: 'a,b\n' })),
    requests: reports.map(({ csv }) => ({ [String(csv)]: { format: 'csv' } })),
  },
];
