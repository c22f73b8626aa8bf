namespace Pushizo;

/// <summary>The settings of a client, which reads them once, when it is made.</summary>
public sealed class PushizoOptions
{
    /// <summary>By default, the variable <c>PUSHIZO_API_KEY</c>.</summary>
    public string? ApiKey { get; set; }

    /// <summary>The app of calls that name none. By default, the variable <c>PUSHIZO_APP_ID</c>.</summary>
    public string? AppId { get; set; }

    /// <summary>By default, the variable <c>PUSHIZO_BASE_URL</c>, or else the hosted API.</summary>
    public string? BaseUrl { get; set; }

    /// <summary>The time for each attempt, the answer's body included.</summary>
    public TimeSpan Timeout { get; set; } = TimeSpan.FromSeconds(30);

    /// <summary>The most attempts after the first.</summary>
    public int MaxRetries { get; set; } = 3;

    /// <summary>Gives a UUID to each call that takes an idempotency key and has none.</summary>
    public bool AutoIdempotencyKey { get; set; } = true;

    /// <summary>Holds calls back to stay within the rate limit.</summary>
    public bool Pacing { get; set; } = true;

    /// <summary>Your own client, which stays yours to dispose. It must neither retry nor follow redirects.</summary>
    public HttpClient? HttpClient { get; set; }

    /// <summary>Runs before each attempt. An exception in a hook is traced, and does not change the call.</summary>
    public Action<Attempt>? OnRequest { get; set; }

    /// <summary>Runs for each answer, whatever its status.</summary>
    public Action<Attempt, ApiResponse>? OnResponse { get; set; }

    /// <summary>Runs when an attempt has failed and another will follow, with the wait before it.</summary>
    public Action<Attempt, PushizoException, TimeSpan>? OnRetry { get; set; }

    internal PushizoOptions Copy() => (PushizoOptions)MemberwiseClone();
}

/// <summary>One try of a call, as hooks see it.</summary>
/// <param name="Operation">Such as <c>notifications.create</c>.</param>
/// <param name="Method">The HTTP method.</param>
/// <param name="Path">The path and query.</param>
/// <param name="Number">1 for the first try.</param>
/// <param name="IdempotencyKey">The call's key, if it has one.</param>
public sealed record Attempt(string Operation, HttpMethod Method, string Path, int Number, string? IdempotencyKey);
