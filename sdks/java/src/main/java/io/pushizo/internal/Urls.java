package io.pushizo.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

/** Writes arguments into a URL, where they stay text. */
final class Urls {
    private Urls() {}

    static String path(Operation operation, String appId, Object[] arguments) {
        StringBuilder path = new StringBuilder(96);
        int next = 0;
        for (int index = 0; index < operation.pathParts.size(); index++) {
            String part = operation.pathParts.get(index);
            if (index % 2 == 0) {
                path.append(part);
            } else if (!part.equals("app_id")) {
                path.append(segment(part, arguments[next++]));
            } else if (appId != null) {
                path.append(segment(part, appId));
            } else {
                throw new IllegalArgumentException(
                        "This call needs an app id: give appId to the client or its RequestOptions, or set PUSHIZO_APP_ID.");
            }
        }
        return path.toString();
    }

    static String segment(String name, Object value) {
        String text = Checks.notEmpty(name, Objects.toString(value, null));
        if (text.equals(".") || text.equals("..")) {
            throw new IllegalArgumentException(name + " must not be \".\" or \"..\".");
        }
        return escape(text);
    }

    static String withQuery(String path, Map<String, Object> query) {
        StringJoiner url = new StringJoiner("&", path + (path.contains("?") ? "&" : "?"), "").setEmptyValue(path);
        query.forEach((name, value) -> {
            if (value != null) {
                url.add(escape(name) + "=" + escape(Json.asText(value)));
            }
        });
        return url.toString();
    }

    private static String escape(String text) {
        // The encoder would write half of a surrogate pair as a question mark, and so name someone else.
        if (!UTF_8.newEncoder().canEncode(text)) {
            throw new IllegalArgumentException("An argument is not valid Unicode.");
        }
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
