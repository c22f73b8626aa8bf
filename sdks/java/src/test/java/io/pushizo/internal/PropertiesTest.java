package io.pushizo.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.pushizo.RateLimit;
import io.pushizo.models.UserPatch;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.NotEmpty;

class PropertiesTest {
    private static final String SEED = "1";

    @Property(seed = SEED)
    void aPathArgumentStaysOneSegment(@ForAll @NotEmpty String id) {
        Assume.that(!id.equals(".") && !id.equals("..") && UTF_8.newEncoder().canEncode(id));
        URI uri = URI.create("http://127.0.0.1/" + Urls.segment("id", id));
        assertEquals("/" + id, uri.getPath());
        assertEquals(0, uri.getRawPath().lastIndexOf('/'));
    }

    @Property(seed = SEED)
    void timesReadAsTheJdkReadsThem(
            @ForAll @LongRange(max = 253_000_000_000_000L) long millis,
            @ForAll @IntRange(min = -2, max = 2) int hours) {
        Instant time = Instant.ofEpochMilli(millis);
        assertEquals(time, Decoder.INSTANT.convert(time.toString()));
        assertEquals(
                time,
                Decoder.INSTANT.convert(time.atOffset(ZoneOffset.ofHours(hours)).toString()));
    }

    @Property(seed = SEED)
    void anyJsonValueSurvivesAModel(@ForAll("json") Object value) {
        UserPatch patch = UserPatch.builder()
                .putProperty("known", value)
                .putAdditionalProperty("newer", value)
                .build();
        UserPatch read = Json.read(Json.write(patch), UserPatch.SHAPE);
        assertEquals(patch, read);
        assertEquals(value, read.getProperties().get("known"));
        assertEquals(value, read.getAdditionalProperties().get("newer"));
    }

    @Provide
    Arbitrary<Object> json() {
        Arbitrary<Object> scalars = Arbitraries.oneOf(
                Arbitraries.strings().ofMaxLength(8),
                Arbitraries.integers(),
                Arbitraries.longs().greaterOrEqual(3_000_000_000L),
                Arbitraries.doubles(),
                Arbitraries.of(true, false));
        return Arbitraries.recursive(
                () -> scalars.injectNull(0.1),
                inner -> Arbitraries.oneOf(
                        inner.list().ofMaxSize(3),
                        Arbitraries.maps(Arbitraries.strings().ofMaxLength(4), inner)
                                .ofMaxSize(3)),
                0,
                3);
    }

    @Property(seed = SEED)
    void aWaitIsTheHintPlusABoundedBackoff(
            @ForAll @IntRange(min = 1) int attempt,
            @ForAll @IntRange(max = 60) int hint,
            @ForAll @DoubleRange(max = 1) double chance) {
        long backoff = Waits.beforeRetry(attempt, Duration.ofSeconds(hint), chance)
                .minusSeconds(hint)
                .toMillis();
        assertTrue(backoff >= 125 && backoff <= 8000, () -> backoff + " ms");
    }

    @Property(seed = SEED)
    void theBucketNeverOutrunsTheServers(
            @ForAll @IntRange(min = 1, max = 500) int limit, @ForAll @IntRange(max = 500) int spent) {
        Bucket bucket = new Bucket(1);
        double tokens = Math.max(0, limit - spent);
        double now = 0;
        bucket.correct(new RateLimit(limit, (long) tokens, Duration.ZERO), 0, now);
        for (int sent = 0; sent < 1000; sent++) {
            double delay = Math.max(0, bucket.delay(now));
            now += delay;
            bucket.take(now);
            tokens = Math.min(limit, tokens + delay * limit) - 1;
            assertTrue(tokens > -1e-6);
        }
        assertTrue(now < 1000.0 / limit + 0.2, "It keeps close to the limit.");
    }
}
