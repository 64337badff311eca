"""Each system's download in, and its import out. The three students score 3, 5 and 7."""

import zipfile
from pathlib import Path

import pytest
from helpers import DATA, first, folder, grade, hand, rows_of, zipped

import betahat

A, B, C, EARLIER = first(3), first(5), first(7), first(1)
SIDECAR = "Name: {0} ({1})\nAssignment: HW_1\n\nSubmission Field:\n{2}\n\nComments:\nNone.\n"
NO_TEXT = "There is no student submission text data for this assignment."
METADATA = "".join(
    f"submission_{i}:\n  :submitters:\n  - :name: N{i}\n    :sid: '00{i}'\n    :email: n{i}@example.edu\n"
    "  :created_at: 2027-01-05 06:58:05.746365000 Z\n  :results:\n    output: a: b: c\n...\n"
    for i in (1, 2, 3)
)
DOWNLOADS = {
    "canvas": {
        "team_3_4101_90017_hw.txt": A,
        "müllerzoë_LATE_4102_90018_hw_1-2.txt": first(2),
        "müllerzoë_LATE_4102_90019_rest.md": B,
        "limei_4103_text.html": C.replace("\n", "<br>"),
        "__MACOSX/._team_3_4101_90017_hw.txt": "\0\5",
    },
    "moodle": {
        "Jane Doe_7301_assignsubmission_file/hw.txt": A,
        "Jane Doe_7302_assignsubmission_file_hw.txt": B,
        "Zoë Müller_7303_assignsubmission_onlinetext/onlinetext.html": C.replace("\n", "<br>"),
    },
    "blackboard": {
        "HW_1_jdoe_attempt_2027-01-05-21-00-00_hw.txt": A,
        "HW_1_jdoe_attempt_2027-01-05-21-00-00.txt": SIDECAR.format("Jane Doe", "jdoe", NO_TEXT),
        "HW_1_m_li_attempt_2027-01-05-21-00-00.txt": SIDECAR.format("Mei Li", "m_li", B.replace("\n", "<br>")),
        "HW_1_zoe_attempt_2027-01-05-09-00-00_hw.txt": EARLIER,
        "HW_1_zoe_attempt_2027-01-05-09-00-00.txt": SIDECAR.format("Zoë", "zoe", NO_TEXT),
        "HW_1_zoe_attempt_2027-01-05-21-00-00_hw.txt": C,
        "HW_1_zoe_attempt_2027-01-05-21-00-00.txt": SIDECAR.format("Zoë", "zoe", NO_TEXT),
    },
    "brightspace": {
        "20417-8831 - Jane Doe - Jan 5, 2027 900 AM/hw.txt": A,
        "20418-8831 - Mei Li - Jan 5, 2027 900 AM - hw.txt": B,
        "20419-8831 - Zoë Müller - Jan 5, 2027 1215 PM/hw.txt": EARLIER,
        "20419-8831 - Zoë Müller - Jan 5, 2027 120 PM/hw.txt": C,
        "index.html": "<html></html>",
    },
    "gradescope": {"export/submission_metadata.yml": METADATA}
    | {f"export/submission_{i}/hw.txt": text for i, text in enumerate((A, B, C), 1)},
}
TITLE = "Least squares by hand"


@pytest.mark.parametrize("system", DOWNLOADS)
@pytest.mark.parametrize("packed", [zipped, folder])
def test_a_download_is_recognised_zipped_or_not(system, packed):
    grading = betahat.grade(hand(), packed(DOWNLOADS[system]))
    assert grading.system == system
    assert sorted((entry.score, entry.status) for entry in grading.students) == [
        (3, "final"),
        (5, "final"),
        (7, "final"),
    ]


def test_plain_files_with_numbers_in_their_names_are_not_taken_for_canvas():
    assert len(grade(hand(), {"hw_2027_01_ann.txt": A, "hw_2027_01_bo.txt": B})) == 2


def test_a_hand_in_with_no_file_and_a_group_are_listed():
    rows = grade(hand(), zipped({"HW_1_al_attempt_2027-01-05-21-00-00.txt": SIDECAR.format("Al", "al", NO_TEXT)}))
    assert "no file" in rows["al"]["problem"]
    pair = METADATA.replace("  - :name: N1", "  - :name: N9\n    :sid: '009'\n  - :name: N1")
    rows = grade(hand(), zipped(DOWNLOADS["gradescope"] | {"export/submission_metadata.yml": pair}))
    assert [(rows[who]["score"], rows[who]["notes"]) for who in ("001", "009")] == [
        (3, ["A group submission of 2 students."])
    ] * 2


