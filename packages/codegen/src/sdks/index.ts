export type * from './model.ts';
export { api, methods } from './prepare.ts';
export { stockClient } from './stock.ts';
