// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** A webhook delivery with what it sent. */
public final class WebhookDeliveryDetail extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookDeliveryDetail> SHAPE = new Shape<>(WebhookDeliveryDetail::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("endpoint_id", Decoder.STRING)
            .field("event_type", Decoder.STRING)
            .field("event_id", Decoder.STRING)
            .field("subject_id", Decoder.STRING)
            .field("attempt", Decoder.LONG)
            .field("status", Decoder.text(WebhookDeliveryStatus::of))
            .field("response_status", Decoder.LONG)
            .field("response_body_excerpt", Decoder.STRING)
            .field("error", Decoder.STRING)
            .field("duration_ms", Decoder.LONG)
            .field("replay_of", Decoder.STRING)
            .field("next_retry_at", Decoder.INSTANT)
            .field("delivered_at", Decoder.INSTANT)
            .field("created_at", Decoder.INSTANT)
            .field("payload", Decoder.map(Decoder.OBJECT)));

    private WebhookDeliveryDetail(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    /** The webhook. */
    public String getEndpointId() {
        return get("endpoint_id");
    }

    public String getEventType() {
        return get("event_type");
    }

    public String getEventId() {
        return get("event_id");
    }

    /** The resource that the event is about. May be null. */
    public String getSubjectId() {
        return get("subject_id");
    }

    /** How many attempts were made. */
    public Long getAttempt() {
        return get("attempt");
    }

    /** A {@code failed} delivery will be tried again, and a {@code dead} one will not. */
    public WebhookDeliveryStatus getStatus() {
        return get("status");
    }

    /** May be null. */
    public Long getResponseStatus() {
        return get("response_status");
    }

    /** May be null. */
    public String getResponseBodyExcerpt() {
        return get("response_body_excerpt");
    }

    /** May be null. */
    public String getError() {
        return get("error");
    }

    /** May be null. */
    public Long getDurationMs() {
        return get("duration_ms");
    }

    /** The delivery that this one repeats. May be null. */
    public String getReplayOf() {
        return get("replay_of");
    }

    /** May be null. */
    public Instant getNextRetryAt() {
        return get("next_retry_at");
    }

    /** May be null. */
    public Instant getDeliveredAt() {
        return get("delivered_at");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    /** The event. */
    public Map<String, Object> getPayload() {
        return get("payload");
    }
}
