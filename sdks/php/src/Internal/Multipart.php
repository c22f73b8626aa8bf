<?php

declare(strict_types=1);

namespace Pushizo\Internal;

/** @internal A form with one file. The file is read whole, so that a retry can send all of it again. */
final class Multipart
{
    public readonly string $contentType;
    public readonly string $bytes;

    /**
     * @param array<string, string> $fields
     * @param string $part The name of the file's field.
     * @param string|resource $file The content, or an open stream.
     */
    public function __construct(array $fields, string $part, mixed $file, string $filename)
    {
        $boundary = \bin2hex(\random_bytes(16));
        $start = "--$boundary\r\nContent-Disposition: form-data; name=";
        $bytes = '';
        foreach ($fields as $name => $value) {
            $bytes .= "$start\"$name\"\r\n\r\n$value\r\n";
        }
        $filename = \strtr($filename, ['"' => '%22', '\\' => '%5C', "\r" => '%0D', "\n" => '%0A']);
        $bytes .= "$start\"$part\"; filename=\"$filename\"\r\nContent-Type: text/csv\r\n\r\n";
        // Piece by piece, because two copies of the largest import would nearly fill PHP's default memory limit.
        foreach (\is_string($file) ? [$file] : self::pieces($file) as $piece) {
            $bytes .= $piece;
        }
        $bytes .= "\r\n--$boundary--\r\n";
        $this->bytes = $bytes;
        $this->contentType = "multipart/form-data; boundary=$boundary";
    }

    /** @return resource */
    public static function open(string $path): mixed
    {
        return (\is_file($path) ? @\fopen($path, 'rb') : false)
            ?: throw new \InvalidArgumentException("There is no file that can be read at $path.");
    }

    /** @return \Generator<int, string> */
    private static function pieces(mixed $stream): \Generator
    {
        do {
            $piece = \is_resource($stream) ? @\fread($stream, 1 << 20) : false;
            if ($piece === false || ($piece === '' && !\feof($stream))) {
                throw new \InvalidArgumentException('The file must be a string, or a stream that reads to its end.');
            }
            yield $piece;
        } while (!\feof($stream));
    }
}
