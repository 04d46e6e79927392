<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>bodies</name>
    <message>
        <source>Where the ball&apos;s top left corner starts. y runs downwards.</source>
        <translation>Startposition der linken oberen Ecke des Balls. y zeigt nach unten.</translation>
    </message>
    <message>
        <source>The velocity at the start. y runs downwards.</source>
        <translation>Die Anfangsgeschwindigkeit. y zeigt nach unten.</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>Start-x</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>Start-y</translation>
    </message>
    <message>
        <source>Start vx</source>
        <translation>Start-vx</translation>
    </message>
    <message>
        <source>Start vy</source>
        <translation>Start-vy</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Gleichförmig</translation>
    </message>
    <message>
        <source>Accelerated</source>
        <translation>Beschleunigt</translation>
    </message>
    <message>
        <source>Damped</source>
        <translation>Gedämpft</translation>
    </message>
    <message>
        <source>Law of motion</source>
        <translation>Bewegungsgesetz</translation>
    </message>
    <message>
        <source>Ball %1: motion</source>
        <translation>Ball %1: Bewegung</translation>
    </message>
    <message>
        <source>The strategy that gives the ball its next velocity.</source>
        <translation>Die Strategie, die dem Ball seine nächste Geschwindigkeit gibt.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprallen</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Haften</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>Gegenüber eintreten</translation>
    </message>
    <message>
        <source>Wall response</source>
        <translation>Wandverhalten</translation>
    </message>
    <message>
        <source>Ball %1: wall</source>
        <translation>Ball %1: Wand</translation>
    </message>
    <message>
        <source>The strategy that decides what the ball does at a wall.</source>
        <translation>Die Strategie, die bestimmt, was der Ball an einer Wand tut.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>What accelerated motion adds to vy in each step.</source>
        <translation>Der Wert, den die beschleunigte Bewegung in jedem Schritt zu vy addiert.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>The share of its velocity that damped motion loses in each step.</source>
        <translation>Der Anteil der Geschwindigkeit, der bei gedämpfter Bewegung in jedem Schritt verloren geht.</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>The highest speed at which a ball comes back in after wrapping around.</source>
        <translation>Das höchste Tempo, mit dem ein Ball auf der gegenüberliegenden Seite wieder eintritt.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Wall hits</source>
        <translation>Wandstöße</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>Ball %1</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Uniform motion</source>
        <translation>Gleichförmige Bewegung</translation>
    </message>
    <message>
        <source>A ball keeps its speed between the walls.</source>
        <translation>Ein Ball behält zwischen den Wänden sein Tempo.</translation>
    </message>
    <message>
        <source>Accelerated motion</source>
        <translation>Beschleunigte Bewegung</translation>
    </message>
    <message>
        <source>Another law of motion, and the ball falls.</source>
        <translation>Ein anderes Bewegungsgesetz, und der Ball fällt.</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Strategien</translation>
    </message>
    <message>
        <source>Swap each ball&apos;s behaviour while it runs.</source>
        <translation>Tauschen Sie das Verhalten jedes Balls zur Laufzeit aus.</translation>
    </message>
    <message>
        <source>Speed of ball %1</source>
        <translation>Tempo von Ball %1</translation>
    </message>
    <message>
        <source>No, so the environment tells the ball.</source>
        <translation>Nein, also meldet die Umgebung es dem Ball.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 295 and 0 ≤ y ≤ 215?</source>
        <translation>Gilt 0 ≤ x ≤ 295 und 0 ≤ y ≤ 215?</translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation>Ja, also ändert sich nichts.</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Haftet</translation>
    </message>
    <message>
        <source>Is the ball stuck?</source>
        <translation>Haftet der Ball?</translation>
    </message>
    <message>
        <source>Yes, so it stays where it is.</source>
        <translation>Ja, also bleibt er, wo er ist.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Which strategies each ball holds</source>
        <translation>Welche Strategien jeder Ball hat</translation>
    </message>
</context>
<context>
    <name>bookmarks</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Question for the audience</source>
        <translation>Frage an das Publikum</translation>
    </message>
    <message>
        <source>Your own notes</source>
        <translation>Ihre eigenen Notizen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, Schritt %2</translation>
    </message>
</context>
<context>
    <name>branches</name>
    <message>
        <source>Seed %1 → %2</source>
        <translation>Seed %1 → %2</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>gemalt</translation>
    </message>
    <message>
        <source>moved by hand</source>
        <translation>von Hand bewegt</translation>
    </message>
    <message>
        <source>original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>from step %1</source>
        <translation>ab Schritt %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 mehr</translation>
    </message>
</context>
<context>
    <name>chapters</name>
    <message>
        <source>Sand automata</source>
        <translation>Sandautomaten</translation>
    </message>
    <message>
        <source>Movers and forces</source>
        <translation>Bewegte Körper und Kräfte</translation>
    </message>
    <message>
        <source>Snow particles</source>
        <translation>Schneepartikel</translation>
    </message>
    <message>
        <source>Bouncing bodies</source>
        <translation>Abprallende Körper</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>No scenario matches.</source>
        <translation>Kein Szenario passt.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>console</name>
    <message>
        <source>%1, step %2</source>
        <translation>%1, Schritt %2</translation>
    </message>
