using System.Runtime.CompilerServices;

namespace Pushizo.Core;

internal interface IPage<TItem>
{
    List<TItem> Data { get; }

    bool HasMore { get; }

    string? NextCursor { get; }
}

internal static class Pages
{
    public static async IAsyncEnumerable<TItem> WalkAsync<TPage, TItem>(
        string? cursor, Func<string?, CancellationToken, Task<TPage>> fetch, [EnumeratorCancellation] CancellationToken cancellationToken)
        where TPage : ApiResult, IPage<TItem>
    {
        HashSet<string?> seen = [cursor];
        while (true)
        {
            var page = await fetch(cursor, cancellationToken).ConfigureAwait(false);
            foreach (var item in page.Data ?? throw Errors.From(page.RawResponse!))
            {
                cancellationToken.ThrowIfCancellationRequested();
                yield return item;
            }

            if (!page.HasMore)
            {
                yield break;
            }

            cursor = page.NextCursor;
            if (string.IsNullOrEmpty(cursor) || !seen.Add(cursor))
            {
                throw new PushizoException($"The list has more pages, but its cursor is missing or repeats: \"{cursor}\".")
                {
                    RequestId = page.RawResponse?.RequestId,
                };
            }
        }
    }
}
