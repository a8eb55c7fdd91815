"""A whole match of each family, kept on a phone."""

from playwright.sync_api import expect

from tests.browser.pad.kitchen import expect_totals, open_next, save, start_pad, tap, type_scores


def test_rummy_from_two_phones_at_once(new_phone, server, check_accessibility):
    ann, bo = (new_phone(base_url=server.insecure_url, may_fail_requests=True) for _ in range(2))
    start_pad(ann, "rules=danish-500&going_out_bonus=50", "Ann", "Bo")
    bo.goto(ann.url)
    expect(bo.get_by_text("Dealer: Bo")).to_be_visible()

    # Both write the same deal, one with a double tap: it counts once.
    for phone in (ann, bo):
        open_next(phone)
        type_scores(phone, 145, -30)
    ann.get_by_role("button", name="Save").dblclick()
    expect_totals(bo, 145, -30)
    tap(bo, "Save")
    save(bo, "Keep theirs")
    expect_totals(ann, 145, -30)
    expect(bo.get_by_role("button", name="Dealer: Ann")).to_be_visible()

    # They write different deals at once, by points and by cards: both are kept.
    ann.reload()
    open_next(ann)
    open_next(bo)
    tap(ann, "Table and hand", *"80", "Went out (+50)", "Next", "Next", *"40", "Next", *"15")
    tap(ann, "Fine (−50)")
    tap(bo, "Cards", "hearts", "king", "ace", "two", "New meld", "nine", "Next", "Next")
    tap(bo, "Next", "joker", "five")
    expect(bo.locator(".side-tile b")).to_have_text(["35", "−30"])
    check_accessibility(bo)
    save(ann)
    save(bo)
    for phone in (ann, bo):
        expect_totals(phone, 310, -85)

    # A score that the rules cannot give is queried.
    open_next(ann)
    tap(ann, "Score")
    type_scores(ann, 202, 10)
    tap(ann, "Save")
    expect(ann.get_by_role("alert")).to_contain_text("Ann: 202 cannot be right")
    save(ann, "Save anyway")
    expect(bo.locator(".winner-line")).to_have_text("Ann won with 512")
    check_accessibility(bo)

    # The winner follows a removal, its undoing, and a correction.
    tap(bo, "Correct or remove: Deal 4")
    save(bo, "Remove")
    expect(ann.get_by_role("button", name="Write deal 4")).to_be_visible()
    tap(ann, "Undo")
    expect_totals(bo, 512, -75)
    tap(bo, "Correct or remove: Deal 4", *"200")
    save(bo)
    expect(ann.locator(".winner-line")).to_have_text("Ann won with 510")

    tap(ann, "Rematch")
    tap(bo, "Go to the rematch")
    for phone in (ann, bo):
        expect_totals(phone, 0, 0)
        expect(phone.get_by_text("1 house rule")).to_be_visible()
    assert ann.url == bo.url


def test_five_hundred_for_three(phone, check_accessibility):
    start_pad(phone, "rules=five-hundred", "Ann", "Bo", "Cy")

    def choose(group: str, *names: str) -> None:
        for name in names:
            choices = phone.get_by_role("group", name=group, exact=True)
            choices.get_by_role("button", name=name, exact=True).tap()

    open_next(phone)
    choose("Bidder", "Bo")
    choose("Bid", "8", "hearts")
    choose("Tricks: Bo", "8")
    tap(phone, "Save")
    expect(phone.get_by_role("alert")).to_have_text("Tap the tricks taken by Ann.")
    choose("Tricks: Ann", "2")
    check_accessibility(phone)
    save(phone)
    for keys in (
        ["All passed"],
        ["Cy", "Misère", "Took one: lost"],
        ["Bo", "Misère", "None: made"],
    ):
        open_next(phone)
        tap(phone, *keys)
        save(phone)
    expect_totals(phone, 20, 550, -250)
    expect(phone.locator(".winner-line")).to_have_text("Bo won with 550")


def test_golf_by_layout_and_by_keyboard(new_phone, check_accessibility):
    phone = new_phone(may_fail_requests=True)
    start_pad(phone, "rules=cabo&score_limit=20", "Kim", "Lou")
    open_next(phone)
    tap(phone, "Cards", "red king", "ace", "two", "three", "Called Cabo")
    check_accessibility(phone)
    tap(phone, "Next", "Score", "4")
    save(phone)
    expect_totals(phone, 11, 4)

    phone.get_by_role("button", name="Write round 2").press("Enter")
    phone.keyboard.type("13\n2-\n")
    expect(phone.get_by_role("alert")).to_contain_text("Lou: -2 cannot be right")
    phone.keyboard.type("\n2\n")
    expect(phone.locator(".winner-line")).to_have_text("Lou won with 6")
    expect(phone.get_by_role("button", name="Rematch")).to_be_focused()


def test_nothing_typed_is_lost_or_doubled_when_the_line_fails(new_phone):
    phone = new_phone(may_fail_requests=True)
    start_pad(phone, "rules=femhundra", "Ann", "Bo")
    open_next(phone)
    type_scores(phone, 40, -5)
    phone.reload()
    open_next(phone)
    expect(phone.locator(".side-tile b")).to_have_text(["40", "−5"])

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    phone.route("**/rows/*", lose_the_answer, times=1)
    save(phone)
    expect(phone.locator("#outbox li")).to_have_count(0)
    phone.reload()
    expect_totals(phone, 40, -5)
