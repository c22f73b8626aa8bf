<?php

declare(strict_types=1);

namespace Pushizo\Internal;

use Pushizo\CurlTransport;
use Pushizo\Request;
use Pushizo\TransportInterface;

/** @internal A client's options, checked, with the environment's filled in. */
final class Settings
{
    private const HOOKS = ['on_request' => 'callable', 'on_response' => 'callable', 'on_retry' => 'callable'];
    private const TYPES = [
        'api_key' => 'string',
        'app_id' => 'string',
        'base_url' => 'string',
        'timeout' => 'int|float',
        'max_retries' => 'int',
        'auto_idempotency_key' => 'bool',
        'pacing' => 'bool',
        'headers' => 'array',
        'user_agent' => 'string',
        'transport' => TransportInterface::class,
        'sleep' => 'callable',
        ...self::HOOKS,
    ];

    public readonly \SensitiveParameterValue $apiKey;
    public readonly ?string $appId;
    public readonly string $baseUrl;
    public readonly float $timeout;
    public readonly int $maxRetries;
    public readonly bool $autoIdempotencyKey;
    public readonly bool $pacing;
    /** @var array<string, string> */
    public readonly array $headers;
    public readonly TransportInterface $transport;
    public readonly ?\Closure $sleep;
    /** @var array<string, callable> */
    public readonly array $hooks;

    /** @param array<string, mixed> $options */
    public function __construct(#[\SensitiveParameter] array $options)
    {
        Check::options($options, self::TYPES);
        $apiKey = \trim($options['api_key'] ?? self::env('PUSHIZO_API_KEY') ?? '');
        if ($apiKey === '') {
            throw new \InvalidArgumentException('There is no API key: pass `api_key`, or set PUSHIZO_API_KEY.');
        }
        if (!Check::fitsHeader($apiKey)) {
            throw new \InvalidArgumentException('`api_key` has a character that an HTTP header cannot carry.');
        }
        $this->apiKey = new \SensitiveParameterValue($apiKey);
        $this->appId = $options['app_id'] ?? self::env('PUSHIZO_APP_ID');
        $this->baseUrl = \rtrim(\trim($options['base_url'] ?? self::env('PUSHIZO_BASE_URL') ?? Release::BASE_URL), '/');
        if (!\preg_match('~^https?://[^\s/?#@]+(/[^\s?#]*)?$~iD', $this->baseUrl)) {
            throw new \InvalidArgumentException('`base_url` must be an http(s):// URL without a user name or query.');
        }
        $this->timeout = Check::timeout($options['timeout'] ?? 30);
        $this->maxRetries = Check::maxRetries($options['max_retries'] ?? 3);
        $this->autoIdempotencyKey = $options['auto_idempotency_key'] ?? true;
        $this->pacing = $options['pacing'] ?? true;
        $agent = \trim('pushizo-php/' . Release::VERSION . ' ' . ($options['user_agent'] ?? ''));
        $this->headers = Check::headers(['user-agent' => $agent, ...$options['headers'] ?? []]);
        if (isset($this->headers[Requests::KEY_HEADER])) {
            throw new \InvalidArgumentException("An idempotency key belongs to one call, not to a client's `headers`.");
        }
        $this->transport = $options['transport'] ?? new CurlTransport();
        $this->sleep = isset($options['sleep']) ? $options['sleep'](...) : null;
        $this->hooks = \array_filter(\array_intersect_key($options, self::HOOKS));
    }

    /** A proxy's error page may quote the request's headers. A very short key is a placeholder, and stays. */
    public function redact(#[\SensitiveParameter] string $text): string
    {
        $apiKey = $this->apiKey->getValue();
        return \strlen($apiKey) >= 8 ? \str_replace($apiKey, '[API key]', $text) : $text;
    }

    public function notify(string $hook, Request $request, mixed ...$details): void
    {
        try {
            isset($this->hooks[$hook]) && $this->hooks[$hook]($request, ...$details);
        } catch (\Throwable $error) {
            // Throwing here would hide whether the notification was sent.
            \error_log("Pushizo: the hook $hook failed: $error");
        }
    }

    /** A transport or hook may hold secrets of its own, so a dump leaves them out. */
    public function __debugInfo(): array
    {
        return ['baseUrl' => $this->baseUrl, 'appId' => $this->appId];
    }

    /** Loaders of `.env` files fill `$_ENV`, which `getenv()` does not see. */
    private static function env(string $name): ?string
    {
        return ($_ENV[$name] ?? \getenv($name)) ?: null;
    }
}
