<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>bodies</name>
    <message>
        <source>Where the ball&apos;s top left corner starts. y runs downwards.</source>
        <translation>ボールの左上隅の初期位置です。y軸は下向きです。</translation>
    </message>
    <message>
        <source>The velocity at the start. y runs downwards.</source>
        <translation>初速度です。y軸は下向きです。</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>初期位置 x</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>初期位置 y</translation>
    </message>
    <message>
        <source>Start vx</source>
        <translation>初速度 vx</translation>
    </message>
    <message>
        <source>Start vy</source>
        <translation>初速度 vy</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>等速</translation>
    </message>
    <message>
        <source>Accelerated</source>
        <translation>等加速度</translation>
    </message>
    <message>
        <source>Damped</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Law of motion</source>
        <translation>運動の法則</translation>
    </message>
    <message>
        <source>Ball %1: motion</source>
        <translation>ボール%1：運動</translation>
    </message>
    <message>
        <source>The strategy that gives the ball its next velocity.</source>
        <translation>ボールの次の速度を決めるストラテジーです。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>跳ね返る</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>くっつく</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>反対側へ</translation>
    </message>
    <message>
        <source>Wall response</source>
        <translation>壁での動作</translation>
    </message>
    <message>
        <source>Ball %1: wall</source>
        <translation>ボール%1：壁</translation>
    </message>
    <message>
        <source>The strategy that decides what the ball does at a wall.</source>
        <translation>壁でのボールの動作を決めるストラテジーです。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>What accelerated motion adds to vy in each step.</source>
        <translation>等加速度運動で、1ステップごとにvyに加える量です。</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>The share of its velocity that damped motion loses in each step.</source>
        <translation>減衰する運動で、1ステップごとに失われる速度の割合です。</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>速さの上限</translation>
    </message>
    <message>
        <source>The highest speed at which a ball comes back in after wrapping around.</source>
        <translation>ボールが反対側から入り直すときの速さの上限です。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Wall hits</source>
        <translation>壁との衝突回数</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>ボール%1</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Uniform motion</source>
        <translation>等速直線運動</translation>
    </message>
    <message>
        <source>A ball keeps its speed between the walls.</source>
        <translation>ボールは壁の間を一定の速さで進みます。</translation>
    </message>
    <message>
        <source>Accelerated motion</source>
        <translation>等加速度運動</translation>
    </message>
    <message>
        <source>Another law of motion, and the ball falls.</source>
        <translation>運動の法則を変えると、ボールが落下します。</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>ストラテジー</translation>
    </message>
    <message>
        <source>Swap each ball&apos;s behaviour while it runs.</source>
        <translation>実行中に各ボールの振る舞いを切り替えます。</translation>
    </message>
    <message>
        <source>Speed of ball %1</source>
        <translation>ボール%1の速さ</translation>
    </message>
    <message>
        <source>No, so the environment tells the ball.</source>
        <translation>いいえ。そこで、環境がボールに通知します。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 295 and 0 ≤ y ≤ 215?</source>
        <translation>0 ≤ x ≤ 295 かつ 0 ≤ y ≤ 215 ですか？</translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation>はい。したがって、何も変わりません。</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>付着</translation>
    </message>
    <message>
        <source>Is the ball stuck?</source>
        <translation>ボールは壁にくっついていますか？</translation>
    </message>
    <message>
        <source>Yes, so it stays where it is.</source>
        <translation>はい。したがって、その場にとどまります。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Which strategies each ball holds</source>
        <translation>各ボールが持つストラテジー</translation>
    </message>
</context>
<context>
    <name>bookmarks</name>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Question for the audience</source>
        <translation>受講者への質問</translation>
    </message>
    <message>
        <source>Your own notes</source>
        <translation>自分用のメモ</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1、ステップ%2</translation>
    </message>
</context>
<context>
    <name>branches</name>
    <message>
        <source>Seed %1 → %2</source>
        <translation>シード %1 → %2</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>ブラシで編集</translation>
    </message>
    <message>
        <source>moved by hand</source>
        <translation>手動で移動</translation>
    </message>
    <message>
        <source>original</source>
        <translation>オリジナル</translation>
    </message>
    <message>
        <source>from step %1</source>
        <translation>ステップ%1から</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか%1件</translation>
    </message>
</context>
<context>
    <name>chapters</name>
    <message>
        <source>Sand automata</source>
        <translation>砂のオートマトン</translation>
    </message>
    <message>
        <source>Movers and forces</source>
        <translation>動く物体と力</translation>
    </message>
    <message>
        <source>Snow particles</source>
        <translation>雪の粒子</translation>
    </message>
    <message>
        <source>Bouncing bodies</source>
        <translation>跳ね返る物体</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波</translation>
    </message>
    <message>
        <source>No scenario matches.</source>
        <translation>一致するシナリオはありません。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
