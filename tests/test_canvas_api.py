"""Against a stand-in for Canvas on loopback. A second server, on another port, stores the files."""

import json
import os
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from helpers import first, hand, lines_of, run

from betahat import BetahatError
from betahat.lms.canvas_api import Canvas, Push

TOKEN = "7~secret"
LIST = "/api/v1/courses/1/assignments/2/submissions"


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, content, status=200, **headers):
        body = (content if isinstance(content, str) else json.dumps(content)).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        world, url = self.server.world, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.server is world.store:
            world.tokens_at_store += [self.headers["Authorization"]] * ("Authorization" in self.headers)
            if self.command == "GET":
                return self.reply(first(int(url.path[1:])))
            assert body.index(b'name="key"') < body.index(b'name="file"')
            return self.reply("", 301, Location=f"{world.host}/api/v1/files/55")
        if self.headers["Authorization"] != f"Bearer {TOKEN}" or "betahat" not in self.headers["User-Agent"]:
            return self.reply("", 401)
        if world.throttles:
            return self.reply("Rate Limit Exceeded", world.throttles.pop())
        if url.path == LIST.removesuffix("/submissions"):
            return self.reply(world.settings)
        if url.path.endswith("/late_policy"):
            return self.reply({"late_policy": world.late_policy}, 200 if world.late_policy else 404)
        if url.path == LIST:
            page = int(parse_qs(url.query).get("page", [0])[0])
            following = {"Link": f'<{world.host}{LIST}?page={page + 1}>; rel="next"'} if page < 1 else {}
            return self.reply(list(world.submissions.values())[2 * page : 2 * page + 2], **following)
        if url.path.startswith("/files/"):
            return self.reply("", 302, Location=f"{world.files}/{url.path[7:]}")
        if self.command == "POST":
            return self.reply({"upload_url": f"{world.files}/up", "upload_params": {"key": "k"}})
        return self.put(world, url.path, parse_qs(body.decode())) if self.command == "PUT" else self.reply({"id": 55})

    def put(self, world, path, fields):
        submission = world.submissions[int(path.rpartition("/")[2])]
        if submission["user_id"] in world.broken:
            return self.reply("", 500)
        for grade in fields.get("submission[posted_grade]", ()):
            submission["score"] = float(grade)
        for text in fields.get("comment[text_comment]", ()):
            submission["submission_comments"].append({"comment": text, "files": fields["comment[file_ids][]"]})
        time.sleep(world.delay)
        return self.reply(submission)

    do_POST = do_PUT = do_GET


class World:
    def __init__(self):
        self.canvas, self.store = (ThreadingHTTPServer(("127.0.0.1", 0), Handler) for _ in range(2))
        self.host, self.files = (f"http://127.0.0.1:{server.server_port}" for server in (self.canvas, self.store))
        self.url, self.throttles, self.broken, self.delay, self.tokens_at_store = (
            f"{self.host}/courses/1/assignments/2",
            [],
            set(),
            0,
            [],
        )
        self.settings, self.late_policy = {"points_possible": 14, "due_at": "2027-01-06T00:00:00Z"}, None
        file = {"id": 91, "display_name": "../my hw.txt", "url": f"{self.host}/files/3"}
        work = {
            101: {"attachments": [file]},
            102: {"body": first(5).replace("\n", "<br>")},
            103: {"body": "b1: 1 or 2"},
            104: {"submitted_at": None},
        }
        common = {"submitted_at": "2027-01-06T12:00:00Z", "score": None}
        self.submissions = {
            user: common | {"user_id": user, "user": {"name": f"N{user}"}, "submission_comments": []} | own
            for user, own in work.items()
        }


@pytest.fixture
def world():
    world = World()
    for server in (world.canvas, world.store):
        server.world = world
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield world
    for server in (world.canvas, world.store):
        server.shutdown()
        server.server_close()
    assert world.tokens_at_store == []


def canvas(*arguments, token=TOKEN, **options):
    said = run("canvas", *arguments, env=os.environ | {"CANVAS_TOKEN": token, "NO_PROXY": "127.0.0.1"}, **options)
    assert token not in said
    return said


