"""One set-up makes many tables, and one board runs them."""

import pytest

from support.playing import ask, setup


class Teacher:
    def __init__(self, server, tables, *arguments, **options):
        wanted = {"setup": setup(*arguments, **options), "tables": tables}
        opened = ask(server, "open_class", wanted)
        self.server, self.opened, self.key = server, opened, opened["key"]
        self.codes = self.column("code")

    def column(self, name):
        return [each[name] for each in ask(self.server, "class_board", self.opened)["tables"]]

    def order(self, name, status=200):
        return ask(self.server, "order_class", self.opened, order=name, status=status)


@pytest.fixture
def lesson(server, visit):
    """Three tables: a pair, a pupil alone, and nobody."""
    teacher = Teacher(server, 3, "vowels", "pp", minutes=10, rescue=True)
    pair, alone = visit(teacher.codes[0]), visit(teacher.codes[1])
    for page, animal in ((pair, "fox"), (pair, "owl"), (alone, "lion")):
        page.join(animal)
    teacher.order("start")
    for page in (pair, alone):
        page.catch_up()
    return teacher, pair, alone


def test_a_class_has_up_to_twelve_numbered_tables_with_no_seat_taken(server, visit):
    teacher = Teacher(server, 12)
    assert len(set(teacher.codes)) == 12
    assert teacher.column("players") == [[]] * 12
    assert visit(teacher.codes[11]).table["class_table"] == 12
    ask(server, "open_class", {"setup": setup(), "tables": 13}, status=400)


def test_starting_gives_a_lone_pupil_an_opponent_and_skips_empty_tables(lesson):
    teacher, _, alone = lesson
    assert teacher.column("phase") == ["playing", "playing", "lobby"]
    assert [seat["kind"] for seat in alone.table["seats"]] == ["person", "computer"]


def test_starting_again_only_deals_to_latecomers(lesson, visit):
    teacher, _, _ = lesson
    visit(teacher.codes[2]).join("whale")
    teacher.order("start")
    assert teacher.column("number") == [1, 1, 1]


def test_starting_makes_up_the_teams(server, visit):
    teacher = Teacher(server, 1, "suits", "pppp", teams=True)
    page = visit(teacher.codes[0])
    for animal in ("fox", "owl", "frog"):
        page.join(animal)
        page.do("team", animal=animal, team=1)
    teacher.order("start")
    assert [side["seats"] for side in page.expect("game")["sides"]] == [[1, 3], [2, 4]]


def test_the_board_shows_each_tables_progress(lesson):
    teacher, pair, _ = lesson
    pair.play_until(lambda scene: scene["round"] == 2)
    assert teacher.column("round")[0] == 2
    assert teacher.column("counts")[0] == [side["stack"] for side in pair.scene["sides"]]
    assert teacher.column("clock")[0]["running"]


def test_the_board_pauses_resumes_and_ends_them_all(lesson):
    teacher, pair, alone = lesson
    teacher.order("pause")
    assert pair.refusal("move", **pair.move()) == "The game is paused."
    assert [clock["running"] for clock in teacher.column("clock")[:2]] == [False, False]
    teacher.order("resume")
    pair.do("move", **pair.move())

    alone.close()
    teacher.order("end")
    assert teacher.column("phase") == ["over", "over", "lobby"]
    assert "Wait for your teacher" in pair.refusal("rematch")
    teacher.order("start")
    assert teacher.column("number") == [2, 2, 0]
