"""A client for Holdpoint in one file. It needs Python 3.9 or later, and nothing else."""

from __future__ import annotations

import copy
import decimal
import email.utils
import functools
import hashlib
import http.client
import itertools
import json
import math
import os
import random
import time
import urllib.error
import urllib.parse
import urllib.request
import uuid
from typing import Any, Callable, Dict, NamedTuple

Json = Dict[str, Any]

WAIT_SECONDS = 25
TRANSIENT = {None, 408, 429, 500, 502, 503, 504}
LATEST_MESSAGES = 200
SHORTENED = f"The request was too large, so only its latest {LATEST_MESSAGES} messages were sent."
BARE = "The customer asked for a person. The details were too large to send."


class DeskError(Exception):
    """The desk has refused a request or, with a `status` of None, has not answered it."""

    def __init__(self, detail: str, status: int | None = None, code: str | None = None, retry_after: float = 0):
        super().__init__(detail)
        self.status = status
        self.code = code
        self.retry_after = retry_after


class Blocked(Exception):
    """The gate has not allowed an action, and it has not run."""

    def __init__(self, decision: str, reasons: list[Json]):
        details = " ".join(reason["detail"] for reason in reasons)
        super().__init__(f'The gate answers "{decision}". {details}')
        self.decision = decision
        self.reasons = reasons


class Unconfirmed(Exception):
    """An action was started, and its target has not been seen to show what was meant."""

    def __init__(self, operation_id: str, outcome: str):
        super().__init__(f"Operation {operation_id} ended as {outcome}. Only no_effect may be tried again.")
        self.outcome = outcome


class Executed(NamedTuple):
    result: Any
    #: False if the desk has not heard. It then opens a hold, which `settle` closes.
    reported: bool


