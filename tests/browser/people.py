"""People at real browsers, each with storage of their own."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

# Not localhost, so that pages run as they do on a phone: outside a secure context.
HOST = "table.test"
LAUNCH = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
PATIENCE_MS = 20_000
UNFOLD = "if (location.host) localStorage['tabard.unfolded'] ??= 'true'"
# Chromium counts two taps near one spot within 400 ms as a double tap, which the client takes as
# one. A script is that quick without meaning it, so each of its taps stands alone, as clicks do.
SINGLE_TAPS = """addEventListener('click', (event) => {
    if (event.pointerType === 'touch') Object.defineProperty(event, 'detail', { value: 1 });
}, true)"""

expect.set_options(timeout=PATIENCE_MS)


class People:
    """Opens pages, and collects in `errors` whatever goes wrong on any of them."""

    def __init__(self, browser, **options):
        self.unfolded = False
        """Whether they have chosen to keep the log and the sheet beside a fight's map."""
        self.browser, self.options = browser, {"reduced_motion": "reduce", **options}
        self.errors, self.contexts = [], []
        self.want_hints = False
        """Otherwise each person has turned the coach's hints off."""
        self.patience_ms = PATIENCE_MS
        self._mistyping = False

    def visit(self, server, link="", device=LAPTOP):
        """A new person at a link, or at just its part from `#`."""
        stored = [{"name": "tabard.hints", "value": "false"}] * (not self.want_hints)
        origins = [{"origin": f"http://{HOST}:{server.port}", "localStorage": stored}]
        context = self.browser.new_context(
            **device, **self.options, storage_state={"origins": origins}
        )
        context.set_default_timeout(self.patience_ms)
        context.add_init_script(SINGLE_TAPS)
        if self.unfolded:
            context.add_init_script(UNFOLD)
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self._note(error.stack or str(error)))
        page.on("console", self._hear)
        page.on("response", self._check)
        page.goto(address(server, link))
        return page

    def host(self, server):
        """The home page, signed in."""
        return self.visit(server, server.open)

    def gm(self, seat, device=LAPTOP):
        """The GM's screen, for a seat from `server.table`."""
        page = self.visit(seat.server, f"#/table/{seat.table}/{seat.key}", device)
        expect(connection(page)).to_have_text("Live")
        return page

    def player(self, seat, name, hero=None, device=PHONE):
        """Someone who joins the GM's table by its invitation, and takes a hero if one is named."""
        page = self.visit(seat.server, f"#/join/{seat.table}/{seat.invite}", device)
        join(page, name, hero)
        return page

    @contextmanager
    def mistyping(self):
        """Someone fills in a form wrongly on purpose. Wait for the refusal inside this."""
        self._mistyping = True
        yield
        self._mistyping = False

    def leave(self):
        for context in self.contexts:
            context.close()

    def _hear(self, message):
        # The browser itself reports each refusal and dropped connection, and tests cause both.
        expected = ("Failed to load resource", "WebSocket connection to")
        if message.type == "error" and not message.text.startswith(expected):
            self._note(message.text)

    def _note(self, error):
        # A test may stop the server while the page is fetching more of its code.
        if "Failed to fetch dynamically imported module" not in error:
            self.errors.append(error)

    def _check(self, response):
        request = response.request
        if response.status == 400 and not self._mistyping and not _is_handwritten(request):
            self.errors.append(
                f"The page's own request is malformed: {request.url} {request.post_data}"
            )


def _is_handwritten(request):
    """Whether it carries a typed line or a file, whose faults are not the page's."""
    if request.headers.get("content-type") != "application/json":
        return request.method == "POST"
    return request.url.endswith(("/tables", "/uploads")) or "line" in request.post_data_json


def address(server, link=""):
    return f"http://{HOST}:{server.port}/#{urlsplit(link).fragment}"


def join(page, name, hero=None):
    page.get_by_label("Your name").fill(name)
    button(page, "Join the table").click()
    expect(connection(page)).to_have_text("Live")
    if hero:
        page.get_by_role("button", name=hero).click()
        expect(page.get_by_text("Who will you be?")).to_be_hidden()


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def connection(page):
    return page.get_by_role("status", name="Connection")


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def log(page):
    return page.get_by_role("log")


def actions(page):
    return page.get_by_role("region", name="Actions")


def act(page, *names):
    """Tap an action, then its target."""
    for name in names:
        actions(page).get_by_role("button", name=name).first.click()


def command(page, line):
    """Type a line into the GM's command bar."""
    bar = page.get_by_role("combobox", name="Command")
    bar.fill(line)
    bar.press("Enter")


def choose_file(page, control, name, data):
    with page.expect_file_chooser() as chooser:
        control.click()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})
