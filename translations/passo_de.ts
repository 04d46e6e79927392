<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>air</name>
    <message>
        <source>Drag</source>
        <translation>Luftwiderstand</translation>
    </message>
</context>
<context>
    <name>air coefficient</name>
    <message>
        <source>Drag</source>
        <translation>Luftwiderstand</translation>
    </message>
</context>
<context>
    <name>analysis</name>
    <message>
        <source>The curve has no slope at the cursor.</source>
        <translation>Die Kurve hat am Cursor keine Steigung.</translation>
    </message>
    <message>
        <source>This needs at least %1 points in the stretch.</source>
        <translation>Dafür sind mindestens %1 Punkte im Bereich nötig.</translation>
    </message>
    <message>
        <source>The curve is constant, so it has no spectrum.</source>
        <translation>Die Kurve ist konstant und hat daher kein Spektrum.</translation>
    </message>
    <message>
        <source>No analysis</source>
        <translation>Keine Auswertung</translation>
    </message>
    <message>
        <source>Slope at the cursor</source>
        <translation>Steigung am Cursor</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <translation>Gerade anpassen</translation>
    </message>
    <message>
        <source>Fit a power</source>
        <translation>Potenzfunktion anpassen</translation>
    </message>
    <message>
        <source>Fit an exponential</source>
        <translation>Exponentialfunktion anpassen</translation>
    </message>
    <message>
        <source>Fit a damped sine</source>
        <translation>Gedämpfte Schwingung anpassen</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Choose a stretch of at most %1 points.</source>
        <translation>Wählen Sie einen Bereich mit höchstens %1 Punkten.</translation>
    </message>
    <message>
        <source>Highest peak</source>
        <translation>Höchstes Maximum</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Amplitude of %1</source>
        <translation>Amplitude von %1</translation>
    </message>
    <message>
        <source>Stretch to analyse</source>
        <translation>Auszuwertender Bereich</translation>
    </message>
    <message>
        <source>You can also drag across the plot.</source>
        <translation>Sie können auch über das Diagramm ziehen.</translation>
    </message>
    <message>
        <source>Choose a stretch…</source>
        <translation>Bereich wählen…</translation>
    </message>
    <message>
        <source>Take the whole curve</source>
        <translation>Ganze Kurve verwenden</translation>
    </message>
    <message>
        <source>Logarithmic horizontal axis</source>
        <translation>Waagerechte Achse logarithmisch</translation>
    </message>
    <message>
        <source>Logarithmic vertical axis</source>
        <translation>Senkrechte Achse logarithmisch</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Analyse “%1”</source>
        <translation>„%1“ auswerten</translation>
    </message>
    <message>
        <source>From the measurement:</source>
        <translation>Aus der Messung:</translation>
    </message>
    <message>
        <source>From the simulation:</source>
        <translation>Aus der Simulation:</translation>
    </message>
    <message>
        <source>To analyse a sweep, vary exactly one number.</source>
        <translation>Um eine Versuchsreihe auszuwerten, variieren Sie genau eine Zahl.</translation>
    </message>
</context>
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
        <translation>Höchstgeschwindigkeit</translation>
    </message>
    <message>
        <source>The highest speed at which a ball comes back in after wrapping around.</source>
        <translation>Die höchste Geschwindigkeit, mit der ein Ball auf der gegenüberliegenden Seite wieder eintritt.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Betrag von v</translation>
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
        <translation>Zwischen den Wänden bleibt ein Ball gleich schnell.</translation>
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
        <translation>Ball %1: Geschwindigkeitsbetrag</translation>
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
        <source>The strategies&apos; C++ classes</source>
        <translation>Die C++-Klassen der Strategien</translation>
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
    <message>
        <source>%1: %2, step %3</source>
        <translation>%1: %2, Schritt %3</translation>
    </message>
    <message>
        <source>Text slide</source>
        <translation>Textfolie</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Folie</translation>
    </message>
    <message>
        <source>A lecture is being presented.</source>
        <translation>Eine Vorlesung wird präsentiert.</translation>
    </message>
    <message>
        <source>The next slide</source>
        <translation>Die nächste Folie</translation>
    </message>
    <message>
        <source>%1 min since the start</source>
        <translation>%1 min seit Beginn</translation>
    </message>
    <message>
        <source>Next: slide %1 of %2</source>
        <translation>Als Nächstes: Folie %1 von %2</translation>
    </message>
    <message>
        <source>No slide follows.</source>
        <translation>Es folgt keine Folie mehr.</translation>
    </message>
    <message>
        <source>The right choice</source>
        <translation>Die richtige Antwort</translation>
    </message>
    <message>
        <source>Text, with formulas such as $F = m a$</source>
        <translation>Text, mit Formeln wie $F = m a$</translation>
    </message>
    <message>
        <source>Choices, one on each line</source>
        <translation>Antworten, eine pro Zeile</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>The images of one document can take at most %1 MB.</source>
        <translation>Die Bilder eines Dokuments dürfen höchstens %1 MB belegen.</translation>
    </message>
    <message>
        <source>A click goes to the next slide</source>
        <translation>Ein Klick führt zur nächsten Folie</translation>
    </message>
    <message>
        <source>Clicks first walk the phases of the step</source>
        <translation>Klicks gehen erst die Phasen des Schritts durch</translation>
    </message>
    <message>
        <source>Clicks first take %1 single steps</source>
        <translation>Klicks machen erst %1 Einzelschritte</translation>
    </message>
    <message>
        <source>Use what is shown now</source>
        <translation>Jetzige Ansicht übernehmen</translation>
    </message>
    <message>
        <source>Write a text</source>
        <translation>Text schreiben</translation>
    </message>
    <message>
        <source>Choose an image…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Remove the image</source>
        <translation>Bild entfernen</translation>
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
        <source>original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>from step %1</source>
        <translation>ab Schritt %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>other input</source>
        <translation>andere Eingabe</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>lines rearranged</source>
        <translation>Zeilen umgestellt</translation>
    </message>
    <message>
        <source>body moved or thrown</source>
        <translation>Körper versetzt oder geworfen</translation>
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
    <message>
        <source>Unfold the list</source>
        <translation>Liste ausklappen</translation>
    </message>
    <message>
        <source>Fold the list</source>
        <translation>Liste einklappen</translation>
    </message>
    <message>
        <source>My programs</source>
        <translation>Meine Programme</translation>
    </message>
    <message>
        <source>Growth and learning</source>
        <translation>Wachsen und Lernen</translation>
    </message>
</context>
<context>
    <name>coefficient</name>
    <message>
        <source>Drag</source>
        <translation>Widerstand</translation>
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
    <name>count</name>
    <message>
        <source>Collisions</source>
        <translation>Stöße</translation>
    </message>
</context>
<context>
    <name>course</name>
    <message>
        <source>The folder “%1” is not empty.</source>
        <translation>Der Ordner „%1“ ist nicht leer.</translation>
    </message>
    <message>
        <source>Write the lesson here. Passo shows it again each time you save.</source>
        <translation>Schreiben Sie hier die Lektion. Passo zeigt sie bei jedem Speichern neu an.</translation>
    </message>
    <message>
        <source>“%1” is stated as %2, but the run gives %3.</source>
        <translation>Für „%1“ ist %2 angegeben, der Lauf ergibt aber %3.</translation>
    </message>
    <message>
        <source>That step has only %1 phases.</source>
        <translation>Dieser Schritt hat nur %1 Phasen.</translation>
    </message>
    <message>
        <source>The run gives %1.</source>
        <translation>Der Lauf ergibt %1.</translation>
    </message>
    <message>
        <source>The solution of “%1” doesn&apos;t solve it. %2</source>
        <translation>Die Lösung von „%1“ löst die Aufgabe nicht. %2</translation>
    </message>
    <message>
        <source>“%1” is solved without doing anything.</source>
        <translation>„%1“ ist gelöst, ohne dass man etwas tut.</translation>
    </message>
    <message>
        <source>The hidden value %1 can be guessed: it is too close to the default.</source>
        <translation>Der verborgene Wert %1 lässt sich erraten: Er liegt zu nah am Standardwert.</translation>
    </message>
    <message>
        <source>The quantity “%1” gives the hidden value away.</source>
        <translation>Die Größe „%1“ verrät den verborgenen Wert.</translation>
    </message>
    <message>
        <source>The course has no lessons. Each is a folder with a lesson.toml.</source>
        <translation>Der Kurs hat keine Lektionen. Jede ist ein Ordner mit einer lesson.toml.</translation>
    </message>
    <message>
        <source>The lesson needs a title: a line that starts with “# ”.</source>
        <translation>Die Lektion braucht einen Titel: eine Zeile, die mit „# “ beginnt.</translation>
    </message>
    <message>
        <source>lesson.toml has no “%1”.</source>
        <translation>In lesson.toml gibt es kein „%1“.</translation>
    </message>
    <message>
        <source>It lies outside the course&apos;s folder.</source>
        <translation>Die Datei liegt außerhalb des Kursordners.</translation>
    </message>
    <message>
        <source>The course has no lesson “%1”.</source>
        <translation>Der Kurs hat keine Lektion „%1“.</translation>
    </message>
    <message>
        <source>A link starts with do:, lesson:, http: or https:.</source>
        <translation>Ein Link beginnt mit do:, lesson:, http: oder https:.</translation>
    </message>
    <message>
        <source>The link to “%1” is broken. %2</source>
        <translation>Der Link auf „%1“ ist fehlerhaft. %2</translation>
    </message>
    <message>
        <source>The heading “%1” is missing.</source>
        <translation>Die Überschrift „%1“ fehlt.</translation>
    </message>
    <message>
        <source>This lesson has no text. Put en.md, it.md, de.md, ko.md or ja.md beside it.</source>
        <translation>Diese Lektion hat keinen Text. Legen Sie en.md, it.md, de.md, ko.md oder ja.md daneben.</translation>
    </message>
    <message>
        <source>In this formula a brace or an argument is missing.</source>
        <translation>In dieser Formel fehlt eine geschweifte Klammer oder ein Argument.</translation>
    </message>
    <message>
        <source>A formula can&apos;t use “%1”.</source>
        <translation>In einer Formel ist „%1“ nicht möglich.</translation>
    </message>
    <message>
        <source>At least %1 entries are expected.</source>
        <translation>Es werden mindestens %1 Einträge erwartet.</translation>
    </message>
    <message>
        <source>Under an exercise, the headings are @hint, @choice NAME, @why NAME and @solved.</source>
        <translation>Unter einer Aufgabe heißen die Überschriften @hint, @choice NAME, @why NAME und @solved.</translation>
    </message>
    <message>
        <source>This heading appears twice.</source>
        <translation>Diese Überschrift kommt zweimal vor.</translation>
    </message>
    <message>
        <source>A name starts with a letter, and has at most 40 letters, digits, hyphens and underscores.</source>
        <translation>Ein Name beginnt mit einem Buchstaben und hat höchstens 40 Buchstaben, Ziffern, Binde- und Unterstriche.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Der Name „%1“ ist schon vergeben.</translation>
    </message>
    <message>
        <source>These set-ups refer to each other in a circle.</source>
        <translation>Diese Aufbauten verweisen im Kreis aufeinander.</translation>
    </message>
    <message>
        <source>This line is longer than %1 characters.</source>
        <translation>Diese Zeile ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>This is not valid TOML. Words need straight quotation marks, and numbers a decimal point. (%1)</source>
        <translation>Das ist kein gültiges TOML. Wörter brauchen gerade Anführungszeichen, Zahlen einen Dezimalpunkt. (%1)</translation>
    </message>
    <message>
        <source>The course is in order. Lessons: %1.</source>
        <translation>Der Kurs ist in Ordnung. Lektionen: %1.</translation>
    </message>
    <message>
        <source>Problems found: %1.</source>
        <translation>Gefundene Probleme: %1.</translation>
    </message>
    <message>
        <source>“%1” would show as typed. The forms are [words](do:name), $formula$ and {{name}}.</source>
        <translation>„%1“ erschiene so, wie es dasteht. Die Formen sind [Wörter](do:name), $Formel$ und {{name}}.</translation>
    </message>
    <message>
        <source>Its encoding can&apos;t be told. Save it as UTF-8.</source>
        <translation>Die Kodierung lässt sich nicht erkennen. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>This run hides a value, which a lesson made from it would give away.</source>
        <translation>Dieser Lauf verbirgt einen Wert, den eine daraus erstellte Lektion verraten würde.</translation>
    </message>
    <message>
        <source>Keys and brackets are nested more than %1 levels deep.</source>
        <translation>Schlüssel und Klammern sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>In this formula “%1” is missing.</source>
        <translation>In dieser Formel fehlt „%1“.</translation>
    </message>
    <message>
        <source>Reaching that time takes more than %1 steps.</source>
        <translation>Bis zu diesem Zeitpunkt sind mehr als %1 Schritte nötig.</translation>
    </message>
    <message>
        <source>It is not a packed course.</source>
        <translation>Es ist kein Kurspaket.</translation>
    </message>
    <message>
        <source>It is damaged. Ask for another copy.</source>
        <translation>Die Datei ist beschädigt. Bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
        <source>Outside an exercise, only the section Predict has such headings: @choice NAME and @outcome.</source>
        <translation>Außerhalb einer Aufgabe hat nur der Abschnitt Vorhersagen solche Überschriften: @choice NAME und @outcome.</translation>
    </message>
    <message>
        <source>Give either steps or times, and times only where the scenario counts seconds.</source>
        <translation>Geben Sie entweder Schritte oder Zeiten an, und Zeiten nur, wenn das Szenario in Sekunden zählt.</translation>
    </message>
    <message>
        <source>The class&apos;s copy is in %1.</source>
        <translation>Die Kopie für die Klasse liegt in %1.</translation>
    </message>
    <message>
        <source>This course is packed already.</source>
        <translation>Dieser Kurs ist schon gepackt.</translation>
    </message>
    <message>
        <source>This heading lacks its @. Write “%1”.</source>
        <translation>Dieser Überschrift fehlt das @. Schreiben Sie „%1“.</translation>
    </message>
    <message>
        <source>This line has fewer columns than the table&apos;s header.</source>
        <translation>Diese Zeile hat weniger Spalten als der Kopf der Tabelle.</translation>
    </message>
    <message>
        <source>This file is older than your copy of “%1”, which stays as it is.</source>
        <translation>Diese Datei ist älter als Ihre Kopie von „%1“. Ihre Kopie bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>“%1” has been updated. Your progress is kept.</source>
        <translation>„%1“ wurde aktualisiert. Ihr Fortschritt bleibt erhalten.</translation>
    </message>
    <message>
        <source>A lesson has one version of its program, but a bookmark of this run is in another.</source>
        <translation>Eine Lektion hat nur eine Fassung ihres Programms, aber ein Lesezeichen dieses Laufs liegt in einer anderen.</translation>
    </message>
    <message>
        <source>The name of a .py file in the lesson&apos;s folder is expected.</source>
        <translation>Erwartet wird der Name einer .py-Datei im Ordner der Lektion.</translation>
    </message>
    <message>
        <source>This file must define check().</source>
        <translation>Diese Datei muss check() definieren.</translation>
    </message>
    <message>
        <source>A code exercise needs “same”, “check” or both.</source>
        <translation>Eine Programmieraufgabe braucht „same“, „check“ oder beides.</translation>
    </message>
    <message>
        <source>Give either “scenario” or “program”.</source>
        <translation>Geben Sie entweder „scenario“ oder „program“ an.</translation>
    </message>
    <message>
        <source>Passo can&apos;t show this image. Save it as PNG or JPEG, with at most 64 million pixels.</source>
        <translation>Passo kann dieses Bild nicht anzeigen. Speichern Sie es als PNG oder JPEG mit höchstens 64 Millionen Pixeln.</translation>
    </message>
</context>
<context>
    <name>derived</name>
    <message>
        <source>The formula of “%1” would no longer work. Change that one first.</source>
        <translation>Die Formel von „%1“ würde nicht mehr funktionieren. Ändern Sie zuerst diese.</translation>
    </message>
    <message>
        <source>A name starts with a letter, and has at most 40 letters, digits and underscores.</source>
        <translation>Ein Name beginnt mit einem Buchstaben und hat höchstens 40 Buchstaben, Ziffern und Unterstriche.</translation>
    </message>
    <message>
        <source>A unit can have at most %1 characters.</source>
        <translation>Eine Einheit darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>This formula uses a value that the exercise keeps back.</source>
        <translation>Diese Formel verwendet einen Wert, den die Aufgabe verbirgt.</translation>
    </message>
    <message>
        <source>Names: %1. Functions: %2.</source>
        <translation>Namen: %1. Funktionen: %2.</translation>
    </message>
    <message>
        <source>Derived quantity</source>
        <translation>Abgeleitete Größe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Add a new one</source>
        <translation>Neue hinzufügen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Derived quantity…</source>
        <translation>Abgeleitete Größe…</translation>
    </message>
</context>
<context>
    <name>description</name>
    <message>
        <source>The block %1 becomes %2, row by row. Enter flips its cell %3; ↑ and ↓ choose another.</source>
        <translation>Der Block %1 wird zeilenweise zu %2. Die Eingabetaste schaltet seine Zelle %3 um; ↑ und ↓ wählen eine andere.</translation>
    </message>
    <message>
        <source>Step %1 of %2 on branch %3. Branches in all: %4.</source>
        <translation>Schritt %1 von %2 im Zweig %3. Zweige insgesamt: %4.</translation>
    </message>
    <message>
        <source>%1 against %2: between %3 and %4, now %5.</source>
        <translation>%1 in Abhängigkeit von %2: zwischen %3 und %4, jetzt %5.</translation>
    </message>
    <message>
        <source>%1, step %2: %3.</source>
        <translation>%1, Schritt %2: %3.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Compared with branch %1</source>
        <translation>Im Vergleich dazu Zweig %1</translation>
    </message>
    <message>
        <source>Describe the scene</source>
        <translation>Szene beschreiben</translation>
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
        <translation>Bis zu einem Wert abspielen</translation>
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
    <message>
        <source>%1, as a time in seconds</source>
        <translation>%1, als Zeit in Sekunden</translation>
    </message>
    <message>
        <source>or time (s)</source>
        <translation>oder Zeit (s)</translation>
    </message>
    <message>
        <source>Passo and the parts that come with it</source>
        <translation>Passo und die mitgelieferten Bestandteile</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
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
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Arrow keys resize the panel, and with Shift they move it. F8 takes the next one, and Esc ends.</source>
        <translation>Die Pfeiltasten ändern die Größe des Bereichs, mit Umschalt verschieben sie ihn. F8 wählt den nächsten, Esc beendet.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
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
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein, nicht %4.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not %4.</source>
        <translation>„%1“ muss eine Zahl von %2 bis %3 sein, nicht %4.</translation>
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
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not “%4”.</source>
        <translation>„%1“ muss eine Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>%1 has no unit, so “%2” can&apos;t follow the number.</source>
        <translation>„%1“ hat keine Einheit, daher darf „%2“ nicht auf die Zahl folgen.</translation>
    </message>
    <message>
        <source>%1 is in %2, and “%3” can&apos;t be converted to that.</source>
        <translation>„%1“ hat die Einheit %2, und „%3“ lässt sich nicht in diese umrechnen.</translation>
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
    <message>
        <source>At character %1: %2</source>
        <translation>Bei Zeichen %1: %2</translation>
    </message>
    <message>
        <source>A formula can have at most %1 characters.</source>
        <translation>Eine Formel kann höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>This character has no meaning in a formula.</source>
        <translation>Dieses Zeichen hat in einer Formel keine Bedeutung.</translation>
    </message>
    <message>
        <source>There is no name “%1”.</source>
        <translation>Es gibt keinen Namen „%1“.</translation>
    </message>
    <message>
        <source>Write %1(…), with brackets.</source>
        <translation>Schreiben Sie %1(…), mit Klammern.</translation>
    </message>
    <message>
        <source>Use brackets or * to show what belongs under the fraction bar.</source>
        <translation>Zeigen Sie mit Klammern oder *, was unter den Bruchstrich gehört.</translation>
    </message>
    <message>
        <source>An operator is missing before this number.</source>
        <translation>Vor dieser Zahl fehlt ein Operator.</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>Eine schließende Klammer fehlt.</translation>
    </message>
    <message>
        <source>The formula ends too early.</source>
        <translation>Die Formel endet zu früh.</translation>
    </message>
    <message>
        <source>This function takes a different number of values. Separate them with a semicolon.</source>
        <translation>Diese Funktion erwartet eine andere Anzahl von Werten. Trennen Sie diese mit einem Semikolon.</translation>
    </message>
    <message>
        <source>This is not allowed here.</source>
        <translation>Das darf hier nicht stehen.</translation>
    </message>
    <message>
        <source>A rule is either like B3/S23, with digits from 0 to 8, or a number from 0 to 255.</source>
        <translation>Eine Regel hat entweder die Form B3/S23, mit Ziffern von 0 bis 8, oder ist eine Zahl von 0 bis 255.</translation>
    </message>
    <message>
        <source>A table is 16 digits from 0 to f, one for each block.</source>
        <translation>Eine Tabelle besteht aus 16 Ziffern von 0 bis f, einer für jeden Block.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>Geben Sie eine Datei an.</translation>
    </message>
    <message>
        <source>There is no brush “%1”.</source>
        <translation>Es gibt keinen Pinsel „%1“.</translation>
    </message>
    <message>
        <source>This run hides a value, which its whole state could give away.</source>
        <translation>Dieser Lauf verbirgt einen Wert, den sein vollständiger Zustand verraten könnte.</translation>
    </message>
    <message>
        <source>%1 Choose another name, or replace it with --force.</source>
        <translation>%1 Wählen Sie einen anderen Namen, oder ersetzen Sie die Datei mit --force.</translation>
    </message>
    <message>
        <source>--csv and --save both name “%1”.</source>
        <translation>--csv und --save nennen beide „%1“.</translation>
    </message>
    <message>
        <source>“%1” is an input of this command.</source>
        <translation>„%1“ ist eine Eingabe dieses Befehls.</translation>
    </message>
    <message>
        <source>“%1” holds something that saving this run would destroy.</source>
        <translation>„%1“ enthält etwas, das beim Speichern dieses Laufs verloren ginge.</translation>
    </message>
    <message>
        <source>“%1” can mean %2 or %3. Which is it?</source>
        <translation>„%1“ kann %2 oder %3 bedeuten. Was meinen Sie?</translation>
    </message>
    <message>
        <source>“%1” (%2) can&apos;t be more than “%3” (%4).</source>
        <translation>„%1“ (%2) darf nicht größer sein als „%3“ (%4).</translation>
    </message>
    <message>
        <source>This scenario cannot take that input.</source>
        <translation>Dieses Szenario kann diese Eingabe nicht verarbeiten.</translation>
    </message>
    <message>
        <source>A pattern can have at most %1 characters in RLE.</source>
        <translation>Ein Muster darf in RLE höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>In line %1: %2</source>
        <translation>In Zeile %1: %2</translation>
    </message>
    <message>
        <source>The pattern is cut off: the ! at its end is missing.</source>
        <translation>Das Muster ist abgeschnitten: Das ! am Ende fehlt.</translation>
    </message>
    <message>
        <source>A row of a pattern has only . for a dead cell and O for a living one.</source>
        <translation>Eine Zeile eines Musters enthält nur . für eine tote und O für eine lebende Zelle.</translation>
    </message>
    <message>
        <source>Its grid is neither a plane, such as :P40,30, nor a torus, such as :T40,30.</source>
        <translation>Sein Gitter ist weder eine Ebene wie :P40,30 noch ein Torus wie :T40,30.</translation>
    </message>
    <message>
        <source>Passo doesn&apos;t have the rule “%1”. %2</source>
        <translation>Passo kennt die Regel „%1“ nicht. %2</translation>
    </message>
    <message>
        <source>Passo reads patterns as RLE or .cells. Save it as RLE.</source>
        <translation>Passo liest Muster als RLE oder .cells. Speichern Sie es als RLE.</translation>
    </message>
    <message>
        <source>The pattern has no living cell.</source>
        <translation>Das Muster hat keine lebende Zelle.</translation>
    </message>
    <message>
        <source>The pattern is larger than the grid that its rule names.</source>
        <translation>Das Muster ist größer als das Gitter, das seine Regel nennt.</translation>
    </message>
    <message>
        <source>A pattern in RLE has only numbers, b for a dead cell, o for a living one, $ after a row and ! at its end.</source>
        <translation>Ein Muster in RLE enthält nur Zahlen, b für eine tote Zelle, o für eine lebende, $ nach einer Zeile und ! am Ende.</translation>
    </message>
    <message>
        <source>A pattern can be at most %1 cells wide and high.</source>
        <translation>Ein Muster darf höchstens %1 Zellen breit und hoch sein.</translation>
    </message>
    <message>
        <source>A run can have at most %1 derived quantities.</source>
        <translation>Ein Lauf kann höchstens %1 abgeleitete Größen haben.</translation>
    </message>
    <message>
        <source>Logarithmic spacing needs two ends of the same sign, and neither may be 0.</source>
        <translation>Logarithmische Abstände brauchen zwei Grenzen mit gleichem Vorzeichen, und keine darf 0 sein.</translation>
    </message>
    <message>
        <source>A time can&apos;t be negative.</source>
        <translation>Eine Zeit kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>Give either %1 or %2.</source>
        <translation>Geben Sie entweder %1 oder %2 an.</translation>
    </message>
    <message>
        <source>%1 can be at most %2 s, where the run ends.</source>
        <translation>%1 darf höchstens %2 s sein, denn dort endet der Lauf.</translation>
    </message>
    <message>
        <source>--skip works only with a scenario that is written in Python.</source>
        <translation>--skip funktioniert nur mit einem Szenario, das in Python geschrieben ist.</translation>
    </message>
    <message>
        <source>“%1” is a recording, a document, a program, a hand-in or part of a course.</source>
        <translation>„%1“ ist eine Aufzeichnung, ein Dokument, ein Programm, eine Abgabe oder Teil eines Kurses.</translation>
    </message>
