class Animal:
    """Anything that lives on the farm."""
    count = 0
    legs = 4
    everyone = []

    def __init__(self, name):
        self.name = name
        Animal.count += 1
        self.everyone.append(self)

    def speak(self):
        return f"{self.name} says {self.sound()}"

    def sound(self):
        return "nothing"

    def __repr__(self):
        return f"{type(self).__name__}({self.name!r})"

class Bird(Animal):
    legs = 2

    def sound(self):
        return "tweet"

class Parrot(Bird):
    def __init__(self, name, word="ciao"):
        super().__init__(name.title())
        self.word = word

    def sound(self):
        return super().sound() + " " + self.word

    def __str__(self):
        return "a parrot"

cow, polly = Animal("Mu"), Parrot("polly", word="hallo")
speak = polly.speak
polly.word = "annyeong"
cow.legs -= 1
print(cow.speak(), speak(), Animal.sound(polly), cow.legs, Animal.legs, polly.legs, Parrot.count)
print(cow, polly, [polly], f"{polly} {polly!r}", Bird.everyone, isinstance(polly, Animal), isinstance(cow, Bird))
del cow.legs
Animal.legs = 6
print(cow.legs, cow == Animal("Mu"), cow in Animal.everyone, {cow: 1}[cow])
