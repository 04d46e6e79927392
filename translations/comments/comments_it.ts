<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>comments</name>
    <message>
        <source>A stuck ball skips the rest of the step.</source>
        <translation>Una palla attaccata salta il resto del passo.</translation>
    </message>
    <message>
        <source>It may overshoot a wall. The next step finds that.</source>
        <translation>Può oltrepassare una parete. Se ne accorge il passo successivo.</translation>
    </message>
    <message>
        <source>Tell the ball of each wall that it is beyond.</source>
        <translation>Segnala alla palla ogni parete che ha oltrepassato.</translation>
    </message>
    <message>
        <source>No force, no change.</source>
        <translation>Senza forze la velocità non cambia.</translation>
    </message>
    <message>
        <source>The same gain in every step.</source>
        <translation>Lo stesso aumento a ogni passo.</translation>
    </message>
    <message>
        <source>The same share is lost in every step.</source>
        <translation>A ogni passo si perde la stessa frazione.</translation>
    </message>
    <message>
        <source>Point inwards. Flipping the sign instead would trap a ball that is already on its way back.</source>
        <translation>Dirige la velocità verso l&apos;interno. Invertire il segno, invece, intrappolerebbe una palla che sta già tornando indietro.</translation>
    </message>
    <message>
        <source>Stay until the response is swapped.</source>
        <translation>Resta ferma finché non si cambia la risposta alla parete.</translation>
    </message>
    <message>
        <source>With no floor to stop it, a falling ball would gain speed for ever.</source>
        <translation>Senza un pavimento che la fermi, una palla che cade accelererebbe all&apos;infinito.</translation>
    </message>
    <message>
        <source>No force acts, so this is exact.</source>
        <translation>Non agisce alcuna forza, quindi il calcolo è esatto.</translation>
    </message>
    <message>
        <source>The centre of mass glides on, and the joined discs turn about it at a steady rate.</source>
        <translation>Il centro di massa prosegue, e i dischi uniti gli ruotano attorno con velocità angolare costante.</translation>
    </message>
    <message>
        <source>Joins discs that touch. Returns the impulse on the second.</source>
        <translation>Unisce i dischi che si toccano. Restituisce l&apos;impulso sul secondo.</translation>
    </message>
    <message>
        <source>They turn as one body, just fast enough to keep their angular momentum.</source>
        <translation>Ruotano come un solo corpo, alla velocità che conserva il loro momento angolare.</translation>
    </message>
    <message>
        <source>Weight is the only force in flight.</source>
        <translation>In volo l&apos;unica forza è il peso.</translation>
    </message>
    <message>
        <source>Go back to the moment of contact, turn round there, and fly on for the rest of the step. Just lifting the ball onto the floor would add energy.</source>
        <translation>Torna all&apos;istante del contatto, inverte lì il moto e prosegue per il resto del passo. Limitarsi a sollevare la palla fino al suolo aggiungerebbe energia.</translation>
    </message>
    <message>
        <source>Between contacts no force acts.</source>
        <translation>Tra un contatto e l&apos;altro non agisce alcuna forza.</translation>
    </message>
    <message>
        <source>Equal discs swap the parts of their velocities that lie along the line of their centres.</source>
        <translation>Due dischi uguali si scambiano le componenti della velocità lungo la retta dei centri.</translation>
    </message>
    <message>
        <source>Seen from the wall, the disc leaves as fast as it came. So only a moving wall does work.</source>
        <translation>Visto dalla parete, il disco riparte veloce com&apos;è arrivato. Quindi solo una parete in moto compie lavoro.</translation>
    </message>
    <message>
        <source>Moves the gas on by at most the longest time. Returns how much time has passed.</source>
        <translation>Fa avanzare il gas al massimo del tempo longestTime. Restituisce il tempo trascorso.</translation>
    </message>
    <message>
        <source>Take the contacts in the order of their times, because each one changes those that follow.</source>
        <translation>Tratta i contatti in ordine di tempo, perché ognuno cambia i successivi.</translation>
    </message>
    <message>
        <source>When two discs in free flight first touch. The time is negative if they overlap already, and there is none if they are moving apart or will miss each other.</source>
        <translation>L&apos;istante in cui due dischi in moto libero si toccano. È negativo se sono già sovrapposti, e non esiste se si allontanano o si mancano.</translation>
    </message>
    <message>
        <source>Solving for the time, instead of looking for an overlap, means that no speed is too high to be caught.</source>
        <translation>Ricavando il tempo dall&apos;equazione, invece di cercare una sovrapposizione, nessun urto sfugge, per quanto alta sia la velocità.</translation>
    </message>
    <message>
        <source>The momentum that the second disc gains and the first loses.</source>
        <translation>La quantità di moto che il secondo disco acquista e il primo perde.</translation>
    </message>
    <message>
        <source>They push along the line of their centres, just hard enough to part at e times the speed of approach.</source>
        <translation>Si spingono lungo la retta dei centri, quanto basta perché la velocità di allontanamento sia quella di avvicinamento moltiplicata per il coefficiente e.</translation>
    </message>
    <message>
        <source>First order. It lets the energy of an oscillation grow in every step.</source>
        <translation>Primo ordine. Fa crescere l&apos;energia di un&apos;oscillazione a ogni passo.</translation>
    </message>
    <message>
        <source>Move with the old velocity.</source>
        <translation>Sposta il corpo con la vecchia velocità.</translation>
    </message>
    <message>
        <source>Only then speed up.</source>
        <translation>Solo dopo aggiorna la velocità.</translation>
    </message>
    <message>
        <source>First order too, but the energy only wobbles about its true value.</source>
        <translation>Anch&apos;esso del primo ordine, ma l&apos;energia oscilla soltanto attorno al valore vero.</translation>
    </message>
    <message>
        <source>Speed up first.</source>
        <translation>Prima aggiorna la velocità.</translation>
    </message>
    <message>
        <source>Then move with the new velocity.</source>
        <translation>Poi sposta il corpo con la nuova velocità.</translation>
    </message>
    <message>
        <source>Second order, and exact for a constant force.</source>
        <translation>Secondo ordine, ed esatto per una forza costante.</translation>
    </message>
    <message>
        <source>As if the acceleration stayed the same.</source>
        <translation>Come se l&apos;accelerazione restasse costante.</translation>
    </message>
    <message>
        <source>Ask again at the end. With the old velocity here, drag would spoil the order.</source>
        <translation>Ricalcola l&apos;accelerazione alla fine. Usando qui la vecchia velocità, la resistenza del mezzo abbasserebbe l&apos;ordine.</translation>
    </message>
    <message>
        <source>Use the mean of the two.</source>
        <translation>Usa la media delle due accelerazioni.</translation>
    </message>
    <message>
        <source>Fourth order: half the step gives a sixteenth of the error.</source>
        <translation>Quarto ordine: con metà passo l&apos;errore si riduce a un sedicesimo.</translation>
    </message>
    <message>
        <source>Try half a step, and ask there.</source>
        <translation>Prova mezzo passo, e calcola lì l&apos;accelerazione.</translation>
    </message>
    <message>
        <source>Try the half step again with that answer.</source>
        <translation>Riprova il mezzo passo con quel risultato.</translation>
    </message>
    <message>
        <source>Try the whole step with the third.</source>
        <translation>Prova il passo intero con il terzo risultato.</translation>
    </message>
    <message>
        <source>The two in the middle count double.</source>
        <translation>I due valori centrali contano il doppio.</translation>
    </message>
    <message>
        <source>The same mean of the accelerations.</source>
        <translation>La stessa media pesata per le accelerazioni.</translation>
    </message>
    <message>
        <source>Runge–Kutta 4 with error control. It splits the step into sub-steps where it must.</source>
        <translation>Runge-Kutta 4 con controllo dell&apos;errore. Dove serve, divide il passo in sottopassi.</translation>
    </message>
    <message>
        <source>A step must end. Once the tries are used up, the rest is cut into as many equal pieces.</source>
        <translation>Un passo deve finire. Esauriti i tentativi, il resto viene diviso in altrettante parti uguali.</translation>
    </message>
    <message>
        <source>Ask once more at the end. The less the last trial agrees with that, the larger the error.</source>
        <translation>Calcola ancora una volta l&apos;accelerazione alla fine. Meno l&apos;ultima stima concorda con essa, più grande è l&apos;errore.</translation>
    </message>
    <message>
        <source>Keep an accurate sub-step and go on from its end. Otherwise try again with a shorter one.</source>
        <translation>Tiene un sottopasso accurato e prosegue dalla sua fine. Altrimenti riprova con uno più breve.</translation>
    </message>
    <message>
        <source>Start from zero: forces don&apos;t carry over.</source>
        <translation>Si parte da zero: le forze non passano da un passo all&apos;altro.</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: a = F / m.</source>
        <translation>Secondo principio della dinamica: a = F / m.</translation>
    </message>
    <message>
        <source>Acceleration changes velocity.</source>
        <translation>L&apos;accelerazione cambia la velocità.</translation>
    </message>
    <message>
        <source>The new velocity changes position.</source>
        <translation>La nuova velocità cambia la posizione.</translation>
    </message>
    <message>
        <source>Each axis is checked by itself.</source>
        <translation>Ogni asse è controllato separatamente.</translation>
    </message>
    <message>
        <source>Steer by the difference between the desired velocity and the present one.</source>
        <translation>La sterzata è la differenza tra la velocità desiderata e quella attuale.</translation>
    </message>
    <message>
        <source>Keep clear of the nearest, head the way the others do, and move towards their centre.</source>
        <translation>Evita i più vicini, segue la direzione degli altri e si dirige verso il loro centro.</translation>
    </message>
    <message>
        <source>No bird exceeds the speed limit. One that leaves on one side comes back on the other.</source>
        <translation>Nessun uccello supera la velocità massima. Chi esce da un lato rientra dall&apos;altro.</translation>
    </message>
    <message>
        <source>Your two formulas, with these numbers for x, y, vx, vy, t, m, a, b and c.</source>
        <translation>Le tue due formule, con questi numeri al posto di x, y, vx, vy, t, m, a, b e c.</translation>
    </message>
    <message>
        <source>Drag grows with speed until the forces cancel. That speed is the terminal one.</source>
        <translation>La resistenza cresce con la velocità finché le forze si equilibrano. Quella è la velocità limite.</translation>
    </message>
    <message>
        <source>Returns the number of parts into which the step was split.</source>
        <translation>Restituisce il numero di parti in cui è stato diviso il passo.</translation>
    </message>
    <message>
        <source>Strong drag needs short steps, so the step is taken in parts. A part ends early on the floor.</source>
        <translation>Una resistenza forte richiede passi brevi, quindi il passo è fatto in più parti. Una parte finisce in anticipo se si tocca il fondo.</translation>
    </message>
    <message>
        <source>A planet feels only the sun, which is fixed at the origin.</source>
        <translation>Un pianeta risente solo del sole, che è fisso nell&apos;origine.</translation>
    </message>
    <message>
        <source>The two stars of a pair pull equally hard on each other, so momentum is conserved.</source>
        <translation>Le due stelle di una coppia si attraggono con la stessa intensità, quindi la quantità di moto si conserva.</translation>
    </message>
    <message>
        <source>The other groups pull for a sixth of the step.</source>
        <translation>Gli altri gruppi esercitano la loro attrazione per un sesto del passo.</translation>
    </message>
    <message>
        <source>Between the kicks, each group moves as if it were alone.</source>
        <translation>Tra un impulso e l&apos;altro, ogni gruppo si muove come se fosse solo.</translation>
    </message>
    <message>
        <source>Only the part of the weight across the rod can swing it.</source>
        <translation>Solo la componente del peso perpendicolare all&apos;asta la fa oscillare.</translation>
    </message>
    <message>
        <source>Lagrange&apos;s equations, with δ = θ₁ − θ₂:</source>
        <translation>Le equazioni di Lagrange, con δ = θ₁ − θ₂:</translation>
    </message>
    <message>
        <source>Drag grows with the square of the speed, and its effect shrinks with the mass.</source>
        <translation>La resistenza dell&apos;aria cresce con il quadrato della velocità, e il suo effetto diminuisce con la massa.</translation>
    </message>
    <message>
        <source>Returns whether the ball has landed.</source>
        <translation>Restituisce se la palla è atterrata.</translation>
    </message>
    <message>
        <source>Below the ground? Then find the moment of landing, or the range would depend on the time step.</source>
        <translation>È sotto il suolo? Allora trova l&apos;istante dell&apos;atterraggio, altrimenti la gittata dipenderebbe dal passo temporale.</translation>
    </message>
    <message>
        <source>Hooke&apos;s law pulls back towards x = 0, and damping opposes the motion.</source>
        <translation>La forza elastica (legge di Hooke) richiama verso x = 0, e lo smorzamento si oppone al moto.</translation>
    </message>
    <message>
        <source>Grains from the side come first. Otherwise only the column over the neck would move, and leave a shaft.</source>
        <translation>I granelli ai lati hanno la precedenza. Altrimenti si muoverebbe solo la colonna sopra il collo, lasciando un pozzo.</translation>
    </message>
    <message>
        <source>One of those slides in, or the grain above falls.</source>
        <translation>Uno di questi scivola dentro, oppure cade il granello che sta sopra.</translation>
    </message>
    <message>
        <source>A grain that moves leaves a hole in the next row of the scan, so a hole rises to the surface within one step.</source>
        <translation>Un granello che si sposta lascia un vuoto nella prossima riga da visitare, quindi un vuoto sale fino in superficie in un solo passo.</translation>
    </message>
    <message>
        <source>Each row draws its direction, so that neither side is favoured.</source>
        <translation>Ogni riga estrae a sorte il suo verso, così nessun lato è favorito.</translation>
    </message>
    <message>
        <source>Add up the eight neighbours, as they were before this step.</source>
        <translation>Somma le otto celle vicine, com&apos;erano prima di questo passo.</translation>
    </message>
    <message>
        <source>A living cell follows the digits after S, and a dead one those after B.</source>
        <translation>Una cella viva segue le cifre dopo la S, una morta quelle dopo la B.</translation>
    </message>
    <message>
        <source>Each generation is a row, written under its parent. When the grid is full, it scrolls.</source>
        <translation>Ogni generazione è una riga, scritta sotto la precedente. Quando la griglia è piena, scorre.</translation>
    </message>
    <message>
        <source>The border moves every row of old down by one, so its row y is the row above y.</source>
        <translation>Il bordo sposta ogni riga di old in giù di uno, quindi la sua riga y è quella sopra y.</translation>
    </message>
    <message>
        <source>The three cells above, as a binary number.</source>
        <translation>Le tre celle sopra, lette come numero binario.</translation>
    </message>
    <message>
        <source>That bit of the rule&apos;s number is the answer.</source>
        <translation>Quel bit del numero della regola è il risultato.</translation>
    </message>
    <message>
        <source>The denser of two cells goes below. Through anything but air that takes a coin toss, so it is slower.</source>
        <translation>Di due celle, la più densa va sotto. Se non attraversa l&apos;aria decide il lancio di una moneta, quindi scende più lentamente.</translation>
    </message>
    <message>
        <source>What didn&apos;t fall may sink diagonally. Each row draws which side goes first, so a pile doesn&apos;t lean.</source>
        <translation>Ciò che non è caduto può scendere in diagonale. Ogni riga estrae a sorte il lato da cui cominciare, così il mucchio non pende.</translation>
    </message>
    <message>
        <source>A liquid keeps its direction until it is blocked. With random steps instead, a pond would take ages to level.</source>
        <translation>Un liquido mantiene il suo verso finché non è bloccato. Con passi casuali, invece, uno stagno impiegherebbe moltissimo a livellarsi.</translation>
    </message>
    <message>
        <source>Start at the front, so that a row of drops moves as one.</source>
        <translation>Comincia dalla testa, così una fila di gocce si muove tutta insieme.</translation>
    </message>
    <message>
        <source>What a cell becomes. The flags say whether it touches fire or water, and chance is a random number from 0 to 1.</source>
        <translation>Che cosa diventa una cella. I valori logici dicono se tocca fuoco o acqua, e chance è un numero casuale da 0 a 1.</translation>
    </message>
    <message>
        <source>Fire spreads to wood and oil, and water puts it out.</source>
        <translation>Il fuoco si propaga al legno e all&apos;olio, e l&apos;acqua lo spegne.</translation>
    </message>
    <message>
        <source>Returns whether it added anything.</source>
        <translation>Restituisce se ha aggiunto qualcosa.</translation>
    </message>
    <message>
        <source>The spout fills its free cells at the top centre.</source>
        <translation>L&apos;imbuto riempie le sue celle libere in alto al centro.</translation>
    </message>
    <message>
        <source>Takes the surfaces of one body under the same air, from the lowest to the highest.</source>
        <translation>Riceve le superfici di una stessa massa di liquido sotto la stessa aria, dalla più bassa alla più alta.</translation>
    </message>
    <message>
        <source>The highest surface gives a cell to the lowest, the second highest to the second lowest, and so on.</source>
        <translation>La superficie più alta cede una cella alla più bassa, la seconda più alta alla seconda più bassa, e così via.</translation>
    </message>
    <message>
        <source>The cuts shift by one cell in every other step. Otherwise nothing could ever leave its block.</source>
        <translation>A passi alterni i confini dei blocchi si spostano di una cella. Altrimenti nulla potrebbe mai uscire dal suo blocco.</translation>
    </message>
    <message>
        <source>Read the four cells as a number, and write back what the table has in that place.</source>
        <translation>Legge le quattro celle come un numero, e riscrive ciò che la tabella ha in quella posizione.</translation>
    </message>
    <message>
        <source>Where the grain in a cell goes: one row down, or nowhere.</source>
        <translation>Dove va il granello di una cella: una riga più in basso, o da nessuna parte.</translation>
    </message>
    <message>
        <source>Straight down, if there is room.</source>
        <translation>Dritto in giù, se c&apos;è posto.</translation>
    </message>
    <message>
        <source>Left, down or right: one try only.</source>
        <translation>A sinistra, in giù o a destra: un solo tentativo.</translation>
    </message>
    <message>
        <source>The grid changes in place, so each grain sees the moves made before its turn. That is why the order matters.</source>
        <translation>La griglia è modificata sul posto, quindi ogni granello vede le mosse fatte prima del suo turno. Per questo l&apos;ordine conta.</translation>
    </message>
    <message>
        <source>New grains enter at the top centre.</source>
        <translation>I nuovi granelli entrano in alto al centro.</translation>
    </message>
    <message>
        <source>Visit every cell once.</source>
        <translation>Visita ogni cella una volta.</translation>
    </message>
    <message>
        <source>Changing direction with each row and each step favours neither side.</source>
        <translation>Cambiando verso a ogni riga e a ogni passo, nessun lato è favorito.</translation>
    </message>
    <message>
        <source>Only grains have anything to do.</source>
        <translation>Solo i granelli hanno qualcosa da fare.</translation>
    </message>
    <message>
        <source>The move is made at once.</source>
        <translation>Lo spostamento avviene subito.</translation>
    </message>
    <message>
        <source>Drag acts on the velocity relative to the air, so a flake ends up drifting with the wind.</source>
        <translation>La resistenza dipende dalla velocità relativa all&apos;aria, quindi un fiocco finisce per muoversi con il vento.</translation>
    </message>
    <message>
        <source>Moves a flake that is in the air, and returns whether it has landed.</source>
        <translation>Muove un fiocco che è in aria, e restituisce se è atterrato.</translation>
    </message>
    <message>
        <source>If the step ends below the ground, find where the flake touched it, and leave it there.</source>
        <translation>Se il passo finisce sotto il suolo, trova dove il fiocco lo ha toccato e lo lascia lì.</translation>
    </message>
    <message>
        <source>A part may last about a third of the storm&apos;s shortest time. Verlet&apos;s error then stays within 1%.</source>
        <translation>Una parte può durare circa un terzo del tempo caratteristico più breve della bufera. Così l&apos;errore di Verlet resta entro l&apos;1%.</translation>
    </message>
    <message>
        <source>Fresh snow starts at least 50 times a second, not in bursts.</source>
        <translation>La neve fresca parte almeno 50 volte al secondo, non a ondate.</translation>
    </message>
    <message>
        <source>A flake whose life is over is used again, so the pool never grows or shrinks.</source>
        <translation>Un fiocco che ha esaurito la sua vita viene riutilizzato, quindi il numero di fiocchi non cambia mai.</translation>
    </message>
    <message>
        <source>Distance is velocity times time.</source>
        <translation>Lo spostamento è la velocità per il tempo.</translation>
    </message>
    <message>
        <source>An unborn flake also counts down, to the moment of its first birth.</source>
        <translation>Il conto alla rovescia vale anche per un fiocco non ancora emesso, fino alla sua prima emissione.</translation>
    </message>
    <message>
        <source>A step that would end below the ground is cut short.</source>
        <translation>Un passo che finirebbe sotto il suolo viene accorciato.</translation>
    </message>
    <message>
        <source>Read the wind once, at the start of the step.</source>
        <translation>Legge il vento una sola volta, all&apos;inizio del passo.</translation>
    </message>
    <message>
        <source>Pretend that it stays the same. The rectangle v × dt stands in for the area under the curve.</source>
        <translation>Suppone che resti costante. Il rettangolo v × dt sostituisce l&apos;area sotto la curva.</translation>
    </message>
    <message>
        <source>Measure what the rectangles have missed, all along the way. A step may end on the exact path and still be far from it in between.</source>
        <translation>Misura, lungo tutto il percorso, ciò che i rettangoli hanno mancato. Un passo può finire sulla traiettoria esatta ed esserne comunque lontano nel frattempo.</translation>
    </message>
    <message>
        <source>Distance is speed times time.</source>
        <translation>La distanza è la velocità per il tempo.</translation>
    </message>
    <message>
        <source>Turn round, and step away from the end.</source>
        <translation>Inverte il moto e si allontana di un passo dall&apos;estremità.</translation>
    </message>
    <message>
        <source>Superposition: the heights simply add.</source>
        <translation>Sovrapposizione: le altezze semplicemente si sommano.</translation>
    </message>
    <message>
        <source>The new height of a ghost cell. &quot;Last&quot; is the real cell beside it.</source>
        <translation>La nuova altezza di una cella fantasma. «last» è la cella reale accanto.</translation>
    </message>
    <message>
        <source>An absorbing end lets the wave travel on, out of the string. A fixed end mirrors the last cell upside down about its clamp, and a free end mirrors it upright.</source>
        <translation>Un&apos;estremità assorbente lascia uscire l&apos;onda dalla corda. Una fissa rispecchia l&apos;ultima cella capovolta rispetto al punto di fissaggio, una libera la rispecchia dritta.</translation>
    </message>
    <message>
        <source>Each new height overwrites the cell&apos;s previous one.</source>
        <translation>Ogni nuova altezza sovrascrive quella precedente della cella.</translation>
    </message>
    <message>
        <source>Tension straightens the string: it pulls a cell towards the mean of its neighbours.</source>
        <translation>La tensione raddrizza la corda: tira una cella verso la media delle sue vicine.</translation>
    </message>
    <message>
        <source>The cell moves as far as in the last step, plus the pull, less what damping takes away.</source>
        <translation>La cella si sposta quanto nel passo precedente, più il richiamo, meno ciò che toglie lo smorzamento.</translation>
    </message>
    <message>
        <source>Near dry ground a column stays flat, or it could lose more water than it has.</source>
        <translation>Vicino al fondale asciutto una colonna resta piatta, altrimenti potrebbe perdere più acqua di quanta ne ha.</translation>
    </message>
    <message>
        <source>Look half a step ahead, and follow the slopes from the middle of the column to its two sides.</source>
        <translation>Guarda mezzo passo avanti, e segue le pendenze dal centro della colonna ai suoi due lati.</translation>
    </message>
    <message>
        <source>Only water above the higher bed can cross, so a level lake stays at rest.</source>
        <translation>Può passare solo l&apos;acqua sopra il fondale più alto, quindi un lago piatto resta in quiete.</translation>
    </message>
    <message>
        <source>Rusanov&apos;s flux is the mean of both sides, less a term that evens out their difference. That term grows with s, the speed of the fastest wave.</source>
        <translation>Il flusso di Rusanov è la media dei due lati, meno un termine che ne attenua la differenza. Quel termine cresce con s, la velocità dell&apos;onda più veloce.</translation>
    </message>
    <message>
        <source>The flow carries momentum across, and pressure adds to it.</source>
        <translation>La corrente trasporta quantità di moto, e la pressione ne aggiunge.</translation>
    </message>
    <message>
        <source>What leaves one column enters the next, so no water is ever made or lost.</source>
        <translation>Ciò che esce da una colonna entra nella successiva, quindi l&apos;acqua non si crea né si perde.</translation>
    </message>
    <message>
        <source>A column that has run dry keeps no momentum.</source>
        <translation>Una colonna rimasta asciutta non conserva quantità di moto.</translation>
    </message>
    <message>
        <source>No wave may cross a whole column at once, so fast water takes the step in several parts.</source>
        <translation>Nessuna onda può attraversare un&apos;intera colonna in una volta, quindi con acqua veloce il passo è fatto in più parti.</translation>
    </message>
    <message>
        <source>A ball that has come to rest is not moved.</source>
        <translation>Una palla che si è fermata non viene più mossa.</translation>
    </message>
    <message>
        <source>Now and then, a flake on the ground starts again at the top.</source>
        <translation>Ogni tanto un fiocco al suolo riparte dall'alto.</translation>
    </message>
    <message>
        <source>Between the edges, nothing happens.</source>
        <translation>Tra i bordi non succede nulla.</translation>
    </message>
    <message>
        <source>Returns whether the mover has bounced along one axis. It is put back on the edge, so that it doesn't bounce again in the next step.</source>
        <translation>Restituisce se il corpo è rimbalzato lungo un asse. Viene rimesso sul bordo, così non rimbalza di nuovo al passo successivo.</translation>
    </message>
    <message>
        <source>A ball that has landed stays where it is.</source>
        <translation>Una palla che è atterrata resta dov'è.</translation>
    </message>
    <message>
        <source>pressure.h explains this pass.</source>
        <translation>Questo passaggio è spiegato in pressure.h.</translation>
    </message>
    <message>
        <source>Water and oil take turns, and only a surface that stands higher gives anything.</source>
        <translation>Acqua e olio si alternano, e cede qualcosa solo una superficie più alta.</translation>
    </message>
    <message>
        <source>Without fire, nothing reacts.</source>
        <translation>Senza fuoco non reagisce nulla.</translation>
    </message>
    <message>
        <source>Clear the flag hasMoved for the next step.</source>
        <translation>Azzera l'indicatore hasMoved per il passo successivo.</translation>
    </message>
    <message>
        <source>A flake with longer steps waits until a whole step of its own has passed.</source>
        <translation>Un fiocco con passi più lunghi aspetta che sia trascorso un suo passo intero.</translation>
    </message>
    <message>
        <source>Steps one flake. Returns false if its speed has blown up.</source>
        <translation>Fa avanzare un fiocco di un passo. Restituisce false se la sua velocità è esplosa.</translation>
    </message>
</context>
</TS>
