"""A class is a list of children and a board, and each lesson seats whoever is there."""

import sqlite3
import time
from contextlib import closing

import pytest

from support.playing import Page, ask, open_table, record_of, setup, wait_for
from support.serving import HURRIED, Server
from topcard import Record
from topcard.server.database import FILE_NAME

CHILDREN = {"Ann": "fox", "Bo": "owl", "Cy": "lion", "Di": "whale"}


class Teacher:
    def __init__(self, server, tables, *arguments, **options):
        self.server = server
        self.at = ask(server, "open_class", setup=setup(*arguments, **options), tables=tables)
        self.key = self.at["key"]
        self.change_list(players=[{"id": n, "name": n, "animal": a} for n, a in CHILDREN.items()])
        self.codes = [table["code"] for table in self.tables()]

    def change_list(self, **change):
        ask(self.server, "keep_players", roster=self.at["id"], key=self.key, **change)

    def tables(self):
        return ask(self.server, "class_board", self.at)["tables"]

    def can_start(self):
        return ask(self.server, "class_board", self.at)["can_start"]

    def column(self, name):
        return [table["summary"][name] for table in self.tables()]

    def seats(self, number):
        seats = self.tables()[number - 1]["seats"]
        return [(seat["child"], seat["presence"]) for seat in seats]

    def order(self, name, status=200):
        return ask(self.server, "order_class", self.at, order=name, status=status)

    def seat(self, number, *children):
        """A tablet at that table, on which these children tap their pictures."""
        page = Page(self.server, self.codes[number - 1])
        for child in children:
            page.join("ant", child=child)
        return page


def rewrite(server, value, keys):
    with closing(sqlite3.connect(server.data / FILE_NAME, isolation_level=None)) as database:
        database.execute("UPDATE entries SET value = ? WHERE key LIKE ?", (value, keys))


@pytest.fixture
def lesson(server):
    """Three tables: a pair, a child alone, and nobody."""
    teacher = Teacher(server, 3, "vowels", "pp", minutes=10, rescue=True)
    pair, alone = teacher.seat(1, "Ann", "Bo"), teacher.seat(2, "Cy")
    teacher.order("start")
    for page in (pair, alone):
        page.catch_up()
    return teacher, pair, alone


@pytest.fixture(scope="module")
def watchful(tmp_path_factory):
    """A server that is quick to call a child gone, and a table stuck."""
    timing = {"absence": 0.2, "dawdling": 0.5, "clock_saving": 0.1}
    with Server(tmp_path_factory.mktemp("class"), **HURRIED, **timing) as server:
        yield server


def test_a_class_has_up_to_twelve_tables_that_keep_their_numbers(server, visit):
    teacher = Teacher(server, 12)
    page = visit(teacher.codes[1], teacher.key)
    page.send("delete")
    page.expect("closed")
    assert [table["number"] for table in teacher.tables()] == [1, *range(3, 13)]
    ask(server, "open_class", setup=setup(), tables=13, status=400)


def test_a_tables_code_shows_the_pictures_and_nothing_more(server, lesson):
    teacher, pair, _ = lesson
    listed = ask(server, "class_list", code=teacher.codes[2])
    assert listed == [{"id": n, "name": n, "animal": a} for n, a in CHILDREN.items()]
    assert [(s["name"], s["animal"]) for s in pair.table["seats"]] == [*CHILDREN.items()][:2]
    assert "not on this class" in pair.refusal("join", animal="ant", child="Zed")


def test_starting_gives_a_lone_child_an_opponent_and_skips_empty_tables(lesson):
    teacher, _, _ = lesson
    assert teacher.column("phase") == ["playing", "playing", "lobby"]
    assert teacher.seats(2) == [("Cy", "here"), (None, "computer")]
    assert teacher.tables()[1]["seats"][1]["animal"] not in CHILDREN.values()


def test_starting_deals_only_to_those_who_are_there(server):
    teacher = Teacher(server, 1)
    teacher.seat(1, "Ann").close()
    wait_for(lambda: teacher.seats(1) == [("Ann", "away")])
    assert "Nobody is at a table" in teacher.order("start", 409)["message"]
    assert not teacher.can_start()
    pair = teacher.seat(1, "Bo", "Cy")
    teacher.order("start")
    assert [player["name"] for player in pair.expect("game")["players"]] == ["Bo", "Cy"]


def test_starting_again_neither_unpauses_nor_deals_again_at_other_tables(lesson, visit):
    teacher, _, _ = lesson
    visit(teacher.codes[0], teacher.key).do("pause")
    visit(teacher.codes[1], teacher.key).do("end")
    assert not teacher.can_start()
    _late = teacher.seat(3, "Di")
    assert teacher.can_start()
    teacher.order("start")
    assert teacher.column("phase") == ["playing", "over", "playing"]
    assert teacher.column("paused") == [True, False, False]


