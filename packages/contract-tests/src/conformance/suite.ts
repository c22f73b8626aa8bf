// Runs the whole suite on one SDK.
import { Driver } from './driver.ts';
import { play } from './play.ts';
import { realServerTrials } from './real-servers.ts';
import type { Scenario } from './scenario.ts';
import { scenarios } from './scenarios/index.ts';
import { requireToolchain, run, type Sdk } from './sdk.ts';

/** One row of the table. */
export interface Trial extends Pick<Scenario, 'id' | 'only'> {
  /** Returns what went wrong, if anything. */
  run(sdk: Sdk, driver: Driver): Promise<string[]>;
}

export type Result = { skipped: string } | { faults: string[] };

/** Scenarios mostly wait, so several drivers share the cores well. */
const driverCount = 5;

const scripted = scenarios.map(
  (scenario): Trial => ({ ...scenario, run: (sdk, driver) => play(scenario, sdk, driver) }),
);

export const trials: Trial[] = [...scripted, ...realServerTrials];

function reasonToSkip(sdk: Sdk, { id, only }: Trial): string | undefined {
  return only && !only.languages.includes(sdk.name) ? only.reason : sdk.skips?.[id];
}

/** The result of each trial, by its id. */
export async function runSuite(sdk: Sdk, chosen: Trial[]): Promise<Map<string, Result>> {
  const unknown = Object.keys(sdk.skips ?? {}).find((id) => !trials.some((trial) => trial.id === id));
  if (unknown) throw new Error(`${sdk.name} skips ${unknown}, but there is no such scenario.`);
  await requireToolchain(sdk);
  if (sdk.build) await run(sdk, sdk.build);

  const results = new Map<string, Result>();
  const work = async (queue: Iterable<Trial>): Promise<void> => {
    let driver: Driver | undefined;
    for (const trial of queue) {
      const skipped = reasonToSkip(sdk, trial);
      if (skipped) {
        results.set(trial.id, { skipped });
        continue;
      }
      if (!driver || driver.broken) {
        await driver?.close();
        driver = new Driver(sdk);
      }
      results.set(trial.id, { faults: await trial.run(sdk, driver).catch((error) => [String(error)]) });
    }
    await driver?.close();
  };
  const shared = chosen.filter((trial) => scripted.includes(trial)).values();
  await Promise.all(Array.from({ length: driverCount }, () => work(shared)));
  // These come afterwards, because starting a real server blocks the loop that times the others.
  await work(chosen.filter((trial) => !scripted.includes(trial)));
  return results;
}