</context>
<context>
    <name>console</name>
    <message>
        <source>%1, step %2</source>
        <translation>%1、ステップ%2</translation>
    </message>
</context>
<context>
    <name>dialogs</name>
    <message>
        <source>Go to step</source>
        <translation>指定ステップへ移動</translation>
    </message>
    <message>
        <source>Run until a quantity crosses a value</source>
        <translation>量が指定値をまたぐまで実行</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Rename the branch</source>
        <translation>ブランチ名の変更</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Passo %1 is a workbench for teaching simulation. It is free software under the MIT licence. Its translations are model-written, and corrections are welcome.</source>
        <translation>Passo %1は、シミュレーションを教えるためのワークベンチです。MITライセンスの自由ソフトウェアです。翻訳はAIモデルによるもので、修正の提案を歓迎します。</translation>
    </message>
</context>
<context>
    <name>docks</name>
    <message>
        <source>Chapters</source>
        <translation>章</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>Inside the step</source>
        <translation>ステップの中身</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>切り離す／戻す</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>errors</name>
    <message>
        <source>There is no scenario “%1”.</source>
        <translation>「%1」というシナリオはありません。</translation>
    </message>
    <message>
        <source>There is no quantity “%1”.</source>
        <translation>「%1」という量はありません。</translation>
    </message>
    <message>
        <source>The saved state is damaged, or belongs to another set-up.</source>
        <translation>保存された状態が壊れているか、別の初期設定のものです。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4.</source>
        <translation>%1には%2以上%3以下の整数を指定してください。%4は使えません。</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not %4.</source>
        <translation>%1には%2以上%3以下の数値を指定してください。%4は使えません。</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”? Allowed: %3.</source>
        <translation>%1「%2」の間違いではありませんか？ 指定できるもの：%3。</translation>
    </message>
    <message>
        <source>%1 Allowed: %2.</source>
        <translation>%1指定できるもの：%2。</translation>
    </message>
    <message>
        <source>The value for %1 is of the wrong type.</source>
        <translation>%1の値の型が正しくありません。</translation>
    </message>
    <message>
        <source>%1 has no choice “%2”.</source>
        <translation>%1に「%2」という選択肢はありません。</translation>
    </message>
    <message>
        <source>There is no parameter “%1”.</source>
        <translation>「%1」というパラメータはありません。</translation>
    </message>
    <message>
        <source>There is no branch %1.</source>
        <translation>ブランチ%1はありません。</translation>
    </message>
    <message>
        <source>%1 is a set-up parameter: it can only be set before the run starts.</source>
        <translation>%1は初期設定のパラメータです。実行を始める前にしか設定できません。</translation>
    </message>
    <message>
        <source>This scenario cannot take that brush stroke.</source>
        <translation>このシナリオでは、そのブラシ操作はできません。</translation>
    </message>
    <message>
        <source>This scenario cannot take that drag.</source>
        <translation>このシナリオでは、そのドラッグ操作はできません。</translation>
    </message>
    <message>
        <source>A step must be a whole number from 0 to %1, not %2.</source>
        <translation>ステップには0以上%1以下の整数を指定してください。%2は使えません。</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1, not %2.</source>
        <translation>シードには0以上%1以下の整数を指定してください。%2は使えません。</translation>
    </message>
    <message>
        <source>An edit at step %1 cannot follow one at step %2.</source>
        <translation>ステップ%2での編集の後に、ステップ%1での編集を続けることはできません。</translation>
    </message>
    <message>
        <source>The entity must be a number from 0 to %1, not %2.</source>
        <translation>対象には0以上%1以下の番号を指定してください。%2は使えません。</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2</source>
        <translation>「%1」に書き込めませんでした：%2</translation>
    </message>
    <message>
        <source>%1 is not a number, so list its values as A,B,C.</source>
        <translation>%1は数値ではないため、値を A,B,C の形で列挙してください。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>There is no language “%1”.</source>
        <translation>「%1」という言語はありません。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>%1には%2以上%3以下の整数を指定してください。「%4」は使えません。</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not “%4”.</source>
        <translation>%1には%2以上%3以下の数値を指定してください。「%4」は使えません。</translation>
    </message>
    <message>
        <source>%1 has no unit, so “%2” can&apos;t follow the number.</source>
        <translation>%1には単位がないため、数値の後に「%2」は付けられません。</translation>
    </message>
    <message>
        <source>%1 is in %2, and “%3” can&apos;t be converted to that.</source>
        <translation>%1の単位は%2です。「%3」はこの単位に換算できません。</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>「%1」というオプションはありません。</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 には値を指定できません。</translation>
    </message>
    <message>
        <source>%1 must be followed by %2.</source>
        <translation>%1 の後には %2 が必要です。</translation>
    </message>
    <message>
        <source>This command needs the option %1.</source>
        <translation>このコマンドにはオプション %1 が必要です。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. --help shows what is allowed.</source>
        <translation>「%1」は余分な引数です。指定できるものは --help で確認できます。</translation>
    </message>
    <message>
        <source>“%1” does not have the form %2.</source>
        <translation>「%1」は %2 の形式ではありません。</translation>
    </message>
    <message>
        <source>Name a scenario. “passo list” shows them all.</source>
        <translation>シナリオを指定してください。「passo list」で一覧を表示できます。</translation>
    </message>
    <message>
        <source>The numbers stop being finite after step %1.</source>
        <translation>ステップ%1より後では、数値が有限でなくなります。</translation>
    </message>
    <message>
        <source>No step leads to step 0. Choose a later one with --steps.</source>
        <translation>ステップ0に至るステップはありません。--steps で後のステップを選んでください。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>標準出力に書き込めませんでした。</translation>
    </message>
    <message>
        <source>The name “%1” must end in one of these: %2.</source>
        <translation>名前「%1」の末尾は、次のいずれかにしてください：%2。</translation>
    </message>
    <message>
        <source>%1 and %2 both write to standard output. Choose one.</source>
        <translation>%1 と %2 はどちらも標準出力に書き込みます。一方を選んでください。</translation>
    </message>
    <message>
        <source>%1 works only together with %2.</source>
        <translation>%1 を使うには %2 も指定する必要があります。</translation>
    </message>
    <message>
        <source>%1 has no text picture, so --ascii can&apos;t show it.</source>
        <translation>%1には文字による描画がないため、--ascii では表示できません。</translation>
    </message>
    <message>
        <source>A sweep can have at most %1 runs.</source>
        <translation>1回のスイープで実行できるのは%1回までです。</translation>
    </message>
    <message>
        <source>%1 is varied twice.</source>
        <translation>変化させる対象として%1が2回指定されています。</translation>
    </message>
    <message>
        <source>In some runs the numbers stop being finite. Their rows hold the last finite step.</source>
        <translation>一部の実行では、数値が有限でなくなります。該当する行には、有限だった最後のステップが入ります。</translation>
    </message>
    <message>
        <source>There is no renderer “%1”.</source>
        <translation>「%1」というレンダラはありません。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “passo --help” lists the commands that need none.</source>
        <translation>ウィンドウを開くためのディスプレイがありません。ディスプレイが不要なコマンドは「passo --help」で確認できます。</translation>
    </message>
