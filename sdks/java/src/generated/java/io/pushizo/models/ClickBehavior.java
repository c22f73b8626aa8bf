// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** What a click does when a tab of the site is already open. */
public final class ClickBehavior extends Model {
    /** For the SDK's own use. */
    public static final Shape<ClickBehavior> SHAPE = new Shape<>(ClickBehavior::new, shape -> shape
            .field("match", Decoder.text(ClickMatch::of))
            .field("action", Decoder.text(ClickAction::of)));

    private ClickBehavior(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Which open tabs count as the same page. */
    public ClickMatch getMatch() {
        return get("match");
    }

    /** Whether that tab loads the link or only comes forward. */
    public ClickAction getAction() {
        return get("action");
    }

    public static final class Builder extends Model.Builder<ClickBehavior, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Which open tabs count as the same page. Required. */
        public Builder match(ClickMatch match) {
            return set("match", match);
        }

        /** Whether that tab loads the link or only comes forward. Required. */
        public Builder action(ClickAction action) {
            return set("action", action);
        }
    }
}
