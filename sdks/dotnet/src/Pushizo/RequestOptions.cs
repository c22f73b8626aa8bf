namespace Pushizo;

/// <summary>Settings for one call, over the client's.</summary>
public sealed record RequestOptions
{
    /// <summary>The app that the call is for.</summary>
    public string? AppId { get; init; }

    /// <summary>Calls with the same key take effect once, on the operations that honour keys.</summary>
    public string? IdempotencyKey { get; init; }

    /// <inheritdoc cref="PushizoOptions.Timeout"/>
    public TimeSpan? Timeout { get; init; }

    /// <inheritdoc cref="PushizoOptions.MaxRetries"/>
    public int? MaxRetries { get; init; }

    /// <summary>Headers to add, or to send in place of the client's.</summary>
    public IReadOnlyDictionary<string, string>? Headers { get; init; }

    /// <summary>Options that only name an app.</summary>
    public static RequestOptions ForApp(string appId) => new() { AppId = Core.Arguments.Required(appId) };
}
