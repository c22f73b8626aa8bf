using System.Globalization;
using System.Runtime.CompilerServices;

namespace Pushizo.Core;

/// <summary>Checks what callers pass, and spells it for the wire.</summary>
internal static class Arguments
{
    public static T Required<T>(T? value, [CallerArgumentExpression(nameof(value))] string name = "") =>
        value ?? throw new ArgumentNullException(name);

    public static string Segment(object? value, [CallerArgumentExpression(nameof(value))] string name = "") =>
        Text(Required(value, name)) is var text and not ("" or "." or "..")
            ? Uri.EscapeDataString(text)
            : throw new ArgumentException("A path argument cannot be \"\", \".\" or \"..\".", name);

    public static string Text(object value) => value switch
    {
        bool flag => flag ? "true" : "false",
        DateTimeOffset time => time.UtcDateTime.ToString("yyyy-MM-dd'T'HH:mm:ss.FFFFFFF'Z'", CultureInfo.InvariantCulture),
        DateTime time => Text(new DateTimeOffset(time)),
        DateOnly day => day.ToString("O", CultureInfo.InvariantCulture),
        _ => Convert.ToString(value, CultureInfo.InvariantCulture) ?? "",
    };

    /// <summary>Whether a header can carry this text unchanged.</summary>
    public static bool FitsHeader(string text) => !text.AsSpan().ContainsAnyExceptInRange(' ', '~') && text.AsSpan().Trim().Length == text.Length;

    public static void CheckLimits(TimeSpan timeout, int maxRetries)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(maxRetries);
        if (timeout != Timeout.InfiniteTimeSpan)
        {
            ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(timeout, TimeSpan.Zero);
            ArgumentOutOfRangeException.ThrowIfGreaterThan(timeout, TimeSpan.FromMilliseconds(int.MaxValue));
        }
    }
}
