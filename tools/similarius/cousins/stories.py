"""The gallery's pictures of the cousins: each one's name, and the steps that lead to it."""

_ROUND = (
    ("cousins_menu", "3 2 5s"),
    ("cousins_pointage", "back ok ok 2 ok"),
    ("cousins_observe", "ok 2 12s"),
    ("cousins_paused", "ok"),
    ("cousins_draw", "ok all"),
    ("cousins_draw_next", "ok"),
    ("cousins_last_minute", "1 2 51s"),
    ("cousins_predict", "all 3s"),
    ("cousins_judge", "ok ok ok ok ok 1 3"),
    ("cousins_judge_name", "ok ok 2"),
)
_CHILDREN = (
    ("cousins_faces_growing", "3 2 back ok 2 3 4 ok 3s ok ok 1s ok 1s ok 1s"),
    ("cousins_faces_done", "ok 1s ok 1s ok 1s ok"),
    ("cousins_copying", "ok ok 2 ok all all all all ok ok"),
)
_PRACTICE = (
    ("practice_who", "3 3"),
    ("practice_observe", "1 5s"),
    ("practice_choose", "ok 2 ok ok 2 2 ok 1"),
    ("practice_name", "ok ok ok 2"),
    ("practice_verdict", "ok"),
    ("practice_yours", "1"),
    ("practice_over", ("ok " * 9 * 4) + "ok"),
)
STORIES = (_ROUND, _CHILDREN, _PRACTICE)
