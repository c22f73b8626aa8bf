package io.pushizo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import io.pushizo.errors.NetworkException;
import io.pushizo.models.UserDetail;
import io.pushizo.models.UserInput;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shared scenarios speak plain HTTP, but the hosted API speaks TLS, which the default client runs on one thread. */
class HttpsTest {
    private static final String PASSWORD = "throw-away";

    @Test
    void manyThreadsShareATrustedServerAndRefuseAnUntrustedOne(@TempDir Path folder) throws Exception {
        SSLContext selfSigned = selfSigned(folder.resolve("keys.p12"));
        SSLContext usual = SSLContext.getDefault();
        ExecutorService threads = Executors.newCachedThreadPool();
        HttpsServer server = HttpsServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.setHttpsConfigurator(new HttpsConfigurator(selfSigned));
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            byte[] echo = exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(echo);
            exchange.close();
        });
        server.start();
        Pushizo.Builder builder = Pushizo.builder()
                .apiKey("key")
                .appId("app_1")
                .maxRetries(0)
                .baseUrl("https://127.0.0.1:" + server.getAddress().getPort());
        try {
            NetworkException refused =
                    assertThrows(NetworkException.class, builder.build().apps()::get);
            assertInstanceOf(SSLHandshakeException.class, refused.getCause());

            SSLContext.setDefault(selfSigned);
            Pushizo hs = builder.build();
            List<String> ids = IntStream.range(0, 24)
                    .mapToObj(n -> (n + "ş").repeat(n * 2000 + 1))
                    .toList();
            List<Future<UserDetail>> users = ids.stream()
                    .map(id -> threads.submit(() ->
                            hs.users().upsert(UserInput.builder().externalId(id).build())))
                    .toList();
            for (int n = 0; n < ids.size(); n++) {
                assertEquals(ids.get(n), users.get(n).get().getExternalId());
            }
        } finally {
            SSLContext.setDefault(usual);
            server.stop(0);
            threads.shutdownNow();
        }
    }

    private static SSLContext selfSigned(Path file) throws Exception {
        List<String> keytool =
                new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/keytool", "-genkeypair"));
        Collections.addAll(keytool, "-keyalg", "EC", "-dname", "CN=test", "-ext", "san=ip:127.0.0.1");
        Collections.addAll(keytool, "-keystore", file.toString(), "-storepass", PASSWORD);
        assertEquals(0, new ProcessBuilder(keytool).start().waitFor());
        KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
        KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
        keys.init(store, PASSWORD.toCharArray());
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
        return context;
    }
}
