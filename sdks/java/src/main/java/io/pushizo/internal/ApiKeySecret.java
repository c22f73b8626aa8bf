package io.pushizo.internal;

import java.io.PrintWriter;
import java.io.StringWriter;

/** Holds the API key, and keeps it out of anything that can be printed. */
public final class ApiKeySecret {
    private static final int SHORTEST_REAL_KEY = 8;

    private final String key;
    private final String authorization;

    public ApiKeySecret(String key) {
        if (key == null || key.isBlank()) {
            throw new IllegalArgumentException("There is no API key: call apiKey(..), or set PUSHIZO_API_KEY.");
        }
        this.key = Checks.headerValue("apiKey", key.strip());
        this.authorization = "Bearer " + this.key;
    }

    String authorization() {
        return authorization;
    }

    /** A proxy's error page may quote the request's headers. A very short key is a placeholder, and stays. */
    String redact(String text) {
        return key.length() < SHORTEST_REAL_KEY ? text : text.replace(key, "[API key]");
    }

    boolean appearsIn(Throwable error) {
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        return !redact(trace.toString()).contentEquals(trace.getBuffer());
    }
}
