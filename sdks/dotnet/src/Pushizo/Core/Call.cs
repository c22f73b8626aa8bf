namespace Pushizo.Core;

/// <summary>Where the app id goes, if not in the path.</summary>
internal enum AppIdPlace
{
    None,
    Query,
    Body,
}

/// <summary>What the contract says about one method.</summary>
internal sealed record Operation(
    string Id,
    HttpMethod Method,
    AppIdPlace AppId = AppIdPlace.None,
    bool Keyed = false,
    bool SafeToRepeat = false,
    int? LimitSeconds = null);

internal interface IQuery
{
    (string Name, object? Value)[] Values();
}

/// <summary>The arguments of one call, as a method passes them on.</summary>
internal sealed record Call(Operation Operation, string Path, RequestOptions? Options)
{
    public IQuery? Query { get; init; }

    public bool CsvInQuery { get; init; }

    public object? Body { get; init; }

    public string? BodyAppId { get; init; }

    public string? BodyKey { get; init; }

    public (string Name, object Value)[]? Form { get; init; }
}