def test_pull_grade_and_push_twice(world):
    assert "Pulled 3 submissions" in canvas("pull", world.url, "in")
    run("grade", hand("due: 2027-01-06 00:00 UTC\nlate: {per_day: 10%}\n"), "in", "--out", "out")
    assert [(row["student"], row["score"]) for row in lines_of("out/results.jsonl")] == [
        ("101", 2.7),
        ("102", 4.5),
        ("103", 0),
    ]

    assert "101: no grade to 2.7, attach feedback" in canvas("push", world.url, "out", input="n\n", status=1)
    assert world.submissions[101]["score"] is None
    world.broken = {101}
    assert "Pushed 1 of 2" in canvas("push", world.url, "out", "--yes", status=1)
    world.broken = set()
    assert "103: the total is provisional" in canvas("push", world.url, "out", input="y\n")
    assert "Nothing to change" in canvas("push", world.url, "out", "--yes")
    assert [(s["score"], len(s["submission_comments"])) for s in world.submissions.values()] == [
        (2.7, 1),
        (4.5, 1),
        (None, 0),
        (None, 0),
    ]
    assert not any(TOKEN.encode() in path.read_bytes() for path in Path().rglob("*") if path.is_file())


def test_both_kinds_of_throttling_are_waited_out(world):
    world.throttles = [429, 403]
    assert len(list(Canvas(world.url, TOKEN, pause=0.01).submissions())) == 4


def test_a_comment_that_timed_out_is_not_sent_again(world):
    world.delay = 1.5
    Path("page.html").write_text("feedback")
    with pytest.raises(BetahatError, match="did not answer"):
        Canvas(world.url, TOKEN, timeout=0.5, pause=0.01).push(Push("101", "101", "", "3", Path("page.html")))
    assert len(world.submissions[101]["submission_comments"]) == 1


def test_a_wrong_token_is_named(world):
    assert "Check CANVAS_TOKEN" in canvas("pull", world.url, "in", token="expired", status=1)


LATE = "due: 2027-01-06 00:00 UTC\nlate: {per_day: 10%}\n"


def scores_after_a_push(world):
    canvas("pull", world.url, "in")
    run("grade", hand(LATE), "in", "--out", "out")
    said = canvas("push", world.url, "out", "--yes")
    return [world.submissions[user]["score"] for user in (101, 102)], said


def test_the_first_push_leaves_lateness_to_canvas_and_is_scaled(world):
    world.late_policy, world.settings["points_possible"] = {"late_submission_deduction_enabled": True}, 28
    scores, said = scores_after_a_push(world)
    assert scores == [6, 10]
    assert "scaled from 14 to the maximum of 28" in said


def test_an_extension_in_canvas_counts_and_holds_solutions_back(world):
    world.submissions[101]["cached_due_date"] = "2027-01-08T00:00:00Z"
    world.submissions[104]["cached_due_date"] = "2099-01-08T00:00:00Z"
    assert scores_after_a_push(world)[0] == [3, 4.5]
    assert "held back until 2099-01-08" in Path("out/students/101.html").read_text("utf-8")


def test_one_members_grade_never_overwrites_anothers(world):
    world.submissions[101]["group"] = world.submissions[102]["group"] = {"id": 7}
    scores, said = scores_after_a_push(world)
    assert scores == [None, None]
    assert "one grade to the whole group" in said
    world.settings["grade_group_students_individually"] = True
    assert scores_after_a_push(world)[0] == [2.7, 4.5]


def test_moderated_and_anonymous_assignments_are_refused_with_the_reason(world):
    scores_after_a_push(world)
    world.settings["moderated_grading"] = True
    assert "moderated" in canvas("push", world.url, "out", "--yes", status=1)
    world.settings["anonymize_students"] = True
    assert "anonymously" in canvas("pull", world.url, "in", status=1)


def test_an_empty_pull_is_no_student(world):
    world.submissions = {104: world.submissions[104]}
    assert "Pulled 0" in canvas("pull", world.url, "in")
    assert "holds no hand-ins" in run("grade", hand(), "in", status=1)
