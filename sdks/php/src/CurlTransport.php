<?php

declare(strict_types=1);

namespace Pushizo;

/** The default transport. It keeps its connection open between calls. */
final class CurlTransport implements TransportInterface
{
    /** What the client's guarantees rest on. */
    private const FIXED_OPTIONS = [
        \CURLOPT_FOLLOWLOCATION => false,
        \CURLOPT_FAILONERROR => false,
        \CURLOPT_HEADER => false,
        \CURLOPT_RETURNTRANSFER => true,
        \CURLOPT_HTTP_VERSION => \CURL_HTTP_VERSION_1_1,
    ];

    /** @var array<int, \CurlHandle> By process id, so that a forked child never uses its parent's connection. */
    private array $handles = [];
    private readonly \SensitiveParameterValue $options;

    /** @param array<int, mixed> $options For `curl_setopt_array()`, such as `CURLOPT_PROXY` or `CURLOPT_CAINFO`. */
    public function __construct(#[\SensitiveParameter] array $options = [])
    {
        if (isset($options[\CURLOPT_HTTPHEADER])) {
            throw new \InvalidArgumentException("Give headers as the client's `headers`, not as CURLOPT_HTTPHEADER.");
        }
        $this->options = new \SensitiveParameterValue(self::FIXED_OPTIONS + $options + [\CURLOPT_ENCODING => '']);
    }

    public function send(Request $request): Response
    {
        $curl = $this->handles[\getmypid()] ??= $this->open();
        $lines = ['expect:'];
        foreach ($request->allHeaders() as $name => $value) {
            $lines[] = $value === '' ? "$name;" : "$name: $value";
        }
        $headers = [];
        $taken = 0;
        $body = $request->body ?? '';
        $cancel = $request->cancel;
        $options = [
            \CURLOPT_URL => $request->url,
            \CURLOPT_NOBODY => $request->method === 'HEAD',
            \CURLOPT_CUSTOMREQUEST => $request->method,
            \CURLOPT_HTTPHEADER => $lines,
            \CURLOPT_TIMEOUT_MS => (int) \ceil($request->timeout * 1000),
            \CURLOPT_HEADERFUNCTION => static function ($curl, string $line) use (&$headers): int {
                if ($colon = \strpos($line, ':')) {
                    $headers[\substr($line, 0, $colon)] = \trim(\substr($line, $colon + 1));
                }
                return \strlen($line);
            },
            // When a reused connection dies unanswered, curl sends the request again, unless it cannot rewind the
            // body. So a body is a stream that only goes forward, and an unsafe request without one reuses nothing.
            \CURLOPT_FRESH_CONNECT => $body === '' && !$request->repeatable,
            \CURLOPT_INFILESIZE => \strlen($body),
            \CURLOPT_READFUNCTION => static function ($curl, $file, int $most) use ($body, &$taken): string {
                $piece = \substr($body, $taken, $most);
                $taken += \strlen($piece);
                return $piece;
            },
            \CURLOPT_NOPROGRESS => $cancel === null,
        ];
        if ($request->method !== 'HEAD') {
            $options[\CURLOPT_UPLOAD] = $body !== '' || $request->method[0] === 'P';
        }
        if ($cancel !== null) {
            $options[\CURLOPT_XFERINFOFUNCTION] = static fn (): int => $cancel() ? 1 : 0;
        }
        \curl_setopt_array($curl, $options);
        $answer = \curl_exec($curl);
        if (\is_string($answer)) {
            return new Response(\curl_getinfo($curl, \CURLINFO_RESPONSE_CODE), $headers, $answer);
        }
        // The error number cannot tell: after a lost request, curl may go on to fail at connecting again.
        throw self::failure($curl, sent: $taken > 0 || \curl_getinfo($curl, \CURLINFO_REQUEST_SIZE) > 0);
    }

    private function open(): \CurlHandle
    {
        $curl = \curl_init();
        if (!\curl_setopt_array($curl, $this->options->getValue())) {
            throw new \InvalidArgumentException('curl refused one of the options of CurlTransport.');
        }
        return $curl;
    }

    private static function failure(\CurlHandle $curl, bool $sent): PushizoException
    {
        $sendFailRewind = 65; // PHP has no constant for it.
        $number = \curl_errno($curl);
        $cause = \curl_error($curl);
        return match (true) {
            $number === \CURLE_ABORTED_BY_CALLBACK => new CancelledException('The call was cancelled.'),
            !$sent => new ConnectionException("The connection could not be made: $cause"),
            $number === \CURLE_OPERATION_TIMEDOUT => new TimeoutException("The request timed out: $cause"),
            $number === $sendFailRewind => new NetworkException('The connection closed before an answer came.'),
            default => new NetworkException("The connection failed: $cause"),
        };
    }
}
