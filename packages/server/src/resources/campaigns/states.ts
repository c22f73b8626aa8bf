import { conflict } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { find } from '../../core/store.ts';
import { keepTestKeysOff } from '../../core/test-keys.ts';
import type { Row } from '../../db/schema.ts';

export type Campaign = Row<'campaigns'>;

/** The statuses from which each action may start. Any other is a 409. */
export const allowedFrom = {
  update: ['draft', 'scheduled', 'paused'],
  delete: ['draft', 'scheduled', 'paused', 'completed', 'cancelled', 'failed'],
  schedule: ['draft', 'scheduled'],
  send: ['draft', 'scheduled'],
  approve: ['draft'],
  pause: ['scheduled', 'running', 'paused'],
  resume: ['paused'],
  cancel: ['draft', 'scheduled', 'running', 'paused', 'cancelled'],
  resend: ['completed', 'failed'],
  'pick the winner of': ['running', 'scheduled', 'completed'],
} satisfies Record<string, Campaign['status'][]>;

export type Action = keyof typeof allowedFrom;

/** Locks the campaign, so that of two concurrent actions the second sees what the first did. */
export async function campaignFor(scope: Scope, id: string, action: Action): Promise<Campaign> {
  const campaign = await find(scope, 'campaigns', id);
  const { status, approval, test } = campaign;
  keepTestKeysOff(scope, 'campaign', !test && (status !== 'draft' || approval.pending_action !== undefined));
  if (!(allowedFrom[action] as string[]).includes(status))
    throw conflict(`Cannot ${action} a campaign that is ${status}.`);
  return campaign;
}
