<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Resources;

use Pushizo\Client;
use Pushizo\Internal\Caller;
use Pushizo\Internal\Operation;
use Pushizo\Types;

/**
 * The account that owns the apps: its members, audit log and usage.
 *
 * @phpstan-import-type RequestOptions from Client
 * @phpstan-import-type AuditEntry from Types
 * @phpstan-import-type AuditEntryPage from Types
 * @phpstan-import-type MemberList from Types
 * @phpstan-import-type Organization from Types
 * @phpstan-import-type SortOrder from Types
 * @phpstan-import-type UsageReport from Types
 */
final class OrganizationResource
{
    /** @internal */
    public function __construct(private readonly Caller $caller)
    {
    }

    /**
     * Get the organization.
     *
     * Gives the organization that the key belongs to.
     *
     * @param RequestOptions $options
     * @return Organization
     */
    public function get(array $options = []): array
    {
        return $this->caller->call(Operation::of('organization.get'), $options);
    }

    /**
     * List members.
     *
     * Lists everyone with access to the organization.
     *
     * @param RequestOptions $options
     * @return MemberList
     */
    public function members(array $options = []): array
    {
        return $this->caller->call(Operation::of('organization.members'), $options);
    }

    /**
     * List audit log entries.
     *
     * Lists changes to the organization and its apps.
     *
     * - `limit`: The most items on a page.
     * - `cursor`: The `next_cursor` of the page before.
     * - `sort`: The order of the list. The default, `-created_at`, is newest first.
     * - `action`: Only this action.
     * - `actor_id`: Only changes by this key or account.
     * - `app_id`: Only changes to this app.
     * - `from`: Only changes at or after this time.
     * - `to`: Only changes before this time.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     action?: string|null,
     *     actor_id?: string|null,
     *     app_id?: string|null,
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     * } $params
     * @param RequestOptions $options
     * @return AuditEntryPage
     */
    public function auditLogs(array $params = [], array $options = []): array
    {
        return $this->caller->call(Operation::of('organization.auditLogs'), $options, query: $params);
    }

    /**
     * List audit log entries, item by item, fetching each page when it is reached.
     *
     * @param array{
     *     limit?: int|null,
     *     cursor?: string|null,
     *     sort?: SortOrder|null,
     *     action?: string|null,
     *     actor_id?: string|null,
     *     app_id?: string|null,
     *     from?: \DateTimeInterface|string|null,
     *     to?: \DateTimeInterface|string|null,
     * } $params
     * @param RequestOptions $options
     * @return \Generator<int, AuditEntry>
     */
    public function auditLogsAll(array $params = [], array $options = []): \Generator
    {
        return $this->caller->walk(Operation::of('organization.auditLogs'), $options, query: $params);
    }

    /**
     * Get usage.
     *
     * Compares this month's usage with the plan's quotas, and breaks it down by app and by day.
     *
     * - `days`: How many days `daily` covers.
     *
     * @param array{days?: int|null} $params
     * @param RequestOptions $options
     * @return UsageReport
     */
    public function usage(array $params = [], array $options = []): array
    {
        return $this->caller->call(Operation::of('organization.usage'), $options, query: $params);
    }
}
