"""Each system's download in, and its import out. The three students score 3, 5 and 7."""

import zipfile
from pathlib import Path

import pytest
from helpers import first, folder, grade, hand, rows_of, zipped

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


def test_moodle_gets_its_own_worksheet_back():
    worksheet = "ID,Vollständiger Name,Bewertung,Bestwertung,Feedback als Kommentar\n" + "".join(
        f'Teilnehmer/in{i},{name},{old},"28,00",Keep me\n'
        for i, name, old in [
            (7301, "Jane Doe", ""),
            (7302, "Jane Doe", ""),
            (7303, "Zoë Müller", ""),
            (7304, "Al", "9"),
        ]
    )
    rows, _ = imported("moodle", worksheet)
    assert [(row[0][-4:], row[2], row[4]) for row in rows[1:]] == [
        ("7301", "6", "Keep me"),
        ("7302", "10", "Keep me"),
        ("7303", "14", "Keep me"),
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
    assert "Not on the roster, so not in the import: 20418" in said
