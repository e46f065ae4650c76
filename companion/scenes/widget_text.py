"""The things on a board as lines of text, for scripts and tests."""

from companion.scenes.widgets import (
    Claims,
    CribEntry,
    Grid,
    Invitation,
    Legend,
    Pile,
    Recap,
    Seat,
    Step,
    Tile,
    Track,
    Vote,
)


def vote_lines(vote: Vote) -> list[str]:
    lines = [*vote.lines, vote.verdict]
    if vote.up is not None:
        lines.append(f"{vote.up_label} {vote.up}, {vote.down_label} {vote.down}")
    lines += [f"{label} {count}" for label, count in vote.picks]
    return lines


def grid_lines(grid: Grid) -> list[str]:
    """A line for each vote of a history."""
    lines = []
    for column in grid.columns:
        cells = []
        for name, cell in zip(grid.names, column.cells, strict=True):
            parts = [name, {"up": "▲", "down": "▼"}.get(cell.thumb, cell.text)]
            if cell.leads:
                parts.append(f"({grid.leader})")
            if cell.member:
                parts.append(f"({grid.member})")
            cells.append(" ".join(part for part in parts if part))
        foot = f"{grid.feet}: {column.foot}" if grid.feet and column.foot else column.foot
        lines.append(f"{column.head}: {', '.join(cells)}. {foot}".rstrip())
    return lines


def crib_text(entry: CribEntry) -> str:
    powers = " · ".join(filter(None, (entry.pictured or entry.words, entry.aside)))
    return f"{entry.role}: {powers}"


def tile_text(tile: Tile) -> str:
    text = f"{tile.title}: {tile.note}"
    return f"> {text}" if tile.pointed else text


def story_lines(seats: tuple[Seat, ...], legend: Legend) -> list[str]:
    """A line for each seat that has made claims and, if there is any, the legend."""
    lines = []
    for seat in seats:
        if seat.claims:
            claimed = ", ".join(_claims_text(claims, legend) for claims in seat.claims)
            lines.append(f"{seat.name} · {legend.claimed}: {claimed}")
    if lines:
        lines.append(f"2 {legend.twice} · ? {legend.doubted} · / {legend.caught}, {legend.covered}")
    return lines


def _claims_text(claims: Claims, legend: Legend) -> str:
    fates = (claims.doubted, legend.doubted), (claims.caught, legend.caught), (claims.proven, legend.proven)
    tested = ", ".join(f"{count} {word}" for count, word in fates if count)
    text = f"{claims.role} {claims.times}"
    return f"{text} ({tested})" if tested else text


def invitation_lines(invitation: Invitation) -> list[str]:
    lines = []
    if wifi := invitation.wifi:
        lines += [wifi.caption, f"{wifi.name} {wifi.password}"]
    return [*lines, invitation.caption, f"{invitation.address} {invitation.code}"]


def recap_lines(recap: Recap) -> list[str]:
    true_claim, lie, _, _ = recap.legend
    lines = [" · ".join(recap.labels)]
    for lane in recap.lanes:
        parts = [f"{mark.role} ({lie if mark.lie else true_claim})" for mark in lane.marks]
        if lane.note:
            parts.append(lane.note)
        lines.append(f"{lane.name} ({lane.card}): {', '.join(parts)}")
    lines += [f"{heading}: {sentence}" for heading, sentence in recap.highlights]
    return lines


def track_text(track: Track) -> str:
    steps = ", ".join(map(_step_text, track.steps))
    return f"{track.title}: {steps}"


def _step_text(step: Step) -> str:
    mark = {"now": "?", "up": "▲", "down": "▼"}.get(step.state, "")
    note = f"({step.note})" if step.note else ""
    return " ".join(part for part in (step.text, mark, note) if part)


def _pile_text(pile: Pile) -> str:
    text = f"{pile.count} {pile.name}"
    return f"{text} ({pile.pending:+})" if pile.pending else text


def seat_text(seat: Seat) -> str:
    parts = [_pile_text(pile) for pile in seat.piles]
    if seat.bundles and seat.bundles.count:
        parts.append(f"{seat.bundles.name} {seat.bundles.count}")
    parts += [f"x {role}" for role in seat.covers]
    if seat.score is not None:
        parts.append(f"score {seat.score}")
    thumb = {"open": "to vote", "cast": "voted", "up": "▲", "down": "▼"}.get(seat.thumb, "")
    parts += [seat.card, *(badge.text for badge in seat.badges), thumb, seat.note]
    listed = ", ".join(part for part in parts if part)
    return f"{seat.place} {seat.name}: {listed}".rstrip(": ")
