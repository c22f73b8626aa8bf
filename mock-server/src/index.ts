export type { FaultKind, FaultRule, Faults } from '@pushizo/faults';
export type { ListenOptions } from './listen.ts';
export { type Mock, type MockOptions, startMock } from './mock.ts';
export { type ContractProxy, type Departure, type ProxyOptions, startProxy } from './proxy.ts';