</context>
<context>
    <name>exercise</name>
    <message>
        <source>%1 at step %3</source>
        <translation>%1 in Schritt %3</translation>
    </message>
    <message>
        <source>%1, largest in steps %2 to %3</source>
        <translation>%1, Höchstwert in den Schritten %2 bis %3</translation>
    </message>
    <message>
        <source>%1, smallest in steps %2 to %3</source>
        <translation>%1, Tiefstwert in den Schritten %2 bis %3</translation>
    </message>
    <message>
        <source>%1, mean of steps %2 to %3</source>
        <translation>%1, Mittel der Schritte %2 bis %3</translation>
    </message>
    <message>
        <source>%1: %2. That is on target.</source>
        <translation>%1: %2. Das liegt im Zielbereich.</translation>
    </message>
    <message>
        <source>%1: the run has no value there.</source>
        <translation>%1: Dort hat der Lauf keinen Wert.</translation>
    </message>
    <message>
        <source>The sign is wrong.</source>
        <translation>Das Vorzeichen ist falsch.</translation>
    </message>
    <message>
        <source>That is too low.</source>
        <translation>Das ist zu klein.</translation>
    </message>
    <message>
        <source>That is too high.</source>
        <translation>Das ist zu groß.</translation>
    </message>
    <message>
        <source>That is too low, by more than %1%.</source>
        <translation>Das ist um mehr als %1 % zu klein.</translation>
    </message>
    <message>
        <source>That is too high, by more than %1%.</source>
        <translation>Das ist um mehr als %1 % zu groß.</translation>
    </message>
    <message>
        <source>That is close, but a little too low.</source>
        <translation>Das ist nah dran, aber etwas zu klein.</translation>
    </message>
    <message>
        <source>That is close, but a little too high.</source>
        <translation>Das ist nah dran, aber etwas zu groß.</translation>
    </message>
    <message>
        <source>The value is %1.</source>
        <translation>Der Wert ist %1.</translation>
    </message>
    <message>
        <source>This is an answer to another kind of exercise.</source>
        <translation>Das ist eine Antwort auf eine andere Art von Aufgabe.</translation>
    </message>
    <message>
        <source>“%1” may not be changed in this exercise.</source>
        <translation>„%1“ darf in dieser Aufgabe nicht geändert werden.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Noch nicht richtig.</translation>
    </message>
    <message>
        <source>Values that may not be changed, such as “%1”, were put back for the check.</source>
        <translation>Werte, die nicht geändert werden dürfen, etwa „%1“, wurden für die Prüfung zurückgesetzt.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Your progress is kept under this name, and it goes into your hand-in. Some exercises pick their values by it.</source>
        <translation>Unter diesem Namen wird Ihr Fortschritt gespeichert. Der Name steht in Ihrer Abgabe und bestimmt bei manchen Aufgaben die Zahlenwerte.</translation>
    </message>
    <message>
        <source>This field can&apos;t be left empty.</source>
        <translation>Dieses Feld darf nicht leer bleiben.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Set up the scene</source>
        <translation>Szene aufbauen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Why it is right</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Why not %1</source>
        <translation>Warum nicht %1</translation>
    </message>
    <message>
        <source>You may change: %1</source>
        <translation>Sie dürfen ändern: %1</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>Wählen Sie zuerst eine Antwort.</translation>
    </message>
    <message>
        <source>Your progress can&apos;t be kept, so export your hand-in before you quit. %1</source>
        <translation>Ihr Fortschritt lässt sich nicht speichern. Exportieren Sie daher vor dem Beenden Ihre Abgabe. %1</translation>
    </message>
    <message>
        <source>Your name…</source>
        <translation>Ihr Name…</translation>
    </message>
    <message>
        <source>The progress of %1 in “%2” can&apos;t be kept. %3</source>
        <translation>Der Fortschritt von %1 in „%2“ lässt sich nicht speichern. %3</translation>
    </message>
    <message>
        <source>The progress of %1 in “%2” could not be read in full. Attempts recovered: %3. The file as it was is %4.</source>
        <translation>Der Fortschritt von %1 in „%2“ ließ sich nicht vollständig lesen. Gerettete Versuche: %3. Die unveränderte Datei ist %4.</translation>
    </message>
    <message>
        <source>%1 at %3 s</source>
        <translation>%1 bei %3 s</translation>
    </message>
    <message>
        <source>%1, largest from %2 s to %3 s</source>
        <translation>%1, Höchstwert von %2 s bis %3 s</translation>
    </message>
    <message>
        <source>%1, smallest from %2 s to %3 s</source>
        <translation>%1, Tiefstwert von %2 s bis %3 s</translation>
    </message>
    <message>
        <source>%1, mean from %2 s to %3 s</source>
        <translation>%1, Mittelwert von %2 s bis %3 s</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 too short.</source>
        <translation>%1: %2. Das ist um %3 zu kurz.</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 too far.</source>
        <translation>%1: %2. Das ist um %3 zu weit.</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>Geben Sie zuerst eine Antwort ein.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be read as a number.</source>
        <translation>„%1“ lässt sich nicht als Zahl lesen.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be read as a number in %2.</source>
        <translation>„%1“ lässt sich nicht als Zahl in %2 lesen.</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Reset the exercise</source>
        <translation>Aufgabe zurücksetzen</translation>
    </message>
    <message>
        <source>Keep the answer</source>
        <translation>Antwort speichern</translation>
    </message>
    <message>
        <source>Your answer is kept. Your teacher will find it in your hand-in.</source>
        <translation>Ihre Antwort ist gespeichert. Ihre Lehrkraft findet sie in Ihrer Abgabe.</translation>
    </message>
    <message>
        <source>Solved! Your answer was: %1</source>
        <translation>Gelöst! Ihre Antwort war: %1</translation>
    </message>
    <message>
        <source>The scene belongs to something else. Click “Reset the exercise”.</source>
        <translation>Die Szene gehört nicht zur Aufgabe. Klicken Sie auf „Aufgabe zurücksetzen“.</translation>
    </message>
    <message>
        <source>Correct the value of “%1” first.</source>
        <translation>Korrigieren Sie zuerst den Wert von „%1“.</translation>
    </message>
    <message>
        <source>Your name: %1</source>
        <translation>Ihr Name: %1</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>This exercise has changed since you solved it. Check your answer again.</source>
        <translation>Diese Aufgabe wurde geändert, seit Sie sie gelöst haben. Prüfen Sie Ihre Antwort erneut.</translation>
    </message>
    <message>
        <source>for comparison</source>
        <translation>zum Vergleich</translation>
    </message>
    <message>
        <source>this exercise</source>
        <translation>diese Aufgabe</translation>
    </message>
    <message>
        <source>Your last attempt was not right: %1</source>
        <translation>Ihr letzter Versuch war nicht richtig: %1</translation>
    </message>
    <message>
        <source>Checked with %1</source>
        <translation>Geprüft mit %1</translation>
    </message>
    <message>
        <source>Another name is another student, who starts afresh. The work of “%1” is kept, and returns with that name.</source>
        <translation>Ein anderer Name ist eine andere Person, die von vorn beginnt. Die Arbeit von „%1“ bleibt erhalten und kehrt mit diesem Namen zurück.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The check reads the variable “%1”. Keep it under that name.</source>
        <translation>Die Prüfung liest die Variable „%1“. Behalten Sie diesen Namen bei.</translation>
    </message>
    <message>
        <source>At step %2, “%1” is not what it should be.</source>
        <translation>In Schritt %2 hat „%1“ nicht den richtigen Wert.</translation>
    </message>
    <message>
        <source>At step %2, “%1” is too low.</source>
        <translation>In Schritt %2 ist „%1“ zu klein.</translation>
    </message>
    <message>
        <source>At step %2, “%1” is too high.</source>
        <translation>In Schritt %2 ist „%1“ zu groß.</translation>
    </message>
    <message>
        <source>The program stops in step %1. %2</source>
        <translation>Das Programm bricht in Schritt %1 ab. %2</translation>
    </message>
    <message>
        <source>The program takes too long to be checked.</source>
        <translation>Das Programm braucht zu lange, um geprüft zu werden.</translation>
    </message>
    <message>
        <source>The program&apos;s numbers grow beyond all bounds.</source>
        <translation>Die Zahlen des Programms wachsen über alle Grenzen.</translation>
    </message>
    <message>
        <source>The check can&apos;t use this program. Keep the names that it began with. %1</source>
        <translation>Die Prüfung kann dieses Programm nicht verwenden. Behalten Sie die Namen bei, die es anfangs hatte. %1</translation>
    </message>
    <message>
        <source>The result is not what the exercise asks for.</source>
        <translation>Das Ergebnis ist nicht das, was die Aufgabe verlangt.</translation>
    </message>
    <message>
        <source>The check sets the parameter “%1”. Keep its line as it was.</source>
        <translation>Die Prüfung setzt den Parameter „%1“. Lassen Sie seine Zeile, wie sie war.</translation>
    </message>
    <message>
        <source>It also works with values that you haven&apos;t seen.</source>
        <translation>Es funktioniert auch mit Werten, die Sie nicht gesehen haben.</translation>
    </message>
    <message>
        <source>Program with %1 lines</source>
        <translation>Programm mit %1 Zeilen</translation>
    </message>
    <message>
        <source>It passes the check with the values that you see, but not with other values or another seed.</source>
        <translation>Mit den sichtbaren Werten besteht es die Prüfung, aber nicht mit anderen Werten oder einem anderen Seed.</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 less than the goal.</source>
        <translation>%1: %2. Das ist um %3 kleiner als das Ziel.</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 more than the goal.</source>
        <translation>%1: %2. Das ist um %3 größer als das Ziel.</translation>
    </message>
    <message>
        <source>The sign is wrong, and so is the size.</source>
        <translation>Das Vorzeichen ist falsch, und der Betrag auch.</translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Breite in Pixeln</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>Höhe in Pixeln</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Animation exportieren</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Erster Schritt</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Letzter Schritt</translation>
    </message>
    <message>
        <source>Steps for each frame</source>
        <translation>Schritte pro Einzelbild</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Plain CSV, for programs</source>
        <translation>Einfaches CSV für Programme</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet</source>
        <translation>CSV für die Tabellenkalkulation</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Bild…</translation>
    </message>
    <message>
        <source>Animation…</source>
        <translation>Animation…</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>Handout…</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Handout</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>Tabelle…</translation>
    </message>
    <message>
        <source>Copy the scene</source>
        <translation>Szene kopieren</translation>
    </message>
    <message>
        <source>Copy the plot</source>
        <translation>Diagramm kopieren</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg konnte das Video nicht erstellen: %1</translation>
    </message>
    <message>
        <source>MP4 needs the program ffmpeg. Install it with “sudo apt install ffmpeg” or from ffmpeg.org, or export a GIF.</source>
        <translation>Für MP4 wird das Programm ffmpeg benötigt. Installieren Sie es mit „sudo apt install ffmpeg“ oder von ffmpeg.org, oder exportieren Sie ein GIF.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Recording of this run…</source>
        <translation>Aufzeichnung dieses Laufs…</translation>
    </message>
    <message>
        <source>Include my own notes</source>
        <translation>Meine eigenen Notizen einschließen</translation>
    </message>
    <message>
        <source>Your own notes on the bookmarks are left out, unless you ask for them.</source>
        <translation>Ihre eigenen Notizen zu den Lesezeichen bleiben weg, wenn Sie sie nicht ausdrücklich wählen.</translation>
    </message>
    <message>
        <source>Export a recording</source>
        <translation>Aufzeichnung exportieren</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>A comma can&apos;t be both the separator and the decimal mark.</source>
        <translation>Das Komma kann nicht zugleich Trennzeichen und Dezimalzeichen sein.</translation>
    </message>
    <message>
        <source>The pattern is on the clipboard, as RLE.</source>
        <translation>Das Muster ist als RLE in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Copy the pattern as RLE</source>
        <translation>Muster als RLE kopieren</translation>
    </message>
    <message>
        <source>Paste a pattern</source>
        <translation>Muster einfügen</translation>
    </message>
    <message>
        <source>Tick at least one column.</source>
        <translation>Wählen Sie mindestens eine Spalte.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>As in the plot</source>
        <translation>Wie im Diagramm</translation>
    </message>
    <message>
        <source>No columns</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Significant digits</source>
        <translation>Gültige Ziffern</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>List the parameters</source>
        <translation>Parameter auflisten</translation>
    </message>
    <message>
        <source>Plot of the sweep</source>
        <translation>Diagramm der Versuchsreihe</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Either no points or %1 are expected.</source>
        <translation>Erwartet werden %1 Punkte oder keiner.</translation>
    </message>
    <message>
        <source>An object in braces is expected.</source>
        <translation>Erwartet wird ein Objekt in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>A list of at most %1 entries is expected.</source>
        <translation>Erwartet wird eine Liste mit höchstens %1 Einträgen.</translation>
    </message>
    <message>
        <source>A text in quotation marks is expected.</source>
        <translation>Erwartet wird ein Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A number from %1 to %2 is expected.</source>
        <translation>Erwartet wird eine Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 is expected.</source>
        <translation>Erwartet wird eine ganze Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>Either true or false is expected.</source>
        <translation>Erwartet wird true oder false.</translation>
    </message>
    <message>
        <source>A point such as [1, 2] is expected.</source>
        <translation>Erwartet wird ein Punkt wie [1, 2].</translation>
    </message>
    <message>
        <source>It is damaged or incomplete at line %1.</source>
        <translation>Die Datei ist in Zeile %1 beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Replayed from step 0, this recording doesn&apos;t give the state that was saved. It may have been edited. All its edits and notes are here.</source>
        <translation>Ab Schritt 0 neu berechnet, ergibt diese Aufzeichnung nicht den gespeicherten Zustand. Vielleicht wurde sie bearbeitet. Alle Änderungen und Notizen sind da.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>Die Datei ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>It has format version %1, from a newer Passo. This one reads up to version %2.</source>
        <translation>Die Datei hat die Formatversion %1 eines neueren Passo. Dieses liest bis Version %2.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be opened. %2</source>
        <translation>„%1“ lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>Passo recordings</source>
        <translation>Passo-Aufzeichnungen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Möchten Sie die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>One value for each time is expected.</source>
        <translation>Zu jedem Zeitpunkt wird ein Wert erwartet.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Autosave isn&apos;t working, so save often. %1</source>
        <translation>Das automatische Speichern funktioniert nicht. Speichern Sie daher oft. %1</translation>
    </message>
    <message>
        <source>Passo was not closed properly. This unsaved work, from %1, can be recovered:</source>
        <translation>Passo wurde nicht ordnungsgemäß beendet. Diese ungespeicherte Arbeit vom %1 lässt sich wiederherstellen:</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>“%1” is unknown here.</source>
        <translation>„%1“ ist hier unbekannt.</translation>
    </message>
    <message>
        <source>A list in square brackets is expected.</source>
        <translation>Es wird eine Liste in eckigen Klammern erwartet.</translation>
    </message>
    <message>
        <source>A number is expected.</source>
        <translation>Es wird eine Zahl erwartet.</translation>
    </message>
    <message>
        <source>A number of at least %1 is expected.</source>
        <translation>Es wird eine Zahl von mindestens %1 erwartet.</translation>
    </message>
    <message>
        <source>It is missing. %1</source>
        <translation>Der Eintrag fehlt. %1</translation>
    </message>
    <message>
        <source>This file is from a newer Passo, which has corrected the results of these scenarios: %1. All its edits and notes are here, but its numbers may differ.</source>
        <translation>Diese Datei stammt aus einem neueren Passo, das die Ergebnisse dieser Szenarien korrigiert hat: %1. Alle Änderungen und Notizen sind erhalten, aber die Zahlen können abweichen.</translation>
    </message>
    <message>
        <source>Since this file was saved, the results of these scenarios have been corrected: %1. All its edits and notes are here, but its numbers may differ.</source>
        <translation>Seit diese Datei gespeichert wurde, sind die Ergebnisse dieser Szenarien korrigiert worden: %1. Alle Änderungen und Notizen sind erhalten, aber die Zahlen können abweichen.</translation>
    </message>
    <message>
        <source>It is not a Passo document or recording.</source>
        <translation>Es ist weder ein Dokument noch eine Aufzeichnung von Passo.</translation>
    </message>
    <message>
        <source>There is already a run of this scenario.</source>
        <translation>Es gibt schon einen Lauf dieses Szenarios.</translation>
    </message>
    <message>
        <source>The file has no run of “%1”.</source>
        <translation>Die Datei enthält keinen Lauf von „%1“.</translation>
    </message>
    <message>
        <source>Share with the class…</source>
        <translation>Mit dem Kurs teilen…</translation>
    </message>
    <message>
        <source>New document</source>
        <translation>Neues Dokument</translation>
    </message>
    <message>
        <source>Runs in this document</source>
        <translation>Läufe in diesem Dokument</translation>
    </message>
    <message>
        <source>Insert from a file…</source>
        <translation>Aus einer Datei einfügen…</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Diesen Lauf behalten</translation>
    </message>
    <message>
        <source>Back to my run</source>
        <translation>Zurück zu meinem Lauf</translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation>Diesen Lauf entfernen</translation>
    </message>
    <message>
        <source>The run of “%1” was removed. Undo brings it back.</source>
        <translation>Der Lauf von „%1“ wurde entfernt. Mit „Rückgängig“ holen Sie ihn zurück.</translation>
    </message>
    <message>
        <source>These bookmarks would be deleted, with their questions and notes:</source>
        <translation>Diese Lesezeichen würden samt Fragen und Notizen gelöscht:</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Your latest attempts at exercises could not be stored. Save them as a hand-in, and save the changes to “%1”?</source>
        <translation>Ihre letzten Lösungsversuche konnten nicht abgelegt werden. Möchten Sie sie als Abgabe speichern und auch die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Your latest attempts at exercises could not be stored. Save them as a hand-in?</source>
        <translation>Ihre letzten Lösungsversuche konnten nicht abgelegt werden. Möchten Sie sie als Abgabe speichern?</translation>
    </message>
    <message>
        <source>These bookmarks would lose their comparison:</source>
        <translation>Diese Lesezeichen würden ihren Vergleich verlieren:</translation>
    </message>
    <message>
        <source>On the computer “%2”, Passo was not closed properly or is still open. This unsaved work, from %1, can be recovered:</source>
        <translation>Auf dem Computer „%2“ wurde Passo nicht richtig beendet oder läuft noch. Diese ungespeicherte Arbeit vom %1 lässt sich wiederherstellen:</translation>
    </message>
    <message>
        <source>Passo documents</source>
        <translation>Passo-Dokumente</translation>
    </message>
    <message>
        <source>Your document is saved. The lesson&apos;s run is not part of it until you keep it.</source>
        <translation>Ihr Dokument ist gespeichert. Der Lauf der Lektion gehört erst dazu, wenn Sie ihn behalten.</translation>
    </message>
    <message>
        <source>This file was also changed elsewhere. What was added there has been added here.</source>
        <translation>Diese Datei wurde auch anderswo geändert. Was dort hinzukam, wurde hier ergänzt.</translation>
    </message>
    <message>
        <source>This file was changed elsewhere, so it is left as it is. Save your work under another name. %1</source>
        <translation>Diese Datei wurde anderswo geändert und bleibt deshalb, wie sie ist. Speichern Sie Ihre Arbeit unter einem anderen Namen. %1</translation>
    </message>
    <message>
        <source>%1 (for the class)</source>
        <translation>%1 (für den Kurs)</translation>
    </message>
    <message>
        <source>A copy without your notes is in %1.</source>
        <translation>Eine Kopie ohne Ihre Notizen liegt in %1.</translation>
    </message>
    <message>
        <source>That is your own document. Give the copy another name.</source>
        <translation>Das ist Ihr eigenes Dokument. Geben Sie der Kopie einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” exists already. Do you want to replace it?</source>
        <translation>„%1“ ist bereits vorhanden. Möchten Sie die Datei ersetzen?</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Python reads only UTF-8, and this file has another encoding. Save it again as UTF-8.</source>
        <translation>Python liest nur UTF-8, und diese Datei hat eine andere Codierung. Speichern Sie sie erneut als UTF-8.</translation>
    </message>
    <message>
        <source>The source of the program is missing.</source>
        <translation>Der Quelltext des Programms fehlt.</translation>
    </message>
    <message>
        <source>This text was typed elsewhere:</source>
        <translation>Dieser Text wurde anderswo eingegeben:</translation>
    </message>
