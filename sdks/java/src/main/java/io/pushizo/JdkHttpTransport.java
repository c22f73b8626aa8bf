package io.pushizo;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The default transport: HTTP/1.1 on {@code java.net.http}, which by itself resends only a GET or HEAD. */
public final class JdkHttpTransport implements Transport {
    private final HttpClient client;

    public JdkHttpTransport() {
        // Answers are only collected on the client's thread, and parsed on the caller's, so a pool would add nothing
        // but switches between threads.
        this(HttpClient.newBuilder().executor(Runnable::run).build());
    }

    /** Sends through your client, with its proxy, certificates and executor. */
    public JdkHttpTransport(HttpClient client) {
        if (client.followRedirects() != HttpClient.Redirect.NEVER) {
            throw new IllegalArgumentException("The HttpClient must not follow redirects: they could resend a write.");
        }
        String resendsAll = System.getProperty("jdk.httpclient.enableAllMethodRetry", "false");
        if (resendsAll.isEmpty() || Boolean.parseBoolean(resendsAll)) {
            throw new IllegalStateException(
                    "Unset jdk.httpclient.enableAllMethodRetry, which lets the JDK send a write twice.");
        }
        this.client = client;
    }

    @Override
    public Response send(Request request) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + request.timeout().toNanos();
        HttpRequest.BodyPublisher content = request.body() == null
                ? HttpRequest.BodyPublishers.noBody()
                : HttpRequest.BodyPublishers.ofByteArray(request.body());
        HttpRequest.Builder builder = HttpRequest.newBuilder(request.uri())
                .version(HttpClient.Version.HTTP_1_1)
                .timeout(request.timeout())
                .method(request.method(), content);
        request.headers().forEach(builder::header);
        HttpResponse<PendingBody> head = client.send(builder.build(), info -> new PendingBody());
        return new Response(head.statusCode(), head.headers(), head.body().await(deadline));
    }

    /** The client's own timeout ends with the headers, so the caller waits for the body apart, with a deadline. */
    private static final class PendingBody implements HttpResponse.BodySubscriber<PendingBody> {
        private final HttpResponse.BodySubscriber<byte[]> bytes = HttpResponse.BodySubscribers.ofByteArray();
        private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();

        byte[] await(long deadline) throws IOException, InterruptedException {
            CompletableFuture<byte[]> whole = bytes.getBody().toCompletableFuture();
            try {
                return whole.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            } catch (TimeoutException late) {
                throw new HttpTimeoutException("The body did not arrive in time.");
            } catch (ExecutionException cut) {
                throw new IOException("The body was cut short.", cut.getCause());
            } finally {
                if (!whole.isDone()) {
                    subscription.thenAccept(Flow.Subscription::cancel);
                }
            }
        }

        @Override
        public CompletionStage<PendingBody> getBody() {
            return CompletableFuture.completedFuture(this);
        }

        @Override
        public void onSubscribe(Flow.Subscription started) {
            bytes.onSubscribe(started);
            subscription.complete(started);
        }

        @Override
        public void onNext(List<ByteBuffer> buffers) {
            bytes.onNext(buffers);
        }

        @Override
        public void onError(Throwable error) {
            bytes.onError(error);
        }

        @Override
        public void onComplete() {
            bytes.onComplete();
        }
    }
}
