"""Every system, by name."""

from betahat.classroom.handins import File, Handin, plain_handins, unwrapped
from betahat.classroom.roster import Roster
from betahat.lms import autolab, blackboard, brightspace, canvas, gradescope, moodle, prairielearn, vpl
from betahat.lms.system import System

# In the order in which they are tried. Canvas's names are the least distinctive.
SYSTEMS = {
    module.SYSTEM.name: module.SYSTEM
    for module in (gradescope, moodle, blackboard, brightspace, canvas, autolab, prairielearn, vpl)
}


def recognise(files: list[File], roster: Roster) -> tuple[System | None, list[Handin]]:
    views = list(unwrapped(files))
    for view in views:
        for system in SYSTEMS.values():
            if handins := system.recognise(view, roster):
                return system, handins
    return None, plain_handins(views[-1])
