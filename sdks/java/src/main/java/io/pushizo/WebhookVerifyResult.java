package io.pushizo;

import io.pushizo.errors.WebhookSignatureException;
import java.time.Instant;

/**
 * The verdict on a webhook's signature.
 *
 * @param timestamp when it was signed, or null if the header does not say
 * @param reason why it was refused, or null
 */
public record WebhookVerifyResult(boolean ok, Instant timestamp, WebhookSignatureException.Reason reason) {}
