package io.pushizo.internal;

import io.pushizo.Model;
import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.Response;
import io.pushizo.Transport;
import io.pushizo.internal.Operation.Trait;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;

/** Collects the arguments of a method, and turns them into the one request that every attempt sends. */
public final class Invocation {
    private final Caller caller;
    private final Settings settings;
    private final Operation operation;
    private final RequestOptions options;
    private Object[] path = {};
    private Map<String, Object> query = new LinkedHashMap<>();
    private Map<String, Object> body;
    private Object rawBody;
    private Multipart form;

    Invocation(Caller caller, Settings settings, Operation operation, RequestOptions options) {
        this.caller = caller;
        this.settings = settings;
        this.operation = operation;
        this.options = options == null ? RequestOptions.none() : options;
    }

    public Invocation path(Object... arguments) {
        path = arguments;
        return this;
    }

    public Invocation query(Model params) {
        if (params != null) {
            query = params.toMap();
        }
        return this;
    }

    public Invocation body(Model model) {
        body = Objects.requireNonNull(model, "body").toMap();
        return this;
    }

    public Invocation part(String name, Object value) {
        if (form == null) {
            form = new Multipart();
        }
        form.add(name, value);
        return this;
    }

    public <M extends Model> M fetch(Shape<M> shape) {
        return caller.send(toCall(), response -> response.decode(parser -> shape.read(parser, response)));
    }

    public String fetchCsv() {
        (operation.is(Trait.FORMAT_IN_BODY) ? body : query).put("format", "csv");
        return caller.send(toCall(), response -> {
            if (!isCsv(response)) {
                throw new UncheckedIOException(new IOException("It is not CSV."));
            }
            return response.text();
        });
    }

    public Response fetchRaw(Map<String, ?> parameters, Object content) {
        if (parameters != null) {
            query.putAll(parameters);
        }
        if (operation.is(Trait.KEYED)) {
            // The key may be in the body, or have to go there.
            body = new LinkedHashMap<>(Decoder.map(Decoder.OBJECT).convert(content == null ? Map.of() : content));
        } else {
            rawBody = content;
        }
        return caller.send(toCall(), response -> {
            // A proxy's page with status 200 must not pass for the API's answer.
            if (!isCsv(response)) {
                response.json();
            }
            return response;
        });
    }

    public <P extends Model, T> PagedIterable<T> walk(Shape<P> shape, Function<P, List<T>> items) {
        String first = (String) cursorHolder().get("cursor");
        return () -> new PageIterator<>(first, cursor -> at(cursor).fetch(shape), items);
    }

    private Map<String, Object> cursorHolder() {
        return operation.is(Trait.CURSOR_IN_BODY) ? body : query;
    }

    private Invocation at(String cursor) {
        Invocation page = new Invocation(caller, settings, operation, options).path(path);
        page.query.putAll(query);
        page.body = body == null ? null : new LinkedHashMap<>(body);
        if (cursor != null) {
            page.cursorHolder().put("cursor", cursor);
        }
        return page;
    }

    private static boolean isCsv(Response response) {
        return response.headers().firstValue("content-type").orElse("").startsWith("text/csv");
    }

    private Call toCall() {
        Map<String, String> headers = new HashMap<>();
        headers.put("authorization", settings.apiKey().authorization());
        headers.put("user-agent", settings.userAgent());
        headers.putAll(options.headers());
        String key = placeKey(headers);
        String target = Urls.withQuery(Urls.path(operation, placeAppId(), path), query);
        byte[] content = null;
        if (form != null) {
            headers.put("content-type", form.contentType());
            content = form.finish();
        } else if (body != null || rawBody != null) {
            headers.put("content-type", "application/json");
            content = Json.write(body == null ? rawBody : body);
        }
        Transport.Request request = new Transport.Request(
                operation.method,
                URI.create(settings.baseUrl() + target),
                Collections.unmodifiableMap(headers),
                content,
                options.timeout().orElse(settings.timeout()));
        String honouredKey = operation.is(Trait.KEYED) ? key : null;
        return new Call(operation, request, honouredKey, options.maxRetries().orElse(settings.maxRetries()));
    }

    /** Returns the call's app id, having put it in the body or query if it belongs there. */
    private String placeAppId() {
        boolean inBody = operation.is(Trait.APP_ID_IN_BODY);
        String given =
                Checks.agreed("app ids", options.appId().orElse(null), inBody ? (String) body.get("app_id") : null);
        String appId = given == null ? settings.appId() : given;
        if (appId != null && (inBody || operation.is(Trait.APP_ID_IN_QUERY))) {
            (inBody ? body : query).put("app_id", appId);
        }
        return appId;
    }

    /** Returns the call's idempotency key, having put it in the header or, if that cannot carry it, the body. */
    private String placeKey(Map<String, String> headers) {
        boolean keyed = operation.is(Trait.KEYED);
        String inBody = keyed ? Objects.toString(body.get("idempotency_key"), null) : null;
        String key = Checks.agreed("idempotency keys", options.idempotencyKey().orElse(null), inBody);
        if (inBody != null) {
            return Checks.notEmpty("idempotencyKey", inBody);
        }
        if (key == null) {
            if (keyed && settings.autoIdempotencyKey()) {
                key = UUID.randomUUID().toString();
                headers.put(Checks.KEY_HEADER, key);
            }
        } else if (Checks.fitsHeader(key)) {
            headers.put(Checks.KEY_HEADER, key);
        } else if (keyed) {
            body.put("idempotency_key", key);
        } else {
            throw new IllegalArgumentException(
                    "This call takes an idempotency key only in a header, which needs plain ASCII.");
        }
        return key;
    }
}
