"""The right grade reaches the right student, or the hand-in waits for a person."""

import io
import tempfile
import unicodedata
import zipfile
from pathlib import Path

import pytest
from helpers import first, folder, grade, hand, lines_of, rows_of, run, spec, zipped
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import betahat

ROSTER = "Student ID,Name,Email\n1001,Ann Lee,ann@example.edu\n1002,Bo Chan,bo@example.edu\n"
GRADEBOOK = (
    "Student,ID,SIS User ID,SIS Login ID,Section,hand (55)\n    Points Possible,,,,,14\n"
    '"Doe, Jane",4101,7001,jdoe,A,\n"Roe, Rick",4102,4101,rroe,A,\n'
)
OWN = "data: auto\nsample: 25\nproblems: [{model: mpg ~ horsepower, questions: {b1: slope}}]"


def roster(text=ROSTER):
    Path("roster.csv").write_text(text, "utf-8")
    return "roster.csv"


def form(text):
    Path("form.csv").write_text(text, "utf-8")
    return Path("form.csv")


def final(rows):
    return {name: row["score"] for name, row in rows.items() if not row["held"]}


def test_a_canvas_id_is_nobodys_student_number():
    rows = grade(hand(), {"doejane_4101_90017_hw.txt": first(3)}, roster=roster(GRADEBOOK))
    assert final(rows) == {"7001": 3}
    assert rows_of("out/canvas-grades.csv")[1:] == [["Doe, Jane", "4101", "", "3"]]


def test_a_brightspace_number_is_no_org_defined_id():
    listed = roster("OrgDefinedId,Last Name,First Name\n#20417,Roe,Rick\n#20418,Doe,Jane\n")
    rows = grade(hand(), {"20417-8831 - Jane Doe - Jan 5, 2027 900 AM/hw.txt": first(3)}, roster=listed)
    assert final(rows) == {"20418": 3}


def test_a_home_made_id_column_is_not_written_as_canvas_ids():
    listed = roster("ID,Name\n77,Jane Doe\n4101,Rick Roe\n")
    rows = grade(hand(), {"doejane_4101_90017_hw.txt": first(3)}, roster=listed)
    assert final(rows) == {"77": 3}
    assert rows_of("out/canvas-grades.csv")[1][1] == "4101"
    grading = betahat.grade(hand(), folder({"77.txt": first(3)}), roster=listed, lms="canvas", out="plain")
    assert "No Canvas id is known for these, so they are not in the import: 77." in grading.messages


@pytest.mark.parametrize("has_roster", [True, False])
def test_a_row_under_a_classmates_id_is_kept_until_a_person_assigns_it(has_roster):
    source = form("Student ID,Name,b1,b0\n1001,Ann Lee,0.04754,7.033\n1001,Bo Chan,0.04754,99\n")
    rows = grade(hand(), source, roster=roster() if has_roster else None)
    assert {name: (row["score"], row["provisional"]) for name, row in rows.items()} == {
        "1001": (2, True),
        "row-3": (1, True),
    }
    assert "Whose are these?" in Path("out/index.html").read_text("utf-8")
    run("assign", "out", "row-3", "1002")
    assert final(grade(hand(), source, roster=roster() if has_roster else None)) == {"1001": 2, "1002": 1}


def test_a_students_own_rows_are_attempts_however_they_spell_their_name():
    source = form("Student ID,Name,b1,b0\n1001,Ann Lee,3,99\n1001,annie lee,0.04754,7.033\n")
    assert final(grade(hand(), source)) == final(grade(hand(), source, roster=roster())) == {"1001": 2}


def test_namesakes_stay_apart():
    source = form("Name,b1,b0\nAnn Lee,0.04754,7.033\nAnn Lee,3,99\n")
    for listed in (None, roster(ROSTER.replace("Bo Chan", "Ann Lee"))):
        rows = grade(hand(), source, roster=listed)
        assert (sorted(row["score"] for row in rows.values()), final(rows)) == ([0, 2], {})
    download = {
        f"{number}-8831 - Ann Lee - Jan 5, 2027 900 AM/hw.txt": line + first(number)
        for number, line in ((3, "student: bo\n"), (5, "student: 1001\n"))
    }
    assert final(grade(hand(), download, roster="roster.csv")) == {"1001": 5, "1002": 3}