def imported(system, roster, files=None, **options):
    Path("roster.csv").write_text(roster, "utf-8")
    grading = betahat.grade(hand(), zipped(files or DOWNLOADS[system]), roster="roster.csv", out="out", **options)
    return rows_of(f"out/{system}-grades.csv"), " ".join(grading.messages)


def test_canvas_import_leaves_out_provisional_and_missing_students():
    gradebook = (
        f"Student,ID,SIS User ID,Section,Quiz (1),{TITLE} (5521)\n    Points Possible,,,,5,14\n"
        '"Doe, Jane",4101,s1,A,4,\n"Müller, Zoë",4102,s2,A,,\n"Li, Mei",4103,s3,A,,9\n"Roe, Al",4104,s4,A,,8\n'
    )
    files = DOWNLOADS["canvas"] | {"limei_4103_text.html": "b1: 1 or 2"}
    rows, said = imported("canvas", gradebook, files)
    assert rows == [
        ["Student", "ID", "Section", f"{TITLE} (5521)"],
        ["Doe, Jane", "4101", "", "3"],
        ["Müller, Zoë", "4102", "", "5"],
    ]
    assert "Provisional totals left out of these files: 1" in said
    assert (
        zipfile.ZipFile("out/canvas-feedback.zip")
        .read("team_3_4101_90017_hw.txt")
        .decode()
        .startswith(f"{TITLE}\nScore: 3 of 14")
    )
    assert len(imported("canvas", gradebook, files, provisional=True)[0]) == 4


def test_moodle_gets_back_only_the_columns_that_it_needs():
    worksheet = "ID,Vollständiger Name,Bewertung,Bestwertung,Zuletzt geändert (Bewertung),Kommentar\n" + "".join(
        f'Teilnehmer/in{i},{name},{old},"28,00",-,Keep me\n'
        for i, name, old in [
            (7301, "Jane Doe", ""),
            (7302, "Jane Doe", ""),
            (7303, "Zoë Müller", ""),
            (7304, "Al", "9"),
        ]
    )
    rows, said = imported("moodle", worksheet)
    assert said.index("moodle-grades.csv") < said.index("moodle-feedback.zip")
    assert rows == [
        ["ID", "Bewertung", "Zuletzt geändert (Bewertung)"],
        ["Teilnehmer/in7301", "6", "-"],
        ["Teilnehmer/in7302", "10", "-"],
        ["Teilnehmer/in7303", "14", "-"],
    ]
    assert "Jane Doe_7302_assignsubmission_file/feedback.html" in zipfile.ZipFile("out/moodle-feedback.zip").namelist()


def test_blackboard_and_brightspace_imports():
    column = "HW 1 [Total Pts: 14 Score] |48213"
    rows, _ = imported(
        "blackboard",
        f"Last Name,First Name,Username,{column}\nDoe,Jane,jdoe,\nLi,Mei,m_li,\nRoe,Al,al,9\n",
        column="HW 1",
    )
    assert rows == [["Username", column], ["jdoe", "3"], ["m_li", "5"]]
    rows, said = imported(
        "brightspace", "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#0012,Doe,Jane,#\n#0013,Muller,Zoe,#\n"
    )
    assert rows == [
        ["OrgDefinedId", f"{TITLE} Points Grade", "End-of-Line Indicator"],
        ["#0012", "3", "#"],
        ["#0013", "7", "#"],
    ]
    assert "Held, so in none of the LMS's files: 20418" in said


JANE = {
    "canvas": {"doejane_4101_90017_hw.txt": C},
    "blackboard": {"HW_jdoe_attempt_2027-01-05-21-00-00_hw.txt": C},
    "brightspace": {"20417-8831 - Jane Doe - Jan 5, 2027 900 AM/hw.txt": C},
}
CANVAS = 'Student,ID,SIS User ID,Section,{title} (5)\n    Points Possible,,,,"{most}"\n"Doe, Jane",4101,s1,A,{old}\n'


