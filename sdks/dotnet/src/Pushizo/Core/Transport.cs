using System.Net;
using Pushizo.Pacing;

namespace Pushizo.Core;

/// <summary>Makes one attempt: one request on the wire, and its whole answer within the timeout.</summary>
internal sealed class Transport(Settings settings) : IDisposable
{
    private readonly bool _owned = settings.Options.HttpClient is null;

    private readonly HttpMessageInvoker _http = settings.Options.HttpClient ?? new HttpMessageInvoker(new SocketsHttpHandler
    {
        AllowAutoRedirect = false,
        UseCookies = false,
        MaxConnectionsPerServer = Pacer.MaxConnections,
        // Closed by us before a load balancer closes it under a request, and renewed so that DNS changes are seen.
        PooledConnectionIdleTimeout = TimeSpan.FromSeconds(20),
        PooledConnectionLifetime = TimeSpan.FromMinutes(5),
    });

    /// <exception cref="NetworkException">No whole answer arrived.</exception>
    public async Task<ApiResponse> SendAsync(PreparedRequest request, CancellationToken cancellationToken)
    {
        using var message = ToMessage(request);
        var content = message.Content as WatchedContent;
        using var deadline = CancellationTokenSource.CreateLinkedTokenSource(cancellationToken);
        deadline.CancelAfter(request.Timeout);
        try
        {
            using var response = await _http.SendAsync(message, deadline.Token).ConfigureAwait(false);
            if (message.Method != request.Operation.Method)
            {
                // A followed redirect turned the write into a GET, whose answer would pass for a success.
                throw new PushizoException("Your HttpClient followed a redirect. Check BaseUrl, and set AllowAutoRedirect to false.");
            }

            var body = await response.Content.ReadAsByteArrayAsync(deadline.Token).ConfigureAwait(false);
            var isData = response.IsSuccessStatusCode && body is [(byte)'{', ..];
            return new ApiResponse(response, isData ? body : settings.Redact(body));
        }
        catch (Exception cause) when (cause is HttpRequestException or IOException or OperationCanceledException)
        {
            cancellationToken.ThrowIfCancellationRequested();
            var error = cause is OperationCanceledException || deadline.IsCancellationRequested
                ? new RequestTimeoutException("The request timed out.")
                : settings.Reveals(cause.ToString())
                    ? new NetworkException("The connection failed.")
                    : new NetworkException($"The connection failed: {cause.GetBaseException().Message}", cause);
            error.Code = "NETWORK";
            // Our handler sends nothing before it asks for the body. Of another, we know only what its error says.
            error.MaybeSent = content?.Started == true || !((_owned && content is not null) || FailedToConnect(cause));
            throw error;
        }
    }

    public void Dispose()
    {
        if (_owned)
        {
            _http.Dispose();
        }
    }

    private static bool FailedToConnect(Exception cause) => cause is HttpRequestException
    {
        HttpRequestError: HttpRequestError.NameResolutionError or HttpRequestError.ConnectionError
            or HttpRequestError.SecureConnectionError or HttpRequestError.ProxyTunnelError,
    };

    private static HttpRequestMessage ToMessage(PreparedRequest request)
    {
        var method = request.Operation.Method;
        var message = new HttpRequestMessage(method, request.Url);
        // When a connection closes without an answer, .NET resends a request that has no content, whatever its method.
        if (request.ContentType is not null || (method != HttpMethod.Get && method != HttpMethod.Head))
        {
            message.Content = new WatchedContent(request.Content);
        }

        foreach (var (name, value) in request.Headers)
        {
            _ = message.Headers.TryAddWithoutValidation(name, value) || message.Content?.Headers.TryAddWithoutValidation(name, value) == true;
        }

        if (request.ContentType is not null && !message.Content!.Headers.NonValidated.Contains("Content-Type"))
        {
            message.Content.Headers.TryAddWithoutValidation("Content-Type", request.ContentType);
        }

        return message;
    }

    /// <summary>A body that knows whether sending it has begun.</summary>
    private sealed class WatchedContent(byte[] bytes) : HttpContent
    {
        private volatile bool _started;

        public bool Started => _started;

        protected override Task SerializeToStreamAsync(Stream stream, TransportContext? context) =>
            SerializeToStreamAsync(stream, context, CancellationToken.None);

        protected override Task SerializeToStreamAsync(Stream stream, TransportContext? context, CancellationToken cancellationToken)
        {
            _started = true;
            return stream.WriteAsync(bytes, cancellationToken).AsTask();
        }

        protected override bool TryComputeLength(out long length)
        {
            length = bytes.Length;
            return true;
        }
    }
}
