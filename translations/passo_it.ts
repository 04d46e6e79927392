<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>air</name>
    <message>
        <source>Drag</source>
        <translation>Resistenza dell&apos;aria</translation>
    </message>
</context>
<context>
    <name>air coefficient</name>
    <message>
        <source>Drag</source>
        <translation>Resistenza dell&apos;aria</translation>
    </message>
</context>
<context>
    <name>analysis</name>
    <message>
        <source>The curve has no slope at the cursor.</source>
        <translation>La curva non ha pendenza in corrispondenza del cursore.</translation>
    </message>
    <message>
        <source>This needs at least %1 points in the stretch.</source>
        <translation>Servono almeno %1 punti nell’intervallo.</translation>
    </message>
    <message>
        <source>The curve is constant, so it has no spectrum.</source>
        <translation>La curva è costante, quindi non ha uno spettro.</translation>
    </message>
    <message>
        <source>No analysis</source>
        <translation>Nessuna analisi</translation>
    </message>
    <message>
        <source>Slope at the cursor</source>
        <translation>Pendenza al cursore</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Area</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <translation>Adatta una retta</translation>
    </message>
    <message>
        <source>Fit a power</source>
        <translation>Adatta una potenza</translation>
    </message>
    <message>
        <source>Fit an exponential</source>
        <translation>Adatta un esponenziale</translation>
    </message>
    <message>
        <source>Fit a damped sine</source>
        <translation>Adatta una sinusoide smorzata</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spettro</translation>
    </message>
    <message>
        <source>Choose a stretch of at most %1 points.</source>
        <translation>Scegli un intervallo di al massimo %1 punti.</translation>
    </message>
    <message>
        <source>Highest peak</source>
        <translation>Picco più alto</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenza</translation>
    </message>
    <message>
        <source>Amplitude of %1</source>
        <translation>Ampiezza di %1</translation>
    </message>
    <message>
        <source>Stretch to analyse</source>
        <translation>Intervallo da analizzare</translation>
    </message>
    <message>
        <source>You can also drag across the plot.</source>
        <translation>Puoi anche trascinare sul grafico.</translation>
    </message>
    <message>
        <source>Choose a stretch…</source>
        <translation>Scegli un intervallo…</translation>
    </message>
    <message>
        <source>Take the whole curve</source>
        <translation>Usa tutta la curva</translation>
    </message>
    <message>
        <source>Logarithmic horizontal axis</source>
        <translation>Asse orizzontale logaritmico</translation>
    </message>
    <message>
        <source>Logarithmic vertical axis</source>
        <translation>Asse verticale logaritmico</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizza</translation>
    </message>
    <message>
        <source>Analyse “%1”</source>
        <translation>Analizza «%1»</translation>
    </message>
    <message>
        <source>From the measurement:</source>
        <translation>Dalla misura:</translation>
    </message>
    <message>
        <source>From the simulation:</source>
        <translation>Dalla simulazione:</translation>
    </message>
    <message>
        <source>To analyse a sweep, vary exactly one number.</source>
        <translation>Per analizzare una scansione, varia esattamente un numero.</translation>
    </message>
</context>
<context>
    <name>bodies</name>
    <message>
        <source>Where the ball&apos;s top left corner starts. y runs downwards.</source>
        <translation>La posizione iniziale dell&apos;angolo in alto a sinistra della palla. y cresce verso il basso.</translation>
    </message>
    <message>
        <source>The velocity at the start. y runs downwards.</source>
        <translation>La velocità iniziale. y cresce verso il basso.</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>x iniziale</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>y iniziale</translation>
    </message>
    <message>
        <source>Start vx</source>
        <translation>vx iniziale</translation>
    </message>
    <message>
        <source>Start vy</source>
        <translation>vy iniziale</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniforme</translation>
    </message>
    <message>
        <source>Accelerated</source>
        <translation>Accelerato</translation>
    </message>
    <message>
        <source>Damped</source>
        <translation>Smorzato</translation>
    </message>
    <message>
        <source>Law of motion</source>
        <translation>Legge del moto</translation>
    </message>
    <message>
        <source>Ball %1: motion</source>
        <translation>Palla %1: moto</translation>
    </message>
    <message>
        <source>The strategy that gives the ball its next velocity.</source>
        <translation>La strategia che dà alla palla la sua prossima velocità.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rimbalza</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Si attacca</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>Rientra dal lato opposto</translation>
    </message>
    <message>
        <source>Wall response</source>
        <translation>Risposta alla parete</translation>
    </message>
    <message>
        <source>Ball %1: wall</source>
        <translation>Palla %1: parete</translation>
    </message>
    <message>
        <source>The strategy that decides what the ball does at a wall.</source>
        <translation>La strategia che decide che cosa fa la palla quando tocca una parete.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accelerazione</translation>
    </message>
    <message>
        <source>What accelerated motion adds to vy in each step.</source>
        <translation>Quanto il moto accelerato aggiunge a vy a ogni passo.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Smorzamento</translation>
    </message>
    <message>
        <source>The share of its velocity that damped motion loses in each step.</source>
        <translation>La frazione di velocità che il moto smorzato perde a ogni passo.</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Velocità massima</translation>
    </message>
    <message>
        <source>The highest speed at which a ball comes back in after wrapping around.</source>
        <translation>La velocità massima con cui una palla rientra dal lato opposto.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Modulo della velocità</translation>
    </message>
    <message>
        <source>Wall hits</source>
        <translation>Urti con le pareti</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>Palla %1</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Uniform motion</source>
        <translation>Moto uniforme</translation>
    </message>
    <message>
        <source>A ball keeps its speed between the walls.</source>
        <translation>Una palla mantiene la sua velocità tra le pareti.</translation>
    </message>
    <message>
        <source>Accelerated motion</source>
        <translation>Moto accelerato</translation>
    </message>
    <message>
        <source>Another law of motion, and the ball falls.</source>
        <translation>Un&apos;altra legge del moto, e la palla cade.</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Swap each ball&apos;s behaviour while it runs.</source>
        <translation>Cambia il comportamento di ogni palla mentre si muove.</translation>
    </message>
    <message>
        <source>Speed of ball %1</source>
        <translation>Palla %1: modulo della velocità</translation>
    </message>
    <message>
        <source>No, so the environment tells the ball.</source>
        <translation>No, quindi l&apos;ambiente avvisa la palla.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Pareti</translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 295 and 0 ≤ y ≤ 215?</source>
        <translation>Si ha 0 ≤ x ≤ 295 e 0 ≤ y ≤ 215?</translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation>Sì, quindi non cambia nulla.</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Attaccata</translation>
    </message>
    <message>
        <source>Is the ball stuck?</source>
        <translation>La palla è attaccata?</translation>
    </message>
    <message>
        <source>Yes, so it stays where it is.</source>
        <translation>Sì, quindi resta dov&apos;è.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posizione</translation>
    </message>
    <message>
        <source>The strategies&apos; C++ classes</source>
        <translation>Le classi C++ delle strategie</translation>
    </message>
</context>
<context>
    <name>bookmarks</name>
    <message>
        <source>Title</source>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>Question for the audience</source>
        <translation>Domanda per il pubblico</translation>
    </message>
    <message>
        <source>Your own notes</source>
        <translation>Le tue note</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Sposta su</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Sposta giù</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, passo %2</translation>
    </message>
    <message>
        <source>%1: %2, step %3</source>
        <translation>%1: %2, passo %3</translation>
    </message>
    <message>
        <source>Text slide</source>
        <translation>Diapositiva di testo</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Diapositiva</translation>
    </message>
    <message>
        <source>A lecture is being presented.</source>
        <translation>È in corso una presentazione.</translation>
    </message>
    <message>
        <source>The next slide</source>
        <translation>La diapositiva successiva</translation>
    </message>
    <message>
        <source>%1 min since the start</source>
        <translation>%1 min dall&apos;inizio</translation>
    </message>
    <message>
        <source>Next: slide %1 of %2</source>
        <translation>Segue: diapositiva %1 di %2</translation>
    </message>
    <message>
        <source>No slide follows.</source>
        <translation>Non ci sono altre diapositive.</translation>
    </message>
    <message>
        <source>The right choice</source>
        <translation>La risposta giusta</translation>
    </message>
    <message>
        <source>Text, with formulas such as $F = m a$</source>
        <translation>Testo, con formule come $F = m a$</translation>
    </message>
    <message>
        <source>Choices, one on each line</source>
        <translation>Risposte, una per riga</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Immagini</translation>
    </message>
    <message>
        <source>The images of one document can take at most %1 MB.</source>
        <translation>Le immagini di un documento possono occupare al massimo %1 MB.</translation>
    </message>
    <message>
        <source>A click goes to the next slide</source>
        <translation>Un clic passa alla diapositiva successiva</translation>
    </message>
    <message>
        <source>Clicks first walk the phases of the step</source>
        <translation>I clic percorrono prima le fasi del passo</translation>
    </message>
    <message>
        <source>Clicks first take %1 single steps</source>
        <translation>I clic avanzano prima di %1 passi singoli</translation>
    </message>
    <message>
        <source>Use what is shown now</source>
        <translation>Usa ciò che è mostrato ora</translation>
    </message>
    <message>
        <source>Write a text</source>
        <translation>Scrivi un testo</translation>
    </message>
    <message>
        <source>Choose an image…</source>
        <translation>Scegli un&apos;immagine…</translation>
    </message>
    <message>
        <source>Remove the image</source>
        <translation>Rimuovi l&apos;immagine</translation>
    </message>
</context>
<context>
    <name>branches</name>
    <message>
        <source>Seed %1 → %2</source>
        <translation>Seme %1 → %2</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>disegnato</translation>
    </message>
    <message>
        <source>original</source>
        <translation>originale</translation>
    </message>
    <message>
        <source>from step %1</source>
        <translation>dal passo %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>Altri rami: %1</translation>
    </message>
    <message>
        <source>other input</source>
        <translation>altro input</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>senza %1</translation>
    </message>
    <message>
        <source>lines rearranged</source>
        <translation>righe riordinate</translation>
    </message>
    <message>
        <source>body moved or thrown</source>
        <translation>corpo spostato o lanciato</translation>
    </message>
</context>
<context>
    <name>chapters</name>
    <message>
        <source>Sand automata</source>
        <translation>Automi della sabbia</translation>
    </message>
    <message>
        <source>Movers and forces</source>
        <translation>Corpi mobili e forze</translation>
    </message>
    <message>
        <source>Snow particles</source>
        <translation>Particelle di neve</translation>
    </message>
    <message>
        <source>Bouncing bodies</source>
        <translation>Corpi che rimbalzano</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Onde</translation>
    </message>
    <message>
        <source>No scenario matches.</source>
        <translation>Nessuno scenario corrisponde.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Unfold the list</source>
        <translation>Espandi l’elenco</translation>
    </message>
    <message>
        <source>Fold the list</source>
        <translation>Comprimi l’elenco</translation>
    </message>
    <message>
        <source>My programs</source>
        <translation>I miei programmi</translation>
    </message>
    <message>
        <source>Growth and learning</source>
        <translation>Crescita e apprendimento</translation>
    </message>
</context>
<context>
    <name>coefficient</name>
    <message>
        <source>Drag</source>
        <translation>Resistenza</translation>
    </message>
</context>
<context>
    <name>console</name>
    <message>
        <source>%1, step %2</source>
        <translation>%1, passo %2</translation>
    </message>
</context>
<context>
    <name>count</name>
    <message>
        <source>Collisions</source>
        <translation>Urti</translation>
    </message>
</context>
<context>
    <name>course</name>
    <message>
        <source>The folder “%1” is not empty.</source>
        <translation>La cartella «%1» non è vuota.</translation>
    </message>
    <message>
        <source>Write the lesson here. Passo shows it again each time you save.</source>
        <translation>Scrivi qui la lezione. Passo la aggiorna ogni volta che salvi.</translation>
    </message>
    <message>
        <source>“%1” is stated as %2, but the run gives %3.</source>
        <translation>Per «%1» è indicato %2, ma l’esecuzione dà %3.</translation>
    </message>
    <message>
        <source>That step has only %1 phases.</source>
        <translation>Quel passo ha solo %1 fasi.</translation>
    </message>
    <message>
        <source>The run gives %1.</source>
        <translation>L’esecuzione dà %1.</translation>
    </message>
    <message>
        <source>The solution of “%1” doesn&apos;t solve it. %2</source>
        <translation>La soluzione di «%1» non lo risolve. %2</translation>
    </message>
    <message>
        <source>“%1” is solved without doing anything.</source>
        <translation>«%1» è risolto senza fare nulla.</translation>
    </message>
    <message>
        <source>The hidden value %1 can be guessed: it is too close to the default.</source>
        <translation>Il valore nascosto %1 si può indovinare: è troppo vicino a quello predefinito.</translation>
    </message>
    <message>
        <source>The quantity “%1” gives the hidden value away.</source>
        <translation>La grandezza «%1» rivela il valore nascosto.</translation>
    </message>
    <message>
        <source>The course has no lessons. Each is a folder with a lesson.toml.</source>
        <translation>Il corso non ha lezioni. Ogni lezione è una cartella con un file lesson.toml.</translation>
    </message>
    <message>
        <source>The lesson needs a title: a line that starts with “# ”.</source>
        <translation>La lezione ha bisogno di un titolo: una riga che inizia con «# ».</translation>
    </message>
    <message>
        <source>lesson.toml has no “%1”.</source>
        <translation>In lesson.toml non c’è «%1».</translation>
    </message>
    <message>
        <source>It lies outside the course&apos;s folder.</source>
        <translation>Si trova fuori dalla cartella del corso.</translation>
    </message>
    <message>
        <source>The course has no lesson “%1”.</source>
        <translation>Il corso non ha una lezione «%1».</translation>
    </message>
    <message>
        <source>A link starts with do:, lesson:, http: or https:.</source>
        <translation>Un collegamento inizia con do:, lesson:, http: o https:.</translation>
    </message>
    <message>
        <source>The link to “%1” is broken. %2</source>
        <translation>Il collegamento a «%1» non funziona. %2</translation>
    </message>
    <message>
        <source>The heading “%1” is missing.</source>
        <translation>Manca il titolo «%1».</translation>
    </message>
    <message>
        <source>This lesson has no text. Put en.md, it.md, de.md, ko.md or ja.md beside it.</source>
        <translation>Questa lezione non ha un testo. Mettile accanto en.md, it.md, de.md, ko.md o ja.md.</translation>
    </message>
    <message>
        <source>In this formula a brace or an argument is missing.</source>
        <translation>In questa formula manca una parentesi graffa o un argomento.</translation>
    </message>
    <message>
        <source>A formula can&apos;t use “%1”.</source>
        <translation>In una formula non si può usare «%1».</translation>
    </message>
    <message>
        <source>At least %1 entries are expected.</source>
        <translation>Servono almeno %1 elementi.</translation>
    </message>
    <message>
        <source>Under an exercise, the headings are @hint, @choice NAME, @why NAME and @solved.</source>
        <translation>Sotto un esercizio i titoli sono @hint, @choice NOME, @why NOME e @solved.</translation>
    </message>
    <message>
        <source>This heading appears twice.</source>
        <translation>Questo titolo compare due volte.</translation>
    </message>
    <message>
        <source>A name starts with a letter, and has at most 40 letters, digits, hyphens and underscores.</source>
        <translation>Un nome inizia con una lettera e ha al massimo 40 tra lettere, cifre, trattini e trattini bassi.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Il nome «%1» è già in uso.</translation>
    </message>
    <message>
        <source>These set-ups refer to each other in a circle.</source>
        <translation>Queste configurazioni si richiamano a vicenda in circolo.</translation>
    </message>
    <message>
        <source>This line is longer than %1 characters.</source>
        <translation>Questa riga supera i %1 caratteri.</translation>
    </message>
    <message>
        <source>This is not valid TOML. Words need straight quotation marks, and numbers a decimal point. (%1)</source>
        <translation>Non è TOML valido. Le parole vanno tra virgolette dritte, e i numeri vogliono il punto decimale. (%1)</translation>
    </message>
    <message>
        <source>The course is in order. Lessons: %1.</source>
        <translation>Il corso è a posto. Lezioni: %1.</translation>
    </message>
    <message>
        <source>Problems found: %1.</source>
        <translation>Problemi trovati: %1.</translation>
    </message>
    <message>
        <source>“%1” would show as typed. The forms are [words](do:name), $formula$ and {{name}}.</source>
        <translation>«%1» apparirebbe così com’è scritto. Le forme sono [parole](do:nome), $formula$ e {{nome}}.</translation>
    </message>
    <message>
        <source>Its encoding can&apos;t be told. Save it as UTF-8.</source>
        <translation>Non si riesce a riconoscere la codifica. Salva il file come UTF-8.</translation>
    </message>
    <message>
        <source>This run hides a value, which a lesson made from it would give away.</source>
        <translation>Questa esecuzione nasconde un valore, che una lezione creata da essa rivelerebbe.</translation>
    </message>
    <message>
        <source>Keys and brackets are nested more than %1 levels deep.</source>
        <translation>Chiavi e parentesi sono annidate per più di %1 livelli.</translation>
    </message>
    <message>
        <source>In this formula “%1” is missing.</source>
        <translation>In questa formula manca «%1».</translation>
    </message>
    <message>
        <source>Reaching that time takes more than %1 steps.</source>
        <translation>Per arrivare a quell’istante servono più di %1 passi.</translation>
    </message>
    <message>
        <source>It is not a packed course.</source>
        <translation>Non è un pacchetto di un corso.</translation>
    </message>
    <message>
        <source>It is damaged. Ask for another copy.</source>
        <translation>Il file è danneggiato. Chiedine un’altra copia.</translation>
    </message>
    <message>
        <source>Outside an exercise, only the section Predict has such headings: @choice NAME and @outcome.</source>
        <translation>Fuori da un esercizio, solo la sezione Prevedi ha titoli di questo tipo: @choice NOME e @outcome.</translation>
    </message>
    <message>
        <source>Give either steps or times, and times only where the scenario counts seconds.</source>
        <translation>Indica i passi oppure i tempi, e i tempi solo se lo scenario conta i secondi.</translation>
    </message>
    <message>
        <source>The class&apos;s copy is in %1.</source>
        <translation>La copia per la classe è in %1.</translation>
    </message>
    <message>
        <source>This course is packed already.</source>
        <translation>Questo corso è già un pacchetto.</translation>
    </message>
    <message>
        <source>This heading lacks its @. Write “%1”.</source>
        <translation>A questo titolo manca la @. Scrivi «%1».</translation>
    </message>
    <message>
        <source>This line has fewer columns than the table&apos;s header.</source>
        <translation>Questa riga ha meno colonne dell’intestazione della tabella.</translation>
    </message>
    <message>
        <source>This file is older than your copy of “%1”, which stays as it is.</source>
        <translation>Questo file è più vecchio della tua copia di «%1», che resta com’è.</translation>
    </message>
    <message>
        <source>“%1” has been updated. Your progress is kept.</source>
        <translation>«%1» è stato aggiornato. I tuoi progressi restano.</translation>
    </message>
    <message>
        <source>A lesson has one version of its program, but a bookmark of this run is in another.</source>
        <translation>Una lezione ha una sola versione del suo programma, ma un segnalibro di questa simulazione è in un&apos;altra.</translation>
    </message>
    <message>
        <source>The name of a .py file in the lesson&apos;s folder is expected.</source>
        <translation>Serve il nome di un file .py nella cartella della lezione.</translation>
    </message>
    <message>
        <source>This file must define check().</source>
        <translation>Questo file deve definire check().</translation>
    </message>
    <message>
        <source>A code exercise needs “same”, “check” or both.</source>
        <translation>Un esercizio di programmazione richiede «same», «check» o entrambi.</translation>
    </message>
    <message>
        <source>Give either “scenario” or “program”.</source>
        <translation>Indica «scenario» oppure «program», non entrambi.</translation>
    </message>
    <message>
        <source>Passo can&apos;t show this image. Save it as PNG or JPEG, with at most 64 million pixels.</source>
        <translation>Passo non può mostrare questa immagine. Salvala come PNG o JPEG, con al massimo 64 milioni di pixel.</translation>
    </message>
</context>
<context>
    <name>derived</name>
    <message>
        <source>The formula of “%1” would no longer work. Change that one first.</source>
        <translation>La formula di «%1» non funzionerebbe più. Modifica prima quella.</translation>
    </message>
    <message>
        <source>A name starts with a letter, and has at most 40 letters, digits and underscores.</source>
        <translation>Un nome inizia con una lettera e ha al massimo 40 lettere, cifre e trattini bassi.</translation>
    </message>
    <message>
        <source>A unit can have at most %1 characters.</source>
        <translation>Un’unità può avere al massimo %1 caratteri.</translation>
    </message>
    <message>
        <source>This formula uses a value that the exercise keeps back.</source>
        <translation>Questa formula usa un valore che l’esercizio tiene nascosto.</translation>
    </message>
    <message>
        <source>Names: %1. Functions: %2.</source>
        <translation>Nomi: %1. Funzioni: %2.</translation>
    </message>
    <message>
        <source>Derived quantity</source>
        <translation>Grandezza derivata</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formula</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unità</translation>
    </message>
    <message>
        <source>Add a new one</source>
        <translation>Aggiungine una nuova</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifica %1</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Rimuovila</translation>
    </message>
    <message>
        <source>Derived quantity…</source>
        <translation>Grandezza derivata…</translation>
    </message>
</context>
<context>
    <name>description</name>
    <message>
        <source>The block %1 becomes %2, row by row. Enter flips its cell %3; ↑ and ↓ choose another.</source>
        <translation>Il blocco %1 diventa %2, riga per riga. Invio inverte la sua cella %3; ↑ e ↓ ne scelgono un&apos;altra.</translation>
    </message>
    <message>
        <source>Step %1 of %2 on branch %3. Branches in all: %4.</source>
        <translation>Passo %1 di %2 sul ramo %3. Rami in tutto: %4.</translation>
    </message>
    <message>
        <source>%1 against %2: between %3 and %4, now %5.</source>
        <translation>%1 in funzione di %2: tra %3 e %4, ora %5.</translation>
    </message>
    <message>
        <source>%1, step %2: %3.</source>
        <translation>%1, passo %2: %3.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Compared with branch %1</source>
        <translation>A confronto con il ramo %1</translation>
    </message>
    <message>
        <source>Describe the scene</source>
        <translation>Descrivi la scena</translation>
    </message>
</context>
<context>
    <name>dialogs</name>
    <message>
        <source>Go to step</source>
        <translation>Vai al passo</translation>
    </message>
    <message>
        <source>Run until a quantity crosses a value</source>
        <translation>Esegui fino a un valore</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Grandezza</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Rename the branch</source>
        <translation>Rinomina il ramo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Passo %1 is a workbench for teaching simulation. It is free software under the MIT licence. Its translations are model-written, and corrections are welcome.</source>
        <translation>Passo %1 è un laboratorio per insegnare la simulazione. È software libero con licenza MIT. Le traduzioni sono scritte da un modello linguistico e le correzioni sono benvenute.</translation>
    </message>
    <message>
        <source>%1, as a time in seconds</source>
        <translation>%1, come tempo in secondi</translation>
    </message>
    <message>
        <source>or time (s)</source>
        <translation>o tempo (s)</translation>
    </message>
    <message>
        <source>Passo and the parts that come with it</source>
        <translation>Passo e i componenti inclusi</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licenza</translation>
    </message>
</context>
<context>
    <name>docks</name>
    <message>
        <source>Chapters</source>
        <translation>Capitoli</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Segnalibri</translation>
    </message>
    <message>
        <source>Inside the step</source>
        <translation>Dentro il passo</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parametri</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Scansione</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>Sgancia o aggancia</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lezione</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Pannelli</translation>
    </message>
    <message>
        <source>Arrow keys resize the panel, and with Shift they move it. F8 takes the next one, and Esc ends.</source>
        <translation>Le frecce ridimensionano il pannello, e con Maiusc lo spostano. F8 passa al successivo ed Esc termina.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programma</translation>
    </message>
