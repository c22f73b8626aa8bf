<?php

// An HTTP server that prints its address, then a line for each whole request. Its arguments say what it does with
// each in turn: `ok`, `drop` the connection, or `quit`.

declare(strict_types=1);

$server = stream_socket_server('tcp://127.0.0.1:0');
echo stream_socket_get_name($server, false), "\n";
$plan = array_slice($argv, 1);
for ($number = 1, $sockets = [$server]; $ready = $sockets;) {
    $none = null;
    stream_select($ready, $none, $none, null);
    foreach ($ready as $index => $socket) {
        if ($socket === $server) {
            $sockets[$number++] = stream_socket_accept($server);
            continue;
        }
        $head = (string) stream_get_line($socket, 65536, "\r\n\r\n");
        $length = preg_match('/^content-length: (\d+)/mi', $head, $found) ? (int) $found[1] : 0;
        $body = $length ? stream_get_contents($socket, $length) : '';
        $step = 'drop';
        if ($head !== '' && strlen($body) === $length) {
            echo json_encode(['socket' => $index, 'head' => $head, 'sha1' => sha1($body)]), "\n";
            $step = array_shift($plan) ?? 'ok';
        }
        if ($step === 'quit') {
            fclose($server);
            exit;
        } elseif ($step === 'drop') {
            fclose($socket);
            unset($sockets[$index]);
        } else {
            $answer = str_starts_with($head, 'HEAD') ? '' : '{}';
            fwrite($socket, "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n$answer");
        }
    }
}
