package io.pushizo.internal;

import io.pushizo.Hooks;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;

/** A client's options, checked. */
public record Settings(
        ApiKeySecret apiKey,
        String appId,
        String baseUrl,
        Duration timeout,
        int maxRetries,
        boolean autoIdempotencyKey,
        String userAgent,
        List<Hooks> hooks) {
    public Settings {
        baseUrl = baseUrl.strip().replaceFirst("/+$", "");
        if (!isBaseUrl(baseUrl)) {
            throw new IllegalArgumentException(
                    "baseUrl must be an http:// or https:// URL with a valid host name, and no user name or query.");
        }
        userAgent = Checks.headerValue("userAgent", "pushizo-java/" + Release.VERSION + " " + userAgent);
        hooks = List.copyOf(hooks);
    }

    private static boolean isBaseUrl(String text) {
        try {
            URI url = new URI(text);
            return text.matches("(?i)https?://[^?#]+") && url.getHost() != null && url.getUserInfo() == null;
        } catch (URISyntaxException malformed) {
            return false;
        }
    }
}