</context>
<context>
    <name>errors</name>
    <message>
        <source>There is no scenario “%1”.</source>
        <translation>Lo scenario «%1» non esiste.</translation>
    </message>
    <message>
        <source>There is no quantity “%1”.</source>
        <translation>La grandezza «%1» non esiste.</translation>
    </message>
    <message>
        <source>The saved state is damaged, or belongs to another set-up.</source>
        <translation>Lo stato salvato è danneggiato o appartiene a un&apos;altra configurazione.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4.</source>
        <translation>Per «%1» serve un numero intero da %2 a %3, non %4.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not %4.</source>
        <translation>Per «%1» serve un numero da %2 a %3, non %4.</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”? Allowed: %3.</source>
        <translation>%1 Intendevi «%2»? Valori ammessi: %3.</translation>
    </message>
    <message>
        <source>%1 Allowed: %2.</source>
        <translation>%1 Valori ammessi: %2.</translation>
    </message>
    <message>
        <source>The value for %1 is of the wrong type.</source>
        <translation>Il valore di %1 è del tipo sbagliato.</translation>
    </message>
    <message>
        <source>%1 has no choice “%2”.</source>
        <translation>%1 non prevede la scelta «%2».</translation>
    </message>
    <message>
        <source>There is no parameter “%1”.</source>
        <translation>Il parametro «%1» non esiste.</translation>
    </message>
    <message>
        <source>There is no branch %1.</source>
        <translation>Il ramo %1 non esiste.</translation>
    </message>
    <message>
        <source>%1 is a set-up parameter: it can only be set before the run starts.</source>
        <translation>%1 è un parametro di configurazione: si può impostare solo prima che inizi l&apos;esecuzione.</translation>
    </message>
    <message>
        <source>This scenario cannot take that brush stroke.</source>
        <translation>Questo scenario non ammette questa pennellata.</translation>
    </message>
    <message>
        <source>This scenario cannot take that drag.</source>
        <translation>Questo scenario non ammette questo trascinamento.</translation>
    </message>
    <message>
        <source>A step must be a whole number from 0 to %1, not %2.</source>
        <translation>Il passo deve essere un numero intero da 0 a %1, non %2.</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1, not %2.</source>
        <translation>Il seme deve essere un numero intero da 0 a %1, non %2.</translation>
    </message>
    <message>
        <source>An edit at step %1 cannot follow one at step %2.</source>
        <translation>Una modifica al passo %1 non può seguirne una al passo %2.</translation>
    </message>
    <message>
        <source>The entity must be a number from 0 to %1, not %2.</source>
        <translation>L&apos;indice dell&apos;oggetto deve essere un numero da 0 a %1, non %2.</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2</source>
        <translation>Impossibile scrivere «%1»: %2</translation>
    </message>
    <message>
        <source>%1 is not a number, so list its values as A,B,C.</source>
        <translation>%1 non è un numero, quindi elenca i suoi valori nella forma A,B,C.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La memoria non è sufficiente.</translation>
    </message>
    <message>
        <source>There is no language “%1”.</source>
        <translation>La lingua «%1» non è disponibile.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>Per «%1» serve un numero intero da %2 a %3, non «%4».</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not “%4”.</source>
        <translation>Per «%1» serve un numero da %2 a %3, non «%4».</translation>
    </message>
    <message>
        <source>%1 has no unit, so “%2” can&apos;t follow the number.</source>
        <translation>Il valore di «%1» non ha unità di misura, quindi «%2» non può seguire il numero.</translation>
    </message>
    <message>
        <source>%1 is in %2, and “%3” can&apos;t be converted to that.</source>
        <translation>Il valore di «%1» è in %2, e «%3» non si può convertire in questa unità.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>L&apos;opzione «%1» non esiste.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 non accetta valori.</translation>
    </message>
    <message>
        <source>%1 must be followed by %2.</source>
        <translation>Dopo %1 occorre indicare %2.</translation>
    </message>
    <message>
        <source>This command needs the option %1.</source>
        <translation>Questo comando richiede l&apos;opzione %1.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. --help shows what is allowed.</source>
        <translation>«%1» è un argomento di troppo. --help mostra che cosa è ammesso.</translation>
    </message>
    <message>
        <source>“%1” does not have the form %2.</source>
        <translation>«%1» non ha la forma %2.</translation>
    </message>
    <message>
        <source>Name a scenario. “passo list” shows them all.</source>
        <translation>Indica uno scenario. «passo list» li mostra tutti.</translation>
    </message>
    <message>
        <source>The numbers stop being finite after step %1.</source>
        <translation>Dopo il passo %1 i numeri non sono più finiti.</translation>
    </message>
    <message>
        <source>No step leads to step 0. Choose a later one with --steps.</source>
        <translation>Nessun passo porta al passo 0. Scegline uno successivo con --steps.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Il comando «%1» non esiste.</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>Impossibile scrivere sullo standard output.</translation>
    </message>
    <message>
        <source>The name “%1” must end in one of these: %2.</source>
        <translation>Il nome «%1» deve terminare con una di queste estensioni: %2.</translation>
    </message>
    <message>
        <source>%1 and %2 both write to standard output. Choose one.</source>
        <translation>%1 e %2 scrivono entrambe sullo standard output. Scegline una.</translation>
    </message>
    <message>
        <source>%1 works only together with %2.</source>
        <translation>%1 funziona solo insieme a %2.</translation>
    </message>
    <message>
        <source>%1 has no text picture, so --ascii can&apos;t show it.</source>
        <translation>%1 non ha una rappresentazione testuale, quindi --ascii non può mostrarlo.</translation>
    </message>
    <message>
        <source>A sweep can have at most %1 runs.</source>
        <translation>Una scansione può avere al massimo %1 esecuzioni.</translation>
    </message>
    <message>
        <source>%1 is varied twice.</source>
        <translation>%1 viene fatto variare due volte.</translation>
    </message>
    <message>
        <source>In some runs the numbers stop being finite. Their rows hold the last finite step.</source>
        <translation>In alcune esecuzioni i numeri non restano finiti. Le loro righe riportano l&apos;ultimo passo con valori finiti.</translation>
    </message>
    <message>
        <source>There is no renderer “%1”.</source>
        <translation>Il renderer «%1» non esiste.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “passo --help” lists the commands that need none.</source>
        <translation>Non c&apos;è un display su cui aprire una finestra. «passo --help» elenca i comandi che non ne hanno bisogno.</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>Al carattere %1: %2</translation>
    </message>
    <message>
        <source>A formula can have at most %1 characters.</source>
        <translation>Una formula può avere al massimo %1 caratteri.</translation>
    </message>
    <message>
        <source>This character has no meaning in a formula.</source>
        <translation>Questo carattere non ha significato in una formula.</translation>
    </message>
    <message>
        <source>There is no name “%1”.</source>
        <translation>Il nome «%1» non esiste.</translation>
    </message>
    <message>
        <source>Write %1(…), with brackets.</source>
        <translation>Scrivi %1(…), con le parentesi.</translation>
    </message>
    <message>
        <source>Use brackets or * to show what belongs under the fraction bar.</source>
        <translation>Usa le parentesi o * per indicare che cosa va al denominatore.</translation>
    </message>
    <message>
        <source>An operator is missing before this number.</source>
        <translation>Manca un operatore prima di questo numero.</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>Manca una parentesi chiusa.</translation>
    </message>
    <message>
        <source>The formula ends too early.</source>
        <translation>La formula è incompleta.</translation>
    </message>
    <message>
        <source>This function takes a different number of values. Separate them with a semicolon.</source>
        <translation>Questa funzione richiede un numero diverso di valori. Separali con un punto e virgola.</translation>
    </message>
    <message>
        <source>This is not allowed here.</source>
        <translation>Questo elemento non può stare qui.</translation>
    </message>
    <message>
        <source>A rule is either like B3/S23, with digits from 0 to 8, or a number from 0 to 255.</source>
        <translation>Una regola ha la forma B3/S23, con cifre da 0 a 8, oppure è un numero da 0 a 255.</translation>
    </message>
    <message>
        <source>A table is 16 digits from 0 to f, one for each block.</source>
        <translation>Una tabella è formata da 16 cifre da 0 a f, una per ogni blocco.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Operazione annullata.</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>Indica un file.</translation>
    </message>
    <message>
        <source>There is no brush “%1”.</source>
        <translation>Il pennello «%1» non esiste.</translation>
    </message>
    <message>
        <source>This run hides a value, which its whole state could give away.</source>
        <translation>Questa esecuzione nasconde un valore, che il suo stato completo potrebbe rivelare.</translation>
    </message>
    <message>
        <source>%1 Choose another name, or replace it with --force.</source>
        <translation>%1 Scegli un altro nome, oppure sostituiscilo con --force.</translation>
    </message>
    <message>
        <source>--csv and --save both name “%1”.</source>
        <translation>--csv e --save indicano entrambi «%1».</translation>
    </message>
    <message>
        <source>“%1” is an input of this command.</source>
        <translation>«%1» è un file di ingresso di questo comando.</translation>
    </message>
    <message>
        <source>“%1” holds something that saving this run would destroy.</source>
        <translation>«%1» contiene qualcosa che andrebbe perso salvando questa esecuzione.</translation>
    </message>
    <message>
        <source>“%1” can mean %2 or %3. Which is it?</source>
        <translation>«%1» può essere %2 oppure %3. Quale intendi?</translation>
    </message>
    <message>
        <source>“%1” (%2) can&apos;t be more than “%3” (%4).</source>
        <translation>«%1» (%2) non può superare «%3» (%4).</translation>
    </message>
    <message>
        <source>This scenario cannot take that input.</source>
        <translation>Questo scenario non accetta questo input.</translation>
    </message>
    <message>
        <source>A pattern can have at most %1 characters in RLE.</source>
        <translation>Una figura può avere al massimo %1 caratteri in RLE.</translation>
    </message>
    <message>
        <source>In line %1: %2</source>
        <translation>Alla riga %1: %2</translation>
    </message>
    <message>
        <source>The pattern is cut off: the ! at its end is missing.</source>
        <translation>La figura è troncata: manca il ! finale.</translation>
    </message>
    <message>
        <source>A row of a pattern has only . for a dead cell and O for a living one.</source>
        <translation>Una riga di una figura contiene solo . per una cella morta e O per una viva.</translation>
    </message>
    <message>
        <source>Its grid is neither a plane, such as :P40,30, nor a torus, such as :T40,30.</source>
        <translation>La sua griglia non è né un piano, come :P40,30, né un toro, come :T40,30.</translation>
    </message>
    <message>
        <source>Passo doesn&apos;t have the rule “%1”. %2</source>
        <translation>Passo non ha la regola «%1». %2</translation>
    </message>
    <message>
        <source>Passo reads patterns as RLE or .cells. Save it as RLE.</source>
        <translation>Passo legge le figure in RLE o .cells. Salvala come RLE.</translation>
    </message>
    <message>
        <source>The pattern has no living cell.</source>
        <translation>La figura non ha celle vive.</translation>
    </message>
    <message>
        <source>The pattern is larger than the grid that its rule names.</source>
        <translation>La figura è più grande della griglia indicata nella sua regola.</translation>
    </message>
    <message>
        <source>A pattern in RLE has only numbers, b for a dead cell, o for a living one, $ after a row and ! at its end.</source>
        <translation>Una figura in RLE contiene solo numeri, b per una cella morta, o per una viva, $ dopo una riga e ! alla fine.</translation>
    </message>
    <message>
        <source>A pattern can be at most %1 cells wide and high.</source>
        <translation>Una figura può essere larga e alta al massimo %1 celle.</translation>
    </message>
    <message>
        <source>A run can have at most %1 derived quantities.</source>
        <translation>Un’esecuzione può avere al massimo %1 grandezze derivate.</translation>
    </message>
    <message>
        <source>Logarithmic spacing needs two ends of the same sign, and neither may be 0.</source>
        <translation>La spaziatura logaritmica richiede due estremi dello stesso segno e diversi da 0.</translation>
    </message>
    <message>
        <source>A time can&apos;t be negative.</source>
        <translation>Un tempo non può essere negativo.</translation>
    </message>
    <message>
        <source>Give either %1 or %2.</source>
        <translation>Indica %1 oppure %2, non entrambi.</translation>
    </message>
    <message>
        <source>%1 can be at most %2 s, where the run ends.</source>
        <translation>%1 può essere al massimo %2 s, dove finisce l’esecuzione.</translation>
    </message>
    <message>
        <source>--skip works only with a scenario that is written in Python.</source>
        <translation>--skip funziona solo con uno scenario scritto in Python.</translation>
    </message>
    <message>
        <source>“%1” is a recording, a document, a program, a hand-in or part of a course.</source>
        <translation>«%1» è una registrazione, un documento, un programma, una consegna o parte di un corso.</translation>
    </message>
</context>
<context>
    <name>exercise</name>
    <message>
        <source>%1 at step %3</source>
        <translation>%1 al passo %3</translation>
    </message>
    <message>
        <source>%1, largest in steps %2 to %3</source>
        <translation>%1, massimo nei passi da %2 a %3</translation>
    </message>
    <message>
        <source>%1, smallest in steps %2 to %3</source>
        <translation>%1, minimo nei passi da %2 a %3</translation>
    </message>
    <message>
        <source>%1, mean of steps %2 to %3</source>
        <translation>%1, media dei passi da %2 a %3</translation>
    </message>
    <message>
        <source>%1: %2. That is on target.</source>
        <translation>%1: %2. Obiettivo raggiunto.</translation>
    </message>
    <message>
        <source>%1: the run has no value there.</source>
        <translation>%1: lì l’esecuzione non ha un valore.</translation>
    </message>
    <message>
        <source>The sign is wrong.</source>
        <translation>Il segno è sbagliato.</translation>
    </message>
    <message>
        <source>That is too low.</source>
        <translation>È troppo basso.</translation>
    </message>
    <message>
        <source>That is too high.</source>
        <translation>È troppo alto.</translation>
    </message>
    <message>
        <source>That is too low, by more than %1%.</source>
        <translation>È troppo basso, di oltre il %1%.</translation>
    </message>
    <message>
        <source>That is too high, by more than %1%.</source>
        <translation>È troppo alto, di oltre il %1%.</translation>
    </message>
    <message>
        <source>That is close, but a little too low.</source>
        <translation>Ci sei quasi, ma è un po’ troppo basso.</translation>
    </message>
    <message>
        <source>That is close, but a little too high.</source>
        <translation>Ci sei quasi, ma è un po’ troppo alto.</translation>
    </message>
    <message>
        <source>The value is %1.</source>
        <translation>Il valore è %1.</translation>
    </message>
    <message>
        <source>This is an answer to another kind of exercise.</source>
        <translation>Questa è la risposta a un altro tipo di esercizio.</translation>
    </message>
    <message>
        <source>“%1” may not be changed in this exercise.</source>
        <translation>In questo esercizio non si può cambiare «%1».</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Risolto!</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Non ancora.</translation>
    </message>
    <message>
        <source>Values that may not be changed, such as “%1”, were put back for the check.</source>
        <translation>I valori che non si possono cambiare, come «%1», sono stati ripristinati per il controllo.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Il tuo nome</translation>
    </message>
    <message>
        <source>Your progress is kept under this name, and it goes into your hand-in. Some exercises pick their values by it.</source>
        <translation>I tuoi progressi sono salvati con questo nome, che compare anche nella consegna. Alcuni esercizi scelgono i valori in base al nome.</translation>
    </message>
    <message>
        <source>This field can&apos;t be left empty.</source>
        <translation>Questo campo non può restare vuoto.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Suggerimento</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Esercizio</translation>
    </message>
    <message>
        <source>Set up the scene</source>
        <translation>Prepara la scena</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Controlla</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>La tua risposta</translation>
    </message>
    <message>
        <source>Why it is right</source>
        <translation>Spiegazione</translation>
    </message>
    <message>
        <source>Why not %1</source>
        <translation>Perché non %1</translation>
    </message>
    <message>
        <source>You may change: %1</source>
        <translation>Puoi cambiare: %1</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>Prima scegli una risposta.</translation>
    </message>
    <message>
        <source>Your progress can&apos;t be kept, so export your hand-in before you quit. %1</source>
        <translation>Non è possibile salvare i tuoi progressi: esporta la consegna prima di uscire. %1</translation>
    </message>
    <message>
        <source>Your name…</source>
        <translation>Il tuo nome…</translation>
    </message>
    <message>
        <source>The progress of %1 in “%2” can&apos;t be kept. %3</source>
        <translation>Non è possibile salvare i progressi di %1 in «%2». %3</translation>
    </message>
    <message>
        <source>The progress of %1 in “%2” could not be read in full. Attempts recovered: %3. The file as it was is %4.</source>
        <translation>Non è stato possibile leggere per intero i progressi di %1 in «%2». Tentativi recuperati: %3. Il file com&apos;era è %4.</translation>
    </message>
    <message>
        <source>%1 at %3 s</source>
        <translation>%1 a %3 s</translation>
    </message>
    <message>
        <source>%1, largest from %2 s to %3 s</source>
        <translation>%1, massimo tra %2 s e %3 s</translation>
    </message>
    <message>
        <source>%1, smallest from %2 s to %3 s</source>
        <translation>%1, minimo tra %2 s e %3 s</translation>
    </message>
    <message>
        <source>%1, mean from %2 s to %3 s</source>
        <translation>%1, media tra %2 s e %3 s</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 too short.</source>
        <translation>%1: %2. Mancano %3 al bersaglio.</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 too far.</source>
        <translation>%1: %2. Hai superato il bersaglio di %3.</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>Prima scrivi una risposta.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be read as a number.</source>
        <translation>«%1» non si può leggere come numero.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be read as a number in %2.</source>
        <translation>«%1» non si può leggere come numero in %2.</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punti: %1</translation>
    </message>
    <message>
        <source>Reset the exercise</source>
        <translation>Ripristina l’esercizio</translation>
    </message>
    <message>
        <source>Keep the answer</source>
        <translation>Salva la risposta</translation>
    </message>
    <message>
        <source>Your answer is kept. Your teacher will find it in your hand-in.</source>
        <translation>La risposta è salvata. Il docente la troverà nella tua consegna.</translation>
    </message>
    <message>
        <source>Solved! Your answer was: %1</source>
        <translation>Risolto! La tua risposta: %1</translation>
    </message>
    <message>
        <source>The scene belongs to something else. Click “Reset the exercise”.</source>
        <translation>La scena non è quella dell’esercizio. Fai clic su «Ripristina l’esercizio».</translation>
    </message>
    <message>
        <source>Correct the value of “%1” first.</source>
        <translation>Prima correggi il valore di «%1».</translation>
    </message>
    <message>
        <source>Your name: %1</source>
        <translation>Il tuo nome: %1</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Risposta %1</translation>
    </message>
    <message>
        <source>This exercise has changed since you solved it. Check your answer again.</source>
        <translation>L’esercizio è cambiato da quando l’hai risolto. Controlla di nuovo la risposta.</translation>
    </message>
    <message>
        <source>for comparison</source>
        <translation>per confronto</translation>
    </message>
    <message>
        <source>this exercise</source>
        <translation>questo esercizio</translation>
    </message>
    <message>
        <source>Your last attempt was not right: %1</source>
        <translation>Il tuo ultimo tentativo non era giusto: %1</translation>
    </message>
    <message>
        <source>Checked with %1</source>
        <translation>Controllato con %1</translation>
    </message>
    <message>
        <source>Another name is another student, who starts afresh. The work of “%1” is kept, and returns with that name.</source>
        <translation>Un altro nome è un altro studente, che parte da zero. Il lavoro di «%1» resta salvato e torna con quel nome.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Riga %1: %2</translation>
    </message>
    <message>
        <source>The check reads the variable “%1”. Keep it under that name.</source>
        <translation>Il controllo legge la variabile «%1». Mantienila con questo nome.</translation>
    </message>
    <message>
        <source>At step %2, “%1” is not what it should be.</source>
        <translation>Al passo %2, «%1» non ha il valore giusto.</translation>
    </message>
    <message>
        <source>At step %2, “%1” is too low.</source>
        <translation>Al passo %2, il valore di «%1» è troppo basso.</translation>
    </message>
    <message>
        <source>At step %2, “%1” is too high.</source>
        <translation>Al passo %2, il valore di «%1» è troppo alto.</translation>
    </message>
    <message>
        <source>The program stops in step %1. %2</source>
        <translation>Il programma si ferma al passo %1. %2</translation>
    </message>
    <message>
        <source>The program takes too long to be checked.</source>
        <translation>Il programma impiega troppo tempo per essere controllato.</translation>
    </message>
    <message>
        <source>The program&apos;s numbers grow beyond all bounds.</source>
        <translation>I numeri del programma crescono oltre ogni limite.</translation>
    </message>
    <message>
        <source>The check can&apos;t use this program. Keep the names that it began with. %1</source>
        <translation>Il controllo non può usare questo programma. Mantieni i nomi che aveva all&apos;inizio. %1</translation>
    </message>
    <message>
        <source>The result is not what the exercise asks for.</source>
        <translation>Il risultato non è quello che l&apos;esercizio chiede.</translation>
    </message>
    <message>
        <source>The check sets the parameter “%1”. Keep its line as it was.</source>
        <translation>Il controllo imposta il parametro «%1». Lascia la sua riga com&apos;era.</translation>
    </message>
    <message>
        <source>It also works with values that you haven&apos;t seen.</source>
        <translation>Funziona anche con valori che non hai visto.</translation>
    </message>
    <message>
        <source>Program with %1 lines</source>
        <translation>Programma di %1 righe</translation>
    </message>
    <message>
        <source>It passes the check with the values that you see, but not with other values or another seed.</source>
        <translation>Supera il controllo con i valori che vedi, ma non con altri valori o con un altro seme.</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 less than the goal.</source>
        <translation>%1: %2. È minore dell&apos;obiettivo, con uno scarto di %3.</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 more than the goal.</source>
        <translation>%1: %2. È maggiore dell&apos;obiettivo, con uno scarto di %3.</translation>
    </message>
    <message>
        <source>The sign is wrong, and so is the size.</source>
        <translation>Il segno è sbagliato, e anche il valore assoluto.</translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>Content</source>
        <translation>Contenuto</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Larghezza in pixel</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>Altezza in pixel</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Esporta un’immagine</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Immagine</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Esporta un’animazione</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Primo passo</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Ultimo passo</translation>
    </message>
    <message>
        <source>Steps for each frame</source>
        <translation>Passi per fotogramma</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animazione</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Esporta la tabella</translation>
    </message>
    <message>
        <source>Plain CSV, for programs</source>
        <translation>CSV semplice, per i programmi</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet</source>
        <translation>CSV per un foglio di calcolo</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Immagine…</translation>
    </message>
    <message>
        <source>Animation…</source>
        <translation>Animazione…</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>Dispensa…</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Dispensa</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>Tabella…</translation>
    </message>
    <message>
        <source>Copy the scene</source>
        <translation>Copia la scena</translation>
    </message>
    <message>
        <source>Copy the plot</source>
        <translation>Copia il grafico</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg non è riuscito a creare il video: %1</translation>
    </message>
    <message>
        <source>MP4 needs the program ffmpeg. Install it with “sudo apt install ffmpeg” or from ffmpeg.org, or export a GIF.</source>
        <translation>Per l’MP4 serve il programma ffmpeg. Installalo con «sudo apt install ffmpeg» o da ffmpeg.org, oppure esporta una GIF.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>Recording of this run…</source>
        <translation>Registrazione di questa esecuzione…</translation>
    </message>
    <message>
        <source>Include my own notes</source>
        <translation>Includi le mie note</translation>
    </message>
    <message>
        <source>Your own notes on the bookmarks are left out, unless you ask for them.</source>
        <translation>Le tue note sui segnalibri vengono escluse, a meno che tu non le richieda.</translation>
    </message>
    <message>
        <source>Export a recording</source>
        <translation>Esporta una registrazione</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>L&apos;immagine è negli appunti.</translation>
    </message>
    <message>
        <source>A comma can&apos;t be both the separator and the decimal mark.</source>
        <translation>La virgola non può separare sia le celle sia i decimali.</translation>
    </message>
    <message>
        <source>The pattern is on the clipboard, as RLE.</source>
        <translation>La figura è negli appunti, in RLE.</translation>
    </message>
    <message>
        <source>Copy the pattern as RLE</source>
        <translation>Copia la figura in RLE</translation>
    </message>
    <message>
        <source>Paste a pattern</source>
        <translation>Incolla una figura</translation>
    </message>
    <message>
        <source>Tick at least one column.</source>
        <translation>Spunta almeno una colonna.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tutte</translation>
    </message>
    <message>
        <source>As in the plot</source>
        <translation>Come nel grafico</translation>
    </message>
    <message>
        <source>No columns</source>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Significant digits</source>
        <translation>Cifre significative</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Esempio</translation>
    </message>
    <message>
        <source>List the parameters</source>
        <translation>Elenca i parametri</translation>
    </message>
    <message>
        <source>Plot of the sweep</source>
        <translation>Grafico della scansione</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Didascalia</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Either no points or %1 are expected.</source>
        <translation>Servono %1 punti oppure nessuno.</translation>
    </message>
    <message>
        <source>An object in braces is expected.</source>
        <translation>Serve un oggetto tra parentesi graffe.</translation>
    </message>
    <message>
        <source>A list of at most %1 entries is expected.</source>
        <translation>Serve un elenco di al massimo %1 elementi.</translation>
    </message>
    <message>
        <source>A text in quotation marks is expected.</source>
        <translation>Serve un testo tra virgolette.</translation>
    </message>
    <message>
        <source>A number from %1 to %2 is expected.</source>
        <translation>Serve un numero da %1 a %2.</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 is expected.</source>
        <translation>Serve un numero intero da %1 a %2.</translation>
    </message>
    <message>
        <source>Either true or false is expected.</source>
        <translation>Serve true o false.</translation>
    </message>
    <message>
        <source>A point such as [1, 2] is expected.</source>
        <translation>Serve un punto come [1, 2].</translation>
    </message>
    <message>
        <source>It is damaged or incomplete at line %1.</source>
        <translation>Il file è danneggiato o incompleto alla riga %1.</translation>
    </message>
    <message>
        <source>Replayed from step 0, this recording doesn&apos;t give the state that was saved. It may have been edited. All its edits and notes are here.</source>
        <translation>Ricalcolata dal passo 0, questa registrazione non dà lo stato salvato. Forse è stata modificata. Modifiche e note ci sono tutte.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>Il file supera %1 MB.</translation>
    </message>
    <message>
        <source>It has format version %1, from a newer Passo. This one reads up to version %2.</source>
        <translation>Il file ha la versione di formato %1, di un Passo più recente. Questo legge fino alla versione %2.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Il file non esiste.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be opened. %2</source>
        <translation>Impossibile aprire «%1». %2</translation>
    </message>
    <message>
        <source>Passo recordings</source>
        <translation>Registrazioni di Passo</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Apri…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Apri recenti</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salva con nome…</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Vuoi salvare le modifiche a «%1»?</translation>
    </message>
    <message>
        <source>One value for each time is expected.</source>
        <translation>Serve un valore per ogni istante.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>Autosave isn&apos;t working, so save often. %1</source>
        <translation>Il salvataggio automatico non funziona, quindi salva spesso. %1</translation>
    </message>
    <message>
        <source>Passo was not closed properly. This unsaved work, from %1, can be recovered:</source>
        <translation>Passo non è stato chiuso correttamente. Puoi recuperare questo lavoro non salvato (%1):</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Scarta</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>Chiedi la prossima volta</translation>
    </message>
    <message>
        <source>“%1” is unknown here.</source>
        <translation>«%1» qui non è previsto.</translation>
    </message>
    <message>
        <source>A list in square brackets is expected.</source>
        <translation>Serve un elenco tra parentesi quadre.</translation>
    </message>
    <message>
        <source>A number is expected.</source>
        <translation>Serve un numero.</translation>
    </message>
    <message>
        <source>A number of at least %1 is expected.</source>
        <translation>Serve un numero non inferiore a %1.</translation>
    </message>
    <message>
        <source>It is missing. %1</source>
        <translation>Manca. %1</translation>
    </message>
    <message>
        <source>This file is from a newer Passo, which has corrected the results of these scenarios: %1. All its edits and notes are here, but its numbers may differ.</source>
        <translation>Questo file viene da un Passo più recente, che ha corretto i risultati di questi scenari: %1. Le modifiche e le note ci sono tutte, ma i numeri possono essere diversi.</translation>
    </message>
    <message>
        <source>Since this file was saved, the results of these scenarios have been corrected: %1. All its edits and notes are here, but its numbers may differ.</source>
        <translation>Dopo il salvataggio di questo file sono stati corretti i risultati di questi scenari: %1. Le modifiche e le note ci sono tutte, ma i numeri possono essere diversi.</translation>
    </message>
    <message>
        <source>It is not a Passo document or recording.</source>
        <translation>Non è un documento né una registrazione di Passo.</translation>
    </message>
    <message>
        <source>There is already a run of this scenario.</source>
        <translation>C&apos;è già un&apos;esecuzione di questo scenario.</translation>
    </message>
    <message>
        <source>The file has no run of “%1”.</source>
        <translation>Il file non contiene un&apos;esecuzione di «%1».</translation>
    </message>
    <message>
        <source>Share with the class…</source>
        <translation>Condividi con la classe…</translation>
    </message>
    <message>
        <source>New document</source>
        <translation>Nuovo documento</translation>
    </message>
    <message>
        <source>Runs in this document</source>
        <translation>Esecuzioni di questo documento</translation>
    </message>
    <message>
        <source>Insert from a file…</source>
        <translation>Inserisci da un file…</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Tieni questa esecuzione</translation>
    </message>
    <message>
        <source>Back to my run</source>
        <translation>Torna alla mia</translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation>Rimuovi questa esecuzione</translation>
    </message>
    <message>
        <source>The run of “%1” was removed. Undo brings it back.</source>
        <translation>L&apos;esecuzione di «%1» è stata rimossa. Con Annulla la recuperi.</translation>
    </message>
    <message>
        <source>These bookmarks would be deleted, with their questions and notes:</source>
        <translation>Questi segnalibri verrebbero eliminati, con le loro domande e note:</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Senza titolo</translation>
    </message>
    <message>
        <source>Your latest attempts at exercises could not be stored. Save them as a hand-in, and save the changes to “%1”?</source>
        <translation>Non è stato possibile memorizzare i tuoi ultimi tentativi negli esercizi. Vuoi salvarli come consegna e salvare le modifiche a «%1»?</translation>
    </message>
    <message>
        <source>Your latest attempts at exercises could not be stored. Save them as a hand-in?</source>
        <translation>Non è stato possibile memorizzare i tuoi ultimi tentativi negli esercizi. Vuoi salvarli come consegna?</translation>
    </message>
    <message>
        <source>These bookmarks would lose their comparison:</source>
        <translation>Questi segnalibri perderebbero il loro confronto:</translation>
    </message>
    <message>
        <source>On the computer “%2”, Passo was not closed properly or is still open. This unsaved work, from %1, can be recovered:</source>
        <translation>Sul computer «%2» Passo non è stato chiuso correttamente oppure è ancora aperto. Puoi recuperare questo lavoro non salvato (%1):</translation>
    </message>
    <message>
        <source>Passo documents</source>
        <translation>Documenti di Passo</translation>
    </message>
    <message>
        <source>Your document is saved. The lesson&apos;s run is not part of it until you keep it.</source>
        <translation>Il documento è salvato. L&apos;esecuzione della lezione ne fa parte solo se la tieni.</translation>
    </message>
    <message>
        <source>This file was also changed elsewhere. What was added there has been added here.</source>
        <translation>Questo file è stato modificato anche altrove. Le aggiunte fatte lì sono state riportate qui.</translation>
    </message>
    <message>
        <source>This file was changed elsewhere, so it is left as it is. Save your work under another name. %1</source>
        <translation>Questo file è stato modificato altrove, quindi resta com&apos;è. Salva il tuo lavoro con un altro nome. %1</translation>
    </message>
    <message>
        <source>%1 (for the class)</source>
        <translation>%1 (per la classe)</translation>
    </message>
    <message>
        <source>A copy without your notes is in %1.</source>
        <translation>Una copia senza le tue note si trova in %1.</translation>
    </message>
    <message>
        <source>That is your own document. Give the copy another name.</source>
        <translation>Questo è il tuo documento. Dai alla copia un altro nome.</translation>
    </message>
    <message>
        <source>“%1” exists already. Do you want to replace it?</source>
        <translation>«%1» esiste già. Vuoi sostituirlo?</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Salvato come %1</translation>
    </message>
    <message>
        <source>Python reads only UTF-8, and this file has another encoding. Save it again as UTF-8.</source>
        <translation>Python legge solo UTF-8, e questo file ha un’altra codifica. Salvalo di nuovo in UTF-8.</translation>
    </message>
    <message>
        <source>The source of the program is missing.</source>
        <translation>Manca il codice sorgente del programma.</translation>
    </message>
    <message>
        <source>This text was typed elsewhere:</source>
        <translation>Questo testo è stato scritto altrove:</translation>
    </message>