def test_starting_makes_up_the_teams(server):
    teacher = Teacher(server, 1, "suits", "pppp", teams=True)
    page = teacher.seat(1, "Ann", "Bo", "Cy")
    for animal in ("fox", "owl", "lion"):
        page.do("team", animal=animal, team=1)
    teacher.order("start")
    assert [side["seats"] for side in page.expect("game")["sides"]] == [[1, 3], [2, 4]]


def test_a_latecomer_takes_the_computers_cards_or_is_told_to_wait(lesson):
    teacher, _, _ = lesson
    assert "join the next game" in teacher.seat(1).refusal("join", animal="ant", child="Di")
    _late = teacher.seat(2, "Di")
    assert teacher.seats(2) == [("Cy", "here"), ("Di", "here")]


def test_a_child_moves_to_another_tablet_but_is_not_pulled_out_of_a_game(lesson):
    teacher, _, alone = lesson
    refusal = teacher.seat(3).refusal("join", animal="ant", child="Cy")
    assert refusal == "Cy is already playing at table 2."
    alone.close()
    wait_for(lambda: ("Cy", "away") in teacher.seats(2))
    back = teacher.seat(2, "Cy")
    assert teacher.seats(2) == [("Cy", "here"), (None, "computer")]
    teacher.order("end")
    _moved = teacher.seat(3, "Cy")
    back.catch_up()
    assert not any(seat["mine"] for seat in back.table["seats"])


def test_a_child_who_is_refused_at_one_table_keeps_their_seat_at_another(lesson):
    teacher, _, _ = lesson
    _waiting = teacher.seat(3, "Di")
    assert "join the next game" in teacher.seat(1).refusal("join", animal="ant", child="Di")
    assert teacher.seats(3) == [("Di", "here")]


def test_deleting_a_class_erases_its_names_from_the_teachers_own_tables(server):
    teacher = Teacher(server, 1)
    player = {"id": "Ann", "name": "Annabelinda", "animal": "fox"}
    ticket = {"roster": teacher.at["id"], "key": teacher.key, "player": player}
    wanted = setup("vowels", "pc")
    wanted["seats"][0] |= {"name": "Annabelinda", "ticket": ticket}
    code = ask(server, "open_table", **wanted)["code"]
    ask(server, "delete_class", teacher.at)
    assert ask(server, "find_table", code=code)["phase"] == "playing"
    assert not any(b"Annabelinda" in file.read_bytes() for file in server.data.iterdir())


def test_a_seat_opens_its_own_album_and_a_code_opens_none(server):
    teacher = Teacher(server, 1)
    code, tablet = teacher.codes[0], teacher.seat(1, "Ann")
    key = tablet.join("ant", child="Bo")
    (album,) = ask(server, "seat_albums", code=code, keys=[key], language="es")
    assert album["player"]["name"] == "Bo"
    assert "ñ" in [page["letter"] for page in album["pages"]]
    assert ask(server, "seat_albums", code=code) == []


def test_an_absent_child_stalls_nobody_and_the_board_says_who_holds_up_play(watchful):
    teacher = Teacher(watchful, 1, "suits", minutes=10)
    ann, bo = teacher.seat(1, "Ann"), teacher.seat(1)
    key = bo.join("ant", child="Bo")
    teacher.order("start")
    bo.close()
    ann.expect("game")
    ann.play_until(lambda scene: scene["round"] == 3)
    assert teacher.seats(1) == [("Ann", "here"), ("Bo", "away")]
    wait_for(lambda: teacher.tables()[0].get("stuck") == "Stuck: waiting for Ann.")
    back = Page(watchful, teacher.codes[0], key)
    assert not back.seat(2)["standing_in"]
    for page in (ann, back):
        page.close()
    wait_for(lambda: "nobody is at this table" in teacher.tables()[0].get("stuck", ""))


def test_mondays_seats_are_gone_on_wednesday(tmp_path):
    with Server(tmp_path, **HURRIED) as server:
        teacher = Teacher(server, 2, minutes=10)
        tablets = [teacher.seat(1), teacher.seat(2, "Bo")]
        key = tablets[0].join("ant", child="Ann")
        teacher.order("start")
        server.kill()
        rewrite(server, str(time.time() - 2 * 24 * 60 * 60), "played/%")
        server.start()
        tablet = Page(server, teacher.codes[0], key)
        assert [seat["kind"] for seat in tablet.table["seats"]] == ["open", "open"]
        assert (teacher.column("phase"), teacher.seats(2)) == (["lobby", "lobby"], [])
        record = Record.from_text(record_of(server, teacher.codes[0]))
        assert (record.header.players[0].name, record.result.ended) == ("Ann", "stopped")


