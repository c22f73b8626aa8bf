// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** A message that your app shows while it is open. */
public final class InAppMessage extends Model {
    /** For the SDK's own use. */
    public static final Shape<InAppMessage> SHAPE = new Shape<>(InAppMessage::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("status", Decoder.text(InAppStatus::of))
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
            .field("end_at", Decoder.INSTANT)
            .field("stats", InAppStats.SHAPE)
            .field("variant_stats", Decoder.list(InAppVariantStats.SHAPE))
            .field("created_at", Decoder.INSTANT)
            .field("updated_at", Decoder.INSTANT));

    private InAppMessage(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getAppId() {
        return get("app_id");
    }

    /** Where an in-app message is in its life. Only an {@code active} one is shown. */
    public InAppStatus getStatus() {
        return get("status");
    }

    public String getName() {
        return get("name");
    }

    /** Of the messages that match, the highest is shown. A new message has 0. */
    public Integer getPriority() {
        return get("priority");
    }

    /** Conditions that must all hold. */
    public List<InAppTrigger> getTriggers() {
        return get("triggers");
    }

    /**
     * Takes the place of {@code triggers}: the message shows when all conditions of any one group hold. May be
     * null.
     */
    public List<List<InAppTrigger>> getTriggerGroups() {
        return get("trigger_groups");
    }

    /** What a message looks like. */
    public InAppDisplay getDisplay() {
        return get("display");
    }

    /** Displays to test against each other. */
    public List<InAppVariant> getVariants() {
        return get("variants");
    }

    /** Who may see a message. An empty audience is everyone. */
    public InAppAudience getAudience() {
        return get("audience");
    }

    /** How often one user sees a message. */
    public InAppFrequency getFrequency() {
        return get("frequency");
    }

    /** Shows the message only through a journey's {@code show_in_app} node. */
    public Boolean getJourneyOnly() {
        return get("journey_only");
    }

    /** It is not shown before this time. May be null. */
    public Instant getStartAt() {
        return get("start_at");
    }

    /** It is not shown after this time, which must follow {@code start_at}. May be null. */
    public Instant getEndAt() {
        return get("end_at");
    }

    /** The results of an in-app message. */
    public InAppStats getStats() {
        return get("stats");
    }

    public List<InAppVariantStats> getVariantStats() {
        return get("variant_stats");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    public Instant getUpdatedAt() {
        return get("updated_at");
    }
}
