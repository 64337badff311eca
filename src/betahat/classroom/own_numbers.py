"""Which variant a hand-in is marked on."""

from collections.abc import Sequence

from betahat.assignment.variants import Keys
from betahat.classroom.handins import Handin
from betahat.classroom.identity import Owner
from betahat.classroom.roster import Roster
from betahat.values.ids import called_by, folded

_MOST_TRIED = 6


def variants_for(
    keys: Keys, handin: Handin, owner: Owner, stamp: str, roster: Roster, trusts_student_line: bool
) -> tuple[Sequence[str], str]:
    """The variants that this student may have been given, the likeliest first, and a doubt about them."""
    if not keys.assignment.varies:
        return [""], ""
    given = handin.ids if handin.is_vouched or not owner.is_assigned else ()
    ids = (*(owner.listed.ids if owner.listed else ()), *given, *handin.partners)
    labels = list(dict.fromkeys([folded(owner.student), *called_by(ids), *(folded(own.text) for own in given)]))
    # Nothing ties a typed id to a student whom only an LMS's number names, or to one who typed their username into a
    # pool's page. It is believed if no classmate has it too, which only a run over the whole class can tell.
    can_be_believed = (trusts_student_line or not handin.ids) and not roster.called(owner.declared)
    is_believed = can_be_believed and (keys.assignment.pool or not owner.listed)
    is_theirs = folded(owner.declared) in (*labels, *owner.labels) or owner.listed in roster.called(owner.declared)
    typed = []
    if owner.declared and (is_believed or is_theirs):
        typed = keys.variants_of(owner.declared)
    own = list(dict.fromkeys([*typed, *(keys.variant_of(label) for label in labels)]))
    if stamped := next((variant for variant in own if folded(variant) == folded(stamp)), None):
        return [stamped], ""
    issued = [variant for variant in own if variant in keys.issued]
    if stamp:
        return (issued or own)[:1], "The file is stamped with other numbers than this student's own."
    if keys.issued and not issued:
        return own[:1], "No handout was issued under this id, so we cannot be sure which numbers were used."
    return (issued or own)[: 1 if typed and typed[0] in (issued or own) else _MOST_TRIED], ""
