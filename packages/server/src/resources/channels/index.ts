import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import type { Resource } from '../../core/resource.ts';
import type { Scope } from '../../core/scope.ts';
import { create, select, update } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import { type Fault, faultOf, providersOf, type Secrets, setupOf } from './providers.ts';

type Channel = Model<'Channel'>;
type Stored = Row<'channels'>;

const view = (channel: Channel, stored: Stored | undefined): Model<'ChannelConfig'> => ({
  channel,
  provider: null,
  status: 'unconfigured',
  config: {},
  has_secret: false,
  has_hook: false,
  last_error: null,
  suspended_reason: null,
  dns_check: null,
  last_validated_at: null,
  updated_at: null,
  ...stored,
});

const lock = (scope: Scope, channel: Channel): Promise<Stored | undefined> =>
  select(scope, 'channels').where('channel', '=', channel).forUpdate().executeTakeFirst();

const secretsOf = ({ services }: Scope, { app_id, channel, secrets }: Stored): Secrets =>
  services.vault.decrypt(`${app_id} ${channel}`, secrets);

const stateOf = (fault: Fault | undefined): Pick<Stored, 'status' | 'last_error'> =>
  fault ? { status: 'invalid', last_error: fault.message } : { status: 'active', last_error: null };

export const channels: Resource = {
  handlers: {
    'channels.list': async (context) => {
      const stored = new Map((await select(context, 'channels').execute()).map((row) => [row.channel, row]));
      return { data: (Object.keys(providersOf) as Channel[]).map((channel) => view(channel, stored.get(channel))) };
    },

    'channels.upsert': async (context) => {
      const { services, app, body, now } = context;
      const { channel } = context.path;
      if (!providersOf[channel].includes(body.provider))
        throw invalid('provider', `must be one of ${providersOf[channel].join(', ')} for ${channel}`);
      const stored = await lock(context, channel);
      const setup = await setupOf(body, stored?.provider === body.provider ? secretsOf(context, stored) : {});
      const { webhook_secret, ...credentials } = setup.secrets;
      const fields = {
        ...setup,
        ...stateOf(faultOf(setup, now)),
        channel,
        secrets: services.vault.encrypt(`${app.id} ${channel}`, setup.secrets),
        has_secret: Object.values(credentials).some(Boolean),
        has_hook: webhook_secret !== undefined,
        last_validated_at: null,
      };
      const saved = stored ? update(context, 'channels', stored, fields) : create(context, 'channels', 'chn', fields);
      return view(channel, await saved);
    },

    'channels.validate': async (context) => {
      const { channel } = context.path;
      let stored = await lock(context, channel);
      let fault: Fault | undefined = { kind: 'config', code: 'unconfigured', message: `${channel} is not set up.` };
      if (stored) {
        fault = faultOf({ ...stored, secrets: secretsOf(context, stored) }, context.now);
        stored = await update(context, 'channels', stored, { ...stateOf(fault), last_validated_at: context.now });
      }
      return {
        ok: !fault,
        kind: null,
        code: null,
        message: 'The settings are complete and well formed. They were checked offline: the provider was not asked.',
        ...fault,
        details: { provider_contacted: false },
        channel: view(channel, stored),
      };
    },
  },
};