</context>
<context>
    <name>dialogs</name>
    <message>
        <source>Go to step</source>
        <translation>Gehe zu Schritt</translation>
    </message>
    <message>
        <source>Run until a quantity crosses a value</source>
        <translation>Abspielen, bis eine Größe einen Wert über- oder unterschreitet</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Rename the branch</source>
        <translation>Zweig umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Passo %1 is a workbench for teaching simulation. It is free software under the MIT licence. Its translations are model-written, and corrections are welcome.</source>
        <translation>Passo %1 ist eine Arbeitsumgebung für den Unterricht in Simulation. Es ist freie Software unter der MIT-Lizenz. Die Übersetzungen stammen von einem Sprachmodell; Korrekturen sind willkommen.</translation>
    </message>
</context>
<context>
    <name>docks</name>
    <message>
        <source>Chapters</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Inside the step</source>
        <translation>Schritt im Detail</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Versuchsreihe</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>Lösen oder andocken</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>errors</name>
    <message>
        <source>There is no scenario “%1”.</source>
        <translation>Es gibt kein Szenario „%1“.</translation>
    </message>
    <message>
        <source>There is no quantity “%1”.</source>
        <translation>Es gibt keine Größe „%1“.</translation>
    </message>
    <message>
        <source>The saved state is damaged, or belongs to another set-up.</source>
        <translation>Der gespeicherte Zustand ist beschädigt oder gehört zu einem anderen Aufbau.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht %4.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not %4.</source>
        <translation>%1 muss eine Zahl von %2 bis %3 sein, nicht %4.</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”? Allowed: %3.</source>
        <translation>%1 Meinten Sie „%2“? Erlaubt: %3.</translation>
    </message>
    <message>
        <source>%1 Allowed: %2.</source>
        <translation>%1 Erlaubt: %2.</translation>
    </message>
    <message>
        <source>The value for %1 is of the wrong type.</source>
        <translation>Der Wert für %1 hat den falschen Typ.</translation>
    </message>
    <message>
        <source>%1 has no choice “%2”.</source>
        <translation>Für %1 steht „%2“ nicht zur Auswahl.</translation>
    </message>
    <message>
        <source>There is no parameter “%1”.</source>
        <translation>Es gibt keinen Parameter „%1“.</translation>
    </message>
    <message>
        <source>There is no branch %1.</source>
        <translation>Es gibt keinen Zweig %1.</translation>
    </message>
    <message>
        <source>%1 is a set-up parameter: it can only be set before the run starts.</source>
        <translation>%1 ist ein Aufbauparameter: Er lässt sich nur vor Beginn des Laufs setzen.</translation>
    </message>
    <message>
        <source>This scenario cannot take that brush stroke.</source>
        <translation>Dieser Pinselstrich ist in diesem Szenario nicht möglich.</translation>
    </message>
    <message>
        <source>This scenario cannot take that drag.</source>
        <translation>Dieses Ziehen ist in diesem Szenario nicht möglich.</translation>
    </message>
    <message>
        <source>A step must be a whole number from 0 to %1, not %2.</source>
        <translation>Ein Schritt muss eine ganze Zahl von 0 bis %1 sein, nicht %2.</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1, not %2.</source>
        <translation>Der Seed muss eine ganze Zahl von 0 bis %1 sein, nicht %2.</translation>
    </message>
    <message>
        <source>An edit at step %1 cannot follow one at step %2.</source>
        <translation>Eine Änderung bei Schritt %1 kann nicht auf eine bei Schritt %2 folgen.</translation>
    </message>
    <message>
        <source>The entity must be a number from 0 to %1, not %2.</source>
        <translation>Die Objektnummer muss eine Zahl von 0 bis %1 sein, nicht %2.</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2</source>
        <translation>„%1“ konnte nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>%1 is not a number, so list its values as A,B,C.</source>
        <translation>%1 ist keine Zahl. Geben Sie die Werte daher als A,B,C an.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>There is no language “%1”.</source>
        <translation>Es gibt keine Sprache „%1“.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not “%4”.</source>
        <translation>%1 muss eine Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>%1 has no unit, so “%2” can&apos;t follow the number.</source>
        <translation>%1 hat keine Einheit, daher darf „%2“ nicht auf die Zahl folgen.</translation>
    </message>
    <message>
        <source>%1 is in %2, and “%3” can&apos;t be converted to that.</source>
        <translation>%1 hat die Einheit %2, und „%3“ lässt sich nicht in diese umrechnen.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>Es gibt keine Option „%1“.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 erwartet keinen Wert.</translation>
    </message>
    <message>
        <source>%1 must be followed by %2.</source>
        <translation>Auf %1 muss %2 folgen.</translation>
    </message>
    <message>
        <source>This command needs the option %1.</source>
        <translation>Dieser Befehl braucht die Option %1.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. --help shows what is allowed.</source>
        <translation>„%1“ ist ein Argument zu viel. --help zeigt, was erlaubt ist.</translation>
    </message>
    <message>
        <source>“%1” does not have the form %2.</source>
        <translation>„%1“ hat nicht die Form %2.</translation>
    </message>
    <message>
        <source>Name a scenario. “passo list” shows them all.</source>
        <translation>Geben Sie ein Szenario an. „passo list“ zeigt alle.</translation>
    </message>
    <message>
        <source>The numbers stop being finite after step %1.</source>
        <translation>Nach Schritt %1 sind die Zahlen nicht mehr endlich.</translation>
    </message>
    <message>
        <source>No step leads to step 0. Choose a later one with --steps.</source>
        <translation>Zu Schritt 0 führt kein Schritt. Wählen Sie mit --steps einen späteren.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>In die Standardausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The name “%1” must end in one of these: %2.</source>
        <translation>Der Name „%1“ muss eine dieser Endungen haben: %2.</translation>
    </message>
    <message>
        <source>%1 and %2 both write to standard output. Choose one.</source>
        <translation>%1 und %2 schreiben beide in die Standardausgabe. Wählen Sie eines davon.</translation>
    </message>
    <message>
        <source>%1 works only together with %2.</source>
        <translation>%1 funktioniert nur zusammen mit %2.</translation>
    </message>
    <message>
        <source>%1 has no text picture, so --ascii can&apos;t show it.</source>
        <translation>%1 hat keine Textdarstellung und lässt sich daher nicht mit --ascii anzeigen.</translation>
    </message>
    <message>
        <source>A sweep can have at most %1 runs.</source>
        <translation>Eine Versuchsreihe kann höchstens %1 Läufe haben.</translation>
    </message>
    <message>
        <source>%1 is varied twice.</source>
        <translation>%1 wird zweimal variiert.</translation>
    </message>
    <message>
        <source>In some runs the numbers stop being finite. Their rows hold the last finite step.</source>
        <translation>In einigen Läufen bleiben die Zahlen nicht endlich. Deren Zeilen enthalten den letzten Schritt mit endlichen Werten.</translation>
    </message>
    <message>
        <source>There is no renderer “%1”.</source>
        <translation>Es gibt keinen Renderer „%1“.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “passo --help” lists the commands that need none.</source>
        <translation>Es gibt kein Display, auf dem sich ein Fenster öffnen ließe. „passo --help“ listet die Befehle auf, die keines brauchen.</translation>
    </message>
