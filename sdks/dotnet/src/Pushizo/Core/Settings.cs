using System.Text;

namespace Pushizo.Core;

/// <summary>A client's options, checked, with the environment's filled in.</summary>
internal sealed class Settings
{
    private readonly string _apiKey;

    public Settings(PushizoOptions options)
    {
        _apiKey = (options.ApiKey ?? Variable("PUSHIZO_API_KEY"))?.Trim() ?? "";
        if (_apiKey.Length == 0)
        {
            throw new ArgumentException("There is no API key: set ApiKey, or the variable PUSHIZO_API_KEY.", nameof(options));
        }

        if (!Arguments.FitsHeader(_apiKey))
        {
            throw new ArgumentException("ApiKey has a character that an HTTP header cannot carry.", nameof(options));
        }

        if (!Uri.TryCreate(options.BaseUrl ?? Variable("PUSHIZO_BASE_URL") ?? Contract.BaseUrl, UriKind.Absolute, out var url)
            || url is not { Scheme: "http" or "https", UserInfo: "", Query: "", Fragment: "" })
        {
            throw new ArgumentException("BaseUrl must be an http:// or https:// URL without a user name or query.", nameof(options));
        }

        Arguments.CheckLimits(options.Timeout, options.MaxRetries);
        Options = options.Copy();
        BaseUrl = url.AbsoluteUri.TrimEnd('/');
        AppId = options.AppId ?? Variable("PUSHIZO_APP_ID");
        Headers = [new("Authorization", $"Bearer {_apiKey}"), new("User-Agent", $"pushizo-dotnet/{Contract.Version}")];
    }

    public PushizoOptions Options { get; }

    public string BaseUrl { get; }

    public string? AppId { get; }

    public KeyValuePair<string, string>[] Headers { get; }

    /// <summary>A very short key is a placeholder, and could match any text.</summary>
    public bool Reveals(string text) => _apiKey.Length >= 8 && text.Contains(_apiKey, StringComparison.Ordinal);

    /// <summary>A proxy's error page may quote the request's headers.</summary>
    public byte[] Redact(byte[] body) => Encoding.Latin1.GetString(body) is var text && Reveals(text)
        ? Encoding.Latin1.GetBytes(text.Replace(_apiKey, "[API key]", StringComparison.Ordinal))
        : body;

    public override string ToString() => $"BaseUrl = {BaseUrl}, AppId = {AppId}";

    private static string? Variable(string name) => Environment.GetEnvironmentVariable(name) is { Length: > 0 } value ? value : null;
}
