"""What a browser below the floor is told."""

from playwright.sync_api import expect


def test_only_a_browser_that_lacks_nested_styles_is_told_that_it_is_too_old(phone):
    def without_nesting(route):
        styles = route.fetch().text().replace("selector(&)", "selector(:unheard-of)")
        route.fulfill(body=styles, content_type="text/css")

    notice = phone.get_by_text("too old for Kortbord")
    phone.goto("/")
    expect(notice).to_be_hidden()
    phone.route("**/base.css", without_nesting)
    phone.reload()
    expect(notice).to_be_visible()
