import { absent, exactly } from '../matchers.ts';
import { call, exampleOf, type Scenario, unavailable } from '../scenario.ts';
import type { Reply } from '../scripted-server.ts';

const [user] = (exampleOf('users.list').result as { data: object[] }).data;
const ids = (...names: string[]): object[] => names.map((id) => ({ id }));
const page = (cursor: string | null, ...names: string[]): Reply => ({
  json: { data: names.map((id) => ({ ...user, id })), next_cursor: cursor, has_more: cursor !== null },
});

const search = { definition: { all: [{ field: 'tag:plan', op: 'eq', value: 'pro' }] }, limit: 2 };

export const pages: Scenario[] = [
  {
    id: 'pages/walk-keeps-filters-and-options',
    replies: [page('c/2+=', 'a', 'b'), page(null, 'c')],
    steps: [
      call('users.list', {
        mode: 'walk',
        query: { tag: 'plan:pro', limit: 2 },
        options: { appId: 'app_other', headers: { 'X-Trace': 't1' } },
        value: ids('a', 'b', 'c'),
      }),
    ],
    requests: [{}, { cursor: 'c/2+=' }].map((cursor) => ({
      path: '/v1/apps/app_other/users',
      query: exactly({ tag: 'plan:pro', limit: '2', ...cursor }),
      headers: { 'x-trace': 't1' },
    })),
  },
  {
    id: 'pages/walk-is-lazy',
    replies: [page('c2', 'a', 'b'), page('c3', 'c', 'd'), page(null, 'e')],
    steps: [call('users.list', { mode: 'walk', take: 1, value: ids('a') })],
    requests: 1,
  },
  {
    id: 'pages/walk-starts-at-a-cursor-and-passes-empty-pages',
    replies: [page('c3'), unavailable, page(null, 'a')],
    steps: [call('users.list', { mode: 'walk', query: { cursor: 'c2' }, value: ids('a') })],
    requests: ['c2', 'c3', 'c3'].map((cursor) => ({ query: exactly({ cursor }) })),
  },
  {
    id: 'pages/search-carries-the-cursor-in-its-body',
    replies: [page('c2', 'a', 'b'), page(null, 'c')],
    steps: [call('users.search', { mode: 'walk', body: search, value: ids('a', 'b', 'c') })],
    requests: [{ body: exactly(search) }, { body: exactly({ ...search, cursor: 'c2' }), query: { cursor: absent } }],
  },
  {
    id: 'pages/repeated-cursor-is-an-error',
    replies: [page('c2', 'a'), page('c2', 'b')],
    steps: [call('users.list', { mode: 'walk', error: { kind: 'api', message: /cursor/i } })],
    requests: 2,
  },
  {
    id: 'pages/failed-page-is-an-error',
    client: { maxRetries: 0 },
    replies: [page('c2', 'a'), unavailable],
    steps: [call('users.list', { mode: 'walk', error: { kind: 'server' } })],
    requests: 2,
  },
];