</context>
<context>
    <name>fit</name>
    <message>
        <source>Fit</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>Zero at</source>
        <translation>Nullpunkt bei</translation>
    </message>
    <message>
        <source>Scale factor</source>
        <translation>Skalenfaktor</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginn bei</translation>
    </message>
    <message>
        <source>The scale factor can&apos;t be 0.</source>
        <translation>Der Skalenfaktor darf nicht 0 sein.</translation>
    </message>
    <message>
        <source>No values were found with which the run follows the whole measurement. Start from other values.</source>
        <translation>Es wurden keine Werte gefunden, mit denen der Lauf der ganzen Messung folgt. Beginnen Sie mit anderen Werten.</translation>
    </message>
    <message>
        <source>%1, not determined</source>
        <translation>%1, nicht bestimmt</translation>
    </message>
    <message>
        <source>The data can&apos;t tell these apart: %1. Keep one of them at a known value.</source>
        <translation>Die Daten können diese Werte nicht trennen: %1. Halten Sie einen davon auf einem bekannten Wert fest.</translation>
    </message>
    <message>
        <source>These have no effect on the curve: %1.</source>
        <translation>Ohne Einfluss auf die Kurve: %1.</translation>
    </message>
    <message>
        <source>These ended at a limit of their range: %1.</source>
        <translation>An der Grenze des erlaubten Bereichs: %1.</translation>
    </message>
    <message>
        <source>The result depends on the time step. Choose a shorter one or a more accurate integrator, and fit again.</source>
        <translation>Das Ergebnis hängt vom Zeitschritt ab. Wählen Sie einen kürzeren oder ein genaueres Verfahren, und passen Sie erneut an.</translation>
    </message>
    <message>
        <source>The residuals show a pattern, so the model misses something and the errors are too small.</source>
        <translation>Die Residuen zeigen ein Muster: Dem Modell fehlt etwas, und die Unsicherheiten sind zu klein.</translation>
    </message>
    <message>
        <source>A fit needs 1 to %1 free values.</source>
        <translation>Eine Anpassung braucht 1 bis %1 freie Werte.</translation>
    </message>
    <message>
        <source>The fit needs more points than free values. Points at whose time the run has a value: %1.</source>
        <translation>Die Anpassung braucht mehr Punkte als freie Werte. Punkte, zu deren Zeit der Lauf einen Wert hat: %1.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be fitted. A fit varies numbers that needn&apos;t be whole, and not the time step.</source>
        <translation>%1 lässt sich nicht anpassen. Angepasst werden Zahlen, die nicht ganz sein müssen, aber nicht der Zeitschritt.</translation>
    </message>
    <message>
        <source>The measurement ends after step %1. Choose a longer time step or fewer rows, or say at which time the run starts.</source>
        <translation>Die Messung endet erst nach Schritt %1. Wählen Sie einen längeren Zeitschritt oder weniger Zeilen, oder geben Sie an, wann der Lauf beginnt.</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>Fit “%1”</source>
        <translation>„%1“ anpassen</translation>
    </message>
    <message>
        <source>Dragging in the plot</source>
        <translation>Ziehen im Diagramm</translation>
    </message>
    <message>
        <source>Turn the sign</source>
        <translation>Vorzeichen umkehren</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The first row can&apos;t come after the last.</source>
        <translation>Die erste Zeile kann nicht nach der letzten kommen.</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Letzte Zeile</translation>
    </message>
    <message>
        <source>seeks</source>
        <translation>spult</translation>
    </message>
    <message>
        <source>shifts the data</source>
        <translation>verschiebt die Daten</translation>
    </message>
    <message>
        <source>scales the data</source>
        <translation>skaliert die Daten</translation>
    </message>
    <message>
        <source>chooses the rows</source>
        <translation>wählt die Zeilen</translation>
    </message>
    <message>
        <source>Lining up</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Show the residuals</source>
        <translation>Residuen zeigen</translation>
    </message>
    <message>
        <source>Parameters to fit</source>
        <translation>Anzupassende Parameter</translation>
    </message>
    <message>
        <source>Start the fit</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Tick what the fit may change, here and under “Lining up”.</source>
        <translation>Kreuzen Sie hier und unter „Ausrichten“ an, was die Anpassung ändern darf.</translation>
    </message>
    <message>
        <source>Import measurements (Ctrl+I) to line them up and to fit the simulation to them.</source>
        <translation>Importieren Sie Messwerte (Strg+I), um sie auszurichten und die Simulation daran anzupassen.</translation>
    </message>
    <message>
        <source>Line up and fit</source>
        <translation>Ausrichten und anpassen</translation>
    </message>
    <message>
        <source>Several columns are named “%1”. Add the unit, or give the column&apos;s number.</source>
        <translation>Mehrere Spalten heißen „%1“. Ergänzen Sie die Einheit, oder geben Sie die Nummer der Spalte an.</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>Es gibt keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>The unit of “%1” can&apos;t be converted to “%2”. Give the column&apos;s number and its unit, as in “2 (cm)”.</source>
        <translation>Die Einheit von „%1“ lässt sich nicht in „%2“ umrechnen. Geben Sie die Nummer der Spalte und ihre Einheit an, etwa „2 (cm)“.</translation>
    </message>
    <message>
        <source>--match takes one quantity, and may name the column of “time”.</source>
        <translation>--match nimmt eine Größe und kann die Spalte für „time“ nennen.</translation>
    </message>
    <message>
        <source>All the measured points have the same time.</source>
        <translation>Alle Messpunkte haben dieselbe Zeit.</translation>
    </message>
</context>
<context>
    <name>force</name>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gewichtskraft</translation>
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
        <source>Bounces</source>
        <translation>Aufpralle</translation>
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
        <translation>Betrag von v</translation>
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
        <source>Net force</source>
        <translation>Resultierende</translation>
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
    <message>
        <source>How friction depends on speed.</source>
        <translation>Wie die Reibung von der Geschwindigkeit abhängt.</translation>
    </message>
    <message>
        <source>One wind blows on light and heavy movers.</source>
        <translation>Derselbe Wind bläst auf leichte und schwere Körper.</translation>
    </message>
    <message>
        <source>Light and heavy movers fall and bounce.</source>
        <translation>Leichte und schwere Körper fallen und prallen ab.</translation>
    </message>
</context>
<context>
    <name>formula</name>
    <message>
        <source>%1 dot</source>
        <translation>%1 Punkt</translation>
    </message>
    <message>
        <source>%1 double dot</source>
        <translation>%1 zwei Punkt</translation>
    </message>
    <message>
        <source>%1 hat</source>
        <translation>%1 Dach</translation>
    </message>
    <message>
        <source>%1 bar</source>
        <translation>%1 quer</translation>
    </message>
    <message>
        <source>%1 tilde</source>
        <translation>%1 Schlange</translation>
    </message>
    <message>
        <source>vector %1</source>
        <translation>Vektor %1</translation>
    </message>
