print(["it's", 'say "hi"', 'both \' and "', "tab\t", "back\\slash", "\r\n", "\x00\x1b\x7f", "\u00e9\101"])
print(r"raw\n", len(r"\n"), "a" 'b' "c", "# no comment", "\U0001F600", "\d")  # a comment
poem = """one
  "two" \
three"""
print(poem, repr(poem), '''x'y''')
total = 1 + \
    2
print(total); print("a", "b", sep="", end=""); print(); print(1, 2, sep=None, end=None)

        # A comment may have any indentation.
if total: print("one"); print("line")
