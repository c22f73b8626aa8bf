using System.Text.Json.Serialization;
using Pushizo.Core;

namespace Pushizo;

/// <summary>A field that can be cleared. Left alone it is not sent; assigned null, it is sent as <c>null</c>.</summary>
/// <param name="Value">The value, which is also null when the field is not set.</param>
[JsonConverter(typeof(OptionalConverter))]
public readonly record struct Optional<T>(T Value)
{
    /// <summary>The value, which is also null when the field is not set.</summary>
    public T Value { get; } = Value;

    /// <summary>Whether the field has a value or an explicit null.</summary>
    public bool IsSet { get; } = true;

    /// <summary>Sets the field.</summary>
    public static implicit operator Optional<T>(T value) => new(value);

    /// <inheritdoc/>
    public override string ToString() => Value?.ToString() ?? "";
}
