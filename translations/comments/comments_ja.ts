<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>comments</name>
    <message>
        <source>A stuck ball skips the rest of the step.</source>
        <translation>壁にくっついたボールは、ステップの残りを飛ばします。</translation>
    </message>
    <message>
        <source>It may overshoot a wall. The next step finds that.</source>
        <translation>壁を行き過ぎることもあります。それは次のステップで見つかります。</translation>
    </message>
    <message>
        <source>Tell the ball of each wall that it is beyond.</source>
        <translation>ボールが越えた壁を、1つずつボールに通知します。</translation>
    </message>
    <message>
        <source>No force, no change.</source>
        <translation>力がなければ、速度は変わりません。</translation>
    </message>
    <message>
        <source>The same gain in every step.</source>
        <translation>どのステップでも同じだけ増えます。</translation>
    </message>
    <message>
        <source>The same share is lost in every step.</source>
        <translation>どのステップでも同じ割合だけ減ります。</translation>
    </message>
    <message>
        <source>Point inwards. Flipping the sign instead would trap a ball that is already on its way back.</source>
        <translation>速度を内向きにします。符号を反転するだけでは、すでに戻りかけているボールが壁から抜け出せなくなります。</translation>
    </message>
    <message>
        <source>Stay until the response is swapped.</source>
        <translation>壁での動作が切り替わるまで、その場にとどまります。</translation>
    </message>
    <message>
        <source>With no floor to stop it, a falling ball would gain speed for ever.</source>
        <translation>止める床がないと、落ちるボールは限りなく速くなってしまいます。</translation>
    </message>
    <message>
        <source>No force acts, so this is exact.</source>
        <translation>力がはたらかないので、この計算は厳密です。</translation>
    </message>
    <message>
        <source>The centre of mass glides on, and the joined discs turn about it at a steady rate.</source>
        <translation>重心はそのまま進み、合体した円板はそのまわりを一定の角速度で回ります。</translation>
    </message>
    <message>
        <source>Joins discs that touch. Returns the impulse on the second.</source>
        <translation>接触した円板を合体させます。2つ目の円板が受ける力積を返します。</translation>
    </message>
    <message>
        <source>They turn as one body, just fast enough to keep their angular momentum.</source>
        <translation>角運動量がちょうど保存される速さで、一体となって回ります。</translation>
    </message>
    <message>
        <source>Weight is the only force in flight.</source>
        <translation>空中ではたらく力は重力だけです。</translation>
    </message>
    <message>
        <source>Go back to the moment of contact, turn round there, and fly on for the rest of the step. Just lifting the ball onto the floor would add energy.</source>
        <translation>接触した瞬間まで戻って向きを変え、ステップの残りの時間だけ飛び続けます。ボールを地面まで持ち上げるだけでは、エネルギーが増えてしまいます。</translation>
    </message>
    <message>
        <source>Between contacts no force acts.</source>
        <translation>接触と接触の間には、力がはたらきません。</translation>
    </message>
    <message>
        <source>Equal discs swap the parts of their velocities that lie along the line of their centres.</source>
        <translation>同じ円板どうしは、中心を結ぶ方向の速度成分を交換します。</translation>
    </message>
    <message>
        <source>Seen from the wall, the disc leaves as fast as it came. So only a moving wall does work.</source>
        <translation>壁から見ると、円板は来たときと同じ速さで離れます。したがって、仕事をするのは動く壁だけです。</translation>
    </message>
    <message>
        <source>Moves the gas on by at most the longest time. Returns how much time has passed.</source>
        <translation>気体を最大でlongestTimeだけ進めます。経過した時間を返します。</translation>
    </message>
    <message>
        <source>Take the contacts in the order of their times, because each one changes those that follow.</source>
        <translation>1つの接触がその後の接触を変えるので、時刻の順に処理します。</translation>
    </message>
    <message>
        <source>When two discs in free flight first touch. The time is negative if they overlap already, and there is none if they are moving apart or will miss each other.</source>
        <translation>自由に動く2つの円板が最初に接触する時刻です。すでに重なっていれば負になり、遠ざかる場合やすれ違う場合は値がありません。</translation>
    </message>
    <message>
        <source>Solving for the time, instead of looking for an overlap, means that no speed is too high to be caught.</source>
        <translation>重なりを探す代わりに時刻について解くので、どれほど速くても衝突を見逃しません。</translation>
    </message>
    <message>
        <source>The momentum that the second disc gains and the first loses.</source>
        <translation>2つ目の円板が得て、1つ目の円板が失う運動量です。</translation>
    </message>
    <message>
        <source>They push along the line of their centres, just hard enough to part at e times the speed of approach.</source>
        <translation>近づく速さのe倍で遠ざかるように、中心を結ぶ方向に押し合います。</translation>
    </message>
    <message>
        <source>First order. It lets the energy of an oscillation grow in every step.</source>
        <translation>1次の方法です。振動のエネルギーがステップごとに増えます。</translation>
    </message>
    <message>
        <source>Move with the old velocity.</source>
        <translation>古い速度で移動します。</translation>
    </message>
    <message>
        <source>Only then speed up.</source>
        <translation>加速するのはその後です。</translation>
    </message>
    <message>
        <source>First order too, but the energy only wobbles about its true value.</source>
        <translation>これも1次の方法ですが、エネルギーは真の値のまわりで揺れるだけです。</translation>
    </message>
    <message>
        <source>Speed up first.</source>
        <translation>先に加速します。</translation>
    </message>
    <message>
        <source>Then move with the new velocity.</source>
        <translation>次に、新しい速度で移動します。</translation>
    </message>
    <message>
        <source>Second order, and exact for a constant force.</source>
        <translation>2次の方法で、力が一定なら厳密です。</translation>
    </message>
    <message>
        <source>As if the acceleration stayed the same.</source>
        <translation>加速度は変わらないものとします。</translation>
    </message>
    <message>
        <source>Ask again at the end. With the old velocity here, drag would spoil the order.</source>
        <translation>終点で加速度を求め直します。ここで古い速度を使うと、抵抗力があるときに次数が下がります。</translation>
    </message>
    <message>
        <source>Use the mean of the two.</source>
        <translation>2つの加速度の平均を使います。</translation>
    </message>
    <message>
        <source>Fourth order: half the step gives a sixteenth of the error.</source>
        <translation>4次の方法です。時間刻みが半分なら、誤差は16分の1になります。</translation>
    </message>
    <message>
        <source>Try half a step, and ask there.</source>
        <translation>試しに半ステップ進み、そこでの加速度を求めます。</translation>
    </message>
    <message>
        <source>Try the half step again with that answer.</source>
        <translation>その結果を使って、半ステップをもう一度試します。</translation>
    </message>
    <message>
        <source>Try the whole step with the third.</source>
        <translation>3つ目の結果を使って、1ステップ全体を試します。</translation>
    </message>
    <message>
        <source>The two in the middle count double.</source>
        <translation>中間の2つの値は、2倍の重みで数えます。</translation>
    </message>
    <message>
        <source>The same mean of the accelerations.</source>
        <translation>加速度も同じ重みで平均します。</translation>
    </message>
    <message>
        <source>Runge–Kutta 4 with error control. It splits the step into sub-steps where it must.</source>
        <translation>誤差制御付きの4次ルンゲ・クッタ法です。必要な所でステップをサブステップに分割します。</translation>
    </message>
    <message>
        <source>A step must end. Once the tries are used up, the rest is cut into as many equal pieces.</source>
        <translation>ステップは必ず終わらせます。試行回数を使い切ったら、残りをその回数で等分します。</translation>
    </message>
    <message>
        <source>Ask once more at the end. The less the last trial agrees with that, the larger the error.</source>
        <translation>終点でもう一度加速度を求めます。最後の試算との差が大きいほど、誤差も大きくなります。</translation>
    </message>
    <message>
        <source>Keep an accurate sub-step and go on from its end. Otherwise try again with a shorter one.</source>
        <translation>精度が十分なサブステップは採用し、その終点から続けます。そうでなければ、短くしてやり直します。</translation>
    </message>
    <message>
        <source>Start from zero: forces don&apos;t carry over.</source>
        <translation>0から始めます。力は次のステップに持ち越されません。</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: a = F / m.</source>
        <translation>ニュートンの運動の第2法則：a = F / m。</translation>
    </message>
    <message>
        <source>Acceleration changes velocity.</source>
        <translation>加速度が速度を変えます。</translation>
    </message>
    <message>
        <source>The new velocity changes position.</source>
        <translation>新しい速度が位置を変えます。</translation>
    </message>
    <message>
        <source>Each axis is checked by itself.</source>
        <translation>軸ごとに別々に調べます。</translation>
    </message>
    <message>
        <source>Steer by the difference between the desired velocity and the present one.</source>
        <translation>目標速度と現在の速度の差で操舵します。</translation>
    </message>
    <message>
        <source>Keep clear of the nearest, head the way the others do, and move towards their centre.</source>
        <translation>近すぎる仲間を避け、仲間と向きをそろえ、仲間の中心へ向かいます。</translation>
    </message>
    <message>
        <source>No bird exceeds the speed limit. One that leaves on one side comes back on the other.</source>
        <translation>どの鳥も速さの上限を超えません。一方の端から出た鳥は、反対側から戻ります。</translation>
    </message>
    <message>
        <source>Your two formulas, with these numbers for x, y, vx, vy, t, m, a, b and c.</source>
        <translation>入力した2つの数式のx、y、vx、vy、t、m、a、b、cに、これらの値を代入します。</translation>
    </message>
    <message>
        <source>Drag grows with speed until the forces cancel. That speed is the terminal one.</source>
        <translation>抵抗力は、力がつり合うまで速さとともに大きくなります。そのときの速さが終端速度です。</translation>
    </message>
    <message>
        <source>Returns the number of parts into which the step was split.</source>
        <translation>ステップの分割数を返します。</translation>
    </message>
    <message>
        <source>Strong drag needs short steps, so the step is taken in parts. A part ends early on the floor.</source>
        <translation>抵抗力が強いと短い刻みが必要なので、ステップを分割して進めます。底に着くと、その区間は途中で終わります。</translation>
    </message>
    <message>
        <source>A planet feels only the sun, which is fixed at the origin.</source>
        <translation>惑星は、原点に固定された太陽からだけ力を受けます。</translation>
    </message>
    <message>
        <source>The two stars of a pair pull equally hard on each other, so momentum is conserved.</source>
        <translation>対になる2つの星は同じ大きさの力で引き合うので、運動量は保存されます。</translation>
    </message>
    <message>
        <source>The other groups pull for a sixth of the step.</source>
        <translation>ほかのグループの引力が、ステップの6分の1の間はたらきます。</translation>
    </message>
    <message>
        <source>Between the kicks, each group moves as if it were alone.</source>
        <translation>キックとキックの間、各グループは単独であるかのように動きます。</translation>
    </message>
    <message>
        <source>Only the part of the weight across the rod can swing it.</source>
        <translation>棒を振らせるのは、重力のうち棒に垂直な成分だけです。</translation>
    </message>
    <message>
        <source>Lagrange&apos;s equations, with δ = θ₁ − θ₂:</source>
        <translation>δ = θ₁ − θ₂とおいたラグランジュ方程式：</translation>
    </message>
    <message>
        <source>Drag grows with the square of the speed, and its effect shrinks with the mass.</source>
        <translation>空気抵抗は速さの2乗に比例し、その効果は質量が大きいほど小さくなります。</translation>
    </message>
    <message>
        <source>Returns whether the ball has landed.</source>
        <translation>ボールが着地したかどうかを返します。</translation>
    </message>
    <message>
        <source>Below the ground? Then find the moment of landing, or the range would depend on the time step.</source>
        <translation>地面より下なら、着地の瞬間を求めます。そうしないと、水平到達距離が時間刻みによって変わってしまいます。</translation>
    </message>
    <message>
        <source>Hooke&apos;s law pulls back towards x = 0, and damping opposes the motion.</source>
        <translation>フックの法則による弾性力はx = 0へ引き戻し、減衰力は運動を妨げます。</translation>
    </message>
    <message>
        <source>Grains from the side come first. Otherwise only the column over the neck would move, and leave a shaft.</source>
        <translation>横からの砂粒を優先します。そうしないと、くびれの真上の列だけが動いて縦穴が残ります。</translation>
    </message>
    <message>
        <source>One of those slides in, or the grain above falls.</source>
        <translation>そのうち1つが滑り込むか、真上の砂粒が落ちます。</translation>
    </message>
    <message>
        <source>A grain that moves leaves a hole in the next row of the scan, so a hole rises to the surface within one step.</source>
        <translation>動いた砂粒は次に走査する行に空きを残すので、空きは1ステップのうちに表面まで上がります。</translation>
    </message>
    <message>
        <source>Each row draws its direction, so that neither side is favoured.</source>
        <translation>左右どちらにも偏らないように、行ごとに向きをランダムに選びます。</translation>
    </message>
    <message>
        <source>Add up the eight neighbours, as they were before this step.</source>
        <translation>周囲の8セルを、このステップの前の状態で合計します。</translation>
    </message>
    <message>
        <source>A living cell follows the digits after S, and a dead one those after B.</source>
        <translation>生きたセルはSの後の数字に、死んだセルはBの後の数字に従います。</translation>
    </message>
    <message>
        <source>Each generation is a row, written under its parent. When the grid is full, it scrolls.</source>
        <translation>1世代を1行として、前の世代の下に書きます。格子がいっぱいになるとスクロールします。</translation>
    </message>
    <message>
        <source>The border moves every row of old down by one, so its row y is the row above y.</source>
        <translation>縁の分だけoldの各行は1つ下にずれるので、oldの行yはyの1つ上の行です。</translation>
    </message>
    <message>
        <source>The three cells above, as a binary number.</source>
        <translation>上の3つのセルを2進数として読みます。</translation>
    </message>
    <message>
        <source>That bit of the rule&apos;s number is the answer.</source>
        <translation>ルール番号のその位置のビットが結果です。</translation>
    </message>
    <message>
        <source>The denser of two cells goes below. Through anything but air that takes a coin toss, so it is slower.</source>
        <translation>2つのセルのうち、密度の大きいほうが下になります。空気以外の中ではコイン投げで決めるので、遅くなります。</translation>
    </message>
    <message>
        <source>What didn&apos;t fall may sink diagonally. Each row draws which side goes first, so a pile doesn&apos;t lean.</source>
        <translation>落ちなかったセルは、斜めに沈むことがあります。山が片寄らないように、どちら側を先にするかを行ごとにランダムに選びます。</translation>
    </message>
    <message>
        <source>A liquid keeps its direction until it is blocked. With random steps instead, a pond would take ages to level.</source>
        <translation>液体は、さえぎられるまで同じ向きに進みます。ランダムに動かすと、池の水面が平らになるまでに長い時間がかかります。</translation>
    </message>
    <message>
        <source>Start at the front, so that a row of drops moves as one.</source>
        <translation>並んだしずくが一緒に動くように、先頭から始めます。</translation>
    </message>
    <message>
        <source>What a cell becomes. The flags say whether it touches fire or water, and chance is a random number from 0 to 1.</source>
        <translation>セルが何に変わるかを決めます。フラグは火や水に接しているかを表し、chanceは0から1の乱数です。</translation>
    </message>
    <message>
        <source>Fire spreads to wood and oil, and water puts it out.</source>
        <translation>火は木や油に燃え移り、水で消えます。</translation>
    </message>
    <message>
        <source>Returns whether it added anything.</source>
        <translation>何かを加えたかどうかを返します。</translation>
    </message>
    <message>
        <source>The spout fills its free cells at the top centre.</source>
        <translation>上部中央の注ぎ口の、空いているセルを埋めます。</translation>
    </message>
    <message>
        <source>Takes the surfaces of one body under the same air, from the lowest to the highest.</source>
        <translation>同じ空気に接する、ひと続きの液体の液面を、低い順に受け取ります。</translation>
    </message>
    <message>
        <source>The highest surface gives a cell to the lowest, the second highest to the second lowest, and so on.</source>
        <translation>最も高い液面は最も低い液面へ、2番目に高い液面は2番目に低い液面へ、という順にセルを1つずつ渡します。</translation>
    </message>
    <message>
        <source>The cuts shift by one cell in every other step. Otherwise nothing could ever leave its block.</source>
        <translation>ブロックの区切りは、1ステップおきに1セルずれます。そうしないと、何も自分のブロックから出られません。</translation>
    </message>
    <message>
        <source>Read the four cells as a number, and write back what the table has in that place.</source>
        <translation>4つのセルを1つの数として読み、表のその位置にある値を書き戻します。</translation>
    </message>
    <message>
        <source>Where the grain in a cell goes: one row down, or nowhere.</source>
        <translation>セルの砂粒の行き先です。1行下か、その場のどちらかです。</translation>
    </message>
    <message>
        <source>Straight down, if there is room.</source>
        <translation>空いていれば、真下へ進みます。</translation>
    </message>
    <message>
        <source>Left, down or right: one try only.</source>
        <translation>左下、真下、右下のどれかを、1回だけ試します。</translation>
    </message>
    <message>
        <source>The grid changes in place, so each grain sees the moves made before its turn. That is why the order matters.</source>
        <translation>格子を直接書き換えるので、各砂粒には自分の番より前の移動が見えます。そのため、順序が結果を左右します。</translation>
    </message>
    <message>
        <source>New grains enter at the top centre.</source>
        <translation>新しい砂粒は、上部中央から入ります。</translation>
    </message>
    <message>
        <source>Visit every cell once.</source>
        <translation>すべてのセルを1回ずつ調べます。</translation>
    </message>
    <message>
        <source>Changing direction with each row and each step favours neither side.</source>
        <translation>行ごと、ステップごとに向きを変えれば、左右どちらにも偏りません。</translation>
    </message>
    <message>
        <source>Only grains have anything to do.</source>
        <translation>処理するのは、砂粒のあるセルだけです。</translation>
    </message>
    <message>
        <source>The move is made at once.</source>
        <translation>移動はすぐに反映されます。</translation>
    </message>
    <message>
        <source>Drag acts on the velocity relative to the air, so a flake ends up drifting with the wind.</source>
        <translation>空気抵抗は空気に対する相対速度で決まるので、雪片はやがて風とともに流されます。</translation>
    </message>
    <message>
        <source>Moves a flake that is in the air, and returns whether it has landed.</source>
        <translation>空中の雪片を動かし、着地したかどうかを返します。</translation>
    </message>
    <message>
        <source>If the step ends below the ground, find where the flake touched it, and leave it there.</source>
        <translation>ステップが地面より下で終わったら、雪片が地面に触れた位置を求め、そこに置きます。</translation>
    </message>
    <message>
        <source>A part may last about a third of the storm&apos;s shortest time. Verlet&apos;s error then stays within 1%.</source>
        <translation>1区間の長さは、吹雪の最も短い時間スケールの約3分の1までとします。これでベルレ法の誤差は1%以内に収まります。</translation>
    </message>
    <message>
        <source>Fresh snow starts at least 50 times a second, not in bursts.</source>
        <translation>新雪は、まとめてではなく、毎秒50回以上に分けて降り始めます。</translation>
    </message>
    <message>
        <source>A flake whose life is over is used again, so the pool never grows or shrinks.</source>
        <translation>寿命が尽きた雪片は再利用されるので、プールは増えも減りもしません。</translation>
    </message>
    <message>
        <source>Distance is velocity times time.</source>
        <translation>変位は、速度と時間の積です。</translation>
    </message>
    <message>
        <source>An unborn flake also counts down, to the moment of its first birth.</source>
        <translation>まだ発生していない雪片も、最初に発生する瞬間までの時間を減らしていきます。</translation>
    </message>
    <message>
        <source>A step that would end below the ground is cut short.</source>
        <translation>地面より下で終わるステップは、途中で打ち切ります。</translation>
    </message>
    <message>
        <source>Read the wind once, at the start of the step.</source>
        <translation>風速は、ステップの初めに1回だけ読み取ります。</translation>
    </message>
    <message>
        <source>Pretend that it stays the same. The rectangle v × dt stands in for the area under the curve.</source>
        <translation>風速は変わらないものとします。長方形v × dtで、曲線の下の面積を代用します。</translation>
    </message>
    <message>
        <source>Measure what the rectangles have missed, all along the way. A step may end on the exact path and still be far from it in between.</source>
        <translation>長方形が取りこぼした分を、経路の全体で測ります。ステップが厳密な経路の上で終わっても、途中では大きく離れていることがあります。</translation>
    </message>
    <message>
        <source>Distance is speed times time.</source>
        <translation>距離は、速さと時間の積です。</translation>
    </message>
    <message>
        <source>Turn round, and step away from the end.</source>
        <translation>向きを変え、端から1ステップ分離れます。</translation>
    </message>
    <message>
        <source>Superposition: the heights simply add.</source>
        <translation>重ね合わせ：高さをそのまま足します。</translation>
    </message>
    <message>
        <source>The new height of a ghost cell. &quot;Last&quot; is the real cell beside it.</source>
        <translation>ゴーストセルの新しい高さです。「last」は、その隣の実際のセルです。</translation>
    </message>
    <message>
        <source>An absorbing end lets the wave travel on, out of the string. A fixed end mirrors the last cell upside down about its clamp, and a free end mirrors it upright.</source>
        <translation>吸収端は、波をそのまま弦の外へ進ませます。固定端は最後のセルを固定点について上下反転して映し、自由端は反転せずに映します。</translation>
    </message>
    <message>
        <source>Each new height overwrites the cell&apos;s previous one.</source>
        <translation>新しい高さは、そのセルの前の高さを上書きします。</translation>
    </message>
    <message>
        <source>Tension straightens the string: it pulls a cell towards the mean of its neighbours.</source>
        <translation>張力は弦をまっすぐにしようとし、セルを両隣の平均へ引き寄せます。</translation>
    </message>
    <message>
        <source>The cell moves as far as in the last step, plus the pull, less what damping takes away.</source>
        <translation>セルは、前のステップで動いた分に引く力の分を足し、減衰の分を引いただけ動きます。</translation>
    </message>
    <message>
        <source>Near dry ground a column stays flat, or it could lose more water than it has.</source>
        <translation>乾いた地面の近くでは、水柱を平らなままにします。そうしないと、持っている以上の水を失うおそれがあります。</translation>
    </message>
    <message>
        <source>Look half a step ahead, and follow the slopes from the middle of the column to its two sides.</source>
        <translation>半ステップ先を見積もり、水柱の中央から両側まで傾きに沿ってたどります。</translation>
    </message>
    <message>
        <source>Only water above the higher bed can cross, so a level lake stays at rest.</source>
        <translation>高いほうの水底より上の水だけが越えられるので、水平な湖は静止したままです。</translation>
    </message>
    <message>
        <source>Rusanov&apos;s flux is the mean of both sides, less a term that evens out their difference. That term grows with s, the speed of the fastest wave.</source>
        <translation>ルサノフの流束は、両側の平均から、その差をならす項を引いたものです。この項は、最も速い波の速さsとともに大きくなります。</translation>
    </message>
    <message>
        <source>The flow carries momentum across, and pressure adds to it.</source>
        <translation>流れが運動量を運び、そこに圧力の分が加わります。</translation>
    </message>
    <message>
        <source>What leaves one column enters the next, so no water is ever made or lost.</source>
        <translation>ある水柱から出た水は隣の水柱に入るので、水が増えることも減ることもありません。</translation>
    </message>
    <message>
        <source>A column that has run dry keeps no momentum.</source>
        <translation>干上がった水柱には、運動量は残りません。</translation>
    </message>
    <message>
        <source>No wave may cross a whole column at once, so fast water takes the step in several parts.</source>
        <translation>波が水柱1つを一度に横切ってはならないので、流れが速いときはステップを分割します。</translation>
    </message>
    <message>
        <source>A ball that has come to rest is not moved.</source>
        <translation>静止したボールは動かしません。</translation>
    </message>
    <message>
        <source>Now and then, a flake on the ground starts again at the top.</source>
        <translation>地面の雪片は、ときどき上からもう一度始まります。</translation>
    </message>
    <message>
        <source>Between the edges, nothing happens.</source>
        <translation>端と端の間では何も起こりません。</translation>
    </message>
    <message>
        <source>Returns whether the mover has bounced along one axis. It is put back on the edge, so that it doesn't bounce again in the next step.</source>
        <translation>物体が1つの軸の向きに跳ね返ったかどうかを返します。次のステップでまた跳ね返らないように、端の上に戻します。</translation>
    </message>
    <message>
        <source>A ball that has landed stays where it is.</source>
        <translation>着地したボールはその場にとどまります。</translation>
    </message>
    <message>
        <source>pressure.h explains this pass.</source>
        <translation>この処理はpressure.hで説明しています。</translation>
    </message>
    <message>
        <source>Water and oil take turns, and only a surface that stands higher gives anything.</source>
        <translation>水と油を交互に処理し、より高い液面だけが液体を渡します。</translation>
    </message>
    <message>
        <source>Without fire, nothing reacts.</source>
        <translation>火がなければ何も反応しません。</translation>
    </message>
    <message>
        <source>Clear the flag hasMoved for the next step.</source>
        <translation>次のステップのためにフラグhasMovedを消します。</translation>
    </message>
    <message>
        <source>A flake with longer steps waits until a whole step of its own has passed.</source>
        <translation>ステップが長い雪片は、自分の1ステップ分が過ぎるまで待ちます。</translation>
    </message>
    <message>
        <source>Steps one flake. Returns false if its speed has blown up.</source>
        <translation>雪片1つを1ステップ進めます。速さが発散した場合はfalseを返します。</translation>
    </message>
</context>
</TS>
