using System.Text.Json;

namespace Pushizo.Core;

internal static class Errors
{
    /// <summary>The exception for an answer that is not a readable success.</summary>
    public static PushizoException From(ApiResponse response, Exception? cause = null)
    {
        var envelope = Envelope(response);
        var code = Text("code") ?? response.Headers.GetValueOrDefault("x-hs-error-code") ?? $"HTTP_{response.Status}";
        var message = Text("message") ?? "The server answered with an error.";
        var error = (code, response.Status) switch
        {
            (_, >= 200 and < 300) => new InvalidResponseException("The server answered with a body that cannot be read.", cause),
            (ErrorCodes.IdempotencyInProgress, _) => new IdempotencyInProgressException($"{message} Resume with the same idempotency key."),
            (ErrorCodes.QuotaExceeded, _) => new QuotaExceededException(message),
            (_, 400 or 422) => new InvalidRequestException(message),
            (_, 401) => new AuthenticationException(message),
            (_, 403) => new PermissionDeniedException(message),
            (_, 404) => new NotFoundException(message),
            (_, 409) => new ConflictException(message),
            (_, 429) => new RateLimitException(message),
            (_, >= 500) => new ServerException(message),
            _ => new PushizoException(message),
        };
        error.Response = response;
        error.Code = code;
        error.Details = Field(envelope, "details");
        error.RequestId = Text("request_id") ?? response.RequestId;
        error.DocUrl = Text("doc_url");
        error.RetryAfter = Retry.Hint(response.Status, response.Headers, DateTimeOffset.UtcNow);
        return error;

        string? Text(string name)
        {
            try
            {
                return Field(envelope, name)?.GetString();
            }
            catch (InvalidOperationException)
            {
                // It is no string, or was cut in the middle of a character.
                return null;
            }
        }
    }

    private static JsonElement? Envelope(ApiResponse response)
    {
        try
        {
            return Field(response.ReadJson<JsonElement>(), "error");
        }
        catch (JsonException)
        {
            return null;
        }
    }

    private static JsonElement? Field(JsonElement? owner, string name) =>
        owner is { ValueKind: JsonValueKind.Object } found && found.TryGetProperty(name, out var value) ? value : null;
}
