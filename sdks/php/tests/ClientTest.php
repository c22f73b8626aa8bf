<?php

declare(strict_types=1);

namespace Pushizo\Tests;

use PHPUnit\Framework\TestCase;
use Pushizo\Client;
use Pushizo\Internal\Operations;
use Pushizo\Response;

final class ClientTest extends TestCase
{
    public function testEverySnippetCallsItsOperation(): void
    {
        $path = getenv('SNIPPETS') ?: $this->fail('SNIPPETS is not set. Run `npm run test:sdks -- php`.');
        $hs = ($transport = new FakeTransport())->client();
        eval(file_get_contents($path));
        $this->assertSame(array_keys(Operations::ALL), array_column($transport->requests, 'operation'));
    }

    public static function bodies(): array
    {
        $twice = function () {
            yield from ['a'];
            yield from ['b'];
        };
        return [
            'gaps in a list' => [['labels' => array_unique(['a', 'a', 'b'])], '{"labels":["a","b"]}'],
            'a generator' => [['labels' => $twice()], '{"labels":["a","b"]}'],
            'a collection' => [['content' => new \ArrayObject(['data' => []])], '{"content":{"data":{}}}'],
            'empty objects in a list' => [['variants' => [['content' => []]]], '{"variants":[{"content":{}}]}'],
            'free-form data' => [
                ['content' => ['custom_data' => ['a' => [], 'b' => new \stdClass()]]],
                '{"content":{"custom_data":{"a":[],"b":{}}}}',
            ],
            'a whole float' => [['content' => ['ttl' => ceil(3599.5)]], '{"content":{"ttl":3600}}'],
        ];
    }

    /** @dataProvider bodies */
    public function testArraysTakeTheContractsShape(array $body, string $json): void
    {
        ($transport = new FakeTransport())->client()->campaigns->update('cmp_1', $body);
        $this->assertSame($json, $transport->requests[0]->body);
    }

    public function testTheCallersValuesAreNotChanged(): void
    {
        $time = new \DateTime('2027-01-04T12:30:00+03:00');
        $body = ['send_after' => &$time, 'app_id' => &$appId, 'idempotency_key' => &$key];
        ($transport = new FakeTransport())->client()->notifications->create($body, idempotencyKey: 'ş');
        $this->assertSame(['2027-01-04T12:30:00+03:00', null, null], [$time->format('c'), $appId, $key]);
        $this->assertSame(
            '{"idempotency_key":"ş","app_id":"app_1","send_after":"2027-01-04T09:30:00.000Z"}',
            $transport->requests[0]->body,
        );
    }

    public static function slips(): array
    {
        $loop = new \stdClass();
        $loop->self = $loop;
        return [
            ['no option `apiKey`', fn ($hs, $transport) => $transport->client(['apiKey' => 'k'])],
            ['`timeout` must be int|float', fn ($hs, $transport) => $transport->client(['timeout' => '5'])],
            ['one call', fn ($hs, $transport) => $transport->client(['headers' => ['Idempotency-Key' => 'a']])],
            ['`base_url`', fn ($hs, $transport) => $transport->client(['base_url' => '127.0.0.1:4000'])],
            ['no resource `notification`', fn ($hs) => $hs->notification],
            ['no option `retries`', fn ($hs) => $hs->users->list(options: ['retries' => 1])],
            ['map header names', fn ($hs) => $hs->users->list(options: ['headers' => ['X-Trace: t1']])],
            ['`tag` must be a single value', fn ($hs) => $hs->users->list(['tag' => ['a']])],
            ['UTF-8', fn ($hs) => $hs->users->upsert(['external_id' => "Jos\xe9"])],
            ['contains itself', fn ($hs) => $hs->users->upsert(['properties' => $loop])],
            ['strings, not int', fn ($hs) => $hs->notifications->create(['idempotency_key' => 1001])],
            ['two different app ids', fn ($hs) => $hs->notifications->create(['app_id' => 'a'], 'b')],
            ['no file', fn ($hs) => $hs->imports->createFromFile('csv_users', __DIR__)],
            ['string, or a stream', fn ($hs) => $hs->imports->create('csv_users', false)],
            ['start with "/"', fn ($hs) => $hs->request('GET', 'v1/apps')],
        ];
    }

    /** @dataProvider slips */
    public function testASlipIsNamed(string $message, callable $slip): void
    {
        $this->expectException(\InvalidArgumentException::class);
        $this->expectExceptionMessage($message);
        $transport = new FakeTransport();
        $slip($transport->client(), $transport);
    }

    public function testPaginateNumbersItemsAcrossPages(): void
    {
        $transport = new FakeTransport([
            new Response(200, [], '{"data":["a","b"],"next_cursor":"0","has_more":true}'),
            new Response(200, [], '{"data":["c"],"next_cursor":null,"has_more":false}'),
        ]);
        $hs = $transport->client();
        $items = $hs->paginate(fn (?string $cursor) => $hs->users->list(['cursor' => $cursor]));
        $this->assertSame(['a', 'b', 'c'], iterator_to_array($items));
        $this->assertStringEndsWith('/users?cursor=0', $transport->requests[1]->url);
    }

    public function testAHookThatThrowsIsLoggedAndTheCallGoesOn(): void
    {
        $log = tmpfile();
        $this->iniSet('error_log', stream_get_meta_data($log)['uri']);
        $hs = (new FakeTransport())->client(['on_response' => fn () => throw new \Error('broken hook')]);
        $this->assertSame([], $hs->users->list()['data']);
        $this->assertStringContainsString('broken hook', stream_get_contents($log));
    }

    public function testWithResponseNoticesTheWrongClient(): void
    {
        $hs = (new FakeTransport())->client();
        $this->assertSame(200, $hs->withResponse(fn (Client $hs) => $hs->users->list())->status);
        $this->expectExceptionMessage('no call on the client that it was given');
        $hs->withResponse(fn () => $hs->users->list());
    }

    public function testAFileArrivesByteForByte(): void
    {
        $file = tmpfile();
        fwrite($file, $bytes = "\xff\xfe" . random_bytes(3_000_000));
        $hs = ($transport = new FakeTransport())->client();
        $hs->imports->createFromFile('csv_users', stream_get_meta_data($file)['uri']);
        $hs->imports->create('csv_users', '', "a\"\r\n.csv");
        $this->assertTrue(str_contains($transport->requests[0]->body, "\r\n\r\n$bytes\r\n--"));
        $this->assertStringContainsString('filename="a%22%0D%0A.csv"', $transport->requests[1]->body);
    }
}
