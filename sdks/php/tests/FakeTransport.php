<?php

declare(strict_types=1);

namespace Pushizo\Tests;

use Pushizo\Client;
use Pushizo\Request;
use Pushizo\Response;
use Pushizo\TransportInterface;

/** Records requests, and answers them from a list and then with an empty page. */
final class FakeTransport implements TransportInterface
{
    /** @var list<Request> */
    public array $requests = [];

    public function __construct(private array $answers = [])
    {
    }

    public function client(array $options = []): Client
    {
        $defaults = ['api_key' => 'k', 'app_id' => 'app_1', 'base_url' => 'http://127.0.0.1', 'transport' => $this];
        return new Client($options + $defaults);
    }

    public function send(Request $request): Response
    {
        $this->requests[] = $request;
        return array_shift($this->answers) ?? new Response(200, [], '{"data":[],"has_more":false}');
    }
}
