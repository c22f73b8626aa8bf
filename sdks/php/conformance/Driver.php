<?php

declare(strict_types=1);

namespace Pushizo\Conformance;

use Pushizo;
use Pushizo\Client;
use Pushizo\Request;
use Pushizo\Response;

/** Commands are decoded to arrays, so `{}` reaches the SDK as `[]`, as it does from a user's code. */
final class Driver
{
    private const KINDS = [
        Pushizo\InvalidRequestException::class => 'invalid_request',
        Pushizo\AuthenticationException::class => 'authentication',
        Pushizo\PermissionDeniedException::class => 'permission_denied',
        Pushizo\NotFoundException::class => 'not_found',
        Pushizo\ConflictException::class => 'conflict',
        Pushizo\IdempotencyInProgressException::class => 'idempotency_in_progress',
        Pushizo\RateLimitException::class => 'rate_limit',
        Pushizo\QuotaExceededException::class => 'quota_exceeded',
        Pushizo\ServerException::class => 'server',
        Pushizo\CancelledException::class => 'cancelled',
        Pushizo\TimeoutException::class => 'timeout',
        Pushizo\NetworkException::class => 'network',
        Pushizo\PushizoException::class => 'api',
        Pushizo\WebhookSignatureException::class => 'webhook',
        \InvalidArgumentException::class => 'argument',
    ];

    private ?Client $hs = null;
    /** @var list<array{string, string}> */
    private array $seen = [];

    public function answer(#[\SensitiveParameter] array $command): array
    {
        try {
            return ['value' => $this->{$command['do']}($command)];
        } catch (\Throwable $error) {
            return ['error' => self::describe($error)];
        }
    }

    private function client(#[\SensitiveParameter] array $command): array
    {
        $options = self::options($command['options']);
        $this->seen = [];
        foreach (isset($options['hooks']) ? ['request', 'response', 'retry'] : [] as $name) {
            $options["on_$name"] = fn (...$values) => $this->seen[] = [$name, self::printed($values)];
        }
        if (isset($options['own_http_client'])) {
            $options['transport'] = new class () implements Pushizo\TransportInterface {
                public function send(Request $request): Response
                {
                    $headers = ['x-own-client' => 'yes'] + $request->allHeaders();
                    $http = ['method' => $request->method, 'content' => $request->body, 'ignore_errors' => true];
                    $http['header'] = array_map(fn ($name) => "$name: $headers[$name]", array_keys($headers));
                    $body = file_get_contents($request->url, context: stream_context_create(['http' => $http]));
                    return new Response((int) explode(' ', $http_response_header[0])[1], [], $body);
                }
            };
        }
        unset($options['hooks'], $options['own_http_client']);
        $this->hs = new Client($options);
        return ['printed' => self::printed($this->hs)];
    }

    private function call(array $call): mixed
    {
        $invoke = self::prepare($call);
        if (($call['mode'] ?? null) === 'raw') {
            $raw = $this->hs->withResponse($invoke);
            $facts = ['requestId' => $raw->requestId(), 'replayed' => $raw->replayed()];
            return (array) $raw + $facts + ['rateLimit' => $raw->rateLimit()];
        }
        $result = $invoke($this->hs);
        if (!$result instanceof \Generator) {
            return $result;
        }
        return iterator_to_array(new \LimitIterator($result, 0, $call['take'] ?? -1));
    }

    private static function prepare(array $call): \Closure
    {
        [$resource, $name] = explode('.', $call['operation']);
        $name .= ['walk' => 'All', 'csv' => 'Csv'][$call['mode'] ?? ''] ?? '';
        foreach ($call['times'] ?? [] as $key) {
            $place = isset($call['query'][$key]) ? 'query' : 'body';
            $call[$place][$key] = new \DateTimeImmutable($call[$place][$key]);
        }
        $options = self::options($call['options']);
        if (isset($call['cancelAfterMs'])) {
            $end = microtime(true) + $call['cancelAfterMs'] / 1000;
            $options['cancel'] = fn (): bool => microtime(true) >= $end;
        }
        $named = array_filter(['params' => $call['query'], 'appId' => $options['app_id'] ?? null]);
        unset($options['app_id']);
        if (isset($call['body']['file'])) {
            $named += $call['body'];
            if (isset($call['stream'])) {
                $named['file'] = tmpfile();
                fwrite($named['file'], $call['body']['file']);
                rewind($named['file']);
            }
        } elseif (isset($call['body'])) {
            $named['body'] = $call['body'];
        }
        return fn (Client $hs) => $hs->$resource->$name(...$call['path'], ...$named, options: $options);
    }

    private function request(array $command): array
    {
        ['method' => $method, 'path' => $path, 'query' => $query, 'options' => $options] = $command;
        return $this->hs->request($method, $path, $query, $command['body'] ?? null, self::options($options));
    }

    private function burst(array $command): int
    {
        return count(array_map(fn () => $this->call($command['call']), range(1, $command['times'])));
    }

    private function fork(array $command): bool
    {
        $child = pcntl_fork();
        if ($child === 0) {
            exit(isset($this->answer($command['call'])['error']) ? 1 : 0);
        }
        return pcntl_waitpid($child, $status) === $child && $status === 0;
    }

    private function hooks(): array
    {
        return ['events' => array_column($this->seen, 0), 'printed' => implode(array_column($this->seen, 1))];
    }

    private function locale(array $command): string
    {
        return setlocale(LC_ALL, strtr($command['locale'], '-', '_') . '.UTF-8')
            ?: throw new \RuntimeException("The locale {$command['locale']} is not installed.");
    }

    private function webhook(array $command): array
    {
        $named = array_intersect_key($command, ['toleranceSeconds' => true, 'now' => true]);
        $payload = base64_decode($command['payloadBase64']);
        return Pushizo\Webhook::constructEvents($payload, $command['header'], $command['secrets'], ...$named);
    }

    private function identityHash(array $command): string
    {
        return Client::identityHash($command['secret'], $command['externalId']);
    }

    private function identityToken(array $command): string
    {
        ['privateKeyPem' => $pem, 'kid' => $kid, 'appId' => $appId, 'externalId' => $externalId] = $command;
        return Client::identityToken($pem, $kid, $appId, $externalId, ...(array) ($command['expiresIn'] ?? []));
    }

    private static function options(array $given): array
    {
        $names = array_map(fn ($name) => strtolower(preg_replace('/[A-Z]/', '_$0', $name)), array_keys($given));
        $options = array_combine($names, $given);
        if (isset($options['timeout_ms'])) {
            $options['timeout'] = $options['timeout_ms'] / 1000;
            unset($options['timeout_ms']);
        }
        return $options;
    }

    private static function printed(mixed $value): string
    {
        ob_start();
        var_dump($value);
        print_r($value);
        var_export($value);
        return ob_get_clean() . json_encode($value, JSON_PARTIAL_OUTPUT_ON_ERROR);
    }

    private static function describe(\Throwable $error): array
    {
        $kinds = array_filter(self::KINDS, fn ($class) => $error instanceof $class, ARRAY_FILTER_USE_KEY);
        return [
            'kind' => current($kinds) ?: 'unexpected',
            'message' => $error->getMessage(),
            'printed' => $error . self::printed($error),
            'code' => $error->errorCode ?? null,
            'retryAfterMs' => isset($error->retryAfter) ? $error->retryAfter * 1000 : null,
        ] + get_object_vars($error);
    }
}