@pytest.mark.parametrize("has_roster", [True, False])
def test_a_borrowed_student_line_shows_nothing_on_that_students_page(has_roster):
    files = {"ann.txt": "student: ann\n" + first(3), "bo.txt": "student: ann\nb1: 987.654\n"}
    rows = grade(hand(), files, roster=roster() if has_roster else None)
    assert (len(rows), final(rows)) == (2, {})
    assert not any("987.654" in page.read_text("utf-8") for page in Path("out/students").iterdir())
    run("assign", "out", input="\n1002\n" if has_roster else "\nbo\n")
    scores = {row["student"]: row["score"] for row in lines_of("out/results.jsonl") if not row["held"]}
    assert scores == ({"1001": 3, "1002": 0} if has_roster else {"ann": 3, "bo": 0})


def test_a_borrowed_line_gives_an_absent_student_no_grade():
    rows = grade(hand(), {"bo.txt": "student: 1001\nb1: 5\n"}, roster=roster())
    assert final(rows) == {}
    assert "1001" not in rows


def test_one_students_files_are_marked_together():
    files = {"ann.txt": "student: ann\nb1: 0.04754", "ann-part2.txt": "student: Ann\nb0: 7.033"}
    assert list(final(grade(hand(), files)).values()) == [2]
    assert final(grade(hand(), files, roster=roster())) == {"1001": 2}


def test_a_stray_file_can_be_set_aside():
    source = folder({"ann.txt": first(3), "README.txt": "Week 3."})
    assert "To assign: 1 hand-in" in run("grade", hand(), source, "--roster", roster(), "--out", "out")
    assert "is not one student of the roster" in run("assign", "out", "README", "cy", status=1)
    assert "Assigned to nobody, and not graded: README.txt" in run("assign", "out", "README", "-")
    assert [row["student"] for row in lines_of("out/results.jsonl")] == ["1001"]


@pytest.mark.parametrize(
    ("folders", "line", "has_roster"),
    [(("sec1", "Section B"), "", False), (("mon", "tue"), "student: {}\n", False), (("mon", "tue"), "", True)],
)
def test_folders_for_sections_are_not_students(folders, line, has_roster):
    names = ["ann", "bo", "cy", "di"]
    files = {f"{folders[i % 2]}/{name}.txt": line.format(name) + first(i + 1) for i, name in enumerate(names)}
    listed = roster("Username\n" + "\n".join(names)) if has_roster else None
    assert final(grade(hand(), files, roster=listed)) == {"ann": 1, "bo": 2, "cy": 3, "di": 4}


def test_a_folder_of_many_answer_files_that_names_nobody_is_held():
    files = {f"{day}/{name}.txt": first(3) for day in ("mon", "tue") for name in "abc"}
    assert final(grade(hand(), files)) == {}


def test_a_zip_around_a_download_is_opened():
    download = zipped({"doejane_4101_90017_hw.txt": first(3), "roerick_4102_90018_hw.txt": first(5)}).read_bytes()
    other = zipped({"liming_4103_90019_hw.txt": first(7)}).read_bytes()
    assert final(grade(hand(), zipped({"submissions.zip": download}, "outer.zip"))) == {"4101": 3, "4102": 5}
    assert final(grade(hand(), {"a.zip": download, "b.zip": other})) == {"4101": 3, "4102": 5, "4103": 7}


def test_a_friends_file_is_no_final_full_marks():
    solved = betahat.solve(spec(OWN), "ann")
    source = folder({"leeann_501_9001_hw.txt": solved, "chanbo_502_9002_hw.txt": solved})
    assert final(grade("hw.yaml", source)) == {}
    betahat.assign("out", {"502": "bo"})
    rows = grade("hw.yaml", source)
    assert (rows["501"]["score"], rows["501"]["provisional"], rows["bo"]["score"]) == (1, False, 0)
    assert rows["bo"]["canvas_id"] == "502"


@pytest.mark.parametrize("kept", ["student|variant", "student", "nothing"])
def test_a_username_typed_into_a_pools_page_keeps_its_variant(kept):
    solved = betahat.solve(spec("variants: 30\n" + OWN), "alee")
    dropped = {"student", "variant"} - set(kept.split("|"))
    text = "".join(line for line in solved.splitlines(True) if line.partition(":")[0] not in dropped)
    listed = roster("Student ID,Username\n1001,alee\n" if kept == "nothing" else "Student ID\n1001\n")
    row = grade("hw.yaml", {"1001.txt": text}, roster=listed)["1001"]
    assert (row["score"], row["provisional"]) == (1, False)


