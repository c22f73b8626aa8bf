// Where a webhook may be sent.
import ipaddr from 'ipaddr.js';
import { invalid } from '../../core/errors.ts';
import type { Settings } from '../../core/services.ts';

export type TargetRules = Pick<Settings, 'mode' | 'webhooksLoopbackOnly' | 'webhookAllowedHosts'>;

const ownNetwork = new Set(['loopback', 'private', 'uniqueLocal', 'carrierGradeNat']);
const globalIpv6 = ipaddr.IPv6.parseCIDR('2000::/3');

export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$|\.$/g, '');

export const isLocalhost = (host: string): boolean => host === 'localhost' || host.endsWith('.localhost');

/** Whether a connection to `address`, which `host` led to, is allowed. */
export function allowsTarget(rules: TargetRules, host: string, address: string): boolean {
  const ip = ipaddr.process(address);
  const range = ip.range();
  if (rules.webhooksLoopbackOnly) return range === 'loopback';
  if (rules.webhookAllowedHosts?.includes(host)) return true;
  if (range === 'unicast') return ip instanceof ipaddr.IPv4 || ip.match(globalIpv6);
  return rules.mode === 'dev' && ownNetwork.has(range);
}

export const refusalOf = (rules: TargetRules, host: string): string =>
  rules.webhooksLoopbackOnly
    ? `This server sends webhooks only to loopback, and ${host} is not.`
    : `${host} is not a public address, and the server was not started with --webhook-allow-host ${host}.`;

/** Refuses what is plain from the URL alone. A name is judged by its address each time that it is connected to. */
export function checkUrl(rules: TargetRules, text: string): void {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) throw invalid('url', 'must be an http:// or https:// URL');
  if (url.username || url.password) throw invalid('url', 'must not hold credentials; put Authorization in headers');
  const host = hostOf(url);
  const address = isLocalhost(host) ? '127.0.0.1' : host;
  // A confined server takes the URLs that it otherwise would, so that the same code runs against it.
  const usual = { ...rules, webhooksLoopbackOnly: false };
  if (ipaddr.isValid(address) && !allowsTarget(usual, host, address)) throw invalid('url', refusalOf(usual, host));
}
