<?php

declare(strict_types=1);

namespace Pushizo;

use Pushizo\Internal\CurlConnection;

/** The default transport. It keeps its connection open between calls. */
final class CurlTransport implements TransportInterface
{
    /** @var array<int, CurlConnection|null> By process id, so that a forked child never uses its parent's. */
    private array $idle = [];
    private readonly \SensitiveParameterValue $options;

    /** @param array<int, mixed> $options For `curl_setopt_array()`, such as `CURLOPT_PROXY` or `CURLOPT_CAINFO`. */
    public function __construct(#[\SensitiveParameter] array $options = [])
    {
        if (isset($options[\CURLOPT_HTTPHEADER])) {
            throw new \InvalidArgumentException("Give headers as the client's `headers`, not as CURLOPT_HTTPHEADER.");
        }
        $this->options = new \SensitiveParameterValue($options);
    }

    public function send(Request $request): Response
    {
        $process = \getmypid();
        $connection = $this->idle[$process] ?? new CurlConnection($this->options);
        // A signal handler can make a call in the middle of this one.
        $this->idle[$process] = null;
        $response = $connection->send($request);
        $this->idle[$process] = $connection;
        return $response;
    }
}