</context>
<context>
    <name>forces</name>
    <message>
        <source>Each mover&apos;s mass is drawn at random between these two limits.</source>
        <translation>各物体の質量は、この下限と上限の間でランダムに決まります。</translation>
    </message>
    <message>
        <source>Movers</source>
        <translation>物体の数</translation>
    </message>
    <message>
        <source>How many movers there are.</source>
        <translation>動く物体の数です。</translation>
    </message>
    <message>
        <source>Smallest mass</source>
        <translation>最小質量</translation>
    </message>
    <message>
        <source>Largest mass</source>
        <translation>最大質量</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>A force to the right, the same on every mover.</source>
        <translation>どの物体にも同じ大きさではたらく、右向きの力です。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>The downward acceleration. The weight is this times the mass.</source>
        <translation>下向きの加速度です。これに質量を掛けたものが重さです。</translation>
    </message>
    <message>
        <source>A downward force, the same on every mover whatever its mass.</source>
        <translation>質量によらず、どの物体にも同じ大きさではたらく、下向きの力です。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>The coefficient c in the friction law.</source>
        <translation>摩擦の法則の係数cです。</translation>
    </message>
    <message>
        <source>Constant: −c v/|v|</source>
        <translation>一定：−c v/|v|</translation>
    </message>
    <message>
        <source>Linear: −c v</source>
        <translation>1次：−c v</translation>
    </message>
    <message>
        <source>Quadratic: −c |v| v</source>
        <translation>2次：−c |v| v</translation>
    </message>
    <message>
        <source>Friction law</source>
        <translation>摩擦の法則</translation>
    </message>
    <message>
        <source>How friction depends on speed. Forgetting to normalise the velocity turns the constant law into the linear one.</source>
        <translation>摩擦力が速さにどう依存するかを決めます。速度の正規化を忘れると、「一定」の法則が「1次」の法則になります。</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>跳ね返り回数</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>運動エネルギー</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>位置エネルギー</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>力学的エネルギー</translation>
    </message>
    <message>
        <source>Mover %1</source>
        <translation>物体%1</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>The same force moves a heavy body less.</source>
        <translation>同じ力でも、重い物体ほど動きにくくなります。</translation>
    </message>
    <message>
        <source>Weight grows with mass, so all fall alike.</source>
        <translation>重さは質量に比例するので、どれも同じように落ちます。</translation>
    </message>
    <message>
        <source>A force against the motion drains energy.</source>
        <translation>運動と逆向きの力がエネルギーを奪います。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重さ</translation>
    </message>
    <message>
        <source>a = (wind + weight) / m</source>
        <translation>a = (風 + 重さ) / m</translation>
    </message>
    <message>
        <source>a = (wind + weight + friction) / m</source>
        <translation>a = (風 + 重さ + 摩擦) / m</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>合力</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>境界</translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 800 and 0 ≤ y ≤ 600?</source>
        <translation>0 ≤ x ≤ 800 かつ 0 ≤ y ≤ 600 ですか？</translation>
    </message>
    <message>
        <source>No, so it bounces: p = %1 and v = %2.</source>
        <translation>いいえ。したがって、跳ね返ります：p = %1、v = %2。</translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation>はい。したがって、何も変わりません。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Movers drawn: %1 of %2</source>
        <translation>表示中の物体：%2個中%1個</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Advance this many steps. The default is 0.</source>
        <translation>このステップ数だけ進めます。既定値は0です。</translation>
    </message>
    <message>
        <source>The seed of the random numbers. The default is 1.</source>
        <translation>乱数シードです。既定値は1です。</translation>
    </message>
    <message>
        <source>Set a parameter from the start. May be repeated.</source>
        <translation>パラメータを開始時から設定します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Change a live parameter at a step. May be repeated.</source>
        <translation>実行中に変更できるパラメータを、指定したステップで変更します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Afterwards go back to this step, and report it.</source>
        <translation>実行後にこのステップへ戻り、その結果を出力します。</translation>
    </message>
    <message>
        <source>Use at most this many threads. Results don&apos;t depend on it.</source>
        <translation>使用するスレッド数の上限です。結果には影響しません。</translation>
    </message>
    <message>
        <source>Print JSON, for other programs.</source>
        <translation>ほかのプログラム向けにJSONを出力します。</translation>
    </message>
    <message>
        <source>Write the table as this language&apos;s spreadsheets expect it.</source>
        <translation>この言語の表計算ソフトに合った形式で表を書き出します。</translation>
    </message>
    <message>
        <source>Show a scenario&apos;s parameters and quantities.</source>
        <translation>シナリオのパラメータと量を表示します。</translation>
    </message>
    <message>
        <source>Show the phases of a step, with their numbers and their code.</source>
        <translation>ステップの各段階を、数値とコードとともに表示します。</translation>
    </message>
    <message>
        <source>The body, flake, cell or pulse, counted from 0.</source>
        <translation>物体、雪片、セル、またはパルスの番号です。0から数えます。</translation>
    </message>
    <message>
        <source>List the scenarios.</source>
        <translation>シナリオの一覧を表示します。</translation>
    </message>
    <message>
        <source>The language. The default follows the system.</source>
        <translation>言語です。既定ではシステムの設定に従います。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>使い方：%1 [オプション]</translation>
    </message>
    <message>
        <source>These commands need no display. Each has its own --help.</source>
        <translation>次のコマンドにはディスプレイが不要です。それぞれに --help があります。</translation>
    </message>
    <message>
        <source>Draw a step of a run into a file.</source>
        <translation>実行の1ステップをファイルに描画します。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>出力先のファイルです。</translation>
    </message>
    <message>
        <source>The size in pixels. The default is 1280x720.</source>
        <translation>ピクセル単位のサイズです。既定値は1280x720です。</translation>
    </message>
    <message>
        <source>Write a table with a row for each step.</source>
        <translation>1ステップを1行とする表を書き出します。</translation>
    </message>
    <message>
        <source>Add the whole state to the JSON.</source>
        <translation>状態全体をJSONに追加します。</translation>
    </message>
    <message>
        <source>Print each step as a line of text.</source>
        <translation>各ステップを1行のテキストとして出力します。</translation>
    </message>
    <message>
        <source>Run a scenario and print its quantities.</source>
        <translation>シナリオを実行し、その量を出力します。</translation>
    </message>
    <message>
        <source>Write a table with a row for each run.</source>
        <translation>1回の実行を1行とする表を書き出します。</translation>
    </message>
    <message>
        <source>The values to try for a parameter or for “seed”. May be repeated.</source>
        <translation>パラメータまたは「seed」に試す値です。複数回指定できます。</translation>
    </message>
    <message>
        <source>Run a scenario for many values and tabulate the outcomes.</source>
        <translation>シナリオをさまざまな値で実行し、結果を表にまとめます。</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>ウィンドウを開きます。</translation>
    </message>
    <message>
        <source>The scenario to open.</source>
        <translation>開くシナリオです。</translation>
    </message>
    <message>
        <source>Draw with OpenGL where it works, or without it.</source>
        <translation>OpenGLで描画する（使える場合）か、OpenGLなしで描画するかを選びます。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Move the crosshair in the scene</source>
        <translation>シーン内で十字カーソルを動かす</translation>
    </message>
    <message>
        <source>Move the crosshair finely</source>
        <translation>十字カーソルを細かく動かす</translation>
    </message>
    <message>
        <source>Press or release the crosshair</source>
        <translation>十字カーソルの位置で押す／離す</translation>
    </message>
    <message>
        <source>Back to the scene</source>
        <translation>シーンに戻る</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>Reset all parameters</source>
        <translation>すべてのパラメータをリセット</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>ブラシのサイズ</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示項目</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>切り替え</translation>
    </message>
    <message>
        <source>Previous branch</source>
        <translation>前のブランチ</translation>
    </message>
    <message>
        <source>Next branch</source>
        <translation>次のブランチ</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて表示</translation>
    </message>
    <message>
        <source>Rename this branch…</source>
        <translation>このブランチの名前を変更…</translation>
    </message>
    <message>
        <source>Delete this branch</source>
        <translation>このブランチを削除</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>やり直す：%1</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>元に戻す：%1</translation>
    </message>
    <message>
        <source>Select the next object</source>
        <translation>次の対象を選択</translation>
    </message>
    <message>
        <source>Select the previous object</source>
        <translation>前の対象を選択</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Reset the scenario</source>
        <translation>シナリオをリセット</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>About Passo</source>
        <translation>Passoについて</translation>
    </message>
    <message>
        <source>Show while presenting</source>
        <translation>プレゼンテーション中に表示</translation>
    </message>
    <message>
        <source>Playback buttons</source>
        <translation>再生ボタン</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>プレゼンテーション</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>画面を隠す</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>ブックマークを追加</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>次のブックマーク</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>前のブックマーク</translation>
    </message>
    <message>
        <source>Reveal what follows</source>
        <translation>続きを見せる</translation>
    </message>
    <message>
        <source>Clicker takes single steps</source>
        <translation>リモコンで1ステップずつ移動</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>スポットライト</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>ペン</translation>
    </message>
    <message>
        <source>Wipe the drawing</source>
        <translation>書き込みを消去</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Branches</source>
        <translation>ブランチ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Lecture</source>
        <translation>講義(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Restore the default layout</source>
        <translation>既定のレイアウトに戻す</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生／一時停止</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>逆再生</translation>
    </message>
    <message>
        <source>Run until the next bounce</source>
        <translation>次の跳ね返りまで実行</translation>
    </message>
    <message>
        <source>Run until a value…</source>
        <translation>指定値まで実行…</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>1ステップ進む</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>1ステップ戻る</translation>
    </message>
    <message>
        <source>Forward by %1 steps</source>
        <translation>%1ステップ進む</translation>
    </message>
    <message>
        <source>Back by %1 steps</source>
        <translation>%1ステップ戻る</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>先頭へ移動</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>末尾へ移動</translation>
    </message>
    <message>
        <source>Go to step…</source>
        <translation>指定ステップへ移動…</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>定規</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>分度器</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>ストップウォッチ</translation>
    </message>
    <message>
        <source>Start or stop the stopwatch</source>
        <translation>ストップウォッチの開始／停止</translation>
    </message>
    <message>
        <source>Components of arrows</source>
        <translation>矢印の成分</translation>
    </message>
    <message>
        <source>Values of arrows</source>
        <translation>矢印の値</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Strobe marks</source>
        <translation>ストロボ表示</translation>
    </message>
    <message>
        <source>Grid and axes</source>
        <translation>グリッドと座標軸</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>エネルギーの棒グラフ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体表示</translation>
    </message>
</context>
<context>
    <name>notices</name>
    <message>
        <source>This step could not be computed: %1</source>
        <translation>このステップを計算できませんでした：%1</translation>
    </message>
    <message>
        <source>After step %1 the numbers grow beyond all bounds, so the run stops here. Go back and change a parameter to keep them in check.</source>
        <translation>ステップ%1より後では数値が発散するため、実行はここで止まります。前に戻ってパラメータを変更し、発散を抑えてください。</translation>
    </message>
    <message>
        <source>Computing the way to step %1…</source>
        <translation>ステップ%1まで計算しています…</translation>
    </message>
</context>
<context>
    <name>parameters</name>
    <message>
        <source>While running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>初期設定</translation>
    </message>
    <message>
        <source>A change acts from the current step on.</source>
        <translation>変更は現在のステップから反映されます。</translation>
    </message>
    <message>
        <source>A change starts a new branch from step 0.</source>
        <translation>変更すると、ステップ0から新しいブランチが始まります。</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1をリセット</translation>
    </message>
    <message>
        <source>Show %1 while presenting</source>
        <translation>プレゼンテーション中に%1を表示</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Decides all the random numbers. The same seed always gives the same run.</source>
        <translation>すべての乱数を決めます。シードが同じなら、実行結果は常に同じです。</translation>
    </message>
</context>
<context>
    <name>playback</name>
    <message>
        <source>Step %1</source>
        <translation>ステップ%1</translation>
    </message>
    <message>
        <source>really %1</source>
        <translation>実際は%1</translation>
    </message>
</context>
<context>
    <name>plots</name>
    <message>
        <source>Horizontal axis</source>
        <translation>横軸</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>量</translation>
    </message>
    <message>
        <source>Select something in the scene to plot its values.</source>
        <translation>シーン内の対象を選択すると、その値をグラフにできます。</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copies the selected rows, or all of them, for a spreadsheet.</source>
        <translation>選択した行、またはすべての行を表計算ソフト用にコピーします。</translation>
    </message>
    <message>
        <source>Copying the table</source>
        <translation>表をコピー中</translation>
    </message>
</context>
<context>
    <name>sand</name>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>The number of columns in the grid.</source>
        <translation>格子の列数です。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>The number of rows in the grid.</source>
        <translation>格子の行数です。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>充填率</translation>
    </message>
    <message>
        <source>The share of the cells that hold sand at the start, chosen at random.</source>
        <translation>開始時に砂が入っているセルの割合です。セルはランダムに選ばれます。</translation>
    </message>
    <message>
        <source>Pouring</source>
        <translation>注ぐ量</translation>
    </message>
    <message>
        <source>Grains added in each step by the spout at the top centre. 0 turns it off.</source>
        <translation>上部中央の注ぎ口から1ステップごとに加わる砂粒の数です。0にすると止まります。</translation>
    </message>
    <message>
        <source>Bottom up</source>
        <translation>下から上へ</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>左右交互</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>上から下へ</translation>
    </message>
    <message>
        <source>Scan order</source>
        <translation>走査順</translation>
    </message>
    <message>
        <source>The order in which a step visits the cells. Going left to right in every row makes a pile lean, which alternating avoids. Top down drops a grain to the floor in one step.</source>
        <translation>1ステップの中でセルを調べる順序です。どの行も左から右へ調べると砂山が片寄りますが、「左右交互」ならこれを防げます。「上から下へ」では、砂粒が1ステップで床まで落ちます。</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>砂粒の数</translation>
    </message>
    <message>
        <source>Moving grains</source>
        <translation>動いている砂粒</translation>
    </message>
    <message>
        <source>Mean column</source>
        <translation>列の平均</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>セル%1</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>砂</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Falling sand</source>
        <translation>落ちる砂</translation>
    </message>
    <message>
        <source>A grain drops if the cell below is empty.</source>
        <translation>下のセルが空なら、砂粒は落ちます。</translation>
    </message>
    <message>
        <source>Scattering sand</source>
        <translation>散らばる砂</translation>
    </message>
    <message>
        <source>Each grain drops left, straight or right by chance.</source>
        <translation>砂粒は左下、真下、右下へランダムに落ちます。</translation>
    </message>
    <message>
        <source>Sand pile</source>
        <translation>砂山</translation>
    </message>
    <message>
        <source>Grains fall, then slide, and a heap grows.</source>
        <translation>砂粒が落ちて滑り、山ができていきます。</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>セルに到達</translation>
    </message>
    <message>
        <source>Is there a grain at (x, y)?</source>
        <translation>(x, y) に砂粒がありますか？</translation>
    </message>
    <message>
        <source>Yes, so it takes its turn.</source>
        <translation>はい。したがって、この砂粒の番です。</translation>
    </message>
    <message>
        <source>Look down</source>
        <translation>下を確認</translation>
    </message>
    <message>
        <source>Is (x, y + 1) free?</source>
        <translation>(x, y + 1) は空いていますか？</translation>
    </message>
    <message>
        <source>Random draw</source>
        <translation>乱数で選択</translation>
    </message>
    <message>
        <source>Draw dx from −1, 0 and 1. Is (x + dx, y + 1) free?</source>
        <translation>dxを −1、0、1 からランダムに選びます。(x + dx, y + 1) は空いていますか？</translation>
    </message>
    <message>
        <source>Rest of the scan</source>
        <translation>残りの走査</translation>
    </message>
    <message>
        <source>Every other cell takes its turn in the same way.</source>
        <translation>ほかのセルもすべて、同じように順に処理します。</translation>
    </message>
    <message>
        <source>Cells visited: %1</source>
        <translation>調べたセルの数：%1</translation>
    </message>
    <message>
        <source>Grains in the grid: %1</source>
        <translation>格子内の砂粒の数：%1</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>注ぐ</translation>
    </message>
    <message>
        <source>The spout fills its free cells.</source>
        <translation>注ぎ口の空いているセルを砂で埋めます。</translation>
    </message>
    <message>
        <source>Width of the spout: %1</source>
        <translation>注ぎ口の幅：%1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>The grain moves if its target is free.</source>
        <translation>移動先が空いていれば、砂粒は移動します。</translation>
    </message>
    <message>
        <source>The grain stays.</source>
        <translation>砂粒はその場にとどまります。</translation>
    </message>
    <message>
        <source>The grain has moved.</source>
        <translation>砂粒は移動しました。</translation>
    </message>
    <message>
        <source>No, that is outside the grid.</source>
        <translation>いいえ、そこは格子の外です。</translation>
    </message>
    <message>
        <source>Yes, that cell is free.</source>
        <translation>はい、そのセルは空いています。</translation>
    </message>
    <message>
        <source>No, that cell holds a grain.</source>
        <translation>いいえ、そのセルには砂粒があります。</translation>
    </message>
</context>
<context>
    <name>snow</name>
    <message>
        <source>Particles</source>
        <translation>粒子数</translation>
    </message>
    <message>
        <source>The size of the pool. Particles are reused, never added or removed.</source>
        <translation>プールの大きさです。粒子は再利用され、追加や削除はされません。</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>時間刻み</translation>
    </message>
    <message>
        <source>How much time passes in one step.</source>
        <translation>1ステップで進む時間です。</translation>
    </message>
    <message>
        <source>Above the view</source>
        <translation>視野の上方</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>遠方</translation>
    </message>
    <message>
        <source>Birthplace</source>
        <translation>発生位置</translation>
    </message>
    <message>
        <source>Where a particle starts each new life.</source>
        <translation>粒子が新たに発生するときの位置です。</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>How long a particle lives. If it is too short, particles vanish in plain sight.</source>
        <translation>粒子が存在する時間です。短すぎると、視野の中で粒子が消えてしまいます。</translation>
    </message>
    <message>
        <source>Falling speed</source>
        <translation>落下の速さ</translation>
    </message>
    <message>
        <source>The mean downward speed that particles get at birth.</source>
        <translation>発生時に粒子に与える、下向きの速さの平均です。</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>近づく速さ</translation>
    </message>
    <message>
        <source>The mean speed towards the camera that particles get at birth.</source>
        <translation>発生時に粒子に与える、カメラに向かう速さの平均です。</translation>
    </message>
    <message>
        <source>Sideways speed</source>
        <translation>横方向の速さ</translation>
    </message>
    <message>
        <source>The largest speed to the left or right that particles get at birth.</source>
        <translation>発生時に粒子に与える、左右方向の速さの最大値です。</translation>
    </message>
    <message>
        <source>Visible particles</source>
        <translation>見えている粒子</translation>
    </message>
    <message>
        <source>Particle %1</source>
        <translation>粒子%1</translation>
    </message>
    <message>
        <source>Life left</source>
        <translation>残り寿命</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Snowfall</source>
        <translation>降る雪</translation>
    </message>
    <message>
        <source>A fixed pool of flakes, reused for ever.</source>
        <translation>プール内の一定数の雪片を、繰り返し再利用します。</translation>
    </message>
    <message>
        <source>Drifting snow</source>
        <translation>吹雪</translation>
    </message>
    <message>
        <source>The flakes blow towards the camera.</source>
        <translation>雪片がカメラに向かって吹きつけます。</translation>
    </message>
    <message>
        <source>Starfield</source>
        <translation>星空</translation>
    </message>
    <message>
        <source>The same particles as a flight through space.</source>
        <translation>同じ粒子で宇宙飛行を表現します。</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>発生</translation>
    </message>
    <message>
        <source>Is life ≤ 0?</source>
        <translation>寿命 ≤ 0 ですか？</translation>
    </message>
    <message>
        <source>life = %1 s</source>
        <translation>寿命 = %1 s</translation>
    </message>
    <message>
        <source>Yes, so it is born again at %1 with velocity %2.</source>
        <translation>はい。したがって、位置 %1、速度 %2 で再び発生します。</translation>
    </message>
    <message>
        <source>No, so nothing changes.</source>
        <translation>いいえ。したがって、何も変わりません。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>The flake is not born yet, so it stays where it is.</source>
        <translation>雪片はまだ発生していないので、その場にとどまります。</translation>
    </message>
    <message>
        <source>Ageing</source>
        <translation>寿命の減少</translation>
    </message>
    <message>
        <source>life′ = life − Δt</source>
        <translation>寿命′ = 寿命 − Δt</translation>
    </message>
    <message>
        <source>life′ = %1 − %2</source>
        <translation>寿命′ = %1 − %2</translation>
    </message>
    <message>
        <source>life′ = %1 s</source>
        <translation>寿命′ = %1 s</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>側面図</translation>
    </message>
</context>
<context>
    <name>step</name>
    <message>
        <source>The compiled source of this rule</source>
        <translation>この規則の、実際にコンパイルされたソースコード</translation>
    </message>
    <message>
        <source>Previous phase</source>
        <translation>前の段階</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>次の段階</translation>
    </message>
    <message>
        <source>Pause to look inside a step.</source>
        <translation>一時停止すると、ステップの中身を見られます。</translation>
    </message>
    <message>
        <source>Take a step to see how it is computed. The comma and full stop keys walk through its phases.</source>
        <translation>1ステップ進めると、計算の過程を見られます。カンマキーとピリオドキーで各段階をたどれます。</translation>
    </message>
    <message>
        <source>%1, from step %2 to step %3</source>
        <translation>%1、ステップ%2からステップ%3へ</translation>
    </message>
</context>
<context>
    <name>sweep</name>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>有限でない</translation>
    </message>
    <message>
        <source>A sweep tries many values from the current step on, and draws them all in the scene. Click a dot here to open that run as a branch.</source>
        <translation>スイープは、現在のステップからさまざまな値を試し、すべてをシーンに描きます。ここの点をクリックすると、その実行をブランチとして開けます。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始値</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終了値</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行回数</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Start sweep</source>
        <translation>スイープ開始</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>ステータス</translation>
    </message>
</context>
<context>
    <name>ui::Player</name>
    <message numerus="yes">
        <source>%n step(s) a second</source>
        <translation>
            <numerusform>毎秒%nステップ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undo</name>
    <message>
        <source>Change of %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source>Change of the seed</source>
        <translation>シードの変更</translation>
    </message>
    <message>
        <source>Reset of the parameters</source>
        <translation>パラメータのリセット</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Deletion of a bookmark</source>
        <translation>ブックマークの削除</translation>
    </message>
    <message>
        <source>Change of a bookmark</source>
        <translation>ブックマークの変更</translation>
    </message>
    <message>
        <source>New bookmark</source>
        <translation>ブックマークの追加</translation>
    </message>
    <message>
        <source>Branch from the sweep</source>
        <translation>スイープからのブランチ作成</translation>
    </message>
    <message>
        <source>Brush stroke</source>
        <translation>ブラシ操作</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>Renaming of a branch</source>
        <translation>ブランチ名の変更</translation>
    </message>
    <message>
        <source>Deletion of a branch</source>
        <translation>ブランチの削除</translation>
    </message>
</context>
<context>
    <name>units</name>
    <message>
        <source>cells</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>px/step</source>
        <translation>px/ステップ</translation>
    </message>
    <message>
        <source>px/step²</source>
        <translation>px/ステップ²</translation>
    </message>
    <message>
        <source>/step</source>
        <translation>/ステップ</translation>
    </message>
</context>
<context>
    <name>values</name>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
</context>
<context>
    <name>viewport</name>
    <message>
        <source>Close-up</source>
        <translation>拡大図</translation>
    </message>
    <message>
        <source>Click or T: stop</source>
        <translation>クリックかTで停止</translation>
    </message>
    <message>
        <source>Click or T: start</source>
        <translation>クリックかTで開始</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
</context>
<context>
    <name>waves</name>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>両端</translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 1?</source>
        <translation>0 ≤ x ≤ 1 ですか？</translation>
    </message>
    <message>
        <source>No, so it turns round: x = %1 and v = %2.</source>
        <translation>いいえ。したがって、向きを変えます：x = %1、v = %2。</translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation>はい。したがって、何も変わりません。</translation>
    </message>
    <message>
        <source>Superposition</source>
        <translation>重ね合わせ</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>位置%1</translation>
    </message>
    <message>
        <source>Where the pulse&apos;s peak starts, between the ends at 0 and 1.</source>
        <translation>パルスの山の初期位置です。両端の0と1の間で指定します。</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>速度%1</translation>
    </message>
    <message>
        <source>The pulse&apos;s velocity at the start. A negative one points left.</source>
        <translation>パルスの初速度です。負の値は左向きを表します。</translation>
    </message>
    <message>
        <source>Wavelength %1</source>
        <translation>波長%1</translation>
    </message>
    <message>
        <source>The pulse reaches a quarter of this to each side of its peak.</source>
        <translation>パルスは、山の両側にこの値の4分の1ずつ広がります。</translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation>高さ%1</translation>
    </message>
    <message>
        <source>The height of the pulse&apos;s peak, away from the ends.</source>
        <translation>両端から離れた場所での、パルスの山の高さです。</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>時間刻み</translation>
    </message>
    <message>
        <source>How much time passes in one step.</source>
        <translation>1ステップで進む時間です。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セル数</translation>
    </message>
    <message>
        <source>The number of samples in the height field.</source>
        <translation>ハイトフィールドのサンプル数です。</translation>
    </message>
    <message>
        <source>Reflections</source>
        <translation>反射回数</translation>
    </message>
    <message>
        <source>Two pulses</source>
        <translation>2つのパルス</translation>
    </message>
    <message>
        <source>Pulses add up, pass and reflect.</source>
        <translation>パルスは重なり合い、すり抜け、反射します。</translation>
    </message>
    <message>
        <source>Highest sample</source>
        <translation>サンプルの最大値</translation>
    </message>
    <message>
        <source>Pulse %1</source>
        <translation>パルス%1</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
</context>
</TS>
