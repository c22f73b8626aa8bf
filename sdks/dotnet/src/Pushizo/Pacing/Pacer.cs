using System.Collections.Concurrent;
using System.Diagnostics.CodeAnalysis;
using Pushizo.Core;

namespace Pushizo.Pacing;

/// <summary>Shares a client's connections between its lanes.</summary>
[SuppressMessage("Design", "CA1001", Justification = "A SemaphoreSlim holds nothing to release until its wait handle is used.")]
internal sealed class Pacer(bool enabled)
{
    public const int MaxConnections = 64;

    private readonly SemaphoreSlim _connections = new(MaxConnections);
    private readonly ConcurrentDictionary<string, Lane> _lanes = new();

    /// <summary>An operation with a limit of its own has a lane of its own, so that it never holds up the others.</summary>
    public Lane LaneOf(Operation operation) => _lanes.GetOrAdd(
        operation.LimitSeconds is null ? "" : operation.Id,
        static (_, x) => new Lane(x.seconds, x.enabled, x._connections),
        (seconds: operation.LimitSeconds ?? 1, enabled, _connections));
}
