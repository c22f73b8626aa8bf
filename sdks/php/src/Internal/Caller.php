<?php

declare(strict_types=1);

namespace Pushizo\Internal;

use Pushizo\CancelledException;
use Pushizo\ConnectionException;
use Pushizo\NetworkException;
use Pushizo\PushizoException;
use Pushizo\RateLimitException;
use Pushizo\Request;
use Pushizo\Response;

/** @internal Carries a call through its attempts. */
final class Caller
{
    /** How often a wait asks whether its call is cancelled. */
    private const POLL_SECONDS = 0.02;

    /** @var \ArrayObject<string, Lane> An object, so that a watched copy shares it. */
    private readonly \ArrayObject $lanes;
    private ?\Closure $watcher = null;

    public function __construct(private readonly Settings $settings)
    {
        $this->lanes = new \ArrayObject();
    }

    /** @param \Closure(Response<null>): void $watcher Sees the answer of each call that succeeds. */
    public function watched(\Closure $watcher): self
    {
        $copy = clone $this;
        $copy->watcher = $watcher;
        return $copy;
    }

    /**
     * @param array<string, mixed> $options
     * @param array<string, string> $path
     * @param array<string, mixed> $query
     * @param array<mixed>|object|null $body
     */
    public function call(
        Operation $operation,
        array $options,
        ?string $appId = null,
        array $path = [],
        array $query = [],
        array|object|null $body = null,
        ?string $key = null,
    ): mixed {
        $settings = $this->settings;
        $request = Requests::build($settings, $operation, $options, $appId, $path, $query, $body, $key);
        $retries = isset($options['max_retries']) ? Check::maxRetries($options['max_retries']) : $settings->maxRetries;
        $delay = 0.0;
        $sent = false;
        for ($attempt = 1;; $attempt++) {
            try {
                return $this->attempt($operation, $request, $attempt, $delay);
            } catch (PushizoException $error) {
                // A caller takes a ConnectionException to mean that no attempt at all can have had an effect.
                if ($sent && $error instanceof ConnectionException) {
                    $error = new NetworkException('An attempt went unconfirmed. ' . $error->getMessage(), 0, $error);
                }
                $sent = $sent || !($error instanceof ConnectionException || $error instanceof RateLimitException);
                $error->ofCall($request->idempotencyKey, Retry::allows($error, $request->repeatable));
                $delay = Retry::delay($attempt, $error->retryAfter, \random_int(0, 1000) / 1000);
                if (!$error->isRetryable() || $attempt > $retries || $delay === null) {
                    throw $error;
                }
                $settings->notify('on_retry', $request, $error, $delay);
            }
        }
    }

    /**
     * @param array<string, mixed> $options
     * @param array<string, string> $path
     * @param array<string, mixed> $query
     * @param array<string, mixed>|null $body
     * @return \Generator<int, mixed>
     */
    public function walk(
        Operation $operation,
        array $options,
        ?string $appId = null,
        array $path = [],
        array $query = [],
        ?array $body = null,
    ): \Generator {
        $inBody = $operation->cursorIn === 'body';
        $fetch = function (?string $cursor) use ($operation, $options, $appId, $path, $query, $body, $inBody): array {
            $at = $cursor === null ? [] : ['cursor' => $cursor];
            return $inBody
                ? $this->call($operation, $options, $appId, $path, $query, $at + $body)
                : $this->call($operation, $options, $appId, $path, $at + $query, $body);
        };
        return Pages::walk($fetch, ($inBody ? $body : $query)['cursor'] ?? null);
    }

    private function attempt(Operation $operation, Request $request, int $number, float $delay): mixed
    {
        $settings = $this->settings;
        // An operation with a limit of its own has a lane of its own, so that it never holds up the others.
        $lane = $settings->pacing
            ? $this->lanes[$operation->limitSeconds ? $operation->id : ''] ??= new Lane($operation->limitSeconds ?? 1)
            : null;
        // The backoff and the lane's wait pass side by side.
        $pace = $lane?->enter(\hrtime(true) / 1e9) ?? 0.0;
        if (($delay > 0 || $pace > 0 || $request->cancel) && !$this->wait(\max($delay, $pace), $request->cancel)) {
            $lane?->giveUp();
            throw new CancelledException('The call was cancelled.');
        }

        $settings->hooks && $settings->notify('on_request', $request, $number);
        $response = $settings->transport->send($request);
        $result = self::result($response, $operation->answer);
        if ($result === null) {
            $response = new Response($response->status, $response->headers, $settings->redact($response->body));
        }
        $error = $result === null ? Errors::of($response) : null;
        $lane?->leave($response, $error, \hrtime(true) / 1e9);
        $settings->hooks && $settings->notify('on_response', $request, $response);
        if ($error !== null) {
            throw $error;
        }
        $this->watcher?->__invoke($response);
        return $result;
    }

    /**
     * @param Response<null> $response
     * @return array<mixed>|string|null Null if the call failed.
     */
    private static function result(Response $response, string $answer): array|string|null
    {
        if ($response->status < 200 || $response->status > 299) {
            return null;
        }
        if ($answer === 'json') {
            $data = $response->body === '' ? [] : \json_decode($response->body, true, 1024, \JSON_BIGINT_AS_STRING);
            return \is_array($data) ? $data : null;
        }
        $isCsv = \stripos($response->headers['content-type'] ?? '', 'text/csv') === 0;
        return $isCsv || $answer === 'text' ? $response->body : null;
    }

    /** Returns false if the call was cancelled. */
    private function wait(float $seconds, ?\Closure $cancel): bool
    {
        if ($this->settings->sleep !== null) {
            $seconds > 0 && ($this->settings->sleep)($seconds);
            return !$cancel?->__invoke();
        }
        // A signal cuts usleep() short, so the clock decides.
        $end = \hrtime(true) / 1e9 + $seconds;
        while (!$cancel?->__invoke()) {
            $left = $end - \hrtime(true) / 1e9;
            if ($left <= 0) {
                return true;
            }
            \usleep((int) \ceil(1e6 * \min($left, $cancel ? self::POLL_SECONDS : 0.5)));
        }
        return false;
    }
}
