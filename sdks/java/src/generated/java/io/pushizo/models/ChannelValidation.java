// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The outcome of checking a channel. */
public final class ChannelValidation extends Model {
    /** For the SDK's own use. */
    public static final Shape<ChannelValidation> SHAPE = new Shape<>(ChannelValidation::new, shape -> shape
            .field("ok", Decoder.BOOLEAN)
            .field("kind", Decoder.text(ChannelFaultKind::of))
            .field("code", Decoder.STRING)
            .field("message", Decoder.STRING)
            .field("details", Decoder.map(Decoder.OBJECT))
            .field("channel", ChannelConfig.SHAPE));

    private ChannelValidation(Fields fields) {
        super(fields);
    }

    public Boolean getOk() {
        return get("ok");
    }

    /** May be null. */
    public ChannelFaultKind getKind() {
        return get("kind");
    }

    /** May be null. */
    public String getCode() {
        return get("code");
    }

    /** May be null. */
    public String getMessage() {
        return get("message");
    }

    /** May be null. */
    public Map<String, Object> getDetails() {
        return get("details");
    }

    /** How one channel is set up. */
    public ChannelConfig getChannel() {
        return get("channel");
    }
}
