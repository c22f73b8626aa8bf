using System.Globalization;
using System.Security.Cryptography;
using System.Text;
using System.Text.Json;
using Pushizo.Core;
using Pushizo.Models;

namespace Pushizo;

/// <summary>Checks that a webhook came from Pushizo, and reads it.</summary>
public static class Webhooks
{
    /// <summary>The header with the time and the signatures.</summary>
    public const string SignatureHeader = "Pushizo-Signature";

    /// <summary>The header with the event's id, which is the same in each attempt to deliver it.</summary>
    public const string EventIdHeader = "Pushizo-Event-Id";

    /// <summary>How far the time of a signature may be from the present.</summary>
    public static readonly TimeSpan DefaultTolerance = TimeSpan.FromMinutes(5);

    /// <summary>Checks a signature without parsing the body.</summary>
    /// <param name="payload">The request's raw body: a parsed one no longer matches its signature.</param>
    /// <param name="header">The value of <see cref="SignatureHeader"/>.</param>
    /// <param name="secrets">The webhook's secret, or several, of which one must match.</param>
    /// <param name="tolerance">By default, <see cref="DefaultTolerance"/>.</param>
    /// <param name="now">By default, the present.</param>
    public static WebhookVerifyResult VerifySignature(
        ReadOnlySpan<byte> payload, string? header, IReadOnlyCollection<string> secrets, TimeSpan? tolerance = null, DateTimeOffset? now = null)
    {
        if (Arguments.Required(secrets).Count == 0 || secrets.Any(string.IsNullOrEmpty))
        {
            throw new ArgumentException("A webhook secret is missing or empty.", nameof(secrets));
        }

        if (string.IsNullOrEmpty(header))
        {
            return new(false, null, WebhookRefusal.MissingHeader);
        }

        var parts = header.Split(',', StringSplitOptions.TrimEntries);
        var time = ValuesOf("t=", parts).FirstOrDefault();
        var signatures = ValuesOf("v1=", parts)
            .Where(hex => hex.Length == 2 * HMACSHA256.HashSizeInBytes && hex.All(char.IsAsciiHexDigit))
            .Select(hex => Convert.FromHexString(hex))
            .ToList();
        if (!long.TryParse(time, NumberStyles.None, CultureInfo.InvariantCulture, out var timestamp) || signatures.Count == 0)
        {
            return new(false, null, WebhookRefusal.MalformedHeader);
        }

        var age = (double)(now ?? DateTimeOffset.UtcNow).ToUnixTimeSeconds() - timestamp;
        if (Math.Abs(age) > (tolerance ?? DefaultTolerance).TotalSeconds)
        {
            return new(false, timestamp, WebhookRefusal.TimestampOutOfTolerance);
        }

        byte[] signed = [.. Encoding.ASCII.GetBytes($"{time}."), .. payload];
        var matches = secrets
            .Select(secret => HMACSHA256.HashData(Encoding.UTF8.GetBytes(secret), signed))
            .Any(ours => signatures.Exists(theirs => CryptographicOperations.FixedTimeEquals(ours, theirs)));
        return new(matches, timestamp, matches ? null : WebhookRefusal.SignatureMismatch);
    }

    /// <summary>Verifies a webhook and returns its events: one, or a batch.</summary>
    /// <inheritdoc cref="VerifySignature"/>
    /// <exception cref="WebhookSignatureException">The webhook was refused.</exception>
    public static IReadOnlyList<WebhookEvent> ConstructEvents(
        ReadOnlySpan<byte> payload, string? header, IReadOnlyCollection<string> secrets, TimeSpan? tolerance = null, DateTimeOffset? now = null)
    {
        if (VerifySignature(payload, header, secrets, tolerance, now).Reason is { } reason)
        {
            throw new WebhookSignatureException(reason);
        }

        try
        {
            var body = JsonSerializer.Deserialize<WebhookEvent>(payload, Json.Options);
            var events = body?.AdditionalProperties?.TryGetValue("events", out var batch) == true
                ? batch.Deserialize<List<WebhookEvent>>(Json.Options)
                : [body!];
            return events is not null && events.TrueForAll(item => item?.Type is not null)
                ? events
                : throw new JsonException("An event has no type.");
        }
        catch (JsonException cause)
        {
            throw new WebhookSignatureException(WebhookRefusal.MalformedBody, cause);
        }
    }

    /// <summary>
    /// The event's data as the model for its type, such as <see cref="WebhookMessageEventData"/>, to match on. It is
    /// null for a type that this release does not know.
    /// </summary>
    public static Model? ReadData(this WebhookEvent webhookEvent) =>
        Contract.WebhookDataType(webhookEvent.Type) is { } type ? (Model?)webhookEvent.Data.Deserialize(type, Json.Options) : null;

    private static IEnumerable<string> ValuesOf(string prefix, string[] parts) =>
        parts.Where(part => part.StartsWith(prefix, StringComparison.Ordinal)).Select(part => part[prefix.Length..]);
}

/// <summary>The verdict on a signature.</summary>
/// <param name="Ok">Whether the signature is good.</param>
/// <param name="Timestamp">Its time in Unix seconds, if the header could be read.</param>
/// <param name="Reason">Why it is not good.</param>
public sealed record WebhookVerifyResult(bool Ok, long? Timestamp, WebhookRefusal? Reason);

/// <summary>Why a webhook was refused.</summary>
public enum WebhookRefusal
{
    /// <summary>The request had no signature header.</summary>
    MissingHeader,

    /// <summary>The header lacks a time or a signature.</summary>
    MalformedHeader,

    /// <summary>The signature is too old, or from the future.</summary>
    TimestampOutOfTolerance,

    /// <summary>No secret gives this signature for this body.</summary>
    SignatureMismatch,

    /// <summary>The signature is good, but the body holds no events.</summary>
    MalformedBody,
}

/// <summary>A webhook was refused.</summary>
public sealed class WebhookSignatureException(WebhookRefusal reason, Exception? innerException = null)
    : Exception($"The webhook was refused: {reason}.", innerException)
{
    /// <summary>Why.</summary>
    public WebhookRefusal Reason { get; } = reason;
}
