using System.Security.Cryptography;
using System.Text;
using Pushizo.Core;

namespace Pushizo;

/// <summary>The Pushizo API. Make one client and share it: it is safe across threads.</summary>
public sealed partial class PushizoClient : IDisposable
{
    private readonly Api _api;

    /// <summary>Makes a client. What <paramref name="options"/> leaves out comes from the environment.</summary>
    /// <exception cref="ArgumentException">There is no API key, or an option is not valid.</exception>
    public PushizoClient(PushizoOptions? options = null) => _api = new Api(new Settings(options ?? new()));

    /// <summary>Calls any path of the API, with the same retries and errors as the other methods.</summary>
    /// <param name="method">A POST or PATCH is repeated only if it cannot have taken effect.</param>
    /// <param name="path">Such as <c>/v1/apps</c>, already escaped.</param>
    /// <param name="query">Null values are left out.</param>
    /// <param name="body">Any value that System.Text.Json can write.</param>
    /// <param name="options">Settings for this call.</param>
    /// <param name="cancellationToken">Ends the call, also while it waits.</param>
    public Task<ApiResponse> RequestAsync(
        HttpMethod method,
        string path,
        IReadOnlyDictionary<string, object?>? query = null,
        object? body = null,
        RequestOptions? options = null,
        CancellationToken cancellationToken = default)
    {
        ArgumentNullException.ThrowIfNull(method);
        if (!Arguments.Required(path).StartsWith('/') || path.Contains('#'))
        {
            throw new ArgumentException("The path must start with a slash, and have no #.", nameof(path));
        }

        var safe = method.Method.ToUpperInvariant() is "GET" or "HEAD" or "OPTIONS" or "PUT" or "DELETE";
        var call = new Call(new Operation("request", method, SafeToRepeat: safe), path, options)
        {
            Query = query is null ? null : new RawQuery(query),
            Body = body,
        };
        return _api.SendAsync(call, static response => response, cancellationToken);
    }

    /// <summary>The <c>identity_hash</c> that proves who the user of a device is.</summary>
    public static string IdentityHash(string sdkSecret, string externalId)
    {
        ArgumentException.ThrowIfNullOrEmpty(sdkSecret);
        ArgumentException.ThrowIfNullOrEmpty(externalId);
        var digest = HMACSHA256.HashData(Encoding.UTF8.GetBytes(sdkSecret), Encoding.UTF8.GetBytes(externalId));
        return Convert.ToHexString(digest).ToLowerInvariant();
    }

    /// <summary>Closes the connections, unless they belong to your own <see cref="HttpClient"/>.</summary>
    public void Dispose() => _api.Dispose();

    /// <summary>The base URL and app id, and never the API key.</summary>
    public override string ToString() => $"PushizoClient {{ {_api.Settings} }}";

    private sealed class RawQuery(IReadOnlyDictionary<string, object?> values) : IQuery
    {
        public (string, object?)[] Values() => [.. values.Select(pair => (pair.Key, pair.Value))];
    }
}
