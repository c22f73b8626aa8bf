// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** An address that gets no email or SMS. */
public final class Suppression extends Model {
    /** For the SDK's own use. */
    public static final Shape<Suppression> SHAPE = new Shape<>(Suppression::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("channel", Decoder.text(SuppressionChannel::of))
            .field("value_masked", Decoder.STRING)
            .field("reason", Decoder.text(SuppressionReason::of))
            .field("source", Decoder.STRING)
            .field("detail", Decoder.map(Decoder.OBJECT))
            .field("expires_at", Decoder.INSTANT)
            .field("created_at", Decoder.INSTANT)
            .field("updated_at", Decoder.INSTANT));

    private Suppression(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getAppId() {
        return get("app_id");
    }

    /** A channel whose addresses can be suppressed. */
    public SuppressionChannel getChannel() {
        return get("channel");
    }

    /** The address with most of its characters hidden. */
    public String getValueMasked() {
        return get("value_masked");
    }

    /** Why an address is suppressed. */
    public SuppressionReason getReason() {
        return get("reason");
    }

    /** What made the entry, such as {@code api}. */
    public String getSource() {
        return get("source");
    }

    /** Facts from the source, such as your {@code note}. */
    public Map<String, Object> getDetail() {
        return get("detail");
    }

    /** When the entry stops applying. Null means never. May be null. */
    public Instant getExpiresAt() {
        return get("expires_at");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    public Instant getUpdatedAt() {
        return get("updated_at");
    }
}
