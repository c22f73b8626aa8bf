import type { Resource } from '../core/resource.ts';
import { analytics } from './analytics/index.ts';
import { apiKeys } from './api-keys/index.ts';
import { apps } from './apps/index.ts';
import { campaigns } from './campaigns/index.ts';
import { channels } from './channels/index.ts';
import { client } from './client/index.ts';
import { events } from './events/index.ts';
import { exportJobs } from './exports/index.ts';
import { identityKeys } from './identity-keys/index.ts';
import { importJobs } from './imports/index.ts';
import { inAppMessages } from './in-app-messages/index.ts';
import { inbox } from './inbox/index.ts';
import { journeys } from './journeys/index.ts';
import { notifications } from './notifications/index.ts';
import { organization } from './organization/index.ts';
import { preferences } from './preferences/index.ts';
import { segments } from './segments/index.ts';
import { subscriptions } from './subscriptions/index.ts';
import { suppressions } from './suppressions/index.ts';
import { system } from './system/index.ts';
import { templates } from './templates/index.ts';
import { users } from './users/index.ts';
import { webhooks } from './webhooks/index.ts';

export const resources: Resource[] = [
  analytics,
  apiKeys,
  apps,
  campaigns,
  channels,
  client,
  events,
  exportJobs,
  identityKeys,
  importJobs,
  inAppMessages,
  inbox,
  journeys,
  notifications,
  organization,
  preferences,
  segments,
  subscriptions,
  suppressions,
  system,
  templates,
  users,
  webhooks,
];
