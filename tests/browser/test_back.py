"""Back closes what is open over a page, and otherwise goes where it always would."""

from playwright.sync_api import expect

OVERLAY = "dialog:modal, .menu:popover-open, .preview:popover-open"


def test_back_closes_each_overlay_and_leaves_the_page_where_it_was(phone, book):
    phone.goto(f"{book}fast/")
    phone.locator(".page a[href$='combat/']").first.click()
    phone.wait_for_url("**/combat/")
    link = phone.locator(".page p a.ref").filter(visible=True).nth(6)
    link.scroll_into_view_if_needed()
    address, height = phone.url, phone.evaluate("scrollY")
    assert height > 0

    def press(selector):
        phone.locator(selector).filter(visible=True).first.press("Enter")

    openers = [
        lambda: press("[data-open=search]"),
        lambda: press(".dock__item--menu"),
        lambda: press("[data-open=roller]"),
        lambda: phone.locator("[data-open=settings]").first.dispatch_event("click"),
        link.tap,
    ]
    for opener in openers:
        opener()
        expect(phone.locator(OVERLAY)).to_be_visible()
        phone.wait_for_function("history.state.half === 'upper'")
        phone.go_back()
        expect(phone.locator(OVERLAY)).to_have_count(0)
        assert (phone.url, phone.evaluate("scrollY")) == (address, height)

    # One that was closed by hand costs no extra press, in either direction.
    press("[data-open=search]")
    expect(phone.locator(OVERLAY)).to_be_visible()
    phone.keyboard.press("Escape")
    phone.go_back()
    expect(phone).to_have_url(f"{book}fast/")
    phone.go_forward()
    expect(phone).to_have_url(address)
    phone.wait_for_function(f"Math.abs(scrollY - {height}) < 2")
