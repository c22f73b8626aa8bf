import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import io.pushizo.Hooks;
import io.pushizo.IdentityToken;
import io.pushizo.JdkHttpTransport;
import io.pushizo.Pushizo;
import io.pushizo.RequestOptions;
import io.pushizo.Response;
import io.pushizo.Transport;
import io.pushizo.Webhooks;
import io.pushizo.errors.PushizoException;
import java.io.IOException;
import java.net.http.HttpClient;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The conformance suite's driver: see sdks/README.md. */
public final class Driver {
    private final List<String> hookEvents = new CopyOnWriteArrayList<>();
    private final List<Object> hookArguments = new CopyOnWriteArrayList<>();
    private Pushizo hs;

    public static void main(String[] arguments) throws IOException {
        Protocol.serve(new Driver()::run);
    }

    private Object run(JsonNode command) throws Exception {
        return switch (command.get("do").asText()) {
            case "client" -> client(command.get("options"));
            case "call" -> call(command);
            case "request" -> request(command);
            case "burst" -> burst(command);
            case "hooks" -> Map.of("events", hookEvents, "printed", hookArguments.toString());
            case "locale" -> {
                Locale.setDefault(Locale.forLanguageTag(command.get("locale").asText()));
                yield true;
            }
            case "webhook" -> webhook(command);
            case "identityHash" ->
                Pushizo.identityHash(
                        command.get("secret").asText(),
                        command.get("externalId").asText());
            case "identityToken" -> identityToken(command);
            default -> throw new UnsupportedOperationException(command.toString());
        };
    }

    private Object client(JsonNode options) {
        Pushizo.Builder builder = Pushizo.builder();
        hookEvents.clear();
        hookArguments.clear();
        for (Map.Entry<String, JsonNode> option : options.properties()) {
            JsonNode value = option.getValue();
            switch (option.getKey()) {
                case "apiKey" -> builder.apiKey(value.asText());
                case "appId" -> builder.appId(value.asText());
                case "baseUrl" -> builder.baseUrl(value.asText());
                case "maxRetries" -> builder.maxRetries(value.asInt());
                case "timeoutMs" -> builder.timeout(Duration.ofMillis(value.asLong()));
                case "autoIdempotencyKey" -> builder.autoIdempotencyKey(value.asBoolean());
                case "pacing" -> builder.pacing(value.asBoolean());
                case "hooks" -> builder.addHooks(new Recorder());
                case "ownHttpClient" -> builder.transport(ownTransport());
                default -> throw new UnsupportedOperationException(option.getKey());
            }
        }
        hs = builder.build();
        return Map.of("printed", hs + " " + builder);
    }

    private static Transport ownTransport() {
        Transport inner = new JdkHttpTransport(HttpClient.newHttpClient());
        return request -> {
            Map<String, String> headers = new HashMap<>(request.headers());
            headers.put("X-Own-Client", "yes");
            return inner.send(
                    new Transport.Request(request.method(), request.uri(), headers, request.body(), request.timeout()));
        };
    }

    private Object call(JsonNode command) throws Exception {
        Callable<Object> call = Calls.prepare(hs, command);
        if (!command.has("cancelAfterMs")) {
            return call.call();
        }
        ExecutorService thread = Executors.newSingleThreadExecutor();
        Future<Object> outcome = thread.submit(call);
        Thread.sleep(command.get("cancelAfterMs").asLong());
        thread.shutdownNow();
        return outcome.get();
    }

    private Object request(JsonNode command) {
        Map<String, String> query = Protocol.MAPPER.convertValue(command.get("query"), new TypeReference<>() {});
        RequestOptions options = Calls.options(command.get("options"));
        return hs.request(
                        command.get("method").asText(),
                        command.get("path").asText(),
                        query,
                        command.get("body"),
                        options)
                .json();
    }

    private int burst(JsonNode command) throws Exception {
        List<Callable<Object>> calls =
                Collections.nCopies(command.get("times").asInt(), Calls.prepare(hs, command.get("call")));
        ExecutorService threads =
                Executors.newFixedThreadPool(command.get("concurrency").asInt());
        try {
            for (Future<Object> outcome : threads.invokeAll(calls)) {
                outcome.get();
            }
            return calls.size();
        } finally {
            threads.shutdownNow();
        }
    }

    private static Object webhook(JsonNode command) {
        return Webhooks.constructEvents(
                Base64.getDecoder().decode(command.get("payloadBase64").asText()),
                command.get("header").asText(),
                Protocol.MAPPER.convertValue(command.get("secrets"), new TypeReference<List<String>>() {}),
                Duration.ofSeconds(command.path("toleranceSeconds").asLong(Webhooks.DEFAULT_TOLERANCE.toSeconds())),
                command.has("now") ? Instant.ofEpochSecond(command.get("now").asLong()) : Instant.now());
    }

    private static String identityToken(JsonNode command) {
        String pem = command.get("privateKeyPem").asText();
        String kid = command.get("kid").asText();
        String appId = command.get("appId").asText();
        String externalId = command.get("externalId").asText();
        return command.has("expiresIn")
                ? IdentityToken.create(
                        pem,
                        kid,
                        appId,
                        externalId,
                        Duration.ofSeconds(command.get("expiresIn").asLong()))
                : IdentityToken.create(pem, kid, appId, externalId);
    }

    private final class Recorder implements Hooks {
        @Override
        public void onRequest(Attempt attempt) {
            keep("request", attempt);
        }

        @Override
        public void onResponse(Attempt attempt, Response response) {
            keep("response", attempt, response);
        }

        @Override
        public void onRetry(Attempt attempt, PushizoException error, Duration delay) {
            keep("retry", attempt, error, delay);
        }

        private void keep(String event, Object... arguments) {
            hookEvents.add(event);
            Collections.addAll(hookArguments, arguments);
        }
    }
}