</context>
<context>
    <name>forces</name>
    <message>
        <source>Each mover&apos;s mass is drawn at random between these two limits.</source>
        <translation>Die Masse jedes Körpers wird zufällig zwischen diesen beiden Grenzen gewählt.</translation>
    </message>
    <message>
        <source>Movers</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>How many movers there are.</source>
        <translation>Die Anzahl der bewegten Körper.</translation>
    </message>
    <message>
        <source>Smallest mass</source>
        <translation>Kleinste Masse</translation>
    </message>
    <message>
        <source>Largest mass</source>
        <translation>Größte Masse</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>A force to the right, the same on every mover.</source>
        <translation>Eine Kraft nach rechts, für alle Körper gleich.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>The downward acceleration. The weight is this times the mass.</source>
        <translation>Die Fallbeschleunigung. Die Gewichtskraft ist dieser Wert mal die Masse.</translation>
    </message>
    <message>
        <source>A downward force, the same on every mover whatever its mass.</source>
        <translation>Eine Kraft nach unten, für alle Körper gleich, unabhängig von ihrer Masse.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>The coefficient c in the friction law.</source>
        <translation>Der Koeffizient c im Reibungsgesetz.</translation>
    </message>
    <message>
        <source>Constant: −c v/|v|</source>
        <translation>Konstant: −c v/|v|</translation>
    </message>
    <message>
        <source>Linear: −c v</source>
        <translation>Linear: −c v</translation>
    </message>
    <message>
        <source>Quadratic: −c |v| v</source>
        <translation>Quadratisch: −c |v| v</translation>
    </message>
    <message>
        <source>Friction law</source>
        <translation>Reibungsgesetz</translation>
    </message>
    <message>
        <source>How friction depends on speed. Forgetting to normalise the velocity turns the constant law into the linear one.</source>
        <translation>Wie die Reibung vom Tempo abhängt. Vergisst man, die Geschwindigkeit zu normieren, wird aus dem konstanten Gesetz das lineare.</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Abpraller</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Potenzielle Energie</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Gesamtenergie</translation>
    </message>
    <message>
        <source>Mover %1</source>
        <translation>Körper %1</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The same force moves a heavy body less.</source>
        <translation>Dieselbe Kraft bewegt einen schweren Körper weniger.</translation>
    </message>
    <message>
        <source>Weight grows with mass, so all fall alike.</source>
        <translation>Die Gewichtskraft wächst mit der Masse, also fallen alle gleich.</translation>
    </message>
    <message>
        <source>A force against the motion drains energy.</source>
        <translation>Eine Kraft gegen die Bewegung entzieht Energie.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewichtskraft</translation>
    </message>
    <message>
        <source>a = (wind + weight) / m</source>
        <translation>a = (Wind + Gewichtskraft) / m</translation>
    </message>
    <message>
        <source>a = (wind + weight + friction) / m</source>
        <translation>a = (Wind + Gewichtskraft + Reibung) / m</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Resultierende Kraft</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 800 and 0 ≤ y ≤ 600?</source>
        <translation>Gilt 0 ≤ x ≤ 800 und 0 ≤ y ≤ 600?</translation>
    </message>
    <message>
        <source>No, so it bounces: p = %1 and v = %2.</source>
        <translation>Nein, also prallt er ab: p = %1 und v = %2.</translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation>Ja, also ändert sich nichts.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Movers drawn: %1 of %2</source>
        <translation>Gezeichnete Körper: %1 von %2</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Advance this many steps. The default is 0.</source>
        <translation>So viele Schritte ausführen. Standard ist 0.</translation>
    </message>
    <message>
        <source>The seed of the random numbers. The default is 1.</source>
        <translation>Der Zufallsstartwert (Seed). Standard ist 1.</translation>
    </message>
    <message>
        <source>Set a parameter from the start. May be repeated.</source>
        <translation>Einen Parameter von Anfang an setzen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Change a live parameter at a step. May be repeated.</source>
        <translation>Einen Laufzeitparameter bei einem Schritt ändern. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Afterwards go back to this step, and report it.</source>
        <translation>Danach zu diesem Schritt zurückgehen und ihn ausgeben.</translation>
    </message>
    <message>
        <source>Use at most this many threads. Results don&apos;t depend on it.</source>
        <translation>Höchstens so viele Threads verwenden. Die Ergebnisse hängen nicht davon ab.</translation>
    </message>
    <message>
        <source>Print JSON, for other programs.</source>
        <translation>JSON für andere Programme ausgeben.</translation>
    </message>
    <message>
        <source>Write the table as this language&apos;s spreadsheets expect it.</source>
        <translation>Die Tabelle so schreiben, wie Tabellenkalkulationen dieser Sprache sie erwarten.</translation>
    </message>
    <message>
        <source>Show a scenario&apos;s parameters and quantities.</source>
        <translation>Parameter und Größen eines Szenarios anzeigen.</translation>
    </message>
    <message>
        <source>Show the phases of a step, with their numbers and their code.</source>
        <translation>Die Phasen eines Schritts mit ihren Zahlenwerten und ihrem Code anzeigen.</translation>
    </message>
    <message>
        <source>The body, flake, cell or pulse, counted from 0.</source>
        <translation>Körper, Flocke, Zelle oder Puls, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>List the scenarios.</source>
        <translation>Die Szenarien auflisten.</translation>
    </message>
    <message>
        <source>The language. The default follows the system.</source>
        <translation>Die Sprache. Standard ist die Systemsprache.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Aufruf: %1 [Optionen]</translation>
    </message>
    <message>
        <source>These commands need no display. Each has its own --help.</source>
        <translation>Diese Befehle brauchen kein Display. Jeder hat sein eigenes --help.</translation>
    </message>
    <message>
        <source>Draw a step of a run into a file.</source>
        <translation>Einen Schritt eines Laufs in eine Datei zeichnen.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die Ausgabedatei.</translation>
    </message>
    <message>
        <source>The size in pixels. The default is 1280x720.</source>
        <translation>Die Größe in Pixeln. Standard ist 1280x720.</translation>
    </message>
    <message>
        <source>Write a table with a row for each step.</source>
        <translation>Eine Tabelle mit einer Zeile pro Schritt schreiben.</translation>
    </message>
    <message>
        <source>Add the whole state to the JSON.</source>
        <translation>Den gesamten Zustand in das JSON aufnehmen.</translation>
    </message>
    <message>
        <source>Print each step as a line of text.</source>
        <translation>Jeden Schritt als Textzeile ausgeben.</translation>
    </message>
    <message>
        <source>Run a scenario and print its quantities.</source>
        <translation>Ein Szenario ausführen und seine Größen ausgeben.</translation>
    </message>
    <message>
        <source>Write a table with a row for each run.</source>
        <translation>Eine Tabelle mit einer Zeile pro Lauf schreiben.</translation>
    </message>
    <message>
        <source>The values to try for a parameter or for “seed”. May be repeated.</source>
        <translation>Die zu testenden Werte für einen Parameter oder für „seed“. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Run a scenario for many values and tabulate the outcomes.</source>
        <translation>Ein Szenario für viele Werte ausführen und die Ergebnisse tabellieren.</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Das Fenster öffnen.</translation>
    </message>
    <message>
        <source>The scenario to open.</source>
        <translation>Das zu öffnende Szenario.</translation>
    </message>
    <message>
        <source>Draw with OpenGL where it works, or without it.</source>
        <translation>Mit OpenGL zeichnen, wo es funktioniert, oder ohne.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Die Version ausgeben.</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Move the crosshair in the scene</source>
        <translation>Fadenkreuz in der Szene bewegen</translation>
    </message>
    <message>
        <source>Move the crosshair finely</source>
        <translation>Fadenkreuz fein bewegen</translation>
    </message>
    <message>
        <source>Press or release the crosshair</source>
        <translation>Am Fadenkreuz drücken oder loslassen</translation>
    </message>
    <message>
        <source>Back to the scene</source>
        <translation>Zurück zur Szene</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>Reset all parameters</source>
        <translation>Alle Parameter zurücksetzen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Wiedergabegeschwindigkeit</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>Wechseln zu</translation>
    </message>
    <message>
        <source>Previous branch</source>
        <translation>Vorheriger Zweig</translation>
    </message>
    <message>
        <source>Next branch</source>
        <translation>Nächster Zweig</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Rename this branch…</source>
        <translation>Diesen Zweig umbenennen…</translation>
    </message>
    <message>
        <source>Delete this branch</source>
        <translation>Diesen Zweig löschen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederherstellen: %1</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Select the next object</source>
        <translation>Nächstes Objekt auswählen</translation>
    </message>
    <message>
        <source>Select the previous object</source>
        <translation>Vorheriges Objekt auswählen</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Reset the scenario</source>
        <translation>Szenario zurücksetzen</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About Passo</source>
        <translation>Über Passo</translation>
    </message>
    <message>
        <source>Show while presenting</source>
        <translation>Beim Präsentieren anzeigen</translation>
    </message>
    <message>
        <source>Playback buttons</source>
        <translation>Wiedergabetasten</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Bildschirm abdunkeln</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>Lesezeichen hinzufügen</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>Nächstes Lesezeichen</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>Vorheriges Lesezeichen</translation>
    </message>
    <message>
        <source>Reveal what follows</source>
        <translation>Weiteren Verlauf aufdecken</translation>
    </message>
    <message>
        <source>Clicker takes single steps</source>
        <translation>Presenter schaltet Einzelschritte</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Scheinwerfer</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Wipe the drawing</source>
        <translation>Zeichnung löschen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;Branches</source>
        <translation>&amp;Zweige</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>W&amp;erkzeuge</translation>
    </message>
    <message>
        <source>&amp;Lecture</source>
        <translation>&amp;Vorlesung</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Restore the default layout</source>
        <translation>Standardanordnung wiederherstellen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder Pause</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Rückwärts abspielen</translation>
    </message>
    <message>
        <source>Run until the next bounce</source>
        <translation>Bis zum nächsten Abprall abspielen</translation>
    </message>
    <message>
        <source>Run until a value…</source>
        <translation>Bis zu einem Wert abspielen…</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Forward by %1 steps</source>
        <translation>%1 Schritte vor</translation>
    </message>
    <message>
        <source>Back by %1 steps</source>
        <translation>%1 Schritte zurück</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Go to step…</source>
        <translation>Gehe zu Schritt…</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>Winkelmesser</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>Stoppuhr</translation>
    </message>
    <message>
        <source>Start or stop the stopwatch</source>
        <translation>Stoppuhr starten oder anhalten</translation>
    </message>
    <message>
        <source>Components of arrows</source>
        <translation>Komponenten der Pfeile</translation>
    </message>
    <message>
        <source>Values of arrows</source>
        <translation>Werte der Pfeile</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Strobe marks</source>
        <translation>Stroboskopmarken</translation>
    </message>
    <message>
        <source>Grid and axes</source>
        <translation>Raster und Achsen</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Energiebalken</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
