using System.Collections.Concurrent;
using System.Globalization;
using System.Net;
using System.Net.Sockets;
using System.Text;

namespace Pushizo.Tests;

/// <summary>A loopback server that gives these replies in turn and then repeats the last. Null closes the connection.</summary>
internal sealed class FakeServer : IDisposable
{
    private readonly TcpListener _listener = new(IPAddress.Loopback, 0);
    private readonly string?[] _replies;

    public FakeServer(params string?[] replies)
    {
        _replies = replies;
        _listener.Start();
        _ = AcceptAsync();
    }

    public ConcurrentQueue<string> Requests { get; } = new();

    public static string Reply(int status, string body = "{}", string headers = "") =>
        $"HTTP/1.1 {status} X\r\n{headers}Content-Length: {body.Length}\r\n\r\n{body}";

    public PushizoClient Client(Action<PushizoOptions>? change = null)
    {
        var options = new PushizoOptions { ApiKey = "hs_test_secret", AppId = "app_1", BaseUrl = $"http://{_listener.LocalEndpoint}" };
        change?.Invoke(options);
        return new PushizoClient(options);
    }

    public void Dispose() => _listener.Dispose();

    private async Task AcceptAsync()
    {
        while (true)
        {
            _ = ServeAsync(await _listener.AcceptTcpClientAsync());
        }
    }

    private async Task ServeAsync(TcpClient connection)
    {
        using var reader = new StreamReader(connection.GetStream(), Encoding.Latin1);
        List<string> head = [];
        while (await reader.ReadLineAsync() is { } line)
        {
            if (line.Length > 0)
            {
                head.Add(line);
                continue;
            }

            var length = head.Find(header => header.StartsWith("Content-Length", StringComparison.Ordinal))?.Split(':')[1] ?? "0";
            var body = new char[int.Parse(length, CultureInfo.InvariantCulture)];
            if (body.Length > 0)
            {
                await reader.ReadBlockAsync(body);
            }

            Requests.Enqueue(Encoding.UTF8.GetString(Encoding.Latin1.GetBytes($"{string.Join('\n', head)}\n\n{new string(body)}")));
            head.Clear();
            if (_replies[Math.Min(Requests.Count, _replies.Length) - 1] is not { } reply)
            {
                return;
            }

            await reader.BaseStream.WriteAsync(Encoding.Latin1.GetBytes(reply));
        }
    }
}