</context>
<context>
    <name>height</name>
    <message>
        <source>Bump</source>
        <translation>Höhe des Wellenbergs</translation>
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
    <message>
        <source>The branch of a recording, by its name or its letter.</source>
        <translation>Der Zweig einer Aufzeichnung, nach Name oder Buchstabe.</translation>
    </message>
    <message>
        <source>Draw a run as a picture, an animation or a handout.</source>
        <translation>Einen Lauf als Bild, Animation oder Handout ausgeben.</translation>
    </message>
    <message>
        <source>The first step of an animation. The default is 0.</source>
        <translation>Der erste Schritt einer Animation. Standard ist 0.</translation>
    </message>
    <message>
        <source>Make a frame of every Nth step. The default is 1.</source>
        <translation>Aus jedem N-ten Schritt ein Einzelbild machen. Standard ist 1.</translation>
    </message>
    <message>
        <source>Draw a plot of these quantities, not the scene.</source>
        <translation>Statt der Szene ein Diagramm dieser Größen zeichnen.</translation>
    </message>
    <message>
        <source>Make a PDF with a page for each bookmark.</source>
        <translation>Ein PDF mit einer Seite pro Lesezeichen erstellen.</translation>
    </message>
    <message>
        <source>Needed only where the file itself doesn&apos;t tell.</source>
        <translation>Nur nötig, wenn es nicht aus der Datei hervorgeht.</translation>
    </message>
    <message>
        <source>Print a table of measurements as it was understood, as plain CSV.</source>
        <translation>Eine Messwerttabelle so ausgeben, wie sie verstanden wurde, als einfaches CSV.</translation>
    </message>
    <message>
        <source>Write a table of students by exercises.</source>
        <translation>Eine Tabelle der Studierenden und Aufgaben schreiben.</translation>
    </message>
    <message>
        <source>The course to mark against. The default is the built-in one.</source>
        <translation>Der Kurs, nach dem bewertet wird. Standard ist der eingebaute.</translation>
    </message>
    <message>
        <source>Mark hand-ins, or folders of them, by replaying their attempts.</source>
        <translation>Abgaben oder ganze Ordner bewerten, indem die Versuche nachgespielt werden.</translation>
    </message>
    <message>
        <source>The run of a document. The default is the one that was open.</source>
        <translation>Der Lauf eines Dokuments. Vorgabe ist der zuletzt geöffnete.</translation>
    </message>
    <message>
        <source>Put your own notes into the handout.</source>
        <translation>Die eigenen Notizen in das Handout aufnehmen.</translation>
    </message>
    <message>
        <source>Save the run as a recording, or in a copy of its document.</source>
        <translation>Den Lauf als Aufzeichnung oder in einer Kopie seines Dokuments speichern.</translation>
    </message>
    <message>
        <source>Replace a file even if work in it is lost.</source>
        <translation>Eine Datei auch dann ersetzen, wenn Arbeit darin verloren geht.</translation>
    </message>
    <message>
        <source>Write an example course into a new folder, check a course, or pack it into one file for the class.</source>
        <translation>Einen Beispielkurs in einen neuen Ordner schreiben, einen Kurs prüfen oder ihn für die Klasse in eine Datei packen.</translation>
    </message>
    <message>
        <source>The packed course. Its name should end in .passocourse.</source>
        <translation>Das Kurspaket. Sein Name sollte auf .passocourse enden.</translation>
    </message>
    <message>
        <source>Open the window. Several files are joined into a new document, and a packed course is added.</source>
        <translation>Das Fenster öffnen. Mehrere Dateien werden zu einem neuen Dokument verbunden, und ein Kurspaket wird hinzugefügt.</translation>
    </message>
    <message>
        <source>Leave out the first N lines that a program runs.</source>
        <translation>Die ersten N Zeilen auslassen, die ein Programm ausführt.</translation>
    </message>
    <message>
        <source>Write the table for the spreadsheets of the system&apos;s region, or of --lang.</source>
        <translation>Schreibt die Tabelle für Tabellenkalkulationen der Region des Systems oder von --lang.</translation>
    </message>
    <message>
        <source>The separator of the table&apos;s cells.</source>
        <translation>Das Trennzeichen zwischen den Zellen der Tabelle.</translation>
    </message>
    <message>
        <source>The decimal mark of the table&apos;s numbers.</source>
        <translation>Das Dezimalzeichen der Zahlen in der Tabelle.</translation>
    </message>
    <message>
        <source>Write only these columns, in this order.</source>
        <translation>Schreibt nur diese Spalten, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Round the table to this many significant digits.</source>
        <translation>Rundet die Tabelle auf so viele gültige Ziffern.</translation>
    </message>
    <message>
        <source>Print the cells of the Game of Life as RLE.</source>
        <translation>Gibt die Zellen des Spiels des Lebens als RLE aus.</translation>
    </message>
    <message>
        <source>The sheet of a workbook, or the file in a zip archive.</source>
        <translation>Das Blatt einer Arbeitsmappe oder die Datei in einem Zip-Archiv.</translation>
    </message>
    <message>
        <source>The line that has the names of the columns.</source>
        <translation>Die Zeile mit den Namen der Spalten.</translation>
    </message>
    <message>
        <source>Add a column of times, for rows that are this far apart.</source>
        <translation>Fügt eine Zeitspalte hinzu, für Zeilen in diesem Abstand.</translation>
    </message>
    <message>
        <source>The first of those times. The default is 0.</source>
        <translation>Die erste dieser Zeiten. Die Vorgabe ist 0.</translation>
    </message>
    <message>
        <source>The quantity to analyse.</source>
        <translation>Die auszuwertende Größe.</translation>
    </message>
    <message>
        <source>Find the slope, the area, a fitted curve or the spectrum of a quantity.</source>
        <translation>Bestimmt Steigung, Fläche, Ausgleichskurve oder Spektrum einer Größe.</translation>
    </message>
    <message>
        <source>The quantity on the horizontal axis. The default is time.</source>
        <translation>Die Größe auf der waagerechten Achse. Standard ist die Zeit.</translation>
    </message>
    <message>
        <source>Make these axes logarithmic.</source>
        <translation>Teilt diese Achsen logarithmisch.</translation>
    </message>
    <message>
        <source>What to find in the first curve. The slope is that at the reported step.</source>
        <translation>Was an der ersten Kurve bestimmt wird. Die Steigung gilt am ausgegebenen Schritt.</translation>
    </message>
    <message>
        <source>Analyse only this stretch of the horizontal axis.</source>
        <translation>Wertet nur diesen Bereich der waagerechten Achse aus.</translation>
    </message>
    <message>
        <source>Analyse the measurement, not the simulated curve.</source>
        <translation>Wertet die Messung aus statt der simulierten Kurve.</translation>
    </message>
    <message>
        <source>Show measured minus simulated values under the plot.</source>
        <translation>Zeigt unter dem Diagramm die gemessenen minus die simulierten Werte.</translation>
    </message>
    <message>
        <source>Advance by this time, to the nearest step.</source>
        <translation>Rechnet um diese Zeit weiter, bis zum nächstgelegenen Schritt.</translation>
    </message>
    <message>
        <source>Add a quantity that is computed from the others. May be repeated.</source>
        <translation>Fügt eine Größe hinzu, die aus den anderen berechnet wird. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The parameters to find. “offset”, “scale” and “delay” may be among them.</source>
        <translation>Die gesuchten Parameter. Auch „offset“, „scale“ und „delay“ sind möglich.</translation>
    </message>
    <message>
        <source>Save the run, with the fit as a new branch.</source>
        <translation>Speichert den Lauf, mit der Anpassung als neuem Zweig.</translation>
    </message>
    <message>
        <source>Find the parameters that agree best with a measurement.</source>
        <translation>Findet die Parameter, die am besten zu einer Messung passen.</translation>
    </message>
    <message>
        <source>A table of measurements to compare the run with.</source>
        <translation>Eine Tabelle mit Messwerten, mit denen der Lauf verglichen wird.</translation>
    </message>
    <message>
        <source>The column that measures a quantity. “time=COLUMN” names that of the time.</source>
        <translation>Die Spalte, die eine Größe misst. „time=COLUMN“ nennt die der Zeit.</translation>
    </message>
    <message>
        <source>The object whose quantity was measured, counted from 0.</source>
        <translation>Das Objekt, dessen Größe gemessen wurde, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>The measured value that stands for 0.</source>
        <translation>Der Messwert, der für 0 steht.</translation>
    </message>
    <message>
        <source>Measured over simulated size; −1 turns the sign.</source>
        <translation>Gemessene durch simulierte Größe; −1 kehrt das Vorzeichen um.</translation>
    </message>
    <message>
        <source>The measured time at which the run starts.</source>
        <translation>Die gemessene Zeit, zu der der Lauf beginnt.</translation>
    </message>
    <message>
        <source>Use only these rows of values, counted from 1.</source>
        <translation>Verwendet nur diese Wertezeilen, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>Write this under the picture.</source>
        <translation>Diesen Text unter das Bild schreiben.</translation>
    </message>
    <message>
        <source>List the parameters under the picture.</source>
        <translation>Die Parameter unter dem Bild auflisten.</translation>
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
        <translation>Greifen oder loslassen</translation>
    </message>
    <message>
        <source>Back to the scene</source>
        <translation>Zurück zur Szene</translation>
    </message>
    <message>
        <source>Jump to the next grip</source>
        <translation>Zum nächsten Griff springen</translation>
    </message>
    <message>
        <source>Take hold of the view</source>
        <translation>Ansicht greifen</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Zum nächsten Bedienelement</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>Im Editor</translation>
    </message>
    <message>
        <source>Run until this line next runs</source>
        <translation>Bis zur nächsten Ausführung dieser Zeile laufen</translation>
    </message>
    <message>
        <source>List the names that fit</source>
        <translation>Passende Namen auflisten</translation>
    </message>
    <message>
        <source>Explain a name</source>
        <translation>Einen Namen erklären</translation>
    </message>
    <message>
        <source>Indent or outdent</source>
        <translation>Einrücken oder ausrücken</translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>They are not going to touch.</source>
        <translation>Sie werden sich nicht berühren.</translation>
    </message>
    <message>
        <source>They touch in %1 s.</source>
        <translation>Sie berühren sich in %1 s.</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Mass %1</source>
        <translation>Masse %1</translation>
    </message>
    <message>
        <source>The mass of the body.</source>
        <translation>Die Masse des Körpers.</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>Geschwindigkeit %1</translation>
    </message>
    <message>
        <source>The velocity at the start.</source>
        <translation>Die Anfangsgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Momentum is kept; energy may not be.</source>
        <translation>Der Impuls bleibt erhalten, die kinetische Energie nicht immer.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>The distance between the two paths. 0 is head-on, and from 0.6 m on they miss.</source>
        <translation>Der Abstand der beiden Bahnen. Bei 0 ist der Stoß zentral, ab 0,6 m verfehlen sich die Scheiben.</translation>
    </message>
    <message>
        <source>Centre-of-mass view</source>
        <translation>Schwerpunktsystem</translation>
    </message>
    <message>
        <source>Shows the scene as seen from the centre of mass, which the cross marks.</source>
        <translation>Zeigt die Szene vom Schwerpunkt aus, den das Kreuz markiert.</translation>
    </message>
    <message>
        <source>Billiards</source>
        <translation>Billard</translation>
    </message>
    <message>
        <source>Sticking together</source>
        <translation>Unelastischer Stoß</translation>
    </message>
    <message>
        <source>Heavy on light</source>
        <translation>Schwer auf leicht</translation>
    </message>
    <message>
        <source>Momentum along %1</source>
        <translation>Impuls in %1-Richtung</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Disc %1</source>
        <translation>Scheibe %1</translation>
    </message>
    <message>
        <source>It lies on the ground.</source>
        <translation>Er liegt am Boden.</translation>
    </message>
    <message>
        <source>No, so nothing changes.</source>
        <translation>Nein, also ändert sich nichts.</translation>
    </message>
    <message>
        <source>Yes. It bounces within the step, and ends at y = %1 m with v = %2 m/s.</source>
        <translation>Ja. Er prallt innerhalb des Schritts ab und endet bei y = %1 m mit v = %2 m/s.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Is y′ below the ground?</source>
        <translation>Liegt y′ unter dem Boden?</translation>
    </message>
    <message>
        <source>Last peak</source>
        <translation>Letzte Steighöhe</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewichtskraft</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Aufpralle</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>Springender Ball</translation>
    </message>
    <message>
        <source>Each bounce keeps a share of the speed.</source>
        <translation>Nach jedem Aufprall bleibt ein Teil der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The height from which the fall starts.</source>
        <translation>Die Höhe, aus der der Fall beginnt.</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elastisch</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>Auf dem Mond</translation>
    </message>
    <message>
        <source>Euler gains energy</source>
        <translation>Energiezuwachs bei Euler</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>Exakte Lösung</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Speeds, and Maxwell&apos;s curve</source>
        <translation>Geschwindigkeitsverteilung und Maxwell-Kurve</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Pressure and temperature from collisions.</source>
        <translation>Druck und Temperatur entstehen aus Stößen.</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>Kolben</translation>
    </message>
    <message>
        <source>Where the piston goes, as a share of the box&apos;s width.</source>
        <translation>Wohin der Kolben fährt, als Anteil der Behälterbreite.</translation>
    </message>
    <message>
        <source>Piston speed</source>
        <translation>Kolbengeschwindigkeit</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Scheiben</translation>
    </message>
    <message>
        <source>How many discs there are. Each has a mass of 1 kg and a radius of 5 cm.</source>
        <translation>Die Anzahl der Scheiben. Jede hat eine Masse von 1 kg und einen Radius von 5 cm.</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Flächenanteil</translation>
    </message>
    <message>
        <source>The share of the box that the discs cover. It sets the size of the box.</source>
        <translation>Der Anteil des Behälters, den die Scheiben bedecken. Er bestimmt die Größe des Behälters.</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>The speed at the start.</source>
        <translation>Der Betrag der Anfangsgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Nearly ideal</source>
        <translation>Fast ideal</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Dicht</translation>
    </message>
    <message>
        <source>Ten thousand</source>
        <translation>Zehntausend</translation>
    </message>
    <message>
        <source>Energy, N kT</source>
        <translation>Energie, N kT</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Temperature, kT</source>
        <translation>Temperatur, kT</translation>
    </message>
    <message>
        <source>Pressure × area</source>
        <translation>Druck × Fläche</translation>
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
        <source>Gravity</source>
        <translation>Fallbeschleunigung</translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation>Die Beschleunigung im freien Fall.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>The speed of parting divided by the speed of approach. At 1 no energy is lost.</source>
        <translation>Das Verhältnis der Relativgeschwindigkeiten nach und vor dem Stoß, dem Betrag nach. Bei 1 geht keine Energie verloren.</translation>
    </message>
    <message>
        <source>Draws the solution from theory as a dashed line, where there is one.</source>
        <translation>Zeichnet die theoretische Lösung als gestrichelte Linie, sofern es eine gibt.</translation>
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
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Resultierende</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Zwischenwert %1</translation>
    </message>
    <message>
        <source>Explicit Euler</source>
        <translation>Euler, explizit</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Euler, semi-implizit</translation>
    </message>
    <message>
        <source>Verlet</source>
        <translation>Verlet</translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation>Runge-Kutta 4</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Each step overshoots, and the next one overshoots further. Explicit Euler does that to every undamped oscillation, and any integrator does when the time step is too long for the forces.</source>
        <translation>Jeder Schritt schießt über das Ziel hinaus, der nächste noch weiter. Das explizite Euler-Verfahren tut das bei jeder ungedämpften Schwingung, und jedes Integrationsverfahren tut es, wenn der Zeitschritt für die Kräfte zu groß ist.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Höchstgeschwindigkeit</translation>
    </message>
    <message>
        <source>Desired velocity</source>
        <translation>Sollgeschwindigkeit</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Lenkkraft</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Zielsuche</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separation</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Kohäsion</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Three simple urges make a flock.</source>
        <translation>Drei einfache Regeln ergeben einen Schwarm.</translation>
    </message>
    <message>
        <source>How strongly each steers towards the target.</source>
        <translation>Wie stark jeder Körper auf das Ziel zusteuert.</translation>
    </message>
    <message>
        <source>How strongly each keeps clear of close neighbours.</source>
        <translation>Wie stark jeder Körper nahen Nachbarn ausweicht.</translation>
    </message>
    <message>
        <source>How strongly each follows its neighbours&apos; heading.</source>
        <translation>Wie stark jeder Körper der Richtung seiner Nachbarn folgt.</translation>
    </message>
    <message>
        <source>How strongly each moves towards its neighbours.</source>
        <translation>Wie stark jeder Körper auf seine Nachbarn zusteuert.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>Those within this distance are neighbours.</source>
        <translation>Körper innerhalb dieses Abstands gelten als Nachbarn.</translation>
    </message>
    <message>
        <source>Nobody moves faster than this.</source>
        <translation>Kein Körper bewegt sich schneller.</translation>
    </message>
    <message>
        <source>Force limit</source>
        <translation>Höchstkraft</translation>
    </message>
    <message>
        <source>The strongest steering force. Each mover has a mass of 1 kg.</source>
        <translation>Die größte Lenkkraft. Jeder Körper hat eine Masse von 1 kg.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Alle Paare</translation>
    </message>
    <message>
        <source>Neighbour search</source>
        <translation>Nachbarsuche</translation>
    </message>
    <message>
        <source>Both give the same result. The grid is faster for a large flock.</source>
        <translation>Beide liefern dasselbe Ergebnis. Bei einem großen Schwarm ist das Gitter schneller.</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>How many bodies there are.</source>
        <translation>Die Anzahl der Körper.</translation>
    </message>
    <message>
        <source>One seeker</source>
        <translation>Ein Verfolger</translation>
    </message>
    <message>
        <source>Free flock</source>
        <translation>Freier Schwarm</translation>
    </message>
    <message>
        <source>Swarm of midges</source>
        <translation>Mückenschwarm</translation>
    </message>
    <message>
        <source>Common heading</source>
        <translation>Ausrichtungsgrad</translation>
    </message>
    <message>
        <source>Highest speed</source>
        <translation>Größte Geschwindigkeit</translation>
    </message>
    <message>
        <source>Mean distance to the target</source>
        <translation>Mittlerer Abstand zum Ziel</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>Körper %1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A number for use in your formulas.</source>
        <translation>Eine Zahl, die Sie in Ihren Formeln verwenden können.</translation>
    </message>
    <message>
        <source>The position at the start.</source>
        <translation>Die Anfangsposition.</translation>
    </message>
    <message>
        <source>Your own force</source>
        <translation>Eigene Kraft</translation>
    </message>
    <message>
        <source>Write a force, and see the motion.</source>
        <translation>Geben Sie eine Kraft ein und sehen Sie die Bewegung.</translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation>1/r²-Gesetz</translation>
    </message>
    <message>
        <source>Magnetic field</source>
        <translation>Magnetfeld</translation>
    </message>
    <message>
        <source>Double well</source>
        <translation>Doppelmulde</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeitsbetrag</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Force field</source>
        <translation>Kraftfeld</translation>
    </message>
    <message>
        <source>Either a formula has no value there, as with 1/0 or the root of a negative number, or the force grows faster than this time step can follow.</source>
        <translation>Entweder ist eine Formel dort nicht definiert, wie bei 1/0 oder der Wurzel aus einer negativen Zahl, oder die Kraft wächst zu schnell für diesen Zeitschritt.</translation>
    </message>
    <message>
        <source>Rest of the step</source>
        <translation>Rest des Schritts</translation>
    </message>
    <message>
        <source>Go on until the step is used up, or the body lies on the floor.</source>
        <translation>Weiter, bis der Schritt aufgebraucht ist oder der Körper am Boden liegt.</translation>
    </message>
    <message>
        <source>Parts of this step: %1</source>
        <translation>Teile dieses Schritts: %1</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Auftrieb</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>The masses are spread evenly from the first body&apos;s to the last one&apos;s.</source>
        <translation>Die Massen sind vom ersten bis zum letzten Körper gleichmäßig abgestuft.</translation>
    </message>
    <message>
        <source>Falling into a liquid</source>
        <translation>Fall in eine Flüssigkeit</translation>
    </message>
    <message>
        <source>Buoyancy, drag and terminal speed.</source>
        <translation>Auftrieb, Widerstand und Endgeschwindigkeit.</translation>
    </message>
    <message>
        <source>First mass</source>
        <translation>Erste Masse</translation>
    </message>
    <message>
        <source>Last mass</source>
        <translation>Letzte Masse</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>The volume of each body. They are drawn larger.</source>
        <translation>Das Volumen jedes Körpers. Die Körper werden vergrößert gezeichnet.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>The depth of the liquid.</source>
        <translation>Die Tiefe der Flüssigkeit.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>The density of the liquid.</source>
        <translation>Die Dichte der Flüssigkeit.</translation>
    </message>
    <message>
        <source>The coefficient c of the drag law: in kg/s if it is linear, in kg/m if it is quadratic.</source>
        <translation>Der Koeffizient c im Widerstandsgesetz: in kg/s beim linearen, in kg/m beim quadratischen.</translation>
    </message>
    <message>
        <source>Drag law</source>
        <translation>Widerstandsgesetz</translation>
    </message>
    <message>
        <source>Drag is linear in slow, syrupy flow, and quadratic in fast flow.</source>
        <translation>Der Widerstand ist in langsamer, zäher Strömung linear und in schneller Strömung quadratisch.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Honig</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>Quadratischer Widerstand</translation>
    </message>
    <message>
        <source>Some float</source>
        <translation>Manche schwimmen</translation>
    </message>
    <message>
        <source>Velocity of the first</source>
        <translation>Geschwindigkeit des ersten</translation>
    </message>
    <message>
        <source>Terminal velocity of the first</source>
        <translation>Endgeschwindigkeit des ersten</translation>
    </message>
    <message>
        <source>Velocity of the last</source>
        <translation>Geschwindigkeit des letzten</translation>
    </message>
    <message>
        <source>Terminal velocity of the last</source>
        <translation>Endgeschwindigkeit des letzten</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Endgeschwindigkeit</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Anziehung</translation>
    </message>
    <message>
        <source>One planet</source>
        <translation>Ein Planet</translation>
    </message>
    <message>
        <source>Binary star</source>
        <translation>Doppelstern</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>Achterschleife</translation>
    </message>
    <message>
        <source>Star cluster</source>
        <translation>Sternhaufen</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>Umlaufbahnen</translation>
    </message>
    <message>
        <source>Kepler&apos;s laws from Newton&apos;s gravitation.</source>
        <translation>Keplers Gesetze aus Newtons Gravitation.</translation>
    </message>
    <message>
        <source>The constant of gravitation, enlarged so that an orbit takes seconds.</source>
        <translation>Die Gravitationskonstante, so vergrößert, dass ein Umlauf nur Sekunden dauert.</translation>
    </message>
    <message>
        <source>Many planets</source>
        <translation>Viele Planeten</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Planets feel only a fixed sun. In the other systems all bodies attract each other.</source>
        <translation>Auf Planeten wirkt nur eine ortsfeste Sonne. In den anderen Systemen ziehen sich alle Körper gegenseitig an.</translation>
    </message>
    <message>
        <source>The mass of the sun, of each star, or of the whole cluster.</source>
        <translation>Die Masse der Sonne, jedes Sterns oder des ganzen Sternhaufens.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>How far from the centre the bodies start.</source>
        <translation>Wie weit vom Zentrum entfernt die Körper starten.</translation>
    </message>
    <message>
        <source>As a share of the speed on a circular orbit. √2 escapes.</source>
        <translation>Im Verhältnis zur Kreisbahngeschwindigkeit. Ab √2 entkommt der Körper.</translation>
    </message>
    <message>
        <source>How many planets, or stars of the cluster, there are.</source>
        <translation>Die Anzahl der Planeten oder der Sterne im Sternhaufen.</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Weakens the force within this distance, so that close passes stay finite.</source>
        <translation>Schwächt die Kraft innerhalb dieses Abstands ab, damit sie bei nahen Begegnungen endlich bleibt.</translation>
    </message>
    <message>
        <source>Long ellipse</source>
        <translation>Gestreckte Ellipse</translation>
    </message>
    <message>
        <source>Area swept per second</source>
        <translation>Flächengeschwindigkeit</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodendauer</translation>
    </message>
    <message>
        <source>Period from theory</source>
        <translation>Periodendauer, theoretisch</translation>
    </message>
    <message>
        <source>Solve Lagrange&apos;s equations for the two angles p.</source>
        <translation>Die Lagrange-Gleichungen für die beiden Winkel p lösen.</translation>
    </message>
    <message>
        <source>Angle %1</source>
        <translation>Winkel %1</translation>
    </message>
    <message>
        <source>The rod&apos;s angle from the vertical at the start.</source>
        <translation>Der Anfangswinkel der Stange zur Senkrechten.</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>The length of the rod.</source>
        <translation>Die Länge der Stange.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>One link keeps time; two are chaotic.</source>
        <translation>Ein einfaches Pendel schwingt regelmäßig, ein Doppelpendel chaotisch.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>The rate at which friction slows the motion.</source>
        <translation>Die Rate, mit der die Reibung die Bewegung bremst.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Stangen</translation>
    </message>
    <message>
        <source>One rod, or a second one hanging from the first.</source>
        <translation>Eine Stange oder zusätzlich eine zweite, die an der ersten hängt.</translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation>Kleiner Ausschlag</translation>
    </message>
    <message>
        <source>Nearly upside down</source>
        <translation>Fast kopfüber</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Chaos, a hair apart</source>
        <translation>Chaos, um ein Haar versetzt</translation>
    </message>
    <message>
        <source>It has landed at x = %1 m.</source>
        <translation>Er ist bei x = %1 m gelandet.</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>Landungen</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Schiefer Wurf</translation>
    </message>
    <message>
        <source>A throw, with and without air.</source>
        <translation>Ein Wurf, mit und ohne Luft.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>The angle of the throw above the ground.</source>
        <translation>Der Abwurfwinkel zum Boden.</translation>
    </message>
    <message>
        <source>The coefficient c in the force −c |v| v.</source>
        <translation>Der Koeffizient c in der Kraft −c |v| v.</translation>
    </message>
    <message>
        <source>Longest throw</source>
        <translation>Weitester Wurf</translation>
    </message>
    <message>
        <source>With air</source>
        <translation>Mit Luft</translation>
    </message>
    <message>
        <source>Coarse Euler steps</source>
        <translation>Grobe Euler-Schritte</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wurfweite</translation>
    </message>
    <message>
        <source>Phase portrait: v against x</source>
        <translation>Phasenporträt: v über x</translation>
    </message>
    <message>
        <source>Spring force</source>
        <translation>Federkraft</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Anregung</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Oscillation, damping and resonance.</source>
        <translation>Schwingung, Dämpfung und Resonanz.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Federkonstante</translation>
    </message>
    <message>
        <source>The constant k in Hooke&apos;s law, F = −k x.</source>
        <translation>Die Konstante k im hookeschen Gesetz F = −k x.</translation>
    </message>
    <message>
        <source>The coefficient c in the force −c v.</source>
        <translation>Der Koeffizient c in der Kraft −c v.</translation>
    </message>
    <message>
        <source>The amplitude of a periodic force. 0 turns it off.</source>
        <translation>Die Amplitude einer periodischen Kraft. 0 schaltet sie ab.</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>Erregerkreisfrequenz</translation>
    </message>
    <message>
        <source>The angular frequency Ω. Resonance is near √(k/m).</source>
        <translation>Die Kreisfrequenz Ω. Resonanz tritt nahe √(k/m) auf.</translation>
    </message>
    <message>
        <source>Damped</source>
        <translation>Gedämpft</translation>
    </message>
    <message>
        <source>Critically damped</source>
        <translation>Kritisch gedämpft</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Resonanz</translation>
    </message>
    <message>
        <source>Euler blows up</source>
        <translation>Euler divergiert</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Größter Fehler</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>The share of the cells that are filled at the start.</source>
        <translation>Der Anteil der Zellen, die zu Beginn gefüllt sind.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Turned over</source>
        <translation>Umgedreht</translation>
    </message>
    <message>
        <source>Each change turns the hourglass upside down.</source>
        <translation>Jede Änderung stellt die Sanduhr auf den Kopf.</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>Hals</translation>
    </message>
    <message>
        <source>The width of the narrowest row.</source>
        <translation>Die Breite der schmalsten Zeile.</translation>
    </message>
    <message>
        <source>The share of the upper bulb that is filled at the start.</source>
        <translation>Der Anteil der oberen Kammer, der zu Beginn gefüllt ist.</translation>
    </message>
    <message>
        <source>One grain at a time</source>
        <translation>Korn für Korn</translation>
    </message>
    <message>
        <source>Wide neck</source>
        <translation>Weiter Hals</translation>
    </message>
    <message>
        <source>Above the neck</source>
        <translation>Über dem Hals</translation>
    </message>
    <message>
        <source>Below the neck</source>
        <translation>Unter dem Hals</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Durchfluss</translation>
    </message>
    <message>
        <source>The cell is now alive.</source>
        <translation>Die Zelle lebt jetzt.</translation>
    </message>
    <message>
        <source>The cell is now dead.</source>
        <translation>Die Zelle ist jetzt tot.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Read the three cells above as a binary number.</source>
        <translation>Die drei Zellen darüber als Binärzahl lesen.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Take that bit of the rule&apos;s number.</source>
        <translation>Das entsprechende Bit der Regelnummer nehmen.</translation>
    </message>
    <message>
        <source>How many of its eight neighbours are alive?</source>
        <translation>Wie viele ihrer acht Nachbarn leben?</translation>
    </message>
    <message>
        <source>It lives. Is n among the digits after S?</source>
        <translation>Sie lebt. Ist n eine der Ziffern nach S?</translation>
    </message>
    <message>
        <source>It is dead. Is n among the digits after B?</source>
        <translation>Sie ist tot. Ist n eine der Ziffern nach B?</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>Raumschiff</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <translation>R-Pentomino</translation>
    </message>
    <message>
        <source>Glider gun</source>
        <translation>Gleiterkanone</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Game of Life</source>
        <translation>Spiel des Lebens</translation>
    </message>
    <message>
        <source>Birth and survival by counting neighbours.</source>
        <translation>Die Zahl der Nachbarn entscheidet über Geburt und Überleben.</translation>
    </message>
    <message>
        <source>B3/S23 means born with 3 neighbours, and surviving with 2 or 3. A number from 0 to 255 is a rule of one dimension.</source>
        <translation>B3/S23 bedeutet: Geburt bei 3 Nachbarn, Überleben bei 2 oder 3. Eine Zahl von 0 bis 255 ist eine eindimensionale Regel.</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>Ränder verbinden</translation>
    </message>
    <message>
        <source>Joins opposite edges. Otherwise all beyond the edge is dead.</source>
        <translation>Verbindet gegenüberliegende Ränder. Sonst ist alles jenseits des Randes tot.</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>Eine Zelle</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>What is there at the start.</source>
        <translation>Was zu Beginn vorhanden ist.</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>Living cells</source>
        <translation>Lebende Zellen</translation>
    </message>
    <message>
        <source>Steam</source>
        <translation>Dampf</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>Öl</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Cells changed by this pass: %1</source>
        <translation>In diesem Durchgang geänderte Zellen: %1</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>A cell swaps with a lighter one below it.</source>
        <translation>Eine Zelle tauscht mit einer leichteren unter ihr.</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Rutschen</translation>
    </message>
    <message>
        <source>A cell that didn&apos;t fall may swap with a lighter one diagonally below.</source>
        <translation>Eine Zelle, die nicht gefallen ist, kann mit einer leichteren schräg unter ihr tauschen.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Ausbreiten</translation>
    </message>
    <message>
        <source>A liquid runs up to 8 cells in its direction.</source>
        <translation>Eine Flüssigkeit fließt bis zu 8 Zellen weit in ihre Richtung.</translation>
    </message>
    <message>
        <source>React</source>
        <translation>Reagieren</translation>
    </message>
    <message>
        <source>Fire spreads to wood and oil, and water puts it out.</source>
        <translation>Feuer greift auf Holz und Öl über, und Wasser löscht es.</translation>
    </message>
    <message>
        <source>Block of water</source>
        <translation>Wasserblock</translation>
    </message>
    <message>
        <source>Bonfire</source>
        <translation>Lagerfeuer</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Sand, water, oil and fire in one grid.</source>
        <translation>Sand, Wasser, Öl und Feuer in einem Gitter.</translation>
    </message>
    <message>
        <source>The share of the cells that start with sand, water and oil, in equal parts.</source>
        <translation>Der Anteil der Zellen, die zu Beginn Sand, Wasser und Öl enthalten, zu gleichen Teilen.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Cells filled in each step by the spout at the top centre. 0 turns it off.</source>
        <translation>Zellen, die der Trichter oben in der Mitte pro Schritt füllt. 0 schaltet ihn ab.</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>Aus dem Trichter</translation>
    </message>
    <message>
        <source>What the spout pours.</source>
        <translation>Was aus dem Trichter kommt.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Rank by density</source>
        <translation>Rang nach Dichte</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Which block holds this cell in this step?</source>
        <translation>Zu welchem Block gehört diese Zelle in diesem Schritt?</translation>
    </message>
    <message>
        <source>The one that starts at %1.</source>
        <translation>Zu dem, der bei %1 beginnt.</translation>
    </message>
    <message>
        <source>None. At the edge it waits for the next step.</source>
        <translation>Zu keinem. Am Rand wartet sie auf den nächsten Schritt.</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Nachschlagen</translation>
    </message>
    <message>
        <source>new block = table[block]</source>
        <translation>neuer Block = Tabelle[Block]</translation>
    </message>
    <message>
        <source>Grains are conserved.</source>
        <translation>Die Körnerzahl bleibt erhalten.</translation>
    </message>
    <message>
        <source>Grains are not conserved.</source>
        <translation>Die Körnerzahl bleibt nicht erhalten.</translation>
    </message>
    <message>
        <source>The rule is reversible.</source>
        <translation>Die Regel ist umkehrbar.</translation>
    </message>
    <message>
        <source>The rule is not reversible.</source>
        <translation>Die Regel ist nicht umkehrbar.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>What each 2 × 2 block becomes. Click a cell after an arrow to change it.</source>
        <translation>Was aus jedem 2 × 2-Block wird. Klicken Sie auf eine Zelle hinter einem Pfeil, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>Design an automaton from 16 blocks.</source>
        <translation>Entwerfen Sie einen Automaten aus 16 Blöcken.</translation>
    </message>
    <message>
        <source>Lattice gas</source>
        <translation>Gittergas</translation>
    </message>
    <message>
        <source>Growing squares</source>
        <translation>Wachsende Quadrate</translation>
    </message>
    <message>
        <source>Mean row</source>
        <translation>Zeilenmittelwert</translation>
    </message>
    <message>
        <source>Conserves grains (1 or 0)</source>
        <translation>Erhält die Körnerzahl (1 oder 0)</translation>
    </message>
    <message>
        <source>Reversible (1 or 0)</source>
        <translation>Umkehrbar (1 oder 0)</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Schneesturm</translation>
    </message>
    <message>
        <source>Gusts carry flakes until they settle.</source>
        <translation>Böen tragen die Flocken, bis sie liegen bleiben.</translation>
    </message>
    <message>
        <source>The mean speed of the wind.</source>
        <translation>Die mittlere Windgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>Böen</translation>
    </message>
    <message>
        <source>How far the wind&apos;s speed swings about its mean.</source>
        <translation>Wie stark die Windgeschwindigkeit um ihren Mittelwert schwankt.</translation>
    </message>
    <message>
        <source>The drag coefficient for each kilogram. Gravity divided by it is the terminal speed.</source>
        <translation>Der Koeffizient des Luftwiderstands pro Kilogramm. Die Fallbeschleunigung geteilt durch ihn ergibt die Endgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Fresh snow</source>
        <translation>Neuschnee</translation>
    </message>
    <message>
        <source>The rate at which settled flakes return to the cloud.</source>
        <translation>Die Rate, mit der liegende Flocken in die Wolke zurückkehren.</translation>
    </message>
    <message>
        <source>Flakes</source>
        <translation>Flocken</translation>
    </message>
    <message>
        <source>How many flakes there are, in the air and on the ground.</source>
        <translation>Die Anzahl der Flocken, in der Luft und am Boden.</translation>
    </message>
    <message>
        <source>Still air</source>
        <translation>Windstille</translation>
    </message>
    <message>
        <source>Gale</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Dichtes Gestöber</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>In der Luft</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>Am Boden</translation>
    </message>
    <message>
        <source>Mean falling speed</source>
        <translation>Mittlere Fallgeschwindigkeit</translation>
    </message>
    <message>
        <source>Terminal speed in still air</source>
        <translation>Endgeschwindigkeit bei Windstille</translation>
    </message>
    <message>
        <source>Flake %1</source>
        <translation>Flocke %1</translation>
    </message>
    <message>
        <source>Wind speed against time</source>
        <translation>Windgeschwindigkeit über der Zeit</translation>
    </message>
    <message>
        <source>Largest error with %1</source>
        <translation>Größter Fehler mit %1</translation>
    </message>
    <message>
        <source>The size of a step</source>
        <translation>Die Schrittweite</translation>
    </message>
    <message>
        <source>Half the time step, half the error.</source>
        <translation>Halber Zeitschritt, halber Fehler.</translation>
    </message>
    <message>
        <source>The time from one gust to the next.</source>
        <translation>Die Zeit von einer Bö bis zur nächsten.</translation>
    </message>
    <message>
        <source>Fine steps</source>
        <translation>Feine Schritte</translation>
    </message>
    <message>
        <source>Steady wind</source>
        <translation>Konstanter Wind</translation>
    </message>
    <message>
        <source>Steps that miss the gusts</source>
        <translation>Schritte verpassen die Böen</translation>
    </message>
    <message>
        <source>Two media</source>
        <translation>Zwei Medien</translation>
    </message>
    <message>
        <source>Part of a pulse passes, and part returns.</source>
        <translation>Ein Teil des Pulses läuft weiter, ein Teil kehrt zurück.</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>Nahtstelle</translation>
    </message>
    <message>
        <source>Where the two strings meet, as a share of the length.</source>
        <translation>Wo die beiden Saiten verbunden sind, als Anteil der Länge.</translation>
    </message>
    <message>
        <source>Into a lighter string</source>
        <translation>In eine leichtere Saite</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Gleiche Saiten</translation>
    </message>
    <message>
        <source>Almost a wall</source>
        <translation>Fast eine Wand</translation>
    </message>
    <message>
        <source>Reflected, measured</source>
        <translation>Reflektiert, gemessen</translation>
    </message>
    <message>
        <source>Transmitted, measured</source>
        <translation>Durchgelassen, gemessen</translation>
    </message>
    <message>
        <source>Reflected, from theory</source>
        <translation>Reflektiert, theoretisch</translation>
    </message>
    <message>
        <source>Transmitted, from theory</source>
        <translation>Durchgelassen, theoretisch</translation>
    </message>
    <message>
        <source>Height of the knot</source>
        <translation>Höhe der Nahtstelle</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Zelle %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The length of the string.</source>
        <translation>Die Länge der Saite.</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Spannkraft</translation>
    </message>
    <message>
        <source>Waves travel at √(tension / density).</source>
        <translation>Wellen laufen mit der Geschwindigkeit √(Spannkraft / Liniendichte).</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>More cells follow finer detail, and need shorter steps.</source>
        <translation>Mehr Zellen lösen feinere Details auf und brauchen kürzere Schritte.</translation>
    </message>
    <message>
        <source>Courant number</source>
        <translation>Courant-Zahl</translation>
    </message>
    <message>
        <source>How many cells a wave travels in a step. It sets the time step, and above 1 the method is unstable.</source>
        <translation>Wie viele Zellen eine Welle pro Schritt zurücklegt. Die Zahl bestimmt den Zeitschritt, und über 1 ist das Verfahren instabil.</translation>
    </message>
    <message>
        <source>The mass of one metre of string.</source>
        <translation>Die Masse von einem Meter Saite.</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>Set the ghost cell beyond each end.</source>
        <translation>Die Geisterzelle hinter jedem Ende setzen.</translation>
    </message>
    <message>
        <source>Amplitude of each mode</source>
        <translation>Amplitude jeder Mode</translation>
    </message>
    <message>
        <source>Frequency %1</source>
        <translation>Frequenz %1</translation>
    </message>
    <message>
        <source>The string resonates at whole multiples of c / 2L.</source>
        <translation>Bei ganzzahligen Vielfachen von c / 2L ist die Saite in Resonanz.</translation>
    </message>
    <message>
        <source>Drive %1</source>
        <translation>Anregung %1</translation>
    </message>
    <message>
        <source>Amplitude of mode %1</source>
        <translation>Amplitude der Mode %1</translation>
    </message>
    <message>
        <source>Standing waves</source>
        <translation>Stehende Wellen</translation>
    </message>
    <message>
        <source>Resonance, modes and beats.</source>
        <translation>Resonanz, Moden und Schwebungen.</translation>
    </message>
    <message>
        <source>Fundamental</source>
        <translation>Grundschwingung</translation>
    </message>
    <message>
        <source>Off resonance</source>
        <translation>Abseits der Resonanz</translation>
    </message>
    <message>
        <source>Two modes at once</source>
        <translation>Zwei Moden zugleich</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Schwebung</translation>
    </message>
    <message>
        <source>Height at 0.3 L</source>
        <translation>Höhe bei 0,3 L</translation>
    </message>
    <message>
        <source>Pluck</source>
        <translation>Zupfen</translation>
    </message>
    <message>
        <source>The string&apos;s past, with the present at the top</source>
        <translation>Die Saite im Zeitverlauf, oben die Gegenwart</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Absorbing</source>
        <translation>Absorbierend</translation>
    </message>
    <message>
        <source>A fixed end sends a pulse back upside down, a free end upright, and an absorbing end not at all.</source>
        <translation>Ein festes Ende reflektiert einen Wellenberg als Tal, ein freies als Berg und ein absorbierendes gar nicht.</translation>
    </message>
    <message>
        <source>String</source>
        <translation>Saite</translation>
    </message>
    <message>
        <source>The wave equation, cell by cell.</source>
        <translation>Die Wellengleichung, Zelle für Zelle.</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>Linkes Ende</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>Rechtes Ende</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Messpunkt</translation>
    </message>
    <message>
        <source>Where the height is measured, as a share of the length.</source>
        <translation>Wo die Höhe gemessen wird, als Anteil der Länge.</translation>
    </message>
    <message>
        <source>Free ends</source>
        <translation>Freie Enden</translation>
    </message>
    <message>
        <source>Few cells</source>
        <translation>Wenige Zellen</translation>
    </message>
    <message>
        <source>Just unstable</source>
        <translation>Knapp instabil</translation>
    </message>
    <message>
        <source>Height at the probe</source>
        <translation>Höhe am Messpunkt</translation>
    </message>
    <message>
        <source>Largest height</source>
        <translation>Größte Höhe</translation>
    </message>
    <message>
        <source>Wave speed from theory</source>
        <translation>Wellengeschwindigkeit, theoretisch</translation>
    </message>
    <message>
        <source>The Courant number is above 1: a wave travels more than one cell in a step, but each cell hears only from its neighbours. The shortest ripples then grow in every step.</source>
        <translation>Die Courant-Zahl liegt über 1: Eine Welle läuft pro Schritt weiter als eine Zelle, aber jede Zelle erfährt nur etwas von ihren Nachbarn. Die kürzesten Wellen wachsen dann mit jedem Schritt.</translation>
    </message>
    <message>
        <source>Repeat until the step is used up.</source>
        <translation>Wiederholen, bis der Schritt aufgebraucht ist.</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Strand</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>Dammbruch</translation>
    </message>
    <message>
        <source>Shallow water</source>
        <translation>Flachwasser</translation>
    </message>
    <message>
        <source>A bump, a beach and a dam break.</source>
        <translation>Wellen im Becken, am Strand und am Damm.</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Wellenberg</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Becken</translation>
    </message>
    <message>
        <source>The shape of the bed and of the water at the start.</source>
        <translation>Die Form des Grundes und des Wassers zu Beginn.</translation>
    </message>
    <message>
        <source>Small waves travel at √(gravity × depth).</source>
        <translation>Kleine Wellen laufen mit der Geschwindigkeit √(Fallbeschleunigung × Tiefe).</translation>
    </message>
    <message>
        <source>How far the water is raised at the start, as a share of the depth.</source>
        <translation>Wie weit das Wasser zu Beginn angehoben ist, als Anteil der Tiefe.</translation>
    </message>
    <message>
        <source>Below the dam</source>
        <translation>Unterhalb des Damms</translation>
    </message>
    <message>
        <source>The depth on the low side of the dam, as a share of the depth.</source>
        <translation>Die Tiefe auf der niedrigen Seite des Damms, als Anteil der Tiefe.</translation>
    </message>
    <message>
        <source>The length of the tank.</source>
        <translation>Die Länge des Beckens.</translation>
    </message>
    <message>
        <source>Lake at rest</source>
        <translation>Ruhender See</translation>
    </message>
    <message>
        <source>Volume per metre of width</source>
        <translation>Volumen pro Meter Breite</translation>
    </message>
    <message>
        <source>Add water</source>
        <translation>Wasser zugeben</translation>
    </message>
    <message>
        <source>A hundred thousand</source>
        <translation>Hunderttausend</translation>
    </message>
    <message>
        <source>A million</source>
        <translation>Eine Million</translation>
    </message>
    <message>
        <source>Without air</source>
        <translation>Ohne Luft</translation>
    </message>
    <message>
        <source>Adaptive steps</source>
        <translation>Adaptive Schritte</translation>
    </message>
    <message>
        <source>The method that takes a step. The first four have the orders of accuracy 1, 1, 2 and 4. The adaptive one splits a step wherever its error would be too large.</source>
        <translation>Das Integrationsverfahren, das einen Schritt berechnet. Die ersten vier haben die Ordnungen 1, 1, 2 und 4. Das adaptive teilt einen Schritt überall dort, wo sein Fehler zu groß wäre.</translation>
    </message>
    <message>
        <source>The error is %1 of the tolerance, so this sub-step is kept.</source>
        <translation>Der Fehler beträgt das %1-Fache der Toleranz, also wird dieser Teilschritt behalten.</translation>
    </message>
    <message>
        <source>The error is %1 times the tolerance, but no tries are left.</source>
        <translation>Der Fehler beträgt das %1-Fache der Toleranz, aber es sind keine Versuche mehr übrig.</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <translation>Teilschritte</translation>
    </message>
    <message>
        <source>Repeat until the step is used up, each time as far as the error allows.</source>
        <translation>Wiederholen, bis der Schritt aufgebraucht ist, jedes Mal so weit, wie der Fehler es erlaubt.</translation>
    </message>
    <message>
        <source>One sub-step of %1 s was enough.</source>
        <translation>Ein Teilschritt von %1 s hat genügt.</translation>
    </message>
    <message>
        <source>Sub-steps: %1, from %2 s to %3 s long.</source>
        <translation>Teilschritte: %1, von %2 s bis %3 s lang.</translation>
    </message>
    <message>
        <source>The force in newtons, from x, y, vx, vy, t, m, a, b and c. You can use + − * / ^ &lt; &gt;, pi, e, sin, cos, tan, atan2, exp, ln, log10, sqrt, abs, sign, min and max.</source>
        <translation>Die Kraft in Newton, berechnet aus x, y, vx, vy, t, m, a, b und c. Erlaubt sind + − * / ^ &lt; &gt;, pi, e, sin, cos, tan, atan2, exp, ln, log10, sqrt, abs, sign, min und max.</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>Alle übrigen</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>Drift and kick in turn. A group of more than two stars halves its step.</source>
        <translation>Freie Bewegung und Kraftstoß wechseln sich ab. Eine Gruppe von mehr als zwei Sternen halbiert ihren Schritt.</translation>
    </message>
    <message>
        <source>Which grains in the row above, at most 3 columns away, can&apos;t fall?</source>
        <translation>Welche Körner der Zeile darüber, höchstens 3 Spalten entfernt, können nicht fallen?</translation>
    </message>
    <message>
        <source>Grains that can slide into this hole: %1</source>
        <translation>Körner, die in diese Lücke rutschen können: %1</translation>
    </message>
    <message>
        <source>One of them slides in, at random. If there is none, the grain above falls.</source>
        <translation>Eines davon rutscht hinein, zufällig gewählt. Gibt es keines, fällt das Korn darüber.</translation>
    </message>
    <message>
        <source>The cell stays empty.</source>
        <translation>Die Zelle bleibt leer.</translation>
    </message>
    <message>
        <source>Every empty cell takes a turn, from the bottom row upwards.</source>
        <translation>Jede leere Zelle kommt an die Reihe, von der untersten Zeile aufwärts.</translation>
    </message>
    <message>
        <source>Grains above the neck: %1 → %2</source>
        <translation>Körner über dem Hals: %1 → %2</translation>
    </message>
    <message>
        <source>Grains through the neck: %1</source>
        <translation>Körner durch den Hals: %1</translation>
    </message>
    <message>
        <source>U-tube</source>
        <translation>U-Rohr</translation>
    </message>
    <message>
        <source>A cell of liquid goes from %1 to %2. Cells moved in all: %3</source>
        <translation>Eine Zelle Flüssigkeit geht von %1 nach %2. Insgesamt bewegte Zellen: %3</translation>
    </message>
    <message>
        <source>Water and oil each have their turn in every eighth step.</source>
        <translation>Wasser und Öl sind jeweils in jedem achten Schritt an der Reihe.</translation>
    </message>
    <message>
        <source>Level out</source>
        <translation>Ausgleichen</translation>
    </message>
    <message>
        <source>In connected vessels, liquid goes to a level that is lower by more than 1. Level = height + 0.8 × depth of the oil on top.</source>
        <translation>In verbundenen Gefäßen fließt Flüssigkeit zu einem Pegel, der um mehr als 1 tiefer liegt. Pegel = Höhe + 0,8 × Dicke des Öls darauf.</translation>
    </message>
    <message>
        <source>The method that takes a step. The last one splits a step that is too long for the drag or the gusts.</source>
        <translation>Das Verfahren, das einen Schritt ausführt. Das letzte teilt einen Schritt, der für den Luftwiderstand oder die Böen zu lang ist.</translation>
    </message>
    <message>
        <source>Verlet in parts</source>
        <translation>Verlet in Teilschritten</translation>
    </message>
    <message>
        <source>Cells in use</source>
        <translation>Verwendete Zellen</translation>
    </message>
    <message>
        <source>The least number of cells. A string whose waves are short gets as many more as they need.</source>
        <translation>Die Mindestzahl der Zellen. Eine Saite mit kurzen Wellen bekommt so viele mehr, wie diese brauchen.</translation>
    </message>
    <message>
        <source>Depths at the sides</source>
        <translation>Tiefen an den Seiten</translation>
    </message>
    <message>
        <source>Bed on the left</source>
        <translation>Grund links</translation>
    </message>
    <message>
        <source>Flux on the left</source>
        <translation>Fluss links</translation>
    </message>
    <message>
        <source>Bed on the right</source>
        <translation>Grund rechts</translation>
    </message>
    <message>
        <source>Flux on the right</source>
        <translation>Fluss rechts</translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation>Klebrig</translation>
    </message>
    <message>
        <source>Glues the discs together when they touch, whatever the restitution. Smooth discs slide apart after a glancing blow.</source>
        <translation>Klebt die Scheiben bei der Berührung zusammen, unabhängig von der Stoßzahl. Glatte Scheiben gleiten nach einem streifenden Stoß auseinander.</translation>
    </message>
    <message>
        <source>How often does it bounce in this step?</source>
        <translation>Wie oft prallt sie in diesem Schritt ab?</translation>
    </message>
    <message>
        <source>Bounces: %1.</source>
        <translation>Aufpralle: %1.</translation>
    </message>
    <message>
        <source>Bounces: %1. Only the first %2 and the last flight are shown.</source>
        <translation>Aufpralle: %1. Gezeigt werden nur die ersten %2 und der letzte Flug.</translation>
    </message>
    <message>
        <source>The discs are jammed, so the piston has stopped.</source>
        <translation>Die Scheiben sind verkeilt, deshalb ist der Kolben stehen geblieben.</translation>
    </message>
    <message>
        <source>How fast the piston moves to its new place.</source>
        <translation>Wie schnell der Kolben an seine neue Stelle fährt.</translation>
    </message>
    <message>
        <source>Sand runs through a narrow neck.</source>
        <translation>Sand rinnt durch einen engen Hals.</translation>
    </message>
    <message>
        <source>Own pattern</source>
        <translation>Eigenes Muster</translation>
    </message>
    <message>
        <source>The cells of “Own pattern”, in RLE: b is dead, o is alive and $ ends a row. You can also paste or drop a whole RLE or .cells file on the scene.</source>
        <translation>Die Zellen von „Eigenes Muster“ in RLE: b ist tot, o lebt, und $ beendet eine Zeile. Sie können auch eine ganze RLE- oder .cells-Datei in die Szene einfügen oder ziehen.</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Gesamtimpuls</translation>
    </message>
    <message>
        <source>Look upwards</source>
        <translation>Blick nach oben</translation>
    </message>
    <message>
        <source>%1, with the pull a from outside this star&apos;s group of %2</source>
        <translation>%1, mit der Anziehung a von außerhalb der Gruppe dieses Sterns (Größe %2)</translation>
    </message>
    <message>
        <source>It starts again at the top.</source>
        <translation>Sie beginnt wieder von oben.</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>The largest error so far, or that at the worst moment of this step.</source>
        <translation>Der bisher größte Fehler oder der im ungünstigsten Moment dieses Schritts.</translation>
    </message>
    <message>
        <source>old</source>
        <translation>alt</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
