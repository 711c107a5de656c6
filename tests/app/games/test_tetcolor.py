"""These tests check how Tetcolor shows a chain's points and a high stack."""

STACK = [f". . . {'RBYPGO'[y % 6]}# . . ." for y in range(15)]


def test_the_hud_adds_a_chain_up(player):
    player.start(board=["Y . . . . . .", "R- R R B . . .", "Y O B P . . .", "Y G O G . . ."], seed=7)
    player.tap("Right Right Right Space")
    player.wait(3000)
    texts = player.texts()
    start = texts.index("CHAIN")
    assert texts[start + 1 : start + 9] == [
        "2",
        "+19",
        "3 cleared",
        "+6",
        "3 cleared",
        "+12",
        "1 blasted",
        "+1",
    ]


def test_a_high_stack_gives_warning(player):
    corners = []
    for rows in STACK[:12], STACK[:13]:
        player.start(board=rows)
        board = player.screen.game_view.board
        corners.append(board.grab().toImage().pixelColor(board.point(1.2, 14.5).toPoint()).red())
    assert corners[1] > corners[0] + 30
