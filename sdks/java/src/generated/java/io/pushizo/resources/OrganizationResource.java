// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.AuditEntry;
import io.pushizo.models.AuditEntryPage;
import io.pushizo.models.MemberList;
import io.pushizo.models.Organization;
import io.pushizo.models.UsageReport;
import io.pushizo.params.OrganizationAuditLogsParams;
import io.pushizo.params.OrganizationUsageParams;

/** The account that owns the apps: its members, audit log and usage. */
public final class OrganizationResource {
    private final Caller caller;

    OrganizationResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * Get the organization.
     *
     * <p>Gives the organization that the key belongs to.
     */
    public Organization get() {
        return get(RequestOptions.none());
    }

    /**
     * Get the organization.
     *
     * <p>Gives the organization that the key belongs to.
     */
    public Organization get(RequestOptions options) {
        return caller.prepare(Operations.ORGANIZATION_GET, options).fetch(Organization.SHAPE);
    }

    /**
     * List members.
     *
     * <p>Lists everyone with access to the organization.
     */
    public MemberList members() {
        return members(RequestOptions.none());
    }

    /**
     * List members.
     *
     * <p>Lists everyone with access to the organization.
     */
    public MemberList members(RequestOptions options) {
        return caller.prepare(Operations.ORGANIZATION_MEMBERS, options).fetch(MemberList.SHAPE);
    }

    /**
     * List audit log entries.
     *
     * <p>Lists changes to the organization and its apps.
     */
    public AuditEntryPage auditLogs() {
        return auditLogs(OrganizationAuditLogsParams.builder().build(), RequestOptions.none());
    }

    /**
     * List audit log entries.
     *
     * <p>Lists changes to the organization and its apps.
     */
    public AuditEntryPage auditLogs(OrganizationAuditLogsParams params) {
        return auditLogs(params, RequestOptions.none());
    }

    /**
     * List audit log entries.
     *
     * <p>Lists changes to the organization and its apps.
     */
    public AuditEntryPage auditLogs(OrganizationAuditLogsParams params, RequestOptions options) {
        return caller.prepare(Operations.ORGANIZATION_AUDIT_LOGS, options).query(params).fetch(AuditEntryPage.SHAPE);
    }

    /** List audit log entries, item by item, fetching each page when it is reached. */
    public PagedIterable<AuditEntry> auditLogsAll() {
        return auditLogsAll(OrganizationAuditLogsParams.builder().build(), RequestOptions.none());
    }

    /** List audit log entries, item by item, fetching each page when it is reached. */
    public PagedIterable<AuditEntry> auditLogsAll(OrganizationAuditLogsParams params) {
        return auditLogsAll(params, RequestOptions.none());
    }

    /** List audit log entries, item by item, fetching each page when it is reached. */
    public PagedIterable<AuditEntry> auditLogsAll(OrganizationAuditLogsParams params, RequestOptions options) {
        return caller.prepare(Operations.ORGANIZATION_AUDIT_LOGS, options)
                .query(params)
                .walk(AuditEntryPage.SHAPE, AuditEntryPage::getData);
    }

    /**
     * Get usage.
     *
     * <p>Compares this month's usage with the plan's quotas, and breaks it down by app and by day.
     */
    public UsageReport usage() {
        return usage(OrganizationUsageParams.builder().build(), RequestOptions.none());
    }

    /**
     * Get usage.
     *
     * <p>Compares this month's usage with the plan's quotas, and breaks it down by app and by day.
     */
    public UsageReport usage(OrganizationUsageParams params) {
        return usage(params, RequestOptions.none());
    }

    /**
     * Get usage.
     *
     * <p>Compares this month's usage with the plan's quotas, and breaks it down by app and by day.
     */
    public UsageReport usage(OrganizationUsageParams params, RequestOptions options) {
        return caller.prepare(Operations.ORGANIZATION_USAGE, options).query(params).fetch(UsageReport.SHAPE);
    }
}
