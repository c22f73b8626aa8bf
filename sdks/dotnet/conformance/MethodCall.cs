using System.IO.Compression;
using System.Reflection;
using System.Text;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace Pushizo.Conformance;

/// <summary>Finds a method by reflection, and decodes a command's values into its parameter types.</summary>
internal sealed class MethodCall
{
    public static readonly JsonSerializerOptions CamelCase = new(JsonSerializerDefaults.Web);
    private const BindingFlags AnyCase = BindingFlags.Public | BindingFlags.Instance | BindingFlags.IgnoreCase;
    private static readonly JsonSerializerOptions SnakeCase = new() { PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower };

    private readonly object _resource;
    private readonly MethodInfo _method;
    private readonly object?[] _arguments;
    private readonly string? _mode;
    private readonly int? _take;
    private readonly int _cancelAfterMs;

    public MethodCall(PushizoClient client, JsonNode call)
    {
        _mode = (string?)call["mode"];
        _take = (int?)call["take"];
        _cancelAfterMs = (int?)call["cancelAfterMs"] ?? Timeout.Infinite;
        var names = ((string)call["operation"]!).Split('.');
        var suffix = _mode switch { "walk" => "All", "csv" => "Csv", _ => "" };
        _resource = typeof(PushizoClient).GetProperty(names[0], AnyCase)!.GetValue(client)!;
        _method = _resource.GetType().GetMethod($"{names[1]}{suffix}Async", AnyCase)!;
        var path = call["path"]!.AsArray();
        _arguments = [.. _method.GetParameters()[..^1].Select(parameter => parameter.Name switch
        {
            _ when parameter.Position < path.Count => path[parameter.Position].Deserialize(parameter.ParameterType),
            "body" or "query" => call[parameter.Name].Deserialize(parameter.ParameterType, SnakeCase),
            "options" => OptionsOf(call),
            "file" => Upload((string)call["body"]!["file"]!, call["stream"] is not null),
            var part => call["body"]![part!].Deserialize(parameter.ParameterType),
        })];
    }

    public static RequestOptions OptionsOf(JsonNode command) => command["options"].Deserialize<RequestOptions>(CamelCase)! with
    {
        Timeout = (double?)command["options"]!["timeoutMs"] * TimeSpan.FromMilliseconds(1),
    };

    public async Task<object?> RunAsync()
    {
        using var cancellation = new CancellationTokenSource(_cancelAfterMs);
        var started = _method.Invoke(_resource, BindingFlags.DoNotWrapExceptions, null, [.. _arguments, cancellation.Token], null)!;
        if (started is IAsyncEnumerable<object> items)
        {
            return await CollectAsync(items);
        }

        await (Task)started;
        var result = started.GetType().GetProperty("Result")!.GetValue(started);
        return _mode == "raw" && result is ApiResult { RawResponse: { } raw } ? Describe(result, raw) : result;
    }

    private static object Describe(object data, ApiResponse raw) => new
    {
        data,
        status = raw.Status,
        headers = raw.Headers.ToDictionary(header => header.Key.ToLowerInvariant(), header => header.Value),
        requestId = raw.RequestId,
        replayed = raw.Replayed,
        rateLimit = raw.RateLimit is { } told ? new { limit = told.Limit, remaining = told.Remaining, reset = told.Reset.TotalSeconds } : null,
    };

    private static FileUpload Upload(string text, bool asStream)
    {
        if (!asStream)
        {
            return new FileUpload(Encoding.UTF8.GetBytes(text));
        }

        // A stream that unpacks can be read only once.
        var packed = new MemoryStream();
        using (var packer = new GZipStream(packed, CompressionMode.Compress, leaveOpen: true))
        {
            packer.Write(Encoding.UTF8.GetBytes(text));
        }

        packed.Position = 0;
        return new FileUpload(new GZipStream(packed, CompressionMode.Decompress));
    }

    private async Task<List<object>> CollectAsync(IAsyncEnumerable<object> items)
    {
        List<object> found = [];
        await foreach (var item in items)
        {
            found.Add(item);
            if (found.Count == _take)
            {
                break;
            }
        }

        return found;
    }
}