</context>
<context>
    <name>notices</name>
    <message>
        <source>This step could not be computed: %1</source>
        <translation>Dieser Schritt konnte nicht berechnet werden: %1</translation>
    </message>
    <message>
        <source>After step %1 the numbers grow beyond all bounds, so the run stops here. Go back and change a parameter to keep them in check.</source>
        <translation>Nach Schritt %1 wachsen die Zahlen über alle Grenzen, daher endet der Lauf hier. Gehen Sie zurück und ändern Sie einen Parameter, damit sie beschränkt bleiben.</translation>
    </message>
    <message>
        <source>Computing the way to step %1…</source>
        <translation>Berechnung bis Schritt %1…</translation>
    </message>
</context>
<context>
    <name>parameters</name>
    <message>
        <source>While running</source>
        <translation>Zur Laufzeit</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>A change acts from the current step on.</source>
        <translation>Eine Änderung wirkt ab dem aktuellen Schritt.</translation>
    </message>
    <message>
        <source>A change starts a new branch from step 0.</source>
        <translation>Eine Änderung beginnt einen neuen Zweig ab Schritt 0.</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>„%1“ zurücksetzen</translation>
    </message>
    <message>
        <source>Show %1 while presenting</source>
        <translation>„%1“ beim Präsentieren anzeigen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Decides all the random numbers. The same seed always gives the same run.</source>
        <translation>Der Zufallsstartwert legt alle Zufallszahlen fest. Derselbe Seed ergibt immer denselben Lauf.</translation>
    </message>
