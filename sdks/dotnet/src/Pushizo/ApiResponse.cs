using System.Globalization;
using System.Net.Http.Headers;
using System.Text;
using System.Text.Json;
using Pushizo.Core;

namespace Pushizo;

/// <summary>An HTTP answer, read to its end.</summary>
public sealed class ApiResponse
{
    internal ApiResponse(HttpResponseMessage message, byte[] body)
    {
        var headers = new Dictionary<string, string>(16, StringComparer.OrdinalIgnoreCase);
        Copy(message.Headers, headers);
        Copy(message.Content.Headers, headers);
        Status = (int)message.StatusCode;
        Headers = headers;
        Body = body;
    }

    /// <summary>The HTTP status.</summary>
    public int Status { get; }

    /// <summary>By name, in any letter case.</summary>
    public IReadOnlyDictionary<string, string> Headers { get; }

    /// <summary>The body's bytes.</summary>
    public ReadOnlyMemory<byte> Body { get; }

    /// <summary>The id to quote when you ask about this request.</summary>
    public string? RequestId => Headers.GetValueOrDefault("x-request-id");

    /// <summary>Whether this is the stored answer to an earlier request with the same idempotency key.</summary>
    public bool Replayed => Headers.GetValueOrDefault("idempotent-replayed") == "true";

    /// <summary>The state of the rate limit, if the answer tells it.</summary>
    public RateLimit? RateLimit =>
        (Count("x-ratelimit-limit"), Count("x-ratelimit-remaining"), Count("x-ratelimit-reset")) is (int limit, int remaining, int reset)
            ? new RateLimit(limit, remaining, TimeSpan.FromSeconds(reset))
            : null;

    /// <summary>The body as text.</summary>
    public string ReadText() => Encoding.UTF8.GetString(Body.Span);

    /// <summary>The body as a model, a <see cref="JsonElement"/> or a type of yours. An empty one counts as <c>{}</c>.</summary>
    /// <exception cref="JsonException">The body does not fit the type.</exception>
    public T ReadJson<T>() =>
        JsonSerializer.Deserialize<T>(Body.IsEmpty ? "{}"u8 : Body.Span, Json.Options) ?? throw new JsonException("The body is null.");

    /// <inheritdoc/>
    public override string ToString() => $"ApiResponse {{ Status = {Status}, RequestId = {RequestId} }}";

    private int? Count(string header) =>
        int.TryParse(Headers.GetValueOrDefault(header), NumberStyles.None, CultureInfo.InvariantCulture, out var count) ? count : null;

    private static void Copy(HttpHeaders from, Dictionary<string, string> to)
    {
        foreach (var (name, values) in from.NonValidated)
        {
            to[name] = values.ToString();
        }
    }
}

/// <summary>The state of a token bucket on the server.</summary>
/// <param name="Limit">How many requests it holds.</param>
/// <param name="Remaining">How many are left.</param>
/// <param name="Reset">The time until it is full or, on a 429, until a retry can pass.</param>
public readonly record struct RateLimit(int Limit, int Remaining, TimeSpan Reset);
