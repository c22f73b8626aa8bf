import type { Model } from '../../core/contract.ts';
import { notFound } from '../../core/errors.ts';
import type { Resource } from '../../core/resource.ts';
import { find } from '../../core/store.ts';
import { userIdentity } from '../users/views.ts';
import { changeSubscription, deleteSubscriptions, tryFindByToken } from './change.ts';
import { setOwner } from './owner.ts';
import { canonicalToken } from './tokens.ts';

type PlatformName = Exclude<Model<'SubscriptionTokenType'>, Model<'Channel'>>;

const platformChannels: Record<PlatformName, Model<'Channel'>> = {
  iOSPush: 'ios_push',
  AndroidPush: 'android_push',
  ChromePush: 'web_push',
  FirefoxPush: 'web_push',
  SafariPush: 'web_push',
  Email: 'email',
  SMS: 'sms',
};

export const subscriptions: Resource = {
  handlers: {
    'subscriptions.get': (context) => find(context, 'subscriptions', context.path.subscription_id),

    'subscriptions.update': async (context) =>
      changeSubscription(context, await find(context, 'subscriptions', context.path.subscription_id), context.body),

    'subscriptions.updateByToken': async (context) => {
      const { token_type, token } = context.path;
      const channel = platformChannels[token_type as PlatformName] ?? token_type;
      const known = await tryFindByToken(context, channel, canonicalToken(channel, token));
      if (!known) throw notFound(`${channel} subscription with this token`);
      return changeSubscription(context, known, context.body);
    },

    'subscriptions.delete': async (context) => {
      await deleteSubscriptions(context, [await find(context, 'subscriptions', context.path.subscription_id)]);
      return { ok: true };
    },

    'subscriptions.getUserIdentity': async (context) => {
      const { id, user_id } = await find(context, 'subscriptions', context.path.subscription_id);
      if (user_id === null) throw notFound(`user who owns ${id}`);
      return userIdentity(context, await find(context, 'users', user_id));
    },

    'subscriptions.setOwner': async (context) => {
      const known = await find(context, 'subscriptions', context.path.subscription_id);
      return (await setOwner(context, known, context.body.external_id)).subscription;
    },
  },
};
