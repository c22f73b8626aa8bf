import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RequestsView } from '../src/console/views.ts';
import { call, useLoaded } from './api.ts';
import { Problem, Table, Time } from './parts.tsx';

export function Logs(): VNode {
  const [request_id, search] = useState('');
  const load = (): Promise<RequestsView> => call('GET', `/console/api/requests?${new URLSearchParams({ request_id })}`);
  const { data, error } = useLoaded(load, [request_id], 1000);
  return (
    <main class="page">
      <input
        type="search"
        aria-label="Request id"
        placeholder="Search by request_id"
        value={request_id}
        onInput={(event) => search(event.currentTarget.value)}
      />
      <Problem text={error} />
      <Table columns={['Time', 'Status', 'Operation', 'Route', 'Took', 'Request id']}>
        {data?.requests.map(
          ({ id, status, error_code, replayed, method, route, operation, duration_ms, created_at }) => (
            <tr key={id}>
              <td>
                <Time at={created_at} />
              </td>
              <td>
                <span class={`badge ${status && status < 400 ? 'good' : 'bad'}`}>{status ?? 'dropped'}</span>{' '}
                <code>{error_code}</code>
                {replayed && <span class="badge">replay</span>}
              </td>
              <td>{operation}</td>
              <td class="muted">
                <code>
                  {method} {route ?? '(no such route)'}
                </code>
              </td>
              <td>{duration_ms} ms</td>
              <td>
                <code>{id}</code>
              </td>
            </tr>
          ),
        )}
      </Table>
      {data?.requests.length === 0 && <p class="empty">No request {request_id ? 'has this id' : 'has come yet'}.</p>}
    </main>
  );
}
