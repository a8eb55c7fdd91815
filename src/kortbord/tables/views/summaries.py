"""A table's title, rules, counts and summary, in the reader's language."""

from gettext import NullTranslations

from kortbord.core.rules import Rules
from kortbord.games.deal import Deal
from kortbord.tables.model.table import Table
from kortbord.tables.views.state import CountLine, Difference, RulesInForce, Summary


def show_summary(table: Table, key: str | None, words: NullTranslations) -> Summary:
    seat, waiting_for = table.seat_of(key), table.waiting_for()
    return {
        "table": table.id,
        "title": show_title(table, words),
        "preset": table.rules.preset,
        "family": table.family.name,
        "phase": table.phase,
        "seat": seat,
        "names": [other.name for other in table.seats],
        "waiting_for": waiting_for,
        "your_turn": any(own in waiting_for for own in table.seats_of(key)),
        "totals": table.series.totals,
        "winners": table.series.winners,
        "sides": table.series.sides,
        "lowest_wins": table.family.lowest_wins,
        "ended": table.document.is_ended,
        "match_number": table.match.number,
        "deal_number": table.deal_number,
        "updated_at": table.document.timing.moved_at,
        "club": table.document.club,
    }


def show_rules(table: Table, words: NullTranslations) -> RulesInForce:
    rules, family = table.rules, table.family
    return {
        "preset": rules.preset,
        "family": family.name,
        "title": show_title(table, words),
        "summary": rules.standard().summary.render(words),
        "min_players": family.min_players,
        "max_players": family.max_players,
        "players": family.player_counts(rules),
        "options": rules.options(),
        "differences": show_differences(rules, words),
        "reference": dict(family.reference(rules)),
    }


def show_differences(rules: Rules, words: NullTranslations) -> list[Difference]:
    """How these rules differ from their preset's."""
    standard = rules.standard().rules
    changed = [(rules.option(name), value) for name, value in rules.differences().items()]
    return [
        {
            "option": option.name,
            "label": option.label.render(words),
            "value": option.describe(value).render(words),
            "standard": option.describe(getattr(standard, option.name)).render(words),
        }
        for option, value in changed
    ]


def show_count(deal: Deal, words: NullTranslations) -> list[list[CountLine]]:
    """Each seat's itemised count of a finished deal."""
    return [
        [
            {
                "kind": line.kind,
                "label": line.label.render(words),
                "cards": list(line.cards),
                "points": line.points,
            }
            for line in lines
        ]
        for lines in deal.itemise()
    ]


def show_title(table: Table, words: NullTranslations) -> str:
    return table.document.title or table.rules.standard().title.render(words)
