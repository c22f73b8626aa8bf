// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Replies to SMS keywords. */
public final class SmsSettings extends Model {
    /** For the SDK's own use. */
    public static final Shape<SmsSettings> SHAPE = new Shape<>(SmsSettings::new, shape -> shape
            .field("helpReply", Decoder.STRING)
            .field("stopReply", Decoder.STRING)
            .field("autoReply", Decoder.BOOLEAN));

    private SmsSettings(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** May be null. */
    public String getHelpReply() {
        return get("helpReply");
    }

    /** May be null. */
    public String getStopReply() {
        return get("stopReply");
    }

    /** May be null. */
    public Boolean getAutoReply() {
        return get("autoReply");
    }

    public static final class Builder extends Model.Builder<SmsSettings, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder helpReply(String helpReply) {
            return set("helpReply", helpReply);
        }

        public Builder stopReply(String stopReply) {
            return set("stopReply", stopReply);
        }

        public Builder autoReply(Boolean autoReply) {
            return set("autoReply", autoReply);
        }
    }
}
