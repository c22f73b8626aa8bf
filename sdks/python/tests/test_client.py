"""What is particular to Python. The conformance suite covers the behaviour that all SDKs share."""

import asyncio
import io
import pickle
import socket
import ssl
import subprocess
import sys
import threading
from datetime import datetime
from types import MappingProxyType

import pytest

import pushizo
from pushizo import AsyncPushizo, Pushizo

MESSAGE = {"target": {"include_external_ids": ["ada"]}}


def test_importing_loads_nothing_heavy():
    heavy = "{'urllib3', 'aiohttp', 'asyncio', 'jwt', 'pushizo._generated.models'}"
    client = "pushizo.Pushizo('key', base_url='http://127.0.0.1')"
    subprocess.run(
        [sys.executable, "-c", f"import sys, pushizo; {client}; assert not {heavy} & set(sys.modules)"], check=True
    )


def test_models_know_their_required_keys():
    assert pushizo.models.NotificationInput.__required_keys__ == {"target"}


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ({"send_after": datetime(2027, 1, 4)}, "no time zone"),
        ({"data": {"score": float("nan")}}, "not JSON compliant"),
        ({"data": {"ids": {1, 2}}}, "type set"),
        ({"app_id": "app_2"}, "two different app ids"),
    ],
)
def test_bad_bodies_are_refused_before_sending(hs, server, extra, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        hs.notifications.create({**MESSAGE, **extra}, app_id="app_1")
    assert server.seen == []


def test_misspelt_options_are_refused(hs, server):
    with pytest.raises(TypeError, match="retries"):
        hs.users.list(request_options={"retries": 1})
    with pytest.raises(TypeError, match="on_error"):
        Pushizo("key", base_url=server.url, hooks={"on_error": print})


def test_the_callers_body_is_not_changed(hs, server):
    hs.notifications.create(MappingProxyType(MESSAGE), idempotency_key="sipariş")
    assert b'"app_id":"app_1"' in server.seen[0][2]
    assert list(MESSAGE) == ["target"]


def test_keyword_arguments_that_python_reserves(hs, server):
    hs.analytics.overview(from_="2027-01-04T00:00:00Z")
    assert server.seen[0][0].endswith("?from=2027-01-04T00%3A00%3A00Z")


def test_files_are_uploaded_byte_for_byte(hs, server, tmp_path):
    content = "\ufeffexternal_id;ad\r\n1;Çağrı\r\n".encode("utf-16")
    path = tmp_path / "users.csv"
    path.write_bytes(content)
    with path.open("rb") as opened:
        for file in (path, opened, ("users.csv", content), ("users.csv", io.BytesIO(content))):
            hs.imports.create("csv_users", file)
    assert [content in body and b'filename="users.csv"' in body for _, _, body in server.seen] == [True] * 4


def test_errors_survive_pickling_for_task_queues(hs, server):
    server.replies.append((404, '{"error": {"code": "HS_NOT_FOUND", "message": "No."}}'))
    with pytest.raises(pushizo.NotFoundError) as caught:
        hs.notifications.create(MESSAGE, idempotency_key="k")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy)) == (pushizo.NotFoundError, "No. (status 404, code HS_NOT_FOUND, key k)")


@pytest.mark.parametrize(("status", "body"), [(504, "<html>"), (400, '{"error": "no"}'), (404, "")])
def test_an_answer_without_the_envelope_has_its_status_as_the_code(hs, server, status, body):
    server.replies += [(status, body)] * 4
    with pytest.raises(pushizo.PushizoError) as caught:
        hs.notifications.create(MESSAGE)
    assert caught.value.code == f"HTTP_{status}"


def test_an_unreadable_success_is_retried_only_when_safe(hs, server):
    server.replies += [(200, '{"id'), (200, "{}"), (200, '{"id'), (200, "<html>")]
    assert hs.notifications.create(MESSAGE) == {}
    with pytest.raises(pushizo.InvalidResponseError):
        hs.campaigns.create({"name": "Sale"})
    with pytest.raises(pushizo.InvalidResponseError):
        hs.analytics.messages_csv(request_options={"max_retries": 0})


def test_a_failing_hook_is_logged_and_the_call_succeeds(server, caplog):
    hs = Pushizo("key", base_url=server.url, hooks={"on_response": lambda *_: 1 / 0})
    assert hs.notifications.create(MESSAGE) == {"ok": True}
    assert "ZeroDivisionError" in caplog.text


def test_a_raw_request_to_a_known_path_gets_its_key(hs, server):
    hs.request("post", "/v1/apps/app_1/users", body={})
    hs.request("post", "/v1/apps/app_1/users/search", body={})
    assert ["idempotency-key" in headers for _, headers, _ in server.seen] == [True, False]


def test_with_response_refuses_a_walk(hs):
    with pytest.raises(TypeError, match="one call"):
        hs.with_response(hs.users.list_all)


def test_a_closed_client_opens_new_connections(hs):
    hs.users.list()
    hs.close()
    assert hs.users.list() == {"ok": True}


async def list_and_close(hs):
    async with hs:
        return await hs.users.list()


def test_an_async_client_serves_one_loop_after_another(server):
    hs = AsyncPushizo("key", app_id="app_1", base_url=server.url)
    assert [asyncio.run(list_and_close(hs)) for _ in range(2)] == [{"ok": True}] * 2


def test_tls_certificates_are_verified(server, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext"
    arguments = [*request.split(), "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run(arguments, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    options = {"app_id": "app_1", "base_url": server.url.replace("http", "https"), "max_retries": 0}

    for call in (
        Pushizo("key", **options).users.list,
        lambda: asyncio.run(list_and_close(AsyncPushizo("key", **options))),
    ):
        with pytest.raises(pushizo.NetworkError, match="certificate") as caught:
            call()
        assert not caught.value.maybe_sent
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert Pushizo("key", **options).users.list() == {"ok": True}


def test_the_environments_proxy_is_used(server, monkeypatch):
    monkeypatch.setenv("http_proxy", server.url.replace("//", "//me:p%40ss@"))
    monkeypatch.setenv("no_proxy", "")
    Pushizo("key", app_id="app_1", base_url=server.url).users.list()
    asyncio.run(list_and_close(AsyncPushizo("key", app_id="app_1", base_url=server.url)))
    through_proxy = (f"{server.url}/v1/apps/app_1/users", "Basic bWU6cEBzcw==")
    assert [(path, headers["proxy-authorization"]) for path, headers, _ in server.seen] == [through_proxy] * 2


def test_a_refused_retry_does_not_hide_an_attempt_that_arrived():
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def take_one_request_and_die():
            with listener.accept()[0] as connection:
                connection.recv(1024)
                listener.close()

        threading.Thread(target=take_one_request_and_die).start()
        hs = Pushizo("key", app_id="app_1", base_url=f"http://127.0.0.1:{listener.getsockname()[1]}", max_retries=1)
        with pytest.raises(pushizo.NetworkError, match="refused") as caught:
            hs.notifications.create(MESSAGE)
    assert caught.value.maybe_sent