</context>
<context>
    <name>playback</name>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>really %1</source>
        <translation>tatsächlich %1</translation>
    </message>
</context>
<context>
    <name>plots</name>
    <message>
        <source>Horizontal axis</source>
        <translation>Waagerechte Achse</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Select something in the scene to plot its values.</source>
        <translation>Wählen Sie ein Objekt in der Szene aus, um seine Werte im Diagramm zu sehen.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copies the selected rows, or all of them, for a spreadsheet.</source>
        <translation>Kopiert die ausgewählten oder alle Zeilen für eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Copying the table</source>
        <translation>Tabelle wird kopiert</translation>
    </message>
</context>
<context>
    <name>sand</name>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The number of columns in the grid.</source>
        <translation>Die Anzahl der Spalten im Gitter.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The number of rows in the grid.</source>
        <translation>Die Anzahl der Zeilen im Gitter.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllgrad</translation>
    </message>
    <message>
        <source>The share of the cells that hold sand at the start, chosen at random.</source>
        <translation>Der Anteil der Zellen, die zu Beginn Sand enthalten. Sie werden zufällig gewählt.</translation>
    </message>
    <message>
        <source>Pouring</source>
        <translation>Zufluss</translation>
    </message>
    <message>
        <source>Grains added in each step by the spout at the top centre. 0 turns it off.</source>
        <translation>Sandkörner, die der Trichter oben in der Mitte pro Schritt hinzufügt. 0 schaltet ihn ab.</translation>
    </message>
    <message>
        <source>Bottom up</source>
        <translation>Von unten</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Scan order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>The order in which a step visits the cells. Going left to right in every row makes a pile lean, which alternating avoids. Top down drops a grain to the floor in one step.</source>
        <translation>Die Reihenfolge, in der ein Schritt die Zellen besucht. Geht es in jeder Zeile von links nach rechts, wird ein Haufen schief; „Abwechselnd“ vermeidet das. Bei „Von oben“ fällt ein Sandkorn in einem Schritt bis zum Boden.</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>Sandkörner</translation>
    </message>
    <message>
        <source>Moving grains</source>
        <translation>Bewegte Sandkörner</translation>
    </message>
    <message>
        <source>Mean column</source>
        <translation>Spaltenmittelwert</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Zelle %1</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Falling sand</source>
        <translation>Fallender Sand</translation>
    </message>
    <message>
        <source>A grain drops if the cell below is empty.</source>
        <translation>Ein Sandkorn fällt, wenn die Zelle darunter leer ist.</translation>
    </message>
    <message>
        <source>Scattering sand</source>
        <translation>Streuender Sand</translation>
    </message>
    <message>
        <source>Each grain drops left, straight or right by chance.</source>
        <translation>Jedes Sandkorn fällt zufällig nach links, gerade oder nach rechts.</translation>
    </message>
    <message>
        <source>Sand pile</source>
        <translation>Sandhaufen</translation>
    </message>
    <message>
        <source>Grains fall, then slide, and a heap grows.</source>
        <translation>Sandkörner fallen, rutschen ab, und ein Haufen wächst.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Zelle besuchen</translation>
    </message>
    <message>
        <source>Is there a grain at (x, y)?</source>
        <translation>Liegt bei (x, y) ein Sandkorn?</translation>
    </message>
    <message>
        <source>Yes, so it takes its turn.</source>
        <translation>Ja, also ist es an der Reihe.</translation>
    </message>
    <message>
        <source>Look down</source>
        <translation>Blick nach unten</translation>
    </message>
    <message>
        <source>Is (x, y + 1) free?</source>
        <translation>Ist (x, y + 1) frei?</translation>
    </message>
    <message>
        <source>Random draw</source>
        <translation>Zufallswahl</translation>
    </message>
    <message>
        <source>Draw dx from −1, 0 and 1. Is (x + dx, y + 1) free?</source>
        <translation>dx wird aus −1, 0 und 1 gezogen. Ist (x + dx, y + 1) frei?</translation>
    </message>
    <message>
        <source>Rest of the scan</source>
        <translation>Übrige Zellen</translation>
    </message>
    <message>
        <source>Every other cell takes its turn in the same way.</source>
        <translation>Alle anderen Zellen kommen auf dieselbe Weise an die Reihe.</translation>
    </message>
    <message>
        <source>Cells visited: %1</source>
        <translation>Besuchte Zellen: %1</translation>
    </message>
    <message>
        <source>Grains in the grid: %1</source>
        <translation>Sandkörner im Gitter: %1</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>Schütten</translation>
    </message>
    <message>
        <source>The spout fills its free cells.</source>
        <translation>Der Trichter füllt seine freien Zellen.</translation>
    </message>
    <message>
        <source>Width of the spout: %1</source>
        <translation>Breite des Trichters: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>The grain moves if its target is free.</source>
        <translation>Das Sandkorn bewegt sich, wenn sein Ziel frei ist.</translation>
    </message>
    <message>
        <source>The grain stays.</source>
        <translation>Das Sandkorn bleibt liegen.</translation>
    </message>
    <message>
        <source>The grain has moved.</source>
        <translation>Das Sandkorn hat sich bewegt.</translation>
    </message>
    <message>
        <source>No, that is outside the grid.</source>
        <translation>Nein, das liegt außerhalb des Gitters.</translation>
    </message>
    <message>
        <source>Yes, that cell is free.</source>
        <translation>Ja, diese Zelle ist frei.</translation>
    </message>
    <message>
        <source>No, that cell holds a grain.</source>
        <translation>Nein, in dieser Zelle liegt ein Sandkorn.</translation>
    </message>
