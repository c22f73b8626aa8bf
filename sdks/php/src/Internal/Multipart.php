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
        $content = \is_resource($file) ? @\stream_get_contents($file) : $file;
        if (!\is_string($content) || (\is_resource($file) && !\feof($file))) {
            throw new \InvalidArgumentException('The file must be a string, or a stream that can be read to its end.');
        }
        $boundary = \bin2hex(\random_bytes(16));
        $start = "--$boundary\r\nContent-Disposition: form-data; name=";
        $head = '';
        foreach ($fields as $name => $value) {
            $head .= "$start\"$name\"\r\n\r\n$value\r\n";
        }
        $filename = \strtr($filename, ['"' => '%22', '\\' => '%5C', "\r" => '%0D', "\n" => '%0A']);
        $head .= "$start\"$part\"; filename=\"$filename\"\r\nContent-Type: text/csv\r\n\r\n";
        $this->bytes = "$head$content\r\n--$boundary--\r\n";
        $this->contentType = "multipart/form-data; boundary=$boundary";
    }

    /** @return resource */
    public static function open(string $path): mixed
    {
        return (\is_file($path) ? @\fopen($path, 'rb') : false)
            ?: throw new \InvalidArgumentException("There is no file that can be read at $path.");
    }
}
