// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** Rules that hold across a journey. */
public final class JourneySettings extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneySettings> SHAPE = new Shape<>(JourneySettings::new, shape -> shape
            .field("re_entry", JourneyReEntry.SHAPE)
            .field("goals", Decoder.list(JourneyGoal.SHAPE))
            .field("exit_events", Decoder.list(Decoder.STRING))
            .field("exit_tags", Decoder.map(Decoder.STRING))
            .field("schedule", JourneySchedule.SHAPE));

    private JourneySettings(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** The rule for entering a journey more than once. May be null. */
    public JourneyReEntry getReEntry() {
        return get("re_entry");
    }

    /** May be null. */
    public List<JourneyGoal> getGoals() {
        return get("goals");
    }

    /** Names of events that end a user's open run. May be null. */
    public List<String> getExitEvents() {
        return get("exit_events");
    }

    /** Set on the user when their run ends. May be null. */
    public Map<String, String> getExitTags() {
        return get("exit_tags");
    }

    /** The period in which users may enter. May be null. */
    public JourneySchedule getSchedule() {
        return get("schedule");
    }

    public static final class Builder extends Model.Builder<JourneySettings, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The rule for entering a journey more than once. */
        public Builder reEntry(JourneyReEntry reEntry) {
            return set("re_entry", reEntry);
        }

        public Builder goals(List<JourneyGoal> goals) {
            return set("goals", goals);
        }

        public Builder addGoal(JourneyGoal item) {
            return add("goals", item);
        }

        /** Names of events that end a user's open run. */
        public Builder exitEvents(List<String> exitEvents) {
            return set("exit_events", exitEvents);
        }

        public Builder addExitEvent(String item) {
            return add("exit_events", item);
        }

        /** Set on the user when their run ends. */
        public Builder exitTags(Map<String, String> exitTags) {
            return set("exit_tags", exitTags);
        }

        public Builder putExitTag(String key, String value) {
            return put("exit_tags", key, value);
        }

        /** The period in which users may enter. */
        public Builder schedule(JourneySchedule schedule) {
            return set("schedule", schedule);
        }
    }
}
