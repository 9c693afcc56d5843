"""A player who is quicker than the page: taps in quick succession, and answers that are held back."""

from contextlib import contextmanager

from tests.support.chromium import PHONE

# From now on each request to the engine waits in `held`, until the test lets it through.
HOLD_REQUESTS = """() => {
  const post = Worker.prototype.postMessage;
  window.held = [];
  Worker.prototype.postMessage = function (order) {
    if (order.request) held.push(() => post.call(this, order));
    else post.call(this, order);
  };
  window.releaseAll = () => {
    Worker.prototype.postMessage = post;
    for (const send of held.splice(0)) send();
  };
}"""


def release_one(page):
    page.wait_for_function("held.length")
    page.evaluate("held.shift()()")


class Finger:
    """Taps a spot on the screen. The page's clock stands still meanwhile, so the gap is exact on any machine."""

    def __init__(self, page):
        self.page = page
        page.clock.install()

    @contextmanager
    def hurrying(self):
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)
        yield
        self.page.clock.resume()

    def spot(self, control):
        control.click(trial=True)
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *spots, gap=250):
        pointer = self.page.touchscreen.tap if self.page.viewport_size == PHONE["viewport"] else self.page.mouse.click
        with self.hurrying():
            for spot in spots:
                pointer(*spot)
                self.page.locator(".is-waiting, .tray__roll[aria-busy=true]").first.wait_for(state="detached")
                self.page.clock.run_for(gap)

    def twice(self, control, gap=250):
        x, y = self.spot(control)
        self.tap((x, y), (x + 3, y - 2), gap=gap)
