using Pushizo.Models;
using static Pushizo.Tests.FakeServer;

namespace Pushizo.Tests;

internal static class ClientTests
{
    private static readonly NotificationInput Notification = new() { Target = new() { IncludeExternalIds = ["user_42"] } };

    public static async Task AWriteWithoutABodyIsNotResentByTheHttpLibrary()
    {
        using var http = new HttpClient();
        foreach (var own in new[] { null, http })
        {
            using var server = new FakeServer(Reply(200), null, Reply(200));
            using var hs = server.Client(options => options.HttpClient = own);
            await hs.Users.ListAsync();
            var error = await Check.ThrowsAsync<NetworkException>(() => hs.Campaigns.SendAsync("cmp_1"));
            Check.That(error is { MaybeSent: true, IsRetryable: false });
            Check.Equal(2, server.Requests.Count);
        }
    }

    public static async Task ARedirectThatTurnsASendIntoAReadIsNoSuccess()
    {
        using var server = new FakeServer(Reply(302, headers: "Location: /moved\r\n"), Reply(200));
        using var http = new HttpClient();
        using var hs = server.Client(options => options.HttpClient = http);
        var error = await Check.ThrowsAsync<PushizoException>(() => hs.Notifications.CreateAsync(Notification));
        Check.That(error.Message.Contains("AllowAutoRedirect") && !error.IsRetryable);
    }

    public static async Task ATimeoutInTheHandshakeCountsAsNotSent()
    {
        // The server never answers a TLS greeting.
        using var listener = new System.Net.Sockets.TcpListener(System.Net.IPAddress.Loopback, 0);
        listener.Start();
        using var hs = new PushizoClient(new() { ApiKey = "k", AppId = "app_1", BaseUrl = $"https://{listener.LocalEndpoint}", MaxRetries = 0 });
        var error = await Check.ThrowsAsync<RequestTimeoutException>(
            () => hs.Campaigns.SendAsync("cmp_1", new() { Timeout = TimeSpan.FromMilliseconds(100) }));
        Check.That(error is { MaybeSent: false, IsRetryable: true });
    }

    public static async Task ARefusedRetryDoesNotHideAnAttemptThatArrived()
    {
        using var listener = new System.Net.Sockets.TcpListener(System.Net.IPAddress.Loopback, 0);
        listener.Start();
        using var hs = new PushizoClient(new() { ApiKey = "k", AppId = "app_1", BaseUrl = $"http://{listener.LocalEndpoint}", MaxRetries = 1 });
        var call = hs.Notifications.CreateAsync(Notification);
        using (var connection = await listener.AcceptSocketAsync())
        {
            await connection.ReceiveAsync(new byte[1024]);
            listener.Stop();
        }

        Check.That(await Check.ThrowsAsync<NetworkException>(() => call) is { MaybeSent: true });
    }

    public static async Task AHookThatThrowsDoesNotFailTheCall()
    {
        using var server = new FakeServer(Reply(503), Reply(202, """{"id":"msg_1"}"""));
        using var hs = server.Client(options =>
        {
            options.OnRequest = _ => throw new InvalidOperationException();
            options.OnResponse = (_, _) => throw new InvalidOperationException();
            options.OnRetry = (_, _, _) => throw new InvalidOperationException();
        });
        Check.Equal("msg_1", (await hs.Notifications.CreateAsync(Notification)).Id);
    }

    public static async Task ACancelledSendTellsItsKey()
    {
        using var server = new FakeServer(Reply(503, headers: "Retry-After: 30\r\n"));
        using var cancellation = new CancellationTokenSource();
        using var hs = server.Client(options => options.OnRetry = (_, _, _) => cancellation.Cancel());
        var error = await Check.ThrowsAsync<OperationCanceledException>(() => hs.Notifications.CreateAsync(Notification, null, cancellation.Token));
        Check.That(server.Requests.Single().Contains($"Idempotency-Key: {error.Data["IdempotencyKey"]}\n"));
    }

    public static async Task CallsCancelledInTheQueueGiveBackTheirConnections()
    {
        const string Empty = "X-RateLimit-Limit: 1\r\nX-RateLimit-Remaining: 0\r\nX-RateLimit-Reset: 300\r\n";
        using var server = new FakeServer(Reply(200, headers: Empty), Reply(200));
        using var hs = server.Client();
        await hs.Users.ExportAsync("external_id", "ada");
        for (var n = 0; n < 2 * Pacing.Pacer.MaxConnections; n++)
        {
            using var cancellation = new CancellationTokenSource();
            var held = hs.Users.ExportAsync("external_id", "ada", null, cancellation.Token);
            await cancellation.CancelAsync();
            await Check.ThrowsAsync<OperationCanceledException>(() => held);
        }

        await hs.Users.ListAsync();
        Check.Equal(2, server.Requests.Count);
    }

    public static async Task AnUploadKeepsItsNameAndCanBeSentAgain()
    {
        using var server = new FakeServer(Reply(201));
        using var hs = server.Client();
        var file = new FileUpload(new MemoryStream("external_id\nada\n"u8.ToArray()), "kişiler \"1\"\r\n.csv");
        await hs.Imports.CreateAsync(ImportType.CsvUsers, file);
        await hs.Imports.CreateAsync(ImportType.CsvUsers, file);
        Check.Equal(2, server.Requests.Count(text => text.Contains("filename=\"kişiler %221%22 .csv\"") && text.Contains("\r\nexternal_id\nada\n\r\n")));
    }

    public static async Task DisposingLeavesTheCallersHttpClientOpen()
    {
        using var server = new FakeServer(Reply(200));
        using var http = new HttpClient();
        server.Client(options => options.HttpClient = http).Dispose();
        using var hs = server.Client(options => options.HttpClient = http);
        Check.Equal(200, (await hs.RequestAsync(HttpMethod.Get, "/v1/apps")).Status);
    }
}