</context>
<context>
    <name>fit</name>
    <message>
        <source>Fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>Zero at</source>
        <translation>Zero a</translation>
    </message>
    <message>
        <source>Scale factor</source>
        <translation>Fattore di scala</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Inizia a</translation>
    </message>
    <message>
        <source>The scale factor can&apos;t be 0.</source>
        <translation>Il fattore di scala non può essere 0.</translation>
    </message>
    <message>
        <source>No values were found with which the run follows the whole measurement. Start from other values.</source>
        <translation>Non sono stati trovati valori con cui l’esecuzione segua tutta la misura. Parti da altri valori.</translation>
    </message>
    <message>
        <source>%1, not determined</source>
        <translation>%1, non determinato</translation>
    </message>
    <message>
        <source>The data can&apos;t tell these apart: %1. Keep one of them at a known value.</source>
        <translation>I dati non permettono di distinguere: %1. Fissane uno a un valore noto.</translation>
    </message>
    <message>
        <source>These have no effect on the curve: %1.</source>
        <translation>Questi non hanno effetto sulla curva: %1.</translation>
    </message>
    <message>
        <source>These ended at a limit of their range: %1.</source>
        <translation>Questi sono finiti a un limite del loro intervallo: %1.</translation>
    </message>
    <message>
        <source>The result depends on the time step. Choose a shorter one or a more accurate integrator, and fit again.</source>
        <translation>Il risultato dipende dal passo temporale. Scegline uno più breve o un integratore più accurato e ripeti il fit.</translation>
    </message>
    <message>
        <source>The residuals show a pattern, so the model misses something and the errors are too small.</source>
        <translation>I residui hanno un andamento regolare: al modello manca qualcosa e gli errori sono sottostimati.</translation>
    </message>
    <message>
        <source>A fit needs 1 to %1 free values.</source>
        <translation>Un fit richiede da 1 a %1 valori liberi.</translation>
    </message>
    <message>
        <source>The fit needs more points than free values. Points at whose time the run has a value: %1.</source>
        <translation>Il fit richiede più punti che valori liberi. Punti al cui tempo l’esecuzione ha un valore: %1.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be fitted. A fit varies numbers that needn&apos;t be whole, and not the time step.</source>
        <translation>%1 non si può adattare. Un fit varia numeri non necessariamente interi, e non il passo temporale.</translation>
    </message>
    <message>
        <source>The measurement ends after step %1. Choose a longer time step or fewer rows, or say at which time the run starts.</source>
        <translation>La misura finisce dopo il passo %1. Scegli un passo temporale più lungo o meno righe, oppure indica a che tempo inizia l’esecuzione.</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residui</translation>
    </message>
    <message>
        <source>Fit “%1”</source>
        <translation>Adatta «%1»</translation>
    </message>
    <message>
        <source>Dragging in the plot</source>
        <translation>Trascinare nel grafico</translation>
    </message>
    <message>
        <source>Turn the sign</source>
        <translation>Inverti il segno</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Righe</translation>
    </message>
    <message>
        <source>The first row can&apos;t come after the last.</source>
        <translation>La prima riga non può venire dopo l’ultima.</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Prima riga</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Ultima riga</translation>
    </message>
    <message>
        <source>seeks</source>
        <translation>sposta il cursore</translation>
    </message>
    <message>
        <source>shifts the data</source>
        <translation>trasla i dati</translation>
    </message>
    <message>
        <source>scales the data</source>
        <translation>scala i dati</translation>
    </message>
    <message>
        <source>chooses the rows</source>
        <translation>sceglie le righe</translation>
    </message>
    <message>
        <source>Lining up</source>
        <translation>Allineamento</translation>
    </message>
    <message>
        <source>Show the residuals</source>
        <translation>Mostra i residui</translation>
    </message>
    <message>
        <source>Parameters to fit</source>
        <translation>Parametri da adattare</translation>
    </message>
    <message>
        <source>Start the fit</source>
        <translation>Avvia il fit</translation>
    </message>
    <message>
        <source>Tick what the fit may change, here and under “Lining up”.</source>
        <translation>Spunta ciò che il fit può cambiare, qui e sotto «Allineamento».</translation>
    </message>
    <message>
        <source>Import measurements (Ctrl+I) to line them up and to fit the simulation to them.</source>
        <translation>Importa delle misure (Ctrl+I) per allinearle e adattarvi la simulazione.</translation>
    </message>
    <message>
        <source>Line up and fit</source>
        <translation>Allinea e adatta</translation>
    </message>
    <message>
        <source>Several columns are named “%1”. Add the unit, or give the column&apos;s number.</source>
        <translation>Più colonne si chiamano «%1». Aggiungi l’unità o indica il numero della colonna.</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>Non esiste la colonna «%1».</translation>
    </message>
    <message>
        <source>The unit of “%1” can&apos;t be converted to “%2”. Give the column&apos;s number and its unit, as in “2 (cm)”.</source>
        <translation>L’unità di «%1» non si può convertire in «%2». Indica il numero della colonna e la sua unità, come in «2 (cm)».</translation>
    </message>
    <message>
        <source>--match takes one quantity, and may name the column of “time”.</source>
        <translation>--match accetta una sola grandezza e può indicare la colonna di «time».</translation>
    </message>
    <message>
        <source>All the measured points have the same time.</source>
        <translation>Tutti i punti misurati hanno lo stesso tempo.</translation>
    </message>
</context>
<context>
    <name>force</name>
    <message>
        <source>Damping</source>
        <translation>Smorzamento</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Peso</translation>
    </message>
</context>
<context>
    <name>forces</name>
    <message>
        <source>Each mover&apos;s mass is drawn at random between these two limits.</source>
        <translation>La massa di ogni corpo è estratta a caso tra questi due limiti.</translation>
    </message>
    <message>
        <source>Movers</source>
        <translation>Corpi</translation>
    </message>
    <message>
        <source>How many movers there are.</source>
        <translation>Il numero di corpi mobili.</translation>
    </message>
    <message>
        <source>Smallest mass</source>
        <translation>Massa minima</translation>
    </message>
    <message>
        <source>Largest mass</source>
        <translation>Massa massima</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vento</translation>
    </message>
    <message>
        <source>A force to the right, the same on every mover.</source>
        <translation>Una forza verso destra, uguale per tutti i corpi.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravità</translation>
    </message>
    <message>
        <source>The downward acceleration. The weight is this times the mass.</source>
        <translation>L&apos;accelerazione verso il basso. Il peso è questo valore moltiplicato per la massa.</translation>
    </message>
    <message>
        <source>A downward force, the same on every mover whatever its mass.</source>
        <translation>Una forza verso il basso, uguale per tutti i corpi, qualunque sia la loro massa.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Attrito</translation>
    </message>
    <message>
        <source>The coefficient c in the friction law.</source>
        <translation>Il coefficiente c della legge di attrito.</translation>
    </message>
    <message>
        <source>Constant: −c v/|v|</source>
        <translation>Costante: −c v/|v|</translation>
    </message>
    <message>
        <source>Linear: −c v</source>
        <translation>Lineare: −c v</translation>
    </message>
    <message>
        <source>Quadratic: −c |v| v</source>
        <translation>Quadratica: −c |v| v</translation>
    </message>
    <message>
        <source>Friction law</source>
        <translation>Legge di attrito</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rimbalzi</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energia cinetica</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Energia potenziale</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Energia totale</translation>
    </message>
    <message>
        <source>Mover %1</source>
        <translation>Corpo %1</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Massa</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Modulo della velocità</translation>
    </message>
    <message>
        <source>A force against the motion drains energy.</source>
        <translation>Una forza opposta al moto dissipa energia.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Forza risultante</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forze</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posizione</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordi</translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 800 and 0 ≤ y ≤ 600?</source>
        <translation>Si ha 0 ≤ x ≤ 800 e 0 ≤ y ≤ 600?</translation>
    </message>
    <message>
        <source>No, so it bounces: p = %1 and v = %2.</source>
        <translation>No, quindi rimbalza: p = %1 e v = %2.</translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation>Sì, quindi non cambia nulla.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accelerazione</translation>
    </message>
    <message>
        <source>Movers drawn: %1 of %2</source>
        <translation>Corpi disegnati: %1 su %2</translation>
    </message>
    <message>
        <source>How friction depends on speed.</source>
        <translation>Come l&apos;attrito dipende dal modulo della velocità.</translation>
    </message>
    <message>
        <source>One wind blows on light and heavy movers.</source>
        <translation>Lo stesso vento soffia su corpi leggeri e pesanti.</translation>
    </message>
    <message>
        <source>Light and heavy movers fall and bounce.</source>
        <translation>Corpi leggeri e pesanti cadono e rimbalzano.</translation>
    </message>
</context>
<context>
    <name>formula</name>
    <message>
        <source>%1 dot</source>
        <translation>%1 punto</translation>
    </message>
    <message>
        <source>%1 double dot</source>
        <translation>%1 due punti</translation>
    </message>
    <message>
        <source>%1 hat</source>
        <translation>%1 cappello</translation>
    </message>
    <message>
        <source>%1 bar</source>
        <translation>%1 segnato</translation>
    </message>
    <message>
        <source>%1 tilde</source>
        <translation>%1 tilde</translation>
    </message>
    <message>
        <source>vector %1</source>
        <translation>vettore %1</translation>
    </message>
