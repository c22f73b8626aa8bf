using System.Globalization;
using System.Net.Http.Headers;

namespace Pushizo.Core;

/// <summary>Whether to try again, and when.</summary>
internal static class Retry
{
    public static readonly TimeSpan LongestHint = TimeSpan.FromSeconds(60);
    private const double FirstBackoffSeconds = 0.25;
    private const double LongestBackoffSeconds = 8;

    public static bool IsRetryable(PushizoException error, bool repeatable) => error switch
    {
        RateLimitException or IdempotencyInProgressException or NetworkException { MaybeSent: false } => true,
        NetworkException or ServerException or InvalidResponseException => repeatable,
        _ => false,
    };

    /// <summary>How long the server asks to wait.</summary>
    public static TimeSpan? Hint(int status, IReadOnlyDictionary<string, string> headers, DateTimeOffset now)
    {
        var retryAfter = headers.GetValueOrDefault("retry-after");
        if (RetryConditionHeaderValue.TryParse(retryAfter, out var parsed) && parsed.Date is { } date)
        {
            return date > now ? date - now : TimeSpan.Zero;
        }

        // On other answers than a 429, the reset time says when the bucket is full, which is no reason to wait.
        return Seconds(retryAfter) ?? (status == 429 ? Seconds(headers.GetValueOrDefault("x-ratelimit-reset")) : null);
    }

    /// <summary>The wait after this attempt, or null if it would be too long. <paramref name="chance"/> is from 0 to 1.</summary>
    public static TimeSpan? Delay(int attempt, TimeSpan? hint, double chance)
    {
        var backoff = Math.Min(LongestBackoffSeconds, FirstBackoffSeconds * Math.Pow(2, attempt - 1));
        return hint > LongestHint ? null : hint.GetValueOrDefault() + TimeSpan.FromSeconds(backoff * (1 + chance) / 2);
    }

    private static TimeSpan? Seconds(string? text) =>
        double.TryParse(text, NumberStyles.AllowDecimalPoint, CultureInfo.InvariantCulture, out var seconds) && double.IsFinite(seconds)
            ? TimeSpan.FromSeconds(Math.Min(seconds, int.MaxValue))
            : null;
}