def test_a_class_outlasts_the_summer_but_not_for_ever(tmp_path):
    with Server(tmp_path, **HURRIED) as server:
        kept, old, (table, _, _) = Teacher(server, 1), Teacher(server, 1), open_table(server)
        server.kill()
        now, day = time.time(), 24 * 60 * 60
        rewrite(server, str(now - 200 * day), "played/%")
        rewrite(server, str(now - 500 * day), f"played/{old.codes[0]}")
        with closing(sqlite3.connect(server.data / FILE_NAME, isolation_level=None)) as database:
            unused = "json_set(value, '$.used_at', 0) WHERE key LIKE 'roster/%'"
            database.execute(f"UPDATE entries SET value = {unused}")
            database.execute(
                "REPLACE INTO entries VALUES ('days-seen', ?)",
                (str([int(now // day) - n for n in range(7)]),),
            )
            server.start()
            left = "SELECT 1 FROM entries WHERE instr(key, ?) OR instr(key, ?) OR instr(key, ?)"
            gone = (old.at["id"], old.codes[0], table)
            wait_for(lambda: not database.execute(left, gone).fetchall())
        assert len(ask(server, "class_board", kept.at)["children"]) == len(CHILDREN)


def test_the_board_shows_each_tables_progress(lesson):
    teacher, pair, _ = lesson
    pair.play_until(lambda scene: scene["round"] == 2)
    assert teacher.column("round")[0] == 2
    assert teacher.column("counts")[0] == [side["stack"] for side in pair.scene["sides"]]
    assert teacher.column("clock")[0]["running"]


def test_the_board_pauses_resumes_and_ends_them_all(lesson):
    teacher, pair, _ = lesson
    teacher.order("pause")
    assert pair.refusal("move", **pair.move()) == "The game is paused."
    assert [clock["running"] for clock in teacher.column("clock")[:2]] == [False, False]
    teacher.order("resume")
    pair.do("move", **pair.move())
    teacher.order("end")
    assert teacher.column("phase") == ["over", "over", "lobby"]
    assert "Wait for your teacher" in pair.refusal("rematch")
    teacher.order("start")
    assert teacher.column("number") == [2, 2, 0]


def test_the_board_changes_the_deck_for_the_whole_class(server, lesson):
    teacher, pair, _ = lesson
    choice = setup(deck={"name": "phonics-1"}, minutes=5)["choice"]
    ask(server, "choose_class_game", teacher.at, choice=choice)
    teacher.order("start")
    pair.catch_up()
    assert {face["letter"] for face in pair.game["faces"].values()} == set("satpin")
    assert ask(server, "class_choice", teacher.at)["deck"] == {"name": "phonics-1"}


def test_a_game_that_a_new_choice_ends_has_its_end_in_its_record(server, lesson):
    teacher, _, _ = lesson
    ask(server, "choose_class_game", teacher.at, choice={"game": "suits"})
    replay = ask(server, "replay_game", code=teacher.codes[0], number=1)
    assert replay["steps"][-1]["scene"]["outcome"]["ended"] == "stopped"


def test_a_class_with_no_list_has_a_report_that_only_its_key_opens(server):
    at = ask(server, "open_class", setup=setup("suits", "oo"), tables=1)
    ask(server, "keep_players", roster=at["id"], key="another", status=403)
    assert ask(server, "report", roster=at["id"], key=at["key"])["rows"] == []


def test_a_child_is_renamed_at_the_table_and_erased_from_its_records(server, lesson):
    teacher, pair, _ = lesson
    teacher.change_list(players=[{"id": "Ann", "name": "Wilhelmine", "animal": "fox"}])
    assert pair.expect("game")["players"][0]["name"] == "Wilhelmine"
    for order in ("end", "start", "end"):
        teacher.order(order)
    teacher.change_list(erase=["Ann"])
    assert teacher.seats(1) == [("Bo", "here")]
    assert not any(b"Wilhelmine" in file.read_bytes() for file in server.data.iterdir())
    assert ask(server, "replay_game", code=teacher.codes[0], number=1)["steps"]


@pytest.mark.parametrize("entry", ["state", "choice", "game/%/progress"])
def test_a_damaged_table_stops_neither_the_board_nor_deleting_the_class(server, lesson, entry):
    teacher, pair, _ = lesson
    rewrite(server, "{", f"table/{teacher.codes[1]}/{entry}")
    assert "summary" in teacher.tables()[0]
    assert entry == "choice" or "damaged" in teacher.tables()[1]["stuck"]
    ask(server, "delete_class", teacher.at)
    assert pair.expect("closed")["reason"] == "deleted"
    ask(server, "class_board", teacher.at, status=404)
    for code in teacher.codes:
        ask(server, "find_table", code=code, status=404)


def test_the_teacher_is_host_at_each_table_but_no_tables_host_is_the_teacher(server, visit):
    teacher, own = Teacher(server, 2), "k" * 24
    visit(teacher.codes[0], teacher.key).do("change-key", owner="host", key=own)
    pupil = visit(teacher.codes[0]).join("fox")
    for key in (own, pupil, ""):
        for use_case in ("class_board", "delete_class"):
            ask(server, use_case, teacher.at, key=key, status=404)
    assert [visit(code, own).table["host"] for code in teacher.codes] == [True, False]
    assert all(visit(code, teacher.key).table["host"] for code in teacher.codes)
