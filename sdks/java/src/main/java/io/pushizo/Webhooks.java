package io.pushizo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pushizo.errors.WebhookSignatureException;
import io.pushizo.errors.WebhookSignatureException.Reason;
import io.pushizo.internal.Checks;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Json;
import io.pushizo.models.WebhookEvent;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks that a webhook came from Pushizo. Pass the request's raw body: a parsed one no longer matches. */
public final class Webhooks {
    public static final String SIGNATURE_HEADER = "Pushizo-Signature";
    public static final String EVENT_ID_HEADER = "Pushizo-Event-Id";
    public static final Duration DEFAULT_TOLERANCE = Duration.ofMinutes(5);

    private static final Pattern TIME = Pattern.compile("t=([0-9]{1,15})");
    private static final Pattern SIGNATURE = Pattern.compile("v1=([0-9a-fA-F]{64})");

    private Webhooks() {}

    /** Verifies a webhook and returns its events, one or a batch. Throws {@link WebhookSignatureException}. */
    public static List<WebhookEvent> constructEvents(byte[] payload, String header, String secret) {
        return constructEvents(payload, header, Collections.singletonList(secret));
    }

    /** The same during a rotation: any one of the secrets may match. */
    public static List<WebhookEvent> constructEvents(byte[] payload, String header, List<String> secrets) {
        return constructEvents(payload, header, secrets, DEFAULT_TOLERANCE, Instant.now());
    }

    public static List<WebhookEvent> constructEvents(
            byte[] payload, String header, List<String> secrets, Duration tolerance, Instant now) {
        WebhookVerifyResult result = verifySignature(payload, header, secrets, tolerance, now);
        if (!result.ok()) {
            throw new WebhookSignatureException(result.reason());
        }
        return parse(payload).orElseThrow(() -> new WebhookSignatureException(Reason.MALFORMED_BODY));
    }

    /** Checks the signature without parsing the body, and reports a refusal instead of throwing it. */
    public static WebhookVerifyResult verifySignature(byte[] payload, String header, List<String> secrets) {
        return verifySignature(payload, header, secrets, DEFAULT_TOLERANCE, Instant.now());
    }

    public static WebhookVerifyResult verifySignature(
            byte[] payload, String header, List<String> secrets, Duration tolerance, Instant now) {
        Objects.requireNonNull(payload, "payload");
        if (secrets.isEmpty()) {
            throw new IllegalArgumentException("There is no webhook secret.");
        }
        secrets.forEach(secret -> Checks.notEmpty("A webhook secret", secret));
        if (header == null || header.isEmpty()) {
            return new WebhookVerifyResult(false, null, Reason.MISSING_HEADER);
        }
        List<String> times = parts(header, TIME);
        List<String> signatures = parts(header, SIGNATURE);
        if (times.isEmpty() || signatures.isEmpty()) {
            return new WebhookVerifyResult(false, null, Reason.MALFORMED_HEADER);
        }
        Instant signedAt = Instant.ofEpochSecond(Long.parseLong(times.get(0)));
        if (Math.abs(now.getEpochSecond() - signedAt.getEpochSecond()) > tolerance.toSeconds()) {
            return new WebhookVerifyResult(false, signedAt, Reason.TIMESTAMP_OUT_OF_TOLERANCE);
        }
        byte[] prefix = (times.get(0) + ".").getBytes(UTF_8);
        for (String secret : secrets) {
            byte[] expected = Hmac.sha256(secret, prefix, payload);
            if (signatures.stream()
                    .map(HexFormat.of()::parseHex)
                    .anyMatch(given -> MessageDigest.isEqual(expected, given))) {
                return new WebhookVerifyResult(true, signedAt, null);
            }
        }
        return new WebhookVerifyResult(false, signedAt, Reason.SIGNATURE_MISMATCH);
    }

    private static List<String> parts(String header, Pattern pattern) {
        return Arrays.stream(header.split(","))
                .map(part -> pattern.matcher(part.strip()))
                .filter(Matcher::matches)
                .map(match -> match.group(1))
                .toList();
    }

    private static Optional<List<WebhookEvent>> parse(byte[] payload) {
        try {
            Map<String, Object> body = Json.read(payload, Decoder.map(Decoder.OBJECT));
            Object batch = body.getOrDefault("events", List.of(body));
            return Optional.ofNullable(Decoder.list(WebhookEvent.SHAPE).convert(batch))
                    .filter(events -> events.stream().allMatch(event -> event != null && event.getType() != null));
        } catch (UncheckedIOException unreadable) {
            return Optional.empty();
        }
    }
}
