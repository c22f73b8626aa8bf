const listeners = new WeakMap<AbortSignal, Set<() => void>>();

const ignore = (): void => {};

function listenersOf(signal: AbortSignal): Set<() => void> {
  const known = listeners.get(signal);
  if (known) return known;
  const added = new Set<() => void>();
  listeners.set(signal, added);
  signal.addEventListener('abort', () => {
    for (const listener of added) listener();
  });
  return added;
}

/**
 * Calls `listener` on abort, until the returned function is called. All calls that share a signal share one event
 * listener, because Node takes quadratic time over many and warns of a leak past ten.
 */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (!signal) return ignore;
  const all = listenersOf(signal).add(listener);
  return () => all.delete(listener);
}

/** Resolves after `ms`, or as soon as the signal is aborted. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const wake = (): void => {
      clearTimeout(timer);
      stopListening();
      resolve();
    };
    const timer = setTimeout(wake, ms);
    const stopListening = onAbort(signal, wake);
  });
}
