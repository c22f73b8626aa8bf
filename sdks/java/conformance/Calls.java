import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.pushizo.FileUpload;
import io.pushizo.Model;
import io.pushizo.PagedIterable;
import io.pushizo.Pushizo;
import io.pushizo.RequestOptions;
import io.pushizo.Response;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;

/** Finds the typed method that a {@code call} command names, and gives it typed arguments. */
final class Calls {
    private Calls() {}

    static Callable<Object> prepare(Pushizo hs, JsonNode call) throws Exception {
        String[] id = call.get("operation").asText().split("\\.");
        String mode = call.path("mode").asText();
        String name = id[1] + Map.of("walk", "All", "csv", "Csv").getOrDefault(mode, "");
        Object resource = Pushizo.class.getMethod(id[0]).invoke(hs);
        Method method = Arrays.stream(resource.getClass().getMethods())
                .filter(candidate -> candidate.getName().equals(name))
                .max(Comparator.comparingInt(Method::getParameterCount))
                .orElseThrow();
        Object[] arguments = arguments(method, call);
        return () -> {
            Object result = method.invoke(resource, arguments);
            return switch (mode) {
                case "walk" ->
                    ((PagedIterable<?>) result)
                            .stream()
                                    .limit(call.path("take").asLong(Long.MAX_VALUE))
                                    .toList();
                case "raw" -> withResponse((Model) result);
                default -> result;
            };
        };
    }

    static RequestOptions options(JsonNode options) {
        RequestOptions.Builder builder = RequestOptions.builder();
        for (Map.Entry<String, JsonNode> option : options.properties()) {
            JsonNode value = option.getValue();
            switch (option.getKey()) {
                case "appId" -> builder.appId(value.asText());
                case "idempotencyKey" -> builder.idempotencyKey(value.asText());
                case "maxRetries" -> builder.maxRetries(value.asInt());
                case "timeoutMs" -> builder.timeout(Duration.ofMillis(value.asLong()));
                case "headers" ->
                    value.properties()
                            .forEach(header -> builder.header(
                                    header.getKey(), header.getValue().asText()));
                default -> throw new UnsupportedOperationException(option.getKey());
            }
        }
        return builder.build();
    }

    private static Object[] arguments(Method method, JsonNode call) throws IOException {
        Iterator<JsonNode> path = call.get("path").iterator();
        Iterator<JsonNode> parts = call.path("body").iterator();
        List<Object> arguments = new ArrayList<>();
        for (Class<?> type : method.getParameterTypes()) {
            if (type == RequestOptions.class) {
                arguments.add(options(call.get("options")));
            } else if (type == FileUpload.class) {
                arguments.add(upload(parts.next().asText(), call.has("stream")));
            } else if (Model.class.isAssignableFrom(type)) {
                boolean isQuery = type.getPackageName().endsWith(".params");
                arguments.add(Protocol.MAPPER.treeToValue(call.get(isQuery ? "query" : "body"), type));
            } else {
                arguments.add(Protocol.MAPPER.treeToValue((path.hasNext() ? path : parts).next(), type));
            }
        }
        return arguments.toArray();
    }

    private static FileUpload upload(String text, boolean stream) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        if (!stream) {
            return FileUpload.of("users.csv", bytes);
        }
        try (InputStream once = new BufferedInputStream(new ByteArrayInputStream(bytes))) {
            return FileUpload.of("users.csv", once);
        }
    }

    private static ObjectNode withResponse(Model result) {
        Response response = result.getLastResponse();
        ObjectNode raw = Protocol.MAPPER
                .createObjectNode()
                .putPOJO("data", result)
                .put("status", response.status())
                .put("requestId", response.requestId().orElse(null))
                .put("replayed", response.replayed());
        ObjectNode headers = raw.putObject("headers");
        response.headers().map().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values.get(0)));
        response.rateLimit()
                .ifPresent(told -> raw.putObject("rateLimit")
                        .put("limit", told.limit())
                        .put("remaining", told.remaining())
                        .put("reset", told.reset().toSeconds()));
        return raw;
    }
}