</context>
<context>
    <name>height</name>
    <message>
        <source>Bump</source>
        <translation>Altezza dell&apos;onda</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Advance this many steps. The default is 0.</source>
        <translation>Avanza di questo numero di passi. Il valore predefinito è 0.</translation>
    </message>
    <message>
        <source>The seed of the random numbers. The default is 1.</source>
        <translation>Il seme dei numeri casuali. Il valore predefinito è 1.</translation>
    </message>
    <message>
        <source>Set a parameter from the start. May be repeated.</source>
        <translation>Imposta un parametro dall&apos;inizio. Si può ripetere.</translation>
    </message>
    <message>
        <source>Change a live parameter at a step. May be repeated.</source>
        <translation>Cambia a un dato passo un parametro modificabile in esecuzione. Si può ripetere.</translation>
    </message>
    <message>
        <source>Afterwards go back to this step, and report it.</source>
        <translation>Alla fine torna a questo passo e ne riporta i valori.</translation>
    </message>
    <message>
        <source>Use at most this many threads. Results don&apos;t depend on it.</source>
        <translation>Usa al massimo questo numero di thread. I risultati non ne dipendono.</translation>
    </message>
    <message>
        <source>Print JSON, for other programs.</source>
        <translation>Stampa in JSON, per altri programmi.</translation>
    </message>
    <message>
        <source>Show a scenario&apos;s parameters and quantities.</source>
        <translation>Mostra i parametri e le grandezze di uno scenario.</translation>
    </message>
    <message>
        <source>Show the phases of a step, with their numbers and their code.</source>
        <translation>Mostra le fasi di un passo, con i loro valori e il loro codice.</translation>
    </message>
    <message>
        <source>The body, flake, cell or pulse, counted from 0.</source>
        <translation>Il corpo, il fiocco, la cella o l&apos;impulso, contando da 0.</translation>
    </message>
    <message>
        <source>List the scenarios.</source>
        <translation>Elenca gli scenari.</translation>
    </message>
    <message>
        <source>The language. The default follows the system.</source>
        <translation>La lingua. Quella predefinita è la lingua del sistema.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Stampa questo aiuto.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Uso: %1 [opzioni]</translation>
    </message>
    <message>
        <source>These commands need no display. Each has its own --help.</source>
        <translation>Questi comandi non richiedono un display. Ognuno ha il proprio --help.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Il file da scrivere.</translation>
    </message>
    <message>
        <source>The size in pixels. The default is 1280x720.</source>
        <translation>Le dimensioni in pixel. Il valore predefinito è 1280x720.</translation>
    </message>
    <message>
        <source>Write a table with a row for each step.</source>
        <translation>Scrive una tabella con una riga per ogni passo.</translation>
    </message>
    <message>
        <source>Add the whole state to the JSON.</source>
        <translation>Aggiunge l&apos;intero stato al JSON.</translation>
    </message>
    <message>
        <source>Print each step as a line of text.</source>
        <translation>Stampa ogni passo come una riga di testo.</translation>
    </message>
    <message>
        <source>Run a scenario and print its quantities.</source>
        <translation>Esegue uno scenario e ne stampa le grandezze.</translation>
    </message>
    <message>
        <source>Write a table with a row for each run.</source>
        <translation>Scrive una tabella con una riga per ogni esecuzione.</translation>
    </message>
    <message>
        <source>The values to try for a parameter or for “seed”. May be repeated.</source>
        <translation>I valori da provare per un parametro o per «seed». Si può ripetere.</translation>
    </message>
    <message>
        <source>Run a scenario for many values and tabulate the outcomes.</source>
        <translation>Esegue uno scenario per molti valori e raccoglie i risultati in una tabella.</translation>
    </message>
    <message>
        <source>The scenario to open.</source>
        <translation>Lo scenario da aprire.</translation>
    </message>
    <message>
        <source>Draw with OpenGL where it works, or without it.</source>
        <translation>Disegna con OpenGL dove funziona, oppure senza.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Stampa la versione.</translation>
    </message>
    <message>
        <source>The branch of a recording, by its name or its letter.</source>
        <translation>Il ramo di una registrazione, per nome o per lettera.</translation>
    </message>
    <message>
        <source>Draw a run as a picture, an animation or a handout.</source>
        <translation>Disegna un’esecuzione come immagine, animazione o dispensa.</translation>
    </message>
    <message>
        <source>The first step of an animation. The default is 0.</source>
        <translation>Il primo passo di un’animazione. Il valore predefinito è 0.</translation>
    </message>
    <message>
        <source>Make a frame of every Nth step. The default is 1.</source>
        <translation>Crea un fotogramma ogni N passi. Il valore predefinito è 1.</translation>
    </message>
    <message>
        <source>Draw a plot of these quantities, not the scene.</source>
        <translation>Disegna il grafico di queste grandezze invece della scena.</translation>
    </message>
    <message>
        <source>Make a PDF with a page for each bookmark.</source>
        <translation>Crea un PDF con una pagina per ogni segnalibro.</translation>
    </message>
    <message>
        <source>Needed only where the file itself doesn&apos;t tell.</source>
        <translation>Serve solo quando non si capisce dal file.</translation>
    </message>
    <message>
        <source>Print a table of measurements as it was understood, as plain CSV.</source>
        <translation>Stampa una tabella di misure così come è stata letta, in CSV semplice.</translation>
    </message>
    <message>
        <source>Write a table of students by exercises.</source>
        <translation>Scrive una tabella con una riga per studente e una colonna per esercizio.</translation>
    </message>
    <message>
        <source>The course to mark against. The default is the built-in one.</source>
        <translation>Il corso con cui correggere. Quello predefinito è il corso incluso.</translation>
    </message>
    <message>
        <source>Mark hand-ins, or folders of them, by replaying their attempts.</source>
        <translation>Corregge le consegne, o intere cartelle, rieseguendo i tentativi.</translation>
    </message>
    <message>
        <source>The run of a document. The default is the one that was open.</source>
        <translation>L&apos;esecuzione di un documento. Quella predefinita è quella che era aperta.</translation>
    </message>
    <message>
        <source>Put your own notes into the handout.</source>
        <translation>Inserisce le tue note nella dispensa.</translation>
    </message>
    <message>
        <source>Save the run as a recording, or in a copy of its document.</source>
        <translation>Salva l&apos;esecuzione come registrazione, o in una copia del suo documento.</translation>
    </message>
    <message>
        <source>Replace a file even if work in it is lost.</source>
        <translation>Sostituisce un file anche se il lavoro che contiene va perso.</translation>
    </message>
    <message>
        <source>Write an example course into a new folder, check a course, or pack it into one file for the class.</source>
        <translation>Scrive un corso di esempio in una nuova cartella, controlla un corso, oppure lo raccoglie in un solo file per la classe.</translation>
    </message>
    <message>
        <source>The packed course. Its name should end in .passocourse.</source>
        <translation>Il pacchetto del corso. Il nome dovrebbe finire con .passocourse.</translation>
    </message>
    <message>
        <source>Open the window. Several files are joined into a new document, and a packed course is added.</source>
        <translation>Apre la finestra. Più file vengono uniti in un nuovo documento, e il pacchetto di un corso viene aggiunto.</translation>
    </message>
    <message>
        <source>Leave out the first N lines that a program runs.</source>
        <translation>Omette le prime N righe eseguite da un programma.</translation>
    </message>
    <message>
        <source>Write the table for the spreadsheets of the system&apos;s region, or of --lang.</source>
        <translation>Scrive la tabella per i fogli di calcolo della regione del sistema, o di --lang.</translation>
    </message>
    <message>
        <source>The separator of the table&apos;s cells.</source>
        <translation>Il separatore delle celle della tabella.</translation>
    </message>
    <message>
        <source>The decimal mark of the table&apos;s numbers.</source>
        <translation>Il separatore decimale dei numeri della tabella.</translation>
    </message>
    <message>
        <source>Write only these columns, in this order.</source>
        <translation>Scrive solo queste colonne, in quest’ordine.</translation>
    </message>
    <message>
        <source>Round the table to this many significant digits.</source>
        <translation>Arrotonda la tabella a questo numero di cifre significative.</translation>
    </message>
    <message>
        <source>Print the cells of the Game of Life as RLE.</source>
        <translation>Stampa le celle del Gioco della vita in RLE.</translation>
    </message>
    <message>
        <source>The sheet of a workbook, or the file in a zip archive.</source>
        <translation>Il foglio di una cartella di lavoro, o il file in un archivio zip.</translation>
    </message>
    <message>
        <source>The line that has the names of the columns.</source>
        <translation>La riga con i nomi delle colonne.</translation>
    </message>
    <message>
        <source>Add a column of times, for rows that are this far apart.</source>
        <translation>Aggiunge una colonna di tempi, per righe separate da questo intervallo.</translation>
    </message>
    <message>
        <source>The first of those times. The default is 0.</source>
        <translation>Il primo di quei tempi. Il valore predefinito è 0.</translation>
    </message>
    <message>
        <source>The quantity to analyse.</source>
        <translation>La grandezza da analizzare.</translation>
    </message>
    <message>
        <source>Find the slope, the area, a fitted curve or the spectrum of a quantity.</source>
        <translation>Trova la pendenza, l’area, una curva adattata o lo spettro di una grandezza.</translation>
    </message>
    <message>
        <source>The quantity on the horizontal axis. The default is time.</source>
        <translation>La grandezza sull’asse orizzontale. Quella predefinita è il tempo.</translation>
    </message>
    <message>
        <source>Make these axes logarithmic.</source>
        <translation>Rende logaritmici questi assi.</translation>
    </message>
    <message>
        <source>What to find in the first curve. The slope is that at the reported step.</source>
        <translation>Che cosa trovare nella prima curva. La pendenza è quella al passo riportato.</translation>
    </message>
    <message>
        <source>Analyse only this stretch of the horizontal axis.</source>
        <translation>Analizza solo questo intervallo dell’asse orizzontale.</translation>
    </message>
    <message>
        <source>Analyse the measurement, not the simulated curve.</source>
        <translation>Analizza la misura e non la curva simulata.</translation>
    </message>
    <message>
        <source>Show measured minus simulated values under the plot.</source>
        <translation>Mostra sotto il grafico i valori misurati meno quelli simulati.</translation>
    </message>
    <message>
        <source>Advance by this time, to the nearest step.</source>
        <translation>Avanza di questo tempo, fino al passo più vicino.</translation>
    </message>
    <message>
        <source>Add a quantity that is computed from the others. May be repeated.</source>
        <translation>Aggiunge una grandezza calcolata dalle altre. Si può ripetere.</translation>
    </message>
    <message>
        <source>The parameters to find. “offset”, “scale” and “delay” may be among them.</source>
        <translation>I parametri da trovare. Possono esserci anche «offset», «scale» e «delay».</translation>
    </message>
    <message>
        <source>Save the run, with the fit as a new branch.</source>
        <translation>Salva l’esecuzione, con il fit come nuovo ramo.</translation>
    </message>
    <message>
        <source>Find the parameters that agree best with a measurement.</source>
        <translation>Trova i parametri che concordano meglio con una misura.</translation>
    </message>
    <message>
        <source>A table of measurements to compare the run with.</source>
        <translation>Una tabella di misure con cui confrontare l’esecuzione.</translation>
    </message>
    <message>
        <source>The column that measures a quantity. “time=COLUMN” names that of the time.</source>
        <translation>La colonna che misura una grandezza. «time=COLUMN» indica quella del tempo.</translation>
    </message>
    <message>
        <source>The object whose quantity was measured, counted from 0.</source>
        <translation>L’oggetto di cui è stata misurata la grandezza, contando da 0.</translation>
    </message>
    <message>
        <source>The measured value that stands for 0.</source>
        <translation>Il valore misurato che corrisponde a 0.</translation>
    </message>
    <message>
        <source>Measured over simulated size; −1 turns the sign.</source>
        <translation>Rapporto tra valore misurato e simulato; −1 inverte il segno.</translation>
    </message>
    <message>
        <source>The measured time at which the run starts.</source>
        <translation>Il tempo misurato al quale inizia l’esecuzione.</translation>
    </message>
    <message>
        <source>Use only these rows of values, counted from 1.</source>
        <translation>Usa solo queste righe di valori, contando da 1.</translation>
    </message>
    <message>
        <source>Write this under the picture.</source>
        <translation>Scrivi questo testo sotto l&apos;immagine.</translation>
    </message>
    <message>
        <source>List the parameters under the picture.</source>
        <translation>Elenca i parametri sotto l&apos;immagine.</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Move the crosshair in the scene</source>
        <translation>Sposta il mirino nella scena</translation>
    </message>
    <message>
        <source>Move the crosshair finely</source>
        <translation>Sposta il mirino con precisione</translation>
    </message>
    <message>
        <source>Press or release the crosshair</source>
        <translation>Premi o rilascia il mirino</translation>
    </message>
    <message>
        <source>Back to the scene</source>
        <translation>Torna alla scena</translation>
    </message>
    <message>
        <source>Jump to the next grip</source>
        <translation>Salta alla maniglia successiva</translation>
    </message>
    <message>
        <source>Take hold of the view</source>
        <translation>Afferra la vista</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Vai al controllo successivo</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>Nell’editor</translation>
    </message>
    <message>
        <source>Run until this line next runs</source>
        <translation>Esegui fino al prossimo passaggio su questa riga</translation>
    </message>
    <message>
        <source>List the names that fit</source>
        <translation>Elenca i nomi adatti</translation>
    </message>
    <message>
        <source>Explain a name</source>
        <translation>Spiega un nome</translation>
    </message>
    <message>
        <source>Indent or outdent</source>
        <translation>Aumenta o riduci il rientro</translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>Contact</source>
        <translation>Contatto</translation>
    </message>
    <message>
        <source>They are not going to touch.</source>
        <translation>Non si toccheranno.</translation>
    </message>
    <message>
        <source>They touch in %1 s.</source>
        <translation>Si toccano tra %1 s.</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posizione</translation>
    </message>
    <message>
        <source>Mass %1</source>
        <translation>Massa %1</translation>
    </message>
    <message>
        <source>The mass of the body.</source>
        <translation>La massa del corpo.</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>Velocità %1</translation>
    </message>
    <message>
        <source>The velocity at the start.</source>
        <translation>La velocità iniziale.</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Urti</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Urto</translation>
    </message>
    <message>
        <source>Momentum is kept; energy may not be.</source>
        <translation>La quantità di moto si conserva, l&apos;energia cinetica non sempre.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Parametro d&apos;urto</translation>
    </message>
    <message>
        <source>The distance between the two paths. 0 is head-on, and from 0.6 m on they miss.</source>
        <translation>La distanza tra le due traiettorie. Con 0 l&apos;urto è centrale; da 0,6 m in su i dischi non si toccano.</translation>
    </message>
    <message>
        <source>Centre-of-mass view</source>
        <translation>Vista dal centro di massa</translation>
    </message>
    <message>
        <source>Shows the scene as seen from the centre of mass, which the cross marks.</source>
        <translation>Mostra la scena vista dal centro di massa, indicato dalla croce.</translation>
    </message>
    <message>
        <source>Billiards</source>
        <translation>Biliardo</translation>
    </message>
    <message>
        <source>Sticking together</source>
        <translation>Urto anelastico</translation>
    </message>
    <message>
        <source>Heavy on light</source>
        <translation>Pesante contro leggero</translation>
    </message>
    <message>
        <source>Momentum along %1</source>
        <translation>Quantità di moto lungo %1</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energia cinetica</translation>
    </message>
    <message>
        <source>Disc %1</source>
        <translation>Disco %1</translation>
    </message>
    <message>
        <source>It lies on the ground.</source>
        <translation>È ferma al suolo.</translation>
    </message>
    <message>
        <source>No, so nothing changes.</source>
        <translation>No, quindi non cambia nulla.</translation>
    </message>
    <message>
        <source>Yes. It bounces within the step, and ends at y = %1 m with v = %2 m/s.</source>
        <translation>Sì. Rimbalza durante il passo e finisce in y = %1 m con v = %2 m/s.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Suolo</translation>
    </message>
    <message>
        <source>Is y′ below the ground?</source>
        <translation>y′ è sotto il livello del suolo?</translation>
    </message>
    <message>
        <source>Last peak</source>
        <translation>Ultimo picco</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rimbalzi</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>Palla che rimbalza</translation>
    </message>
    <message>
        <source>Each bounce keeps a share of the speed.</source>
        <translation>Ogni rimbalzo conserva una frazione della velocità.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altezza</translation>
    </message>
    <message>
        <source>The height from which the fall starts.</source>
        <translation>L&apos;altezza da cui inizia la caduta.</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Urto elastico</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>Sulla Luna</translation>
    </message>
    <message>
        <source>Euler gains energy</source>
        <translation>Con Eulero l&apos;energia cresce</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>Soluzione esatta</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Palla</translation>
    </message>
    <message>
        <source>Speeds, and Maxwell&apos;s curve</source>
        <translation>Velocità e curva di Maxwell</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Pareti</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Pressure and temperature from collisions.</source>
        <translation>Pressione e temperatura nascono dagli urti.</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>Pistone</translation>
    </message>
    <message>
        <source>Where the piston goes, as a share of the box&apos;s width.</source>
        <translation>Dove si porta il pistone, come frazione della larghezza del recipiente.</translation>
    </message>
    <message>
        <source>Piston speed</source>
        <translation>Velocità del pistone</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Dischi</translation>
    </message>
    <message>
        <source>How many discs there are. Each has a mass of 1 kg and a radius of 5 cm.</source>
        <translation>Il numero di dischi. Ognuno ha una massa di 1 kg e un raggio di 5 cm.</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Frazione occupata</translation>
    </message>
    <message>
        <source>The share of the box that the discs cover. It sets the size of the box.</source>
        <translation>La frazione del recipiente coperta dai dischi. Determina le dimensioni del recipiente.</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Velocità iniziale</translation>
    </message>
    <message>
        <source>The speed at the start.</source>
        <translation>Il modulo della velocità iniziale.</translation>
    </message>
    <message>
        <source>Nearly ideal</source>
        <translation>Quasi ideale</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Denso</translation>
    </message>
    <message>
        <source>Ten thousand</source>
        <translation>Diecimila</translation>
    </message>
    <message>
        <source>Energy, N kT</source>
        <translation>Energia, N kT</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Pressione</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Area</translation>
    </message>
    <message>
        <source>Temperature, kT</source>
        <translation>Temperatura, kT</translation>
    </message>
    <message>
        <source>Pressure × area</source>
        <translation>Pressione × area</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Passo temporale</translation>
    </message>
    <message>
        <source>How much time passes in one step.</source>
        <translation>Quanto tempo trascorre in un passo.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravità</translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation>L&apos;accelerazione di gravità.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Massa</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Coeff. di restituzione</translation>
    </message>
    <message>
        <source>The speed of parting divided by the speed of approach. At 1 no energy is lost.</source>
        <translation>Il rapporto tra la velocità di allontanamento e quella di avvicinamento. Con 1 non si perde energia.</translation>
    </message>
    <message>
        <source>Draws the solution from theory as a dashed line, where there is one.</source>
        <translation>Disegna con una linea tratteggiata la soluzione teorica, se esiste.</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Energia potenziale</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Energia totale</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Errore</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forze</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Forza risultante</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Stima %1</translation>
    </message>
    <message>
        <source>Explicit Euler</source>
        <translation>Eulero esplicito</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Eulero semi-implicito</translation>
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
        <translation>Integratore</translation>
    </message>
    <message>
        <source>Each step overshoots, and the next one overshoots further. Explicit Euler does that to every undamped oscillation, and any integrator does when the time step is too long for the forces.</source>
        <translation>Ogni passo va troppo oltre, e il successivo ancora di più. Con Eulero esplicito succede in ogni oscillazione non smorzata, e con qualsiasi integratore quando il passo temporale è troppo lungo per le forze in gioco.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accelerazione</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Velocità massima</translation>
    </message>
    <message>
        <source>Desired velocity</source>
        <translation>Velocità desiderata</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Sterzata</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Inseguimento</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separazione</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Allineamento</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Coesione</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Stormo</translation>
    </message>
    <message>
        <source>Three simple urges make a flock.</source>
        <translation>Tre semplici istinti formano uno stormo.</translation>
    </message>
    <message>
        <source>How strongly each steers towards the target.</source>
        <translation>Con quanta forza ognuno sterza verso il bersaglio.</translation>
    </message>
    <message>
        <source>How strongly each keeps clear of close neighbours.</source>
        <translation>Con quanta forza ognuno evita i vicini più prossimi.</translation>
    </message>
    <message>
        <source>How strongly each follows its neighbours&apos; heading.</source>
        <translation>Con quanta forza ognuno segue la direzione dei vicini.</translation>
    </message>
    <message>
        <source>How strongly each moves towards its neighbours.</source>
        <translation>Con quanta forza ognuno si dirige verso i vicini.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Raggio visivo</translation>
    </message>
    <message>
        <source>Those within this distance are neighbours.</source>
        <translation>I corpi entro questa distanza contano come vicini.</translation>
    </message>
    <message>
        <source>Nobody moves faster than this.</source>
        <translation>Nessuno supera questa velocità.</translation>
    </message>
    <message>
        <source>Force limit</source>
        <translation>Forza massima</translation>
    </message>
    <message>
        <source>The strongest steering force. Each mover has a mass of 1 kg.</source>
        <translation>La massima forza di sterzata. Ogni corpo ha una massa di 1 kg.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Griglia</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Tutte le coppie</translation>
    </message>
    <message>
        <source>Neighbour search</source>
        <translation>Ricerca dei vicini</translation>
    </message>
    <message>
        <source>Both give the same result. The grid is faster for a large flock.</source>
        <translation>Il risultato è lo stesso. La griglia è più veloce con uno stormo grande.</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Corpi</translation>
    </message>
    <message>
        <source>How many bodies there are.</source>
        <translation>Il numero di corpi.</translation>
    </message>
    <message>
        <source>One seeker</source>
        <translation>Un solo inseguitore</translation>
    </message>
    <message>
        <source>Free flock</source>
        <translation>Stormo libero</translation>
    </message>
    <message>
        <source>Swarm of midges</source>
        <translation>Sciame di moscerini</translation>
    </message>
    <message>
        <source>Common heading</source>
        <translation>Direzione comune</translation>
    </message>
    <message>
        <source>Highest speed</source>
        <translation>Velocità più alta</translation>
    </message>
    <message>
        <source>Mean distance to the target</source>
        <translation>Distanza media dal bersaglio</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>Corpo %1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Bersaglio</translation>
    </message>
    <message>
        <source>A number for use in your formulas.</source>
        <translation>Un numero da usare nelle tue formule.</translation>
    </message>
    <message>
        <source>The position at the start.</source>
        <translation>La posizione iniziale.</translation>
    </message>
    <message>
        <source>Your own force</source>
        <translation>Forza personalizzata</translation>
    </message>
    <message>
        <source>Write a force, and see the motion.</source>
        <translation>Scrivi una forza e osserva il moto.</translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation>Inverso del quadrato</translation>
    </message>
    <message>
        <source>Magnetic field</source>
        <translation>Campo magnetico</translation>
    </message>
    <message>
        <source>Double well</source>
        <translation>Doppia buca</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Modulo della velocità</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corpo</translation>
    </message>
    <message>
        <source>Force field</source>
        <translation>Campo di forze</translation>
    </message>
    <message>
        <source>Either a formula has no value there, as with 1/0 or the root of a negative number, or the force grows faster than this time step can follow.</source>
        <translation>O una formula non è definita in quel punto, come 1/0 o la radice di un numero negativo, oppure la forza cresce troppo in fretta per questo passo temporale.</translation>
    </message>
    <message>
        <source>Rest of the step</source>
        <translation>Resto del passo</translation>
    </message>
    <message>
        <source>Go on until the step is used up, or the body lies on the floor.</source>
        <translation>Si prosegue finché il passo non è esaurito o il corpo non si posa sul fondo.</translation>
    </message>
    <message>
        <source>Parts of this step: %1</source>
        <translation>Parti di questo passo: %1</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Spinta</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Resistenza</translation>
    </message>
    <message>
        <source>The masses are spread evenly from the first body&apos;s to the last one&apos;s.</source>
        <translation>Le masse sono distribuite uniformemente tra quella del primo corpo e quella dell&apos;ultimo.</translation>
    </message>
    <message>
        <source>Falling into a liquid</source>
        <translation>Caduta in un liquido</translation>
    </message>
    <message>
        <source>Buoyancy, drag and terminal speed.</source>
        <translation>Spinta di Archimede, resistenza e velocità limite.</translation>
    </message>
    <message>
        <source>First mass</source>
        <translation>Prima massa</translation>
    </message>
    <message>
        <source>Last mass</source>
        <translation>Ultima massa</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>The volume of each body. They are drawn larger.</source>
        <translation>Il volume di ogni corpo. I corpi sono disegnati più grandi.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondità</translation>
    </message>
    <message>
        <source>The depth of the liquid.</source>
        <translation>La profondità del liquido.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densità</translation>
    </message>
    <message>
        <source>The density of the liquid.</source>
        <translation>La densità del liquido.</translation>
    </message>
    <message>
        <source>The coefficient c of the drag law: in kg/s if it is linear, in kg/m if it is quadratic.</source>
        <translation>Il coefficiente c della legge di resistenza: in kg/s se è lineare, in kg/m se è quadratica.</translation>
    </message>
    <message>
        <source>Drag law</source>
        <translation>Legge di resistenza</translation>
    </message>
    <message>
        <source>Drag is linear in slow, syrupy flow, and quadratic in fast flow.</source>
        <translation>La resistenza è lineare in un flusso lento e viscoso, quadratica in un flusso veloce.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Miele</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>Resistenza quadratica</translation>
    </message>
    <message>
        <source>Some float</source>
        <translation>Alcuni galleggiano</translation>
    </message>
    <message>
        <source>Velocity of the first</source>
        <translation>Velocità del primo</translation>
    </message>
    <message>
        <source>Terminal velocity of the first</source>
        <translation>Velocità limite del primo</translation>
    </message>
    <message>
        <source>Velocity of the last</source>
        <translation>Velocità dell&apos;ultimo</translation>
    </message>
    <message>
        <source>Terminal velocity of the last</source>
        <translation>Velocità limite dell&apos;ultimo</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Velocità limite</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Attrazione</translation>
    </message>
    <message>
        <source>One planet</source>
        <translation>Un pianeta</translation>
    </message>
    <message>
        <source>Binary star</source>
        <translation>Stella binaria</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>Orbita a otto</translation>
    </message>
    <message>
        <source>Star cluster</source>
        <translation>Ammasso stellare</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>Orbite</translation>
    </message>
    <message>
        <source>Kepler&apos;s laws from Newton&apos;s gravitation.</source>
        <translation>Le leggi di Keplero dalla gravitazione di Newton.</translation>
    </message>
    <message>
        <source>The constant of gravitation, enlarged so that an orbit takes seconds.</source>
        <translation>La costante di gravitazione, aumentata perché un&apos;orbita duri pochi secondi.</translation>
    </message>
    <message>
        <source>Many planets</source>
        <translation>Molti pianeti</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Planets feel only a fixed sun. In the other systems all bodies attract each other.</source>
        <translation>I pianeti risentono solo di un sole fisso. Negli altri sistemi tutti i corpi si attraggono a vicenda.</translation>
    </message>
    <message>
        <source>The mass of the sun, of each star, or of the whole cluster.</source>
        <translation>La massa del sole, di ogni stella o dell&apos;intero ammasso.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanza</translation>
    </message>
    <message>
        <source>How far from the centre the bodies start.</source>
        <translation>La distanza iniziale dei corpi dal centro.</translation>
    </message>
    <message>
        <source>As a share of the speed on a circular orbit. √2 escapes.</source>
        <translation>In rapporto alla velocità su un&apos;orbita circolare. √2 dà la velocità di fuga.</translation>
    </message>
    <message>
        <source>How many planets, or stars of the cluster, there are.</source>
        <translation>Il numero di pianeti, o di stelle dell&apos;ammasso.</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>Attenuazione</translation>
    </message>
    <message>
        <source>Weakens the force within this distance, so that close passes stay finite.</source>
        <translation>Indebolisce la forza entro questa distanza, perché resti finita nei passaggi ravvicinati.</translation>
    </message>
    <message>
        <source>Long ellipse</source>
        <translation>Ellisse allungata</translation>
    </message>
    <message>
        <source>Area swept per second</source>
        <translation>Velocità areolare</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Period from theory</source>
        <translation>Periodo teorico</translation>
    </message>
    <message>
        <source>Solve Lagrange&apos;s equations for the two angles p.</source>
        <translation>Si risolvono le equazioni di Lagrange per i due angoli p.</translation>
    </message>
    <message>
        <source>Angle %1</source>
        <translation>Angolo %1</translation>
    </message>
    <message>
        <source>The rod&apos;s angle from the vertical at the start.</source>
        <translation>L&apos;angolo iniziale dell&apos;asta rispetto alla verticale.</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Lunghezza %1</translation>
    </message>
    <message>
        <source>The length of the rod.</source>
        <translation>La lunghezza dell&apos;asta.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendolo</translation>
    </message>
    <message>
        <source>One link keeps time; two are chaotic.</source>
        <translation>Il pendolo semplice è regolare, quello doppio è caotico.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Smorzamento</translation>
    </message>
    <message>
        <source>The rate at which friction slows the motion.</source>
        <translation>La rapidità con cui l&apos;attrito rallenta il moto.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Aste</translation>
    </message>
    <message>
        <source>One rod, or a second one hanging from the first.</source>
        <translation>Una sola asta, oppure una seconda appesa alla prima.</translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation>Piccole oscillazioni</translation>
    </message>
    <message>
        <source>Nearly upside down</source>
        <translation>Quasi capovolto</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Chaos, a hair apart</source>
        <translation>Caos, a un soffio di distanza</translation>
    </message>
    <message>
        <source>It has landed at x = %1 m.</source>
        <translation>È atterrato in x = %1 m.</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>Atterraggi</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Moto del proiettile</translation>
    </message>
    <message>
        <source>A throw, with and without air.</source>
        <translation>Un lancio, con e senza aria.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angolo</translation>
    </message>
    <message>
        <source>The angle of the throw above the ground.</source>
        <translation>L&apos;angolo di lancio rispetto al suolo.</translation>
    </message>
    <message>
        <source>The coefficient c in the force −c |v| v.</source>
        <translation>Il coefficiente c della forza −c |v| v.</translation>
    </message>
    <message>
        <source>Longest throw</source>
        <translation>Gittata massima</translation>
    </message>
    <message>
        <source>With air</source>
        <translation>Con l&apos;aria</translation>
    </message>
    <message>
        <source>Coarse Euler steps</source>
        <translation>Eulero a passi lunghi</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Gittata</translation>
    </message>
    <message>
        <source>Phase portrait: v against x</source>
        <translation>Ritratto di fase: v in funzione di x</translation>
    </message>
    <message>
        <source>Spring force</source>
        <translation>Forza elastica</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Forzante</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Molla</translation>
    </message>
    <message>
        <source>Oscillation, damping and resonance.</source>
        <translation>Oscillazione, smorzamento e risonanza.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Costante elastica</translation>
    </message>
    <message>
        <source>The constant k in Hooke&apos;s law, F = −k x.</source>
        <translation>La costante k della legge di Hooke, F = −k x.</translation>
    </message>
    <message>
        <source>The coefficient c in the force −c v.</source>
        <translation>Il coefficiente c della forza −c v.</translation>
    </message>
    <message>
        <source>The amplitude of a periodic force. 0 turns it off.</source>
        <translation>L&apos;ampiezza di una forza periodica. 0 la disattiva.</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>Pulsazione forzante</translation>
    </message>
    <message>
        <source>The angular frequency Ω. Resonance is near √(k/m).</source>
        <translation>La pulsazione Ω. La risonanza è vicina a √(k/m).</translation>
    </message>
    <message>
        <source>Damped</source>
        <translation>Moto smorzato</translation>
    </message>
    <message>
        <source>Critically damped</source>
        <translation>Smorzamento critico</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Risonanza</translation>
    </message>
    <message>
        <source>Euler blows up</source>
        <translation>Eulero diverge</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Errore massimo</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Ampiezza</translation>
    </message>
    <message>
        <source>The share of the cells that are filled at the start.</source>
        <translation>La frazione di celle piene all&apos;inizio.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Clessidra</translation>
    </message>
    <message>
        <source>Turned over</source>
        <translation>Capovolta</translation>
    </message>
    <message>
        <source>Each change turns the hourglass upside down.</source>
        <translation>Ogni modifica capovolge la clessidra.</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>Collo</translation>
    </message>
    <message>
        <source>The width of the narrowest row.</source>
        <translation>La larghezza della riga più stretta.</translation>
    </message>
    <message>
        <source>The share of the upper bulb that is filled at the start.</source>
        <translation>La frazione del bulbo superiore piena all&apos;inizio.</translation>
    </message>
    <message>
        <source>One grain at a time</source>
        <translation>Un granello alla volta</translation>
    </message>
    <message>
        <source>Wide neck</source>
        <translation>Collo largo</translation>
    </message>
    <message>
        <source>Above the neck</source>
        <translation>Sopra il collo</translation>
    </message>
    <message>
        <source>Below the neck</source>
        <translation>Sotto il collo</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Portata</translation>
    </message>
    <message>
        <source>The cell is now alive.</source>
        <translation>Ora la cella è viva.</translation>
    </message>
    <message>
        <source>The cell is now dead.</source>
        <translation>Ora la cella è morta.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Celle vicine</translation>
    </message>
    <message>
        <source>Read the three cells above as a binary number.</source>
        <translation>Si leggono le tre celle sopra come un numero binario.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regola</translation>
    </message>
    <message>
        <source>Take that bit of the rule&apos;s number.</source>
        <translation>Si prende il bit corrispondente del numero della regola.</translation>
    </message>
    <message>
        <source>How many of its eight neighbours are alive?</source>
        <translation>Quante delle sue otto vicine sono vive?</translation>
    </message>
    <message>
        <source>It lives. Is n among the digits after S?</source>
        <translation>È viva. n è tra le cifre dopo la S?</translation>
    </message>
    <message>
        <source>It is dead. Is n among the digits after B?</source>
        <translation>È morta. n è tra le cifre dopo la B?</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>Aliante</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>Astronave</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <translation>R-pentomino</translation>
    </message>
    <message>
        <source>Glider gun</source>
        <translation>Cannone di alianti</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Matita</translation>
    </message>
    <message>
        <source>Game of Life</source>
        <translation>Gioco della vita</translation>
    </message>
    <message>
        <source>Birth and survival by counting neighbours.</source>
        <translation>Le celle nascono e sopravvivono in base alle vicine.</translation>
    </message>
    <message>
        <source>B3/S23 means born with 3 neighbours, and surviving with 2 or 3. A number from 0 to 255 is a rule of one dimension.</source>
        <translation>B3/S23 significa che una cella nasce con 3 vicine e sopravvive con 2 o 3. Un numero da 0 a 255 è una regola unidimensionale.</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>Bordi periodici</translation>
    </message>
    <message>
        <source>Joins opposite edges. Otherwise all beyond the edge is dead.</source>
        <translation>Unisce i bordi opposti. Altrimenti tutte le celle oltre il bordo sono morte.</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>Una cella</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Casuale</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>What is there at the start.</source>
        <translation>Che cosa c&apos;è all&apos;inizio.</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regola %1</translation>
    </message>
    <message>
        <source>Living cells</source>
        <translation>Celle vive</translation>
    </message>
    <message>
        <source>Steam</source>
        <translation>Vapore</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Fumo</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Fiamma</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aria</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>Olio</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Acqua</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuoco</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Legno</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Parete</translation>
    </message>
    <message>
        <source>Cells changed by this pass: %1</source>
        <translation>Celle cambiate in questa passata: %1</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Caduta</translation>
    </message>
    <message>
        <source>A cell swaps with a lighter one below it.</source>
        <translation>Una cella si scambia con quella sotto, se questa è più leggera.</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Scivolamento</translation>
    </message>
    <message>
        <source>A cell that didn&apos;t fall may swap with a lighter one diagonally below.</source>
        <translation>Una cella che non è caduta può scambiarsi con una più leggera in basso in diagonale.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Espansione</translation>
    </message>
    <message>
        <source>A liquid runs up to 8 cells in its direction.</source>
        <translation>Un liquido scorre al massimo di 8 celle nella sua direzione.</translation>
    </message>
    <message>
        <source>React</source>
        <translation>Reazione</translation>
    </message>
    <message>
        <source>Fire spreads to wood and oil, and water puts it out.</source>
        <translation>Il fuoco si propaga al legno e all&apos;olio, e l&apos;acqua lo spegne.</translation>
    </message>
    <message>
        <source>Block of water</source>
        <translation>Blocco d&apos;acqua</translation>
    </message>
    <message>
        <source>Bonfire</source>
        <translation>Falò</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materiali</translation>
    </message>
    <message>
        <source>Sand, water, oil and fire in one grid.</source>
        <translation>Sabbia, acqua, olio e fuoco in una sola griglia.</translation>
    </message>
    <message>
        <source>The share of the cells that start with sand, water and oil, in equal parts.</source>
        <translation>La frazione di celle che all&apos;inizio contengono sabbia, acqua e olio, in parti uguali.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>Cells filled in each step by the spout at the top centre. 0 turns it off.</source>
        <translation>Le celle riempite a ogni passo dall&apos;imbuto in alto al centro. 0 lo chiude.</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>Materiale versato</translation>
    </message>
    <message>
        <source>What the spout pours.</source>
        <translation>Che cosa versa l&apos;imbuto.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vuoto</translation>
    </message>
    <message>
        <source>Rank by density</source>
        <translation>Ordine di densità</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blocco</translation>
    </message>
    <message>
        <source>Which block holds this cell in this step?</source>
        <translation>Quale blocco contiene questa cella in questo passo?</translation>
    </message>
    <message>
        <source>The one that starts at %1.</source>
        <translation>Quello che inizia in %1.</translation>
    </message>
    <message>
        <source>None. At the edge it waits for the next step.</source>
        <translation>Nessuno. Sul bordo la cella attende il passo successivo.</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Consultazione</translation>
    </message>
    <message>
        <source>new block = table[block]</source>
        <translation>nuovo blocco = tabella[blocco]</translation>
    </message>
    <message>
        <source>Grains are conserved.</source>
        <translation>I granelli si conservano.</translation>
    </message>
    <message>
        <source>Grains are not conserved.</source>
        <translation>I granelli non si conservano.</translation>
    </message>
    <message>
        <source>The rule is reversible.</source>
        <translation>La regola è reversibile.</translation>
    </message>
    <message>
        <source>The rule is not reversible.</source>
        <translation>La regola non è reversibile.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabella</translation>
    </message>
    <message>
        <source>What each 2 × 2 block becomes. Click a cell after an arrow to change it.</source>
        <translation>Che cosa diventa ogni blocco 2 × 2. Fai clic su una cella dopo una freccia per cambiarla.</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Regole personalizzate</translation>
    </message>
    <message>
        <source>Design an automaton from 16 blocks.</source>
        <translation>Progetta un automa a partire da 16 blocchi.</translation>
    </message>
    <message>
        <source>Lattice gas</source>
        <translation>Gas su reticolo</translation>
    </message>
    <message>
        <source>Growing squares</source>
        <translation>Quadrati che crescono</translation>
    </message>
    <message>
        <source>Mean row</source>
        <translation>Riga media</translation>
    </message>
    <message>
        <source>Conserves grains (1 or 0)</source>
        <translation>Conserva i granelli (1 o 0)</translation>
    </message>
    <message>
        <source>Reversible (1 or 0)</source>
        <translation>Reversibile (1 o 0)</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vento</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Bufera di neve</translation>
    </message>
    <message>
        <source>Gusts carry flakes until they settle.</source>
        <translation>Le raffiche portano i fiocchi finché non si posano.</translation>
    </message>
    <message>
        <source>The mean speed of the wind.</source>
        <translation>La velocità media del vento.</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>Raffiche</translation>
    </message>
    <message>
        <source>How far the wind&apos;s speed swings about its mean.</source>
        <translation>Di quanto la velocità del vento oscilla attorno alla media.</translation>
    </message>
    <message>
        <source>The drag coefficient for each kilogram. Gravity divided by it is the terminal speed.</source>
        <translation>Il coefficiente di resistenza dell&apos;aria per chilogrammo. L&apos;accelerazione di gravità divisa per questo valore dà la velocità limite.</translation>
    </message>
    <message>
        <source>Fresh snow</source>
        <translation>Neve fresca</translation>
    </message>
    <message>
        <source>The rate at which settled flakes return to the cloud.</source>
        <translation>La rapidità con cui i fiocchi posati tornano nella nuvola.</translation>
    </message>
    <message>
        <source>Flakes</source>
        <translation>Fiocchi</translation>
    </message>
    <message>
        <source>How many flakes there are, in the air and on the ground.</source>
        <translation>Il numero di fiocchi, in aria e al suolo.</translation>
    </message>
    <message>
        <source>Still air</source>
        <translation>Aria ferma</translation>
    </message>
    <message>
        <source>Gale</source>
        <translation>Burrasca</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Visibilità zero</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>In aria</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>Al suolo</translation>
    </message>
    <message>
        <source>Mean falling speed</source>
        <translation>Velocità media di caduta</translation>
    </message>
    <message>
        <source>Terminal speed in still air</source>
        <translation>Velocità limite in aria ferma</translation>
    </message>
    <message>
        <source>Flake %1</source>
        <translation>Fiocco %1</translation>
    </message>
    <message>
        <source>Wind speed against time</source>
        <translation>Velocità del vento in funzione del tempo</translation>
    </message>
    <message>
        <source>Largest error with %1</source>
        <translation>Errore massimo con %1</translation>
    </message>
    <message>
        <source>The size of a step</source>
        <translation>La lunghezza del passo</translation>
    </message>
    <message>
        <source>Half the time step, half the error.</source>
        <translation>Metà passo temporale, metà errore.</translation>
    </message>
    <message>
        <source>The time from one gust to the next.</source>
        <translation>Il tempo tra una raffica e la successiva.</translation>
    </message>
    <message>
        <source>Fine steps</source>
        <translation>Passi brevi</translation>
    </message>
    <message>
        <source>Steady wind</source>
        <translation>Vento costante</translation>
    </message>
    <message>
        <source>Steps that miss the gusts</source>
        <translation>Passi che saltano le raffiche</translation>
    </message>
    <message>
        <source>Two media</source>
        <translation>Due mezzi</translation>
    </message>
    <message>
        <source>Part of a pulse passes, and part returns.</source>
        <translation>Parte di un impulso passa, parte torna indietro.</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>Giunzione</translation>
    </message>
    <message>
        <source>Where the two strings meet, as a share of the length.</source>
        <translation>Dove si uniscono le due corde, come frazione della lunghezza.</translation>
    </message>
    <message>
        <source>Into a lighter string</source>
        <translation>Verso una corda più leggera</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Corde uguali</translation>
    </message>
    <message>
        <source>Almost a wall</source>
        <translation>Quasi una parete</translation>
    </message>
    <message>
        <source>Reflected, measured</source>
        <translation>Riflesso, misurato</translation>
    </message>
    <message>
        <source>Transmitted, measured</source>
        <translation>Trasmesso, misurato</translation>
    </message>
    <message>
        <source>Reflected, from theory</source>
        <translation>Riflesso, teorico</translation>
    </message>
    <message>
        <source>Transmitted, from theory</source>
        <translation>Trasmesso, teorico</translation>
    </message>
    <message>
        <source>Height of the knot</source>
        <translation>Altezza della giunzione</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Cella %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lunghezza</translation>
    </message>
    <message>
        <source>The length of the string.</source>
        <translation>La lunghezza della corda.</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tensione</translation>
    </message>
    <message>
        <source>Waves travel at √(tension / density).</source>
        <translation>Le onde viaggiano alla velocità √(tensione / densità lineare).</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celle</translation>
    </message>
    <message>
        <source>More cells follow finer detail, and need shorter steps.</source>
        <translation>Più celle colgono dettagli più fini, ma richiedono passi più brevi.</translation>
    </message>
    <message>
        <source>Courant number</source>
        <translation>Numero di Courant</translation>
    </message>
    <message>
        <source>How many cells a wave travels in a step. It sets the time step, and above 1 the method is unstable.</source>
        <translation>Quante celle percorre un&apos;onda in un passo. Determina il passo temporale, e oltre 1 il metodo è instabile.</translation>
    </message>
    <message>
        <source>The mass of one metre of string.</source>
        <translation>La massa di un metro di corda.</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Richiamo</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Estremità</translation>
    </message>
    <message>
        <source>Set the ghost cell beyond each end.</source>
        <translation>Si imposta la cella fantasma oltre ciascuna estremità.</translation>
    </message>
    <message>
        <source>Amplitude of each mode</source>
        <translation>Ampiezza di ogni modo</translation>
    </message>
    <message>
        <source>Frequency %1</source>
        <translation>Frequenza %1</translation>
    </message>
    <message>
        <source>The string resonates at whole multiples of c / 2L.</source>
        <translation>La corda risuona ai multipli interi di c / 2L.</translation>
    </message>
    <message>
        <source>Drive %1</source>
        <translation>Forzante %1</translation>
    </message>
    <message>
        <source>Amplitude of mode %1</source>
        <translation>Ampiezza del modo %1</translation>
    </message>
    <message>
        <source>Standing waves</source>
        <translation>Onde stazionarie</translation>
    </message>
    <message>
        <source>Resonance, modes and beats.</source>
        <translation>Risonanza, modi e battimenti.</translation>
    </message>
    <message>
        <source>Fundamental</source>
        <translation>Fondamentale</translation>
    </message>
    <message>
        <source>Off resonance</source>
        <translation>Fuori risonanza</translation>
    </message>
    <message>
        <source>Two modes at once</source>
        <translation>Due modi insieme</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Battimenti</translation>
    </message>
    <message>
        <source>Height at 0.3 L</source>
        <translation>Altezza in 0,3 L</translation>
    </message>
    <message>
        <source>Pluck</source>
        <translation>Pizzica</translation>
    </message>
    <message>
        <source>The string&apos;s past, with the present at the top</source>
        <translation>Storia della corda (presente in alto)</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fissa</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libera</translation>
    </message>
    <message>
        <source>Absorbing</source>
        <translation>Assorbente</translation>
    </message>
    <message>
        <source>A fixed end sends a pulse back upside down, a free end upright, and an absorbing end not at all.</source>
        <translation>Un&apos;estremità fissa riflette l&apos;impulso capovolto, una libera lo riflette dritto, una assorbente non lo riflette affatto.</translation>
    </message>
    <message>
        <source>String</source>
        <translation>Corda</translation>
    </message>
    <message>
        <source>The wave equation, cell by cell.</source>
        <translation>L&apos;equazione delle onde, cella per cella.</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>Estremità sinistra</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>Estremità destra</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>Where the height is measured, as a share of the length.</source>
        <translation>Dove si misura l&apos;altezza, come frazione della lunghezza.</translation>
    </message>
    <message>
        <source>Free ends</source>
        <translation>Estremità libere</translation>
    </message>
    <message>
        <source>Few cells</source>
        <translation>Poche celle</translation>
    </message>
    <message>
        <source>Just unstable</source>
        <translation>Appena instabile</translation>
    </message>
    <message>
        <source>Height at the probe</source>
        <translation>Altezza alla sonda</translation>
    </message>
    <message>
        <source>Largest height</source>
        <translation>Altezza massima</translation>
    </message>
    <message>
        <source>Wave speed from theory</source>
        <translation>Velocità teorica dell&apos;onda</translation>
    </message>
    <message>
        <source>The Courant number is above 1: a wave travels more than one cell in a step, but each cell hears only from its neighbours. The shortest ripples then grow in every step.</source>
        <translation>Il numero di Courant è maggiore di 1: un&apos;onda percorre più di una cella in un passo, ma ogni cella riceve informazioni solo dalle vicine. Le increspature più corte crescono quindi a ogni passo.</translation>
    </message>
    <message>
        <source>Repeat until the step is used up.</source>
        <translation>Si ripete finché il passo non è esaurito.</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Bilancio</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Spiaggia</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>Crollo di una diga</translation>
    </message>
    <message>
        <source>Shallow water</source>
        <translation>Acque basse</translation>
    </message>
    <message>
        <source>A bump, a beach and a dam break.</source>
        <translation>Onde in una vasca, una spiaggia e una diga.</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Onda isolata</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Vasca</translation>
    </message>
    <message>
        <source>The shape of the bed and of the water at the start.</source>
        <translation>La forma del fondale e dell&apos;acqua all&apos;inizio.</translation>
    </message>
    <message>
        <source>Small waves travel at √(gravity × depth).</source>
        <translation>Le onde piccole viaggiano alla velocità √(gravità × profondità).</translation>
    </message>
    <message>
        <source>How far the water is raised at the start, as a share of the depth.</source>
        <translation>Di quanto è sollevata l&apos;acqua all&apos;inizio, come frazione della profondità.</translation>
    </message>
    <message>
        <source>Below the dam</source>
        <translation>Livello a valle</translation>
    </message>
    <message>
        <source>The depth on the low side of the dam, as a share of the depth.</source>
        <translation>Il livello dell&apos;acqua a valle della diga, come frazione della profondità.</translation>
    </message>
    <message>
        <source>The length of the tank.</source>
        <translation>La lunghezza della vasca.</translation>
    </message>
    <message>
        <source>Lake at rest</source>
        <translation>Lago in quiete</translation>
    </message>
    <message>
        <source>Volume per metre of width</source>
        <translation>Volume per metro di larghezza</translation>
    </message>
    <message>
        <source>Add water</source>
        <translation>Aggiungi acqua</translation>
    </message>
    <message>
        <source>A hundred thousand</source>
        <translation>Centomila</translation>
    </message>
    <message>
        <source>A million</source>
        <translation>Un milione</translation>
    </message>
    <message>
        <source>Without air</source>
        <translation>Senza aria</translation>
    </message>
    <message>
        <source>Adaptive steps</source>
        <translation>Passi adattivi</translation>
    </message>
    <message>
        <source>The method that takes a step. The first four have the orders of accuracy 1, 1, 2 and 4. The adaptive one splits a step wherever its error would be too large.</source>
        <translation>Il metodo che calcola un passo. I primi quattro hanno ordine di accuratezza 1, 1, 2 e 4. Quello adattivo suddivide un passo ovunque l&apos;errore sarebbe troppo grande.</translation>
    </message>
    <message>
        <source>The error is %1 of the tolerance, so this sub-step is kept.</source>
        <translation>L&apos;errore è %1 volte la tolleranza, quindi questo sottopasso viene tenuto.</translation>
    </message>
    <message>
        <source>The error is %1 times the tolerance, but no tries are left.</source>
        <translation>L&apos;errore è %1 volte la tolleranza, ma i tentativi sono finiti.</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <translation>Sottopassi</translation>
    </message>
    <message>
        <source>Repeat until the step is used up, each time as far as the error allows.</source>
        <translation>Ripeti finché il passo è esaurito, ogni volta fin dove l&apos;errore lo consente.</translation>
    </message>
    <message>
        <source>One sub-step of %1 s was enough.</source>
        <translation>È bastato un sottopasso di %1 s.</translation>
    </message>
    <message>
        <source>Sub-steps: %1, from %2 s to %3 s long.</source>
        <translation>Sottopassi: %1, lunghi da %2 s a %3 s.</translation>
    </message>
    <message>
        <source>The force in newtons, from x, y, vx, vy, t, m, a, b and c. You can use + − * / ^ &lt; &gt;, pi, e, sin, cos, tan, atan2, exp, ln, log10, sqrt, abs, sign, min and max.</source>
        <translation>La forza in newton, in funzione di x, y, vx, vy, t, m, a, b e c. Puoi usare + − * / ^ &lt; &gt;, pi, e, sin, cos, tan, atan2, exp, ln, log10, sqrt, abs, sign, min e max.</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>Tutti gli altri</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Drift and kick in turn. A group of more than two stars halves its step.</source>
        <translation>Alterna moto libero e impulsi. Un gruppo di più di due stelle dimezza il suo passo.</translation>
    </message>
    <message>
        <source>Which grains in the row above, at most 3 columns away, can&apos;t fall?</source>
        <translation>Quali granelli della riga sopra, al massimo a 3 colonne di distanza, non possono cadere?</translation>
    </message>
    <message>
        <source>Grains that can slide into this hole: %1</source>
        <translation>Granelli che possono scivolare in questo vuoto: %1</translation>
    </message>
    <message>
        <source>One of them slides in, at random. If there is none, the grain above falls.</source>
        <translation>Uno di loro, a caso, ci scivola dentro. Se non ce ne sono, cade il granello che sta sopra.</translation>
    </message>
    <message>
        <source>The cell stays empty.</source>
        <translation>La cella resta vuota.</translation>
    </message>
    <message>
        <source>Every empty cell takes a turn, from the bottom row upwards.</source>
        <translation>Ogni cella vuota ha il suo turno, dalla riga più bassa in su.</translation>
    </message>
    <message>
        <source>Grains above the neck: %1 → %2</source>
        <translation>Granelli sopra il collo: %1 → %2</translation>
    </message>
    <message>
        <source>Grains through the neck: %1</source>
        <translation>Granelli passati dal collo: %1</translation>
    </message>
    <message>
        <source>U-tube</source>
        <translation>Tubo a U</translation>
    </message>
    <message>
        <source>A cell of liquid goes from %1 to %2. Cells moved in all: %3</source>
        <translation>Una cella di liquido va da %1 a %2. Celle spostate in tutto: %3</translation>
    </message>
    <message>
        <source>Water and oil each have their turn in every eighth step.</source>
        <translation>L&apos;acqua e l&apos;olio hanno ciascuno il proprio turno ogni otto passi.</translation>
    </message>
    <message>
        <source>Level out</source>
        <translation>Livellamento</translation>
    </message>
    <message>
        <source>In connected vessels, liquid goes to a level that is lower by more than 1. Level = height + 0.8 × depth of the oil on top.</source>
        <translation>Nei vasi comunicanti il liquido va verso un livello più basso di oltre 1. Livello = altezza + 0,8 × spessore dell&apos;olio sovrastante.</translation>
    </message>
    <message>
        <source>The method that takes a step. The last one splits a step that is too long for the drag or the gusts.</source>
        <translation>Il metodo che esegue un passo. L&apos;ultimo suddivide un passo troppo lungo per la resistenza dell&apos;aria o per le raffiche.</translation>
    </message>
    <message>
        <source>Verlet in parts</source>
        <translation>Verlet in più parti</translation>
    </message>
    <message>
        <source>Cells in use</source>
        <translation>Celle in uso</translation>
    </message>
    <message>
        <source>The least number of cells. A string whose waves are short gets as many more as they need.</source>
        <translation>Il numero minimo di celle. Una corda con onde corte ne riceve quante ne servono in più.</translation>
    </message>
    <message>
        <source>Depths at the sides</source>
        <translation>Profondità ai lati</translation>
    </message>
    <message>
        <source>Bed on the left</source>
        <translation>Fondale a sinistra</translation>
    </message>
    <message>
        <source>Flux on the left</source>
        <translation>Flusso a sinistra</translation>
    </message>
    <message>
        <source>Bed on the right</source>
        <translation>Fondale a destra</translation>
    </message>
    <message>
        <source>Flux on the right</source>
        <translation>Flusso a destra</translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation>Adesivi</translation>
    </message>
    <message>
        <source>Glues the discs together when they touch, whatever the restitution. Smooth discs slide apart after a glancing blow.</source>
        <translation>Incolla i dischi quando si toccano, qualunque sia il coefficiente di restituzione. Dopo un urto di striscio i dischi lisci scivolano via l’uno dall’altro.</translation>
    </message>
    <message>
        <source>How often does it bounce in this step?</source>
        <translation>Quante volte rimbalza in questo passo?</translation>
    </message>
    <message>
        <source>Bounces: %1.</source>
        <translation>Rimbalzi: %1.</translation>
    </message>
    <message>
        <source>Bounces: %1. Only the first %2 and the last flight are shown.</source>
        <translation>Rimbalzi: %1. Sono mostrati solo i primi %2 e l’ultimo volo.</translation>
    </message>
    <message>
        <source>The discs are jammed, so the piston has stopped.</source>
        <translation>I dischi sono incastrati, quindi il pistone si è fermato.</translation>
    </message>
    <message>
        <source>How fast the piston moves to its new place.</source>
        <translation>La velocità con cui il pistone raggiunge la nuova posizione.</translation>
    </message>
    <message>
        <source>Sand runs through a narrow neck.</source>
        <translation>La sabbia scorre attraverso un collo stretto.</translation>
    </message>
    <message>
        <source>Own pattern</source>
        <translation>Personale</translation>
    </message>
    <message>
        <source>The cells of “Own pattern”, in RLE: b is dead, o is alive and $ ends a row. You can also paste or drop a whole RLE or .cells file on the scene.</source>
        <translation>Le celle della figura «Personale», in RLE: b è morta, o è viva e $ chiude una riga. Puoi anche incollare o trascinare sulla scena un intero file RLE o .cells.</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Quantità di moto totale</translation>
    </message>
    <message>
        <source>Look upwards</source>
        <translation>Celle sopra</translation>
    </message>
    <message>
        <source>%1, with the pull a from outside this star&apos;s group of %2</source>
        <translation>%1, con l&apos;attrazione a dall&apos;esterno del gruppo di questa stella, che ne conta %2</translation>
    </message>
    <message>
        <source>It starts again at the top.</source>
        <translation>Riparte dall&apos;alto.</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>esatta</translation>
    </message>
    <message>
        <source>The largest error so far, or that at the worst moment of this step.</source>
        <translation>L&apos;errore massimo finora, oppure quello nell&apos;istante peggiore di questo passo.</translation>
    </message>
    <message>
        <source>old</source>
        <translation>prima</translation>
    </message>
    <message>
        <source>left</source>
        <translation>sinistra</translation>
    </message>
    <message>
        <source>right</source>
        <translation>destra</translation>
    </message>