</context>
<context>
    <name>lesson</name>
    <message>
        <source>Lessons of the course</source>
        <translation>Lektionen des Kurses</translation>
    </message>
    <message>
        <source>This course has no lesson on this scenario. Its lessons are in the list above.</source>
        <translation>Dieser Kurs hat keine Lektion zu diesem Szenario. Seine Lektionen stehen oben in der Liste.</translation>
    </message>
    <message>
        <source>On to the exercises</source>
        <translation>Weiter zu den Aufgaben</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Exercise %1, solved</source>
        <translation>Aufgabe %1, gelöst</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>Open this address in your browser?</source>
        <translation>Möchten Sie diese Adresse im Browser öffnen?</translation>
    </message>
    <message>
        <source>Make a lesson from this run</source>
        <translation>Lektion aus diesem Lauf erstellen</translation>
    </message>
    <message>
        <source>Choose your course&apos;s folder, or an empty one</source>
        <translation>Wählen Sie den Ordner Ihres Kurses oder einen leeren</translation>
    </message>
    <message>
        <source>The lesson&apos;s files are in %1. Edit them with any text editor.</source>
        <translation>Die Dateien der Lektion liegen in %1. Bearbeiten Sie sie mit einem beliebigen Texteditor.</translation>
    </message>
    <message>
        <source>Check the course</source>
        <translation>Kurs prüfen</translation>
    </message>
    <message>
        <source>Choose the course&apos;s folder</source>
        <translation>Wählen Sie den Ordner des Kurses</translation>
    </message>
    <message>
        <source>Make a lesson from this run…</source>
        <translation>Lektion aus diesem Lauf erstellen…</translation>
    </message>
    <message>
        <source>The lesson&apos;s run</source>
        <translation>Lauf der Lektion</translation>
    </message>
    <message>
        <source>It happened as you predicted</source>
        <translation>Es kam, wie Sie vorhergesagt haben</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Ihre Vorhersage</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was passiert ist</translation>
    </message>
    <message>
        <source>Compare it with what you have just seen.</source>
        <translation>Vergleichen Sie sie mit dem, was Sie eben gesehen haben.</translation>
    </message>
    <message>
        <source>Your prediction: %1</source>
        <translation>Ihre Vorhersage: %1</translation>
    </message>
    <message>
        <source>Predict and go on</source>
        <translation>Festlegen und weiter</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Packed course</source>
        <translation>Kurspaket</translation>
    </message>
    <message>
        <source>Add a course from a file…</source>
        <translation>Kurs aus einer Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Remove this course from the list</source>
        <translation>Diesen Kurs aus der Liste entfernen</translation>
    </message>
    <message>
        <source>Open a course&apos;s folder…</source>
        <translation>Kursordner öffnen…</translation>
    </message>
    <message>
        <source>Pack the course for the class…</source>
        <translation>Kurs für die Klasse packen…</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Zurück zur Lektion</translation>
    </message>