</context>
<context>
    <name>snow</name>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>The size of the pool. Particles are reused, never added or removed.</source>
        <translation>Die Größe des Vorrats. Partikel werden wiederverwendet, nie hinzugefügt oder entfernt.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>How much time passes in one step.</source>
        <translation>Wie viel Zeit in einem Schritt vergeht.</translation>
    </message>
    <message>
        <source>Above the view</source>
        <translation>Über dem Bild</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Weit entfernt</translation>
    </message>
    <message>
        <source>Birthplace</source>
        <translation>Geburtsort</translation>
    </message>
    <message>
        <source>Where a particle starts each new life.</source>
        <translation>Wo ein Partikel jedes neue Leben beginnt.</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>How long a particle lives. If it is too short, particles vanish in plain sight.</source>
        <translation>Wie lange ein Partikel lebt. Ist die Dauer zu kurz, verschwinden Partikel mitten im Bild.</translation>
    </message>
    <message>
        <source>Falling speed</source>
        <translation>Falltempo</translation>
    </message>
    <message>
        <source>The mean downward speed that particles get at birth.</source>
        <translation>Das mittlere Tempo nach unten, das Partikel bei der Geburt erhalten.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>The mean speed towards the camera that particles get at birth.</source>
        <translation>Das mittlere Tempo zur Kamera hin, das Partikel bei der Geburt erhalten.</translation>
    </message>
    <message>
        <source>Sideways speed</source>
        <translation>Seitliches Tempo</translation>
    </message>
    <message>
        <source>The largest speed to the left or right that particles get at birth.</source>
        <translation>Das größte Tempo nach links oder rechts, das Partikel bei der Geburt erhalten.</translation>
    </message>
    <message>
        <source>Visible particles</source>
        <translation>Sichtbare Partikel</translation>
    </message>
    <message>
        <source>Particle %1</source>
        <translation>Partikel %1</translation>
    </message>
    <message>
        <source>Life left</source>
        <translation>Restlebensdauer</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Snowfall</source>
        <translation>Schneefall</translation>
    </message>
    <message>
        <source>A fixed pool of flakes, reused for ever.</source>
        <translation>Ein fester Vorrat an Flocken, endlos wiederverwendet.</translation>
    </message>
    <message>
        <source>Drifting snow</source>
        <translation>Schneetreiben</translation>
    </message>
    <message>
        <source>The flakes blow towards the camera.</source>
        <translation>Die Flocken wehen auf die Kamera zu.</translation>
    </message>
    <message>
        <source>Starfield</source>
        <translation>Sternenfeld</translation>
    </message>
    <message>
        <source>The same particles as a flight through space.</source>
        <translation>Dieselben Partikel als Flug durchs All.</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Geburt</translation>
    </message>
    <message>
        <source>Is life ≤ 0?</source>
        <translation>Gilt life ≤ 0?</translation>
    </message>
    <message>
        <source>life = %1 s</source>
        <translation>life = %1 s</translation>
    </message>
    <message>
        <source>Yes, so it is born again at %1 with velocity %2.</source>
        <translation>Ja, also wird die Flocke bei %1 mit der Geschwindigkeit %2 neu geboren.</translation>
    </message>
    <message>
        <source>No, so nothing changes.</source>
        <translation>Nein, also ändert sich nichts.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>The flake is not born yet, so it stays where it is.</source>
        <translation>Die Flocke ist noch nicht geboren, also bleibt sie, wo sie ist.</translation>
    </message>
    <message>
        <source>Ageing</source>
        <translation>Alterung</translation>
    </message>
    <message>
        <source>life′ = life − Δt</source>
        <translation>life′ = life − Δt</translation>
    </message>
    <message>
        <source>life′ = %1 − %2</source>
        <translation>life′ = %1 − %2</translation>
    </message>
    <message>
        <source>life′ = %1 s</source>
        <translation>life′ = %1 s</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>Seitenansicht</translation>
    </message>
