using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;

namespace Pushizo.Core;

internal static class Json
{
    public static readonly JsonSerializerOptions Options = new()
    {
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
        // The default escapes all but ASCII for HTML's sake, which multiplies the size of most languages' text.
        Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping,
        MaxDepth = 256,
        Converters = { new UtcTimeConverter() },
        TypeInfoResolver = new DefaultJsonTypeInfoResolver { Modifiers = { AllowMissingFields } },
    };

    /// <summary>Adds a field to the bytes of an object that does not have it.</summary>
    public static byte[] WithField(byte[] json, string name, string value)
    {
        var field = JsonSerializer.SerializeToUtf8Bytes(value, Options);
        var comma = json.Length > "{}".Length ? ","u8 : [];
        return [.. json.AsSpan(..^1), .. comma, .. "\""u8, .. JsonEncodedText.Encode(name).EncodedUtf8Bytes, .. "\":"u8, .. field, .. "}"u8];
    }

    // `required` is for the compiler. A call that took effect must not fail because its answer lacks a field.
    private static void AllowMissingFields(JsonTypeInfo type)
    {
        if (type.Type.IsAssignableTo(typeof(Model)))
        {
            foreach (var property in type.Properties)
            {
                property.IsRequired = false;
            }
        }
    }
}

internal sealed class UtcTimeConverter : JsonConverter<DateTimeOffset>
{
    public override DateTimeOffset Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
        reader.GetDateTimeOffset();

    public override void Write(Utf8JsonWriter writer, DateTimeOffset value, JsonSerializerOptions options) =>
        writer.WriteStringValue(value.UtcDateTime);
}

/// <summary>An enum that can also hold values that are newer than this release.</summary>
internal interface IStringEnum<TSelf>
{
    string Value { get; }

    static abstract TSelf From(string value);
}

internal sealed class StringEnumConverter<T> : JsonConverter<T>
    where T : struct, IStringEnum<T>
{
    public override T Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) => T.From(reader.GetString()!);

    public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options) => writer.WriteStringValue(value.Value);
}

internal sealed class OptionalConverter : JsonConverterFactory
{
    public override bool CanConvert(Type typeToConvert) =>
        typeToConvert.IsGenericType && typeToConvert.GetGenericTypeDefinition() == typeof(Optional<>);

    public override JsonConverter? CreateConverter(Type typeToConvert, JsonSerializerOptions options) =>
        (JsonConverter?)Activator.CreateInstance(typeof(Of<>).MakeGenericType(typeToConvert.GenericTypeArguments));

    private sealed class Of<T> : JsonConverter<Optional<T?>>
    {
        public override Optional<T?> Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            new(JsonSerializer.Deserialize<T>(ref reader, options));

        public override void Write(Utf8JsonWriter writer, Optional<T?> value, JsonSerializerOptions options) =>
            JsonSerializer.Serialize(writer, value.Value, options);
    }
}
