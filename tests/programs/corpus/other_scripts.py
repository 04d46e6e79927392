속도 = 3
速さ = 4.5
velocità, größe, Δt = 1, 2, 0.5

class 공:
    def __init__(self, 이름):
        self.이름 = 이름

    def あいさつ(self, 相手="世界"):
        return f"{self.이름}: こんにちは、{相手}！"

print(속도 * 速さ + velocità * größe * Δt, 공("모래").あいさつ(相手="雪"))
for word in "안녕하세요", "シミュレーション", "perché", "Straße", "ÄÖÜ", "a😀b":
    print(len(word), word[1], word[::-1], word.upper(), word.lower(), word.isalpha(), ord(word[-1]))
    print(f"{word:·^12}|{word:.2}|", "%8s" % word, [word], word.find(word[-1]))
print(sorted(["é", "z", "가", "あ", "😀", "Ａ"]), chr(0xAC00), "砂　雪".split(), ["　"], int("１２"))
