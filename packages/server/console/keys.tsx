import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { call, type Model, useLoaded } from './api.ts';
import { Problem, Table, Time } from './parts.tsx';

export function Keys({ appId, scopes }: { appId: string; scopes: string[] }): VNode {
  const base = `/v1/apps/${appId}/api-keys`;
  const [outcome, setOutcome] = useState<{ key?: string; problem?: string }>({});
  const { data, error } = useLoaded(() => call<Model<'ApiKeyList'>>('GET', base), [base, outcome]);

  const act = (method: string, path: string, body?: object): Promise<void> =>
    call<{ key?: string }>(method, base + path, body).then(setOutcome, ({ message }) =>
      setOutcome({ problem: message }),
    );

  function create(event: SubmitEvent): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    act('POST', '', { name: form.get('name'), environment: form.get('environment'), scopes: form.getAll('scopes') });
  }

  return (
    <main class="page">
      <form class="new-key" onSubmit={create}>
        <input name="name" aria-label="Name" placeholder="Name of a new key" required />
        <select name="environment" aria-label="Environment">
          <option>live</option>
          <option>test</option>
        </select>
        <button type="submit" class="primary">
          Create
        </button>
        <fieldset aria-label="Scopes">
          {scopes.map((scope) => (
            <label key={scope}>
              <input type="checkbox" name="scopes" value={scope} /> {scope}
            </label>
          ))}
        </fieldset>
      </form>
      <Problem text={outcome.problem ?? error} />
      {outcome.key && (
        <p class="secret">
          Copy this key now. It is not shown again. <code>{outcome.key}</code>
        </p>
      )}
      <Table columns={['Name', 'Key', 'Scopes', 'Last used', '']}>
        {data?.data.map(({ id, name, prefix, scopes, last_used_at, revoked_at }) => (
          <tr key={id}>
            <td>{name}</td>
            <td>
              <code>{prefix}…</code>
            </td>
            <td>{scopes.join(', ')}</td>
            <td>
              <Time at={last_used_at} />
            </td>
            <td class="actions">
              {revoked_at ? (
                <span class="badge bad">revoked</span>
              ) : (
                <>
                  <button
                    type="button"
                    onClick={() =>
                      confirm(`Rotate ${name}? Its secret stops working at once.`) && act('POST', `/${id}/rotate`)
                    }
                  >
                    Rotate
                  </button>
                  <button type="button" onClick={() => confirm(`Revoke ${name} for good?`) && act('DELETE', `/${id}`)}>
                    Revoke
                  </button>
                </>
              )}
            </td>
          </tr>
        ))}
      </Table>
      {data?.data.length === 0 && <p class="empty">This app has no keys of its own.</p>}
    </main>
  );
}
