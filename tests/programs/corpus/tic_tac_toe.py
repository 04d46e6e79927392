LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6),
         (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6),]

def winner(board):
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != " ":
            return board[a]

def best(board, player):
    if winner(board) is not None:
        return -1, None
    if " " not in board:
        return 0, None
    other = "O" if player == "X" else "X"
    moves = [(-best(board[:i] + player + board[i + 1:], other)[0], i) for i in range(9) if board[i] == " "]
    return max(moves, key=lambda move: move[0])

board, player = "XO  X    ", "O"
while not winner(board) and " " in board:
    score, move = best(board, player)
    board = board[:move] + player + board[move + 1:]
    print(player, move, score, repr(board))
    player = {"X": "O", "O": "X"}[player]
print(winner(board) or "draw")
