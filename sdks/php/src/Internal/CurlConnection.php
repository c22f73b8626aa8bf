<?php

declare(strict_types=1);

namespace Pushizo\Internal;

use Pushizo\CancelledException;
use Pushizo\ConnectionException;
use Pushizo\NetworkException;
use Pushizo\PushizoException;
use Pushizo\Request;
use Pushizo\Response;
use Pushizo\TimeoutException;

/**
 * @internal One curl handle. It is not used again after a failure.
 *
 * When a reused connection dies unanswered, curl sends the request again, and no option turns that off. So:
 * - An unsafe request's body is a stream that only goes forward, which curl cannot send twice.
 * - An unsafe request without a body gets a new connection, on which curl never resends.
 * - A repeatable request's body leaves with the headers, which is faster, and `CurlTransfer` stops a second round.
 */
final class CurlConnection
{
    /** PHP has no constant for it. */
    private const CURLE_SEND_FAIL_REWIND = 65;
    /** curl can miss that an idle connection is closed, and an unsafe write would then fail with no retry. */
    private const LONGEST_IDLE_NANOSECONDS = 250_000_000;

    private readonly \CurlHandle $curl;
    private readonly CurlTransfer $transfer;
    private readonly bool $resolvesAsynchronously;
    /** The kind of request that the handle is set up for. */
    private string $kind = '';
    private int|float $usedAt = 0;

    public function __construct(private readonly \SensitiveParameterValue $options)
    {
        $this->curl = \curl_init();
        $this->transfer = new CurlTransfer();
        $this->resolvesAsynchronously = (\curl_version()['features'] & \CURL_VERSION_ASYNCHDNS) !== 0;
    }

    /** @return Response<null> */
    public function send(Request $request): Response
    {
        $body = $request->body ?? '';
        $form = $request->repeatable ? ($body === '' ? 'empty' : 'whole') : ($body === '' ? 'fresh' : 'stream');
        if ($this->kind !== $kind = "$request->method $form") {
            $this->setUp($request->method, $form);
            $this->kind = $kind;
        }
        $lines = ['expect:'];
        foreach ($request->allHeaders() as $name => $value) {
            $lines[] = $value === '' ? "$name;" : "$name: $value";
        }
        $curl = $this->curl;
        \curl_setopt($curl, \CURLOPT_URL, $request->url);
        \curl_setopt($curl, \CURLOPT_HTTPHEADER, $lines);
        \curl_setopt($curl, \CURLOPT_TIMEOUT_MS, (int) \ceil($request->timeout * 1000));
        if ($form === 'whole') {
            \curl_setopt($curl, \CURLOPT_POSTFIELDS, $body);
        } else {
            \curl_setopt($curl, \CURLOPT_INFILESIZE, \strlen($body));
        }
        if ($form === 'stream') {
            \curl_setopt($curl, \CURLOPT_FRESH_CONNECT, \hrtime(true) - $this->usedAt > self::LONGEST_IDLE_NANOSECONDS);
        }

        $this->transfer->begin($body, $request->cancel);
        $answer = \curl_exec($curl);
        $this->usedAt = \hrtime(true);
        if (!\is_string($answer)) {
            throw $this->failure();
        }
        return new Response(\curl_getinfo($curl, \CURLINFO_RESPONSE_CODE), $this->transfer->end(), $answer);
    }

    private function setUp(string $method, string $form): void
    {
        // The connection survives this. A body left from another kind of request would make curl think it can rewind.
        \curl_reset($this->curl);
        // An upload of nothing has `Content-Length: 0`, which gateways demand of these methods.
        $emptyUpload = $form !== 'whole' && \in_array($method, ['POST', 'PUT', 'PATCH'], true);
        $fixed = [
            \CURLOPT_SUPPRESS_CONNECT_HEADERS => true,
            \CURLOPT_FOLLOWLOCATION => false,
            \CURLOPT_FAILONERROR => false,
            \CURLOPT_HEADER => false,
            \CURLOPT_RETURNTRANSFER => true,
            \CURLOPT_HTTP_VERSION => \CURL_HTTP_VERSION_1_1,
            \CURLOPT_MAXCONNECTS => 1,
            \CURLOPT_FRESH_CONNECT => $form === 'fresh',
            \CURLOPT_UPLOAD => $form === 'stream' || $emptyUpload,
            \CURLOPT_NOBODY => $method === 'HEAD',
            \CURLOPT_CUSTOMREQUEST => $method,
            \CURLOPT_HEADERFUNCTION => $this->transfer->header(...),
            \CURLOPT_READFUNCTION => $this->transfer->read(...),
            \CURLOPT_XFERINFOFUNCTION => $this->transfer->progress(...),
            \CURLOPT_NOPROGRESS => false,
        ];
        $own = \array_diff_key($this->options->getValue(), $fixed) + [
            \CURLOPT_ENCODING => '',
            // It saves system calls, but a resolver that blocks needs a signal to time out.
            \CURLOPT_NOSIGNAL => $this->resolvesAsynchronously,
        ];
        if (!\curl_setopt_array($this->curl, $own + $fixed)) {
            throw new \InvalidArgumentException('curl refused one of the options of CurlTransport.');
        }
    }

    private function failure(): PushizoException
    {
        $number = \curl_errno($this->curl);
        $cause = \curl_error($this->curl);
        // The number cannot tell: after a lost request, curl may go on to fail at connecting again.
        $sent = $this->transfer->begunToSend || \curl_getinfo($this->curl, \CURLINFO_REQUEST_SIZE) > 0;
        return match (true) {
            $this->transfer->cancelled => new CancelledException('The call was cancelled.'),
            !$sent => new ConnectionException("The connection could not be made: $cause."),
            $number === \CURLE_OPERATION_TIMEDOUT => new TimeoutException("The request timed out: $cause."),
            $number === \CURLE_ABORTED_BY_CALLBACK,
            $number === self::CURLE_SEND_FAIL_REWIND => new NetworkException('The connection closed unanswered.'),
            default => new NetworkException("The connection failed: $cause."),
        };
    }
}
