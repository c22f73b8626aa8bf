"""The program that bench/sdks.ts times. With --async it runs AsyncPushizo beside bare aiohttp."""

import asyncio
import json
import os
import sys
import uuid

import pushizo

BASE_URL, API_KEY, APP_ID = (os.environ[f"PUSHIZO_{name}"] for name in ("BASE_URL", "API_KEY", "APP_ID"))
HEADERS = {"authorization": f"Bearer {API_KEY}", "content-type": "application/json"}
PAGE = f"/v1/apps/{APP_ID}/users?limit=200"


def keyed():
    return {**HEADERS, "idempotency-key": str(uuid.uuid4())}


def ours(hs):
    return {"post": hs.notifications.create, "page": lambda _: hs.users.list(limit=200)}


def run_sync():
    import stock
    import urllib3

    pool = urllib3.connection_from_url(BASE_URL)
    client = stock.ApiClient(stock.Configuration(host=BASE_URL, access_token=API_KEY))
    notifications, users = stock.NotificationsApi(client), stock.UsersApi(client)
    variants = {
        "ours": ours(pushizo.Pushizo()),
        "bare": {
            "post": lambda body: json.loads(pool.urlopen("POST", "/v1/notifications", json.dumps(body), keyed()).data),
            "page": lambda _: json.loads(pool.urlopen("GET", PAGE, headers=HEADERS).data),
        },
        "stock": {
            "post": lambda body: notifications.notifications_create(
                stock.NotificationInput(**body), idempotency_key=str(uuid.uuid4())
            ),
            "page": lambda _: users.users_list(APP_ID, limit=200),
        },
    }
    for command in map(json.loads, sys.stdin):
        call = variants[command["variant"]][command["work"]]
        for _ in range(command["calls"]):
            call(command["body"])
        print(json.dumps({"value": command["calls"]}), flush=True)


async def run_async():
    import aiohttp

    async def bare(method, path, headers, data=None):
        async with session.request(method, BASE_URL + path, headers=headers, data=data) as response:
            return json.loads(await response.read())

    async with aiohttp.ClientSession() as session, pushizo.AsyncPushizo() as hs:
        variants = {
            "ours": ours(hs),
            "bare": {
                "post": lambda body: bare("POST", "/v1/notifications", keyed(), json.dumps(body).encode()),
                "page": lambda _: bare("GET", PAGE, HEADERS),
            },
        }
        for command in map(json.loads, sys.stdin):
            call = variants[command["variant"]][command["work"]]
            for _ in range(command["calls"]):
                await call(command["body"])
            print(json.dumps({"value": command["calls"]}), flush=True)


if "--async" in sys.argv:
    asyncio.run(run_async())
else:
    run_sync()
