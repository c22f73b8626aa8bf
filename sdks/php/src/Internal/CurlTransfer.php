<?php

declare(strict_types=1);

namespace Pushizo\Internal;

/** @internal curl's callbacks. They are apart from the handle, because a cycle would keep its socket open. */
final class CurlTransfer
{
    public bool $begunToSend = false;
    public bool $cancelled = false;
    private string $body = '';
    private int $taken = 0;
    private ?\Closure $cancel = null;
    /** @var array<string, string> */
    private array $headers = [];

    public function begin(string $body, ?\Closure $cancel): void
    {
        $this->body = $body;
        $this->cancel = $cancel;
        $this->taken = 0;
        $this->begunToSend = false;
        $this->headers = [];
    }

    /** @return array<string, string> The answer's headers. */
    public function end(): array
    {
        $this->body = '';
        $this->cancel = null;
        return $this->headers;
    }

    public function header(\CurlHandle $curl, string $line): int
    {
        if ($colon = \strpos($line, ':')) {
            $this->headers[\substr($line, 0, $colon)] = \trim(\substr($line, $colon + 1));
        }
        return \strlen($line);
    }

    public function read(\CurlHandle $curl, mixed $file, int $most): string
    {
        $piece = \substr($this->body, $this->taken, $most);
        $this->taken += \strlen($piece);
        $this->begunToSend = $this->begunToSend || $piece !== '';
        return $piece;
    }

    /** Returns 1 to stop the transfer. */
    public function progress(\CurlHandle $curl, int $downloadSize, int $downloaded, int $uploadSize): int
    {
        if ($uploadSize > 0) {
            $this->begunToSend = true;
        } elseif ($this->begunToSend && $this->headers === []) {
            // curl forgets the size when it starts over.
            return 1;
        }
        return $this->cancel !== null && ($this->cancelled = (bool) ($this->cancel)()) ? 1 : 0;
    }
}
