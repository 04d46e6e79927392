<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>comments</name>
    <message>
        <source>A stuck ball skips the rest of the step.</source>
        <translation>Ein haftender Ball überspringt den Rest des Schritts.</translation>
    </message>
    <message>
        <source>It may overshoot a wall. The next step finds that.</source>
        <translation>Er kann über eine Wand hinausschießen. Das bemerkt der nächste Schritt.</translation>
    </message>
    <message>
        <source>Tell the ball of each wall that it is beyond.</source>
        <translation>Dem Ball jede Wand melden, die er überschritten hat.</translation>
    </message>
    <message>
        <source>No force, no change.</source>
        <translation>Ohne Kraft ändert sich die Geschwindigkeit nicht.</translation>
    </message>
    <message>
        <source>The same gain in every step.</source>
        <translation>In jedem Schritt derselbe Zuwachs.</translation>
    </message>
    <message>
        <source>The same share is lost in every step.</source>
        <translation>In jedem Schritt geht derselbe Anteil verloren.</translation>
    </message>
    <message>
        <source>Point inwards. Flipping the sign instead would trap a ball that is already on its way back.</source>
        <translation>Die Geschwindigkeit nach innen richten. Ein bloßer Vorzeichenwechsel hielte einen Ball fest, der schon auf dem Rückweg ist.</translation>
    </message>
    <message>
        <source>Stay until the response is swapped.</source>
        <translation>Haften bleiben, bis das Wandverhalten ausgetauscht wird.</translation>
    </message>
    <message>
        <source>With no floor to stop it, a falling ball would gain speed for ever.</source>
        <translation>Ohne einen Boden, der ihn aufhält, würde ein fallender Ball immer schneller.</translation>
    </message>
    <message>
        <source>No force acts, so this is exact.</source>
        <translation>Es wirkt keine Kraft, also ist die Rechnung exakt.</translation>
    </message>
    <message>
        <source>The centre of mass glides on, and the joined discs turn about it at a steady rate.</source>
        <translation>Der Schwerpunkt gleitet weiter, und die verbundenen Scheiben drehen sich gleichförmig um ihn.</translation>
    </message>
    <message>
        <source>Joins discs that touch. Returns the impulse on the second.</source>
        <translation>Verbindet Scheiben, die sich berühren. Gibt den Kraftstoß auf die zweite zurück.</translation>
    </message>
    <message>
        <source>They turn as one body, just fast enough to keep their angular momentum.</source>
        <translation>Sie drehen sich als ein Körper, gerade so schnell, dass ihr Drehimpuls erhalten bleibt.</translation>
    </message>
    <message>
        <source>Weight is the only force in flight.</source>
        <translation>Im Flug wirkt nur die Gewichtskraft.</translation>
    </message>
    <message>
        <source>Go back to the moment of contact, turn round there, and fly on for the rest of the step. Just lifting the ball onto the floor would add energy.</source>
        <translation>Zum Zeitpunkt der Berührung zurückgehen, dort umkehren und den Rest des Schritts weiterfliegen. Den Ball nur auf den Boden zu heben, würde Energie zuführen.</translation>
    </message>
    <message>
        <source>Between contacts no force acts.</source>
        <translation>Zwischen den Kontakten wirkt keine Kraft.</translation>
    </message>
    <message>
        <source>Equal discs swap the parts of their velocities that lie along the line of their centres.</source>
        <translation>Gleiche Scheiben tauschen ihre Geschwindigkeitskomponenten längs der Verbindungslinie ihrer Mittelpunkte.</translation>
    </message>
    <message>
        <source>Seen from the wall, the disc leaves as fast as it came. So only a moving wall does work.</source>
        <translation>Von der Wand aus gesehen entfernt sich die Scheibe so schnell, wie sie kam. Also verrichtet nur eine bewegte Wand Arbeit.</translation>
    </message>
    <message>
        <source>Moves the gas on by at most the longest time. Returns how much time has passed.</source>
        <translation>Bewegt das Gas höchstens um die Zeit longestTime weiter. Gibt die vergangene Zeit zurück.</translation>
    </message>
    <message>
        <source>Take the contacts in the order of their times, because each one changes those that follow.</source>
        <translation>Die Kontakte in zeitlicher Reihenfolge behandeln, denn jeder verändert die folgenden.</translation>
    </message>
    <message>
        <source>When two discs in free flight first touch. The time is negative if they overlap already, and there is none if they are moving apart or will miss each other.</source>
        <translation>Wann sich zwei frei fliegende Scheiben zuerst berühren. Die Zeit ist negativ, wenn sie sich schon überlappen, und es gibt keine, wenn sie sich voneinander entfernen oder sich verfehlen.</translation>
    </message>
    <message>
        <source>Solving for the time, instead of looking for an overlap, means that no speed is too high to be caught.</source>
        <translation>Wer nach der Zeit auflöst, statt nach einer Überlappung zu suchen, verpasst auch bei hoher Geschwindigkeit keinen Stoß.</translation>
    </message>
    <message>
        <source>The momentum that the second disc gains and the first loses.</source>
        <translation>Der Impuls, den die zweite Scheibe gewinnt und die erste verliert.</translation>
    </message>
    <message>
        <source>They push along the line of their centres, just hard enough to part at e times the speed of approach.</source>
        <translation>Sie stoßen sich längs der Verbindungslinie ihrer Mittelpunkte ab, gerade so stark, dass sie sich mit dem e-Fachen der Annäherungsgeschwindigkeit trennen.</translation>
    </message>
    <message>
        <source>First order. It lets the energy of an oscillation grow in every step.</source>
        <translation>Erste Ordnung. Die Energie einer Schwingung wächst damit in jedem Schritt.</translation>
    </message>
    <message>
        <source>Move with the old velocity.</source>
        <translation>Mit der alten Geschwindigkeit bewegen.</translation>
    </message>
    <message>
        <source>Only then speed up.</source>
        <translation>Erst dann beschleunigen.</translation>
    </message>
    <message>
        <source>First order too, but the energy only wobbles about its true value.</source>
        <translation>Ebenfalls erste Ordnung, aber die Energie schwankt nur um ihren wahren Wert.</translation>
    </message>
    <message>
        <source>Speed up first.</source>
        <translation>Zuerst beschleunigen.</translation>
    </message>
    <message>
        <source>Then move with the new velocity.</source>
        <translation>Dann mit der neuen Geschwindigkeit bewegen.</translation>
    </message>
    <message>
        <source>Second order, and exact for a constant force.</source>
        <translation>Zweite Ordnung, und bei konstanter Kraft exakt.</translation>
    </message>
    <message>
        <source>As if the acceleration stayed the same.</source>
        <translation>So, als bliebe die Beschleunigung gleich.</translation>
    </message>
    <message>
        <source>Ask again at the end. With the old velocity here, drag would spoil the order.</source>
        <translation>Am Ende die Beschleunigung neu berechnen. Stünde hier die alte Geschwindigkeit, ginge bei einer Widerstandskraft die Ordnung verloren.</translation>
    </message>
    <message>
        <source>Use the mean of the two.</source>
        <translation>Den Mittelwert der beiden Beschleunigungen verwenden.</translation>
    </message>
    <message>
        <source>Fourth order: half the step gives a sixteenth of the error.</source>
        <translation>Vierte Ordnung: Der halbe Schritt ergibt ein Sechzehntel des Fehlers.</translation>
    </message>
    <message>
        <source>Try half a step, and ask there.</source>
        <translation>Probeweise einen halben Schritt gehen und dort die Beschleunigung berechnen.</translation>
    </message>
    <message>
        <source>Try the half step again with that answer.</source>
        <translation>Den halben Schritt mit diesem Ergebnis wiederholen.</translation>
    </message>
    <message>
        <source>Try the whole step with the third.</source>
        <translation>Mit dem dritten Ergebnis probeweise den ganzen Schritt gehen.</translation>
    </message>
    <message>
        <source>The two in the middle count double.</source>
        <translation>Die beiden mittleren Werte zählen doppelt.</translation>
    </message>
    <message>
        <source>The same mean of the accelerations.</source>
        <translation>Dasselbe gewichtete Mittel für die Beschleunigungen.</translation>
    </message>
    <message>
        <source>Runge–Kutta 4 with error control. It splits the step into sub-steps where it must.</source>
        <translation>Runge-Kutta 4 mit Fehlerkontrolle. Wo nötig, wird der Schritt in Teilschritte zerlegt.</translation>
    </message>
    <message>
        <source>A step must end. Once the tries are used up, the rest is cut into as many equal pieces.</source>
        <translation>Ein Schritt muss enden. Sind die Versuche aufgebraucht, wird der Rest in ebenso viele gleiche Stücke geteilt.</translation>
    </message>
    <message>
        <source>Ask once more at the end. The less the last trial agrees with that, the larger the error.</source>
        <translation>Am Ende die Beschleunigung noch einmal berechnen. Je weniger der letzte Zwischenwert dazu passt, desto größer ist der Fehler.</translation>
    </message>
    <message>
        <source>Keep an accurate sub-step and go on from its end. Otherwise try again with a shorter one.</source>
        <translation>Einen genauen Teilschritt behalten und an seinem Ende weitermachen. Sonst mit einem kürzeren neu versuchen.</translation>
    </message>
    <message>
        <source>Start from zero: forces don&apos;t carry over.</source>
        <translation>Bei null beginnen: Kräfte werden nicht in den nächsten Schritt übernommen.</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: a = F / m.</source>
        <translation>Das zweite newtonsche Gesetz: a = F / m.</translation>
    </message>
    <message>
        <source>Acceleration changes velocity.</source>
        <translation>Die Beschleunigung ändert die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The new velocity changes position.</source>
        <translation>Die neue Geschwindigkeit ändert die Position.</translation>
    </message>
    <message>
        <source>Each axis is checked by itself.</source>
        <translation>Jede Achse wird für sich geprüft.</translation>
    </message>
    <message>
        <source>Steer by the difference between the desired velocity and the present one.</source>
        <translation>Mit der Differenz zwischen Sollgeschwindigkeit und aktueller Geschwindigkeit lenken.</translation>
    </message>
    <message>
        <source>Keep clear of the nearest, head the way the others do, and move towards their centre.</source>
        <translation>Den nächsten Nachbarn ausweichen, der Richtung der anderen folgen und auf ihre Mitte zusteuern.</translation>
    </message>
    <message>
        <source>No bird exceeds the speed limit. One that leaves on one side comes back on the other.</source>
        <translation>Kein Vogel überschreitet die Höchstgeschwindigkeit. Wer auf einer Seite hinausfliegt, kommt auf der anderen zurück.</translation>
    </message>
    <message>
        <source>Your two formulas, with these numbers for x, y, vx, vy, t, m, a, b and c.</source>
        <translation>Ihre beiden Formeln, mit diesen Zahlen für x, y, vx, vy, t, m, a, b und c.</translation>
    </message>
    <message>
        <source>Drag grows with speed until the forces cancel. That speed is the terminal one.</source>
        <translation>Der Widerstand wächst mit der Geschwindigkeit, bis sich die Kräfte aufheben. Das ist die Endgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Returns the number of parts into which the step was split.</source>
        <translation>Gibt zurück, in wie viele Teile der Schritt zerlegt wurde.</translation>
    </message>
    <message>
        <source>Strong drag needs short steps, so the step is taken in parts. A part ends early on the floor.</source>
        <translation>Starker Widerstand verlangt kurze Schritte, daher wird der Schritt in Teilen ausgeführt. Am Boden endet ein Teil vorzeitig.</translation>
    </message>
    <message>
        <source>A planet feels only the sun, which is fixed at the origin.</source>
        <translation>Auf einen Planeten wirkt nur die Sonne, die im Ursprung ruht.</translation>
    </message>
    <message>
        <source>The two stars of a pair pull equally hard on each other, so momentum is conserved.</source>
        <translation>Die beiden Sterne eines Paars ziehen einander gleich stark an, also bleibt der Impuls erhalten.</translation>
    </message>
    <message>
        <source>The other groups pull for a sixth of the step.</source>
        <translation>Die Anziehung der anderen Gruppen wirkt für ein Sechstel des Schritts.</translation>
    </message>
    <message>
        <source>Between the kicks, each group moves as if it were alone.</source>
        <translation>Zwischen den Kraftstößen bewegt sich jede Gruppe, als wäre sie allein.</translation>
    </message>
    <message>
        <source>Only the part of the weight across the rod can swing it.</source>
        <translation>Nur die Komponente der Gewichtskraft senkrecht zur Stange lässt sie schwingen.</translation>
    </message>
    <message>
        <source>Lagrange&apos;s equations, with δ = θ₁ − θ₂:</source>
        <translation>Die Lagrange-Gleichungen, mit δ = θ₁ − θ₂:</translation>
    </message>
    <message>
        <source>Drag grows with the square of the speed, and its effect shrinks with the mass.</source>
        <translation>Der Luftwiderstand wächst mit dem Quadrat der Geschwindigkeit, und seine Wirkung nimmt mit der Masse ab.</translation>
    </message>
    <message>
        <source>Returns whether the ball has landed.</source>
        <translation>Gibt zurück, ob der Ball gelandet ist.</translation>
    </message>
    <message>
        <source>Below the ground? Then find the moment of landing, or the range would depend on the time step.</source>
        <translation>Unter dem Boden? Dann den Zeitpunkt der Landung suchen, sonst hinge die Wurfweite vom Zeitschritt ab.</translation>
    </message>
    <message>
        <source>Hooke&apos;s law pulls back towards x = 0, and damping opposes the motion.</source>
        <translation>Die Federkraft zieht nach dem hookeschen Gesetz zu x = 0 zurück, und die Dämpfung wirkt der Bewegung entgegen.</translation>
    </message>
    <message>
        <source>Grains from the side come first. Otherwise only the column over the neck would move, and leave a shaft.</source>
        <translation>Körner von der Seite haben Vorrang. Sonst bewegte sich nur die Spalte über dem Hals und hinterließe einen Schacht.</translation>
    </message>
    <message>
        <source>One of those slides in, or the grain above falls.</source>
        <translation>Eines davon rutscht hinein, oder das Korn darüber fällt.</translation>
    </message>
    <message>
        <source>A grain that moves leaves a hole in the next row of the scan, so a hole rises to the surface within one step.</source>
        <translation>Ein Korn, das sich bewegt, hinterlässt eine Lücke in der nächsten Zeile des Durchlaufs. So steigt eine Lücke in einem Schritt bis zur Oberfläche.</translation>
    </message>
    <message>
        <source>Each row draws its direction, so that neither side is favoured.</source>
        <translation>Jede Zeile lost ihre Richtung aus, damit keine Seite bevorzugt wird.</translation>
    </message>
    <message>
        <source>Add up the eight neighbours, as they were before this step.</source>
        <translation>Die acht Nachbarn addieren, so wie sie vor diesem Schritt waren.</translation>
    </message>
    <message>
        <source>A living cell follows the digits after S, and a dead one those after B.</source>
        <translation>Für eine lebende Zelle gelten die Ziffern nach S, für eine tote die nach B.</translation>
    </message>
    <message>
        <source>Each generation is a row, written under its parent. When the grid is full, it scrolls.</source>
        <translation>Jede Generation ist eine Zeile unter der vorigen. Ist das Gitter voll, rückt alles nach oben.</translation>
    </message>
    <message>
        <source>The border moves every row of old down by one, so its row y is the row above y.</source>
        <translation>Der Rand verschiebt jede Zeile von old um eins nach unten, also ist dort Zeile y die Zeile über y.</translation>
    </message>
    <message>
        <source>The three cells above, as a binary number.</source>
        <translation>Die drei Zellen darüber, als Binärzahl.</translation>
    </message>
    <message>
        <source>That bit of the rule&apos;s number is the answer.</source>
        <translation>Dieses Bit der Regelnummer ist das Ergebnis.</translation>
    </message>
    <message>
        <source>The denser of two cells goes below. Through anything but air that takes a coin toss, so it is slower.</source>
        <translation>Die dichtere von zwei Zellen kommt nach unten. Außer in Luft entscheidet darüber ein Münzwurf, daher geht es langsamer.</translation>
    </message>
    <message>
        <source>What didn&apos;t fall may sink diagonally. Each row draws which side goes first, so a pile doesn&apos;t lean.</source>
        <translation>Was nicht gefallen ist, kann schräg absinken. Jede Zeile lost aus, welche Seite zuerst drankommt, damit ein Haufen nicht schief wird.</translation>
    </message>
    <message>
        <source>A liquid keeps its direction until it is blocked. With random steps instead, a pond would take ages to level.</source>
        <translation>Eine Flüssigkeit behält ihre Richtung, bis sie aufgehalten wird. Mit zufälligen Schritten bräuchte ein Teich sehr lange, bis er eben ist.</translation>
    </message>
    <message>
        <source>Start at the front, so that a row of drops moves as one.</source>
        <translation>Vorn beginnen, damit sich eine Reihe von Tropfen gemeinsam bewegt.</translation>
    </message>
    <message>
        <source>What a cell becomes. The flags say whether it touches fire or water, and chance is a random number from 0 to 1.</source>
        <translation>Was aus einer Zelle wird. Die Wahrheitswerte sagen, ob sie Feuer oder Wasser berührt, und chance ist eine Zufallszahl von 0 bis 1.</translation>
    </message>
    <message>
        <source>Fire spreads to wood and oil, and water puts it out.</source>
        <translation>Feuer greift auf Holz und Öl über, und Wasser löscht es.</translation>
    </message>
    <message>
        <source>Returns whether it added anything.</source>
        <translation>Gibt zurück, ob etwas hinzugekommen ist.</translation>
    </message>
    <message>
        <source>The spout fills its free cells at the top centre.</source>
        <translation>Der Trichter füllt seine freien Zellen oben in der Mitte.</translation>
    </message>
    <message>
        <source>Takes the surfaces of one body under the same air, from the lowest to the highest.</source>
        <translation>Erhält die Oberflächen einer zusammenhängenden Flüssigkeit unter derselben Luft, von der tiefsten bis zur höchsten.</translation>
    </message>
    <message>
        <source>The highest surface gives a cell to the lowest, the second highest to the second lowest, and so on.</source>
        <translation>Die höchste Oberfläche gibt eine Zelle an die tiefste ab, die zweithöchste an die zweittiefste und so weiter.</translation>
    </message>
    <message>
        <source>The cuts shift by one cell in every other step. Otherwise nothing could ever leave its block.</source>
        <translation>Die Blockgrenzen verschieben sich in jedem zweiten Schritt um eine Zelle. Sonst könnte nichts je seinen Block verlassen.</translation>
    </message>
    <message>
        <source>Read the four cells as a number, and write back what the table has in that place.</source>
        <translation>Die vier Zellen als Zahl lesen und zurückschreiben, was an dieser Stelle der Tabelle steht.</translation>
    </message>
    <message>
        <source>Where the grain in a cell goes: one row down, or nowhere.</source>
        <translation>Wohin das Sandkorn einer Zelle geht: eine Zeile tiefer oder nirgendwohin.</translation>
    </message>
    <message>
        <source>Straight down, if there is room.</source>
        <translation>Gerade nach unten, wenn dort Platz ist.</translation>
    </message>
    <message>
        <source>Left, down or right: one try only.</source>
        <translation>Links, unten oder rechts: Es gibt nur einen Versuch.</translation>
    </message>
    <message>
        <source>The grid changes in place, so each grain sees the moves made before its turn. That is why the order matters.</source>
        <translation>Das Gitter wird direkt verändert, also sieht jedes Sandkorn die Bewegungen, die vor ihm an der Reihe waren. Deshalb kommt es auf die Reihenfolge an.</translation>
    </message>
    <message>
        <source>New grains enter at the top centre.</source>
        <translation>Neue Sandkörner kommen oben in der Mitte hinzu.</translation>
    </message>
    <message>
        <source>Visit every cell once.</source>
        <translation>Jede Zelle einmal besuchen.</translation>
    </message>
    <message>
        <source>Changing direction with each row and each step favours neither side.</source>
        <translation>Wechselt die Richtung mit jeder Zeile und jedem Schritt, wird keine Seite bevorzugt.</translation>
    </message>
    <message>
        <source>Only grains have anything to do.</source>
        <translation>Nur Sandkörner haben etwas zu tun.</translation>
    </message>
    <message>
        <source>The move is made at once.</source>
        <translation>Die Bewegung wird sofort ausgeführt.</translation>
    </message>
    <message>
        <source>Drag acts on the velocity relative to the air, so a flake ends up drifting with the wind.</source>
        <translation>Der Luftwiderstand hängt von der Geschwindigkeit relativ zur Luft ab, daher treibt eine Flocke schließlich mit dem Wind.</translation>
    </message>
    <message>
        <source>Moves a flake that is in the air, and returns whether it has landed.</source>
        <translation>Bewegt eine Flocke in der Luft und gibt zurück, ob sie gelandet ist.</translation>
    </message>
    <message>
        <source>If the step ends below the ground, find where the flake touched it, and leave it there.</source>
        <translation>Endet der Schritt unter dem Boden, die Stelle suchen, an der die Flocke ihn berührt hat, und sie dort liegen lassen.</translation>
    </message>
    <message>
        <source>A part may last about a third of the storm&apos;s shortest time. Verlet&apos;s error then stays within 1%.</source>
        <translation>Ein Teil darf etwa ein Drittel der kürzesten Zeitskala des Sturms dauern. Der Fehler des Verlet-Verfahrens bleibt dann unter 1 %.</translation>
    </message>
    <message>
        <source>Fresh snow starts at least 50 times a second, not in bursts.</source>
        <translation>Neuschnee startet mindestens 50-mal pro Sekunde, nicht in Schüben.</translation>
    </message>
    <message>
        <source>A flake whose life is over is used again, so the pool never grows or shrinks.</source>
        <translation>Eine Flocke, deren Lebensdauer abgelaufen ist, wird wiederverwendet. So wächst oder schrumpft der Vorrat nie.</translation>
    </message>
    <message>
        <source>Distance is velocity times time.</source>
        <translation>Weg ist Geschwindigkeit mal Zeit.</translation>
    </message>
    <message>
        <source>An unborn flake also counts down, to the moment of its first birth.</source>
        <translation>Auch eine noch nicht erzeugte Flocke zählt herunter, bis sie zum ersten Mal erscheint.</translation>
    </message>
    <message>
        <source>A step that would end below the ground is cut short.</source>
        <translation>Ein Schritt, der unter dem Boden enden würde, wird gekürzt.</translation>
    </message>
    <message>
        <source>Read the wind once, at the start of the step.</source>
        <translation>Den Wind nur einmal ablesen, am Anfang des Schritts.</translation>
    </message>
    <message>
        <source>Pretend that it stays the same. The rectangle v × dt stands in for the area under the curve.</source>
        <translation>So tun, als bliebe er gleich. Das Rechteck v × dt ersetzt die Fläche unter der Kurve.</translation>
    </message>
    <message>
        <source>Measure what the rectangles have missed, all along the way. A step may end on the exact path and still be far from it in between.</source>
        <translation>Auf dem ganzen Weg messen, was die Rechtecke verfehlt haben. Ein Schritt kann auf der exakten Bahn enden und dazwischen doch weit von ihr entfernt sein.</translation>
    </message>
    <message>
        <source>Distance is speed times time.</source>
        <translation>Weg ist Geschwindigkeit mal Zeit.</translation>
    </message>
    <message>
        <source>Turn round, and step away from the end.</source>
        <translation>Umkehren und einen Schritt vom Ende weggehen.</translation>
    </message>
    <message>
        <source>Superposition: the heights simply add.</source>
        <translation>Überlagerung: Die Höhen addieren sich einfach.</translation>
    </message>
    <message>
        <source>The new height of a ghost cell. &quot;Last&quot; is the real cell beside it.</source>
        <translation>Die neue Höhe einer Geisterzelle. „last“ ist die echte Zelle daneben.</translation>
    </message>
    <message>
        <source>An absorbing end lets the wave travel on, out of the string. A fixed end mirrors the last cell upside down about its clamp, and a free end mirrors it upright.</source>
        <translation>Ein absorbierendes Ende lässt die Welle aus der Saite hinauslaufen. Ein festes Ende spiegelt die letzte Zelle umgekehrt an seiner Einspannung, ein freies spiegelt sie aufrecht.</translation>
    </message>
    <message>
        <source>Each new height overwrites the cell&apos;s previous one.</source>
        <translation>Jede neue Höhe überschreibt die vorherige Höhe der Zelle.</translation>
    </message>
    <message>
        <source>Tension straightens the string: it pulls a cell towards the mean of its neighbours.</source>
        <translation>Die Spannkraft zieht die Saite gerade: Sie zieht eine Zelle zum Mittelwert ihrer Nachbarn.</translation>
    </message>
    <message>
        <source>The cell moves as far as in the last step, plus the pull, less what damping takes away.</source>
        <translation>Die Zelle bewegt sich so weit wie im letzten Schritt, plus den Zug, minus das, was die Dämpfung wegnimmt.</translation>
    </message>
    <message>
        <source>Near dry ground a column stays flat, or it could lose more water than it has.</source>
        <translation>Nahe trockenem Grund bleibt eine Säule flach, sonst könnte sie mehr Wasser verlieren, als sie hat.</translation>
    </message>
    <message>
        <source>Look half a step ahead, and follow the slopes from the middle of the column to its two sides.</source>
        <translation>Einen halben Schritt vorausschauen und den Steigungen von der Mitte der Säule zu ihren beiden Seiten folgen.</translation>
    </message>
    <message>
        <source>Only water above the higher bed can cross, so a level lake stays at rest.</source>
        <translation>Nur Wasser über dem höheren Grund kann hinüber, daher bleibt ein ebener See in Ruhe.</translation>
    </message>
    <message>
        <source>Rusanov&apos;s flux is the mean of both sides, less a term that evens out their difference. That term grows with s, the speed of the fastest wave.</source>
        <translation>Der Rusanov-Fluss ist der Mittelwert beider Seiten, abzüglich eines Terms, der ihren Unterschied ausgleicht. Dieser Term wächst mit s, der Geschwindigkeit der schnellsten Welle.</translation>
    </message>
    <message>
        <source>The flow carries momentum across, and pressure adds to it.</source>
        <translation>Die Strömung trägt Impuls hinüber, und der Druck kommt hinzu.</translation>
    </message>
    <message>
        <source>What leaves one column enters the next, so no water is ever made or lost.</source>
        <translation>Was eine Säule verlässt, kommt in der nächsten an. So entsteht kein Wasser, und keines geht verloren.</translation>
    </message>
    <message>
        <source>A column that has run dry keeps no momentum.</source>
        <translation>Eine trockengefallene Säule behält keinen Impuls.</translation>
    </message>
    <message>
        <source>No wave may cross a whole column at once, so fast water takes the step in several parts.</source>
        <translation>Keine Welle darf eine ganze Säule auf einmal durchqueren, daher wird der Schritt bei schnellem Wasser in mehreren Teilen ausgeführt.</translation>
    </message>
    <message>
        <source>A ball that has come to rest is not moved.</source>
        <translation>Ein Ball, der zur Ruhe gekommen ist, wird nicht bewegt.</translation>
    </message>
    <message>
        <source>Now and then, a flake on the ground starts again at the top.</source>
        <translation>Ab und zu beginnt eine Flocke vom Boden wieder oben.</translation>
    </message>
    <message>
        <source>Between the edges, nothing happens.</source>
        <translation>Zwischen den Rändern geschieht nichts.</translation>
    </message>
    <message>
        <source>Returns whether the mover has bounced along one axis. It is put back on the edge, so that it doesn't bounce again in the next step.</source>
        <translation>Gibt zurück, ob der Körper entlang einer Achse abgeprallt ist. Er wird auf den Rand zurückgesetzt, damit er im nächsten Schritt nicht erneut abprallt.</translation>
    </message>
    <message>
        <source>A ball that has landed stays where it is.</source>
        <translation>Ein Ball, der gelandet ist, bleibt liegen.</translation>
    </message>
    <message>
        <source>pressure.h explains this pass.</source>
        <translation>Dieser Durchlauf ist in pressure.h erklärt.</translation>
    </message>
    <message>
        <source>Water and oil take turns, and only a surface that stands higher gives anything.</source>
        <translation>Wasser und Öl wechseln sich ab, und nur eine höher stehende Oberfläche gibt etwas ab.</translation>
    </message>
    <message>
        <source>Without fire, nothing reacts.</source>
        <translation>Ohne Feuer reagiert nichts.</translation>
    </message>
    <message>
        <source>Clear the flag hasMoved for the next step.</source>
        <translation>Die Markierung hasMoved für den nächsten Schritt löschen.</translation>
    </message>
    <message>
        <source>A flake with longer steps waits until a whole step of its own has passed.</source>
        <translation>Eine Flocke mit längeren Schritten wartet, bis ein ganzer eigener Schritt vergangen ist.</translation>
    </message>
    <message>
        <source>Steps one flake. Returns false if its speed has blown up.</source>
        <translation>Rechnet einen Schritt für eine Flocke. Gibt false zurück, wenn ihre Geschwindigkeit explodiert ist.</translation>
    </message>
</context>
</TS>
