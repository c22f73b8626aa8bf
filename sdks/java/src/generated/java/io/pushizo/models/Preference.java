// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** Whether a user gets the messages of a category. */
public final class Preference extends Model {
    /** For the SDK's own use. */
    public static final Shape<Preference> SHAPE = new Shape<>(Preference::new, shape -> shape
            .field("category", Decoder.STRING)
            .field("channel", Decoder.text(Channel::of))
            .field("opted_in", Decoder.BOOLEAN)
            .field("explicit", Decoder.BOOLEAN)
            .field("source", Decoder.STRING)
            .field("updated_at", Decoder.INSTANT));

    private Preference(Fields fields) {
        super(fields);
    }

    /** The key of the category. */
    public String getCategory() {
        return get("category");
    }

    /** The channel that it applies to. Null means all. May be null. */
    public Channel getChannel() {
        return get("channel");
    }

    /** Whether the user gets them. */
    public Boolean getOptedIn() {
        return get("opted_in");
    }

    /** True for a choice that was made, false for the category's default. */
    public Boolean getExplicit() {
        return get("explicit");
    }

    /** Where the choice was made, such as {@code api}, {@code sdk} or {@code preference_center}. May be null. */
    public String getSource() {
        return get("source");
    }

    /** When the choice was made. May be null. */
    public Instant getUpdatedAt() {
        return get("updated_at");
    }
}