</context>
<context>
    <name>look</name>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Beamer</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
</context>
<context>
    <name>marking</name>
    <message>
        <source>It is not a Passo hand-in.</source>
        <translation>Die Datei ist keine Passo-Abgabe.</translation>
    </message>
    <message>
        <source>The course has no exercise “%1”.</source>
        <translation>Der Kurs hat keine Aufgabe „%1“.</translation>
    </message>
    <message>
        <source>The file says that “%1” was solved, but the replay disagrees.</source>
        <translation>Laut Datei wurde „%1“ gelöst, das Nachspielen ergibt aber etwas anderes.</translation>
    </message>
    <message>
        <source>The course has to be repaired first. %1</source>
        <translation>Der Kurs muss zuerst repariert werden. %1</translation>
    </message>
    <message>
        <source>It belongs to the course “%1”.</source>
        <translation>Die Abgabe gehört zum Kurs „%1“.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Open the attempt</source>
        <translation>Versuch öffnen</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Every mark comes from a replay. The number beside it counts the attempts.</source>
        <translation>Zum Bewerten werden die Versuche nachgespielt. Die Zahl daneben nennt ihre Anzahl.</translation>
    </message>
    <message>
        <source>Choose a cell to see its attempts.</source>
        <translation>Wählen Sie eine Zelle, um ihre Versuche zu sehen.</translation>
    </message>
    <message>
        <source>Hand-in</source>
        <translation>Abgabe</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>Wählen Sie den Ordner mit den Abgaben</translation>
    </message>
    <message>
        <source>Export your hand-in…</source>
        <translation>Abgabe exportieren…</translation>
    </message>
    <message>
        <source>Mark hand-ins…</source>
        <translation>Abgaben bewerten…</translation>
    </message>
    <message>
        <source>Your hand-in is in %1.</source>
        <translation>Ihre Abgabe liegt in %1.</translation>
    </message>
    <message>
        <source>“%1” passed in another version of Passo, whose results differ. It fails in this one, and is not counted as wrong.</source>
        <translation>„%1“ wurde in einer anderen Version von Passo gelöst, deren Ergebnisse abweichen. In dieser besteht die Antwort nicht, zählt aber nicht als falsch.</translation>
    </message>
    <message>
        <source>Files passed over, because they are no hand-ins: %1</source>
        <translation>Übergangene Dateien, die keine Abgaben sind: %1</translation>
    </message>
    <message>
        <source>The folder “%1” holds no hand-ins.</source>
        <translation>Der Ordner „%1“ enthält keine Abgaben.</translation>
    </message>
    <message>
        <source>“%1” was passed over, because it is no hand-in.</source>
        <translation>„%1“ wurde übergangen, weil es keine Abgabe ist.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>up to %1, from your teacher</source>
        <translation>bis zu %1, von der Lehrkraft</translation>
    </message>
    <message>
        <source>Solved: %1 of %2. Points: %3 of %4. Lessons not begun: %5.</source>
        <translation>Gelöst: %1 von %2. Punkte: %3 von %4. Nicht begonnene Lektionen: %5.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Summary and hand-in…</source>
        <translation>Übersicht und Abgabe…</translation>
    </message>
    <message>
        <source>Points: %1 of %2. Attempts: %3.</source>
        <translation>Punkte: %1 von %2. Versuche: %3.</translation>
    </message>
    <message>
        <source>“%1” was changed after it had been solved. The answer fails now, and is not counted as wrong.</source>
        <translation>„%1“ wurde geändert, nachdem die Aufgabe gelöst war. Die Antwort besteht jetzt nicht mehr und zählt nicht als falsch.</translation>
    </message>
</context>
<context>
    <name>measurements</name>
    <message>
        <source>It is not text in the encoding %1.</source>
        <translation>Es ist kein Text in der Kodierung %1.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Import measurements</source>
        <translation>Messwerte importieren</translation>
    </message>
    <message>
        <source>Count the time from the first row</source>
        <translation>Zeit ab der ersten Zeile zählen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Measured values</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Unit of “%1”</source>
        <translation>Einheit von „%1“</translation>
    </message>
    <message>
        <source>Choose the unit</source>
        <translation>Einheit wählen</translation>
    </message>
    <message>
        <source>Rows read: %1.</source>
        <translation>Gelesene Zeilen: %1.</translation>
    </message>
    <message>
        <source>%1 Choose under “%2” above.</source>
        <translation>%1 Wählen Sie oben unter „%2“.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>ohne Einheit</translation>
    </message>
    <message>
        <source>The time and the values need a column each.</source>
        <translation>Zeit und Werte brauchen je eine eigene Spalte.</translation>
    </message>
    <message>
        <source>Passo can&apos;t convert the unit of “%1” to the one it is compared with. Choose another quantity, or say which unit is meant.</source>
        <translation>Passo kann die Einheit von „%1“ nicht in die der Vergleichsgröße umrechnen. Wählen Sie eine andere Größe, oder geben Sie an, welche Einheit gemeint ist.</translation>
    </message>
    <message>
        <source>No row has both a time and a value.</source>
        <translation>Keine Zeile enthält sowohl eine Zeit als auch einen Wert.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>Einfügen…</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Line %1 can be split as “%2” or as “%3”.</source>
        <translation>Zeile %1 lässt sich als „%2“ oder als „%3“ aufteilen.</translation>
    </message>
    <message>
        <source>In line %1, “%2” may have three decimals, or mean %3.</source>
        <translation>In Zeile %1 kann „%2“ drei Nachkommastellen haben oder %3 bedeuten.</translation>
    </message>
    <message>
        <source>It has more than %1 columns.</source>
        <translation>Die Tabelle hat mehr als %1 Spalten.</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, but the header has only %3.</source>
        <translation>Zeile %1 hat %2 Zellen, die Kopfzeile aber nur %3.</translation>
    </message>
    <message>
        <source>Cells that are no numbers are not plotted. Their count is %1, and the first is “%2” in line %3.</source>
        <translation>Zellen ohne Zahl werden nicht gezeichnet (Anzahl: %1). Die erste ist „%2“ in Zeile %3 der Datei.</translation>
    </message>
    <message>
        <source>It has more than %1 lines.</source>
        <translation>Die Tabelle hat mehr als %1 Zeilen.</translation>
    </message>
    <message>
        <source>It has more than %1 cells.</source>
        <translation>Die Tabelle hat mehr als %1 Zellen.</translation>
    </message>
    <message>
        <source>The quotation mark in line %1 is never closed.</source>
        <translation>Das Anführungszeichen in Zeile %1 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>It has no rows of numbers.</source>
        <translation>Die Tabelle enthält keine Zeilen mit Zahlen.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>RMS %1</source>
        <translation>RMS %1</translation>
    </message>
    <message>
        <source>%1 Choose with %2 %3.</source>
        <translation>%1 Wählen Sie mit %2 %3.</translation>
    </message>
    <message>
        <source>Its encoding can&apos;t be told from its words.</source>
        <translation>Die Kodierung lässt sich an den Wörtern nicht erkennen.</translation>
    </message>
    <message>
        <source>It is damaged, or was not saved or copied to its end.</source>
        <translation>Die Datei ist beschädigt oder wurde nicht vollständig gespeichert oder kopiert.</translation>
    </message>
    <message>
        <source>It is protected by a password. Save it again without one.</source>
        <translation>Die Datei ist mit einem Passwort geschützt. Speichern Sie sie ohne Passwort.</translation>
    </message>
    <message>
        <source>It holds more than %1 files.</source>
        <translation>Die Datei enthält mehr als %1 Dateien.</translation>
    </message>
    <message>
        <source>Unpacked, “%1” in it is larger than %2 MB.</source>
        <translation>Entpackt ist „%1“ darin größer als %2 MB.</translation>
    </message>
    <message>
        <source>It is packed in a way that Passo doesn&apos;t read. Unpack it first.</source>
        <translation>Die Datei ist auf eine Weise gepackt, die Passo nicht liest. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The header also says: %1.</source>
        <translation>Im Kopf steht außerdem: %1.</translation>
    </message>
    <message>
        <source>The interval between rows must be more than 0.</source>
        <translation>Der Abstand zwischen den Zeilen muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>In “%1” a comma may be a decimal mark, or stand between two values.</source>
        <translation>In „%1“ kann ein Komma ein Dezimalzeichen sein oder zwischen zwei Werten stehen.</translation>
    </message>
    <message>
        <source>It is an archive with no CSV or text file in it. If it holds a workbook, unpack that first. Otherwise export the table as CSV.</source>
        <translation>Die Datei ist ein Archiv ohne CSV- oder Textdatei. Enthält es eine Arbeitsmappe, entpacken Sie diese zuerst. Exportieren Sie sonst die Tabelle als CSV.</translation>
    </message>
    <message>
        <source>Passo doesn&apos;t read .xlsb. Save it as .xlsx.</source>
        <translation>Passo liest kein .xlsb. Speichern Sie die Datei als .xlsx.</translation>
    </message>
    <message>
        <source>It is a document without any sheet of cells.</source>
        <translation>Die Datei ist ein Dokument ohne Tabellenblatt.</translation>
    </message>
    <message>
        <source>Line %1 is empty, so it can&apos;t be the header.</source>
        <translation>Zeile %1 ist leer und kann deshalb nicht die Kopfzeile sein.</translation>
    </message>
    <message>
        <source>Lines without the usual labels are left out. Their count is %1, and the first is line %2.</source>
        <translation>Zeilen ohne die üblichen Bezeichnungen werden ausgelassen. Ihre Anzahl ist %1, die erste ist Zeile %2.</translation>
    </message>
    <message>
        <source>It is text, which has no sheets to choose from.</source>
        <translation>Die Datei ist Text und hat keine Blätter zur Auswahl.</translation>
    </message>
    <message>
        <source>It has no sheet “%1”.</source>
        <translation>Die Datei hat kein Blatt „%1“.</translation>
    </message>
    <message>
        <source>It is not a table, but a file of the kind %1. Export the table as CSV from the program that made it.</source>
        <translation>Die Datei ist keine Tabelle, sondern vom Typ %1. Exportieren Sie die Tabelle als CSV aus dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>Its cells hold more than %1 MB of text.</source>
        <translation>Die Zellen enthalten mehr als %1 MB Text.</translation>
    </message>
    <message>
        <source>It is damaged, protected by a password, or another document than a workbook. If a spreadsheet opens it, save it as .xlsx.</source>
        <translation>Die Datei ist beschädigt, mit einem Passwort geschützt oder keine Arbeitsmappe. Wenn eine Tabellenkalkulation sie öffnet, speichern Sie sie als .xlsx.</translation>
    </message>
    <message>
        <source>In an .xls file, cells with a formula, a date or a time are read as empty. To get them, save it as .xlsx.</source>
        <translation>In einer .xls-Datei werden Zellen mit Formel, Datum oder Uhrzeit als leer gelesen. Um sie zu erhalten, speichern Sie die Datei als .xlsx.</translation>
    </message>
    <message>
        <source>Some formulas were saved without their results. Open it in a spreadsheet, and save it again.</source>
        <translation>Einige Formeln wurden ohne ihre Ergebnisse gespeichert. Öffnen Sie die Datei in einer Tabellenkalkulation und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>First time</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Equal intervals</source>
        <translation>Gleiche Abstände</translation>
    </message>
    <message>
        <source>Give the time between two rows, such as 0.02 or 1/30, or choose a column for the time.</source>
        <translation>Geben Sie die Zeit zwischen zwei Zeilen an, etwa 0,02 oder 1/30, oder wählen Sie eine Spalte für die Zeit.</translation>
    </message>
    <message>
        <source>The file gives no unit for “%1”. Choose the one that is meant.</source>
        <translation>Die Datei nennt keine Einheit für „%1“. Wählen Sie die gemeinte Einheit.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Line with the names of the columns</source>
        <translation>Zeile mit den Spaltennamen</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Keine Kopfzeile</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>This is “%1”. --sheet picks another: %2.</source>
        <translation>Dies ist „%1“. --sheet wählt ein anderes Blatt: %2.</translation>
    </message>
    <message>
        <source>%1 Convert the file with “passo table” first.</source>
        <translation>%1 Wandeln Sie die Datei zuerst mit „passo table“ um.</translation>
    </message>
    <message>
        <source>This is “%1”. “passo table --sheet” converts another: %2.</source>
        <translation>Dies ist „%1“. „passo table --sheet“ wandelt ein anderes Blatt um: %2.</translation>
    </message>
    <message>
        <source>A quantity has one measurement, so “%1” has replaced “%2”. Undo brings it back.</source>
        <translation>Eine Größe hat nur eine Messreihe, daher wurde „%2“ durch „%1“ ersetzt. Mit „Rückgängig“ holen Sie sie zurück.</translation>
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
        <translation>Abspielen oder pausieren</translation>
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
        <translation>Bis zum nächsten Aufprall abspielen</translation>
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
        <translation>Komponenten der Vektoren</translation>
    </message>
    <message>
        <source>Values of arrows</source>
        <translation>Werte der Vektoren</translation>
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
        <source>&amp;Course</source>
        <translation>&amp;Kurs</translation>
    </message>
    <message>
        <source>Move or resize a panel</source>
        <translation>Bereich verschieben oder Größe ändern</translation>
    </message>
    <message>
        <source>Run again with these values</source>
        <translation>Mit diesen Werten neu starten</translation>
    </message>
    <message>
        <source>Prog&amp;ram</source>
        <translation>P&amp;rogramm</translation>
    </message>
    <message>
        <source>Add a text slide</source>
        <translation>Textfolie hinzufügen</translation>
    </message>
    <message>
        <source>Clicker walks the phases</source>
        <translation>Presenter geht die Phasen durch</translation>
    </message>
    <message>
        <source>Fit view</source>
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
    <message>
        <source>Step %1 fails in line %2, so the run stops before it.</source>
        <translation>Schritt %1 scheitert in Zeile %2, deshalb hält der Lauf davor an.</translation>
    </message>
    <message>
        <source>The program fails in line %1.</source>
        <translation>Das Programm scheitert in Zeile %1.</translation>
    </message>
</context>
<context>
    <name>parameters</name>
    <message>
        <source>While running</source>
        <translation>Im Lauf änderbar</translation>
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
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Apply from the start</source>
        <translation>Von Anfang an</translation>
    </message>
    <message>
        <source>%1 from step %2</source>
        <translation>%1 ab Schritt %2</translation>
    </message>
    <message>
        <source>Range: %1 to %2. This exercise starts with %3.</source>
        <translation>Bereich: %1 bis %2. Die Aufgabe beginnt mit %3.</translation>
    </message>
    <message>
        <source>Range: %1 to %2. Default: %3.</source>
        <translation>Bereich: %1 bis %2. Vorgabe: %3.</translation>
    </message>
    <message>
        <source>Hold Shift for finer steps.</source>
        <translation>Mit Umschalt geht es feiner.</translation>
    </message>
    <message>
        <source>Use the value %1</source>
        <translation>Den Wert %1 verwenden</translation>
    </message>
    <message>
        <source>This value was not taken.</source>
        <translation>Dieser Wert wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>Values of the selection</source>
        <translation>Werte der Auswahl</translation>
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
    <message>
        <source>Run again</source>
        <translation>Neu starten</translation>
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
    <message>
        <source>Steps %1 to %2 are on the clipboard.</source>
        <translation>Die Schritte %1 bis %2 sind in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Goal: at least %1</source>
        <translation>Ziel: mindestens %1</translation>
    </message>
    <message>
        <source>Goal: at most %1</source>
        <translation>Ziel: höchstens %1</translation>
    </message>
    <message>
        <source>Goal: %1 to %2</source>
        <translation>Ziel: %1 bis %2</translation>
    </message>
    <message>
        <source>Magnified: the values vary by only %1 %.</source>
        <translation>Vergrößert: Die Werte schwanken nur um %1 %.</translation>
    </message>
    <message>
        <source>Magnified (%1): the values vary by only %2 %.</source>
        <translation>Vergrößert (%1): Die Werte schwanken nur um %2 %.</translation>
    </message>
    <message>
        <source>What the exercise asks for is hidden until it is solved.</source>
        <translation>Das Gesuchte bleibt verborgen, bis die Aufgabe gelöst ist.</translation>
    </message>
</context>
<context>
    <name>program</name>
    <message>
        <source>Click a line&apos;s number, or press F4 in the line, to run until it next runs.</source>
        <translation>Klicken Sie auf die Nummer einer Zeile oder drücken Sie darin F4, um bis zu ihrer nächsten Ausführung zu laufen.</translation>
    </message>
    <message>
        <source>Tab indents. Esc leaves the editor.</source>
        <translation>Tab rückt ein. Esc verlässt den Editor.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>No program is open. The Program menu starts a new one, or opens the rule of a scenario as Python.</source>
        <translation>Es ist kein Programm geöffnet. Im Menü „Programm“ können Sie ein neues beginnen oder die Regel eines Szenarios in Python öffnen.</translation>
    </message>
    <message>
        <source>Replace the full-width characters</source>
        <translation>Vollbreite Zeichen ersetzen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Run the changed text first, so that its lines are those of the run.</source>
        <translation>Führen Sie zuerst den geänderten Text aus, damit seine Zeilen zu denen des Laufs passen.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Changed. Ctrl+Enter runs it.</source>
        <translation>Geändert. Strg+Eingabe führt es aus.</translation>
    </message>
    <message>
        <source>Previous line, over calls</source>
        <translation>Vorherige Zeile, Aufrufe überspringen</translation>
    </message>
    <message>
        <source>Next line, over calls</source>
        <translation>Nächste Zeile, Aufrufe überspringen</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Vorherige Zeile</translation>
    </message>
    <message>
        <source>New program</source>
        <translation>Neues Programm</translation>
    </message>
    <message>
        <source>Edit this rule</source>
        <translation>Diese Regel bearbeiten</translation>
    </message>
    <message>
        <source>Open a .py file…</source>
        <translation>.py-Datei öffnen…</translation>
    </message>
    <message>
        <source>Python programs</source>
        <translation>Python-Programme</translation>
    </message>
    <message>
        <source>Save as a .py file…</source>
        <translation>Als .py-Datei speichern…</translation>
    </message>
    <message>
        <source>Run the program</source>
        <translation>Programm ausführen</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
