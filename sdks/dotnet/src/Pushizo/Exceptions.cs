using System.Text.Json;

namespace Pushizo;

/// <summary>A call failed. There is a subclass for each kind of failure.</summary>
public class PushizoException(string message, Exception? innerException = null) : Exception(message, innerException)
{
    /// <summary>The HTTP status, or 0 if there was no answer.</summary>
    public int Status => Response?.Status ?? 0;

    /// <summary>One of <see cref="ErrorCodes"/>, <c>NETWORK</c>, or <c>HTTP_</c> and the status if the answer had no error envelope.</summary>
    public string? Code { get; internal set; }

    /// <summary>The envelope's details, as they came.</summary>
    public JsonElement? Details { get; internal set; }

    /// <summary>The id to quote when you ask about this request.</summary>
    public string? RequestId { get; internal set; }

    /// <summary>Where the error is explained.</summary>
    public string? DocUrl { get; internal set; }

    /// <summary>The answer with its headers, if there was one.</summary>
    public ApiResponse? Response { get; internal set; }

    /// <summary>The answer's body as text.</summary>
    public string? RawBody => Response?.ReadText();

    /// <summary>Repeat the call with this key, and it takes effect at most once.</summary>
    public string? IdempotencyKey { get; internal set; }

    /// <summary>How long the server asked to wait.</summary>
    public TimeSpan? RetryAfter { get; internal set; }

    /// <summary>Whether the same call, with <see cref="IdempotencyKey"/> if set, is safe to repeat and may succeed.</summary>
    public bool IsRetryable { get; internal set; }

    /// <summary>What went wrong, with the status, code, request id and idempotency key.</summary>
    public override string Message
    {
        get
        {
            (string Name, object? Value)[] facts =
                [("status", Response?.Status), ("code", Code), ("request", RequestId), ("key", IdempotencyKey)];
            var known = string.Join(", ", facts.Where(fact => fact.Value is not null).Select(fact => $"{fact.Name} {fact.Value}"));
            return known.Length > 0 ? $"{base.Message} ({known})" : base.Message;
        }
    }
}

/// <summary>400 or 422.</summary>
public sealed class InvalidRequestException(string message) : PushizoException(message);

/// <summary>401.</summary>
public sealed class AuthenticationException(string message) : PushizoException(message);

/// <summary>403.</summary>
public sealed class PermissionDeniedException(string message) : PushizoException(message);

/// <summary>404.</summary>
public sealed class NotFoundException(string message) : PushizoException(message);

/// <summary>409.</summary>
public sealed class ConflictException(string message) : PushizoException(message);

/// <summary>The first request with this key is still running. Resume with the same key.</summary>
public sealed class IdempotencyInProgressException(string message) : PushizoException(message);

/// <summary>429, for too many requests.</summary>
public sealed class RateLimitException(string message) : PushizoException(message);

/// <summary>429, for a quota of the plan that is spent. Waiting does not help.</summary>
public sealed class QuotaExceededException(string message) : PushizoException(message);

/// <summary>5xx.</summary>
public sealed class ServerException(string message) : PushizoException(message);

/// <summary>A 2xx whose body cannot be read, such as a proxy's page.</summary>
public sealed class InvalidResponseException(string message, Exception? innerException = null) : PushizoException(message, innerException);

/// <summary>No whole answer arrived.</summary>
public class NetworkException(string message, Exception? innerException = null) : PushizoException(message, innerException)
{
    /// <summary>False if no attempt of the call can have had an effect.</summary>
    public bool MaybeSent { get; internal set; } = true;
}

/// <summary>An attempt ran out of time.</summary>
public sealed class RequestTimeoutException(string message) : NetworkException(message);
