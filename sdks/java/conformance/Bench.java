import com.fasterxml.jackson.databind.JsonNode;
import io.pushizo.Pushizo;
import io.pushizo.models.NotificationInput;
import io.pushizo.models.NotificationReceipt;
import io.pushizo.models.UserPage;
import io.pushizo.params.UsersListParams;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import stock.ApiClient;
import stock.api.NotificationsApi;
import stock.api.UsersApi;

/** The program that bench/sdks.ts times. */
public final class Bench {
    private static final String BASE_URL = System.getenv("PUSHIZO_BASE_URL");
    private static final String APP_ID = System.getenv("PUSHIZO_APP_ID");
    private static final String AUTHORIZATION = "Bearer " + System.getenv("PUSHIZO_API_KEY");

    private final Pushizo hs = Pushizo.fromEnv();
    /** Set up as the SDK's is, so that it is a floor. */
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Runnable::run)
            .build();

    private final ApiClient stockClient =
            new ApiClient().setRequestInterceptor(request -> request.header("authorization", AUTHORIZATION));
    private final NotificationsApi stockNotifications;
    private final UsersApi stockUsers;

    private Bench() {
        stockClient.updateBaseUri(BASE_URL);
        stockNotifications = new NotificationsApi(stockClient);
        stockUsers = new UsersApi(stockClient);
    }

    public static void main(String[] arguments) throws IOException {
        Bench bench = new Bench();
        Protocol.serve(command -> {
            String variant = command.get("variant").asText();
            Callable<?> call = command.get("work").asText().equals("post")
                    ? bench.post(variant, command.get("body"))
                    : bench.page(variant);
            int calls = command.get("calls").asInt();
            for (int made = 0; made < calls; made++) {
                Objects.requireNonNull(call.call());
            }
            return calls;
        });
    }

    private Callable<?> post(String variant, JsonNode json) throws IOException {
        NotificationInput body = Protocol.MAPPER.treeToValue(json, NotificationInput.class);
        var stockBody = stockClient.getObjectMapper().treeToValue(json, stock.model.NotificationInput.class);
        URI uri = URI.create(BASE_URL + "/v1/notifications");
        return switch (variant) {
            case "ours" -> () -> hs.notifications().create(body);
            case "stock" ->
                () -> stockNotifications.notificationsCreate(
                        stockBody, UUID.randomUUID().toString());
            default ->
                () -> bare(
                        HttpRequest.newBuilder(uri)
                                .header("content-type", "application/json")
                                .header("idempotency-key", UUID.randomUUID().toString())
                                .POST(HttpRequest.BodyPublishers.ofByteArray(Protocol.MAPPER.writeValueAsBytes(body))),
                        NotificationReceipt.class);
        };
    }

    private Callable<?> page(String variant) {
        URI uri = URI.create(BASE_URL + "/v1/apps/" + APP_ID + "/users?limit=200");
        return switch (variant) {
            case "ours" ->
                () -> hs.users().list(UsersListParams.builder().limit(200).build());
            case "stock" -> () -> stockUsers.usersList(APP_ID, 200, null, null, null, null, null, null, null);
            default -> () -> bare(HttpRequest.newBuilder(uri), UserPage.class);
        };
    }

    private Object bare(HttpRequest.Builder request, Class<?> type) throws IOException, InterruptedException {
        request.header("authorization", AUTHORIZATION);
        return Protocol.MAPPER.readValue(
                http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                        .body(),
                type);
    }
}