</context>
<context>
    <name>program help</name>
    <message>
        <source>Passo calls it once for each step.</source>
        <translation>Passo ruft diese Funktion in jedem Schritt einmal auf.</translation>
    </message>
    <message>
        <source>Passo calls it for the picture. Whatever it changes is discarded.</source>
        <translation>Passo ruft diese Funktion für das Bild auf. Was sie ändert, wird verworfen.</translation>
    </message>
    <message>
        <source>The length of a step in seconds. Without it, time counts steps.</source>
        <translation>Die Dauer eines Schritts in Sekunden. Ohne sie wird die Zeit in Schritten gezählt.</translation>
    </message>
    <message>
        <source>Passo calls it when you press the mouse button in the scene.</source>
        <translation>Passo ruft diese Funktion auf, wenn Sie in der Szene die Maustaste drücken.</translation>
    </message>
    <message>
        <source>Passo calls it again and again while you hold the mouse button in the scene.</source>
        <translation>Passo ruft diese Funktion immer wieder auf, solange Sie in der Szene die Maustaste gedrückt halten.</translation>
    </message>
    <message>
        <source>Passo calls it for a letter, a digit or an arrow key, such as “a” or “left”.</source>
        <translation>Passo ruft diese Funktion bei einem Buchstaben, einer Ziffer oder einer Pfeiltaste auf, etwa „a“ oder „left“.</translation>
    </message>
    <message>
        <source>A number that you can set in the form.</source>
        <translation>Eine Zahl, die Sie im Formular einstellen können.</translation>
    </message>
    <message>
        <source>True or False, as a check box in the form.</source>
        <translation>True oder False, als Kontrollkästchen im Formular.</translation>
    </message>
    <message>
        <source>One of several words, as a list in the form.</source>
        <translation>Eines von mehreren Wörtern, als Liste im Formular.</translation>
    </message>
    <message>
        <source>A vector. It has + − * /, length, unit, limit, dot, cross and rotated.</source>
        <translation>Ein Vektor. Er hat + − * /, length, unit, limit, dot, cross und rotated.</translation>
    </message>
    <message>
        <source>Cells that hold 0 to 255. Use grid[x, y], inside, count and copy.</source>
        <translation>Zellen mit Werten von 0 bis 255. Verwenden Sie grid[x, y], inside, count und copy.</translation>
    </message>
    <message>
        <source>A random number from 0 to 1 that changes smoothly with its arguments.</source>
        <translation>Eine Zufallszahl von 0 bis 1, die sich mit den Argumenten sanft ändert.</translation>
    </message>
    <message>
        <source>The part of the plane that the picture shows.</source>
        <translation>Der Ausschnitt der Ebene, den das Bild zeigt.</translation>
    </message>
    <message>
        <source>Shows points with three coordinates in perspective.</source>
        <translation>Zeigt Punkte mit drei Koordinaten perspektivisch.</translation>
    </message>
    <message>
        <source>Draws a disc. With of=, a click on it selects that object.</source>
        <translation>Zeichnet eine Kreisscheibe. Mit of= wählt ein Klick darauf das angegebene Objekt aus.</translation>
    </message>
    <message>
        <source>Draws a straight line.</source>
        <translation>Zeichnet eine gerade Linie.</translation>
    </message>
    <message>
        <source>Draws a vector from a point.</source>
        <translation>Zeichnet einen Vektor von einem Punkt aus.</translation>
    </message>
    <message>
        <source>Draws a filled rectangle from one corner.</source>
        <translation>Zeichnet ein gefülltes Rechteck von einer Ecke aus.</translation>
    </message>
    <message>
        <source>Draws a filled shape with these corners.</source>
        <translation>Zeichnet eine gefüllte Form mit diesen Ecken.</translation>
    </message>
    <message>
        <source>Draws a line through these points.</source>
        <translation>Zeichnet eine Linie durch diese Punkte.</translation>
    </message>
    <message>
        <source>Writes words or a number into the picture.</source>
        <translation>Schreibt Wörter oder eine Zahl ins Bild.</translation>
    </message>
    <message>
        <source>Draws a grid, with one colour for each value and row 0 at the top.</source>
        <translation>Zeichnet ein Gitter, mit einer Farbe für jeden Wert und Zeile 0 oben.</translation>
    </message>
    <message>
        <source>Lets a function assign to a variable of the whole program.</source>
        <translation>Erlaubt einer Funktion, einer Variablen des ganzen Programms einen Wert zuzuweisen.</translation>
    </message>
    <message>
        <source>Writes a line under the program. It rewinds with its step.</source>
        <translation>Schreibt eine Zeile unter das Programm. Sie wird mit ihrem Schritt zurückgespult.</translation>
    </message>
    <message>
        <source>The whole numbers from start up to stop, without stop itself.</source>
        <translation>Die ganzen Zahlen von start bis stop, ohne stop selbst.</translation>
    </message>
    <message>
        <source>The number of elements. The last index is one less.</source>
        <translation>Die Anzahl der Elemente. Der letzte Index ist um eins kleiner.</translation>
    </message>
    <message>
        <source>Random numbers that follow the run&apos;s seed: random, uniform, randint, randrange, choice, choices, sample, shuffle and gauss.</source>
        <translation>Zufallszahlen, die dem Seed des Laufs folgen: random, uniform, randint, randrange, choice, choices, sample, shuffle und gauss.</translation>
    </message>
    <message>
        <source>Mathematical functions. Angles are in radians.</source>
        <translation>Mathematische Funktionen. Winkel werden im Bogenmaß angegeben.</translation>
    </message>
    <message>
        <source>Passo calls it while you drag a shape that was drawn with of=thing.</source>
        <translation>Passo ruft sie auf, während Sie eine Form ziehen, die mit of=thing gezeichnet wurde.</translation>
    </message>
    <message>
        <source>The pace of playback in a program without dt.</source>
        <translation>Das Tempo der Wiedergabe in einem Programm ohne dt.</translation>
    </message>
    <message>
        <source>Gives a variable a unit and a name in plots and tables.</source>
        <translation>Gibt einer Variablen eine Einheit und einen Namen in Diagrammen und Tabellen.</translation>
    </message>
    <message>
        <source>Offers these values of the parameters in the form.</source>
        <translation>Bietet diese Werte der Parameter im Formular an.</translation>
    </message>
    <message>
        <source>Names the tool that calls on_press and on_drag.</source>
        <translation>Benennt das Werkzeug, das on_press und on_drag aufruft.</translation>
    </message>
    <message>
        <source>Tints the whole picture.</source>
        <translation>Tönt das ganze Bild.</translation>
    </message>
    <message>
        <source>Fills the picture up to this height.</source>
        <translation>Füllt das Bild bis zu dieser Höhe.</translation>
    </message>
    <message>
        <source>The shapes after it go into a diagram beside the picture.</source>
        <translation>Die Formen danach kommen in ein Diagramm neben dem Bild.</translation>
    </message>
    <message>
        <source>A point that sets a slider when you drag it. The function place gives the point for each value.</source>
        <translation>Ein Punkt, der beim Ziehen einen Schieberegler stellt. Die Funktion place liefert den Punkt für jeden Wert.</translation>
    </message>
    <message>
        <source>Draws a spring.</source>
        <translation>Zeichnet eine Feder.</translation>
    </message>
    <message>
        <source>Passo calls it when you change a live parameter.</source>
        <translation>Passo ruft sie auf, wenn Sie einen Parameter im Lauf ändern.</translation>
    </message>
