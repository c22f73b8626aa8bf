using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;
using Pushizo.Core;

namespace Pushizo.Pacing;

/// <summary>The calls that draw on one of the server's buckets.</summary>
[SuppressMessage("Design", "CA1001", Justification = "A SemaphoreSlim holds nothing to release until its wait handle is used.")]
internal sealed class Lane(double refillSeconds, bool enabled, SemaphoreSlim connections)
{
    /// <summary>The most requests on the wire before the first answer tells the limit.</summary>
    private const int ColdStartRequests = 8;
    private const double ColdStartPollSeconds = 0.005;

    // Only the call at the head watches the clock. New calls queue for it one at a time, so a retry gets ahead of them.
    private readonly SemaphoreSlim _newCalls = new(1);
    private readonly SemaphoreSlim _head = new(1);
    private readonly object _lock = new();
    private readonly Bucket _bucket = new(refillSeconds);
    private readonly Brake _brake = new();
    private readonly long _origin = Stopwatch.GetTimestamp();
    private int _inFlight;
    private bool _answered;

    private double Now => Stopwatch.GetElapsedTime(_origin).TotalSeconds;

    /// <summary>Waits until a request may leave, and returns that time for <see cref="Leave"/>.</summary>
    public async ValueTask<double> EnterAsync(bool isRetry, CancellationToken cancellationToken)
    {
        using var place = isRetry ? default : await Hold.TakeAsync(_newCalls, cancellationToken).ConfigureAwait(false);
        using var head = await Hold.TakeAsync(_head, cancellationToken).ConfigureAwait(false);
        await connections.WaitAsync(cancellationToken).ConfigureAwait(false);
        try
        {
            double now;
            while (TryTake(out now) is > 0 and var delay)
            {
                await Task.Delay(TimeSpan.FromMilliseconds(Math.Ceiling(delay * 1000)), cancellationToken).ConfigureAwait(false);
            }

            return now;
        }
        catch
        {
            connections.Release();
            throw;
        }
    }

    /// <summary>Ends a turn, and learns from its answer if one came.</summary>
    public void Leave(double startedAt, ApiResponse? response, PushizoException? error)
    {
        lock (_lock)
        {
            _inFlight--;
            if (enabled && response is not null)
            {
                Learn(startedAt, response, error);
            }
        }

        connections.Release();
    }

    /// <summary>Takes a turn and returns 0, or returns the seconds after which to ask again.</summary>
    private double TryTake(out double now)
    {
        lock (_lock)
        {
            now = Now;
            var cold = enabled && !_answered && _inFlight >= ColdStartRequests;
            var delay = cold ? ColdStartPollSeconds : Math.Max(_bucket.Delay(now), _brake.Delay(now));
            if (delay > 0)
            {
                return delay;
            }

            _inFlight++;
            _bucket.Take(now);
            _brake.Take(now);
            return 0;
        }
    }

    private void Learn(double startedAt, ApiResponse response, PushizoException? error)
    {
        var now = Now;
        _answered = true;
        if (response.RateLimit is { Limit: > 0 } told)
        {
            _bucket.Correct(told, _inFlight, now);
        }

        if (error is RateLimitException && error.RetryAfter.GetValueOrDefault() is var pause && pause <= Retry.LongestHint)
        {
            _brake.Reject(pause.TotalSeconds, startedAt, now);
            _bucket.MarkShared(now);
        }
        else
        {
            _brake.Accept(now);
        }
    }

    private readonly struct Hold(SemaphoreSlim? semaphore) : IDisposable
    {
        public static async ValueTask<Hold> TakeAsync(SemaphoreSlim semaphore, CancellationToken cancellationToken)
        {
            await semaphore.WaitAsync(cancellationToken).ConfigureAwait(false);
            return new Hold(semaphore);
        }

        public void Dispose() => semaphore?.Release();
    }
}