</context>
<context>
    <name>lesson</name>
    <message>
        <source>Lessons of the course</source>
        <translation>Lezioni del corso</translation>
    </message>
    <message>
        <source>This course has no lesson on this scenario. Its lessons are in the list above.</source>
        <translation>Questo corso non ha una lezione su questo scenario. Le sue lezioni sono nell’elenco qui sopra.</translation>
    </message>
    <message>
        <source>On to the exercises</source>
        <translation>Passa agli esercizi</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lezione successiva</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Exercise %1, solved</source>
        <translation>Esercizio %1, risolto</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Esercizio %1</translation>
    </message>
    <message>
        <source>Open this address in your browser?</source>
        <translation>Vuoi aprire questo indirizzo nel browser?</translation>
    </message>
    <message>
        <source>Make a lesson from this run</source>
        <translation>Crea una lezione da questa esecuzione</translation>
    </message>
    <message>
        <source>Choose your course&apos;s folder, or an empty one</source>
        <translation>Scegli la cartella del tuo corso, oppure una vuota</translation>
    </message>
    <message>
        <source>The lesson&apos;s files are in %1. Edit them with any text editor.</source>
        <translation>I file della lezione sono in %1. Puoi modificarli con qualsiasi editor di testo.</translation>
    </message>
    <message>
        <source>Check the course</source>
        <translation>Controlla il corso</translation>
    </message>
    <message>
        <source>Choose the course&apos;s folder</source>
        <translation>Scegli la cartella del corso</translation>
    </message>
    <message>
        <source>Make a lesson from this run…</source>
        <translation>Crea una lezione da questa esecuzione…</translation>
    </message>
    <message>
        <source>The lesson&apos;s run</source>
        <translation>Esecuzione della lezione</translation>
    </message>
    <message>
        <source>It happened as you predicted</source>
        <translation>È andata come avevi previsto</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>La tua previsione</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Che cosa è successo</translation>
    </message>
    <message>
        <source>Compare it with what you have just seen.</source>
        <translation>Confrontala con ciò che hai appena visto.</translation>
    </message>
    <message>
        <source>Your prediction: %1</source>
        <translation>La tua previsione: %1</translation>
    </message>
    <message>
        <source>Predict and go on</source>
        <translation>Prevedi e continua</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Packed course</source>
        <translation>Pacchetto del corso</translation>
    </message>
    <message>
        <source>Add a course from a file…</source>
        <translation>Aggiungi un corso da un file…</translation>
    </message>
    <message>
        <source>Remove this course from the list</source>
        <translation>Togli questo corso dall’elenco</translation>
    </message>
    <message>
        <source>Open a course&apos;s folder…</source>
        <translation>Apri la cartella di un corso…</translation>
    </message>
    <message>
        <source>Pack the course for the class…</source>
        <translation>Crea il pacchetto per la classe…</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Torna alla lezione</translation>
    </message>
</context>
<context>
    <name>look</name>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Proiettore</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Dimensione del testo</translation>
    </message>
</context>
<context>
    <name>marking</name>
    <message>
        <source>It is not a Passo hand-in.</source>
        <translation>Non è una consegna di Passo.</translation>
    </message>
    <message>
        <source>The course has no exercise “%1”.</source>
        <translation>Il corso non ha un esercizio «%1».</translation>
    </message>
    <message>
        <source>The file says that “%1” was solved, but the replay disagrees.</source>
        <translation>Secondo il file «%1» è stato risolto, ma la riesecuzione non lo conferma.</translation>
    </message>
    <message>
        <source>The course has to be repaired first. %1</source>
        <translation>Prima bisogna sistemare il corso. %1</translation>
    </message>
    <message>
        <source>It belongs to the course “%1”.</source>
        <translation>Appartiene al corso «%1».</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Studente</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Risolti</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Tentativi</translation>
    </message>
    <message>
        <source>Open the attempt</source>
        <translation>Apri il tentativo</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Esporta come CSV…</translation>
    </message>
    <message>
        <source>Every mark comes from a replay. The number beside it counts the attempts.</source>
        <translation>Ogni risultato è verificato rieseguendo i tentativi. Il numero accanto indica quanti sono.</translation>
    </message>
    <message>
        <source>Choose a cell to see its attempts.</source>
        <translation>Scegli una cella per vederne i tentativi.</translation>
    </message>
    <message>
        <source>Hand-in</source>
        <translation>Consegna</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>Scegli la cartella delle consegne</translation>
    </message>
    <message>
        <source>Export your hand-in…</source>
        <translation>Esporta la tua consegna…</translation>
    </message>
    <message>
        <source>Mark hand-ins…</source>
        <translation>Correggi le consegne…</translation>
    </message>
    <message>
        <source>Your hand-in is in %1.</source>
        <translation>La tua consegna è in %1.</translation>
    </message>
    <message>
        <source>“%1” passed in another version of Passo, whose results differ. It fails in this one, and is not counted as wrong.</source>
        <translation>«%1» è stato superato in un&apos;altra versione di Passo, che dà risultati diversi. In questa non è superato, e non conta come errore.</translation>
    </message>
    <message>
        <source>Files passed over, because they are no hand-ins: %1</source>
        <translation>File saltati perché non sono consegne: %1</translation>
    </message>
    <message>
        <source>The folder “%1” holds no hand-ins.</source>
        <translation>La cartella «%1» non contiene consegne.</translation>
    </message>
    <message>
        <source>“%1” was passed over, because it is no hand-in.</source>
        <translation>«%1» è stato saltato perché non è una consegna.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>up to %1, from your teacher</source>
        <translation>fino a %1, dal docente</translation>
    </message>
    <message>
        <source>Solved: %1 of %2. Points: %3 of %4. Lessons not begun: %5.</source>
        <translation>Risolti: %1 su %2. Punti: %3 su %4. Lezioni non iniziate: %5.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Stampa…</translation>
    </message>
    <message>
        <source>Summary and hand-in…</source>
        <translation>Riepilogo e consegna…</translation>
    </message>
    <message>
        <source>Points: %1 of %2. Attempts: %3.</source>
        <translation>Punti: %1 su %2. Tentativi: %3.</translation>
    </message>
    <message>
        <source>“%1” was changed after it had been solved. The answer fails now, and is not counted as wrong.</source>
        <translation>«%1» è stato modificato dopo essere stato risolto. Ora la risposta non vale, ma non è contata come errata.</translation>
    </message>
