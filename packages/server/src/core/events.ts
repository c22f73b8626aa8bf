import type { EventData, EventType } from './contract.ts';
import type { Scope } from './scope.ts';

/** Called in the transaction that caused the events. `load` builds their data, so call it only if it is wanted. */
export type Listener = <Type extends EventType>(
  scope: Scope,
  type: Type,
  load: () => Promise<EventData<Type>[]>,
) => Promise<void>;

/** A listener for one type of event. */
export const on =
  <Type extends EventType>(
    wanted: Type,
    react: (scope: Scope, load: () => Promise<EventData<Type>[]>) => Promise<void>,
  ): Listener =>
  async (scope, type, load) => {
    if ((type as EventType) === wanted) await react(scope, load as never);
  };

/** Announces any number of events of one type, to webhooks and to the resources that react to them. */
export async function emit<Type extends EventType>(
  scope: Scope,
  type: Type,
  build: () => EventData<Type>[] | Promise<EventData<Type>[]>,
): Promise<void> {
  let data: Promise<EventData<Type>[]> | undefined;
  const load = (): Promise<EventData<Type>[]> => {
    data ??= Promise.resolve(build());
    return data;
  };
  for (const { listeners = [] } of scope.services.resources) {
    for (const listener of listeners) await listener(scope, type, load);
  }
}
