"""Made-up classes of any size, in which one answer in five is wrong, each in its own way."""

import io
import random
import re
import zipfile

import docx

import betahat

NUMBER = re.compile(r"(?<![\w.])-?\d+\.\d+(?:e-?\d+)?")
MESSY = (
    "{id} = {text}",
    "- **{id}:** about {text}",
    "{id}: got {text}",
    "{id}:\n  {text} (from R)",
    "{ID}: ≈ {text}",
)
OPENINGS = ("", "I think that ", "From the output, ", "This tells us: ", "In this sample, ")


class Answers(dict):
    """{id: text}, with the printed number of each."""

    numbers = ()


def answers(solution, chance):
    """The answers of a solved file."""

    def typed(number):
        off = 1 if chance.random() < 0.8 else chance.uniform(1.1, 2)
        return f"{float(number[0]) * off:.{chance.choice((4, 5))}g}"

    lines = dict(re.findall(r"(?m)^(\w+): (.+)$", solution))
    stamps = ("student", "assignment", "variant")
    given = Answers({id: NUMBER.sub(typed, text) for id, text in lines.items() if id not in stamps})
    given.numbers = re.findall(r"(?m)^# \[(\d+[a-z]+)\]", solution)
    return given


def clean(given, chance):
    return "".join(f"{id}: {text}\n" for id, text in given.items()).encode()


def messy(given, chance):
    lines = [chance.choice(MESSY).format(id=id, ID=id.upper(), text=text) for id, text in given.items()]
    return "\r\n".join(["Homework 3", "", *lines]).encode(chance.choice(("utf-8", "utf-16")))


def sentences(given, chance):
    return clean({id: chance.choice(OPENINGS) * (len(text) > 60) + text for id, text in given.items()}, chance)


def word(given, chance):
    document, saved = docx.Document(), io.BytesIO()
    for id, text in given.items():
        document.add_paragraph(f"{id}: {text}")
    document.save(saved)
    return saved.getvalue()


def report(given, chance):
    """A console session under each part's printed number."""
    lines = []
    for number, (id, text) in zip(given.numbers, given.items(), strict=True):
        printed = chance.choice((f"> {id}\n[1] {text}", f"> print({id})\n\nSo the answer is {text}."))
        lines.append(f"{number})\n> {id} <- work_out(fit, 2)\n{printed}\n")
    return "\n".join(lines).encode()


def write_class(spec, folder, size, form, *, own=False):
    folder.mkdir()
    chance, shared = random.Random(size), None if own else betahat.solve(spec)
    for number in range(size):
        student = f"s{number:04d}"
        given = answers(shared or betahat.solve(spec, student), chance)
        (folder / f"{student}.{'docx' if form is word else 'txt'}").write_bytes(form(given, chance))
    return folder


def as_canvas_download(folder):
    with zipfile.ZipFile(download := folder.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED) as archive:
        for number, file in enumerate(sorted(folder.iterdir()), 10_000):
            archive.write(file, f"student_{number}_{number + 5_000_000}_answers.txt")
    return download