def test_an_id_is_folded_alike_everywhere():
    typed = unicodedata.normalize("NFD", " ZOË  Li ")
    path = spec("excused: [zoë li]\n" + OWN)
    assert betahat.solve(path, typed).split("b1:")[1] == betahat.solve(path, "zoë li").split("b1:")[1]
    (row,) = grade(path, {"a.txt": f"student: {typed}\nb1: 1"}, roster=roster("Username\nZoë Li\n")).values()
    assert (row["student"], row["excused"]) == ("Zoë Li", True)


def test_names_that_differ_by_accents_and_names_in_cp437():
    listed = roster("Student ID,Name\n1,José García\n2,Jose Garcia\n")
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("JosX GarcYa.txt", first(3))
        archive.writestr("Jose Garcia.txt", first(5))
    Path("old.zip").write_bytes(packed.getvalue().replace(b"JosX GarcYa", "José García".encode("cp437")))
    assert final(grade(hand(), Path("old.zip"), roster=listed)) == {"1": 3, "2": 5}


def test_an_id_that_lost_its_zeros_gets_a_hint():
    row = grade(hand(), {"8.txt": first(1)}, roster=roster("Student ID\n008\n009\n"))["8"]
    assert row["held"] == "Not on the roster. Is it 008?"


def test_an_extra_column_is_no_part_of_the_id():
    assert list(grade(hand(), {"a.csv": "student,ann,section 2\nb1,0.04754,\n", "b.txt": first(1)})) == ["ann", "b"]


NAMES = ["Ann Lee", "Ann Lee", "Bo Chan", "José García", "Jose Garcia", "Li Wei"]
numbers = st.permutations(range(101, 101 + len(NAMES)))  # each kind of id is drawn from the same few


def handed_in(source, people, lines):
    """Person i's answers score i + 1, so a score says whose work it is."""
    files, rows = {}, ["Student ID,Name,b1,b0,sales_20k,rse,se_b1,t_b1"]
    for place, (person, line) in enumerate(zip(people, lines, strict=False)):
        name, number, own = person["name"], person["number"], person["system"]
        text = (f"student: {people[line % len(people)]['number']}\n" if line is not None else "") + first(place + 1)
        typed = number if line is None else people[line % len(people)]["number"]
        rows.append(f"{typed},{name}," + ",".join(row.split(": ")[1] for row in first(place + 1).splitlines()))
        path = {
            "canvas": f"{''.join(reversed(name.lower().split()))}_{own}_9{own}_hw.txt",
            "moodle": f"{name}_{own}_assignsubmission_file/hw.txt",
            "brightspace": f"{own}-88 - {name} - Jan 5, 2027 900 AM/hw.txt",
            "blackboard": f"HW_{person['login']}_attempt_2027-01-05-21-00-00_hw.txt",
        }
        files[path.get(source, f"{number}.txt")] = text
    return form("\n".join(rows)) if source == "form" else folder(files)


def listing(kind, people):
    header, row = {
        "home-made": ("ID,Name", "{number},{name}"),
        "full": ("Student ID,Username,Name", "{number},{login},{name}"),
        "canvas": ("Student,ID,SIS User ID,SIS Login ID,Section", "{name},{system},{number},{login},A"),
        "moodle": ("Identifier,Full name,ID number,Grade", "Participant {system},{name},{number},"),
    }[kind]
    return roster("\n".join([header, *(row.format(**person) for person in people)]))


@given(
    numbers,
    numbers,
    st.permutations(NAMES),
    st.sampled_from(["canvas", "moodle", "brightspace", "blackboard", "files", "form"]),
    st.sampled_from([None, "home-made", "full", "canvas", "moodle"]),
    st.lists(st.one_of(st.none(), st.integers(0, 5)), min_size=1, max_size=len(NAMES)),
)
@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_every_hand_in_is_under_its_own_student_or_held(own, systems, names, source, kind, lines):
    people = [
        {"name": name, "number": str(number), "system": str(system), "login": f"u{number}"}
        for name, number, system in zip(names, own, systems, strict=True)
    ]
    for place, line in enumerate(lines):
        # Nothing can tell a borrowed id where no other evidence contradicts it.
        is_borrowed = line is not None and line != place
        is_untold = is_borrowed and names[line] == names[place] and source not in ("files", "blackboard")
        is_unchecked = is_borrowed and (source in ("files", "form") if not kind else source == "blackboard")
        lines[place] = None if is_untold or is_unchecked else line
    rows = grade(
        hand(), handed_in(source, people, lines), roster=kind and listing(kind, people), out=tempfile.mkdtemp(dir=".")
    )
    assert sorted(row["score"] for row in rows.values()) == list(range(1, len(lines) + 1))
    for row in rows.values():
        person = people[int(row["score"]) - 1]
        by_system = person["login" if source == "blackboard" else "system"]
        theirs = person["number"] if kind or source in ("files", "form") else by_system
        assert row["held"] or row["student"] == theirs
        assert row["held"] or row["canvas_id"] in (None, person["system"])


