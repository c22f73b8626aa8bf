// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** One arm of an A/B test. */
public final class MessageVariant extends Model {
    /** For the SDK's own use. */
    public static final Shape<MessageVariant> SHAPE = new Shape<>(MessageVariant::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("weight_percent", Decoder.INTEGER)
            .field("is_control", Decoder.BOOLEAN));

    private MessageVariant(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getName() {
        return get("name");
    }

    /** Its share of the recipients. */
    public Integer getWeightPercent() {
        return get("weight_percent");
    }

    /** Whether it is the control group. */
    public Boolean getIsControl() {
        return get("is_control");
    }
}
