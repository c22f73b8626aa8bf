// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A search for users. */
public final class UserSearchInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<UserSearchInput> SHAPE = new Shape<>(UserSearchInput::new, shape -> shape
            .field("definition", Filter.SHAPE)
            .field("limit", Decoder.INTEGER)
            .field("cursor", Decoder.STRING)
            .field("sort", Decoder.text(UserSortOrder::of)));

    private UserSearchInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Filter getDefinition() {
        return get("definition");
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

    public static final class Builder extends Model.Builder<UserSearchInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** A filter that you send. An empty filter or group is refused, because it would select everyone. Required. */
        public Builder definition(Filter definition) {
            return set("definition", definition);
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
    }
}