def test_with_no_roster_a_line_that_breaks_the_classs_habit_is_held():
    files = {"ann.txt": first(3), "bo.txt": "student: bo\n" + first(4), "cy.txt": "student: di\nb1: 5"}
    rows = grade(hand(), files)
    assert (final(rows), rows["cy"]["held"]) == ({"ann": 3, "bo": 4}, "This is called cy, but says “student: di”.")
    absent = {"chanbo_502_9002_hw.txt": betahat.solve(spec(OWN), "alee")}
    assert final(grade("hw.yaml", absent, out="own")) == {}


def test_the_record_of_the_handouts_tells_whose_numbers_a_file_has():
    betahat.handout(spec(OWN), roster=roster())
    solved = betahat.solve("hw.yaml", "1001")
    assert final(grade("hw.yaml", {"chanbo_502_9002_hw.txt": solved})) == {}
    assert final(grade("hw.yaml", {"chanbo_502_9002_hw.txt": solved, "leeann_501_9001_hw.txt": solved})) == {"501": 1}


@pytest.mark.parametrize("name", ["bo.txt", "cy.txt"])
def test_a_late_file_with_a_borrowed_line_replaces_nobodys_work(name):
    grade(hand(), {"ann.txt": first(3), "bo.txt": first(4)})
    rows = grade(hand(), folder({name: "student: ann\nb1: 5"}) / name)
    assert (rows["ann"]["score"], sorted(row["score"] for row in rows.values())) == (3, [0, 3, 4])


def test_a_files_name_may_hold_more_than_its_student():
    files = {"Ann Lee HW1.txt": first(3), "Thursday/hw1_bo.txt": first(4)}
    assert final(grade(hand(), files, roster=roster())) == {"1001": 3, "1002": 4}
    assert final(grade(hand(), {"ann/bo.txt": first(3), "notes.txt": ""}, roster=roster())) == {}


def test_a_teams_file_may_name_one_member():
    listed = roster(
        "Identifier,Full name,ID number,Group,Grade\nParticipant 5,Ann Lee,1,A,\nParticipant 6,Bo Chan,2,A,"
    )
    rows = grade(hand(), {"A_6_assignsubmission_file/hw.txt": "student: 1\n" + first(3)}, roster=listed)
    assert final(rows) == {"1": 3, "2": 3}


def test_microsoft_forms_counter_is_no_student():
    header = "ID,Start time,Completion time,Email,Name,1a. Slope,b0 final answer (3 d.p.),b0 working\n"
    rows = (
        "1,,12/10/2026 10:00,ann@example.edu,Ann,0.04754,7.033,14 - 7\n2,,12/9/2026 10:00,ann@example.edu,Ann,3,99,\n"
    )
    assert final(grade(hand(), form(header + rows))) == {"ann@example.edu": 2}


def test_an_assigned_row_takes_nothing_from_the_id_that_it_bore():
    source = form("Student ID,Name,b1\n1001,Ann Lee,0.04754\n1001,Bo Chan,3\n")
    grade(hand("excused: [1001]\n"), source)
    betahat.assign("out", {"row-3": "1002"})
    assert {name: row["excused"] for name, row in grade("hand.yaml", source).items()} == {"1001": True, "1002": False}


def test_a_confirmed_draft_is_imported():
    listed = roster(
        "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 5,Ann Lee,Draft (not submitted),,14\n"
    )
    grade(hand(), {"Ann Lee_5_assignsubmission_file/hw.txt": first(3)}, roster=listed)
    assert not Path("out/moodle-grades.csv").exists()
    run("assign", "out", input="=\n")
    assert rows_of("out/moodle-grades.csv")[1] == ["Participant 5", "3"]
