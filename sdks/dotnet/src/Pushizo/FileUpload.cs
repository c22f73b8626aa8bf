using System.Text;

namespace Pushizo;

/// <summary>A file to import. It is read into memory when the call starts, so that a retry sends all of it.</summary>
public sealed class FileUpload
{
    private const string DefaultName = "upload.csv";
    private readonly Func<CancellationToken, Task<byte[]>> _read;

    /// <summary>A file with these bytes.</summary>
    public FileUpload(byte[] content, string fileName = DefaultName)
        : this(_ => Task.FromResult(content), fileName) => ArgumentNullException.ThrowIfNull(content);

    /// <summary>A file with the rest of this stream, which stays open.</summary>
    public FileUpload(Stream content, string fileName = DefaultName)
        : this(ReadOnce(content ?? throw new ArgumentNullException(nameof(content))), fileName)
    {
    }

    private FileUpload(Func<CancellationToken, Task<byte[]>> read, string fileName)
    {
        ArgumentException.ThrowIfNullOrWhiteSpace(fileName);
        _read = read;
        FileName = fileName;
    }

    /// <summary>The name that the server is told.</summary>
    public string FileName { get; }

    /// <summary>The file at this path.</summary>
    public static FileUpload FromPath(string path) => new(token => File.ReadAllBytesAsync(path, token), Path.GetFileName(path));

    /// <summary>A file with this text, in UTF-8.</summary>
    public static FileUpload FromText(string text, string fileName = DefaultName) => new(Encoding.UTF8.GetBytes(text), fileName);

    internal Task<byte[]> ReadAsync(CancellationToken cancellationToken) => _read(cancellationToken);

    // A second call with the same upload would otherwise find the stream at its end, and import nothing.
    private static Func<CancellationToken, Task<byte[]>> ReadOnce(Stream stream)
    {
        var copy = new MemoryStream();
        return async token =>
        {
            await stream.CopyToAsync(copy, token).ConfigureAwait(false);
            return copy.ToArray();
        };
    }
}
