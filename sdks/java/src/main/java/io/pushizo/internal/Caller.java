package io.pushizo.internal;

import io.pushizo.Hooks;
import io.pushizo.RequestOptions;
import io.pushizo.Response;
import io.pushizo.Transport;
import io.pushizo.errors.PushizoException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** Makes the attempts of a call: waits for its turn, sends, and retries where that is safe. */
public final class Caller {
    private final Settings settings;
    private final Transport transport;
    private final Pacer pacer;

    public Caller(Settings settings, Transport transport, boolean pacing) {
        this.settings = settings;
        this.transport = transport;
        this.pacer = new Pacer(pacing);
    }

    public Invocation prepare(Operation operation, RequestOptions options) {
        return new Invocation(this, settings, operation, options);
    }

    /** {@code reader} throws {@link UncheckedIOException} for a 2xx that it cannot read. */
    <T> T send(Call call, Function<Response, T> reader) {
        try {
            for (int number = 1; ; number++) {
                Hooks.Attempt attempt = call.attempt(number);
                try {
                    return attempt(call, attempt, reader);
                } catch (PushizoException error) {
                    if (number > call.maxRetries() || !error.isRetryable() || Waits.tooLong(error.getRetryAfter())) {
                        throw error;
                    }
                    Duration delay = Waits.beforeRetry(
                            number,
                            error.getRetryAfter(),
                            ThreadLocalRandom.current().nextDouble());
                    tell(hooks -> hooks.onRetry(attempt, error, delay));
                    TimeUnit.NANOSECONDS.sleep(delay.toNanos());
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw Errors.cancelled(call);
        }
    }

    private <T> T attempt(Call call, Hooks.Attempt attempt, Function<Response, T> reader) throws InterruptedException {
        Lane lane = pacer.lane(call.operation());
        double startedAt = lane.enter(attempt.number() > 1);
        Response response = null;
        PushizoException refusal = null;
        try {
            tell(hooks -> hooks.onRequest(attempt));
            response = transport.send(call.request());
            if (response.status() / 100 != 2) {
                refusal = Errors.refused(call, response, settings.apiKey());
            }
        } catch (IOException failure) {
            throw Errors.unanswered(call, failure, settings.apiKey());
        } catch (UncheckedIOException failure) {
            throw Errors.unanswered(call, failure.getCause(), settings.apiKey());
        } finally {
            lane.leave(startedAt, response, refusal);
        }
        Response answer = response;
        tell(hooks -> hooks.onResponse(attempt, answer));
        if (refusal != null) {
            throw refusal;
        }
        try {
            return reader.apply(answer);
        } catch (UncheckedIOException unreadable) {
            throw Errors.unreadable(call, answer, unreadable.getCause(), settings.apiKey());
        }
    }

    private void tell(Consumer<Hooks> event) {
        for (Hooks hooks : settings.hooks()) {
            try {
                event.accept(hooks);
            } catch (Exception failure) {
                // Throwing here would hide whether the notification was sent.
                System.getLogger("io.pushizo").log(System.Logger.Level.ERROR, "A hook failed.", failure);
            }
        }
    }

    @Override
    public String toString() {
        return "baseUrl=" + settings.baseUrl() + ", appId=" + settings.appId();
    }
}