class Holdpoint:
    """A desk, as one key sees it."""

    def __init__(self, url: str | None = None, key: str | None = None, retries: int = 5):
        self.url = (url or os.environ.get("HOLDPOINT_URL") or "http://127.0.0.1:3000").rstrip("/")
        self._key = (os.environ.get("HOLDPOINT_KEY", "") if key is None else key).strip()
        self._retries = retries
        self._opener = urllib.request.build_opener(_NoRedirects)
        if not self._key:
            raise ValueError("Set HOLDPOINT_KEY, or pass a key.")

    def escalate(self, case: str, trigger: str, idempotency_key: str | None = None, **handoff: Any) -> Json:
        """Hands a case to a person. `handoff` takes summary, facts, transcript, proposal and so on."""
        body = {"case": case, "trigger": trigger, **handoff}
        tries = [(body, "")]
        # A customer who asked for a person must reach one, so a request past the limits goes again with less.
        if trigger == "customer_request" and not handoff.get("proposal"):
            transcript = handoff.get("transcript")
            latest = transcript[-LATEST_MESSAGES:] if isinstance(transcript, list) else None
            tries.append(({**body, "transcript": latest}, SHORTENED))
            tries.append(({"case": case, "trigger": trigger, "summary": BARE}, BARE))
        while True:
            sent, warning = tries.pop(0)
            try:
                created = self.request("POST", "/escalations", sent, idempotency_key and idempotency_key + warning)
            except DeskError as error:
                if tries and error.code in ("too_large", "too_deep"):
                    continue
                raise
            if warning:
                created["warnings"].insert(0, {"pointer": "", "detail": warning})
            return created

    def wait_for_escalation(self, escalation_id: str, timeout: float = math.inf) -> Json:
        """Until it is finished, across any restart of the server."""
        return self._wait(f"/escalations/{_segment(escalation_id)}", {"open", "claimed", "snoozed"}, timeout)

    def wait_for_proposal(self, proposal_id: str, timeout: float = math.inf) -> Json:
        """Act only on "approved", and with the `params` that come back: a person may have edited them."""
        return self._wait(f"/proposals/{_segment(proposal_id)}", {"pending"}, timeout)

    def request_approval(
        self, case: str, action: str, operation_id: str, params: Json, timeout: float = math.inf, **handoff: Any
    ) -> Json:
        """Proposes an action and waits for the decision. After a crash, call it again: it asks once."""
        proposal = {"action": action, "operationId": operation_id, "params": _as_sent(params)}
        query = urllib.parse.urlencode({"case": case, "action": action, "operationId": operation_id})
        earlier = self.request("GET", f"/proposals?{query}")["items"]
        for each in earlier:
            if each["proposedParams"] == proposal["params"]:
                return self.wait_for_proposal(each["id"], timeout)
        for each in earlier:
            if each["status"] == "pending":
                reason = "The agent has proposed other parameters for this operation."
                self.request("POST", f"/proposals/{each['id']}/withdraw", {"reason": reason})

        once = json.dumps([case, proposal], sort_keys=True)
        trigger = handoff.pop("trigger", "policy_exception")
        created = self.escalate(case, trigger, once, proposal=proposal, **handoff)
        if "proposal" not in created:
            raise ValueError(f"The desk could not read the proposal: {created['warnings']}")
        return self.wait_for_proposal(created["proposal"]["id"], timeout)

    def guard(
        self, action: str, case_of: Callable[[Json], str], inspect: Callable[[Json, str], Json]
    ) -> Callable[[Callable[[Json, str], Any]], Callable[[Json, str], Executed]]:
        """Wraps `run(params, operation_id)` in authorize and readback. It runs on "allow" and on nothing else.

        `case_of` derives the case from the target, never from the agent's word. `inspect` looks at
        the target, and returns {"outcome": "confirmed" | "no_effect" | "mismatch", "evidence": {...}}.
        The wrapped function gains `settle(params, operation_id)`, which reports that, as after a crash.
        """

        def report(params: Json, operation_id: str, seen: Json) -> None:
            path = f"/gate/operations/{_segment(operation_id)}/readback"
            self.request("POST", path, {**seen, "case": case_of(params), "action": action})

        def settle(params: Json, operation_id: str) -> None:
            report(params, operation_id, inspect(params, operation_id))

        def authorize(params: Json, operation_id: str) -> None:
            body = {"case": case_of(params), "action": action, "operationId": operation_id, "params": params}
            attempt = {"attempt": uuid.uuid4().hex}
            try:
                answer = self.request("POST", "/gate/authorize", {**body, **attempt})
            except DeskError as error:
                # The answer that was lost may have been an allow, on which this attempt has done nothing.
                if error.status in TRANSIENT:
                    _succeeds(report, params, operation_id, {"outcome": "no_effect", **attempt})
                raise Blocked("unknown", [{"code": "no_answer", "detail": str(error)}]) from error
            if answer.get("decision") != "allow":
                raise Blocked(answer.get("decision", "unknown"), answer.get("reasons", []))

        def decorate(run: Callable[[Json, str], Any]) -> Callable[[Json, str], Executed]:
            @functools.wraps(run)
            def guarded(given: Json, operation_id: str) -> Executed:
                params = _as_sent(given)
                authorize(params, operation_id)
                result, failure = None, None
                try:
                    result = run(copy.deepcopy(params), operation_id)
                except Exception as error:
                    failure = error
                try:
                    seen = inspect(params, operation_id)
                    outcome = seen["outcome"]
                except Exception as error:
                    raise Unconfirmed(operation_id, "unknown") from error

                # What has timed out may still land, so an empty target proves nothing yet.
                if outcome == "no_effect" and isinstance(failure, OSError):
                    raise Unconfirmed(operation_id, "unknown") from failure
                reported = _succeeds(report, params, operation_id, seen)
                if outcome != "confirmed":
                    raise Unconfirmed(operation_id, outcome) from failure
                return Executed(result, reported)

            setattr(guarded, "settle", settle)
            return guarded

        return decorate

    def request(self, method: str, path: str, body: Json | None = None, idempotency_key: str | None = None) -> Any:
        """Any endpoint under /api/v1. Every try of a POST carries one Idempotency-Key, so it takes effect once."""
        once = hashlib.sha256((idempotency_key or uuid.uuid4().hex).encode()).hexdigest()
        for failures in itertools.count(1):
            try:
                return self._send(method, path, body, once)
            except DeskError as error:
                # An authorize ignores the key, so it is sent again only if it was never looked at.
                may_repeat = error.code == "too_fast" if path == "/gate/authorize" else error.status in TRANSIENT
                if not may_repeat or failures > self._retries:
                    raise
                time.sleep(_pause(failures, error))

    def _wait(self, path: str, unfinished: set[str], timeout: float) -> Json:
        deadline = time.monotonic() + timeout
        failures = 0
        while True:
            left = max(deadline - time.monotonic(), 0)
            try:
                answer = self._send("GET", f"{path}?wait={min(left, WAIT_SECONDS):.3f}")
                if answer["status"] not in unfinished:
                    return answer
                failures = 0
            except DeskError as error:
                if error.status not in TRANSIENT:
                    raise
                failures += 1
                time.sleep(min(_pause(failures, error), left))
            if time.monotonic() >= deadline:
                raise TimeoutError(f"{path} is not finished yet. Wait again to go on.")

    def _send(self, method: str, path: str, body: Json | None = None, once: str | None = None) -> Any:
        headers = {"Authorization": f"Bearer {self._key}", "Content-Type": "application/json"}
        if once and method == "POST":
            headers["Idempotency-Key"] = once
        data = None if body is None else _dump(body).encode()
        request = urllib.request.Request(f"{self.url}/api/v1{path}", data, headers, method=method)
        try:
            try:
                response = self._opener.open(request, timeout=WAIT_SECONDS + 60)
            except urllib.error.HTTPError as refusal:
                response = refusal
            with response:
                text = response.read().decode(errors="replace")
        except (OSError, http.client.HTTPException) as error:
            raise DeskError(f"The desk at {self.url} has not answered: {error}") from error

        kind = response.headers.get_content_type()
        if response.status < 300 and kind in ("application/json", "text/markdown"):
            return json.loads(text) if kind == "application/json" else text
        problem = json.loads(text) if kind == "application/problem+json" else {}
        detail = problem.get("detail", f"{self.url} answered {response.status}, and not as a desk does.")
        raise DeskError(detail, response.status, problem.get("code"), _retry_after(response.headers["Retry-After"]))


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """urllib would pass the key on to the other address."""

    def redirect_request(self, *_: Any) -> None:
        return None


def _dump(value: Any) -> str:
    def as_text(other: Any) -> str:
        if isinstance(other, decimal.Decimal):
            return format(other, "f")
        if hasattr(other, "isoformat"):
            return other.isoformat()
        raise TypeError(f"A {type(other).__name__} is not JSON.")

    return json.dumps(value, default=as_text, allow_nan=False)


def _as_sent(params: Json) -> Json:
    """A copy, so that what runs is exactly what the desk saw."""
    return json.loads(_dump(params))


def _segment(value: str) -> str:
    return urllib.parse.quote(value, safe="")


def _pause(failures: int, error: DeskError) -> float:
    return max(min(0.25 * 2 ** min(failures - 1, 6), 10) * random.uniform(0.5, 1), error.retry_after)


def _retry_after(header: str | None) -> float:
    if header and header.strip().isdecimal():
        return int(header)
    date = email.utils.parsedate_tz(header or "")
    return max(email.utils.mktime_tz(date) - time.time(), 0) if date else 0


def _succeeds(step: Callable[..., None], *args: Any) -> bool:
    try:
        step(*args)
        return True
    except Exception:
        return False
