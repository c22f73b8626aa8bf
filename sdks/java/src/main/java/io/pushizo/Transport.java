package io.pushizo;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;

/** Sends one HTTP request. It must be safe across threads, follow no redirect, and never resend a POST or PATCH. */
@FunctionalInterface
public interface Transport {
    /**
     * Returns the whole answer, whatever its status.
     *
     * @throws java.net.ConnectException only if nothing can have been sent, because even an unsafe write is then retried
     * @throws java.net.http.HttpTimeoutException if the request's timeout ran out
     */
    Response send(Request request) throws IOException, InterruptedException;

    /**
     * What to send.
     *
     * @param body null if there is none
     * @param timeout for the whole exchange, the answer's body included
     */
    record Request(String method, URI uri, Map<String, String> headers, byte[] body, Duration timeout) {
        /** Without the headers, which hold the API key. */
        @Override
        public String toString() {
            return method + " " + uri;
        }
    }
}
