// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** A webhook with its signing secret, which is shown only this once. */
public final class WebhookWithSecret extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookWithSecret> SHAPE = new Shape<>(WebhookWithSecret::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("url", Decoder.STRING)
            .field("description", Decoder.STRING)
            .field("events", Decoder.list(Decoder.text(WebhookEventType::of)))
            .field("event_filters", WebhookEventFilters.SHAPE)
            .field("batch", Decoder.BOOLEAN)
            .field("header_names", Decoder.list(Decoder.STRING))
            .field("status", Decoder.text(WebhookStatus::of))
            .field("disabled_reason", Decoder.STRING)
            .field("failure_count", Decoder.LONG)
            .field("failing_since", Decoder.INSTANT)
            .field("last_success_at", Decoder.INSTANT)
            .field("last_failure_at", Decoder.INSTANT)
            .field("previous_secret_expires_at", Decoder.INSTANT)
            .field("created_at", Decoder.INSTANT)
            .field("updated_at", Decoder.INSTANT)
            .field("secret", Decoder.STRING));

    private WebhookWithSecret(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getAppId() {
        return get("app_id");
    }

    public String getUrl() {
        return get("url");
    }

    /** May be null. */
    public String getDescription() {
        return get("description");
    }

    public List<WebhookEventType> getEvents() {
        return get("events");
    }

    /** Narrows the events that a webhook gets. */
    public WebhookEventFilters getEventFilters() {
        return get("event_filters");
    }

    /** Whether events arrive several to a request. */
    public Boolean getBatch() {
        return get("batch");
    }

    /** The names of your extra headers. Their values are never returned. */
    public List<String> getHeaderNames() {
        return get("header_names");
    }

    /** Whether a webhook gets events, and whether it has been taking them. */
    public WebhookStatus getStatus() {
        return get("status");
    }

    /** May be null. */
    public String getDisabledReason() {
        return get("disabled_reason");
    }

    /** Failed attempts since the last success. */
    public Long getFailureCount() {
        return get("failure_count");
    }

    /** May be null. */
    public Instant getFailingSince() {
        return get("failing_since");
    }

    /** May be null. */
    public Instant getLastSuccessAt() {
        return get("last_success_at");
    }

    /** May be null. */
    public Instant getLastFailureAt() {
        return get("last_failure_at");
    }

    /** Until then, requests are also signed with the secret from before the last rotation. May be null. */
    public Instant getPreviousSecretExpiresAt() {
        return get("previous_secret_expires_at");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    public Instant getUpdatedAt() {
        return get("updated_at");
    }

    public String getSecret() {
        return get("secret");
    }
}
