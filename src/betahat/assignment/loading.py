"""Open an assignment with its keys, from the user's cache where nothing that they depend on has changed."""

import contextlib
import importlib.util
import os
import pickle
import sys
from pathlib import Path

from betahat.assignment import issued
from betahat.assignment.variants import Keys
from betahat.storage.text import decode, read_bytes
from betahat.storage.writing import digest, write_whole
from betahat.values.errors import BetahatError, SpecError

_PACKAGE = Path(__file__).parent.parent
_KEPT = 200


def load(path: Path, use_issued: bool = True) -> Keys:
    if path.is_dir() or not path.exists():
        raise BetahatError(f"{path} is not a file. Give the path of a spec, such as assignments/NAME.yaml.")
    text = decode(read_bytes(path))
    record = issued.read(path) if use_issued else issued.Issued()
    entry = _cache_folder() / f"{digest(repr((path.stem, text, record.draws, _environment())))}.pickle"
    keys = _from_cache(entry, path)
    if keys is None:
        keys, files = _build(path, text, record)
        with contextlib.suppress(OSError):  # a cache that cannot be written only costs time
            write_whole(entry, pickle.dumps((files, keys)), is_private=True)
            for old in sorted(entry.parent.glob("*.pickle"), key=lambda file: file.stat().st_mtime)[:-_KEPT]:
                old.unlink()
    issued.refuse_changes(path, record, keys.assignment)
    return keys


def _build(path: Path, text: str, record: issued.Issued) -> tuple[Keys, dict[str, str]]:
    from betahat.assignment.building import build
    from betahat.storage import yaml_text

    document = yaml_text.load(str(path), text)
    assignment, files = build(document, path)
    issued.refuse_changes(path, record, assignment)
    keys = Keys(assignment, record.draws)
    try:
        keys.save_all()
        if not keys.saved:
            keys.of_variant("trial")
    except SpecError as error:
        raise document.error(error.where, error.cause, error.fix) from error
    return keys, files


def _from_cache(entry: Path, spec: Path) -> Keys | None:
    try:
        files, keys = pickle.loads(entry.read_bytes())
        fresh = all(digest((spec.parent / name).read_bytes()) == content for name, content in files.items())
    except (OSError, pickle.UnpicklingError, EOFError, ValueError):
        return None
    return keys if fresh and isinstance(keys, Keys) else None


def _cache_folder() -> Path:
    from platformdirs import user_cache_path

    folder = user_cache_path("betahat")
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        folder.chmod(0o700)  # it holds keys
    return folder


def _environment() -> list[object]:
    """Our own source and data, and the installed numerical libraries."""
    files = [
        Path(root, name)
        for root, _, names in os.walk(_PACKAGE)
        for name in names
        if name.endswith((".py", ".csv", ".yaml"))
    ]
    found = (importlib.util.find_spec(library) for library in ("numpy", "scipy", "statsmodels"))
    libraries = [Path(library.origin).stat().st_mtime_ns for library in found if library and library.origin]
    return [sys.version, libraries, digest(b"".join(file.read_bytes() for file in sorted(files)))]