</context>
<context>
    <name>python</name>
    <message>
        <source>`%1` is a parameter, so only the form may change it. Copy it into a variable with another name.</source>
        <translation>`%1` ist ein Parameter und lässt sich daher nur im Formular ändern. Kopieren Sie ihn in eine Variable mit anderem Namen.</translation>
    </message>
    <message>
        <source>`dt` is the length of every step, so a function can&apos;t change it. Use a variable with another name.</source>
        <translation>`dt` ist die Dauer jedes Schritts, daher kann eine Funktion es nicht ändern. Verwenden Sie eine Variable mit anderem Namen.</translation>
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
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Zelle %1</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>A program in Python.</source>
        <translation>Ein Programm in Python.</translation>
    </message>
    <message>
        <source>Control the program</source>
        <translation>Programm steuern</translation>
    </message>
    <message>
        <source>There is no colour %1. These exist: %2.</source>
        <translation>Die Farbe %1 gibt es nicht. Es gibt diese: %2.</translation>
    </message>
    <message>
        <source>Drawing works only while `draw()` runs. Move this line into `def draw():`.</source>
        <translation>Zeichnen geht nur, während `draw()` läuft. Verschieben Sie diese Zeile in `def draw():`.</translation>
    </message>
    <message>
        <source>`of=` takes an object of one of your own classes, not `%1`.</source>
        <translation>`of=` erwartet ein Objekt einer Ihrer eigenen Klassen, nicht `%1`.</translation>
    </message>
    <message>
        <source>The picture has too many shapes. Draw fewer, or use `cells` for a grid.</source>
        <translation>Das Bild hat zu viele Formen. Zeichnen Sie weniger, oder verwenden Sie `cells` für ein Gitter.</translation>
    </message>
    <message>
        <source>Some shapes are left out, because their numbers are huge or `nan`.</source>
        <translation>Einige Formen fehlen, weil ihre Zahlen riesig oder `nan` sind.</translation>
    </message>
    <message>
        <source>The arguments don&apos;t fit. Write `%1`.</source>
        <translation>Die Argumente passen nicht. Schreiben Sie `%1`.</translation>
    </message>
    <message>
        <source>True, so its block runs.</source>
        <translation>Wahr, also wird der Block ausgeführt.</translation>
    </message>
    <message>
        <source>False, so its block is skipped.</source>
        <translation>Falsch, also wird der Block übersprungen.</translation>
    </message>
    <message>
        <source>No element is left, so the loop ends.</source>
        <translation>Kein Element ist übrig, also endet die Schleife.</translation>
    </message>
    <message>
        <source>The function returns %1.</source>
        <translation>Die Funktion gibt %1 zurück.</translation>
    </message>
    <message>
        <source>No variable gets a new value.</source>
        <translation>Keine Variable erhält einen neuen Wert.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>No line touched it in this step.</source>
        <translation>Keine Zeile hat in diesem Schritt darauf zugegriffen.</translation>
    </message>
    <message>
        <source>No line ran. Define step() to make something happen.</source>
        <translation>Keine Zeile wurde ausgeführt. Definieren Sie step(), damit etwas geschieht.</translation>
    </message>
    <message>
        <source>A parameter is declared outside all functions, on a line of its own, as in `k = slider(5, 0, 10)`.</source>
        <translation>Ein Parameter wird außerhalb aller Funktionen in einer eigenen Zeile deklariert, etwa `k = slider(5, 0, 10)`.</translation>
    </message>
    <message>
        <source>Every run has a parameter `seed` already. Choose another name.</source>
        <translation>Jeder Lauf hat bereits einen Parameter `seed`. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The program&apos;s variable “%1”.</source>
        <translation>Die Variable „%1“ des Programms.</translation>
    </message>
    <message>
        <source>A slider is written `slider(value, low, high)`, and its value must lie between the other two.</source>
        <translation>Einen Schieberegler schreibt man als `slider(value, low, high)`, und sein Wert muss zwischen den beiden anderen liegen.</translation>
    </message>
    <message>
        <source>This `choice` declares a parameter, as in `choice(&quot;a&quot;, &quot;b&quot;)`. To pick at random, write `random.choice`.</source>
        <translation>Dieses `choice` deklariert einen Parameter, etwa `choice(&quot;a&quot;, &quot;b&quot;)`. Für eine zufällige Auswahl schreiben Sie `random.choice`.</translation>
    </message>
    <message>
        <source>`dt` is the length of a step in seconds, so it must be a number above 0.</source>
        <translation>`dt` ist die Dauer eines Schritts in Sekunden und muss daher eine Zahl größer als 0 sein.</translation>
    </message>
    <message>
        <source>“%1” has grown beyond all bounds, or is no longer a number. Try a smaller time step.</source>
        <translation>„%1“ ist über alle Grenzen gewachsen oder keine Zahl mehr. Versuchen Sie einen kleineren Zeitschritt.</translation>
    </message>
    <message>
        <source>Define `draw()` to see a picture here.</source>
        <translation>Definieren Sie `draw()`, um hier ein Bild zu sehen.</translation>
    </message>
    <message>
        <source>The program prints more than %1 MB at once. Look for a `print` in a loop that never ends.</source>
        <translation>Das Programm gibt mehr als %1 MB auf einmal aus. Suchen Sie nach einem `print` in einer Endlosschleife.</translation>
    </message>
    <message>
        <source>A single character is needed here, not `%1`.</source>
        <translation>Hier wird ein einzelnes Zeichen gebraucht, nicht `%1`.</translation>
    </message>
    <message>
        <source>Too many arguments for `%1`: it gets %2 and takes at most %3.</source>
        <translation>Zu viele Argumente für `%1`: Es erhält %2 und nimmt höchstens %3.</translation>
    </message>
    <message>
        <source>`%1` has nothing to take from. Check first that the collection isn&apos;t empty.</source>
        <translation>`%1` findet kein Element. Prüfen Sie zuerst, dass die Sammlung nicht leer ist.</translation>
    </message>
    <message>
        <source>The argument `%1` is given twice. Remove one of them.</source>
        <translation>Das Argument `%1` ist zweimal angegeben. Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>This function isn&apos;t defined for `%1`. Check the sign and the size of its argument.</source>
        <translation>Diese Funktion ist für `%1` nicht definiert. Prüfen Sie Vorzeichen und Größe des Arguments.</translation>
    </message>
    <message>
        <source>Each run has its own seed, so that it can be repeated exactly. Remove `random.seed`, and set the seed of the run instead.</source>
        <translation>Jeder Lauf hat seinen eigenen Seed, damit er sich genau wiederholen lässt. Entfernen Sie `random.seed`, und stellen Sie stattdessen den Seed des Laufs ein.</translation>
    </message>
    <message>
        <source>Passo&apos;s Python has no module `%1`. Use `math`, `random`, lists, or `Vec` and `Grid` from `passo`.</source>
        <translation>Das Python von Passo hat kein Modul `%1`. Verwenden Sie `math`, `random`, Listen oder `Vec` und `Grid` aus `passo`.</translation>
    </message>
    <message>
        <source>`%1` can&apos;t be used at this place. Check the indentation, and the lines around it.</source>
        <translation>`%1` ist an dieser Stelle nicht erlaubt. Prüfen Sie die Einrückung und die Zeilen davor und danach.</translation>
    </message>
    <message>
        <source>`%1` is already in use before this line. Move the declaration to the top of the function.</source>
        <translation>`%1` wird schon vor dieser Zeile verwendet. Verschieben Sie die Deklaration an den Anfang der Funktion.</translation>
    </message>
    <message>
        <source>Passo&apos;s Python has no `%1`. Try to write this in another way.</source>
        <translation>`%1` gibt es im Python von Passo nicht. Versuchen Sie, es anders zu schreiben.</translation>
    </message>
    <message>
        <source>The program is too long or too deeply nested here. Split it into smaller parts.</source>
        <translation>Das Programm ist hier zu lang oder zu tief verschachtelt. Zerlegen Sie es in kleinere Teile.</translation>
    </message>
    <message>
        <source>This whole number needs more than 64 bits. Use a float, such as 2.0 in place of 2.</source>
        <translation>Diese ganze Zahl braucht mehr als 64 Bit. Verwenden Sie eine Gleitkommazahl, etwa 2.0 statt 2.</translation>
    </message>
    <message>
        <source>`%1` has no parameter `%2`, or gets it twice. Check the call against the definition.</source>
        <translation>`%1` hat keinen Parameter `%2` oder erhält ihn zweimal. Vergleichen Sie den Aufruf mit der Definition.</translation>
    </message>
    <message>
        <source>Too few arguments for `%1`: it gets %2 and needs %3.</source>
        <translation>Zu wenige Argumente für `%1`: Es erhält %2 und braucht %3.</translation>
    </message>
    <message>
        <source>The method `%1` needs `self` as its first parameter. Add it to the `def`.</source>
        <translation>Die Methode `%1` braucht `self` als ersten Parameter. Ergänzen Sie ihn im `def`.</translation>
    </message>
    <message>
        <source>`%1` gets no value for its parameter `%2`. Add one to the call.</source>
        <translation>`%1` erhält keinen Wert für den Parameter `%2`. Ergänzen Sie einen im Aufruf.</translation>
    </message>
    <message>
        <source>`%1` is not a function, so it can&apos;t be called. Is an operator such as `*` missing before the bracket?</source>
        <translation>`%1` ist keine Funktion und lässt sich daher nicht aufrufen. Fehlt vor der Klammer ein Operator wie `*`?</translation>
    </message>
    <message>
        <source>The class `%1` has no `__init__`, so it takes no arguments. Check the spelling, with two underscores on each side.</source>
        <translation>Die Klasse `%1` hat kein `__init__` und nimmt daher keine Argumente. Prüfen Sie die Schreibweise, mit zwei Unterstrichen auf jeder Seite.</translation>
    </message>
    <message>
        <source>This `assert` doesn&apos;t hold. Check the values that it compares.</source>
        <translation>Dieses `assert` ist nicht erfüllt. Prüfen Sie die Werte, die es vergleicht.</translation>
    </message>
    <message>
        <source>The program raised `%1`, and nothing caught it.</source>
        <translation>Das Programm hat die Ausnahme `%1` ausgelöst, und sie wurde nicht abgefangen.</translation>
    </message>
    <message>
        <source>The program was stopped here, because it ran for too long. Look for a loop that never ends.</source>
        <translation>Das Programm wurde hier angehalten, weil es zu lange lief. Suchen Sie nach einer Endlosschleife.</translation>
    </message>
    <message>
        <source>This divides by zero. Test the divisor first, or add a small number to it.</source>
        <translation>Hier wird durch null geteilt. Prüfen Sie zuerst den Divisor, oder addieren Sie eine kleine Zahl zu ihm.</translation>
    </message>
    <message>
        <source>The result is too large for a float. If the numbers keep growing, try a smaller time step.</source>
        <translation>Das Ergebnis ist zu groß für eine Gleitkommazahl. Wenn die Zahlen immer weiter wachsen, versuchen Sie einen kleineren Zeitschritt.</translation>
    </message>
    <message>
        <source>A negative number to a fractional power is a complex number, which Passo&apos;s Python doesn&apos;t have. Check the sign, or use `abs`.</source>
        <translation>Eine negative Zahl mit gebrochenem Exponenten ergibt eine komplexe Zahl, die das Python von Passo nicht kennt. Prüfen Sie das Vorzeichen, oder verwenden Sie `abs`.</translation>
    </message>
    <message>
        <source>`inf` and `nan` can&apos;t become whole numbers. Find the step at which the numbers grew out of bounds.</source>
        <translation>`inf` und `nan` lassen sich nicht in ganze Zahlen umwandeln. Suchen Sie den Schritt, in dem die Zahlen zu groß wurden.</translation>
    </message>
    <message>
        <source>Passo doesn&apos;t know Python&apos;s wording of this error. Print `type(error).__name__` instead.</source>
        <translation>Passo kennt Pythons Wortlaut für diesen Fehler nicht. Geben Sie stattdessen `type(error).__name__` aus.</translation>
    </message>
    <message>
        <source>The property `%1` can only be read. To assign to it, give it a setter.</source>
        <translation>Die Property `%1` lässt sich nur lesen. Um ihr etwas zuzuweisen, geben Sie ihr einen Setter.</translation>
    </message>
    <message>
        <source>A `Vec` can&apos;t be changed. Make a new one, as in `v = Vec(-v.x, v.y)`.</source>
        <translation>Ein `Vec` lässt sich nicht ändern. Erzeugen Sie einen neuen, etwa mit `v = Vec(-v.x, v.y)`.</translation>
    </message>
    <message>
        <source>`%1` can&apos;t be given an attribute. Only the objects of your own classes can.</source>
        <translation>`%1` kann kein Attribut erhalten. Das geht nur bei Objekten Ihrer eigenen Klassen.</translation>
    </message>
    <message>
        <source>`is` asks whether two things are one object. To compare numbers, strings or tuples, write `==`.</source>
        <translation>`is` fragt, ob zwei Dinge dasselbe Objekt sind. Um Zahlen, Strings oder Tupel zu vergleichen, schreiben Sie `==`.</translation>
    </message>
    <message>
        <source>The format %1 doesn&apos;t fit `%2`. Check its letter, and the number of values.</source>
        <translation>Das Format %1 passt nicht zu `%2`. Prüfen Sie seinen Buchstaben und die Anzahl der Werte.</translation>
    </message>
    <message>
        <source>A cell of a grid has two coordinates. Write `grid[x, y]`.</source>
        <translation>Eine Zelle eines Gitters hat zwei Koordinaten. Schreiben Sie `grid[x, y]`.</translation>
    </message>
    <message>
        <source>The cell `%1` is outside the grid, whose cells go from `(0, 0)` to `%2`. Test it first with `grid.inside(x, y)`.</source>
        <translation>Die Zelle `%1` liegt außerhalb des Gitters, dessen Zellen von `(0, 0)` bis `%2` reichen. Prüfen Sie das zuerst mit `grid.inside(x, y)`.</translation>
    </message>
    <message>
        <source>`%1` is a `%2`, which can&apos;t be changed. Build a new one, or use a list.</source>
        <translation>`%1` ist vom Typ `%2` und lässt sich nicht ändern. Erzeugen Sie einen neuen Wert, oder verwenden Sie eine Liste.</translation>
    </message>
    <message>
        <source>There is no index %1 in `%2`. Its indices go from 0 to %3.</source>
        <translation>In `%2` gibt es keinen Index %1. Die Indizes reichen von 0 bis %3.</translation>
    </message>
    <message>
        <source>There is no index %1, because `%2` is empty. Add elements with `append`, or start with a list such as `[0] * 10`.</source>
        <translation>Es gibt keinen Index %1, weil `%2` leer ist. Fügen Sie Elemente mit `append` hinzu, oder beginnen Sie mit einer Liste wie `[0] * 10`.</translation>
    </message>
    <message>
        <source>The index %1 is one too far for `%2`. Counting starts at 0, so the last index is %3.</source>
        <translation>Der Index %1 ist für `%2` um eins zu groß. Gezählt wird ab 0, der letzte Index ist also %3.</translation>
    </message>
    <message>
        <source>A cell of a grid holds a whole number from 0 to 255, not %1.</source>
        <translation>Eine Zelle eines Gitters enthält eine ganze Zahl von 0 bis 255, nicht %1.</translation>
    </message>
    <message>
        <source>A dict or a set was changed while this loop went through it. Loop over a copy, such as `list(…)`.</source>
        <translation>Ein Dictionary oder eine Menge wurde geändert, während diese Schleife darüber lief. Durchlaufen Sie eine Kopie, etwa `list(…)`.</translation>
    </message>
    <message>
        <source>A number has no elements to go through. To count up to it, write `range(%1)`.</source>
        <translation>Eine Zahl hat keine Elemente zum Durchlaufen. Um bis zu ihr zu zählen, schreiben Sie `range(%1)`.</translation>
    </message>
    <message>
        <source>`%1` has no elements to go through. A list, a tuple or a range is needed here.</source>
        <translation>`%1` hat keine Elemente zum Durchlaufen. Hier wird eine Liste, ein Tupel oder ein range gebraucht.</translation>
    </message>
    <message>
        <source>The %1 names here don&apos;t match the number of values in `%2`. Write one name for each value.</source>
        <translation>Die Anzahl der Namen hier (%1) passt nicht zur Anzahl der Werte in `%2`. Schreiben Sie für jeden Wert einen Namen.</translation>
    </message>
    <message>
        <source>Did you mean `%1`?</source>
        <translation>Meinten Sie `%1`?</translation>
    </message>
    <message>
        <source>`None` is what a function gives when it ends without `return`.</source>
        <translation>Eine Funktion gibt `None` zurück, wenn sie ohne `return` endet.</translation>
    </message>
    <message>
        <source>`%1` is of the type `%2`, but `%3` is needed here.</source>
        <translation>`%1` ist vom Typ `%2`, aber hier wird `%3` gebraucht.</translation>
    </message>
    <message>
        <source>Divide with `//`, or convert it with `int(…)`.</source>
        <translation>Teilen Sie mit `//`, oder wandeln Sie den Wert mit `int(…)` um.</translation>
    </message>
    <message>
        <source>`%1` can&apos;t work with the value `%2`. Check where that value comes from.</source>
        <translation>`%1` kann mit dem Wert `%2` nicht arbeiten. Prüfen Sie, woher dieser Wert kommt.</translation>
    </message>
    <message>
        <source>`%1` can&apos;t be computed: `%2` doesn&apos;t work between the types `%3` and `%4`.</source>
        <translation>`%1` lässt sich nicht berechnen: `%2` funktioniert nicht zwischen den Typen `%3` und `%4`.</translation>
    </message>
    <message>
        <source>For a power, write `**`.</source>
        <translation>Für eine Potenz schreiben Sie `**`.</translation>
    </message>
    <message>
        <source>To call a function, put brackets after its name.</source>
        <translation>Um eine Funktion aufzurufen, setzen Sie Klammern hinter ihren Namen.</translation>
    </message>
    <message>
        <source>Convert one side with `str(…)` or `float(…)`.</source>
        <translation>Wandeln Sie eine Seite mit `str(…)` oder `float(…)` um.</translation>
    </message>
    <message>
        <source>`%1` isn&apos;t in `%2`. Test it first with `in`.</source>
        <translation>`%1` ist nicht in `%2` enthalten. Prüfen Sie das zuerst mit `in`.</translation>
    </message>
    <message>
        <source>There is no key `%1`. Test it first with `in`, or use `get`.</source>
        <translation>Den Schlüssel `%1` gibt es nicht. Prüfen Sie das zuerst mit `in`, oder verwenden Sie `get`.</translation>
    </message>
    <message>
        <source>`%1` has no attribute `%2`.</source>
        <translation>`%1` hat kein Attribut `%2`.</translation>
    </message>
    <message>
        <source>Check the spelling, and that it gets a value before this line runs.</source>
        <translation>Prüfen Sie die Schreibweise und ob ein Wert zugewiesen wird, bevor diese Zeile läuft.</translation>
    </message>
    <message>
        <source>`%2` assigns to `%1`, so there `%1` is a local variable, without a value yet. To change the global one, write `global %1` at the top of `%2`.</source>
        <translation>`%2` weist `%1` etwas zu, daher ist `%1` dort eine lokale Variable, die noch keinen Wert hat. Um die globale zu ändern, schreiben Sie `global %1` an den Anfang von `%2`.</translation>
    </message>
    <message>
        <source>`%1` has no value yet. Give it one before this line.</source>
        <translation>`%1` hat noch keinen Wert. Weisen Sie vor dieser Zeile einen zu.</translation>
    </message>
    <message>
        <source>The calls or the data are nested too deeply. Look for a function that calls itself without end.</source>
        <translation>Die Aufrufe oder die Daten sind zu tief verschachtelt. Suchen Sie nach einer Funktion, die sich endlos selbst aufruft.</translation>
    </message>
    <message>
        <source>The name `%1` is unknown.</source>
        <translation>Der Name `%1` ist unbekannt.</translation>
    </message>
    <message>
        <source>Write `%1` at the top of the program.</source>
        <translation>Schreiben Sie `%1` an den Anfang des Programms.</translation>
    </message>
    <message>
        <source>`%1` can change, so it can&apos;t be a key or an element of a set. Use a tuple instead.</source>
        <translation>`%1` ist veränderbar und kann daher weder Schlüssel noch Element einer Menge sein. Verwenden Sie stattdessen ein Tupel.</translation>
    </message>
    <message>
        <source>`%1` isn&apos;t a number. Write numbers like 7 or 0.5, and products like 2 * x.</source>
        <translation>`%1` ist keine Zahl. Schreiben Sie Zahlen wie 7 oder 0.5 und Produkte wie 2 * x.</translation>
    </message>
    <message>
        <source>This string has a faulty `{…}` or `\`. To get the sign itself, write it twice.</source>
        <translation>Dieser String enthält ein fehlerhaftes `{…}` oder `\`. Um das Zeichen selbst zu erhalten, schreiben Sie es zweimal.</translation>
    </message>
    <message>
        <source>Python expects `%1` here. Check whether it, a comma or an operator is missing.</source>
        <translation>Python erwartet hier `%1`. Prüfen Sie, ob das, ein Komma oder ein Operator fehlt.</translation>
    </message>
    <message>
        <source>The line ends too early. Complete it.</source>
        <translation>Die Zeile endet zu früh. Vervollständigen Sie sie.</translation>
    </message>
    <message>
        <source>Python doesn&apos;t expect `%1` here. Check what comes just before it.</source>
        <translation>Python erwartet hier kein `%1`. Prüfen Sie, was direkt davor steht.</translation>
    </message>
    <message>
        <source>This can&apos;t be given a value. Put a name, an item or an attribute here.</source>
        <translation>Diesem Ausdruck lässt sich kein Wert zuweisen. Schreiben Sie hier einen Namen, ein Element oder ein Attribut.</translation>
    </message>
    <message>
        <source>After a colon, the next line must be indented. Add four spaces.</source>
        <translation>Nach einem Doppelpunkt muss die nächste Zeile eingerückt sein. Fügen Sie vier Leerzeichen ein.</translation>
    </message>
    <message>
        <source>A single `=` assigns a value. To compare, write `==`.</source>
        <translation>Ein einzelnes `=` weist einen Wert zu. Zum Vergleichen schreiben Sie `==`.</translation>
    </message>
    <message>
        <source>The bracket `%1` has no partner. Check that each bracket is opened and closed.</source>
        <translation>Der Klammer `%1` fehlt das Gegenstück. Prüfen Sie, ob jede Klammer geöffnet und geschlossen wird.</translation>
    </message>
    <message>
        <source>`%1` is a full-width character. Replace it with the ordinary `%2`.</source>
        <translation>`%1` ist ein vollbreites Zeichen. Ersetzen Sie es durch das gewöhnliche `%2`.</translation>
    </message>
    <message>
        <source>The character `%1` can&apos;t stand here. Remove it, or type it again as a plain character.</source>
        <translation>Das Zeichen `%1` darf hier nicht stehen. Entfernen Sie es, oder tippen Sie es als einfaches Zeichen neu.</translation>
    </message>
    <message>
        <source>The indentation mixes tabs and spaces. Use four spaces for each level.</source>
        <translation>Die Einrückung mischt Tabulatoren und Leerzeichen. Verwenden Sie vier Leerzeichen pro Ebene.</translation>
    </message>
    <message>
        <source>This string never ends. Close it with the same quotation mark.</source>
        <translation>Dieser String endet nie. Schließen Sie ihn mit demselben Anführungszeichen.</translation>
    </message>
    <message>
        <source>The program needs more than %1 MB of memory. Look for a list or a string that is huge or keeps growing.</source>
        <translation>Das Programm braucht mehr als %1 MB Speicher. Suchen Sie nach Listen oder Strings, die riesig sind oder immer weiter wachsen.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>The contents of “%1” change.</source>
        <translation>Der Inhalt von „%1“ ändert sich.</translation>
    </message>
    <message>
        <source>The lines of the function that it calls come next.</source>
        <translation>Es folgen die Zeilen der aufgerufenen Funktion.</translation>
    </message>
    <message>
        <source>`%1` has no value yet.</source>
        <translation>`%1` hat noch keinen Wert.</translation>
    </message>
    <message>
        <source>This line is indented more than the one before it, which opens no block. Align the two: either of them may be the wrong one.</source>
        <translation>Diese Zeile ist weiter eingerückt als die vorige, die keinen Block öffnet. Richten Sie beide aus: Jede von ihnen kann die falsche sein.</translation>
    </message>
    <message>
        <source>Write this outside all functions, on a line of its own, as in `%1`.</source>
        <translation>Schreiben Sie das außerhalb aller Funktionen in eine eigene Zeile, wie in `%1`.</translation>
    </message>
    <message>
        <source>A program may have at most %1 presets.</source>
        <translation>Ein Programm darf höchstens %1 Vorlagen haben.</translation>
    </message>
    <message>
        <source>`steps_per_second` must be a number from 0.1 to 10000.</source>
        <translation>`steps_per_second` muss eine Zahl von 0.1 bis 10000 sein.</translation>
    </message>
    <message>
        <source>`handle` takes the name of a slider, and %1 is none.</source>
        <translation>`handle` braucht den Namen eines Schiebereglers, und %1 ist keiner.</translation>
    </message>
    <message>
        <source>`len` counts elements. For the length of a vector `v`, write `abs(v)`.</source>
        <translation>`len` zählt Elemente. Für die Länge eines Vektors `v` schreiben Sie `abs(v)`.</translation>
    </message>
    <message>
        <source>An exception is raised, so the line is left unfinished.</source>
        <translation>Eine Ausnahme wird ausgelöst, daher bleibt die Zeile unvollendet.</translation>
    </message>
    <message>
        <source>With `dt`, a run plays in real time, so `steps_per_second` has no effect. Remove one of them.</source>
        <translation>Mit `dt` läuft ein Lauf in Echtzeit, daher hat `steps_per_second` keine Wirkung. Entfernen Sie eines von beiden.</translation>
    </message>
    <message>
        <source>Passo&apos;s Python doesn&apos;t know whether “%1” is a letter, or what its case is.</source>
        <translation>Passos Python weiß nicht, ob „%1“ ein Buchstabe ist und ob er groß oder klein ist.</translation>
    </message>
    <message>
        <source>The angle %1 is too large to compute with. If it has blown up, try a smaller time step.</source>
        <translation>Der Winkel %1 ist zu groß, um damit zu rechnen. Falls er explodiert ist, versuchen Sie einen kleineren Zeitschritt.</translation>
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
    <message>
        <source>No, that is a wall.</source>
        <translation>Nein, dort ist eine Wand.</translation>
    </message>
    <message>
        <source>The order in which a step visits the cells. Going left to right in every row makes a pile lean, which alternating avoids.</source>
        <translation>Die Reihenfolge, in der ein Schritt die Zellen besucht. Geht es in jeder Zeile von links nach rechts, wird ein Haufen schief; „Abwechselnd“ vermeidet das.</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Memory for rewinding (MB)</source>
        <translation>Speicher zum Zurückspulen (MB)</translation>
    </message>
    <message>
        <source>All open scenarios and branches share it. With less, going back takes longer, but no step is lost.</source>
        <translation>Alle offenen Szenarien und Zweige teilen sich diesen Speicher. Mit weniger dauert das Zurückgehen länger, aber kein Schritt geht verloren.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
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
        <translation>Entstehungsort</translation>
    </message>
    <message>
        <source>Where a particle starts each new life.</source>
        <translation>Wo ein Partikel jedes Mal neu erzeugt wird.</translation>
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
        <translation>Fallgeschwindigkeit</translation>
    </message>
    <message>
        <source>The mean downward speed that particles get at birth.</source>
        <translation>Die mittlere Geschwindigkeit nach unten, mit der Partikel erzeugt werden.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>The mean speed towards the camera that particles get at birth.</source>
        <translation>Die mittlere Geschwindigkeit zur Kamera hin, mit der Partikel erzeugt werden.</translation>
    </message>
    <message>
        <source>Sideways speed</source>
        <translation>Quergeschwindigkeit</translation>
    </message>
    <message>
        <source>The largest speed to the left or right that particles get at birth.</source>
        <translation>Die größte Geschwindigkeit nach links oder rechts, mit der Partikel erzeugt werden.</translation>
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
        <translation>Erzeugung</translation>
    </message>
    <message>
        <source>Is life ≤ 0?</source>
        <translation>Ist die Lebensdauer abgelaufen?</translation>
    </message>
    <message>
        <source>Yes, so it is born again at %1 with velocity %2.</source>
        <translation>Ja, also wird die Flocke bei %1 mit der Geschwindigkeit %2 neu erzeugt.</translation>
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
        <translation>Die Flocke wurde noch nicht erzeugt, also bleibt sie, wo sie ist.</translation>
    </message>
    <message>
        <source>Ageing</source>
        <translation>Alterung</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>Seitenansicht</translation>
    </message>
    <message>
        <source>The classic pool</source>
        <translation>Klassischer Schneefall</translation>
    </message>
    <message>
        <source>Particles born</source>
        <translation>Erzeugte Partikel</translation>
    </message>
    <message>
        <source>This particle is not born yet.</source>
        <translation>Dieses Partikel wurde noch nicht erzeugt.</translation>
    </message>
    <message>
        <source>life</source>
        <translation>Restlebensdauer</translation>
    </message>
</context>
<context>
    <name>step</name>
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
    <message>
        <source>The numbers are hidden during this exercise.</source>
        <translation>Während dieser Aufgabe sind die Zahlen verborgen.</translation>
    </message>
    <message>
        <source>Line %1 doesn&apos;t run in the next %2 steps.</source>
        <translation>Zeile %1 wird in den nächsten %2 Schritten nicht ausgeführt.</translation>
    </message>
    <message>
        <source>No earlier line of this call has changed “%1”.</source>
        <translation>Keine frühere Zeile dieses Aufrufs hat „%1“ geändert.</translation>
    </message>
    <message>
        <source>No earlier line of any step has changed “%1”.</source>
        <translation>In keinem Schritt hat eine frühere Zeile „%1“ geändert.</translation>
    </message>
    <message>
        <source>Step %1: %2 of %3 lines</source>
        <translation>Schritt %1: %2 von %3 Zeilen</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Click a variable to go back to where it last changed.</source>
        <translation>Klicken Sie auf eine Variable, um zu ihrer letzten Änderung zurückzugehen.</translation>
    </message>
    <message>
        <source>More lines follow. Add “--skip %1” to see them.</source>
        <translation>Es folgen weitere Zeilen. Fügen Sie „--skip %1“ hinzu, um sie zu sehen.</translation>
    </message>
    <message>
        <source>The code of this rule</source>
        <translation>Der Code dieser Regel</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>With the numbers of this step</source>
        <translation>Mit den Zahlen dieses Schritts</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>No code</source>
        <translation>Kein Code</translation>
    </message>
    <message>
        <source>Python code</source>
        <translation>Python-Code</translation>
    </message>
</context>
<context>
    <name>string</name>
    <message>
        <source>Density %1</source>
        <translation>Liniendichte %1</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Liniendichte</translation>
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
        <source>Start sweep</source>
        <translation>Reihe starten</translation>
    </message>
    <message>
        <source>Start the sweep again to get this outcome.</source>
        <translation>Starten Sie die Versuchsreihe neu, um dieses Ergebnis zu erhalten.</translation>
    </message>
    <message>
        <source>Unit of the duration</source>
        <translation>Einheit der Dauer</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Sweep of an earlier run: %1</source>
        <translation>Versuchsreihe eines früheren Laufs: %1</translation>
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
    <name>tour</name>
    <message>
        <source>End the tour</source>
        <translation>Rundgang beenden</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Rundgang</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>You can return to any step. Drag along the timeline to go back a little, or hold the ← key.</source>
        <translation>Sie können zu jedem Schritt zurückkehren. Ziehen Sie auf der Zeitleiste ein Stück zurück, oder halten Sie die Taste ← gedrückt.</translation>
    </message>
    <message>
        <source>What if “%1” changed at this very step? Type %2 here and press Enter.</source>
        <translation>Was wäre, wenn sich „%1“ genau in diesem Schritt ändert? Geben Sie hier %2 ein und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>Your change has opened a branch, and the old run keeps its lane in the timeline. Play again to see both.</source>
        <translation>Ihre Änderung hat einen Zweig eröffnet, und der alte Lauf behält seine Spur in der Zeitleiste. Spielen Sie weiter ab, um beide zu sehen.</translation>
    </message>
    <message>
        <source>How is one step computed? Open “%1” to see.</source>
        <translation>Wie wird ein Schritt berechnet? Öffnen Sie dazu „%1“.</translation>
    </message>
    <message>
        <source>The › button walks through the step, with the formula, the numbers and the code. Finish takes you back to where you were.</source>
        <translation>Die Schaltfläche › führt durch den Schritt, mit Formel, Zahlen und Code. „Fertig“ bringt Sie dorthin zurück, wo Sie waren.</translation>
    </message>
    <message>
        <source>A simulation moves on in small steps. Click this button or press Space to play it.</source>
        <translation>Eine Simulation läuft in kleinen Schritten ab. Klicken Sie auf diese Schaltfläche oder drücken Sie die Leertaste, um sie abzuspielen.</translation>
    </message>
    <message>
        <source>Tour: %1 of %2</source>
        <translation>Station %1 von %2</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Help → Tour starts it later.</source>
        <translation>Hilfe → Rundgang startet ihn später.</translation>
    </message>
    <message>
        <source>New to Passo?</source>
        <translation>Neu bei Passo?</translation>
    </message>
    <message>
        <source>Take a short tour</source>
        <translation>Kurzen Rundgang starten</translation>
    </message>
    <message>
        <source>See what happens</source>
        <translation>Sehen, was passiert</translation>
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
    <message>
        <source>Import of measurements</source>
        <translation>Import von Messwerten</translation>
    </message>
    <message>
        <source>Removal of measurements</source>
        <translation>Entfernen von Messwerten</translation>
    </message>
    <message>
        <source>Set-up from the lesson</source>
        <translation>Aufbau aus der Lektion</translation>
    </message>
    <message>
        <source>Keeping of a run</source>
        <translation>Behalten eines Laufs</translation>
    </message>
    <message>
        <source>Change of a pin</source>
        <translation>Änderung einer Anheftung</translation>
    </message>
    <message>
        <source>Insertion of a file</source>
        <translation>Einfügen einer Datei</translation>
    </message>
    <message>
        <source>Removal of a run</source>
        <translation>Entfernen eines Laufs</translation>
    </message>
    <message>
        <source>Merging of another window&apos;s changes</source>
        <translation>Übernahme der Änderungen eines anderen Fensters</translation>
    </message>
    <message>
        <source>New start</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>New program</source>
        <translation>Neues Programm</translation>
    </message>
    <message>
        <source>Change of the program</source>
        <translation>Änderung des Programms</translation>
    </message>
    <message>
        <source>Input to the program</source>
        <translation>Eingabe an das Programm</translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation>Neues Muster</translation>
    </message>
    <message>
        <source>Lining up of measurements</source>
        <translation>Ausrichten der Messwerte</translation>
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
    <message>
        <source>Arrow keys move it, Enter presses and releases it, J jumps to the next grip, and Esc leaves.</source>
        <translation>Die Pfeiltasten bewegen es, die Eingabetaste greift und lässt los, J springt zum nächsten Griff, Esc beendet.</translation>
    </message>
    <message>
        <source>The crosshair is at x = %1, y = %2.</source>
        <translation>Das Fadenkreuz steht bei x = %1, y = %2.</translation>
    </message>
</context>
<context>
    <name>warnings</name>
    <message>
        <source>Energy has grown by %1% with nothing to supply it: this is the method&apos;s error.</source>
        <translation>Die Energie ist ohne Zufuhr um %1 % gewachsen: Das ist der Fehler des Verfahrens.</translation>
    </message>
    <message>
        <source>Momentum has drifted by %1%: this is the method&apos;s error.</source>
        <translation>Der Impuls ist um %1 % abgewichen: Das ist der Fehler des Verfahrens.</translation>
    </message>
    <message>
        <source>Mass has drifted by %1%: this is the method&apos;s error.</source>
        <translation>Die Masse ist um %1 % abgewichen: Das ist der Fehler des Verfahrens.</translation>
    </message>
    <message>
        <source>Bodies overlap by %1% of their size: this is the method&apos;s error.</source>
        <translation>Körper überlappen sich um %1 % ihrer Größe: Das ist der Fehler des Verfahrens.</translation>
    </message>
    <message>
        <source>Friction turns a mover round instead of stopping it: this is the method&apos;s error.</source>
        <translation>Die Reibung kehrt die Bewegung eines Körpers um, statt ihn anzuhalten: Das ist der Fehler des Verfahrens.</translation>
    </message>
    <message>
        <source>A scan from the top moves a grain many times in one step: this is the method&apos;s error.</source>
        <translation>Ein Durchlauf von oben bewegt ein Sandkorn in einem Schritt viele Male: Das ist der Fehler des Verfahrens.</translation>
    </message>
    <message>
        <source>Each reflection misplaces a pulse by up to %1% of the length: this is the method&apos;s error.</source>
        <translation>Jede Reflexion versetzt einen Puls um bis zu %1 % der Länge: Das ist der Fehler des Verfahrens.</translation>
    </message>
    <message>
        <source>Runs with a warning: %1 of %2. The first has %3. %4</source>
        <translation>Läufe mit einer Warnung: %1 von %2. Der erste hat %3. %4</translation>
    </message>
    <message>
        <source>At step %1: %2</source>
        <translation>Bei Schritt %1: %2</translation>
    </message>
    <message>
        <source>A mover exceeds the speed limit by %1%.</source>
        <translation>Ein Körper überschreitet die Höchstgeschwindigkeit um %1 %.</translation>
    </message>
    <message>
        <source>The motion was too abrupt even for the shortest sub-steps, so the result may be wrong.</source>
        <translation>Die Bewegung war selbst für die kürzesten Teilschritte zu abrupt, daher kann das Ergebnis falsch sein.</translation>
    </message>
    <message>
        <source>The step is too long for this drag and wind, so the flakes&apos; motion shows the method&apos;s error.</source>
        <translation>Der Schritt ist für diesen Luftwiderstand und Wind zu lang, daher zeigt die Bewegung der Flocken den Fehler des Verfahrens.</translation>
    </message>
    <message>
        <source>Steps of %1 s are too long to follow the gusts: that flake&apos;s path is the method&apos;s error.</source>
        <translation>Schritte von %1 s sind zu lang, um den Böen zu folgen: Die Bahn dieser Flocke ist der Fehler des Verfahrens.</translation>
    </message>
    <message>
        <source>The cells are too wide for these waves, so the result shows the method&apos;s error.</source>
        <translation>Die Zellen sind für diese Wellen zu breit, daher zeigt das Ergebnis den Fehler des Verfahrens.</translation>
    </message>
    <message>
        <source>The Courant number is above 1, so the shortest ripples grow in every step: this is the method&apos;s error.</source>
        <translation>Die Courant-Zahl liegt über 1, daher wachsen die kürzesten Wellen in jedem Schritt: Das ist der Fehler des Verfahrens.</translation>
    </message>
    <message>
        <source>Energy has drifted by %1%: this is the method&apos;s error.</source>
        <translation>Die Energie ist um %1 % abgewichen: Das ist der Fehler des Verfahrens.</translation>
    </message>
    <message>
        <source>Energy has drifted by %1% of its largest true value: this is the method&apos;s error.</source>
        <translation>Die Energie weicht um %1 % ihres größten wahren Werts ab: Das ist der Fehler des Verfahrens.</translation>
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
    <message>
        <source>The same heights as one line of text</source>
        <translation>Dieselben Höhen als eine Textzeile</translation>
    </message>
</context>
</TS>
