"""A small bestiary with no layout, and the manual's with one."""

from io import BytesIO

from PIL import Image

from tests.support.manual import opening_files

FIELDS = """{
      size: {options: [Small, Medium, Large], ordered: true}, type: {options: [beast, giant]},
      armor: integer, hit_points: integer, speed: quantity,
      str: integer, dex: integer, con: integer, int: integer, wis: integer, cha: integer,
      str_mod: {type: modifier, formula: floor((str - 10) / 2)},
      dex_mod: {type: modifier, formula: floor((dex - 10) / 2)},
      senses: text, challenge: fraction, price: quantity, hoard: dice,
      actions: {many: true, check: "1d20 + {to_hit}", fields: {to_hit: modifier, damage: dice}}}"""
WOLF = """{name: Fen Wolf, size: Medium, type: beast, armor: 13, hit_points: 11, speed: 40 ft,
    str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6, senses: smell, challenge: 1/4, text: It hunts in threes.,
    actions: [{name: Bite, to_hit: 4, damage: 2d4+2, text: It trips its prey.}]}"""
_OTHERS = """
  - {name: Rat, size: Small, type: beast, armor: 10, hit_points: 1, speed: 20 ft, price: 2 cp, hoard: d4,
     str: 2, dex: 11, con: 9, int: 2, wis: 10, cha: 4, senses: smell, challenge: 0, text: "Flees a [[Fen Wolf#Bite]]."}
  - {name: Troll, size: Large, type: giant, armor: 15, hit_points: 84, speed: 30 ft, price: 3 gp, hoard: 3d6,
     str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7, senses: sight, challenge: 5}
"""
BESTIARY = {
    "catalogs/mygame/game.yaml": (
        f"title: My Game\nunits: {{cp: , sp: 10 cp, gp: 10 sp}}\nkinds:\n  monster:\n    fields: {FIELDS}"
    ),
    "catalogs/mygame/monsters.yaml": f"kind: monster\nentries:\n  - {WOLF[:-1]}, price: 5 sp}}{_OTHERS}",
}


def manual_example():
    return {path: text for path, text in opening_files("layouts.md").items() if "image:" not in text}


def picture(size=(1600, 1200), format="JPEG", *, mode="RGB", camera=False, turned=False, color="red"):
    """A plain picture whose top left quarter is blue. A `camera` writes its make and where it stood."""
    image = Image.new("RGB", size, color)
    image.paste("blue", (0, 0, size[0] // 2, size[1] // 2))
    exif, saved = Image.Exif(), BytesIO()
    if camera:
        exif[0x010F] = "SecretCam"
        exif.get_ifd(0x8825)[1] = "N"
    if turned:
        exif[0x0112] = 6
    image.convert(mode).save(saved, format, **({"exif": exif} if exif else {}))
    return saved.getvalue()
