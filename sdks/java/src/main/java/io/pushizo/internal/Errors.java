package io.pushizo.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pushizo.Response;
import io.pushizo.errors.AuthenticationException;
import io.pushizo.errors.CancelledException;
import io.pushizo.errors.ConflictException;
import io.pushizo.errors.ErrorCodes;
import io.pushizo.errors.Failure;
import io.pushizo.errors.IdempotencyInProgressException;
import io.pushizo.errors.InvalidRequestException;
import io.pushizo.errors.InvalidResponseException;
import io.pushizo.errors.NetworkException;
import io.pushizo.errors.NotFoundException;
import io.pushizo.errors.PermissionDeniedException;
import io.pushizo.errors.PushizoException;
import io.pushizo.errors.QuotaExceededException;
import io.pushizo.errors.RateLimitException;
import io.pushizo.errors.RequestTimeoutException;
import io.pushizo.errors.ServerException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpTimeoutException;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** Turns the outcome of an attempt into its exception, and decides whether the call may be repeated. */
final class Errors {
    private Errors() {}

    /** The answer is not a 2xx. */
    static PushizoException refused(Call call, Response response, ApiKeySecret apiKey) {
        int status = response.status();
        String body = apiKey.redact(response.text());
        Map<?, ?> envelope = envelope(body);
        String code = text(envelope, "code")
                .or(() -> response.headers().firstValue("x-hs-error-code"))
                .orElse("HTTP_" + status);
        boolean inProgress = ErrorCodes.IDEMPOTENCY_IN_PROGRESS.equals(code);
        boolean quotaSpent = ErrorCodes.QUOTA_EXCEEDED.equals(code);
        String message = text(envelope, "message").orElse("The server answered with an error.");
        Failure failure = new Failure(
                inProgress ? message + " Resume with the same idempotency key." : message,
                status,
                code,
                envelope.get("details"),
                text(envelope, "request_id").or(response::requestId).orElse(null),
                text(envelope, "doc_url").orElse(null),
                body,
                Waits.hint(response, Instant.now()),
                call.key(),
                inProgress || (status == 429 && !quotaSpent) || (status >= 500 && call.repeatable()));
        if (inProgress) {
            return new IdempotencyInProgressException(failure);
        }
        return quotaSpent ? new QuotaExceededException(failure) : byStatus(failure);
    }

    static PushizoException unreadable(Call call, Response response, IOException cause, ApiKeySecret apiKey) {
        Failure failure = new Failure(
                "The server answered with a body that cannot be read.",
                response.status(),
                "HTTP_" + response.status(),
                null,
                response.requestId().orElse(null),
                null,
                apiKey.redact(response.text()),
                null,
                call.key(),
                call.repeatable());
        return withCause(new InvalidResponseException(failure), cause, apiKey);
    }

    static PushizoException unanswered(Call call, IOException cause, ApiKeySecret apiKey) {
        boolean timedOut = cause instanceof HttpTimeoutException;
        boolean unsent = cause instanceof ConnectException || cause instanceof HttpConnectTimeoutException;
        String message = timedOut
                ? "The request timed out."
                : apiKey.redact("The connection to " + call.request().uri().getAuthority() + " failed: " + cause);
        Failure failure = withoutAnswer(call, message, "NETWORK", unsent || call.repeatable());
        return withCause(
                timedOut ? new RequestTimeoutException(failure) : new NetworkException(failure), cause, apiKey);
    }

    static PushizoException cancelled(Call call) {
        return new CancelledException(withoutAnswer(call, "The call was interrupted.", null, call.repeatable()));
    }

    private static Failure withoutAnswer(Call call, String message, String code, boolean retryable) {
        return new Failure(message, 0, code, null, null, null, null, null, call.key(), retryable);
    }

    private static PushizoException byStatus(Failure failure) {
        return switch (failure.status()) {
            case 400, 422 -> new InvalidRequestException(failure);
            case 401 -> new AuthenticationException(failure);
            case 403 -> new PermissionDeniedException(failure);
            case 404 -> new NotFoundException(failure);
            case 409 -> new ConflictException(failure);
            case 429 -> new RateLimitException(failure);
            default -> failure.status() >= 500 ? new ServerException(failure) : new PushizoException(failure);
        };
    }

    private static PushizoException withCause(PushizoException error, IOException cause, ApiKeySecret apiKey) {
        if (!apiKey.appearsIn(cause)) {
            error.initCause(cause);
        }
        return error;
    }

    private static Map<?, ?> envelope(String body) {
        try {
            Object error =
                    Json.read(body.getBytes(UTF_8), Decoder.map(Decoder.OBJECT)).get("error");
            return error instanceof Map<?, ?> fields ? fields : Map.of();
        } catch (UncheckedIOException notJson) {
            return Map.of();
        }
    }

    private static Optional<String> text(Map<?, ?> envelope, String name) {
        return envelope.get(name) instanceof String value ? Optional.of(value) : Optional.empty();
    }
}