</context>
<context>
    <name>measurements</name>
    <message>
        <source>It is not text in the encoding %1.</source>
        <translation>Non è un testo nella codifica %1.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codifica</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Separatore</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Separatore decimale</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulazione</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto e virgola</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgola</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barra verticale</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Import measurements</source>
        <translation>Importa misure</translation>
    </message>
    <message>
        <source>Count the time from the first row</source>
        <translation>Conta il tempo dalla prima riga</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
    <message>
        <source>Measured values</source>
        <translation>Valori misurati</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Confronta con</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatico</translation>
    </message>
    <message>
        <source>Unit of “%1”</source>
        <translation>Unità di «%1»</translation>
    </message>
    <message>
        <source>Choose the unit</source>
        <translation>Scegli l’unità</translation>
    </message>
    <message>
        <source>Rows read: %1.</source>
        <translation>Righe lette: %1.</translation>
    </message>
    <message>
        <source>%1 Choose under “%2” above.</source>
        <translation>%1 Scegli qui sopra, alla voce «%2».</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonna %1</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>senza unità</translation>
    </message>
    <message>
        <source>The time and the values need a column each.</source>
        <translation>Il tempo e i valori devono stare in due colonne diverse.</translation>
    </message>
    <message>
        <source>Passo can&apos;t convert the unit of “%1” to the one it is compared with. Choose another quantity, or say which unit is meant.</source>
        <translation>Passo non sa convertire l’unità di «%1» in quella della grandezza di confronto. Scegli un’altra grandezza, oppure indica quale unità intendi.</translation>
    </message>
    <message>
        <source>No row has both a time and a value.</source>
        <translation>Nessuna riga ha sia un tempo sia un valore.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importa…</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>Incolla…</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Appunti</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Line %1 can be split as “%2” or as “%3”.</source>
        <translation>La riga %1 si può dividere come «%2» o come «%3».</translation>
    </message>
    <message>
        <source>In line %1, “%2” may have three decimals, or mean %3.</source>
        <translation>Alla riga %1, «%2» può avere tre decimali oppure valere %3.</translation>
    </message>
    <message>
        <source>It has more than %1 columns.</source>
        <translation>Ha più di %1 colonne.</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, but the header has only %3.</source>
        <translation>La riga %1 ha %2 celle, ma l’intestazione ne ha solo %3.</translation>
    </message>
    <message>
        <source>Cells that are no numbers are not plotted. Their count is %1, and the first is “%2” in line %3.</source>
        <translation>Le celle non numeriche non compaiono nel grafico (in tutto: %1). La prima è «%2», alla riga %3 del file.</translation>
    </message>
    <message>
        <source>It has more than %1 lines.</source>
        <translation>Ha più di %1 righe.</translation>
    </message>
    <message>
        <source>It has more than %1 cells.</source>
        <translation>Ha più di %1 celle.</translation>
    </message>
    <message>
        <source>The quotation mark in line %1 is never closed.</source>
        <translation>Le virgolette alla riga %1 non vengono mai chiuse.</translation>
    </message>
    <message>
        <source>It has no rows of numbers.</source>
        <translation>Non contiene righe di numeri.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Misure</translation>
    </message>
    <message>
        <source>RMS %1</source>
        <translation>RMS %1</translation>
    </message>
    <message>
        <source>%1 Choose with %2 %3.</source>
        <translation>%1 Scegli con %2 %3.</translation>
    </message>
    <message>
        <source>Its encoding can&apos;t be told from its words.</source>
        <translation>Dalle sue parole non si riesce a riconoscere la codifica.</translation>
    </message>
    <message>
        <source>It is damaged, or was not saved or copied to its end.</source>
        <translation>È danneggiato, oppure non è stato salvato o copiato fino in fondo.</translation>
    </message>
    <message>
        <source>It is protected by a password. Save it again without one.</source>
        <translation>È protetto da una password. Salvalo di nuovo senza.</translation>
    </message>
    <message>
        <source>It holds more than %1 files.</source>
        <translation>Contiene più di %1 file.</translation>
    </message>
    <message>
        <source>Unpacked, “%1” in it is larger than %2 MB.</source>
        <translation>Una volta estratto, «%1» al suo interno supera %2 MB.</translation>
    </message>
    <message>
        <source>It is packed in a way that Passo doesn&apos;t read. Unpack it first.</source>
        <translation>È compresso in un modo che Passo non legge. Prima estrailo.</translation>
    </message>
    <message>
        <source>The header also says: %1.</source>
        <translation>L’intestazione indica anche: %1.</translation>
    </message>
    <message>
        <source>The interval between rows must be more than 0.</source>
        <translation>L’intervallo tra le righe deve essere maggiore di 0.</translation>
    </message>
    <message>
        <source>In “%1” a comma may be a decimal mark, or stand between two values.</source>
        <translation>In «%1» una virgola può separare i decimali oppure due valori.</translation>
    </message>
    <message>
        <source>It is an archive with no CSV or text file in it. If it holds a workbook, unpack that first. Otherwise export the table as CSV.</source>
        <translation>È un archivio senza file CSV o di testo. Se contiene una cartella di lavoro, prima estraila. Altrimenti esporta la tabella in CSV.</translation>
    </message>
    <message>
        <source>Passo doesn&apos;t read .xlsb. Save it as .xlsx.</source>
        <translation>Passo non legge i file .xlsb. Salvalo come .xlsx.</translation>
    </message>
    <message>
        <source>It is a document without any sheet of cells.</source>
        <translation>È un documento senza alcun foglio di celle.</translation>
    </message>
    <message>
        <source>Line %1 is empty, so it can&apos;t be the header.</source>
        <translation>La riga %1 è vuota, quindi non può essere l’intestazione.</translation>
    </message>
    <message>
        <source>Lines without the usual labels are left out. Their count is %1, and the first is line %2.</source>
        <translation>Le righe senza le solite etichette sono tralasciate. Sono %1, e la prima è la riga %2.</translation>
    </message>
    <message>
        <source>It is text, which has no sheets to choose from.</source>
        <translation>È un testo, che non ha fogli tra cui scegliere.</translation>
    </message>
    <message>
        <source>It has no sheet “%1”.</source>
        <translation>Non ha un foglio «%1».</translation>
    </message>
    <message>
        <source>It is not a table, but a file of the kind %1. Export the table as CSV from the program that made it.</source>
        <translation>Non è una tabella, ma un file di tipo %1. Esporta la tabella in CSV dal programma che l’ha creato.</translation>
    </message>
    <message>
        <source>Its cells hold more than %1 MB of text.</source>
        <translation>Le sue celle contengono più di %1 MB di testo.</translation>
    </message>
    <message>
        <source>It is damaged, protected by a password, or another document than a workbook. If a spreadsheet opens it, save it as .xlsx.</source>
        <translation>È danneggiato, protetto da una password, oppure non è una cartella di lavoro. Se un foglio di calcolo lo apre, salvalo come .xlsx.</translation>
    </message>
    <message>
        <source>In an .xls file, cells with a formula, a date or a time are read as empty. To get them, save it as .xlsx.</source>
        <translation>In un file .xls le celle con una formula, una data o un orario sono lette come vuote. Per averle, salvalo come .xlsx.</translation>
    </message>
    <message>
        <source>Some formulas were saved without their results. Open it in a spreadsheet, and save it again.</source>
        <translation>Alcune formule sono state salvate senza i loro risultati. Aprilo in un foglio di calcolo e salvalo di nuovo.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervallo</translation>
    </message>
    <message>
        <source>First time</source>
        <translation>Inizio</translation>
    </message>
    <message>
        <source>Equal intervals</source>
        <translation>Intervalli uguali</translation>
    </message>
    <message>
        <source>Give the time between two rows, such as 0.02 or 1/30, or choose a column for the time.</source>
        <translation>Indica il tempo tra due righe, per esempio 0,02 o 1/30, oppure scegli una colonna per il tempo.</translation>
    </message>
    <message>
        <source>The file gives no unit for “%1”. Choose the one that is meant.</source>
        <translation>Il file non indica l’unità di «%1». Scegli quella giusta.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Foglio</translation>
    </message>
    <message>
        <source>Line with the names of the columns</source>
        <translation>Riga con i nomi delle colonne</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Nessuna intestazione</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Riga %1</translation>
    </message>
    <message>
        <source>This is “%1”. --sheet picks another: %2.</source>
        <translation>Questo è «%1». Con --sheet ne scegli un altro: %2.</translation>
    </message>
    <message>
        <source>%1 Convert the file with “passo table” first.</source>
        <translation>%1 Converti prima il file con «passo table».</translation>
    </message>
    <message>
        <source>This is “%1”. “passo table --sheet” converts another: %2.</source>
        <translation>Questo è «%1». Con «passo table --sheet» ne converti un altro: %2.</translation>
    </message>
    <message>
        <source>A quantity has one measurement, so “%1” has replaced “%2”. Undo brings it back.</source>
        <translation>Ogni grandezza ha una sola serie di misure, quindi «%1» ha sostituito «%2». Con Annulla la recuperi.</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>Reset all parameters</source>
        <translation>Ripristina tutti i parametri</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linea temporale</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità di riproduzione</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Rimpicciolisci</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Dimensione pennello</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>Passa a</translation>
    </message>
    <message>
        <source>Previous branch</source>
        <translation>Ramo precedente</translation>
    </message>
    <message>
        <source>Next branch</source>
        <translation>Ramo successivo</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Confronta</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Confronta con</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Affiancati</translation>
    </message>
    <message>
        <source>Rename this branch…</source>
        <translation>Rinomina questo ramo…</translation>
    </message>
    <message>
        <source>Delete this branch</source>
        <translation>Elimina questo ramo</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rifai</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rifai: %1</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Annulla: %1</translation>
    </message>
    <message>
        <source>Select the next object</source>
        <translation>Seleziona l&apos;oggetto successivo</translation>
    </message>
    <message>
        <source>Select the previous object</source>
        <translation>Seleziona l&apos;oggetto precedente</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Deseleziona</translation>
    </message>
    <message>
        <source>Reset the scenario</source>
        <translation>Ripristina lo scenario</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>About Passo</source>
        <translation>Informazioni su Passo</translation>
    </message>
    <message>
        <source>Show while presenting</source>
        <translation>Mostra in presentazione</translation>
    </message>
    <message>
        <source>Playback buttons</source>
        <translation>Pulsanti di riproduzione</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presenta</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Oscura lo schermo</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>Aggiungi un segnalibro</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>Segnalibro successivo</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>Segnalibro precedente</translation>
    </message>
    <message>
        <source>Reveal what follows</source>
        <translation>Svela il seguito</translation>
    </message>
    <message>
        <source>Clicker takes single steps</source>
        <translation>Telecomando passo per passo</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Riflettore</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Penna</translation>
    </message>
    <message>
        <source>Wipe the drawing</source>
        <translation>Cancella il disegno</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>Ri&amp;produzione</translation>
    </message>
    <message>
        <source>&amp;Branches</source>
        <translation>&amp;Rami</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Strumenti</translation>
    </message>
    <message>
        <source>&amp;Lecture</source>
        <translation>Pr&amp;esentazione</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>Restore the default layout</source>
        <translation>Ripristina la disposizione predefinita</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Riproduci o metti in pausa</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Più veloce</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Più lento</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Riproduci all&apos;indietro</translation>
    </message>
    <message>
        <source>Run until the next bounce</source>
        <translation>Esegui fino al prossimo rimbalzo</translation>
    </message>
    <message>
        <source>Run until a value…</source>
        <translation>Esegui fino a un valore…</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Passo avanti</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Passo indietro</translation>
    </message>
    <message>
        <source>Forward by %1 steps</source>
        <translation>Avanti di %1 passi</translation>
    </message>
    <message>
        <source>Back by %1 steps</source>
        <translation>Indietro di %1 passi</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Vai all&apos;inizio</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Vai alla fine</translation>
    </message>
    <message>
        <source>Go to step…</source>
        <translation>Vai al passo…</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleziona</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Righello</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>Goniometro</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>Cronometro</translation>
    </message>
    <message>
        <source>Start or stop the stopwatch</source>
        <translation>Avvia o ferma il cronometro</translation>
    </message>
    <message>
        <source>Components of arrows</source>
        <translation>Componenti dei vettori</translation>
    </message>
    <message>
        <source>Values of arrows</source>
        <translation>Valori dei vettori</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Scie</translation>
    </message>
    <message>
        <source>Strobe marks</source>
        <translation>Tracce stroboscopiche</translation>
    </message>
    <message>
        <source>Grid and axes</source>
        <translation>Griglia e assi</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Barre dell&apos;energia</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Corso</translation>
    </message>
    <message>
        <source>Move or resize a panel</source>
        <translation>Sposta o ridimensiona un pannello</translation>
    </message>
    <message>
        <source>Run again with these values</source>
        <translation>Ripeti con questi valori</translation>
    </message>
    <message>
        <source>Prog&amp;ram</source>
        <translation>P&amp;rogramma</translation>
    </message>
    <message>
        <source>Add a text slide</source>
        <translation>Aggiungi una diapositiva di testo</translation>
    </message>
    <message>
        <source>Clicker walks the phases</source>
        <translation>Il telecomando percorre le fasi</translation>
    </message>
    <message>
        <source>Fit view</source>
        <translation>Adatta</translation>
    </message>
</context>
<context>
    <name>notices</name>
    <message>
        <source>This step could not be computed: %1</source>
        <translation>Impossibile calcolare questo passo: %1</translation>
    </message>
    <message>
        <source>After step %1 the numbers grow beyond all bounds, so the run stops here. Go back and change a parameter to keep them in check.</source>
        <translation>Dopo il passo %1 i numeri crescono oltre ogni limite, quindi l&apos;esecuzione si ferma qui. Torna indietro e cambia un parametro per tenerli sotto controllo.</translation>
    </message>
    <message>
        <source>Computing the way to step %1…</source>
        <translation>Calcolo fino al passo %1…</translation>
    </message>
    <message>
        <source>Step %1 fails in line %2, so the run stops before it.</source>
        <translation>Il passo %1 fallisce alla riga %2, quindi la simulazione si ferma prima.</translation>
    </message>
    <message>
        <source>The program fails in line %1.</source>
        <translation>Il programma fallisce alla riga %1.</translation>
    </message>
</context>
<context>
    <name>parameters</name>
    <message>
        <source>While running</source>
        <translation>Durante l&apos;esecuzione</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Configurazione</translation>
    </message>
    <message>
        <source>A change acts from the current step on.</source>
        <translation>Una modifica ha effetto dal passo attuale in poi.</translation>
    </message>
    <message>
        <source>A change starts a new branch from step 0.</source>
        <translation>Una modifica apre un nuovo ramo dal passo 0.</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Ripristina «%1»</translation>
    </message>
    <message>
        <source>Show %1 while presenting</source>
        <translation>Mostra «%1» in presentazione</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seme</translation>
    </message>
    <message>
        <source>Decides all the random numbers. The same seed always gives the same run.</source>
        <translation>Determina tutti i numeri casuali. Lo stesso seme dà sempre la stessa esecuzione.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Esempio</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Scegli…</translation>
    </message>
    <message>
        <source>Apply from the start</source>
        <translation>Applica dall’inizio</translation>
    </message>
    <message>
        <source>%1 from step %2</source>
        <translation>%1 dal passo %2</translation>
    </message>
    <message>
        <source>Range: %1 to %2. This exercise starts with %3.</source>
        <translation>Intervallo: da %1 a %2. L’esercizio parte da %3.</translation>
    </message>
    <message>
        <source>Range: %1 to %2. Default: %3.</source>
        <translation>Intervallo: da %1 a %2. Valore predefinito: %3.</translation>
    </message>
    <message>
        <source>Hold Shift for finer steps.</source>
        <translation>Con Maiusc regoli più finemente.</translation>
    </message>
    <message>
        <source>Use the value %1</source>
        <translation>Usa il valore %1</translation>
    </message>
    <message>
        <source>This value was not taken.</source>
        <translation>Questo valore non è stato accettato.</translation>
    </message>
    <message>
        <source>Values of the selection</source>
        <translation>Valori della selezione</translation>
    </message>
</context>
<context>
    <name>playback</name>
    <message>
        <source>Step %1</source>
        <translation>Passo %1</translation>
    </message>
    <message>
        <source>really %1</source>
        <translation>in realtà %1</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Ripeti</translation>
    </message>
</context>
<context>
    <name>plots</name>
    <message>
        <source>Horizontal axis</source>
        <translation>Asse orizzontale</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>Grandezze</translation>
    </message>
    <message>
        <source>Select something in the scene to plot its values.</source>
        <translation>Seleziona un oggetto nella scena per vederne i valori nel grafico.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Grafico</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabella</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Copies the selected rows, or all of them, for a spreadsheet.</source>
        <translation>Copia le righe selezionate, oppure tutte, per un foglio di calcolo.</translation>
    </message>
    <message>
        <source>Copying the table</source>
        <translation>Copia della tabella in corso</translation>
    </message>
    <message>
        <source>Steps %1 to %2 are on the clipboard.</source>
        <translation>I passi da %1 a %2 sono negli appunti.</translation>
    </message>
    <message>
        <source>Goal: at least %1</source>
        <translation>Obiettivo: almeno %1</translation>
    </message>
    <message>
        <source>Goal: at most %1</source>
        <translation>Obiettivo: al massimo %1</translation>
    </message>
    <message>
        <source>Goal: %1 to %2</source>
        <translation>Obiettivo: da %1 a %2</translation>
    </message>
    <message>
        <source>Magnified: the values vary by only %1 %.</source>
        <translation>Ingrandito: la variazione dei valori è appena %1 %.</translation>
    </message>
    <message>
        <source>Magnified (%1): the values vary by only %2 %.</source>
        <translation>Ingrandito (%1): la variazione dei valori è appena %2 %.</translation>
    </message>
    <message>
        <source>What the exercise asks for is hidden until it is solved.</source>
        <translation>Ciò che l&apos;esercizio chiede resta nascosto finché non è risolto.</translation>
    </message>
</context>
<context>
    <name>program</name>
    <message>
        <source>Click a line&apos;s number, or press F4 in the line, to run until it next runs.</source>
        <translation>Fai clic sul numero di una riga, o premi F4 nella riga, per avanzare fino alla sua prossima esecuzione.</translation>
    </message>
    <message>
        <source>Tab indents. Esc leaves the editor.</source>
        <translation>Tab indenta. Esc esce dall’editor.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Trova</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Risultati: %1</translation>
    </message>
    <message>
        <source>No program is open. The Program menu starts a new one, or opens the rule of a scenario as Python.</source>
        <translation>Nessun programma è aperto. Dal menu Programma puoi crearne uno nuovo, o aprire in Python la regola di uno scenario.</translation>
    </message>
    <message>
        <source>Replace the full-width characters</source>
        <translation>Sostituisci i caratteri a larghezza intera</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Esegui</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Output</translation>
    </message>
    <message>
        <source>Run the changed text first, so that its lines are those of the run.</source>
        <translation>Esegui prima il testo modificato, così le sue righe corrispondono a quelle dell’esecuzione.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Avvio…</translation>
    </message>
    <message>
        <source>Changed. Ctrl+Enter runs it.</source>
        <translation>Modificato. Ctrl+Invio lo esegue.</translation>
    </message>
    <message>
        <source>Previous line, over calls</source>
        <translation>Riga precedente, saltando le chiamate</translation>
    </message>
    <message>
        <source>Next line, over calls</source>
        <translation>Riga successiva, saltando le chiamate</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Riga successiva</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Riga precedente</translation>
    </message>
    <message>
        <source>New program</source>
        <translation>Nuovo programma</translation>
    </message>
    <message>
        <source>Edit this rule</source>
        <translation>Modifica questa regola</translation>
    </message>
    <message>
        <source>Open a .py file…</source>
        <translation>Apri un file .py…</translation>
    </message>
    <message>
        <source>Python programs</source>
        <translation>Programmi Python</translation>
    </message>
    <message>
        <source>Save as a .py file…</source>
        <translation>Salva come file .py…</translation>
    </message>
    <message>
        <source>Run the program</source>
        <translation>Esegui il programma</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggerimenti</translation>
    </message>
</context>
<context>
    <name>program help</name>
    <message>
        <source>Passo calls it once for each step.</source>
        <translation>Passo la chiama una volta a ogni passo.</translation>
    </message>
    <message>
        <source>Passo calls it for the picture. Whatever it changes is discarded.</source>
        <translation>Passo la chiama per disegnare l’immagine. Tutto ciò che modifica viene scartato.</translation>
    </message>
    <message>
        <source>The length of a step in seconds. Without it, time counts steps.</source>
        <translation>La durata di un passo in secondi. Se manca, il tempo si conta in passi.</translation>
    </message>
    <message>
        <source>Passo calls it when you press the mouse button in the scene.</source>
        <translation>Passo la chiama quando premi il pulsante del mouse nella scena.</translation>
    </message>
    <message>
        <source>Passo calls it again and again while you hold the mouse button in the scene.</source>
        <translation>Passo la chiama di continuo finché tieni premuto il pulsante del mouse nella scena.</translation>
    </message>
    <message>
        <source>Passo calls it for a letter, a digit or an arrow key, such as “a” or “left”.</source>
        <translation>Passo la chiama per una lettera, una cifra o un tasto freccia, come «a» o «left».</translation>
    </message>
    <message>
        <source>A number that you can set in the form.</source>
        <translation>Un numero che puoi impostare nel modulo dei parametri.</translation>
    </message>
    <message>
        <source>True or False, as a check box in the form.</source>
        <translation>True o False, come casella di controllo nel modulo dei parametri.</translation>
    </message>
    <message>
        <source>One of several words, as a list in the form.</source>
        <translation>Una parola tra tante, come elenco nel modulo dei parametri.</translation>
    </message>
    <message>
        <source>A vector. It has + − * /, length, unit, limit, dot, cross and rotated.</source>
        <translation>Un vettore. Ha + − * /, length, unit, limit, dot, cross e rotated.</translation>
    </message>
    <message>
        <source>Cells that hold 0 to 255. Use grid[x, y], inside, count and copy.</source>
        <translation>Celle con valori da 0 a 255. Usa grid[x, y], inside, count e copy.</translation>
    </message>
    <message>
        <source>A random number from 0 to 1 that changes smoothly with its arguments.</source>
        <translation>Un numero casuale da 0 a 1 che varia gradualmente con i suoi argomenti.</translation>
    </message>
    <message>
        <source>The part of the plane that the picture shows.</source>
        <translation>La parte del piano mostrata nell’immagine.</translation>
    </message>
    <message>
        <source>Shows points with three coordinates in perspective.</source>
        <translation>Mostra in prospettiva i punti con tre coordinate.</translation>
    </message>
    <message>
        <source>Draws a disc. With of=, a click on it selects that object.</source>
        <translation>Disegna un cerchio pieno. Con of=, un clic sul cerchio seleziona quell’oggetto.</translation>
    </message>
    <message>
        <source>Draws a straight line.</source>
        <translation>Disegna un segmento.</translation>
    </message>
    <message>
        <source>Draws a vector from a point.</source>
        <translation>Disegna un vettore a partire da un punto.</translation>
    </message>
    <message>
        <source>Draws a filled rectangle from one corner.</source>
        <translation>Disegna un rettangolo pieno a partire da un vertice.</translation>
    </message>
    <message>
        <source>Draws a filled shape with these corners.</source>
        <translation>Disegna una figura piena con questi vertici.</translation>
    </message>
    <message>
        <source>Draws a line through these points.</source>
        <translation>Disegna una linea che passa per questi punti.</translation>
    </message>
    <message>
        <source>Writes words or a number into the picture.</source>
        <translation>Scrive parole o un numero nell’immagine.</translation>
    </message>
    <message>
        <source>Draws a grid, with one colour for each value and row 0 at the top.</source>
        <translation>Disegna una griglia, con un colore per ogni valore e la riga 0 in alto.</translation>
    </message>
    <message>
        <source>Lets a function assign to a variable of the whole program.</source>
        <translation>Permette a una funzione di assegnare un valore a una variabile dell’intero programma.</translation>
    </message>
    <message>
        <source>Writes a line under the program. It rewinds with its step.</source>
        <translation>Scrive una riga sotto il programma. La riga si riavvolge insieme al suo passo.</translation>
    </message>
    <message>
        <source>The whole numbers from start up to stop, without stop itself.</source>
        <translation>I numeri interi da start a stop, escluso stop.</translation>
    </message>
    <message>
        <source>The number of elements. The last index is one less.</source>
        <translation>Il numero di elementi. L’ultimo indice è questo numero meno uno.</translation>
    </message>
    <message>
        <source>Random numbers that follow the run&apos;s seed: random, uniform, randint, randrange, choice, choices, sample, shuffle and gauss.</source>
        <translation>Numeri casuali che dipendono dal seme dell’esecuzione: random, uniform, randint, randrange, choice, choices, sample, shuffle e gauss.</translation>
    </message>
    <message>
        <source>Mathematical functions. Angles are in radians.</source>
        <translation>Funzioni matematiche. Gli angoli sono in radianti.</translation>
    </message>
    <message>
        <source>Passo calls it while you drag a shape that was drawn with of=thing.</source>
        <translation>Passo la chiama mentre trascini una forma disegnata con of=thing.</translation>
    </message>
    <message>
        <source>The pace of playback in a program without dt.</source>
        <translation>Il ritmo di riproduzione in un programma senza dt.</translation>
    </message>
    <message>
        <source>Gives a variable a unit and a name in plots and tables.</source>
        <translation>Dà a una variabile un&apos;unità e un nome nei grafici e nelle tabelle.</translation>
    </message>
    <message>
        <source>Offers these values of the parameters in the form.</source>
        <translation>Propone questi valori dei parametri nel modulo.</translation>
    </message>
    <message>
        <source>Names the tool that calls on_press and on_drag.</source>
        <translation>Dà un nome allo strumento che chiama on_press e on_drag.</translation>
    </message>
    <message>
        <source>Tints the whole picture.</source>
        <translation>Colora lo sfondo di tutta l&apos;immagine.</translation>
    </message>
    <message>
        <source>Fills the picture up to this height.</source>
        <translation>Riempie l&apos;immagine fino a questa altezza.</translation>
    </message>
    <message>
        <source>The shapes after it go into a diagram beside the picture.</source>
        <translation>Le forme successive vanno in un diagramma accanto all&apos;immagine.</translation>
    </message>
    <message>
        <source>A point that sets a slider when you drag it. The function place gives the point for each value.</source>
        <translation>Un punto che regola un cursore quando lo trascini. La funzione place dà il punto per ogni valore.</translation>
    </message>
    <message>
        <source>Draws a spring.</source>
        <translation>Disegna una molla.</translation>
    </message>
    <message>
        <source>Passo calls it when you change a live parameter.</source>
        <translation>Passo la chiama quando cambi un parametro durante l’esecuzione.</translation>
    </message>
