s = "  The quick, brown fox's den  "
print([s.strip(), s.lstrip(), s.rstrip(), s.strip(" Tn"), s.upper(), s.lower(), s.title(), s.swapcase()])
print(s.split(), s.split(" "), s.split(None, 1), s.split(",", maxsplit=1), s.rsplit(None, 1), "".split(), "".split(","))
print(s.find("o"), s.rfind("o"), s.find("o", 16), s.find("z"), s.index("q"), "aaaa".count("aa"), "abc".count(""))
print("banana".replace("a", "o", 2), "abc".replace("", "-"), "hELLO".capitalize(), "a=b=c".partition("="))
print("ab".center(5, "*"), "abc".center(6, "*"), "ab".ljust(4, "."), "ab".rjust(1), "-42".zfill(6))
print("a.py".endswith((".txt", ".py")), "abc".startswith(""), "a\nb\r\n\nc\n".splitlines(), ", ".join("abc"))
print("a.py".removesuffix(".py"), "a.py".removeprefix("b"), "Z" < "a", "10" < "9", "" in "a", "ab" * -1, 2 * "ab")
for word in "", "12", "-1", "ab", "Ab1", "AB", " \t":
    print(word.isdigit(), word.isalpha(), word.isalnum(), word.isupper(), word.islower(), word.isspace())
