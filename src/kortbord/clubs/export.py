"""A club's history as spreadsheets."""

from gettext import NullTranslations

from kortbord.clubs.document import Overview
from kortbord.clubs.matches import ClubMatch
from kortbord.clubs.roster import Roster
from kortbord.clubs.state import game_title, standings_of
from kortbord.core.text import Text
from kortbord.scorepad.sheets import delimited
from kortbord.scorepad.sheets.writing import Rows, name_cell, text_cell


def write_csv(
    matches: list[ClubMatch], roster: Roster, words: NullTranslations, separator: str
) -> bytes:
    return delimited.write_rows(_match_rows(matches, roster, words), separator)


def write_xlsx(matches: list[ClubMatch], roster: Roster, words: NullTranslations) -> bytes:
    from kortbord.scorepad.sheets import workbook  # openpyxl takes longer to load than all the rest

    standings = standings_of(Overview.of(matches, roster).standings, roster)
    rows = _headings(words, Text("Name"), Text("Played"), Text.within("matches", "Won"))
    rows += [[name_cell(row.name), row.played, row.won] for row in standings]
    return workbook.write_sheets(
        {
            Text("Standings").render(words): rows,
            Text("Matches").render(words): _match_rows(matches, roster, words),
        }
    )


def _match_rows(matches: list[ClubMatch], roster: Roster, words: NullTranslations) -> Rows:
    """A row for each person in each match. Yes and no are 1 and 0, so that they can be summed."""
    rows = _headings(
        words,
        Text.within("over their numbers", "Match"),
        Text("Date"),
        Text("Game"),
        Text("House rules"),
        Text("Name"),
        Text.within("sheet heading", "Total"),
        Text("Best deal"),
        Text.within("matches", "Won"),
        Text("Left out"),
    )
    for number, match in enumerate(matches, 1):
        report = match.report
        day, game = text_cell(f"{match.day:%Y-%m-%d}"), text_cell(game_title(report.preset, words))
        for side in report.sides:
            best = text_cell("") if side.best_deal is None else side.best_deal
            result = (side.total, best, int(side.has_won), int(match.key in roster.left_out))
            for name in roster.people(side.names):
                rows.append([number, day, game, name_cell(report.title), name_cell(name), *result])
    return rows


def _headings(words: NullTranslations, *texts: Text) -> Rows:
    return [[text_cell(text.render(words)) for text in texts]]
