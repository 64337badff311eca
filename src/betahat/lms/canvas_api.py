"""Canvas by its REST API: pull submissions, and push grades with the feedback page attached."""

import json
import re
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import httpx

from betahat.lms.canvas import PULLED
from betahat.storage.writing import digest, safe_name, write_whole
from betahat.values import limits
from betahat.values.errors import BetahatError
from betahat.values.numbers import show_points
from betahat.values.version import VERSION

_TRIES = 5


class Push(NamedTuple):
    student: str
    user: str
    before: str
    grade: str | None  # None where Canvas has it already
    page: Path | None  # None where Canvas has it already


class Canvas:
    def __init__(self, assignment_url: str, token: str, timeout: float = 30, pause: float = 1) -> None:
        found = re.match(
            r"(https://[^/@?#]+|http://(?:127\.0\.0\.1|localhost)(?::\d+)?)/courses/(\d+)/assignments/(\d+)",
            assignment_url,
        )
        if not found:
            raise BetahatError("Give the assignment's address, as in https://HOST/courses/12/assignments/34.")
        if not re.fullmatch(r"[!-~]+", token):
            raise BetahatError("Set CANVAS_TOKEN to an access token, from Account, Settings in Canvas.")
        self._host, self._token, self._pause = httpx.URL(found[1]), token, pause
        self._submissions = f"{found[1]}/api/v1/courses/{found[2]}/assignments/{found[3]}/submissions"
        self._client = httpx.Client(timeout=timeout, headers={"User-Agent": f"betahat/{VERSION}"})

    def _request(
        self, method: str, url: str, *, token: bool = True, repeatable: bool = True, **options: Any
    ) -> httpx.Response:
        """A request that adds a comment is not `repeatable`: after a time-out it may have been carried out."""
        target = httpx.URL(url)
        is_canvas = (target.scheme, target.host, target.port) == (self._host.scheme, self._host.host, self._host.port)
        headers = {"Authorization": f"Bearer {self._token}"} if token and is_canvas else {}
        failure = ""
        for attempt in range(_TRIES):
            time.sleep(self._pause * (2**attempt - 1))
            try:
                response = self._client.request(
                    method, url, headers=headers, follow_redirects=method == "GET", **options
                )
            except httpx.HTTPError as error:
                failure = f"did not answer ({type(error).__name__})"
                if repeatable:
                    continue
                break
            if response.status_code < 400:
                return response
            is_throttled = response.status_code == 429 or (
                response.status_code == 403 and "Rate Limit Exceeded" in response.text
            )
            failure = (
                "refused the token. Check CANVAS_TOKEN"
                if response.status_code == 401
                else f"answered {response.status_code}"
            )
            if not is_throttled and not (repeatable and response.status_code >= 500):
                break
        raise BetahatError(f"{target.host} {failure}.")

    def _json(self, response: httpx.Response) -> Any:
        try:
            return response.json()
        except ValueError as error:
            raise BetahatError(f"{self._host.host} did not answer as Canvas does. Check the address.") from error

    def submissions(self) -> Iterator[dict[str, Any]]:
        url: str | None = f"{self._submissions}?per_page=100&include[]=user&include[]=submission_comments"
        seen = set()
        while url and url not in seen:
            seen.add(url)
            response = self._request("GET", url)
            yield from self._json(response)
            url = response.links.get("next", {}).get("url")

    def pull(self, folder: Path) -> tuple[int, list[str]]:
        """Save each submission under Canvas's own names. Returns how many, and what could not be fetched."""
        about, failures = {}, []
        for submission in self.submissions():
            if not submission.get("submitted_at"):
                continue
            user, names = submission.get("user") or {}, []
            prefix = f"student_{int(submission['user_id'])}"
            if submission.get("body"):
                names.append(f"{prefix}_text.html")
                write_whole(folder / names[-1], submission["body"])
            for attachment in submission.get("attachments") or ():
                stem, _, suffix = str(attachment.get("display_name") or attachment["filename"]).rpartition(".")
                name = f"{prefix}_{int(attachment['id'])}_{safe_name(stem)}.{safe_name(suffix)}"
                try:
                    if attachment.get("size", 0) > limits.FILE_BYTES:
                        raise BetahatError("It is over the size limit.")
                    if not (folder / name).exists():
                        write_whole(folder / name, self._request("GET", attachment["url"]).content)
                    names.append(name)
                except BetahatError as error:
                    failures.append(f"{name}: {error}")
                    names.append(f"{name}.missing")
                    write_whole(folder / names[-1], b"\0" * 8)  # unreadable, so that a person looks at it
            aliases = [str(user[field]) for field in ("sis_user_id", "login_id", "email") if user.get(field)]
            about[str(submission["user_id"])] = {
                "name": user.get("name", ""),
                "aliases": aliases,
                "submitted_at": submission["submitted_at"],
                "files": names,
            }
        write_whole(folder / PULLED, json.dumps(about, indent=1))
        return len(about), failures

    def plan(self, results: Iterable[dict[str, Any]], reports: Path, provisional: bool) -> tuple[list[Push], list[str]]:
        """What a push would change, and why the others are left alone."""
        current = {str(submission["user_id"]): submission for submission in self.submissions()}
        pushes, skipped = [], []
        for result in results:
            now, student = current.get(result["lms_id"]), result["student"]
            if now is None:
                skipped.append(f"{student}: not a Canvas user of this assignment")
            elif result["provisional"] and not provisional and not result["excused"]:
                skipped.append(f"{student}: the total is provisional")
            elif now.get("excused") and not result["excused"]:
                skipped.append(f"{student}: excused in Canvas")
            elif result["submitted"] and result["submitted"] != (now.get("submitted_at") or "").replace("Z", "+00:00"):
                skipped.append(f"{student}: handed in again since the pull")
            else:
                page = reports / "students" / f"{safe_name(student)}.html"
                # Where Canvas deducts for lateness itself, our penalty must not be charged as well.
                deducted = now.get("points_deducted") or 0
                grade = "EX" if result["excused"] else show_points(result["earned" if deducted else "score"])
                before = (
                    "EX"
                    if now.get("excused")
                    else ""
                    if now.get("score") is None
                    else show_points(now["score"] + deducted)
                )
                ours, comments = _comment(page), now.get("submission_comments") or ()
                has_page = any(ours in (comment.get("comment") or "") for comment in comments)
                if grade != before or not has_page:
                    pushes.append(
                        Push(
                            student,
                            result["lms_id"],
                            before,
                            None if grade == before else grade,
                            None if has_page else page,
                        )
                    )
        return pushes, skipped

    def push(self, push: Push) -> None:
        url, fields = f"{self._submissions}/{push.user}", dict[str, str]()
        if push.grade is not None:
            fields |= {"submission[excuse]": "true"} if push.grade == "EX" else {"submission[posted_grade]": push.grade}
        if push.page:
            fields |= {
                "comment[text_comment]": _comment(push.page),
                "comment[file_ids][]": self._upload(url, push.page.read_bytes()),
            }
        self._request("PUT", url, data=fields, repeatable=not push.page)

    def _upload(self, url: str, content: bytes) -> str:
        ticket = self._json(
            self._request("POST", f"{url}/comments/files", data={"name": "feedback.html", "size": len(content)})
        )
        stored = self._request(
            "POST",
            ticket["upload_url"],
            token=False,
            data=ticket["upload_params"],
            files={"file": ("feedback.html", content, "text/html")},
        )
        if "location" in stored.headers:
            stored = self._request("GET", stored.headers["location"])
        return str(self._json(stored)["id"])


def _comment(page: Path) -> str:
    """The hash lets a second push see that this very page is there already."""
    return f"Your feedback is attached. (betahat {digest(page.read_bytes())[:10]})"
