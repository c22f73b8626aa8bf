// Generated from the contract by `npm run generate`. Do not edit.
import type { Api } from '../../core/api.ts';
import type { RequestOptions } from '../../options.ts';
import type { PagePromise } from '../../pagination.ts';
import type { ApiPromise } from '../../response.ts';
import type * as models from '../models.ts';

export class OrganizationResource {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * Get the organization.
   *
   * Gives the organization that the key belongs to.
   *
   * `GET /v1/organization`, with the scope `admin`.
   */
  get(options?: RequestOptions): ApiPromise<models.Organization> {
    return this.#api.call('organization.get', [], undefined, options);
  }

  /**
   * List members.
   *
   * Lists everyone with access to the organization.
   *
   * `GET /v1/organization/members`, with the scope `admin`.
   */
  members(options?: RequestOptions): ApiPromise<models.MemberList> {
    return this.#api.call('organization.members', [], undefined, options);
  }

  /**
   * List audit log entries.
   *
   * Lists changes to the organization and its apps.
   *
   * `GET /v1/organization/audit-logs`, with the scope `admin`.
   */
  auditLogs(query?: models.OrganizationAuditLogsQuery, options?: RequestOptions): PagePromise<models.AuditEntryPage> {
    return this.#api.list('organization.auditLogs', [], query, options);
  }

  /**
   * Get usage.
   *
   * Compares this month's usage with the plan's quotas, and breaks it down by app and by day.
   *
   * `GET /v1/organization/usage`, with the scope `analytics:read`.
   */
  usage(query?: models.OrganizationUsageQuery, options?: RequestOptions): ApiPromise<models.UsageReport> {
    return this.#api.call('organization.usage', [], query, options);
  }
}
