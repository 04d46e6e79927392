class Thermometer:
    def __init__(self, celsius=0):
        self.celsius = celsius

    @property
    def celsius(self):
        return self.__celsius

    @celsius.setter
    def celsius(self, value):
        if not self.possible(value):
            raise ValueError("too cold")
        self.__celsius = value

    @property
    def fahrenheit(self):
        return self.celsius * 9 / 5 + 32

    @staticmethod
    def possible(value):
        return value >= -273.15

t = Thermometer(20)
t.celsius += 17
print(t.celsius, t.fahrenheit, Thermometer.possible(-300))
try:
    t.celsius = -300
except ValueError as error:
    print(error, t.celsius)
try:
    t.fahrenheit = 0
except AttributeError:
    print("read only")
try:
    print(t.__celsius)
except AttributeError:
    print("private")
