// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A new in-app message. */
public final class InAppMessageInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<InAppMessageInput> SHAPE = new Shape<>(InAppMessageInput::new, shape -> shape
            .field("name", Decoder.STRING)
            .field("priority", Decoder.INTEGER)
            .field("triggers", Decoder.list(InAppTrigger.SHAPE))
            .field("trigger_groups", Decoder.list(Decoder.list(InAppTrigger.SHAPE)))
            .field("display", InAppDisplay.SHAPE)
            .field("variants", Decoder.list(InAppVariant.SHAPE))
            .field("audience", InAppAudience.SHAPE)
            .field("frequency", InAppFrequency.SHAPE)
            .field("journey_only", Decoder.BOOLEAN)
            .field("start_at", Decoder.INSTANT)
            .field("end_at", Decoder.INSTANT));

    private InAppMessageInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getName() {
        return get("name");
    }

    public Integer getPriority() {
        return get("priority");
    }

    public List<InAppTrigger> getTriggers() {
        return get("triggers");
    }

    public List<List<InAppTrigger>> getTriggerGroups() {
        return get("trigger_groups");
    }

    public InAppDisplay getDisplay() {
        return get("display");
    }

    public List<InAppVariant> getVariants() {
        return get("variants");
    }

    public InAppAudience getAudience() {
        return get("audience");
    }

    public InAppFrequency getFrequency() {
        return get("frequency");
    }

    public Boolean getJourneyOnly() {
        return get("journey_only");
    }

    public Instant getStartAt() {
        return get("start_at");
    }

    public Instant getEndAt() {
        return get("end_at");
    }

    public static final class Builder extends Model.Builder<InAppMessageInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder name(String name) {
            return set("name", name);
        }

        /** Of the messages that match, the highest is shown. A new message has 0. */
        public Builder priority(Integer priority) {
            return set("priority", priority);
        }

        /** Conditions that must all hold. Required. */
        public Builder triggers(List<InAppTrigger> triggers) {
            return set("triggers", triggers);
        }

        public Builder addTrigger(InAppTrigger item) {
            return add("triggers", item);
        }

        /**
         * Takes the place of {@code triggers}: the message shows when all conditions of any one group hold. Null
         * is sent as {@code null}.
         */
        public Builder triggerGroups(List<List<InAppTrigger>> triggerGroups) {
            return setNullable("trigger_groups", triggerGroups);
        }

        public Builder addTriggerGroup(List<InAppTrigger> item) {
            return add("trigger_groups", item);
        }

        /** What a message looks like. Required. */
        public Builder display(InAppDisplay display) {
            return set("display", display);
        }

        /** Displays to test against each other. */
        public Builder variants(List<InAppVariant> variants) {
            return set("variants", variants);
        }

        public Builder addVariant(InAppVariant item) {
            return add("variants", item);
        }

        /** Who may see a message. An empty audience is everyone. */
        public Builder audience(InAppAudience audience) {
            return set("audience", audience);
        }

        /** How often one user sees a message. */
        public Builder frequency(InAppFrequency frequency) {
            return set("frequency", frequency);
        }

        /** Shows the message only through a journey's {@code show_in_app} node. */
        public Builder journeyOnly(Boolean journeyOnly) {
            return set("journey_only", journeyOnly);
        }

        /** It is not shown before this time. Null is sent as {@code null}. */
        public Builder startAt(Instant startAt) {
            return setNullable("start_at", startAt);
        }

        /** It is not shown after this time, which must follow {@code start_at}. Null is sent as {@code null}. */
        public Builder endAt(Instant endAt) {
            return setNullable("end_at", endAt);
        }
    }
}
