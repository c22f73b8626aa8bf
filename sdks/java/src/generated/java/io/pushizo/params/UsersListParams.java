// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.params;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import io.pushizo.models.UserSortOrder;
import java.time.Instant;
import java.util.Map;

/** The query of {@code users.list}. */
public final class UsersListParams extends Model {
    /** For the SDK's own use. */
    public static final Shape<UsersListParams> SHAPE = new Shape<>(UsersListParams::new, shape -> shape
            .field("limit", Decoder.INTEGER)
            .field("cursor", Decoder.STRING)
            .field("sort", Decoder.text(UserSortOrder::of))
            .field("q", Decoder.STRING)
            .field("tag", Decoder.STRING)
            .field("last_active_after", Decoder.INSTANT)
            .field("last_active_before", Decoder.INSTANT));

    private UsersListParams(Fields fields) {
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

    public UserSortOrder getSort() {
        return get("sort");
    }

    public String getQ() {
        return get("q");
    }

    public String getTag() {
        return get("tag");
    }

    public Instant getLastActiveAfter() {
        return get("last_active_after");
    }

    public Instant getLastActiveBefore() {
        return get("last_active_before");
    }

    public static final class Builder extends Model.Builder<UsersListParams, Builder> {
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
        public Builder sort(UserSortOrder sort) {
            return set("sort", sort);
        }

        /** A user's id, or part of an external id or alias value. */
        public Builder q(String q) {
            return set("q", q);
        }

        /** Only users with this tag, as {@code key:value}. */
        public Builder tag(String tag) {
            return set("tag", tag);
        }

        /** Only users last active after this time. */
        public Builder lastActiveAfter(Instant lastActiveAfter) {
            return set("last_active_after", lastActiveAfter);
        }

        /** Only users last active before this time. */
        public Builder lastActiveBefore(Instant lastActiveBefore) {
            return set("last_active_before", lastActiveBefore);
        }
    }
}
