package io.pushizo.errors;

import java.io.Serializable;
import java.time.Duration;

/** What is known about a failed call. {@link PushizoException} describes each part. */
public record Failure(
        String message,
        int status,
        String code,
        Object details,
        String requestId,
        String docUrl,
        String body,
        Duration retryAfter,
        String idempotencyKey,
        boolean retryable)
        implements Serializable {}
