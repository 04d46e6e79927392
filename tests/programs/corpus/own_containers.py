class Deck:
    def __init__(self, *cards): self.cards = list(cards)
    def __len__(self): return len(self.cards)
    def __getitem__(self, i): return self.cards[i]
    def __setitem__(self, i, card): self.cards[i] = card
    def __call__(self, n): return self.cards[:n]

class Board:
    def __init__(self): self.cells = {}
    def __getitem__(self, place): return self.cells.get(place, 0)
    def __setitem__(self, place, value): self.cells[place] = value
    def __contains__(self, place): return place in self.cells
    def __iter__(self): return iter(self.cells)

deck, board = Deck("A", "K", "Q"), Board()
deck[-1] += "!"
board[1, 2] += 5
print(len(deck), list(deck), "K" in deck, deck(2), bool(deck), bool(Deck()))
print(board[1, 2], board[0, 0], (1, 2) in board, (0, 0) not in board, list(board))
