from tests.support.games import shipped_game
from tests.support.player import Player, blocks_in

GAME = shipped_game("approach")


def entries(kind, *names):
    return [GAME.entry(kind, name) for name in names]


def test_each_proficiency_has_three_skills_of_three_specialties():
    for proficiency in entries("proficiency", "FLT", "SEC", "MEN", "PHY"):
        skills = [skill.key for skill in GAME.entries("skill") if skill.fields["proficiency"] == proficiency.key]
        parents = [specialty.fields["skill"] for specialty in GAME.entries("specialty", proficiency.name)]
        assert len(skills) == 3
        assert parents == [skill for skill in skills for _ in range(3)]


def test_the_backgrounds_are_worth_the_same_number_of_grade_steps():
    worst_first = [grade.key for grade in reversed(GAME.entries("grade"))]
    steps = {each.name: sum(map(worst_first.index, each.fields["grades"])) for each in GAME.entries("background")}
    assert steps == {"Standard": 14, "Generalist": 14, "Specialist": 14}


def generalist(**points):
    player = Player("approach").tap("Make a character").tap("Generalist")
    for skill, count in points.items():
        for _ in range(count):
            player.tap(f"Raise {skill}")
    return player


def broken_rules(player):
    notes = blocks_in(player.view["tabs"][0], "note")
    return [note["text"] for note in notes if "Overrule as GM" in [button["label"] for button in note["buttons"]]]


def test_grades_may_go_in_any_order_but_must_be_the_backgrounds():
    assert broken_rules(generalist().fill("FLT grade", "bc")) == []
    assert broken_rules(generalist().fill("FLT grade", None).fill("MEN grade", "a").fill("FLT grade", "b")) == [
        "The Generalist background gives the grades B, B, BC and BC."
    ]


def test_a_skill_starts_with_at_most_half_the_points_rounded_down():
    player = generalist(Combat=3, Firearms=3, Fieldcraft=1).tap("Enter the numbers")
    assert broken_rules(player.tap("Save", **{"figures/points/grade:b": 7})) == []
    assert broken_rules(player.tap("Raise Combat")) == [
        "SEC: Combat may start with at most 3.",
        "SEC: These skills take 8 points, and the grade gives 7.",
    ]


def test_each_specialty_adds_to_its_own_skill():
    player = generalist(Combat=3, Computers=3, Medical=3)
    stats = player.add("specialty:striking", "specialty:grappling", "specialty:piloting").stats()
    assert [stats[skill] for skill in ("Combat", "Computers", "Medical")] == ["+5", "+4", "+3"]
