// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** The steps of a funnel and the period to look at. */
public final class FunnelInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<FunnelInput> SHAPE = new Shape<>(FunnelInput::new, shape -> shape
            .field("steps", Decoder.list(FunnelStepInput.SHAPE))
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT)
            .field("window_hours", Decoder.INTEGER)
            .field("compare", Decoder.BOOLEAN)
            .field("format", Decoder.text(ReportFormat::of)));

    private FunnelInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public List<FunnelStepInput> getSteps() {
        return get("steps");
    }

    public Instant getFrom() {
        return get("from");
    }

    public Instant getTo() {
        return get("to");
    }

    public Integer getWindowHours() {
        return get("window_hours");
    }

    public Boolean getCompare() {
        return get("compare");
    }

    public ReportFormat getFormat() {
        return get("format");
    }

    public static final class Builder extends Model.Builder<FunnelInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The events, in the order in which a user must do them. Required. */
        public Builder steps(List<FunnelStepInput> steps) {
            return set("steps", steps);
        }

        public Builder addStep(FunnelStepInput item) {
            return add("steps", item);
        }

        /** The start of the period. The default is 30 days before {@code to}. */
        public Builder from(Instant from) {
            return set("from", from);
        }

        /** The end of the period. The default is now. */
        public Builder to(Instant to) {
            return set("to", to);
        }

        /** How long a user has from the first step to the last. */
        public Builder windowHours(Integer windowHours) {
            return set("window_hours", windowHours);
        }

        /** Also compute the period just before, as {@code previous}. */
        public Builder compare(Boolean compare) {
            return set("compare", compare);
        }

        /** With {@code csv}, the answer is the steps as {@code text/csv}. The default is {@code json}. */
        public Builder format(ReportFormat format) {
            return set("format", format);
        }
    }
}
