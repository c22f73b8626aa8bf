// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.params;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import io.pushizo.models.SortOrder;
import java.time.Instant;
import java.util.Map;

/** The query of {@code organization.auditLogs}. */
public final class OrganizationAuditLogsParams extends Model {
    /** For the SDK's own use. */
    public static final Shape<OrganizationAuditLogsParams> SHAPE = new Shape<>(OrganizationAuditLogsParams::new, shape -> shape
            .field("limit", Decoder.INTEGER)
            .field("cursor", Decoder.STRING)
            .field("sort", Decoder.text(SortOrder::of))
            .field("action", Decoder.STRING)
            .field("actor_id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT));

    private OrganizationAuditLogsParams(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Integer getLimit() {
        return get("limit");
    }

    public String getCursor() {
        return get("cursor");
    }

    public SortOrder getSort() {
        return get("sort");
    }

    public String getAction() {
        return get("action");
    }

    public String getActorId() {
        return get("actor_id");
    }

    public String getAppId() {
        return get("app_id");
    }

    public Instant getFrom() {
        return get("from");
    }

    public Instant getTo() {
        return get("to");
    }

    public static final class Builder extends Model.Builder<OrganizationAuditLogsParams, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The most items on a page. */
        public Builder limit(Integer limit) {
            return set("limit", limit);
        }

        /** The {@code next_cursor} of the page before. */
        public Builder cursor(String cursor) {
            return set("cursor", cursor);
        }

        /** The order of the list. The default, {@code -created_at}, is newest first. */
        public Builder sort(SortOrder sort) {
            return set("sort", sort);
        }

        /** Only this action. */
        public Builder action(String action) {
            return set("action", action);
        }

        /** Only changes by this key or account. */
        public Builder actorId(String actorId) {
            return set("actor_id", actorId);
        }

        /** Only changes to this app. */
        public Builder appId(String appId) {
            return set("app_id", appId);
        }

        /** Only changes at or after this time. */
        public Builder from(Instant from) {
            return set("from", from);
        }

        /** Only changes before this time. */
        public Builder to(Instant to) {
            return set("to", to);
        }
    }
}
