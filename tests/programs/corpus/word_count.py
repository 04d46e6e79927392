text = """the sand falls and the snow falls.
The wind, the wind blows; and sand stays!"""
groups = {}
for word in text.lower().split():
    word = word.strip(".,;!")
    groups.setdefault(word, []).append(len(groups))
for word, places in sorted(groups.items(), key=lambda item: -len(item[1])):
    print(word.ljust(8), "*" * len(places), places)

def caesar(message, shift):
    result = ""
    for letter in message:
        if "a" <= letter <= "z":
            letter = chr((ord(letter) - ord("a") + shift) % 26 + ord("a"))
        result += letter
    return result

print(caesar(text, -3), caesar(caesar(text, 5), -5) == text)
