<?php

// The program that bench/sdks.ts times.

declare(strict_types=1);

require __DIR__ . '/../vendor/autoload.php';

$hs = new Pushizo\Client();
$baseUrl = getenv('PUSHIZO_BASE_URL');
$headers = ['authorization: Bearer ' . getenv('PUSHIZO_API_KEY'), 'content-type: application/json'];
$post = curl_init("$baseUrl/v1/notifications");
$page = curl_init("$baseUrl/v1/apps/" . getenv('PUSHIZO_APP_ID') . '/users?limit=200');
curl_setopt($post, CURLOPT_RETURNTRANSFER, true);
curl_setopt_array($page, [CURLOPT_RETURNTRANSFER => true, CURLOPT_HTTPHEADER => $headers]);

$variants = [
    'ours' => [
        'post' => fn (array $body) => $hs->notifications->create($body),
        'page' => fn () => $hs->users->list(['limit' => 200]),
    ],
    'bare' => [
        'post' => function (array $body) use ($post, $headers) {
            curl_setopt($post, CURLOPT_HTTPHEADER, [...$headers, 'idempotency-key: ' . bin2hex(random_bytes(16))]);
            curl_setopt($post, CURLOPT_POSTFIELDS, json_encode($body));
            return json_decode(curl_exec($post), true);
        },
        'page' => fn () => json_decode(curl_exec($page), true),
    ],
];
while ($line = fgets(STDIN)) {
    ['variant' => $variant, 'work' => $work, 'body' => $body, 'calls' => $calls] = json_decode($line, true);
    for ($made = 0; $made < $calls; $made++) {
        $variants[$variant][$work]($body);
    }
    echo json_encode(['value' => $made]), "\n";
}
