"""Read by mypy and never run. Strict mode fails on an ignore that is not needed, so each line must be an error."""

import pushizo

hs = pushizo.Pushizo()
hs.notifications.create({"target": {}, "send_afer": ""})  # type: ignore[typeddict-unknown-key]
hs.notifications.create({"contents": {"en": "No target"}})  # type: ignore[typeddict-item]
hs.notifications.create({"target": {"channels": ["pigeon"]}})  # type: ignore[list-item]
hs.users.list(limit="50")  # type: ignore[arg-type]
hs.with_response(hs.users.list).data["next"]  # type: ignore[misc]
