def refusal(response):
    """The status, kind and message of a response that must be a refusal."""
    reply = response.json()
    assert reply["ok"] is False
    return response.status_code, reply["error"]["kind"], reply["error"]["message"]


def texts(events):
    return [event["text"] for event in events]
