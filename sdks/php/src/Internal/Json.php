<?php

declare(strict_types=1);

namespace Pushizo\Internal;

/** @internal PHP has one kind of array, where JSON has two. The contract's shapes decide which one a value is. */
final class Json
{
    private const FLAGS = \JSON_THROW_ON_ERROR | \JSON_UNESCAPED_SLASHES | \JSON_UNESCAPED_UNICODE;
    private const DEEPEST = 512;

    /** @param string|null $shape An entry of `Shapes`. */
    public static function encode(mixed $value, ?string $shape = null): string
    {
        try {
            return \json_encode(self::shaped($value, $shape, 0), self::FLAGS);
        } catch (\JsonException $error) {
            throw new \InvalidArgumentException("A value cannot be sent as JSON: {$error->getMessage()}.", 0, $error);
        }
    }

    public static function time(\DateTimeInterface $time): string
    {
        $utc = \DateTimeImmutable::createFromInterface($time)->setTimezone(new \DateTimeZone('UTC'));
        return $utc->format('Y-m-d\TH:i:s.v\Z');
    }

    /** @param string|array<string, mixed>|null $shape */
    private static function shaped(mixed $value, string|array|null $shape, int $depth): mixed
    {
        if ($depth > self::DEEPEST) {
            throw new \JsonException('it contains itself, or is nested deeper than ' . self::DEEPEST);
        }
        if (!\is_array($value)) {
            return match (true) {
                $value instanceof \DateTimeInterface => self::time($value),
                $value instanceof \JsonSerializable => self::shaped($value->jsonSerialize(), $shape, $depth + 1),
                $value instanceof \stdClass => (object) self::shaped((array) $value, $shape, $depth),
                // Left to itself, json_encode() writes a generator as {}.
                $value instanceof \Traversable => self::shaped(self::drain($value), $shape, $depth),
                default => $value,
            };
        }
        $shape = \is_string($shape) ? Shapes::OBJECTS[$shape] ?? [] : $shape;
        $each = $shape['[]'] ?? $shape['*'] ?? null;
        // A copy, because writing to `$value` would go through any references in it to the caller's variables.
        $result = [];
        foreach ($value as $key => $item) {
            $result[$key] = \is_scalar($item) ? $item : self::shaped($item, $each ?? $shape[$key] ?? null, $depth + 1);
        }
        if ($shape === null) {
            return $result;
        }
        if (!\array_key_exists('[]', $shape)) {
            return \array_is_list($result) ? (object) $result : $result;
        }
        // array_filter() and array_unique() leave gaps in a list's keys. Names are left for the server to refuse.
        $named = !\array_is_list($result) && \array_filter(\array_keys($result), \is_string(...));
        return $named ? $result : \array_values($result);
    }

    /**
     * @param \Traversable<mixed> $items
     * @return array<mixed>
     */
    private static function drain(\Traversable $items): array
    {
        $array = [];
        foreach ($items as $key => $item) {
            // With `yield from`, a generator repeats its numbers, which must not cost a list an item.
            $array[\is_int($key) && \array_key_exists($key, $array) ? \count($array) : $key] = $item;
        }
        return $array;
    }
}