</context>
<context>
    <name>step</name>
    <message>
        <source>The compiled source of this rule</source>
        <translation>Der kompilierte Quelltext dieser Regel</translation>
    </message>
    <message>
        <source>Previous phase</source>
        <translation>Vorherige Phase</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Nächste Phase</translation>
    </message>
    <message>
        <source>Pause to look inside a step.</source>
        <translation>Pausieren Sie, um einen Schritt im Detail zu sehen.</translation>
    </message>
    <message>
        <source>Take a step to see how it is computed. The comma and full stop keys walk through its phases.</source>
        <translation>Gehen Sie einen Schritt vor, um zu sehen, wie er berechnet wird. Die Tasten Komma und Punkt führen durch seine Phasen.</translation>
    </message>
    <message>
        <source>%1, from step %2 to step %3</source>
        <translation>%1, von Schritt %2 zu Schritt %3</translation>
    </message>
</context>
<context>
    <name>sweep</name>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>nicht endlich</translation>
    </message>
    <message>
        <source>A sweep tries many values from the current step on, and draws them all in the scene. Click a dot here to open that run as a branch.</source>
        <translation>Eine Versuchsreihe probiert ab dem aktuellen Schritt viele Werte aus und zeichnet alle in die Szene. Klicken Sie hier auf einen Punkt, um diesen Lauf als Zweig zu öffnen.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Start sweep</source>
        <translation>Reihe starten</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
