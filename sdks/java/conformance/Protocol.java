import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.pushizo.errors.AuthenticationException;
import io.pushizo.errors.CancelledException;
import io.pushizo.errors.ConflictException;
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
import io.pushizo.errors.WebhookSignatureException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutionException;

/** One line of JSON in for a command, and one out for its outcome. */
final class Protocol {
    static final ObjectMapper MAPPER = new ObjectMapper();

    private static final Map<Class<?>, String> KINDS = Map.ofEntries(
            Map.entry(PushizoException.class, "api"),
            Map.entry(InvalidResponseException.class, "api"),
            Map.entry(InvalidRequestException.class, "invalid_request"),
            Map.entry(AuthenticationException.class, "authentication"),
            Map.entry(PermissionDeniedException.class, "permission_denied"),
            Map.entry(NotFoundException.class, "not_found"),
            Map.entry(ConflictException.class, "conflict"),
            Map.entry(IdempotencyInProgressException.class, "idempotency_in_progress"),
            Map.entry(RateLimitException.class, "rate_limit"),
            Map.entry(QuotaExceededException.class, "quota_exceeded"),
            Map.entry(ServerException.class, "server"),
            Map.entry(NetworkException.class, "network"),
            Map.entry(RequestTimeoutException.class, "timeout"),
            Map.entry(CancelledException.class, "cancelled"),
            Map.entry(IllegalArgumentException.class, "argument"),
            Map.entry(WebhookSignatureException.class, "webhook"));

    interface Handler {
        Object run(JsonNode command) throws Exception;
    }

    private Protocol() {}

    static void serve(Handler handler) throws IOException {
        BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = commands.readLine(); line != null; line = commands.readLine()) {
            ObjectNode outcome = MAPPER.createObjectNode();
            try {
                outcome.putPOJO("value", handler.run(MAPPER.readTree(line)));
            } catch (Exception error) {
                report(error, outcome.putObject("error"));
            }
            System.out.write(MAPPER.writeValueAsBytes(outcome));
            System.out.println();
        }
    }

    private static void report(Throwable error, ObjectNode report) {
        if (error instanceof InvocationTargetException || error instanceof ExecutionException) {
            report(error.getCause(), report);
            return;
        }
        StringWriter printed = new StringWriter();
        error.printStackTrace(new PrintWriter(printed));
        report.put("kind", KINDS.getOrDefault(error.getClass(), "unexpected"))
                .put("message", error.getMessage())
                .put("printed", printed.toString());
        if (error instanceof WebhookSignatureException refused) {
            report.put("reason", refused.getReason().name().toLowerCase(Locale.ROOT));
        }
        if (error instanceof PushizoException failed) {
            report.put("status", failed.getStatus())
                    .put("code", failed.getCode())
                    .putPOJO("details", failed.getDetails())
                    .put("requestId", failed.getRequestId())
                    .put("docUrl", failed.getDocUrl())
                    .put("rawBody", failed.getBody())
                    .put("idempotencyKey", failed.getIdempotencyKey())
                    .put(
                            "retryAfterMs",
                            failed.getRetryAfter() == null
                                    ? null
                                    : failed.getRetryAfter().toMillis());
        }
    }
}
