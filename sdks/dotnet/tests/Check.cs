using System.Runtime.CompilerServices;

namespace Pushizo.Tests;

internal static class Check
{
    public static void That(bool holds, [CallerArgumentExpression(nameof(holds))] string claim = "") => Equal(true, holds, claim);

    public static void Equal<T>(T expected, T actual, [CallerArgumentExpression(nameof(actual))] string what = "")
    {
        if (!EqualityComparer<T>.Default.Equals(expected, actual))
        {
            throw new InvalidOperationException($"{what} is {actual}; expected {expected}");
        }
    }

    public static async Task<T> ThrowsAsync<T>(Func<Task> work)
        where T : Exception
    {
        try
        {
            await work();
        }
        catch (T error)
        {
            return error;
        }

        throw new InvalidOperationException($"Expected a {typeof(T).Name}.");
    }

    /// <summary>Tries a property on many seeded cases.</summary>
    public static void ForAll(Action<Random> property)
    {
        for (var seed = 0; seed < 300; seed++)
        {
            try
            {
                property(new Random(seed));
            }
            catch (Exception error)
            {
                throw new InvalidOperationException($"The case with seed {seed} failed.", error);
            }
        }
    }

    public static string NextText(this Random random)
    {
        string[] pieces = ["a", "I", "7", " ", ".", "..", "/", "\\", "%", "%2E", "?", "#", "&", "=", "+", "\"", "}", "\r\n", "\0", "ş", "🎉"];
        return string.Concat(random.GetItems(pieces, random.Next(1, 8)));
    }
}
