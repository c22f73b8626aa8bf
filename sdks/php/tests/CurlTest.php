<?php

declare(strict_types=1);

namespace Pushizo\Tests;

use PHPUnit\Framework\TestCase;
use Pushizo\Client;
use Pushizo\ConnectionException;
use Pushizo\CurlTransport;
use Pushizo\NetworkException;

final class CurlTest extends TestCase
{
    private $process;
    private $output;
    private string $url;

    protected function tearDown(): void
    {
        proc_terminate($this->process);
        proc_close($this->process);
    }

    private function serve(array $plan = [], array $options = []): Client
    {
        $this->process = proc_open([PHP_BINARY, __DIR__ . '/server.php', ...$plan], [1 => ['pipe', 'w']], $pipes);
        $this->output = $pipes[1];
        $this->url = 'http://' . trim(fgets($this->output));
        return new Client($options + ['api_key' => 'k', 'app_id' => 'a', 'base_url' => $this->url, 'sleep' => 'abs']);
    }

    private function requests(): array
    {
        stream_set_blocking($this->output, false);
        $lines = explode("\n", trim(stream_get_contents($this->output)));
        return array_map(fn ($line) => json_decode($line, true), $lines);
    }

    private function assertLost(callable $call): NetworkException
    {
        try {
            $call();
        } catch (NetworkException $error) {
            $this->assertNotInstanceOf(ConnectionException::class, $error);
            return $error;
        }
        $this->fail('The call succeeded.');
    }

    /** Shows that the tests below can fail. */
    public function testBareCurlResendsAPost(): void
    {
        $this->serve(['ok', 'drop']);
        $curl = curl_init($this->url);
        curl_setopt_array($curl, [CURLOPT_POSTFIELDS => '{}', CURLOPT_RETURNTRANSFER => true]);
        curl_exec($curl);
        curl_exec($curl);
        $this->assertCount(3, $this->requests());
    }

    public static function unsafeWrites(): iterable
    {
        $writes = [
            'a body' => fn (Client $hs) => $hs->campaigns->create(['name' => 'Sale']),
            'no body' => fn (Client $hs) => $hs->request('POST', '/v1/act'),
            'a large file' => fn (Client $hs) => $hs->imports->create('csv_users', str_repeat("a\n", 1_000_000)),
        ];
        foreach ($writes as $name => $write) {
            yield "$name, dropped" => [$write, 'drop'];
            yield "$name, and the server is gone" => [$write, 'quit'];
        }
    }

    /** @dataProvider unsafeWrites */
    public function testAnUnsafeWriteIsSentOnce(callable $write, string $fault): void
    {
        $hs = $this->serve(['ok', 'ok', 'ok', $fault]);
        $write($hs);
        $hs->users->upsert(['external_id' => 'ada']);
        $write($hs);
        $this->assertFalse($this->assertLost(fn () => $write($hs))->isRetryable());
        $this->assertCount(4, $this->requests());
    }

    public function testARefusedRetryDoesNotClaimThatNothingWasSent(): void
    {
        $hs = $this->serve(['quit']);
        $error = $this->assertLost(fn () => $hs->users->upsert(['external_id' => 'ada']));
        $this->assertInstanceOf(ConnectionException::class, $error->getPrevious());
        $this->assertStringContainsString($error->idempotencyKey, $error->getMessage());
    }

    public function testNothingOfOneRequestReachesTheNext(): void
    {
        $hs = $this->serve([], ['transport' => new CurlTransport([CURLOPT_REFERER => 'mine'])]);
        $kinds = [['GET', null], ['HEAD', null], ['DELETE', null], ['PUT', null], ['PUT', 1], ['POST', 1], ['GET', 1]];
        mt_srand(7);
        $expected = [];
        for ($n = 0; $n < 100; $n++) {
            [$method, $hasBody] = $kinds[mt_rand(0, count($kinds) - 1)];
            $hs->request($method, "/$n", body: $hasBody ? ['n' => $n] : null);
            $expected[] = ["$method /$n HTTP/1.1", true, sha1($hasBody ? "{\"n\":$n}" : '')];
        }
        $facts = fn ($r) => [strtok($r['head'], "\r"), str_contains($r['head'], ': mine'), $r['sha1']];
        $this->assertSame($expected, array_map($facts, $this->requests()));
    }

    public function testAnUnsafeWriteLeavesAnIdleConnectionBehind(): void
    {
        $hs = $this->serve();
        $hs->users->upsert(['external_id' => 'ada']);
        $hs->users->getByExternalId('ada');
        usleep(300_000);
        $hs->campaigns->create(['name' => 'Sale']);
        $hs->users->getByExternalId('ada');
        $this->assertSame([1, 1, 2, 2], array_column($this->requests(), 'socket'));
    }

    public function testACallInsideACallHasItsOwnConnection(): void
    {
        $hs = $this->serve();
        $hs->request('GET', '/first');
        $polls = 0;
        $hs->request('GET', '/outer', options: ['cancel' => function () use ($hs, &$polls): bool {
            // The first poll comes before curl starts.
            return ++$polls === 2 && $hs->request('GET', '/inner');
        }]);
        $this->assertEqualsCanonicalizing([1, 1, 2], array_column($this->requests(), 'socket'));
    }
}
