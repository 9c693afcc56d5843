"""A page under WebDriver, driven by the names that a reader sees. Every step waits until it can be taken."""

from contextlib import contextmanager
from urllib.parse import urljoin

from selenium.common import ElementClickInterceptedException, NoSuchFrameException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 60
CONTROLS = "a, button, summary, label, [role=option]"
FIELDS = "input, textarea"

_FIND = """
  const [selector, name] = arguments;
  const within = [...document.querySelectorAll("dialog:modal, .menu:popover-open")].at(-1) ?? document;
  const nameOf = (one) => one.ariaLabel ?? (one.labels?.[0] ?? one).innerText.trim().split("\\n")[0].trim();
  const matches = (one) => one.checkVisibility() && (name === null || nameOf(one) === name);
  return [...within.querySelectorAll(selector)].find(matches);
"""
_IS_CLEAR = """
  const [element, where] = arguments;
  const { left, top, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + width / 2, top + (where === "middle" ? height / 2 : 8)));
"""


class Visitor:
    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def visit(self, path):
        return self._load(self.driver.get, urljoin(self.server.url, path))

    def reload(self):
        return self._load(self.driver.refresh)

    def _load(self, command, *arguments):
        """WebKit's driver may answer while the old page is still there."""
        self.evaluate("window.isOld = true")
        command(*arguments)
        return self.holds("!window.isOld && document.readyState === 'complete'")

    @contextmanager
    def in_another_tab(self):
        first = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        try:
            yield
        finally:
            self.driver.close()
            self.driver.switch_to.window(first)

    def evaluate(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def until(self, condition, what):
        passing = [ElementClickInterceptedException, NoSuchFrameException, StaleElementReferenceException]
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.1, ignored_exceptions=passing)
        return wait.until(lambda _: condition(), f"Waited in vain for {what}")

    def holds(self, expression):
        self.until(lambda: self.evaluate(expression), expression)
        return self

    def find(self, selector, name=None):
        """The first visible match, in the open dialog or menu if there is one."""
        return self.until(lambda: self.driver.execute_script(_FIND, selector, name), name or selector)

    def reach(self, selector, name=None):
        """WebDriver's own scrolling would leave it under the dock."""
        element = self.find(selector, name)
        if not self.driver.execute_script(_IS_CLEAR, element, "middle"):
            self.evaluate("arguments[0].scrollIntoView({ block: 'center' })", element)
        return element

    def tap(self, *names, among=CONTROLS):
        for name in names:
            self.until(lambda name=name: self.reach(among, name).click() is None, f"a tap on {name}")
            self.holds("!document.querySelector('.is-waiting')")
        return self

    def hover(self, selector):
        ActionChains(self.driver).move_to_element(self.reach(selector)).perform()
        return self

    def fill(self, label, text):
        field = self.reach(FIELDS, label)
        field.send_keys(Keys.CONTROL, "a")
        field.send_keys(text)
        return self

    def shows(self, text, within="body"):
        self.until(lambda: text in self.text(within), f"“{text}” in {within}")
        return self

    def text(self, selector):
        return self.evaluate("document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def sees(self, selector):
        """It is on the screen, with nothing over its top."""
        self.until(lambda: self.driver.execute_script(_IS_CLEAR, self.find(selector)), f"a clear view of {selector}")
        return self
