// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** One version of a message's display. */
public final class InAppVariant extends Model {
    /** For the SDK's own use. */
    public static final Shape<InAppVariant> SHAPE = new Shape<>(InAppVariant::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("weight_percent", Decoder.INTEGER)
            .field("display", InAppDisplay.SHAPE));

    private InAppVariant(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Your id for the variant, unique in the message. */
    public String getId() {
        return get("id");
    }

    public String getName() {
        return get("name");
    }

    /** The variant's share of the users. The weights add up to 100. */
    public Integer getWeightPercent() {
        return get("weight_percent");
    }

    /** What a message looks like. */
    public InAppDisplay getDisplay() {
        return get("display");
    }

    public static final class Builder extends Model.Builder<InAppVariant, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Your id for the variant, unique in the message. Required. */
        public Builder id(String id) {
            return set("id", id);
        }

        /** Required. */
        public Builder name(String name) {
            return set("name", name);
        }

        /** The variant's share of the users. The weights add up to 100. Required. */
        public Builder weightPercent(Integer weightPercent) {
            return set("weight_percent", weightPercent);
        }

        /** What a message looks like. Required. */
        public Builder display(InAppDisplay display) {
            return set("display", display);
        }
    }
}
