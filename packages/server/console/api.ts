import type { components } from '@pushizo/openapi/types';
import { useEffect, useState } from 'preact/hooks';

export type Model<Name extends keyof components['schemas']> = components['schemas'][Name];

/** The key lasts as long as the tab, and is never a cookie, so no other site can act with it. */
export const storedKey = {
  get: (): string => sessionStorage.getItem('key') ?? '',
  set: (key: string): void => sessionStorage.setItem('key', key),
};

export async function call<T>(method: string, path: string, body?: object): Promise<T> {
  const headers = { authorization: `Bearer ${storedKey.get()}`, 'content-type': 'application/json' };
  const response = await fetch(path, { method, headers, body: body && JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error.message);
  return answer;
}

export interface Loaded<T> {
  data?: T;
  error?: string;
}

/** Loads when `inputs` change and, given `everyMs`, again while the tab is visible. `load` gets the data so far. */
export function useLoaded<T>(load: (last?: T) => Promise<T>, inputs: unknown[], everyMs?: number): Loaded<T> {
  const [state, setState] = useState<Loaded<T>>({});
  useEffect(() => {
    let live = true;
    (async () => {
      let data: T | undefined;
      do {
        let error: string | undefined;
        try {
          if (!document.hidden || data === undefined) data = await load(data);
        } catch (failure) {
          error = (failure as Error).message;
        }
        if (live) setState({ data, error });
        await new Promise((resolve) => setTimeout(resolve, everyMs));
      } while (live && everyMs);
    })();
    return () => {
      live = false;
    };
  }, inputs);
  return state;
}
