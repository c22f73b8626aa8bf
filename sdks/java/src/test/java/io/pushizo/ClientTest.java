package io.pushizo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import io.pushizo.errors.CancelledException;
import io.pushizo.errors.InvalidResponseException;
import io.pushizo.errors.PushizoException;
import io.pushizo.errors.ServerException;
import io.pushizo.internal.Release;
import io.pushizo.models.User;
import io.pushizo.models.UserInput;
import io.pushizo.models.UserSearchInput;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetSocketAddress;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ClientTest {
    private final List<String> keys = new CopyOnWriteArrayList<>();
    private final List<String> bodies = new CopyOnWriteArrayList<>();
    private HttpServer server;

    /** A client of a server that gives these answers, of which the last repeats. One that is a number is a status. */
    private Pushizo.Builder answering(String... answers) throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", exchange -> {
            String answer = answers[Math.min(keys.size(), answers.length - 1)];
            keys.add(String.valueOf(exchange.getRequestHeaders().getFirst("Idempotency-Key")));
            bodies.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.sendResponseHeaders(answer.matches("\\d+") ? Integer.parseInt(answer) : 200, 0);
            exchange.getResponseBody().write(answer.getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        return Pushizo.builder()
                .apiKey("hs_test_secret")
                .appId("app_1")
                .baseUrl("http://127.0.0.1:" + server.getAddress().getPort());
    }

    @AfterEach
    void stop() {
        if (server != null) {
            server.stop(0);
        }
    }

    @Test
    void aRawRequestToAKnownPathKeepsItsKeyAndRetries() throws IOException {
        Pushizo hs = answering("503", "{\"id\":\"msg_1\"}").build();
        Response response = hs.request("post", "/v1/notifications", null, Map.of("name", "a"), null);
        assertEquals(Map.of("id", "msg_1"), response.json());
        assertEquals(Collections.nCopies(2, UUID.fromString(keys.get(0)).toString()), keys);
        assertEquals(Collections.nCopies(2, "{\"name\":\"a\"}"), bodies);
    }

    @Test
    void aHookThatThrowsDoesNotFailTheCall() throws IOException {
        Hooks broken = new Hooks() {
            @Override
            public void onResponse(Attempt attempt, Response response) {
                throw new IllegalStateException("This hook is meant to fail.");
            }
        };
        assertEquals(
                "app_1",
                answering("{\"id\":\"app_1\"}")
                        .addHooks(broken)
                        .build()
                        .apps()
                        .get()
                        .getId());
    }

    @Test
    void anInterruptedThreadSendsNothingAndKeepsItsFlagAndKey() throws IOException {
        Pushizo hs = answering("{}").build();
        Thread.currentThread().interrupt();
        CancelledException error = assertThrows(
                CancelledException.class,
                () -> hs.users().upsert(UserInput.builder().build()));
        assertTrue(Thread.interrupted());
        assertNotNull(error.getIdempotencyKey());
        assertEquals(List.of(), keys);
    }

    @Test
    void aWalkResumesAtAFailedPageAndCanStartAgain() throws IOException {
        String first = "{\"data\":[{\"id\":\"a\"}],\"has_more\":true,\"next_cursor\":\"c2\"}";
        String last = "{\"data\":[{\"id\":\"b\"}],\"has_more\":false}";
        PagedIterable<User> users = answering(first, "503", last, first, last)
                .maxRetries(0)
                .build()
                .users()
                .searchAll(UserSearchInput.builder().build());
        Iterator<User> walk = users.iterator();
        assertEquals("a", walk.next().getId());
        assertThrows(ServerException.class, walk::next);
        assertEquals("b", walk.next().getId());
        assertEquals(List.of("a", "b"), users.stream().map(User::getId).toList());
        String atCursor = "{\"cursor\":\"c2\"}";
        assertEquals(List.of("{}", atCursor, atCursor, "{}", atCursor), bodies);
    }

    @Test
    void morePagesWithoutACursorIsAnError() throws IOException {
        Pushizo hs = answering("{\"data\":[],\"has_more\":true,\"next_cursor\":null}")
                .build();
        assertThrows(
                PushizoException.class, () -> hs.users().listAll().iterator().hasNext());
        assertEquals(1, keys.size());
    }

    @Test
    void aBrokenSuccessIsAnErrorThatHidesTheApiKey() throws IOException {
        for (String body : List.of("hs_test_secret", "null", " ", "{} {}", "{\"id\":", "{\"id\":7}")) {
            Pushizo hs = answering(body).maxRetries(0).build();
            StringWriter printed = new StringWriter();
            assertThrows(InvalidResponseException.class, hs.apps()::get).printStackTrace(new PrintWriter(printed));
            assertFalse(printed.toString().contains("hs_test_secret"));
            stop();
        }
    }

    @Test
    void theArtifactHasTheVersionThatTheClientReports() throws IOException {
        String coordinates = "<artifactId>pushizo-java</artifactId>\n  <version>" + Release.VERSION + "</version>";
        assertTrue(Files.readString(Path.of("pom.xml")).contains(coordinates), "Update the version in pom.xml.");
    }

    @Test
    void aJvmThatResendsWritesIsRefused() {
        System.setProperty("jdk.httpclient.enableAllMethodRetry", "true");
        try {
            assertThrows(IllegalStateException.class, JdkHttpTransport::new);
        } finally {
            System.clearProperty("jdk.httpclient.enableAllMethodRetry");
        }
    }

    @Test
    void aClientThatFollowsRedirectsIsRefused() {
        HttpClient following = HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();
        assertThrows(IllegalArgumentException.class, () -> new JdkHttpTransport(following));
    }
}
