using System.Net.Http.Json;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;
using Pushizo.Models;

namespace Pushizo.Conformance;

/// <summary>The SDK beside a bare loop on HttpClient and System.Text.Json, with the same models.</summary>
internal sealed class Bench : IDisposable
{
    private static readonly JsonSerializerOptions Json = new() { DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull };
    private readonly string _page = $"/v1/apps/{Variable("APP_ID")}/users?limit=200";
    private readonly PushizoClient _client = new();

    private readonly HttpClient _http = new()
    {
        BaseAddress = new Uri(Variable("BASE_URL")),
        DefaultRequestHeaders = { Authorization = new("Bearer", Variable("API_KEY")) },
    };

    public async Task<object?> RunAsync(JsonNode command)
    {
        var body = command["body"].Deserialize<NotificationInput>(Json)!;
        Func<Task> call = ((string?)command["variant"], (string?)command["work"]) switch
        {
            ("ours", "post") => () => _client.Notifications.CreateAsync(body),
            ("ours", "page") => () => _client.Users.ListAsync(new() { Limit = 200 }),
            ("bare", "post") => () => PostAsync(body),
            ("bare", "page") => () => _http.GetFromJsonAsync<UserPage>(_page, Json),
            var other => throw new NotSupportedException($"{other}"),
        };
        var calls = (int)command["calls"]!;
        for (var made = 0; made < calls; made++)
        {
            await call();
        }

        return calls;
    }

    public void Dispose()
    {
        _client.Dispose();
        _http.Dispose();
    }

    private static string Variable(string name) => Environment.GetEnvironmentVariable($"PUSHIZO_{name}")!;

    private async Task<NotificationReceipt?> PostAsync(NotificationInput body)
    {
        using var request = new HttpRequestMessage(HttpMethod.Post, "/v1/notifications")
        {
            Headers = { { "Idempotency-Key", Guid.NewGuid().ToString() } },
            Content = new ByteArrayContent(JsonSerializer.SerializeToUtf8Bytes(body, Json)) { Headers = { ContentType = new("application/json") } },
        };
        using var response = await _http.SendAsync(request);
        return JsonSerializer.Deserialize<NotificationReceipt>(await response.Content.ReadAsByteArrayAsync(), Json);
    }
}
