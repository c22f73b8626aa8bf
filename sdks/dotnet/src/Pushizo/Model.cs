using System.Text.Json;
using System.Text.Json.Serialization;
using Pushizo.Core;

namespace Pushizo;

/// <summary>An object in a request or an answer.</summary>
public abstract record Model
{
    /// <summary>Fields that this release does not know, by their names on the wire. They are also sent.</summary>
    [JsonExtensionData]
    public Dictionary<string, JsonElement>? AdditionalProperties { get; init; }

    /// <summary>The object as JSON.</summary>
    public sealed override string ToString() => JsonSerializer.Serialize(this, GetType(), Json.Options);
}

/// <summary>An object that a method can return.</summary>
public abstract record ApiResult : Model
{
    /// <summary>The answer that this object was the body of; null if it was nested in another, or made by you.</summary>
    [JsonIgnore]
    public ApiResponse? RawResponse { get; internal set; }

    /// <summary>Which answer an object came in makes no difference.</summary>
    public virtual bool Equals(ApiResult? other) => base.Equals(other);

    /// <inheritdoc/>
    public override int GetHashCode() => base.GetHashCode();
}
