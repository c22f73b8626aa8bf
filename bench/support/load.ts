import { Pool } from 'undici';
import { throughput } from './measure.ts';

export interface LoadRequest {
  method: string;
  path: string;
  headers?: Record<string, string>;
  body?: string;
}

/** Rejects on any status but 2xx, so that a server cannot win by refusing. */
export function exchange(pool: Pool, request: LoadRequest): Promise<void> {
  return new Promise((resolve, reject) => {
    pool.dispatch(request, {
      onRequestStart() {},
      onResponseStart(_controller, status) {
        if (status >= 300) reject(new Error(`${request.method} ${request.path} answered ${status}.`));
      },
      onResponseEnd: () => resolve(),
      onResponseError: (_controller, error) => reject(error),
    });
  });
}

/** Successful requests a second, over `concurrency` connections. `next` gives each request. */
export async function requestsPerSecond(
  url: string,
  next: () => LoadRequest,
  { concurrency = 32, ms = 1000 } = {},
): Promise<number> {
  const pool = new Pool(url, { connections: concurrency });
  try {
    return await throughput(() => exchange(pool, next()), { concurrency, ms });
  } finally {
    await pool.destroy();
  }
}