@pytest.mark.parametrize(
    ("system", "roster"),
    [
        ("canvas", CANVAS.format(title=TITLE, most="100.00", old="")),
        ("canvas", CANVAS.format(title=TITLE, most="100,00", old="")),
        ("blackboard", f"Username,{TITLE} [Total Pts: 100 Score] |48\njdoe,\n"),
        ("blackboard", f"Username,{TITLE} [Total Pts: up to 100 Score] |48\njdoe,\n"),
        ("brightspace", f"OrgDefinedId,Name,{TITLE} Points Grade <Numeric MaxPoints:100 Weight:5>\n#1,Jane Doe,\n"),
    ],
)
def test_grades_are_scaled_to_the_columns_maximum(system, roster):
    rows, said = imported(system, roster, JANE[system])
    assert "50" in rows[1]
    assert "scaled from 14 to the maximum of 100" in said


def test_canvas_gets_no_title_that_it_would_skip():
    roster = CANVAS.format(title="Final Grade project", most=14, old="")
    rows, said = imported("canvas", roster, JANE["canvas"], column="Final Grade project")
    assert rows[0][-1] == "final grade project (5)"
    assert "Canvas skips any column with “Final Grade”" in said


def test_nobody_is_told_to_upload_an_empty_file():
    _, said = imported("canvas", CANVAS.format(title=TITLE, most=14, old=""), {"doejane_4101_90017_hw.R": C})
    assert "canvas-feedback.zip" not in said
    assert not Path("out/canvas-feedback.zip").exists()


def test_an_excusal_in_canvas_is_not_overwritten():
    Path("roster.csv").write_text(CANVAS.format(title=TITLE, most=14, old="EX"))
    grading = betahat.grade(hand(), zipped(JANE["canvas"]), roster="roster.csv", out="out")
    assert "Excused in Canvas, so not in the import: s1." in grading.messages


def test_an_anonymous_download_gives_no_canvas_id_and_a_group_is_named():
    roster = CANVAS.format(title=TITLE, most=14, old="")
    Path("roster.csv").write_text(roster.replace("4101", "12345"))
    (row,) = grade(hand(), zipped({"anon_12345_90017_hw.txt": A}), roster="roster.csv").values()
    assert (row["held"], row["canvas_id"]) == ("Not on the roster.", None)
    imported("canvas", roster, {"team3_4101_90017_hw.txt": A})
    assert "If that is a group, only this member gets the grade" in rows_of("out/grades.csv")[1][-1]


def moodle(name, deadline=""):
    """Downloads and worksheets that Moodle 4.5 wrote for made-up users, with answers that score 7 put in."""
    members = zipfile.ZipFile(DATA / f"moodle/{name}.zip").namelist()
    download = zipped({member: C.replace("\n", "<br>") if member.endswith(".html") else C for member in members})
    grading = betahat.grade(hand(deadline), download, roster=DATA / f"moodle/{name}.csv", out=name)
    rows = rows_of(f"{name}/moodle-grades.csv") if Path(name, "moodle-grades.csv").exists() else []
    return {row[0].split()[1]: row[1] for row in rows[1:]}, " ".join(grading.messages)


def test_a_moodle_teams_grade_and_feedback_go_to_its_members():
    assert moodle("team")[0] == dict.fromkeys("1346", "50")
    assert sorted(name.split("_")[1] for name in zipfile.ZipFile("team/moodle-feedback.zip").namelist()) == [*"1346"]


def test_moodles_extensions_drafts_scales_and_blind_marking():
    grades, _ = moodle("plain", "due: 2027-01-01 12:00\ntimezone: UTC\nlate: {per_day: 10%}\n")
    assert grades == dict.fromkeys(["15", "16", "17", "18", "19"], "50") | {"14": "45"}
    assert moodle("blind")[0] == {"9": "50", "11": "50"}
    grades, said = moodle("draft")
    assert grades == {"30": "50"}
    assert "Held, so in none of the LMS's files: st0@example.com" in said
    grades, said = moodle("scale")
    assert not grades
    assert "graded on a scale" in said


def test_another_assignments_worksheet_gives_nobody_a_grade():
    rows = grade(hand(), DATA / "moodle/plain.zip", roster=DATA / "moodle/draft.csv")
    assert all(row["held"] for row in rows.values())
