using System.Buffers;
using System.Text;
using System.Text.Json;

namespace Pushizo.Core;

/// <summary>A call as it goes on the wire. Every attempt sends the same key and the same bytes.</summary>
internal sealed class PreparedRequest
{
    private const string KeyHeader = "Idempotency-Key";

    private static readonly SearchValues<char> HeaderNameCharacters =
        SearchValues.Create("!#$%&'*+-.^_`|~0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");

    public PreparedRequest(Call call, Settings settings)
    {
        Operation = call.Operation;
        Timeout = call.Options?.Timeout ?? settings.Options.Timeout;
        MaxRetries = call.Options?.MaxRetries ?? settings.Options.MaxRetries;
        Arguments.CheckLimits(Timeout, MaxRetries);
        Headers = [.. settings.Headers];
        Key = Agreed(call.Options?.IdempotencyKey, call.BodyKey, "idempotency keys");
        if (call.Options?.Headers is { } headers)
        {
            foreach (var (name, value) in headers)
            {
                SetHeader(name, value);
            }
        }

        var appId = Agreed(call.Options?.AppId, call.BodyAppId, "app ids") ?? settings.AppId;
        Target = WithQuery(call, Operation.AppId == AppIdPlace.Query ? appId : null);
        Url = new Uri(settings.BaseUrl + Target);
        if (call.Body is not null)
        {
            Content = JsonSerializer.SerializeToUtf8Bytes(call.Body, call.Body.GetType(), Json.Options);
            ContentType = "application/json";
            if (Operation.AppId == AppIdPlace.Body && call.BodyAppId is null && appId is not null)
            {
                Content = Json.WithField(Content, "app_id", appId);
            }
        }

        Key ??= Operation.Keyed && settings.Options.AutoIdempotencyKey ? Guid.NewGuid().ToString() : null;
        if (Key is "")
        {
            throw new ArgumentException("An idempotency key cannot be empty.");
        }

        if (Key is not null && call.BodyKey is null)
        {
            PlaceKey(Key);
        }
    }

    public Operation Operation { get; }

    public TimeSpan Timeout { get; }

    public int MaxRetries { get; }

    public string Target { get; }

    public Uri Url { get; }

    public List<KeyValuePair<string, string>> Headers { get; }

    public string? Key { get; private set; }

    /// <summary>The key, if the server honours one on this operation.</summary>
    public string? HonouredKey => Operation.Keyed ? Key : null;

    public byte[] Content { get; private set; } = [];

    public string? ContentType { get; private set; }

    public async Task EncodeFormAsync((string Name, object Value)[] parts, CancellationToken cancellationToken)
    {
        using var form = new MultipartFormDataContent();
        foreach (var (name, value) in parts)
        {
            if (value is FileUpload file)
            {
                var bytes = await file.ReadAsync(cancellationToken).ConfigureAwait(false);
                var part = new ByteArrayContent(bytes);
                // .NET's own spelling of a file name is a MIME word that servers do not decode; this is what browsers send.
                var fileName = file.FileName.Replace("\"", "%22").Replace("\\", "%5C").ReplaceLineEndings(" ");
                part.Headers.TryAddWithoutValidation("Content-Disposition", $"form-data; name=\"{name}\"; filename=\"{fileName}\"");
                part.Headers.ContentType = new("text/csv");
                form.Add(part);
            }
            else
            {
                form.Add(new ByteArrayContent(Encoding.UTF8.GetBytes(Arguments.Text(value))), $"\"{name}\"");
            }
        }

        form.HeaderEncodingSelector = (_, _) => Encoding.UTF8;
        Content = await form.ReadAsByteArrayAsync(cancellationToken).ConfigureAwait(false);
        ContentType = form.Headers.ContentType?.ToString();
    }

    private static string? Agreed(string? first, string? second, string what) =>
        first is null || second is null || first == second
            ? first ?? second
            : throw new ArgumentException($"The call was given two different {what}.");

    private static string WithQuery(Call call, string? appId)
    {
        var target = call.Path;
        foreach (var (name, value) in call.Query?.Values() ?? [])
        {
            Add(name, value);
        }

        Add("app_id", appId);
        Add("format", call.CsvInQuery ? "csv" : null);
        return target;

        void Add(string name, object? value)
        {
            if (value is not null)
            {
                target += $"{(target.Contains('?') ? '&' : '?')}{Uri.EscapeDataString(name)}={Uri.EscapeDataString(Arguments.Text(value))}";
            }
        }
    }

    private void SetHeader(string name, string value)
    {
        if (name.Equals(KeyHeader, StringComparison.OrdinalIgnoreCase))
        {
            Key = Agreed(Key, value, "idempotency keys");
            return;
        }

        if (name is "" || name.AsSpan().ContainsAnyExcept(HeaderNameCharacters) || value is null || !Arguments.FitsHeader(value.Trim(' ')))
        {
            throw new ArgumentException($"The header \"{name}\" has a name or value that HTTP cannot carry.");
        }

        Headers.RemoveAll(header => header.Key.Equals(name, StringComparison.OrdinalIgnoreCase));
        Headers.Add(new(name, value));
    }

    private void PlaceKey(string key)
    {
        if (Arguments.FitsHeader(key))
        {
            Headers.Add(new(KeyHeader, key));
        }
        else if (Operation.Keyed)
        {
            Content = Json.WithField(Content, "idempotency_key", key);
        }
        else
        {
            throw new ArgumentException("This operation takes an idempotency key only in a header, which needs plain ASCII.");
        }
    }
}
