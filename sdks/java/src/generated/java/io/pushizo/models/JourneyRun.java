// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** One user's way through a journey. */
public final class JourneyRun extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyRun> SHAPE = new Shape<>(JourneyRun::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("journey_id", Decoder.STRING)
            .field("user_id", Decoder.STRING)
            .field("external_id", Decoder.STRING)
            .field("version", Decoder.INTEGER)
            .field("status", Decoder.text(JourneyRunStatus::of))
            .field("current_node_id", Decoder.STRING)
            .field("exit_reason", Decoder.STRING)
            .field("goal_id", Decoder.STRING)
            .field("entered_at", Decoder.INSTANT)
            .field("next_action_at", Decoder.INSTANT)
            .field("completed_at", Decoder.INSTANT)
            .field("goal_reached_at", Decoder.INSTANT)
            .field("context", Decoder.map(Decoder.OBJECT)));

    private JourneyRun(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getJourneyId() {
        return get("journey_id");
    }

    public String getUserId() {
        return get("user_id");
    }

    /** Your own id for the user. May be null. */
    public String getExternalId() {
        return get("external_id");
    }

    /** The version that the user entered, and stays on. */
    public Integer getVersion() {
        return get("version");
    }

    /** Where a user's run stands. {@code active} and {@code waiting} runs are open. */
    public JourneyRunStatus getStatus() {
        return get("status");
    }

    /** The node that the run is at. May be null. */
    public String getCurrentNodeId() {
        return get("current_node_id");
    }

    /** Why the run ended. May be null. */
    public String getExitReason() {
        return get("exit_reason");
    }

    /** The goal that the user reached. May be null. */
    public String getGoalId() {
        return get("goal_id");
    }

    public Instant getEnteredAt() {
        return get("entered_at");
    }

    /** When the run next moves on. May be null. */
    public Instant getNextActionAt() {
        return get("next_action_at");
    }

    /** When the run ended. May be null. */
    public Instant getCompletedAt() {
        return get("completed_at");
    }

    /** May be null. */
    public Instant getGoalReachedAt() {
        return get("goal_reached_at");
    }

    /** Values that the run's messages read as {@code custom_data}. */
    public Map<String, Object> getContext() {
        return get("context");
    }
}
