"""Plays sheets through the core's JSON interface as the browser does, finding buttons by the names that it shows."""

import json
from copy import deepcopy
from functools import cache, cached_property

from rollbook.rules.api import Core
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.sheets.binder import sheet_rules_of
from rollbook.rules.sheets.start_page import start_page
from rollbook.rules.text.names import slug
from tests.support.games import shipped_data, shipped_game


def core_with(data):
    core = Core()
    core.add_game(json.dumps(data))
    return core


@cache
def shipped_core(game_id):
    return core_with(shipped_data(game_id))


def revised(game_id, removed=(), renamed=()):
    """The next edition's data. `renamed` maps an entry's key to its new name, and the links to it follow."""
    data = deepcopy(shipped_data(game_id))
    data["entries"] = [entry for entry in data["entries"] if f"{entry['kind']}:{entry['id']}" not in removed]
    for key, name in dict(renamed).items():
        entry = next(entry for entry in data["entries"] if f"{entry['kind']}:{entry['id']}" == key)
        entry.update(id=slug(name), name=name, formerly=[entry["name"]])
        data = json.loads(json.dumps(data).replace(f'"{key}"', f'"{entry["kind"]}:{entry["id"]}"'))
    return data


def blocks_in(part, kind=None):
    """Every block within part of a view, or those of one kind."""
    waiting = [part]
    while waiting:
        part = waiting.pop()
        if isinstance(part, list):
            waiting += reversed(part)
        elif isinstance(part, dict):
            if "block" in part and kind in (None, part["block"]):
                yield part
            waiting += [item for item in reversed(part.values()) if isinstance(item, (dict, list))]


def name_of(button):
    return button["name"] or button["label"]


class Player:
    """`saved` stands for the browser's storage. Players that share it see each other's sheets.

    `data` is for a game, or an edition of one, that is not shipped.
    """

    def __init__(self, game_id="fast", saved=None, data=None):
        self.game_id, self.core = game_id, core_with(data) if data else shipped_core(game_id)
        self.saved = {} if saved is None else saved
        self._data = data
        self.id = self.view = self.prompt = None
        self.said = []

    @cached_property
    def starters(self):
        return start_page(sheet_rules_of(Game(self._data) if self._data else shipped_game(self.game_id)))["starters"]

    @property
    def record(self):
        return self.saved.get(self.id)

    @property
    def sheet(self):
        return self.record["sheet"]

    @property
    def result(self):
        return self.view["result"]

    def ask(self, **request):
        answer = json.loads(self.core.handle(json.dumps({"game": self.game_id, **request})))
        if "error" in answer:
            raise RuleError(answer["error"]["message"], hint=answer["error"]["hint"])
        return answer["ok"]

    def send(self, action=None, **request):
        answer = self.ask(op="sheet", record=self.record, action=action, others=list(self.saved.values()), **request)
        self.prompt = answer.get("prompt")
        if not self.prompt:
            self.id, self.view, self.said = answer["record"]["sheet"]["id"], answer["view"], answer["said"]
            for record in (answer["record"], *answer["others"], *answer["created"]):
                self.saved[record["sheet"]["id"]] = record
        return self

    def open(self, sheet_id=None):
        self.id = sheet_id or self.id
        return self.send()

    def reopen(self, **changes):
        """Opens the sheet under an edition that is `revised` in these ways."""
        self.core = core_with(revised(self.game_id, **changes))
        return self.open()

    def showing(self, within=None):
        shown = self.prompt or self.view or self.starters
        return next(p for p in blocks_in(shown, "panel") if p["title"] == within) if within else shown

    def buttons(self, within=None):
        return {name_of(button): button for button in blocks_in(self.showing(within), "button")}

    def tap(self, name, /, within=None, faces=None, seed=None, **values):
        """Presses a button. `values` fill in its form, whose other fields go as they are shown."""
        button = self.buttons(within)[name]
        assert not button["disabled"], f"{name} is disabled"
        action = button["action"]
        for form in blocks_in(self.showing(within), "form"):
            if button in form["buttons"]:
                action = action | {"values": {field["name"]: field["value"] for field in form["fields"]} | values}
        return self.send(action, faces=faces, seed=seed)

    def form(self):
        """What the fields of the prompt's form show."""
        return {field["name"]: field["value"] for field in next(blocks_in(self.prompt, "form"))["fields"]}

    def preview(self, **values):
        """Changes some fields of a form that answers each change."""
        action = next(blocks_in(self.prompt, "form"))["preview"]
        return self.send(action | {"values": self.form() | values, "preview": True})

    def fill(self, label, value):
        for block in blocks_in(self.showing(), "fields"):
            for field in block["fields"]:
                if field["label"] == label:
                    return self.send(block["action"] | {"values": {field["name"]: value}})
        raise LookupError(label)

    def pick(self, name, **request):
        """Chooses from the open picker, or writes the name in if it is not listed."""
        picker = next(blocks_in(self.prompt, "picker"))
        saved = [{"name": record["title"], "key": key} for key, record in self.saved.items()]
        key = next((option["key"] for option in picker["options"] or saved if option["name"] == name), None)
        return self.send(picker["action"] | ({"key": key} if key else {"text": name}), **request)

    def add(self, *keys):
        for key in keys:
            self.send({"do": "add", "key": key})
        return self

    def undo(self):
        return self.send({"do": "undo"})

    def tracks(self, within=None):
        """Under Edit, a row's plain number may go by the same name as its track."""
        tracks = list(blocks_in(self.showing(within), "track"))
        gauges = {each["name"]: (each["value"], each["full"]) for each in tracks if each["full"] is not None}
        return {each["name"]: (each["value"], each["full"]) for each in tracks} | gauges

    def stats(self, within=None):
        return {each["name"]: each["value"] for each in blocks_in(self.showing(within), "stat")}

    def text(self, within=None):
        return json.dumps(self.showing(within), ensure_ascii=False)
