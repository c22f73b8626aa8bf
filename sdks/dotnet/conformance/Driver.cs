using System.Collections.Concurrent;
using System.Globalization;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace Pushizo.Conformance;

internal sealed class Driver : IDisposable
{
    private readonly ConcurrentQueue<(string Name, string Printed)> _seen = new();
    private PushizoClient? _client;
    private HttpClient? _ownHttpClient;

    private PushizoClient Client => _client ?? throw new InvalidOperationException("There is no client yet.");

    public static object Describe(Exception error)
    {
        var api = error as PushizoException;
        return new
        {
            kind = error switch
            {
                InvalidRequestException => "invalid_request",
                AuthenticationException => "authentication",
                PermissionDeniedException => "permission_denied",
                NotFoundException => "not_found",
                ConflictException => "conflict",
                IdempotencyInProgressException => "idempotency_in_progress",
                RateLimitException => "rate_limit",
                QuotaExceededException => "quota_exceeded",
                ServerException => "server",
                RequestTimeoutException => "timeout",
                NetworkException => "network",
                PushizoException => "api",
                WebhookSignatureException => "webhook",
                OperationCanceledException => "cancelled",
                ArgumentException => "argument",
                _ => "unexpected",
            },
            message = error.Message,
            printed = $"{error} {JsonSerializer.Serialize(api?.Response?.Headers)}",
            status = api?.Status,
            code = api?.Code,
            details = api?.Details,
            requestId = api?.RequestId,
            docUrl = api?.DocUrl,
            rawBody = api?.RawBody,
            idempotencyKey = api?.IdempotencyKey,
            retryAfterMs = api?.RetryAfter?.TotalMilliseconds,
            reason = error is WebhookSignatureException refused ? JsonNamingPolicy.SnakeCaseLower.ConvertName($"{refused.Reason}") : null,
        };
    }

    public async Task<object?> RunAsync(JsonNode command)
    {
        string Text(string name) => (string)command[name]!;
        TimeSpan? Seconds(string name) => (double?)command[name] * TimeSpan.FromSeconds(1);

        return Text("do") switch
        {
            "client" => Replace(command["options"]!),
            "call" => await new MethodCall(Client, command).RunAsync(),
            "burst" => await BurstAsync(command),
            "request" => (await Client.RequestAsync(
                new HttpMethod(Text("method")),
                Text("path"),
                command["query"].Deserialize<Dictionary<string, object?>>(),
                command["body"],
                MethodCall.OptionsOf(command))).ReadJson<JsonElement>(),
            "hooks" => new { events = _seen.Select(hook => hook.Name), printed = string.Concat(_seen) },
            "locale" => SetLocale(Text("locale")),
            "webhook" => Webhooks.ConstructEvents(
                Convert.FromBase64String(Text("payloadBase64")),
                Text("header"),
                command["secrets"].Deserialize<string[]>()!,
                Seconds("toleranceSeconds"),
                DateTimeOffset.UnixEpoch + Seconds("now")),
            "identityHash" => PushizoClient.IdentityHash(Text("secret"), Text("externalId")),
            "identityToken" => IdentityToken.Create(Text("privateKeyPem"), Text("kid"), Text("appId"), Text("externalId"), Seconds("expiresIn")),
            var other => throw new NotSupportedException(other),
        };
    }

    public void Dispose()
    {
        _client?.Dispose();
        _ownHttpClient?.Dispose();
    }

    private static string SetLocale(string name)
    {
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.GetCultureInfo(name, predefinedOnly: true);
        return CultureInfo.CurrentCulture.Name == name ? name : throw new InvalidOperationException("The locale did not change.");
    }

    private object Replace(JsonNode given)
    {
        Dispose();
        _seen.Clear();
        var options = given.Deserialize<Settings>(MethodCall.CamelCase)!;
        var settings = new PushizoOptions { ApiKey = options.ApiKey, AppId = options.AppId, BaseUrl = options.BaseUrl };
        settings.MaxRetries = options.MaxRetries ?? settings.MaxRetries;
        settings.Timeout = options.TimeoutMs * TimeSpan.FromMilliseconds(1) ?? settings.Timeout;
        settings.AutoIdempotencyKey = options.AutoIdempotencyKey ?? settings.AutoIdempotencyKey;
        settings.Pacing = options.Pacing ?? settings.Pacing;
        if (options.Hooks)
        {
            settings.OnRequest = attempt => _seen.Enqueue(("request", $"{attempt}"));
            settings.OnResponse = (attempt, response) => _seen.Enqueue(("response", $"{attempt} {response}"));
            settings.OnRetry = (attempt, error, delay) => _seen.Enqueue(("retry", $"{attempt} {error} {delay}"));
        }

        if (options.OwnHttpClient)
        {
            settings.HttpClient = _ownHttpClient = new HttpClient { DefaultRequestHeaders = { { "X-Own-Client", "yes" } } };
        }

        _client = new PushizoClient(settings);
        return new { printed = $"{_client} {settings} {JsonSerializer.Serialize(_client)}" };
    }

    private async Task<int> BurstAsync(JsonNode command)
    {
        var call = new MethodCall(Client, command["call"]!);
        var times = (int)command["times"]!;
        var parallel = new ParallelOptions { MaxDegreeOfParallelism = (int)command["concurrency"]! };
        await Parallel.ForAsync(0, times, parallel, async (_, _) => await call.RunAsync());
        return times;
    }

    private sealed record Settings(
        string? ApiKey,
        string? AppId,
        string? BaseUrl,
        int? MaxRetries,
        double? TimeoutMs,
        bool? AutoIdempotencyKey,
        bool? Pacing,
        bool Hooks,
        bool OwnHttpClient);
}
