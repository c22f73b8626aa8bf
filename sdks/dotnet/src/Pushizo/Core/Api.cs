using System.Diagnostics;
using System.Text.Json;
using Pushizo.Pacing;

namespace Pushizo.Core;

/// <summary>Carries a call from its arguments to its result: it waits for a turn, sends, and retries.</summary>
internal sealed class Api(Settings settings) : IDisposable
{
    private readonly Transport _transport = new(settings);
    private readonly Pacer _pacer = new(settings.Options.Pacing);

    public Settings Settings => settings;

    /// <summary>The app id, as a segment of a path.</summary>
    public string App(RequestOptions? options) => Arguments.Segment(
        options?.AppId ?? settings.AppId
            ?? throw new ArgumentException("This call needs an app id: set AppId on it or on the client, or the variable PUSHIZO_APP_ID."),
        nameof(options.AppId));

    public Task<T> JsonAsync<T>(Call call, CancellationToken cancellationToken)
        where T : ApiResult => SendAsync(call, ReadResult<T>, cancellationToken);

    public Task<string> CsvAsync(Call call, CancellationToken cancellationToken) => SendAsync(call, ReadCsv, cancellationToken);

    public async Task<T> SendAsync<T>(Call call, Func<ApiResponse, T> read, CancellationToken cancellationToken)
    {
        var request = new PreparedRequest(call, settings);
        if (call.Form is not null)
        {
            await request.EncodeFormAsync(call.Form, cancellationToken).ConfigureAwait(false);
        }

        try
        {
            var maybeDone = false;
            for (var number = 1; ; number++)
            {
                var attempt = new Attempt(request.Operation.Id, request.Operation.Method, request.Target, number, request.Key);
                try
                {
                    return read(await AttemptAsync(request, attempt, cancellationToken).ConfigureAwait(false));
                }
                catch (PushizoException error)
                {
                    error.IdempotencyKey = request.HonouredKey;
                    error.IsRetryable = Retry.IsRetryable(error, request.HonouredKey is not null || request.Operation.SafeToRepeat);
                    if (error is NetworkException lost)
                    {
                        // A retry that could not connect says nothing about the attempts before it.
                        lost.MaybeSent |= maybeDone;
                    }

                    maybeDone |= error is not (RateLimitException or NetworkException { MaybeSent: false });
                    if (!error.IsRetryable || number > request.MaxRetries
                        || Retry.Delay(number, error.RetryAfter, Random.Shared.NextDouble()) is not { } delay)
                    {
                        throw;
                    }

                    Notify(settings.Options.OnRetry, (attempt, error, delay), static (hook, x) => hook(x.attempt, x.error, x.delay));
                    await Task.Delay(delay, cancellationToken).ConfigureAwait(false);
                }
            }
        }
        catch (OperationCanceledException cancelled) when (request.HonouredKey is not null)
        {
            cancelled.Data[nameof(RequestOptions.IdempotencyKey)] = request.HonouredKey;
            throw;
        }
    }

    public void Dispose() => _transport.Dispose();

    private static T ReadResult<T>(ApiResponse response)
        where T : ApiResult
    {
        try
        {
            var result = response.ReadJson<T>();
            result.RawResponse = response;
            return result;
        }
        catch (JsonException cause)
        {
            throw Errors.From(response, cause);
        }
    }

    private static string ReadCsv(ApiResponse response) =>
        response.Headers.GetValueOrDefault("content-type")?.StartsWith("text/csv", StringComparison.OrdinalIgnoreCase) == true
            ? response.ReadText()
            : throw Errors.From(response);

    private static void Notify<THook, TValues>(THook? hook, TValues values, Action<THook, TValues> run)
    {
        try
        {
            if (hook is not null)
            {
                run(hook, values);
            }
        }
        catch (Exception failure)
        {
            // Throwing here would hide whether the notification was sent.
            Trace.TraceError($"A Pushizo hook failed: {failure}");
        }
    }

    private async Task<ApiResponse> AttemptAsync(PreparedRequest request, Attempt attempt, CancellationToken cancellationToken)
    {
        var lane = _pacer.LaneOf(request.Operation);
        var startedAt = await lane.EnterAsync(isRetry: attempt.Number > 1, cancellationToken).ConfigureAwait(false);
        ApiResponse? response = null;
        PushizoException? error = null;
        try
        {
            Notify(settings.Options.OnRequest, attempt, static (hook, x) => hook(x));
            response = await _transport.SendAsync(request, cancellationToken).ConfigureAwait(false);
            error = response.Status is >= 200 and < 300 ? null : Errors.From(response);
        }
        finally
        {
            lane.Leave(startedAt, response, error);
        }

        Notify(settings.Options.OnResponse, (attempt, response), static (hook, x) => hook(x.attempt, x.response));
        return error is null ? response : throw error;
    }
}
