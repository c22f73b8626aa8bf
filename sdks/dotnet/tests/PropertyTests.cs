using System.Security.Cryptography;
using System.Text;
using System.Text.Json.Nodes;
using Pushizo.Core;
using Pushizo.Models;
using Pushizo.Pacing;

namespace Pushizo.Tests;

internal static class PropertyTests
{
    private static readonly Settings Settings = new(new() { ApiKey = "k", AppId = "app_1", BaseUrl = "http://127.0.0.1" });

    public static void APathArgumentStaysOneSegment() => Check.ForAll(random =>
    {
        var id = random.NextText() + random.NextText() + random.NextText();
        var url = new PreparedRequest(new(Operations.SegmentsGet, $"/a/{Arguments.Segment(id)}/b", null), Settings).Url;
        Check.That(url.PathAndQuery.Split('/') is ["", "a", var segment, "b"] && Uri.UnescapeDataString(segment) == id);
    });

    public static void AnyKeyTravelsUnchangedInOnePlace() => Check.ForAll(random =>
    {
        var key = random.NextText();
        var body = new UserInput { ExternalId = random.Next(2) == 0 ? null : random.NextText() };
        var request = new PreparedRequest(new(Operations.UsersUpsert, "/", new() { IdempotencyKey = key }) { Body = body }, Settings);
        var sent = JsonNode.Parse(request.Content)!;
        string?[] places = [request.Headers.Find(header => header.Key == "Idempotency-Key").Value, (string?)sent["idempotency_key"]];
        Check.Equal(key, places.OfType<string>().Single());
        Check.Equal(body.ExternalId, (string?)sent["external_id"]);
    });

    public static void AWaitIsTheHintPlusABoundedBackoff() => Check.ForAll(random =>
    {
        var hint = TimeSpan.FromSeconds(random.Next(90));
        var backoff = Retry.Delay(random.Next(1, 1 << random.Next(1, 30)), hint, random.NextDouble()) - hint;
        Check.That(hint.TotalSeconds > 60 ? backoff is null : backoff?.TotalSeconds is >= 0.125 and <= 8);
    });

    public static void AnyRetryAfterGivesAUsableHintOrNone() => Check.ForAll(random =>
    {
        var text = string.Concat(random.GetItems(["9999999999", "0", ".", "-", "e", "NaN", "Infinity"], random.Next(1, 4)));
        Check.That(Retry.Hint(429, new Dictionary<string, string> { ["retry-after"] = text }, DateTimeOffset.UnixEpoch) is null or { Ticks: >= 0 });
    });

    public static void APacedCallerNeverEmptiesTheServersBucket() => Check.ForAll(random =>
    {
        var limit = random.Next(1, 200);
        var bucket = new Bucket(1);
        double now = 0, tokens = limit;
        for (var n = 0; n < 500; n++)
        {
            var wait = Math.Max(bucket.Delay(now), 0) + (random.NextDouble() / limit / 4);
            now += wait;
            tokens = Math.Min(limit, tokens + (wait * limit)) - 1;
            Check.That(tokens > -1e-6);
            bucket.Take(now);
            bucket.Correct(new(limit, (int)tokens, default), 0, now);
        }
    });

    public static void AWebhookVerifiesUntilOneBitChanges() => Check.ForAll(random =>
    {
        var (secret, text) = (random.NextText(), random.NextText());
        var payload = Encoding.UTF8.GetBytes(text);
        var header = $"t=0,v1={Convert.ToHexString(HMACSHA256.HashData(Encoding.UTF8.GetBytes(secret), Encoding.UTF8.GetBytes($"0.{text}")))}";
        Check.That(Webhooks.VerifySignature(payload, header, [secret], now: DateTimeOffset.UnixEpoch).Ok);
        payload[random.Next(payload.Length)] ^= (byte)(1 << random.Next(8));
        Check.Equal(WebhookRefusal.SignatureMismatch, Webhooks.VerifySignature(payload, header, [secret], now: DateTimeOffset.UnixEpoch).Reason);
    });
}
