<?php

declare(strict_types=1);

namespace Pushizo\Internal;

/** @internal What the contract says about one method. */
final class Operation
{
    /**
     * @param string $path With its `{placeholders}`.
     * @param 'path'|'query'|'body'|null $appIdIn
     * @param 'query'|'body'|null $cursorIn
     * @param string|null $shape The body's entry in `Shapes`.
     * @param int|null $limitSeconds Set if it has a rate limit of its own: the time that its bucket takes to fill.
     * @param 'json'|'csv'|'text' $answer
     */
    public function __construct(
        public readonly string $id,
        public readonly string $method,
        public readonly string $path,
        public readonly ?string $appIdIn = null,
        public readonly ?string $cursorIn = null,
        public readonly ?string $shape = null,
        public readonly bool $keyed = false,
        public readonly bool $safeToRepeat = false,
        public readonly ?int $limitSeconds = null,
        public readonly string $answer = 'json',
    ) {
    }

    /** @param 'json'|'csv' $answer */
    public static function of(string $id, string $answer = 'json'): self
    {
        static $known = [];
        return $known[$answer][$id] ??= new self($id, ...Operations::ALL[$id], answer: $answer);
    }

    /** @param 'json'|'text' $answer */
    public static function raw(string $method, string $path, string $answer): self
    {
        $method = \strtoupper($method);
        if (!\preg_match('/^[A-Z]+$/D', $method)) {
            throw new \InvalidArgumentException('$method must be an HTTP method, such as GET.');
        }
        if (!\preg_match('~^/[!"$-\~]*$~D', $path)) {
            throw new \InvalidArgumentException('$path must start with "/", and be escaped as in a URL.');
        }
        $safe = \in_array($method, ['GET', 'HEAD', 'OPTIONS', 'PUT', 'DELETE'], true);
        return new self('request', $method, $path, safeToRepeat: $safe, answer: $answer);
    }
}