</context>
<context>
    <name>ui::Player</name>
    <message numerus="yes">
        <source>%n step(s) a second</source>
        <translation>
            <numerusform>%n Schritt pro Sekunde</numerusform>
            <numerusform>%n Schritte pro Sekunde</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undo</name>
    <message>
        <source>Change of %1</source>
        <translation>Änderung von „%1“</translation>
    </message>
    <message>
        <source>Change of the seed</source>
        <translation>Änderung des Seeds</translation>
    </message>
    <message>
        <source>Reset of the parameters</source>
        <translation>Zurücksetzen der Parameter</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Deletion of a bookmark</source>
        <translation>Löschen eines Lesezeichens</translation>
    </message>
    <message>
        <source>Change of a bookmark</source>
        <translation>Änderung eines Lesezeichens</translation>
    </message>
    <message>
        <source>New bookmark</source>
        <translation>Neues Lesezeichen</translation>
    </message>
    <message>
        <source>Branch from the sweep</source>
        <translation>Zweig aus der Versuchsreihe</translation>
    </message>
    <message>
        <source>Brush stroke</source>
        <translation>Pinselstrich</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Renaming of a branch</source>
        <translation>Umbenennen eines Zweigs</translation>
    </message>
    <message>
        <source>Deletion of a branch</source>
        <translation>Löschen eines Zweigs</translation>
    </message>
</context>
<context>
    <name>units</name>
    <message>
        <source>cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>px/step</source>
        <translation>px/Schritt</translation>
    </message>
    <message>
        <source>px/step²</source>
        <translation>px/Schritt²</translation>
    </message>
    <message>
        <source>/step</source>
        <translation>/Schritt</translation>
    </message>
</context>
<context>
    <name>values</name>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
</context>
<context>
    <name>viewport</name>
    <message>
        <source>Close-up</source>
        <translation>Nahansicht</translation>
    </message>
    <message>
        <source>Click or T: stop</source>
        <translation>Klick oder T: Stopp</translation>
    </message>
    <message>
        <source>Click or T: start</source>
        <translation>Klick oder T: Start</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
</context>
<context>
    <name>waves</name>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 1?</source>
        <translation>Gilt 0 ≤ x ≤ 1?</translation>
    </message>
    <message>
        <source>No, so it turns round: x = %1 and v = %2.</source>
        <translation>Nein, also kehrt er um: x = %1 und v = %2.</translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation>Ja, also ändert sich nichts.</translation>
    </message>
    <message>
        <source>Superposition</source>
        <translation>Überlagerung</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>Where the pulse&apos;s peak starts, between the ends at 0 and 1.</source>
        <translation>Wo der Scheitel des Pulses startet, zwischen den Enden bei 0 und 1.</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>Geschwindigkeit %1</translation>
    </message>
    <message>
        <source>The pulse&apos;s velocity at the start. A negative one points left.</source>
        <translation>Die Anfangsgeschwindigkeit des Pulses. Eine negative zeigt nach links.</translation>
    </message>
    <message>
        <source>Wavelength %1</source>
        <translation>Wellenlänge %1</translation>
    </message>
    <message>
        <source>The pulse reaches a quarter of this to each side of its peak.</source>
        <translation>Der Puls reicht zu beiden Seiten seines Scheitels ein Viertel dieser Länge weit.</translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation>Höhe %1</translation>
    </message>
    <message>
        <source>The height of the pulse&apos;s peak, away from the ends.</source>
        <translation>Die Scheitelhöhe des Pulses, fern von den Enden.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>How much time passes in one step.</source>
        <translation>Wie viel Zeit in einem Schritt vergeht.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>The number of samples in the height field.</source>
        <translation>Die Anzahl der Stützstellen im Höhenfeld.</translation>
    </message>
    <message>
        <source>Reflections</source>
        <translation>Reflexionen</translation>
    </message>
    <message>
        <source>Two pulses</source>
        <translation>Zwei Pulse</translation>
    </message>
    <message>
        <source>Pulses add up, pass and reflect.</source>
        <translation>Pulse addieren sich, durchdringen sich und werden reflektiert.</translation>
    </message>
    <message>
        <source>Highest sample</source>
        <translation>Höchster Wert</translation>
    </message>
    <message>
        <source>Pulse %1</source>
        <translation>Puls %1</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
</context>
</TS>
