"""Conditions for `stage`, each about seat 0."""

from tests.browser.staging import offered, prefer

# These hands leave seven cards in the stock, so a deal lasts only a few rounds.
SHORT_DEAL = {
    "rules": "femhundra",
    "seats": ["human", "beginner", "beginner", "beginner"],
    "options": {"hand_size": 11, "target": 10_000},
}


def view(deal):
    return deal.view(0).to_dict()


def offers(start, at_least=1):
    """Seat 0 is on turn, with so many legal moves that start like this."""

    def holds(deal):
        moves = offered(deal, 0) if deal.to_act[0] == 0 else []
        return sum(move.startswith(start) for move in moves) >= at_least

    return holds


def first(deal, start):
    return next(move for move in offered(deal, 0) if move.startswith(start))


def hoard(deal, seat):
    """Seat 0 takes the whole pile every time, and nobody lays anything."""
    whole_pile = f"take {len(view(deal)['pile'])}"
    return prefer(whole_pile if seat == 0 else "draw", "discard")(deal, seat)


def others_meld(deal, seat):
    """Seat 0 keeps its cards, and the others lay melds for it to build on."""
    return prefer("draw", "discard" if seat == 0 else "meld", "discard")(deal, seat)


def winning_move(deal):
    """A discard with which seat 0 wins a match to 50, if it has one."""
    for move in offered(deal, 0):
        after = deal.copy()
        after.play(0, move)
        if after.is_over and move.startswith("discard") and after.scores[0] >= 50:
            return after.scores[0] > after.scores[1] and move
    return None
