// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** One send, to any number of recipients. */
public final class Message extends Model {
    /** For the SDK's own use. */
    public static final Shape<Message> SHAPE = new Shape<>(Message::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("source", Decoder.text(MessageSource::of))
            .field("status", Decoder.text(MessageStatus::of))
            .field("idempotency_key", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("category", Decoder.STRING)
            .field("template_id", Decoder.STRING)
            .field("campaign_id", Decoder.STRING)
            .field("error", Decoder.STRING)
            .field("content", Content.SHAPE)
            .field("target", Target.SHAPE)
            .field("options", SendOptions.SHAPE)
            .field("labels", Decoder.list(Decoder.STRING))
            .field("variants", Decoder.list(MessageVariant.SHAPE))
            .field("counts", MessageCounts.SHAPE)
            .field("requested_by", MessageRequester.SHAPE)
            .field("scheduled_for", Decoder.INSTANT)
            .field("started_at", Decoder.INSTANT)
            .field("completed_at", Decoder.INSTANT)
            .field("created_at", Decoder.INSTANT)
            .field("updated_at", Decoder.INSTANT));

    private Message(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getAppId() {
        return get("app_id");
    }

    /** What sent a message. */
    public MessageSource getSource() {
        return get("source");
    }

    /** The progress of a message. A scheduled one is {@code queued} until its time. */
    public MessageStatus getStatus() {
        return get("status");
    }

    /** The key that it was sent with. May be null. */
    public String getIdempotencyKey() {
        return get("idempotency_key");
    }

    /** Its name in reports. May be null. */
    public String getName() {
        return get("name");
    }

    /** The key of its category. May be null. */
    public String getCategory() {
        return get("category");
    }

    /** May be null. */
    public String getTemplateId() {
        return get("template_id");
    }

    /** May be null. */
    public String getCampaignId() {
        return get("campaign_id");
    }

    /** Why the message failed. May be null. */
    public String getError() {
        return get("error");
    }

    /**
     * What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
     * links after their scheme.
     */
    public Content getContent() {
        return get("content");
    }

    /**
     * Who gets a message. The selectors ({@code all}, segments, ids, aliases and addresses) are united; then
     * {@code filters}, {@code excluded_segments}, {@code channels} and {@code test_devices_only} narrow the
     * result.
     */
    public Target getTarget() {
        return get("target");
    }

    /** When and how a message is sent. */
    public SendOptions getOptions() {
        return get("options");
    }

    /** Your own labels. */
    public List<String> getLabels() {
        return get("labels");
    }

    /** The arms of its A/B test, if it has one. May be null. */
    public List<MessageVariant> getVariants() {
        return get("variants");
    }

    /** Totals over a message's deliveries. An absent count is 0. */
    public MessageCounts getCounts() {
        return get("counts");
    }

    /** Who asked for a message. */
    public MessageRequester getRequestedBy() {
        return get("requested_by");
    }

    /** The time that it is held until. May be null. */
    public Instant getScheduledFor() {
        return get("scheduled_for");
    }

    /** When sending began. May be null. */
    public Instant getStartedAt() {
        return get("started_at");
    }

    /** When sending ended. May be null. */
    public Instant getCompletedAt() {
        return get("completed_at");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    public Instant getUpdatedAt() {
        return get("updated_at");
    }
}
