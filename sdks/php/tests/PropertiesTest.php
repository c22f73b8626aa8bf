<?php

declare(strict_types=1);

namespace Pushizo\Tests;

use PHPUnit\Framework\TestCase;
use Pushizo\Internal\Identity;
use Pushizo\Internal\Lane;
use Pushizo\Internal\Retry;
use Pushizo\Internal\Url;
use Pushizo\Response;
use Pushizo\Webhook;
use Random\Engine\Mt19937;
use Random\Randomizer;

final class PropertiesTest extends TestCase
{
    private function forMany(callable $check): void
    {
        $random = new Randomizer(new Mt19937(42));
        for ($run = 0; $run < 200; $run++) {
            $check($random);
        }
    }

    public function testAnyIdIsOneSegmentAndComesBack(): void
    {
        $this->forMany(function (Randomizer $random): void {
            $id = $random->getBytes($random->getInt(3, 30));
            $url = parse_url(Url::withQuery(Url::path('/a/{id}/b', ['id' => $id]), ['q' => $id]));
            parse_str($url['query'], $query);
            $this->assertSame(['', 'a', $id, 'b'], array_map('rawurldecode', explode('/', $url['path'])));
            $this->assertSame(['q' => $id], $query);
        });
    }

    public function testAWaitIsTheHintPlusABoundedBackoff(): void
    {
        $this->forMany(function (Randomizer $random): void {
            $hint = $random->getInt(0, 90);
            $delay = Retry::delay($random->getInt(1, 2000), $hint, $random->getInt(0, 100) / 100);
            $this->assertTrue($hint > 60 ? $delay === null : $delay >= $hint + 0.125 && $delay <= $hint + 8);
        });
    }

    public function testAPacedLoopNeverFindsTheBucketEmpty(): void
    {
        $this->forMany(function (Randomizer $random): void {
            $tokens = $lowest = $limit = $random->getInt(1, 100);
            $lane = new Lane(1);
            for ($now = 0.0, $calls = 0; $calls < 300; $calls++) {
                $idle = $random->getInt(0, 2000) / 1e6;
                $passed = $idle + $lane->enter($now + $idle);
                $now += $passed;
                $tokens = min($limit, $tokens + $passed * $limit) - 1;
                $lowest = min($lowest, $tokens);
                $told = ['limit' => $limit, 'remaining' => (int) ($tokens + 1e-6), 'reset' => 1];
                $names = array_map(fn ($name) => "x-ratelimit-$name", array_keys($told));
                $lane->leave(new Response(200, array_combine($names, array_map('strval', $told)), ''), null, $now);
            }
            $this->assertGreaterThan(-1e-6, $lowest);
            $this->assertLessThan(300 / $limit + 0.7, $now);
        });
    }

    public function testAWebhookWithOneBitChangedIsRefused(): void
    {
        $this->forMany(function (Randomizer $random): void {
            $payload = $random->getBytes($random->getInt(1, 200));
            $header = 't=100,v1=' . hash_hmac('sha256', "100.$payload", 'secret');
            $this->assertNull(Webhook::verify($payload, $header, 'secret', now: 100));
            $at = $random->getInt(0, strlen($payload) - 1);
            $payload[$at] = $payload[$at] ^ chr(1 << $random->getInt(0, 7));
            $this->assertSame('signature_mismatch', Webhook::verify($payload, $header, 'secret', now: 100));
        });
    }

    public function testSignatureNumbersOfAnyLengthFill32Bytes(): void
    {
        $this->forMany(function (Randomizer $random): void {
            $der = $expected = '';
            foreach ([$random->getInt(1, 31), $random->getInt(29, 31)] as $length) {
                $number = chr($random->getInt(1, 255)) . $random->getBytes($length);
                $expected .= str_repeat("\0", 31 - $length) . $number;
                $number = ord($number[0]) > 127 ? "\0$number" : $number;
                $der .= "\x02" . chr(strlen($number)) . $number;
            }
            $this->assertSame($expected, Identity::joseSignature("\x30" . chr(strlen($der)) . $der));
        });
    }
}
