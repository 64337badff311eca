"""Set up .venv with nothing but Python and pip, then run betahat or its checks in it.

python run.py demo      any betahat command
python run.py test      ruff, mypy and the tests; further arguments go to pytest
python run.py lowest    the tests, on the oldest version of each library that we permit
"""

import importlib.util
import os
import re
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
PYTEST = ["pytest", "-n", "auto", "--dist", "loadgroup"]


def set_up(extras, lowest=False):
    """Returns the environment's Python."""
    environment = HERE / (".venv-lowest" if lowest else ".venv")
    python = environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = environment / f"installed{extras}"
    wanted = (HERE / "pyproject.toml").read_text("utf-8")
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        return python
    print(f"Setting up {environment.name}. This takes a minute, once.", file=sys.stderr)
    # Debian's Python comes without ensurepip; the system's pip then fills the environment.
    has_own_pip = importlib.util.find_spec("ensurepip") is not None
    venv.create(environment, with_pip=has_own_pip)
    pip = [python, "-m", "pip"] if has_own_pip else [sys.executable, "-m", "pip", "--python", python]
    pins = [f"{name}=={version}" for name, version in re.findall(r'"([\w.-]+)>=([\d.]+)",', wanted)] if lowest else []
    subprocess.run([*pip, "install", "--quiet", "--editable", f"{HERE}{extras}", *pins], check=True)
    stamp.write_text(wanted, "utf-8")
    return python


def main(arguments):
    if arguments[:1] == ["lowest"]:
        return subprocess.call([set_up("[dev]", lowest=True), "-m", *PYTEST, *arguments[1:]], cwd=HERE)
    if arguments[:1] != ["test"]:
        return subprocess.call([set_up(""), "-m", "betahat", *arguments])
    python = set_up("[dev]")
    checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], [*PYTEST, *arguments[1:]])
    return max(subprocess.call([python, "-m", *check], cwd=HERE) for check in checks)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
