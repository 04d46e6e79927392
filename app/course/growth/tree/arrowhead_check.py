def check():
    assert isinstance(rewrite("A"), str), "rewrite() must return the new word as a string."
    for sign in "+-":
        assert rewrite(sign) == sign, "A letter without a rule must stay as it is."
    for letter in "AB":
        assert rewrite(letter) == RULES[letter], "A single letter must turn into its rule, and no further."
    for old in "A+B", "B-A-B", "BBA+-AAB":
        new = "".join(RULES.get(letter, letter) for letter in old)
        assert rewrite(old) == new, "Each letter of the old word must be replaced once, in its place."