</context>
<context>
    <name>python</name>
    <message>
        <source>`%1` is a parameter, so only the form may change it. Copy it into a variable with another name.</source>
        <translation>`%1` è un parametro, quindi si può cambiare solo nel modulo dei parametri. Copialo in una variabile con un altro nome.</translation>
    </message>
    <message>
        <source>`dt` is the length of every step, so a function can&apos;t change it. Use a variable with another name.</source>
        <translation>`dt` è la durata di ogni passo, quindi una funzione non può cambiarlo. Usa una variabile con un altro nome.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Riga</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Cella %1</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Oggetto %1</translation>
    </message>
    <message>
        <source>A program in Python.</source>
        <translation>Un programma in Python.</translation>
    </message>
    <message>
        <source>Control the program</source>
        <translation>Controlla il programma</translation>
    </message>
    <message>
        <source>There is no colour %1. These exist: %2.</source>
        <translation>Il colore %1 non esiste. Ci sono questi: %2.</translation>
    </message>
    <message>
        <source>Drawing works only while `draw()` runs. Move this line into `def draw():`.</source>
        <translation>Si può disegnare solo mentre `draw()` è in esecuzione. Sposta questa riga dentro `def draw():`.</translation>
    </message>
    <message>
        <source>`of=` takes an object of one of your own classes, not `%1`.</source>
        <translation>`of=` richiede un oggetto di una delle tue classi, non `%1`.</translation>
    </message>
    <message>
        <source>The picture has too many shapes. Draw fewer, or use `cells` for a grid.</source>
        <translation>L’immagine ha troppe figure. Disegnane meno, o usa `cells` per una griglia.</translation>
    </message>
    <message>
        <source>Some shapes are left out, because their numbers are huge or `nan`.</source>
        <translation>Alcune figure sono omesse, perché i loro numeri sono enormi o `nan`.</translation>
    </message>
    <message>
        <source>The arguments don&apos;t fit. Write `%1`.</source>
        <translation>Gli argomenti non vanno bene. Scrivi `%1`.</translation>
    </message>
    <message>
        <source>True, so its block runs.</source>
        <translation>Vero, quindi il blocco viene eseguito.</translation>
    </message>
    <message>
        <source>False, so its block is skipped.</source>
        <translation>Falso, quindi il blocco viene saltato.</translation>
    </message>
    <message>
        <source>No element is left, so the loop ends.</source>
        <translation>Non restano elementi, quindi il ciclo termina.</translation>
    </message>
    <message>
        <source>The function returns %1.</source>
        <translation>La funzione restituisce %1.</translation>
    </message>
    <message>
        <source>No variable gets a new value.</source>
        <translation>Nessuna variabile riceve un nuovo valore.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Riga %1</translation>
    </message>
    <message>
        <source>No line touched it in this step.</source>
        <translation>Nessuna riga ha toccato questo elemento in questo passo.</translation>
    </message>
    <message>
        <source>No line ran. Define step() to make something happen.</source>
        <translation>Non è stata eseguita nessuna riga. Definisci step() per far succedere qualcosa.</translation>
    </message>
    <message>
        <source>A parameter is declared outside all functions, on a line of its own, as in `k = slider(5, 0, 10)`.</source>
        <translation>Un parametro si dichiara fuori da tutte le funzioni, su una riga a sé, come in `k = slider(5, 0, 10)`.</translation>
    </message>
    <message>
        <source>Every run has a parameter `seed` already. Choose another name.</source>
        <translation>Ogni esecuzione ha già un parametro `seed`. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>The program&apos;s variable “%1”.</source>
        <translation>La variabile «%1» del programma.</translation>
    </message>
    <message>
        <source>A slider is written `slider(value, low, high)`, and its value must lie between the other two.</source>
        <translation>Un cursore si scrive `slider(value, low, high)`, e il suo valore deve stare tra gli altri due.</translation>
    </message>
    <message>
        <source>This `choice` declares a parameter, as in `choice(&quot;a&quot;, &quot;b&quot;)`. To pick at random, write `random.choice`.</source>
        <translation>Questo `choice` dichiara un parametro, come in `choice(&quot;a&quot;, &quot;b&quot;)`. Per scegliere a caso, scrivi `random.choice`.</translation>
    </message>
    <message>
        <source>`dt` is the length of a step in seconds, so it must be a number above 0.</source>
        <translation>`dt` è la durata di un passo in secondi, quindi deve essere un numero maggiore di 0.</translation>
    </message>
    <message>
        <source>“%1” has grown beyond all bounds, or is no longer a number. Try a smaller time step.</source>
        <translation>Il valore di «%1» è cresciuto oltre ogni limite, o non è più un numero. Prova un passo temporale più piccolo.</translation>
    </message>
    <message>
        <source>Define `draw()` to see a picture here.</source>
        <translation>Definisci `draw()` per vedere qui un’immagine.</translation>
    </message>
    <message>
        <source>The program prints more than %1 MB at once. Look for a `print` in a loop that never ends.</source>
        <translation>Il programma stampa più di %1 MB in una volta. Cerca un `print` in un ciclo che non finisce mai.</translation>
    </message>
    <message>
        <source>A single character is needed here, not `%1`.</source>
        <translation>Qui serve un solo carattere, non `%1`.</translation>
    </message>
    <message>
        <source>Too many arguments for `%1`: it gets %2 and takes at most %3.</source>
        <translation>Troppi argomenti per `%1`: ne riceve %2 e ne accetta al massimo %3.</translation>
    </message>
    <message>
        <source>`%1` has nothing to take from. Check first that the collection isn&apos;t empty.</source>
        <translation>`%1` non ha nulla da cui prendere. Controlla prima che la collezione non sia vuota.</translation>
    </message>
    <message>
        <source>The argument `%1` is given twice. Remove one of them.</source>
        <translation>L’argomento `%1` è indicato due volte. Togline uno.</translation>
    </message>
    <message>
        <source>This function isn&apos;t defined for `%1`. Check the sign and the size of its argument.</source>
        <translation>Questa funzione non è definita per `%1`. Controlla il segno e la grandezza del suo argomento.</translation>
    </message>
    <message>
        <source>Each run has its own seed, so that it can be repeated exactly. Remove `random.seed`, and set the seed of the run instead.</source>
        <translation>Ogni esecuzione ha il suo seme, così si può ripetere esattamente. Togli `random.seed` e imposta invece il seme dell’esecuzione.</translation>
    </message>
    <message>
        <source>Passo&apos;s Python has no module `%1`. Use `math`, `random`, lists, or `Vec` and `Grid` from `passo`.</source>
        <translation>Il Python di Passo non ha il modulo `%1`. Usa `math`, `random`, le liste, oppure `Vec` e `Grid` di `passo`.</translation>
    </message>
    <message>
        <source>`%1` can&apos;t be used at this place. Check the indentation, and the lines around it.</source>
        <translation>`%1` non si può usare in questo punto. Controlla l’indentazione e le righe vicine.</translation>
    </message>
    <message>
        <source>`%1` is already in use before this line. Move the declaration to the top of the function.</source>
        <translation>`%1` è già in uso prima di questa riga. Sposta la dichiarazione all’inizio della funzione.</translation>
    </message>
    <message>
        <source>Passo&apos;s Python has no `%1`. Try to write this in another way.</source>
        <translation>Il Python di Passo non ha `%1`. Prova a scriverlo in un altro modo.</translation>
    </message>
    <message>
        <source>The program is too long or too deeply nested here. Split it into smaller parts.</source>
        <translation>Qui il programma è troppo lungo o troppo annidato. Dividilo in parti più piccole.</translation>
    </message>
    <message>
        <source>This whole number needs more than 64 bits. Use a float, such as 2.0 in place of 2.</source>
        <translation>Questo numero intero richiede più di 64 bit. Usa un float, per esempio 2.0 al posto di 2.</translation>
    </message>
    <message>
        <source>`%1` has no parameter `%2`, or gets it twice. Check the call against the definition.</source>
        <translation>`%1` non ha il parametro `%2`, oppure lo riceve due volte. Confronta la chiamata con la definizione.</translation>
    </message>
    <message>
        <source>Too few arguments for `%1`: it gets %2 and needs %3.</source>
        <translation>Troppo pochi argomenti per `%1`: ne riceve %2 e ne richiede %3.</translation>
    </message>
    <message>
        <source>The method `%1` needs `self` as its first parameter. Add it to the `def`.</source>
        <translation>Il metodo `%1` deve avere `self` come primo parametro. Aggiungilo al `def`.</translation>
    </message>
    <message>
        <source>`%1` gets no value for its parameter `%2`. Add one to the call.</source>
        <translation>`%1` non riceve un valore per il parametro `%2`. Aggiungine uno alla chiamata.</translation>
    </message>
    <message>
        <source>`%1` is not a function, so it can&apos;t be called. Is an operator such as `*` missing before the bracket?</source>
        <translation>`%1` non è una funzione, quindi non si può chiamare. Manca forse un operatore come `*` prima della parentesi?</translation>
    </message>
    <message>
        <source>The class `%1` has no `__init__`, so it takes no arguments. Check the spelling, with two underscores on each side.</source>
        <translation>La classe `%1` non ha `__init__`, quindi non accetta argomenti. Controlla come è scritto: servono due trattini bassi per lato.</translation>
    </message>
    <message>
        <source>This `assert` doesn&apos;t hold. Check the values that it compares.</source>
        <translation>Questo `assert` non è soddisfatto. Controlla i valori che confronta.</translation>
    </message>
    <message>
        <source>The program raised `%1`, and nothing caught it.</source>
        <translation>Il programma ha sollevato l’eccezione `%1`, che non è stata gestita.</translation>
    </message>
    <message>
        <source>The program was stopped here, because it ran for too long. Look for a loop that never ends.</source>
        <translation>Il programma è stato fermato qui, perché era in esecuzione da troppo tempo. Cerca un ciclo che non finisce mai.</translation>
    </message>
    <message>
        <source>This divides by zero. Test the divisor first, or add a small number to it.</source>
        <translation>Qui si divide per zero. Controlla prima il divisore, o aggiungigli un numero piccolo.</translation>
    </message>
    <message>
        <source>The result is too large for a float. If the numbers keep growing, try a smaller time step.</source>
        <translation>Il risultato è troppo grande per un float. Se i numeri continuano a crescere, prova un passo temporale più piccolo.</translation>
    </message>
    <message>
        <source>A negative number to a fractional power is a complex number, which Passo&apos;s Python doesn&apos;t have. Check the sign, or use `abs`.</source>
        <translation>Un numero negativo elevato a un esponente frazionario dà un numero complesso, che il Python di Passo non ha. Controlla il segno, o usa `abs`.</translation>
    </message>
    <message>
        <source>`inf` and `nan` can&apos;t become whole numbers. Find the step at which the numbers grew out of bounds.</source>
        <translation>`inf` e `nan` non possono diventare numeri interi. Trova il passo in cui i numeri sono cresciuti oltre ogni limite.</translation>
    </message>
    <message>
        <source>Passo doesn&apos;t know Python&apos;s wording of this error. Print `type(error).__name__` instead.</source>
        <translation>Passo non conosce il testo che Python usa per questo errore. Stampa invece `type(error).__name__`.</translation>
    </message>
    <message>
        <source>The property `%1` can only be read. To assign to it, give it a setter.</source>
        <translation>La proprietà `%1` si può solo leggere. Per assegnarle un valore, aggiungi un setter.</translation>
    </message>
    <message>
        <source>A `Vec` can&apos;t be changed. Make a new one, as in `v = Vec(-v.x, v.y)`.</source>
        <translation>Un `Vec` non si può modificare. Creane uno nuovo, come in `v = Vec(-v.x, v.y)`.</translation>
    </message>
    <message>
        <source>`%1` can&apos;t be given an attribute. Only the objects of your own classes can.</source>
        <translation>A `%1` non si può assegnare un attributo. Si può fare solo con gli oggetti delle tue classi.</translation>
    </message>
    <message>
        <source>`is` asks whether two things are one object. To compare numbers, strings or tuples, write `==`.</source>
        <translation>`is` chiede se due cose sono lo stesso oggetto. Per confrontare numeri, stringhe o tuple, scrivi `==`.</translation>
    </message>
    <message>
        <source>The format %1 doesn&apos;t fit `%2`. Check its letter, and the number of values.</source>
        <translation>Il formato %1 non è adatto a `%2`. Controlla la sua lettera e il numero di valori.</translation>
    </message>
    <message>
        <source>A cell of a grid has two coordinates. Write `grid[x, y]`.</source>
        <translation>Una cella di una griglia ha due coordinate. Scrivi `grid[x, y]`.</translation>
    </message>
    <message>
        <source>The cell `%1` is outside the grid, whose cells go from `(0, 0)` to `%2`. Test it first with `grid.inside(x, y)`.</source>
        <translation>La cella `%1` è fuori dalla griglia, le cui celle vanno da `(0, 0)` a `%2`. Controllala prima con `grid.inside(x, y)`.</translation>
    </message>
    <message>
        <source>`%1` is a `%2`, which can&apos;t be changed. Build a new one, or use a list.</source>
        <translation>`%1` è di tipo `%2`, che non si può modificare. Crea un nuovo valore, o usa una lista.</translation>
    </message>
    <message>
        <source>There is no index %1 in `%2`. Its indices go from 0 to %3.</source>
        <translation>L’indice %1 non esiste in `%2`. Gli indici vanno da 0 a %3.</translation>
    </message>
    <message>
        <source>There is no index %1, because `%2` is empty. Add elements with `append`, or start with a list such as `[0] * 10`.</source>
        <translation>L’indice %1 non esiste, perché `%2` non ha elementi. Aggiungine con `append`, o parti da una lista come `[0] * 10`.</translation>
    </message>
    <message>
        <source>The index %1 is one too far for `%2`. Counting starts at 0, so the last index is %3.</source>
        <translation>L’indice %1 supera di uno l’ultimo di `%2`. Si conta da 0, quindi l’ultimo indice è %3.</translation>
    </message>
    <message>
        <source>A cell of a grid holds a whole number from 0 to 255, not %1.</source>
        <translation>Una cella di una griglia contiene un numero intero da 0 a 255, non %1.</translation>
    </message>
    <message>
        <source>A dict or a set was changed while this loop went through it. Loop over a copy, such as `list(…)`.</source>
        <translation>Un dizionario o un insieme è stato modificato mentre questo ciclo lo scorreva. Scorri una copia, come `list(…)`.</translation>
    </message>
    <message>
        <source>A number has no elements to go through. To count up to it, write `range(%1)`.</source>
        <translation>Un numero non ha elementi da scorrere. Per contare fino a quel numero, scrivi `range(%1)`.</translation>
    </message>
    <message>
        <source>`%1` has no elements to go through. A list, a tuple or a range is needed here.</source>
        <translation>`%1` non ha elementi da scorrere. Qui serve una lista, una tupla o un range.</translation>
    </message>
    <message>
        <source>The %1 names here don&apos;t match the number of values in `%2`. Write one name for each value.</source>
        <translation>Il numero di nomi qui (%1) non corrisponde al numero di valori in `%2`. Scrivi un nome per ogni valore.</translation>
    </message>
    <message>
        <source>Did you mean `%1`?</source>
        <translation>Intendevi `%1`?</translation>
    </message>
    <message>
        <source>`None` is what a function gives when it ends without `return`.</source>
        <translation>`None` è ciò che una funzione restituisce quando termina senza `return`.</translation>
    </message>
    <message>
        <source>`%1` is of the type `%2`, but `%3` is needed here.</source>
        <translation>`%1` è di tipo `%2`, ma qui serve `%3`.</translation>
    </message>
    <message>
        <source>Divide with `//`, or convert it with `int(…)`.</source>
        <translation>Dividi con `//`, o converti il valore con `int(…)`.</translation>
    </message>
    <message>
        <source>`%1` can&apos;t work with the value `%2`. Check where that value comes from.</source>
        <translation>`%1` non funziona con il valore `%2`. Controlla da dove viene questo valore.</translation>
    </message>
    <message>
        <source>`%1` can&apos;t be computed: `%2` doesn&apos;t work between the types `%3` and `%4`.</source>
        <translation>`%1` non si può calcolare: `%2` non funziona tra i tipi `%3` e `%4`.</translation>
    </message>
    <message>
        <source>For a power, write `**`.</source>
        <translation>Per una potenza, scrivi `**`.</translation>
    </message>
    <message>
        <source>To call a function, put brackets after its name.</source>
        <translation>Per chiamare una funzione, metti le parentesi dopo il suo nome.</translation>
    </message>
    <message>
        <source>Convert one side with `str(…)` or `float(…)`.</source>
        <translation>Converti uno dei due lati con `str(…)` o `float(…)`.</translation>
    </message>
    <message>
        <source>`%1` isn&apos;t in `%2`. Test it first with `in`.</source>
        <translation>`%1` non è in `%2`. Controllalo prima con `in`.</translation>
    </message>
    <message>
        <source>There is no key `%1`. Test it first with `in`, or use `get`.</source>
        <translation>La chiave `%1` non esiste. Controllala prima con `in`, o usa `get`.</translation>
    </message>
    <message>
        <source>`%1` has no attribute `%2`.</source>
        <translation>`%1` non ha l’attributo `%2`.</translation>
    </message>
    <message>
        <source>Check the spelling, and that it gets a value before this line runs.</source>
        <translation>Controlla che il nome sia scritto bene e che riceva un valore prima che questa riga venga eseguita.</translation>
    </message>
    <message>
        <source>`%2` assigns to `%1`, so there `%1` is a local variable, without a value yet. To change the global one, write `global %1` at the top of `%2`.</source>
        <translation>`%2` assegna un valore a `%1`, quindi lì `%1` è una variabile locale, ancora senza valore. Per cambiare quella globale, scrivi `global %1` all’inizio di `%2`.</translation>
    </message>
    <message>
        <source>`%1` has no value yet. Give it one before this line.</source>
        <translation>`%1` non ha ancora un valore. Assegnane uno prima di questa riga.</translation>
    </message>
    <message>
        <source>The calls or the data are nested too deeply. Look for a function that calls itself without end.</source>
        <translation>Le chiamate o i dati sono troppo annidati. Cerca una funzione che chiama sé stessa senza fine.</translation>
    </message>
    <message>
        <source>The name `%1` is unknown.</source>
        <translation>Il nome `%1` è sconosciuto.</translation>
    </message>
    <message>
        <source>Write `%1` at the top of the program.</source>
        <translation>Scrivi `%1` all’inizio del programma.</translation>
    </message>
    <message>
        <source>`%1` can change, so it can&apos;t be a key or an element of a set. Use a tuple instead.</source>
        <translation>`%1` può cambiare, quindi non può essere una chiave né un elemento di un insieme. Usa invece una tupla.</translation>
    </message>
    <message>
        <source>`%1` isn&apos;t a number. Write numbers like 7 or 0.5, and products like 2 * x.</source>
        <translation>`%1` non è un numero. Scrivi i numeri come 7 o 0.5, e i prodotti come 2 * x.</translation>
    </message>
    <message>
        <source>This string has a faulty `{…}` or `\`. To get the sign itself, write it twice.</source>
        <translation>Questa stringa contiene un `{…}` o un `\` errato. Per ottenere il simbolo stesso, scrivilo due volte.</translation>
    </message>
    <message>
        <source>Python expects `%1` here. Check whether it, a comma or an operator is missing.</source>
        <translation>Qui Python si aspetta `%1`. Controlla se manca questo, una virgola o un operatore.</translation>
    </message>
    <message>
        <source>The line ends too early. Complete it.</source>
        <translation>La riga finisce troppo presto. Completala.</translation>
    </message>
    <message>
        <source>Python doesn&apos;t expect `%1` here. Check what comes just before it.</source>
        <translation>Qui Python non si aspetta `%1`. Controlla che cosa c’è subito prima.</translation>
    </message>
    <message>
        <source>This can&apos;t be given a value. Put a name, an item or an attribute here.</source>
        <translation>A questo non si può assegnare un valore. Metti qui un nome, un elemento o un attributo.</translation>
    </message>
    <message>
        <source>After a colon, the next line must be indented. Add four spaces.</source>
        <translation>Dopo i due punti, la riga successiva deve essere indentata. Aggiungi quattro spazi.</translation>
    </message>
    <message>
        <source>A single `=` assigns a value. To compare, write `==`.</source>
        <translation>Un solo `=` assegna un valore. Per confrontare, scrivi `==`.</translation>
    </message>
    <message>
        <source>The bracket `%1` has no partner. Check that each bracket is opened and closed.</source>
        <translation>La parentesi `%1` è spaiata. Controlla che ogni parentesi sia aperta e chiusa.</translation>
    </message>
    <message>
        <source>`%1` is a full-width character. Replace it with the ordinary `%2`.</source>
        <translation>`%1` è un carattere a larghezza intera. Sostituiscilo con il normale `%2`.</translation>
    </message>
    <message>
        <source>The character `%1` can&apos;t stand here. Remove it, or type it again as a plain character.</source>
        <translation>Il carattere `%1` non può stare qui. Toglilo, o riscrivilo come carattere normale.</translation>
    </message>
    <message>
        <source>The indentation mixes tabs and spaces. Use four spaces for each level.</source>
        <translation>L’indentazione mescola tabulazioni e spazi. Usa quattro spazi per ogni livello.</translation>
    </message>
    <message>
        <source>This string never ends. Close it with the same quotation mark.</source>
        <translation>Questa stringa non finisce mai. Chiudila con lo stesso tipo di virgolette.</translation>
    </message>
    <message>
        <source>The program needs more than %1 MB of memory. Look for a list or a string that is huge or keeps growing.</source>
        <translation>Il programma richiede più di %1 MB di memoria. Cerca una lista o una stringa enorme o che continua a crescere.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Oggetti</translation>
    </message>
    <message>
        <source>The contents of “%1” change.</source>
        <translation>Il contenuto di «%1» cambia.</translation>
    </message>
    <message>
        <source>The lines of the function that it calls come next.</source>
        <translation>Seguono le righe della funzione che chiama.</translation>
    </message>
    <message>
        <source>`%1` has no value yet.</source>
        <translation>`%1` non ha ancora un valore.</translation>
    </message>
    <message>
        <source>This line is indented more than the one before it, which opens no block. Align the two: either of them may be the wrong one.</source>
        <translation>Questa riga è più rientrata della precedente, che non apre un blocco. Allineale: quella sbagliata può essere l&apos;una o l&apos;altra.</translation>
    </message>
    <message>
        <source>Write this outside all functions, on a line of its own, as in `%1`.</source>
        <translation>Scrivilo fuori da tutte le funzioni, su una riga a sé, come in `%1`.</translation>
    </message>
    <message>
        <source>A program may have at most %1 presets.</source>
        <translation>Un programma può avere al massimo %1 esempi.</translation>
    </message>
    <message>
        <source>`steps_per_second` must be a number from 0.1 to 10000.</source>
        <translation>`steps_per_second` deve essere un numero da 0.1 a 10000.</translation>
    </message>
    <message>
        <source>`handle` takes the name of a slider, and %1 is none.</source>
        <translation>`handle` vuole il nome di un cursore, e %1 non lo è.</translation>
    </message>
    <message>
        <source>`len` counts elements. For the length of a vector `v`, write `abs(v)`.</source>
        <translation>`len` conta gli elementi. Per la lunghezza di un vettore `v`, scrivi `abs(v)`.</translation>
    </message>
    <message>
        <source>An exception is raised, so the line is left unfinished.</source>
        <translation>Viene sollevata un’eccezione, quindi la riga resta incompiuta.</translation>
    </message>
    <message>
        <source>With `dt`, a run plays in real time, so `steps_per_second` has no effect. Remove one of them.</source>
        <translation>Con `dt` l’esecuzione scorre in tempo reale, quindi `steps_per_second` non ha effetto. Togli uno dei due.</translation>
    </message>
    <message>
        <source>Passo&apos;s Python doesn&apos;t know whether “%1” is a letter, or what its case is.</source>
        <translation>Il Python di Passo non sa se «%1» è una lettera, né se è maiuscola o minuscola.</translation>
    </message>
    <message>
        <source>The angle %1 is too large to compute with. If it has blown up, try a smaller time step.</source>
        <translation>L’angolo %1 è troppo grande per i calcoli. Se è esploso, prova un passo temporale più piccolo.</translation>
    </message>
</context>
<context>
    <name>sand</name>
    <message>
        <source>Width</source>
        <translation>Larghezza</translation>
    </message>
    <message>
        <source>The number of columns in the grid.</source>
        <translation>Il numero di colonne della griglia.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altezza</translation>
    </message>
    <message>
        <source>The number of rows in the grid.</source>
        <translation>Il numero di righe della griglia.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Riempimento</translation>
    </message>
    <message>
        <source>The share of the cells that hold sand at the start, chosen at random.</source>
        <translation>La frazione di celle, scelte a caso, che all&apos;inizio contengono sabbia.</translation>
    </message>
    <message>
        <source>Pouring</source>
        <translation>Flusso</translation>
    </message>
    <message>
        <source>Grains added in each step by the spout at the top centre. 0 turns it off.</source>
        <translation>I granelli aggiunti a ogni passo dall&apos;imbuto in alto al centro. 0 lo chiude.</translation>
    </message>
    <message>
        <source>Bottom up</source>
        <translation>Dal basso</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>Alternato</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>Dall&apos;alto</translation>
    </message>
    <message>
        <source>Scan order</source>
        <translation>Ordine di visita</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>Granelli</translation>
    </message>
    <message>
        <source>Moving grains</source>
        <translation>Granelli in moto</translation>
    </message>
    <message>
        <source>Mean column</source>
        <translation>Colonna media</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Cella %1</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Riga</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sabbia</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomma</translation>
    </message>
    <message>
        <source>Falling sand</source>
        <translation>Sabbia cadente</translation>
    </message>
    <message>
        <source>A grain drops if the cell below is empty.</source>
        <translation>Un granello cade se la cella sotto è vuota.</translation>
    </message>
    <message>
        <source>Scattering sand</source>
        <translation>Sabbia che si sparge</translation>
    </message>
    <message>
        <source>Each grain drops left, straight or right by chance.</source>
        <translation>Ogni granello cade a caso a sinistra, dritto o a destra.</translation>
    </message>
    <message>
        <source>Sand pile</source>
        <translation>Mucchio di sabbia</translation>
    </message>
    <message>
        <source>Grains fall, then slide, and a heap grows.</source>
        <translation>I granelli cadono, poi scivolano, e il mucchio cresce.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Visita</translation>
    </message>
    <message>
        <source>Is there a grain at (x, y)?</source>
        <translation>C&apos;è un granello in (x, y)?</translation>
    </message>
    <message>
        <source>Yes, so it takes its turn.</source>
        <translation>Sì, quindi è il suo turno.</translation>
    </message>
    <message>
        <source>Look down</source>
        <translation>Cella sotto</translation>
    </message>
    <message>
        <source>Is (x, y + 1) free?</source>
        <translation>La cella (x, y + 1) è libera?</translation>
    </message>
    <message>
        <source>Random draw</source>
        <translation>Estrazione</translation>
    </message>
    <message>
        <source>Draw dx from −1, 0 and 1. Is (x + dx, y + 1) free?</source>
        <translation>Si estrae dx tra −1, 0 e 1. La cella (x + dx, y + 1) è libera?</translation>
    </message>
    <message>
        <source>Rest of the scan</source>
        <translation>Altre celle</translation>
    </message>
    <message>
        <source>Every other cell takes its turn in the same way.</source>
        <translation>Tutte le altre celle sono visitate allo stesso modo.</translation>
    </message>
    <message>
        <source>Cells visited: %1</source>
        <translation>Celle visitate: %1</translation>
    </message>
    <message>
        <source>Grains in the grid: %1</source>
        <translation>Granelli nella griglia: %1</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>Aggiunta</translation>
    </message>
    <message>
        <source>The spout fills its free cells.</source>
        <translation>L&apos;imbuto riempie le sue celle libere.</translation>
    </message>
    <message>
        <source>Width of the spout: %1</source>
        <translation>Larghezza dell&apos;imbuto: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Spostamento</translation>
    </message>
    <message>
        <source>The grain moves if its target is free.</source>
        <translation>Il granello si sposta se la destinazione è libera.</translation>
    </message>
    <message>
        <source>The grain stays.</source>
        <translation>Il granello resta fermo.</translation>
    </message>
    <message>
        <source>The grain has moved.</source>
        <translation>Il granello si è spostato.</translation>
    </message>
    <message>
        <source>No, that is outside the grid.</source>
        <translation>No, è fuori dalla griglia.</translation>
    </message>
    <message>
        <source>Yes, that cell is free.</source>
        <translation>Sì, quella cella è libera.</translation>
    </message>
    <message>
        <source>No, that cell holds a grain.</source>
        <translation>No, quella cella contiene un granello.</translation>
    </message>
    <message>
        <source>No, that is a wall.</source>
        <translation>No, quella è una parete.</translation>
    </message>
    <message>
        <source>The order in which a step visits the cells. Going left to right in every row makes a pile lean, which alternating avoids.</source>
        <translation>L&apos;ordine in cui un passo visita le celle. Se ogni riga è percorsa da sinistra a destra, il mucchio pende da un lato; «Alternato» lo evita.</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Memory for rewinding (MB)</source>
        <translation>Memoria per il riavvolgimento (MB)</translation>
    </message>
    <message>
        <source>All open scenarios and branches share it. With less, going back takes longer, but no step is lost.</source>
        <translation>È condivisa da tutti gli scenari e i rami aperti. Con meno memoria tornare indietro richiede più tempo, ma non si perde nessun passo.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Impostazioni…</translation>
    </message>
</context>
<context>
    <name>snow</name>
    <message>
        <source>Particles</source>
        <translation>Particelle</translation>
    </message>
    <message>
        <source>The size of the pool. Particles are reused, never added or removed.</source>
        <translation>Il numero di particelle. Vengono riutilizzate, mai aggiunte né rimosse.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Passo temporale</translation>
    </message>
    <message>
        <source>How much time passes in one step.</source>
        <translation>Quanto tempo trascorre in un passo.</translation>
    </message>
    <message>
        <source>Above the view</source>
        <translation>Sopra la vista</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Lontano</translation>
    </message>
    <message>
        <source>Birthplace</source>
        <translation>Punto di emissione</translation>
    </message>
    <message>
        <source>Where a particle starts each new life.</source>
        <translation>Dove una particella viene emessa ogni volta.</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Durata di vita</translation>
    </message>
    <message>
        <source>How long a particle lives. If it is too short, particles vanish in plain sight.</source>
        <translation>Quanto vive una particella. Se la durata è troppo breve, le particelle svaniscono in piena vista.</translation>
    </message>
    <message>
        <source>Falling speed</source>
        <translation>Velocità di caduta</translation>
    </message>
    <message>
        <source>The mean downward speed that particles get at birth.</source>
        <translation>La velocità media verso il basso con cui le particelle vengono emesse.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>The mean speed towards the camera that particles get at birth.</source>
        <translation>La velocità media verso la telecamera con cui le particelle vengono emesse.</translation>
    </message>
    <message>
        <source>Sideways speed</source>
        <translation>Velocità laterale</translation>
    </message>
    <message>
        <source>The largest speed to the left or right that particles get at birth.</source>
        <translation>La velocità massima verso sinistra o destra con cui le particelle vengono emesse.</translation>
    </message>
    <message>
        <source>Particle %1</source>
        <translation>Particella %1</translation>
    </message>
    <message>
        <source>Life left</source>
        <translation>Vita residua</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Snowfall</source>
        <translation>Nevicata</translation>
    </message>
    <message>
        <source>A fixed pool of flakes, reused for ever.</source>
        <translation>Un numero fisso di fiocchi, riutilizzati all&apos;infinito.</translation>
    </message>
    <message>
        <source>Drifting snow</source>
        <translation>Neve al vento</translation>
    </message>
    <message>
        <source>The flakes blow towards the camera.</source>
        <translation>I fiocchi volano verso la telecamera.</translation>
    </message>
    <message>
        <source>Starfield</source>
        <translation>Campo stellare</translation>
    </message>
    <message>
        <source>The same particles as a flight through space.</source>
        <translation>Le stesse particelle diventano un volo nello spazio.</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Emissione</translation>
    </message>
    <message>
        <source>Is life ≤ 0?</source>
        <translation>La vita residua è esaurita?</translation>
    </message>
    <message>
        <source>Yes, so it is born again at %1 with velocity %2.</source>
        <translation>Sì, quindi il fiocco viene emesso di nuovo in %1 con velocità %2.</translation>
    </message>
    <message>
        <source>No, so nothing changes.</source>
        <translation>No, quindi non cambia nulla.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Spostamento</translation>
    </message>
    <message>
        <source>The flake is not born yet, so it stays where it is.</source>
        <translation>Il fiocco non è ancora stato emesso, quindi resta dov&apos;è.</translation>
    </message>
    <message>
        <source>Ageing</source>
        <translation>Invecchiamento</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>Vista laterale</translation>
    </message>
    <message>
        <source>The classic pool</source>
        <translation>Nevicata classica</translation>
    </message>
    <message>
        <source>Particles born</source>
        <translation>Particelle emesse</translation>
    </message>
    <message>
        <source>This particle is not born yet.</source>
        <translation>Questa particella non è ancora stata emessa.</translation>
    </message>
    <message>
        <source>life</source>
        <translation>vita residua</translation>
    </message>
</context>
<context>
    <name>step</name>
    <message>
        <source>Previous phase</source>
        <translation>Fase precedente</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Fase successiva</translation>
    </message>
    <message>
        <source>Pause to look inside a step.</source>
        <translation>Metti in pausa per guardare dentro un passo.</translation>
    </message>
    <message>
        <source>Take a step to see how it is computed. The comma and full stop keys walk through its phases.</source>
        <translation>Fai un passo per vedere come viene calcolato. I tasti virgola e punto ne scorrono le fasi.</translation>
    </message>
    <message>
        <source>%1, from step %2 to step %3</source>
        <translation>%1, dal passo %2 al passo %3</translation>
    </message>
    <message>
        <source>The numbers are hidden during this exercise.</source>
        <translation>Durante questo esercizio i numeri sono nascosti.</translation>
    </message>
    <message>
        <source>Line %1 doesn&apos;t run in the next %2 steps.</source>
        <translation>La riga %1 non viene eseguita nei prossimi %2 passi.</translation>
    </message>
    <message>
        <source>No earlier line of this call has changed “%1”.</source>
        <translation>Nessuna riga precedente di questa chiamata ha modificato «%1».</translation>
    </message>
    <message>
        <source>No earlier line of any step has changed “%1”.</source>
        <translation>Nessuna riga precedente, in nessun passo, ha modificato «%1».</translation>
    </message>
    <message>
        <source>Step %1: %2 of %3 lines</source>
        <translation>Passo %1: riga %2 di %3</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variabili</translation>
    </message>
    <message>
        <source>Click a variable to go back to where it last changed.</source>
        <translation>Fai clic su una variabile per tornare al punto in cui è cambiata l’ultima volta.</translation>
    </message>
    <message>
        <source>More lines follow. Add “--skip %1” to see them.</source>
        <translation>Seguono altre righe. Aggiungi «--skip %1» per vederle.</translation>
    </message>
    <message>
        <source>The code of this rule</source>
        <translation>Il codice di questa regola</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formula</translation>
    </message>
    <message>
        <source>With the numbers of this step</source>
        <translation>Con i numeri di questo passo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>No code</source>
        <translation>Senza codice</translation>
    </message>
    <message>
        <source>Python code</source>
        <translation>Codice Python</translation>
    </message>
</context>
<context>
    <name>string</name>
    <message>
        <source>Density %1</source>
        <translation>Densità lineare %1</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densità lineare</translation>
    </message>
</context>
<context>
    <name>sweep</name>
    <message>
        <source>Outcome</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>valore non finito</translation>
    </message>
    <message>
        <source>A sweep tries many values from the current step on, and draws them all in the scene. Click a dot here to open that run as a branch.</source>
        <translation>Una scansione prova molti valori a partire dal passo attuale e li disegna tutti nella scena. Fai clic su un punto di questo grafico per aprire quell&apos;esecuzione come ramo.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parametro</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Pulisci</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Esecuzioni</translation>
    </message>
    <message>
        <source>Start sweep</source>
        <translation>Avvia scansione</translation>
    </message>
    <message>
        <source>Start the sweep again to get this outcome.</source>
        <translation>Riavvia la scansione per ottenere questo risultato.</translation>
    </message>
    <message>
        <source>Unit of the duration</source>
        <translation>Unità della durata</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logaritmica</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durata</translation>
    </message>
    <message>
        <source>Sweep of an earlier run: %1</source>
        <translation>Scansione di un&apos;esecuzione precedente: %1</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>passi</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stato</translation>
    </message>
</context>
<context>
    <name>tour</name>
    <message>
        <source>End the tour</source>
        <translation>Esci dalla visita</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Visita guidata</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fine</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>You can return to any step. Drag along the timeline to go back a little, or hold the ← key.</source>
        <translation>Puoi tornare a qualsiasi passo. Trascina lungo la linea temporale per tornare un po&apos; indietro, oppure tieni premuto il tasto ←.</translation>
    </message>
    <message>
        <source>What if “%1” changed at this very step? Type %2 here and press Enter.</source>
        <translation>E se il parametro «%1» cambiasse proprio a questo passo? Scrivi %2 qui e premi Invio.</translation>
    </message>
    <message>
        <source>Your change has opened a branch, and the old run keeps its lane in the timeline. Play again to see both.</source>
        <translation>La tua modifica ha aperto un ramo, e l&apos;esecuzione di prima conserva la sua corsia nella linea temporale. Riproduci di nuovo per vederle entrambe.</translation>
    </message>
    <message>
        <source>How is one step computed? Open “%1” to see.</source>
        <translation>Come si calcola un passo? Apri «%1» per vederlo.</translation>
    </message>
    <message>
        <source>The › button walks through the step, with the formula, the numbers and the code. Finish takes you back to where you were.</source>
        <translation>Il pulsante › percorre il passo fase per fase, con la formula, i numeri e il codice. «Fine» ti riporta dove eri.</translation>
    </message>
    <message>
        <source>A simulation moves on in small steps. Click this button or press Space to play it.</source>
        <translation>Una simulazione avanza a piccoli passi. Fai clic su questo pulsante o premi la barra spaziatrice per riprodurla.</translation>
    </message>
    <message>
        <source>Tour: %1 of %2</source>
        <translation>Tappa %1 di %2</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Non ora</translation>
    </message>
    <message>
        <source>Help → Tour starts it later.</source>
        <translation>Puoi avviarla più tardi da Aiuto → Visita guidata.</translation>
    </message>
    <message>
        <source>New to Passo?</source>
        <translation>È la prima volta con Passo?</translation>
    </message>
    <message>
        <source>Take a short tour</source>
        <translation>Fai una breve visita guidata</translation>
    </message>
    <message>
        <source>See what happens</source>
        <translation>Guarda che cosa succede</translation>
    </message>
</context>
<context>
    <name>ui::Player</name>
    <message numerus="yes">
        <source>%n step(s) a second</source>
        <translation>
            <numerusform>%n passo al secondo</numerusform>
            <numerusform>%n passi al secondo</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undo</name>
    <message>
        <source>Change of %1</source>
        <translation>Modifica di «%1»</translation>
    </message>
    <message>
        <source>Change of the seed</source>
        <translation>Modifica del seme</translation>
    </message>
    <message>
        <source>Reset of the parameters</source>
        <translation>Ripristino dei parametri</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Ripristino</translation>
    </message>
    <message>
        <source>Deletion of a bookmark</source>
        <translation>Eliminazione di un segnalibro</translation>
    </message>
    <message>
        <source>Change of a bookmark</source>
        <translation>Modifica di un segnalibro</translation>
    </message>
    <message>
        <source>New bookmark</source>
        <translation>Nuovo segnalibro</translation>
    </message>
    <message>
        <source>Branch from the sweep</source>
        <translation>Ramo dalla scansione</translation>
    </message>
    <message>
        <source>Brush stroke</source>
        <translation>Pennellata</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Trascinamento</translation>
    </message>
    <message>
        <source>Renaming of a branch</source>
        <translation>Cambio di nome di un ramo</translation>
    </message>
    <message>
        <source>Deletion of a branch</source>
        <translation>Eliminazione di un ramo</translation>
    </message>
    <message>
        <source>Import of measurements</source>
        <translation>Importazione delle misure</translation>
    </message>
    <message>
        <source>Removal of measurements</source>
        <translation>Rimozione delle misure</translation>
    </message>
    <message>
        <source>Set-up from the lesson</source>
        <translation>Configurazione dalla lezione</translation>
    </message>
    <message>
        <source>Keeping of a run</source>
        <translation>Conservazione di un&apos;esecuzione</translation>
    </message>
    <message>
        <source>Change of a pin</source>
        <translation>Modifica degli elementi fissati</translation>
    </message>
    <message>
        <source>Insertion of a file</source>
        <translation>Inserimento di un file</translation>
    </message>
    <message>
        <source>Removal of a run</source>
        <translation>Rimozione di un&apos;esecuzione</translation>
    </message>
    <message>
        <source>Merging of another window&apos;s changes</source>
        <translation>Unione delle modifiche di un&apos;altra finestra</translation>
    </message>
    <message>
        <source>New start</source>
        <translation>Ripartenza</translation>
    </message>
    <message>
        <source>New program</source>
        <translation>Nuovo programma</translation>
    </message>
    <message>
        <source>Change of the program</source>
        <translation>Modifica del programma</translation>
    </message>
    <message>
        <source>Input to the program</source>
        <translation>Input al programma</translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation>Nuova figura</translation>
    </message>
    <message>
        <source>Lining up of measurements</source>
        <translation>Allineamento delle misure</translation>
    </message>
</context>
<context>
    <name>units</name>
    <message>
        <source>cells</source>
        <translation>celle</translation>
    </message>
    <message>
        <source>px/step</source>
        <translation>px/passo</translation>
    </message>
    <message>
        <source>px/step²</source>
        <translation>px/passo²</translation>
    </message>
    <message>
        <source>/step</source>
        <translation>/passo</translation>
    </message>
</context>
<context>
    <name>values</name>
    <message>
        <source>on</source>
        <translation>sì</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
</context>
<context>
    <name>viewport</name>
    <message>
        <source>Close-up</source>
        <translation>Dettaglio</translation>
    </message>
    <message>
        <source>Click or T: stop</source>
        <translation>Clic o T: ferma</translation>
    </message>
    <message>
        <source>Click or T: start</source>
        <translation>Clic o T: avvia</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scena</translation>
    </message>
    <message>
        <source>Arrow keys move it, Enter presses and releases it, J jumps to the next grip, and Esc leaves.</source>
        <translation>Le frecce lo muovono, Invio lo preme e lo rilascia, J salta alla maniglia successiva ed Esc esce.</translation>
    </message>
    <message>
        <source>The crosshair is at x = %1, y = %2.</source>
        <translation>Il mirino è in x = %1, y = %2.</translation>
    </message>
</context>
<context>
    <name>warnings</name>
    <message>
        <source>Energy has grown by %1% with nothing to supply it: this is the method&apos;s error.</source>
        <translation>L&apos;energia è cresciuta del %1% senza che nulla la fornisca: è l&apos;errore del metodo.</translation>
    </message>
    <message>
        <source>Momentum has drifted by %1%: this is the method&apos;s error.</source>
        <translation>La quantità di moto si è scostata del %1%: è l&apos;errore del metodo.</translation>
    </message>
    <message>
        <source>Mass has drifted by %1%: this is the method&apos;s error.</source>
        <translation>La massa si è scostata del %1%: è l&apos;errore del metodo.</translation>
    </message>
    <message>
        <source>Bodies overlap by %1% of their size: this is the method&apos;s error.</source>
        <translation>I corpi si sovrappongono per il %1% della loro dimensione: è l&apos;errore del metodo.</translation>
    </message>
    <message>
        <source>Friction turns a mover round instead of stopping it: this is the method&apos;s error.</source>
        <translation>L&apos;attrito inverte il moto di un corpo invece di fermarlo: è l&apos;errore del metodo.</translation>
    </message>
    <message>
        <source>A scan from the top moves a grain many times in one step: this is the method&apos;s error.</source>
        <translation>Una scansione dall&apos;alto sposta un granello molte volte in un solo passo: è l&apos;errore del metodo.</translation>
    </message>
    <message>
        <source>Each reflection misplaces a pulse by up to %1% of the length: this is the method&apos;s error.</source>
        <translation>Ogni riflessione sposta un impulso fino al %1% della lunghezza: è l&apos;errore del metodo.</translation>
    </message>
    <message>
        <source>Runs with a warning: %1 of %2. The first has %3. %4</source>
        <translation>Esecuzioni con un avviso: %1 su %2. La prima ha %3. %4</translation>
    </message>
    <message>
        <source>At step %1: %2</source>
        <translation>Al passo %1: %2</translation>
    </message>
    <message>
        <source>A mover exceeds the speed limit by %1%.</source>
        <translation>Un corpo supera il limite di velocità del %1%.</translation>
    </message>
    <message>
        <source>The motion was too abrupt even for the shortest sub-steps, so the result may be wrong.</source>
        <translation>Il moto è stato troppo brusco anche per i sottopassi più corti, quindi il risultato può essere sbagliato.</translation>
    </message>
    <message>
        <source>The step is too long for this drag and wind, so the flakes&apos; motion shows the method&apos;s error.</source>
        <translation>Il passo è troppo lungo per questa resistenza dell&apos;aria e questo vento, quindi il moto dei fiocchi mostra l&apos;errore del metodo.</translation>
    </message>
    <message>
        <source>Steps of %1 s are too long to follow the gusts: that flake&apos;s path is the method&apos;s error.</source>
        <translation>Passi di %1 s sono troppo lunghi per seguire le raffiche: la traiettoria di quel fiocco è l&apos;errore del metodo.</translation>
    </message>
    <message>
        <source>The cells are too wide for these waves, so the result shows the method&apos;s error.</source>
        <translation>Le celle sono troppo larghe per queste onde, quindi il risultato mostra l&apos;errore del metodo.</translation>
    </message>
    <message>
        <source>The Courant number is above 1, so the shortest ripples grow in every step: this is the method&apos;s error.</source>
        <translation>Il numero di Courant supera 1, quindi le increspature più corte crescono a ogni passo: è l&apos;errore del metodo.</translation>
    </message>
    <message>
        <source>Energy has drifted by %1%: this is the method&apos;s error.</source>
        <translation>L&apos;energia si è scostata del %1%: è l&apos;errore del metodo.</translation>
    </message>
    <message>
        <source>Energy has drifted by %1% of its largest true value: this is the method&apos;s error.</source>
        <translation>L&apos;energia si è scostata del %1% del suo massimo valore vero: è l&apos;errore del metodo.</translation>
    </message>
</context>
<context>
    <name>waves</name>
    <message>
        <source>Move</source>
        <translation>Spostamento</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Estremità</translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 1?</source>
        <translation>Si ha 0 ≤ x ≤ 1?</translation>
    </message>
    <message>
        <source>No, so it turns round: x = %1 and v = %2.</source>
        <translation>No, quindi torna indietro: x = %1 e v = %2.</translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation>Sì, quindi non cambia nulla.</translation>
    </message>
    <message>
        <source>Superposition</source>
        <translation>Sovrapposizione</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Posizione %1</translation>
    </message>
    <message>
        <source>Where the pulse&apos;s peak starts, between the ends at 0 and 1.</source>
        <translation>Da dove parte il picco dell&apos;impulso, tra le estremità in 0 e 1.</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>Velocità %1</translation>
    </message>
    <message>
        <source>The pulse&apos;s velocity at the start. A negative one points left.</source>
        <translation>La velocità iniziale dell&apos;impulso. Se è negativa, punta a sinistra.</translation>
    </message>
    <message>
        <source>Wavelength %1</source>
        <translation>Lunghezza d&apos;onda %1</translation>
    </message>
    <message>
        <source>The pulse reaches a quarter of this to each side of its peak.</source>
        <translation>L&apos;impulso si estende per un quarto di questa lunghezza su ciascun lato del picco.</translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation>Altezza %1</translation>
    </message>
    <message>
        <source>The height of the pulse&apos;s peak, away from the ends.</source>
        <translation>L&apos;altezza del picco dell&apos;impulso, lontano dalle estremità.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Passo temporale</translation>
    </message>
    <message>
        <source>How much time passes in one step.</source>
        <translation>Quanto tempo trascorre in un passo.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celle</translation>
    </message>
    <message>
        <source>The number of samples in the height field.</source>
        <translation>Il numero di campioni del campo di altezze.</translation>
    </message>
    <message>
        <source>Reflections</source>
        <translation>Riflessioni</translation>
    </message>
    <message>
        <source>Two pulses</source>
        <translation>Due impulsi</translation>
    </message>
    <message>
        <source>Pulses add up, pass and reflect.</source>
        <translation>Gli impulsi si sommano, si attraversano e si riflettono.</translation>
    </message>
    <message>
        <source>Highest sample</source>
        <translation>Campione più alto</translation>
    </message>
    <message>
        <source>Pulse %1</source>
        <translation>Impulso %1</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>The same heights as one line of text</source>
        <translation>Le stesse altezze in una riga di testo</translation>
    </message>
</context>
</TS>
