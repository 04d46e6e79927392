<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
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
        <translation>Modulo della velocità, palla %1</translation>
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
        <translation>Vale 0 ≤ x ≤ 295 e 0 ≤ y ≤ 215?</translation>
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
        <source>Which strategies each ball holds</source>
        <translation>Le strategie di ogni palla</translation>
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
        <source>moved by hand</source>
        <translation>spostato a mano</translation>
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
        <translation>%1 in più</translation>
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
</context>
<context>
    <name>console</name>
    <message>
        <source>%1, step %2</source>
        <translation>%1, passo %2</translation>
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
        <translation>Esegui finché una grandezza non attraversa un valore</translation>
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
        <translation>%1 deve essere un numero intero da %2 a %3, non %4.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not %4.</source>
        <translation>%1 deve essere un numero da %2 a %3, non %4.</translation>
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
        <translation>%1 deve essere un numero intero da %2 a %3, non «%4».</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not “%4”.</source>
        <translation>%1 deve essere un numero da %2 a %3, non «%4».</translation>
    </message>
    <message>
        <source>%1 has no unit, so “%2” can&apos;t follow the number.</source>
        <translation>%1 non ha unità di misura, quindi «%2» non può seguire il numero.</translation>
    </message>
    <message>
        <source>%1 is in %2, and “%3” can&apos;t be converted to that.</source>
        <translation>%1 si misura in %2, e «%3» non si può convertire in questa unità.</translation>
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
        <source>How friction depends on speed. Forgetting to normalise the velocity turns the constant law into the linear one.</source>
        <translation>Come l&apos;attrito dipende dal modulo della velocità. Se dimentichi di normalizzare la velocità, la legge costante diventa quella lineare.</translation>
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
        <source>The same force moves a heavy body less.</source>
        <translation>La stessa forza muove meno un corpo pesante.</translation>
    </message>
    <message>
        <source>Weight grows with mass, so all fall alike.</source>
        <translation>Il peso cresce con la massa, quindi tutti cadono allo stesso modo.</translation>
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
        <source>a = (wind + weight) / m</source>
        <translation>a = (vento + peso) / m</translation>
    </message>
    <message>
        <source>a = (wind + weight + friction) / m</source>
        <translation>a = (vento + peso + attrito) / m</translation>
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
        <translation>Vale 0 ≤ x ≤ 800 e 0 ≤ y ≤ 600?</translation>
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
        <source>Write the table as this language&apos;s spreadsheets expect it.</source>
        <translation>Scrive la tabella nel formato dei fogli di calcolo di questa lingua.</translation>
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
        <source>Draw a step of a run into a file.</source>
        <translation>Disegna in un file un passo di un&apos;esecuzione.</translation>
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
        <source>Open the window.</source>
        <translation>Apre la finestra.</translation>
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
        <translation>&amp;Lezione</translation>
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
        <source>Fit</source>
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
</context>
<context>
    <name>parameters</name>
    <message>
        <source>While running</source>
        <translation>In esecuzione</translation>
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
        <source>The order in which a step visits the cells. Going left to right in every row makes a pile lean, which alternating avoids. Top down drops a grain to the floor in one step.</source>
        <translation>L&apos;ordine in cui un passo visita le celle. Se ogni riga è percorsa da sinistra a destra, il mucchio pende da un lato; «Alternato» lo evita. Con «Dall&apos;alto» un granello cade fino al fondo in un solo passo.</translation>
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
        <translation>Controllo sotto</translation>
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
</context>
<context>
    <name>snow</name>
    <message>
        <source>Particles</source>
        <translation>Particelle</translation>
    </message>
    <message>
        <source>The size of the pool. Particles are reused, never added or removed.</source>
        <translation>La dimensione della riserva. Le particelle vengono riutilizzate, mai aggiunte né rimosse.</translation>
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
        <translation>Luogo di nascita</translation>
    </message>
    <message>
        <source>Where a particle starts each new life.</source>
        <translation>Dove una particella inizia ogni nuova vita.</translation>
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
        <translation>La velocità media verso il basso che le particelle ricevono alla nascita.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>The mean speed towards the camera that particles get at birth.</source>
        <translation>La velocità media verso la telecamera che le particelle ricevono alla nascita.</translation>
    </message>
    <message>
        <source>Sideways speed</source>
        <translation>Velocità laterale</translation>
    </message>
    <message>
        <source>The largest speed to the left or right that particles get at birth.</source>
        <translation>La velocità massima verso sinistra o destra che le particelle ricevono alla nascita.</translation>
    </message>
    <message>
        <source>Visible particles</source>
        <translation>Particelle visibili</translation>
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
        <translation>Una riserva fissa di fiocchi, riutilizzati all&apos;infinito.</translation>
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
        <translation>Nascita</translation>
    </message>
    <message>
        <source>Is life ≤ 0?</source>
        <translation>Vale life ≤ 0?</translation>
    </message>
    <message>
        <source>life = %1 s</source>
        <translation>life = %1 s</translation>
    </message>
    <message>
        <source>Yes, so it is born again at %1 with velocity %2.</source>
        <translation>Sì, quindi rinasce in %1 con velocità %2.</translation>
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
        <translation>Il fiocco non è ancora nato, quindi resta dov&apos;è.</translation>
    </message>
    <message>
        <source>Ageing</source>
        <translation>Invecchiamento</translation>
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
        <translation>Vista laterale</translation>
    </message>
</context>
<context>
    <name>step</name>
    <message>
        <source>The compiled source of this rule</source>
        <translation>Il codice sorgente compilato di questa regola</translation>
    </message>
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
        <translation>Una scansione prova molti valori a partire dal passo attuale e li disegna tutti nella scena. Fai clic qui su un punto per aprire quell&apos;esecuzione come ramo.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parametro</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Cancella</translation>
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
        <source>Steps</source>
        <translation>Passi</translation>
    </message>
    <message>
        <source>Start sweep</source>
        <translation>Avvia scansione</translation>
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
        <translation>Vale 0 ≤ x ≤ 1?</translation>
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
</context>
</TS>
