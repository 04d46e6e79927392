<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>bodies</name>
    <message>
        <source>Where the ball&apos;s top left corner starts. y runs downwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity at the start. y runs downwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start vx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start vy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Law of motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball %1: motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy that gives the ball its next velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball %1: wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy that decides what the ball does at a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What accelerated motion adds to vy in each step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its velocity that damped motion loses in each step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest speed at which a ball comes back in after wrapping around.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball keeps its speed between the walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerated motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another law of motion, and the ball falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap each ball&apos;s behaviour while it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of ball %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, so the environment tells the ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 295 and 0 ≤ y ≤ 215?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the ball stuck?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, so it stays where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which strategies each ball holds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bookmarks</name>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question for the audience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>branches</name>
    <message>
        <source>Seed %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>painted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chapters</name>
    <message>
        <source>Sand automata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movers and forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bouncing bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scenario matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>console</name>
    <message>
        <source>%1, step %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dialogs</name>
    <message>
        <source>Go to step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run until a quantity crosses a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passo %1 is a workbench for teaching simulation. It is free software under the MIT licence. Its translations are model-written, and corrections are welcome.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>docks</name>
    <message>
        <source>Chapters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>errors</name>
    <message>
        <source>There is no scenario “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no quantity “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved state is damaged, or belongs to another set-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”? Allowed: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Allowed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value for %1 is of the wrong type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no choice “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no parameter “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no branch %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a set-up parameter: it can only be set before the run starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scenario cannot take that brush stroke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scenario cannot take that drag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step must be a whole number from 0 to %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edit at step %1 cannot follow one at step %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entity must be a number from 0 to %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number, so list its values as A,B,C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no language “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no unit, so “%2” can&apos;t follow the number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in %2, and “%3” can&apos;t be converted to that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be followed by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This command needs the option %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is one argument too many. --help shows what is allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not have the form %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a scenario. “passo list” shows them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers stop being finite after step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No step leads to step 0. Choose a later one with --steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” must end in one of these: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 both write to standard output. Choose one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 works only together with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no text picture, so --ascii can&apos;t show it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep can have at most %1 runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is varied twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In some runs the numbers stop being finite. Their rows hold the last finite step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no renderer “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open a window on. “passo --help” lists the commands that need none.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>forces</name>
    <message>
        <source>Each mover&apos;s mass is drawn at random between these two limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many movers there are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A force to the right, the same on every mover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The downward acceleration. The weight is this times the mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A downward force, the same on every mover whatever its mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coefficient c in the friction law.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant: −c v/|v|</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear: −c v</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quadratic: −c |v| v</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction law</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How friction depends on speed. Forgetting to normalise the velocity turns the constant law into the linear one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mover %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same force moves a heavy body less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight grows with mass, so all fall alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A force against the motion drains energy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a = (wind + weight) / m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a = (wind + weight + friction) / m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 800 and 0 ≤ y ≤ 600?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, so it bounces: p = %1 and v = %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movers drawn: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Advance this many steps. The default is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed of the random numbers. The default is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a parameter from the start. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a live parameter at a step. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards go back to this step, and report it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use at most this many threads. Results don&apos;t depend on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON, for other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the table as this language&apos;s spreadsheets expect it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a scenario&apos;s parameters and quantities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the phases of a step, with their numbers and their code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body, flake, cell or pulse, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the scenarios.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language. The default follows the system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These commands need no display. Each has its own --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a step of a run into a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size in pixels. The default is 1280x720.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a table with a row for each step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the whole state to the JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print each step as a line of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a scenario and print its quantities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a table with a row for each run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values to try for a parameter or for “seed”. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a scenario for many values and tabulate the outcomes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw with OpenGL where it works, or without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Move the crosshair in the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the crosshair finely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press or release the crosshair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the scene</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>Reset all parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename this branch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the next object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the previous object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Passo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show while presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal what follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clicker takes single steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wipe the drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Branches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lecture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the default layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run until the next bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run until a value…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward by %1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back by %1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to step…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start or stop the stopwatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Components of arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strobe marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid and axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>notices</name>
    <message>
        <source>This step could not be computed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After step %1 the numbers grow beyond all bounds, so the run stops here. Go back and change a parameter to keep them in check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing the way to step %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parameters</name>
    <message>
        <source>While running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change acts from the current step on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change starts a new branch from step 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show %1 while presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides all the random numbers. The same seed always gives the same run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>playback</name>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>really %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>plots</name>
    <message>
        <source>Horizontal axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select something in the scene to plot its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the selected rows, or all of them, for a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sand</name>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of columns in the grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of rows in the grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the cells that hold sand at the start, chosen at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pouring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grains added in each step by the spout at the top centre. 0 turns it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order in which a step visits the cells. Going left to right in every row makes a pile lean, which alternating avoids. Top down drops a grain to the floor in one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving grains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falling sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grain drops if the cell below is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scattering sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each grain drops left, straight or right by chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grains fall, then slide, and a heap grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is there a grain at (x, y)?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, so it takes its turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is (x, y + 1) free?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw dx from −1, 0 and 1. Is (x + dx, y + 1) free?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest of the scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every other cell takes its turn in the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells visited: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grains in the grid: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spout fills its free cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width of the spout: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grain moves if its target is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grain stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grain has moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, that is outside the grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, that cell is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, that cell holds a grain.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>snow</name>
    <message>
        <source>Particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the pool. Particles are reused, never added or removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much time passes in one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Birthplace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a particle starts each new life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a particle lives. If it is too short, particles vanish in plain sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falling speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean downward speed that particles get at birth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean speed towards the camera that particles get at birth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sideways speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest speed to the left or right that particles get at birth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visible particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particle %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Life left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowfall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fixed pool of flakes, reused for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drifting snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flakes blow towards the camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starfield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same particles as a flight through space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Birth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is life ≤ 0?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>life = %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, so it is born again at %1 with velocity %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, so nothing changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flake is not born yet, so it stays where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ageing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>life′ = life − Δt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>life′ = %1 − %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>life′ = %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side view</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>step</name>
    <message>
        <source>The compiled source of this rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause to look inside a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a step to see how it is computed. The comma and full stop keys walk through its phases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from step %2 to step %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sweep</name>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not finite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep tries many values from the current step on, and draws them all in the scene. Click a dot here to open that run as a branch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start sweep</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::Player</name>
    <message numerus="yes">
        <source>%n step(s) a second</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undo</name>
    <message>
        <source>Change of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of the seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset of the parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deletion of a bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of a bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch from the sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush stroke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renaming of a branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deletion of a branch</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>units</name>
    <message>
        <source>cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px/step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px/step²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>values</name>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>viewport</name>
    <message>
        <source>Close-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or T: stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or T: start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>waves</name>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, so it turns round: x = %1 and v = %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Superposition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the pulse&apos;s peak starts, between the ends at 0 and 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pulse&apos;s velocity at the start. A negative one points left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wavelength %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pulse reaches a quarter of this to each side of its peak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the pulse&apos;s peak, away from the ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much time passes in one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of samples in the height field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reflections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pulses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulses add up, pass and reflect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulse %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
