using System.Security.Cryptography;
using System.Text;
using System.Text.Json;
using Pushizo.Core;

namespace Pushizo;

/// <summary>ES256 tokens, made on your server, that prove who the user of a device is.</summary>
public static class IdentityToken
{
    /// <summary>Signs a token.</summary>
    /// <param name="privateKeyPem">A P-256 key, as PKCS #8 or SEC 1.</param>
    /// <param name="kid">The id under which you registered the key's public half.</param>
    /// <param name="appId">The app that the token is for.</param>
    /// <param name="externalId">The user.</param>
    /// <param name="lifetime">From one second to 24 hours; an hour by default.</param>
    /// <param name="now">The time of issue; the present by default.</param>
    public static string Create(
        string privateKeyPem, string kid, string appId, string externalId, TimeSpan? lifetime = null, DateTimeOffset? now = null)
    {
        ArgumentException.ThrowIfNullOrEmpty(kid);
        ArgumentException.ThrowIfNullOrEmpty(appId);
        ArgumentException.ThrowIfNullOrEmpty(externalId);
        var span = lifetime ?? TimeSpan.FromHours(1);
        ArgumentOutOfRangeException.ThrowIfLessThan(span, TimeSpan.FromSeconds(1), nameof(lifetime));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(span, TimeSpan.FromHours(24), nameof(lifetime));

        var iat = (now ?? DateTimeOffset.UtcNow).ToUnixTimeSeconds();
        var claims = new { sub = externalId, aud = appId, iat, exp = iat + (long)span.TotalSeconds };
        var signed = $"{Part(new { alg = "ES256", typ = "JWT", kid })}.{Part(claims)}";
        return $"{signed}.{Base64Url(Sign(signed, privateKeyPem))}";
    }

    private static byte[] Sign(string text, string privateKeyPem)
    {
        const string Problem = "The key must be a private P-256 key in PEM form, without a password.";
        using var key = ECDsa.Create();
        try
        {
            key.ImportFromPem(privateKeyPem);
            if (key.ExportParameters(false).Curve.Oid?.Value == ECCurve.NamedCurves.nistP256.Oid.Value)
            {
                return key.SignData(Encoding.ASCII.GetBytes(text), HashAlgorithmName.SHA256);
            }
        }
        catch (Exception cause) when (cause is CryptographicException or ArgumentException)
        {
            throw new ArgumentException(Problem, nameof(privateKeyPem), cause);
        }

        throw new ArgumentException(Problem, nameof(privateKeyPem));
    }

    private static string Part(object value) => Base64Url(JsonSerializer.SerializeToUtf8Bytes(value, Json.Options));

    private static string Base64Url(byte[] bytes) => Convert.ToBase64String(bytes).TrimEnd('=').Replace('+', '-').Replace('/', '_');
}
