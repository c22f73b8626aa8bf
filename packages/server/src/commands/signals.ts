const DRAIN_SECONDS = 25;

/** Closes gracefully on the first SIGINT or SIGTERM. A second one ends the process at once. */
export function closeOnSignal(close: () => Promise<void>): void {
  const signals = ['SIGINT', 'SIGTERM'];
  const stop = (): void => {
    for (const signal of signals) process.off(signal, stop);
    // What is cut off was not acknowledged, or is still in the database.
    setTimeout(() => {
      console.error(`error: Work was still under way ${DRAIN_SECONDS} seconds after the signal, and was cut off.`);
      process.exit(1);
    }, DRAIN_SECONDS * 1000).unref();
    void close();
  };
  for (const signal of signals) process.on(signal, stop);
}
