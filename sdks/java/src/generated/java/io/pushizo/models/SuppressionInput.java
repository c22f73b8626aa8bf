// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** An address to suppress. */
public final class SuppressionInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<SuppressionInput> SHAPE = new Shape<>(SuppressionInput::new, shape -> shape
            .field("channel", Decoder.text(SuppressionChannel::of))
            .field("value", Decoder.STRING)
            .field("reason", Decoder.text(SuppressionReason::of))
            .field("expires_at", Decoder.INSTANT)
            .field("note", Decoder.STRING));

    private SuppressionInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public SuppressionChannel getChannel() {
        return get("channel");
    }

    public String getValue() {
        return get("value");
    }

    public SuppressionReason getReason() {
        return get("reason");
    }

    public Instant getExpiresAt() {
        return get("expires_at");
    }

    public String getNote() {
        return get("note");
    }

    public static final class Builder extends Model.Builder<SuppressionInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** A channel whose addresses can be suppressed. Required. */
        public Builder channel(SuppressionChannel channel) {
            return set("channel", channel);
        }

        /** The email address or phone number. Required. */
        public Builder value(String value) {
            return set("value", value);
        }

        /** The default is {@code manual}. */
        public Builder reason(SuppressionReason reason) {
            return set("reason", reason);
        }

        /** When the entry stops applying. */
        public Builder expiresAt(Instant expiresAt) {
            return set("expires_at", expiresAt);
        }

        /** Kept as {@code detail.note}. */
        public Builder note(String note) {
            return set("note", note);
        }
    }
}
