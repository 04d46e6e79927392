<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>air</name>
    <message>
        <source>Drag</source>
        <translation>空気抵抗</translation>
    </message>
</context>
<context>
    <name>air coefficient</name>
    <message>
        <source>Drag</source>
        <translation>空気抵抗係数</translation>
    </message>
</context>
<context>
    <name>analysis</name>
    <message>
        <source>The curve has no slope at the cursor.</source>
        <translation>カーソルの位置では曲線の傾きを求められません。</translation>
    </message>
    <message>
        <source>This needs at least %1 points in the stretch.</source>
        <translation>区間に%1個以上の点が必要です。</translation>
    </message>
    <message>
        <source>The curve is constant, so it has no spectrum.</source>
        <translation>曲線が一定なので、スペクトルはありません。</translation>
    </message>
    <message>
        <source>No analysis</source>
        <translation>解析なし</translation>
    </message>
    <message>
        <source>Slope at the cursor</source>
        <translation>カーソル位置の傾き</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <translation>直線でフィット</translation>
    </message>
    <message>
        <source>Fit a power</source>
        <translation>べき関数でフィット</translation>
    </message>
    <message>
        <source>Fit an exponential</source>
        <translation>指数関数でフィット</translation>
    </message>
    <message>
        <source>Fit a damped sine</source>
        <translation>減衰正弦波でフィット</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>スペクトル</translation>
    </message>
    <message>
        <source>Choose a stretch of at most %1 points.</source>
        <translation>%1点以下の区間を選んでください。</translation>
    </message>
    <message>
        <source>Highest peak</source>
        <translation>最大のピーク</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>振動数</translation>
    </message>
    <message>
        <source>Amplitude of %1</source>
        <translation>%1の振幅</translation>
    </message>
    <message>
        <source>Stretch to analyse</source>
        <translation>解析する区間</translation>
    </message>
    <message>
        <source>You can also drag across the plot.</source>
        <translation>グラフ上をドラッグして選ぶこともできます。</translation>
    </message>
    <message>
        <source>Choose a stretch…</source>
        <translation>区間を選択…</translation>
    </message>
    <message>
        <source>Take the whole curve</source>
        <translation>曲線全体を使う</translation>
    </message>
    <message>
        <source>Logarithmic horizontal axis</source>
        <translation>横軸を対数目盛にする</translation>
    </message>
    <message>
        <source>Logarithmic vertical axis</source>
        <translation>縦軸を対数目盛にする</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Analyse “%1”</source>
        <translation>「%1」を解析</translation>
    </message>
    <message>
        <source>From the measurement:</source>
        <translation>測定値から：</translation>
    </message>
    <message>
        <source>From the simulation:</source>
        <translation>シミュレーションから：</translation>
    </message>
    <message>
        <source>To analyse a sweep, vary exactly one number.</source>
        <translation>スイープを解析するには、数値を1つだけ変えてください。</translation>
    </message>
</context>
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
        <translation>初期位置x</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>初期位置y</translation>
    </message>
    <message>
        <source>Start vx</source>
        <translation>初速度vx</translation>
    </message>
    <message>
        <source>Start vy</source>
        <translation>初速度vy</translation>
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
        <translation>ボール%1の運動</translation>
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
        <translation>ボール%1と壁</translation>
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
        <translation>0 ≤ x ≤ 295かつ0 ≤ y ≤ 215ですか？</translation>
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
        <source>The strategies&apos; C++ classes</source>
        <translation>ストラテジーのC++クラス</translation>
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
    <message>
        <source>%1: %2, step %3</source>
        <translation>%1：%2、ステップ%3</translation>
    </message>
    <message>
        <source>Text slide</source>
        <translation>テキストスライド</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>A lecture is being presented.</source>
        <translation>講義のプレゼンテーション中です。</translation>
    </message>
    <message>
        <source>The next slide</source>
        <translation>次のスライド</translation>
    </message>
    <message>
        <source>%1 min since the start</source>
        <translation>開始から%1分</translation>
    </message>
    <message>
        <source>Next: slide %1 of %2</source>
        <translation>次：スライド%1/%2</translation>
    </message>
    <message>
        <source>No slide follows.</source>
        <translation>次のスライドはありません。</translation>
    </message>
    <message>
        <source>The right choice</source>
        <translation>正解の選択肢</translation>
    </message>
    <message>
        <source>Text, with formulas such as $F = m a$</source>
        <translation>テキスト（$F = m a$のような数式も使えます）</translation>
    </message>
    <message>
        <source>Choices, one on each line</source>
        <translation>選択肢（1行に1つ）</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>The images of one document can take at most %1 MB.</source>
        <translation>1つの文書に入れられる画像は合計%1 MBまでです。</translation>
    </message>
    <message>
        <source>A click goes to the next slide</source>
        <translation>クリックで次のスライドへ進む</translation>
    </message>
    <message>
        <source>Clicks first walk the phases of the step</source>
        <translation>クリックでまずステップの各段階をたどる</translation>
    </message>
    <message>
        <source>Clicks first take %1 single steps</source>
        <translation>クリックでまず1ステップずつ%1回進む</translation>
    </message>
    <message>
        <source>Use what is shown now</source>
        <translation>現在の表示に置き換える</translation>
    </message>
    <message>
        <source>Write a text</source>
        <translation>テキストを書く</translation>
    </message>
    <message>
        <source>Choose an image…</source>
        <translation>画像を選択…</translation>
    </message>
    <message>
        <source>Remove the image</source>
        <translation>画像を削除</translation>
    </message>
</context>
<context>
    <name>branches</name>
    <message>
        <source>Seed %1 → %2</source>
        <translation>シード%1 → %2</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>ブラシで編集</translation>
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
    <message>
        <source>other input</source>
        <translation>別の入力</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>%1なし</translation>
    </message>
    <message>
        <source>lines rearranged</source>
        <translation>行の並べ替え</translation>
    </message>
    <message>
        <source>body moved or thrown</source>
        <translation>物体の位置・速度を変更</translation>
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
    <message>
        <source>Unfold the list</source>
        <translation>一覧を開く</translation>
    </message>
    <message>
        <source>Fold the list</source>
        <translation>一覧をたたむ</translation>
    </message>
    <message>
        <source>My programs</source>
        <translation>マイプログラム</translation>
    </message>
    <message>
        <source>Growth and learning</source>
        <translation>成長と学習</translation>
    </message>
</context>
<context>
    <name>coefficient</name>
    <message>
        <source>Drag</source>
        <translation>抵抗係数</translation>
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
    <name>count</name>
    <message>
        <source>Collisions</source>
        <translation>衝突回数</translation>
    </message>
</context>
<context>
    <name>course</name>
    <message>
        <source>The folder “%1” is not empty.</source>
        <translation>フォルダー「%1」は空ではありません。</translation>
    </message>
    <message>
        <source>Write the lesson here. Passo shows it again each time you save.</source>
        <translation>ここにレッスンを書いてください。保存するたびにPassoが表示を更新します。</translation>
    </message>
    <message>
        <source>“%1” is stated as %2, but the run gives %3.</source>
        <translation>「%1」は%2と書かれていますが、実行結果は%3です。</translation>
    </message>
    <message>
        <source>That step has only %1 phases.</source>
        <translation>そのステップの段階は%1個だけです。</translation>
    </message>
    <message>
        <source>The run gives %1.</source>
        <translation>実行結果は%1です。</translation>
    </message>
    <message>
        <source>The solution of “%1” doesn&apos;t solve it. %2</source>
        <translation>「%1」の解答では正解になりません。%2</translation>
    </message>
    <message>
        <source>“%1” is solved without doing anything.</source>
        <translation>「%1」は何もしなくても正解になります。</translation>
    </message>
    <message>
        <source>The hidden value %1 can be guessed: it is too close to the default.</source>
        <translation>隠した値%1は既定値に近すぎるため、推測できてしまいます。</translation>
    </message>
    <message>
        <source>The quantity “%1” gives the hidden value away.</source>
        <translation>量「%1」から隠した値がわかってしまいます。</translation>
    </message>
    <message>
        <source>The course has no lessons. Each is a folder with a lesson.toml.</source>
        <translation>コースにレッスンがありません。レッスンはlesson.tomlを含むフォルダーです。</translation>
    </message>
    <message>
        <source>The lesson needs a title: a line that starts with “# ”.</source>
        <translation>レッスンにはタイトルが必要です。「# 」で始まる行を書いてください。</translation>
    </message>
    <message>
        <source>lesson.toml has no “%1”.</source>
        <translation>lesson.tomlに「%1」がありません。</translation>
    </message>
    <message>
        <source>It lies outside the course&apos;s folder.</source>
        <translation>コースのフォルダーの外にあります。</translation>
    </message>
    <message>
        <source>The course has no lesson “%1”.</source>
        <translation>コースにレッスン「%1」はありません。</translation>
    </message>
    <message>
        <source>A link starts with do:, lesson:, http: or https:.</source>
        <translation>リンクはdo:、lesson:、http:、https:のいずれかで始めます。</translation>
    </message>
    <message>
        <source>The link to “%1” is broken. %2</source>
        <translation>「%1」へのリンクが切れています。%2</translation>
    </message>
    <message>
        <source>The heading “%1” is missing.</source>
        <translation>見出し「%1」がありません。</translation>
    </message>
    <message>
        <source>This lesson has no text. Put en.md, it.md, de.md, ko.md or ja.md beside it.</source>
        <translation>このレッスンには本文がありません。同じフォルダーにen.md、it.md、de.md、ko.md、ja.mdのいずれかを置いてください。</translation>
    </message>
    <message>
        <source>In this formula a brace or an argument is missing.</source>
        <translation>この数式には波かっこか引数が足りません。</translation>
    </message>
    <message>
        <source>A formula can&apos;t use “%1”.</source>
        <translation>数式で「%1」は使えません。</translation>
    </message>
    <message>
        <source>At least %1 entries are expected.</source>
        <translation>項目が%1個以上必要です。</translation>
    </message>
    <message>
        <source>Under an exercise, the headings are @hint, @choice NAME, @why NAME and @solved.</source>
        <translation>練習問題の下に書ける見出しは、@hint、@choice 名前、@why 名前、@solvedです。</translation>
    </message>
    <message>
        <source>This heading appears twice.</source>
        <translation>この見出しが2回出てきます。</translation>
    </message>
    <message>
        <source>A name starts with a letter, and has at most 40 letters, digits, hyphens and underscores.</source>
        <translation>名前は文字で始め、文字、数字、ハイフン、アンダースコアで40字以内にします。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名前「%1」はすでに使われています。</translation>
    </message>
    <message>
        <source>These set-ups refer to each other in a circle.</source>
        <translation>これらの設定は互いを循環参照しています。</translation>
    </message>
    <message>
        <source>This line is longer than %1 characters.</source>
        <translation>この行は%1文字を超えています。</translation>
    </message>
    <message>
        <source>This is not valid TOML. Words need straight quotation marks, and numbers a decimal point. (%1)</source>
        <translation>正しいTOMLではありません。文字列は半角の引用符で囲み、小数点はピリオドで書きます。（%1）</translation>
    </message>
    <message>
        <source>The course is in order. Lessons: %1.</source>
        <translation>コースに不備はありません。レッスンは%1個です。</translation>
    </message>
    <message>
        <source>Problems found: %1.</source>
        <translation>不備が%1件見つかりました。</translation>
    </message>
    <message>
        <source>“%1” would show as typed. The forms are [words](do:name), $formula$ and {{name}}.</source>
        <translation>「%1」は入力したまま表示されてしまいます。正しい形は[言葉](do:名前)、$数式$、{{名前}}です。</translation>
    </message>
    <message>
        <source>Its encoding can&apos;t be told. Save it as UTF-8.</source>
        <translation>文字コードを判別できません。UTF-8で保存してください。</translation>
    </message>
    <message>
        <source>This run hides a value, which a lesson made from it would give away.</source>
        <translation>この実行には隠された値があり、レッスンにするとその値がわかってしまいます。</translation>
    </message>
    <message>
        <source>Keys and brackets are nested more than %1 levels deep.</source>
        <translation>キーと括弧の入れ子が%1段を超えています。</translation>
    </message>
    <message>
        <source>In this formula “%1” is missing.</source>
        <translation>この数式には「%1」がありません。</translation>
    </message>
    <message>
        <source>Reaching that time takes more than %1 steps.</source>
        <translation>その時刻までに%1ステップを超える計算が必要です。</translation>
    </message>
    <message>
        <source>It is not a packed course.</source>
        <translation>コースのパッケージではありません。</translation>
    </message>
    <message>
        <source>It is damaged. Ask for another copy.</source>
        <translation>ファイルが壊れています。もう一度受け取ってください。</translation>
    </message>
    <message>
        <source>Outside an exercise, only the section Predict has such headings: @choice NAME and @outcome.</source>
        <translation>練習問題の外でこの形の見出しを書けるのは「予想する」の節だけで、@choice 名前と@outcomeです。</translation>
    </message>
    <message>
        <source>Give either steps or times, and times only where the scenario counts seconds.</source>
        <translation>ステップか時間のどちらかを指定してください。時間は秒で進むシナリオでのみ使えます。</translation>
    </message>
    <message>
        <source>The class&apos;s copy is in %1.</source>
        <translation>クラス配布用のファイルを%1に保存しました。</translation>
    </message>
    <message>
        <source>This course is packed already.</source>
        <translation>このコースはすでにパッケージになっています。</translation>
    </message>
    <message>
        <source>This heading lacks its @. Write “%1”.</source>
        <translation>この見出しには@がありません。「%1」と書いてください。</translation>
    </message>
    <message>
        <source>This line has fewer columns than the table&apos;s header.</source>
        <translation>この行は、表の見出しより列が少なくなっています。</translation>
    </message>
    <message>
        <source>This file is older than your copy of “%1”, which stays as it is.</source>
        <translation>このファイルは手元の「%1」より古いため、コースはそのままにします。</translation>
    </message>
    <message>
        <source>“%1” has been updated. Your progress is kept.</source>
        <translation>「%1」を更新しました。進捗はそのまま残ります。</translation>
    </message>
    <message>
        <source>A lesson has one version of its program, but a bookmark of this run is in another.</source>
        <translation>レッスンに入るプログラムの版は1つだけですが、この実行には別の版のブックマークがあります。</translation>
    </message>
    <message>
        <source>The name of a .py file in the lesson&apos;s folder is expected.</source>
        <translation>レッスンのフォルダーにある.pyファイルの名前が必要です。</translation>
    </message>
    <message>
        <source>This file must define check().</source>
        <translation>このファイルではcheck()を定義する必要があります。</translation>
    </message>
    <message>
        <source>A code exercise needs “same”, “check” or both.</source>
        <translation>コードの問題には「same」と「check」の少なくとも一方が必要です。</translation>
    </message>
    <message>
        <source>Give either “scenario” or “program”.</source>
        <translation>「scenario」と「program」のどちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>Passo can&apos;t show this image. Save it as PNG or JPEG, with at most 64 million pixels.</source>
        <translation>この画像は表示できません。6,400万ピクセル以下のPNGかJPEGで保存してください。</translation>
    </message>
</context>
<context>
    <name>derived</name>
    <message>
        <source>The formula of “%1” would no longer work. Change that one first.</source>
        <translation>「%1」の式が計算できなくなります。先にそちらを変更してください。</translation>
    </message>
    <message>
        <source>A name starts with a letter, and has at most 40 letters, digits and underscores.</source>
        <translation>名前は文字で始め、文字・数字・アンダースコアで40字以内にしてください。</translation>
    </message>
    <message>
        <source>A unit can have at most %1 characters.</source>
        <translation>単位は%1文字以内にしてください。</translation>
    </message>
    <message>
        <source>This formula uses a value that the exercise keeps back.</source>
        <translation>この式は、課題で隠されている値を使っています。</translation>
    </message>
    <message>
        <source>Names: %1. Functions: %2.</source>
        <translation>名前：%1。関数：%2。</translation>
    </message>
    <message>
        <source>Derived quantity</source>
        <translation>式で定義する量</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>式</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Add a new one</source>
        <translation>新しく追加</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>Derived quantity…</source>
        <translation>式で量を定義…</translation>
    </message>
</context>
<context>
    <name>description</name>
    <message>
        <source>The block %1 becomes %2, row by row. Enter flips its cell %3; ↑ and ↓ choose another.</source>
        <translation>ブロック%1は、行の順に%2になります。Enterでセル%3を反転し、↑と↓で別のセルを選びます。</translation>
    </message>
    <message>
        <source>Step %1 of %2 on branch %3. Branches in all: %4.</source>
        <translation>ブランチ%3の%2ステップ中、ステップ%1です。ブランチは全部で%4本です。</translation>
    </message>
    <message>
        <source>%1 against %2: between %3 and %4, now %5.</source>
        <translation>%2に対する%1：範囲は%3から%4までで、現在の値は%5です。</translation>
    </message>
    <message>
        <source>%1, step %2: %3.</source>
        <translation>%1、ステップ%2：%3。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Compared with branch %1</source>
        <translation>比較中のブランチ%1</translation>
    </message>
    <message>
        <source>Describe the scene</source>
        <translation>シーンを説明</translation>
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
        <translation>物理量が指定値に達するまで実行</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>物理量</translation>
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
    <message>
        <source>%1, as a time in seconds</source>
        <translation>%1（秒単位の時刻）</translation>
    </message>
    <message>
        <source>or time (s)</source>
        <translation>または時刻 (s)</translation>
    </message>
    <message>
        <source>Passo and the parts that come with it</source>
        <translation>Passoと同梱のコンポーネント</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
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
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Arrow keys resize the panel, and with Shift they move it. F8 takes the next one, and Esc ends.</source>
        <translation>矢印キーでパネルの大きさを変え、Shiftと一緒に押すと移動します。F8で次のパネルを選び、Escで終了します。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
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
        <translation>%1「%2」の間違いではありませんか？指定できるもの：%3。</translation>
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
        <translation>%1は数値ではないため、値をA,B,Cの形で列挙してください。</translation>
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
        <translation>%1には値を指定できません。</translation>
    </message>
    <message>
        <source>%1 must be followed by %2.</source>
        <translation>%1の後には%2が必要です。</translation>
    </message>
    <message>
        <source>This command needs the option %1.</source>
        <translation>このコマンドにはオプション%1が必要です。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. --help shows what is allowed.</source>
        <translation>「%1」は余分な引数です。指定できるものは--helpで確認できます。</translation>
    </message>
    <message>
        <source>“%1” does not have the form %2.</source>
        <translation>「%1」は%2の形式ではありません。</translation>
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
        <translation>ステップ0に至るステップはありません。--stepsで後のステップを選んでください。</translation>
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
        <translation>%1と%2はどちらも標準出力に書き込みます。一方を選んでください。</translation>
    </message>
    <message>
        <source>%1 works only together with %2.</source>
        <translation>%1を使うには%2も指定する必要があります。</translation>
    </message>
    <message>
        <source>%1 has no text picture, so --ascii can&apos;t show it.</source>
        <translation>%1には文字による描画がないため、--asciiでは表示できません。</translation>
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
    <message>
        <source>At character %1: %2</source>
        <translation>%1文字目：%2</translation>
    </message>
    <message>
        <source>A formula can have at most %1 characters.</source>
        <translation>数式は%1文字までです。</translation>
    </message>
    <message>
        <source>This character has no meaning in a formula.</source>
        <translation>この文字は数式では使えません。</translation>
    </message>
    <message>
        <source>There is no name “%1”.</source>
        <translation>「%1」という名前はありません。</translation>
    </message>
    <message>
        <source>Write %1(…), with brackets.</source>
        <translation>%1(…)のように、かっこを付けてください。</translation>
    </message>
    <message>
        <source>Use brackets or * to show what belongs under the fraction bar.</source>
        <translation>かっこか「*」を使って、どこまでが分母かを示してください。</translation>
    </message>
    <message>
        <source>An operator is missing before this number.</source>
        <translation>この数値の前に演算子がありません。</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>閉じかっこがありません。</translation>
    </message>
    <message>
        <source>The formula ends too early.</source>
        <translation>数式が途中で終わっています。</translation>
    </message>
    <message>
        <source>This function takes a different number of values. Separate them with a semicolon.</source>
        <translation>この関数に渡す値の個数が違います。値はセミコロンで区切ってください。</translation>
    </message>
    <message>
        <source>This is not allowed here.</source>
        <translation>これはこの位置には書けません。</translation>
    </message>
    <message>
        <source>A rule is either like B3/S23, with digits from 0 to 8, or a number from 0 to 255.</source>
        <translation>規則は、0から8の数字を使ったB3/S23のような形式か、0から255の数で指定します。</translation>
    </message>
    <message>
        <source>A table is 16 digits from 0 to f, one for each block.</source>
        <translation>表は、各ブロックに1桁ずつ、0からfの16桁で指定します。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>ファイルを指定してください。</translation>
    </message>
    <message>
        <source>There is no brush “%1”.</source>
        <translation>ブラシ「%1」はありません。</translation>
    </message>
    <message>
        <source>This run hides a value, which its whole state could give away.</source>
        <translation>この実行には隠された値があり、状態全体を出力するとその値がわかるおそれがあります。</translation>
    </message>
    <message>
        <source>%1 Choose another name, or replace it with --force.</source>
        <translation>%1別の名前を選ぶか、--forceで置き換えてください。</translation>
    </message>
    <message>
        <source>--csv and --save both name “%1”.</source>
        <translation>--csvと--saveの両方が「%1」を指しています。</translation>
    </message>
    <message>
        <source>“%1” is an input of this command.</source>
        <translation>「%1」はこのコマンドの入力ファイルです。</translation>
    </message>
    <message>
        <source>“%1” holds something that saving this run would destroy.</source>
        <translation>「%1」には、この実行を保存すると失われる内容があります。</translation>
    </message>
    <message>
        <source>“%1” can mean %2 or %3. Which is it?</source>
        <translation>「%1」は%2とも%3とも読めます。どちらですか。</translation>
    </message>
    <message>
        <source>“%1” (%2) can&apos;t be more than “%3” (%4).</source>
        <translation>「%1」（%2）は「%3」（%4）より大きくできません。</translation>
    </message>
    <message>
        <source>This scenario cannot take that input.</source>
        <translation>このシナリオはその入力を受け付けません。</translation>
    </message>
    <message>
        <source>A pattern can have at most %1 characters in RLE.</source>
        <translation>パターンはRLEで最大%1文字までです。</translation>
    </message>
    <message>
        <source>In line %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>The pattern is cut off: the ! at its end is missing.</source>
        <translation>パターンが途中で切れています。末尾の!がありません。</translation>
    </message>
    <message>
        <source>A row of a pattern has only . for a dead cell and O for a living one.</source>
        <translation>パターンの行に使えるのは、死んだセルの.と生きているセルのOだけです。</translation>
    </message>
    <message>
        <source>Its grid is neither a plane, such as :P40,30, nor a torus, such as :T40,30.</source>
        <translation>格子が:P40,30のような平面でも、:T40,30のようなトーラスでもありません。</translation>
    </message>
    <message>
        <source>Passo doesn&apos;t have the rule “%1”. %2</source>
        <translation>Passoには規則「%1」がありません。%2</translation>
    </message>
    <message>
        <source>Passo reads patterns as RLE or .cells. Save it as RLE.</source>
        <translation>Passoが読めるパターンはRLEと.cellsです。RLEで保存してください。</translation>
    </message>
    <message>
        <source>The pattern has no living cell.</source>
        <translation>パターンに生きているセルがありません。</translation>
    </message>
    <message>
        <source>The pattern is larger than the grid that its rule names.</source>
        <translation>パターンが規則で指定された格子より大きいです。</translation>
    </message>
    <message>
        <source>A pattern in RLE has only numbers, b for a dead cell, o for a living one, $ after a row and ! at its end.</source>
        <translation>RLEのパターンに使えるのは、数、死んだセルのb、生きているセルのo、行末の$、末尾の!だけです。</translation>
    </message>
    <message>
        <source>A pattern can be at most %1 cells wide and high.</source>
        <translation>パターンの幅と高さは最大%1セルです。</translation>
    </message>
    <message>
        <source>A run can have at most %1 derived quantities.</source>
        <translation>式で定義できる量は、1つの実行につき%1個までです。</translation>
    </message>
    <message>
        <source>Logarithmic spacing needs two ends of the same sign, and neither may be 0.</source>
        <translation>対数間隔にするには、両端が同じ符号で、0以外である必要があります。</translation>
    </message>
    <message>
        <source>A time can&apos;t be negative.</source>
        <translation>時間は負にできません。</translation>
    </message>
    <message>
        <source>Give either %1 or %2.</source>
        <translation>%1と%2のどちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>%1 can be at most %2 s, where the run ends.</source>
        <translation>%1は、実行が終わる%2 s以下にしてください。</translation>
    </message>
    <message>
        <source>--skip works only with a scenario that is written in Python.</source>
        <translation>--skipはPythonで書かれたシナリオでのみ使えます。</translation>
    </message>
    <message>
        <source>“%1” is a recording, a document, a program, a hand-in or part of a course.</source>
        <translation>「%1」は記録、ドキュメント、プログラム、提出ファイル、またはコースの一部です。</translation>
    </message>
</context>
<context>
    <name>exercise</name>
    <message>
        <source>%1 at step %3</source>
        <translation>ステップ%3の%1</translation>
    </message>
    <message>
        <source>%1, largest in steps %2 to %3</source>
        <translation>%1の最大値（ステップ%2〜%3）</translation>
    </message>
    <message>
        <source>%1, smallest in steps %2 to %3</source>
        <translation>%1の最小値（ステップ%2〜%3）</translation>
    </message>
    <message>
        <source>%1, mean of steps %2 to %3</source>
        <translation>%1の平均（ステップ%2〜%3）</translation>
    </message>
    <message>
        <source>%1: %2. That is on target.</source>
        <translation>%1：%2。目標の範囲内です。</translation>
    </message>
    <message>
        <source>%1: the run has no value there.</source>
        <translation>%1：その時点では値がありません。</translation>
    </message>
    <message>
        <source>The sign is wrong.</source>
        <translation>符号が違います。</translation>
    </message>
    <message>
        <source>That is too low.</source>
        <translation>小さすぎます。</translation>
    </message>
    <message>
        <source>That is too high.</source>
        <translation>大きすぎます。</translation>
    </message>
    <message>
        <source>That is too low, by more than %1%.</source>
        <translation>正解より%1%以上小さい値です。</translation>
    </message>
    <message>
        <source>That is too high, by more than %1%.</source>
        <translation>正解より%1%以上大きい値です。</translation>
    </message>
    <message>
        <source>That is close, but a little too low.</source>
        <translation>惜しいですが、少し小さすぎます。</translation>
    </message>
    <message>
        <source>That is close, but a little too high.</source>
        <translation>惜しいですが、少し大きすぎます。</translation>
    </message>
    <message>
        <source>The value is %1.</source>
        <translation>値は%1です。</translation>
    </message>
    <message>
        <source>This is an answer to another kind of exercise.</source>
        <translation>別の種類の練習問題に対する解答です。</translation>
    </message>
    <message>
        <source>“%1” may not be changed in this exercise.</source>
        <translation>この練習問題では「%1」を変更できません。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>正解です！</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>まだ正解ではありません。</translation>
    </message>
    <message>
        <source>Values that may not be changed, such as “%1”, were put back for the check.</source>
        <translation>「%1」など変更できない値は、答え合わせのために元に戻しました。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Your progress is kept under this name, and it goes into your hand-in. Some exercises pick their values by it.</source>
        <translation>進み具合はこの名前で保存され、提出ファイルにもこの名前が入ります。名前によって値が変わる練習問題もあります。</translation>
    </message>
    <message>
        <source>This field can&apos;t be left empty.</source>
        <translation>この欄は空にできません。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>練習問題</translation>
    </message>
    <message>
        <source>Set up the scene</source>
        <translation>シーンを準備</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>答え合わせ</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>あなたの答え</translation>
    </message>
    <message>
        <source>Why it is right</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Why not %1</source>
        <translation>%1が違う理由</translation>
    </message>
    <message>
        <source>You may change: %1</source>
        <translation>変更できる値：%1</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>先に答えを選んでください。</translation>
    </message>
    <message>
        <source>Your progress can&apos;t be kept, so export your hand-in before you quit. %1</source>
        <translation>進み具合を保存できません。終了する前に提出ファイルをエクスポートしてください。%1</translation>
    </message>
    <message>
        <source>Your name…</source>
        <translation>あなたの名前…</translation>
    </message>
    <message>
        <source>The progress of %1 in “%2” can&apos;t be kept. %3</source>
        <translation>「%2」での%1さんの進み具合を保存できません。%3</translation>
    </message>
    <message>
        <source>The progress of %1 in “%2” could not be read in full. Attempts recovered: %3. The file as it was is %4.</source>
        <translation>「%2」での%1さんの進み具合を一部読み込めませんでした。復元した試行：%3件。元のファイルは%4にあります。</translation>
    </message>
    <message>
        <source>%1 at %3 s</source>
        <translation>%3 sでの%1</translation>
    </message>
    <message>
        <source>%1, largest from %2 s to %3 s</source>
        <translation>%1の最大値（%2 s〜%3 s）</translation>
    </message>
    <message>
        <source>%1, smallest from %2 s to %3 s</source>
        <translation>%1の最小値（%2 s〜%3 s）</translation>
    </message>
    <message>
        <source>%1, mean from %2 s to %3 s</source>
        <translation>%1の平均（%2 s〜%3 s）</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 too short.</source>
        <translation>%1：%2。目標の%3手前です。</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 too far.</source>
        <translation>%1：%2。目標を%3行き過ぎています。</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>先に答えを入力してください。</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be read as a number.</source>
        <translation>「%1」は数値として読み取れません。</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be read as a number in %2.</source>
        <translation>「%1」は%2単位の数値として読み取れません。</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>配点：%1</translation>
    </message>
    <message>
        <source>Reset the exercise</source>
        <translation>問題をリセット</translation>
    </message>
    <message>
        <source>Keep the answer</source>
        <translation>答えを保存</translation>
    </message>
    <message>
        <source>Your answer is kept. Your teacher will find it in your hand-in.</source>
        <translation>答えを保存しました。先生が提出ファイルで読みます。</translation>
    </message>
    <message>
        <source>Solved! Your answer was: %1</source>
        <translation>正解です！あなたの答え：%1</translation>
    </message>
    <message>
        <source>The scene belongs to something else. Click “Reset the exercise”.</source>
        <translation>この問題のシーンではありません。「問題をリセット」をクリックしてください。</translation>
    </message>
    <message>
        <source>Correct the value of “%1” first.</source>
        <translation>先に「%1」の値を直してください。</translation>
    </message>
    <message>
        <source>Your name: %1</source>
        <translation>名前：%1</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>答え%1</translation>
    </message>
    <message>
        <source>This exercise has changed since you solved it. Check your answer again.</source>
        <translation>この問題は、解いたあとに変更されました。もう一度答え合わせをしてください。</translation>
    </message>
    <message>
        <source>for comparison</source>
        <translation>比較用</translation>
    </message>
    <message>
        <source>this exercise</source>
        <translation>この問題</translation>
    </message>
    <message>
        <source>Your last attempt was not right: %1</source>
        <translation>前回の答えは不正解でした：%1</translation>
    </message>
    <message>
        <source>Checked with %1</source>
        <translation>確かめた値は%1</translation>
    </message>
    <message>
        <source>Another name is another student, who starts afresh. The work of “%1” is kept, and returns with that name.</source>
        <translation>名前を変えると、別の学生として最初から始まります。「%1」の記録は残り、その名前を入力すると戻ります。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>The check reads the variable “%1”. Keep it under that name.</source>
        <translation>答え合わせでは変数「%1」を読みます。この名前のままにしてください。</translation>
    </message>
    <message>
        <source>At step %2, “%1” is not what it should be.</source>
        <translation>ステップ%2で「%1」の値が正しくありません。</translation>
    </message>
    <message>
        <source>At step %2, “%1” is too low.</source>
        <translation>ステップ%2で「%1」が小さすぎます。</translation>
    </message>
    <message>
        <source>At step %2, “%1” is too high.</source>
        <translation>ステップ%2で「%1」が大きすぎます。</translation>
    </message>
    <message>
        <source>The program stops in step %1. %2</source>
        <translation>プログラムはステップ%1で止まります。%2</translation>
    </message>
    <message>
        <source>The program takes too long to be checked.</source>
        <translation>プログラムに時間がかかりすぎて、答え合わせができません。</translation>
    </message>
    <message>
        <source>The program&apos;s numbers grow beyond all bounds.</source>
        <translation>プログラムの値が際限なく大きくなります。</translation>
    </message>
    <message>
        <source>The check can&apos;t use this program. Keep the names that it began with. %1</source>
        <translation>このプログラムでは答え合わせができません。最初からあった名前は変えないでください。%1</translation>
    </message>
    <message>
        <source>The result is not what the exercise asks for.</source>
        <translation>結果が問題の求めるものと違います。</translation>
    </message>
    <message>
        <source>The check sets the parameter “%1”. Keep its line as it was.</source>
        <translation>答え合わせではパラメータ「%1」を設定します。その行は元のままにしてください。</translation>
    </message>
    <message>
        <source>It also works with values that you haven&apos;t seen.</source>
        <translation>見ていない値でも正しく動きます。</translation>
    </message>
    <message>
        <source>Program with %1 lines</source>
        <translation>%1行のプログラム</translation>
    </message>
    <message>
        <source>It passes the check with the values that you see, but not with other values or another seed.</source>
        <translation>表示されている値では検査に通りますが、別の値や別のシードでは通りません。</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 less than the goal.</source>
        <translation>%1：%2。目標より%3小さい値です。</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 more than the goal.</source>
        <translation>%1：%2。目標より%3大きい値です。</translation>
    </message>
    <message>
        <source>The sign is wrong, and so is the size.</source>
        <translation>符号も大きさも違います。</translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>幅（ピクセル）</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高さ（ピクセル）</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>画像のエクスポート</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>アニメーションのエクスポート</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>最初のステップ</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最後のステップ</translation>
    </message>
    <message>
        <source>Steps for each frame</source>
        <translation>1フレームあたりのステップ数</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>表のエクスポート</translation>
    </message>
    <message>
        <source>Plain CSV, for programs</source>
        <translation>プログラム向けの標準CSV</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet</source>
        <translation>表計算ソフト向けのCSV</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>画像…</translation>
    </message>
    <message>
        <source>Animation…</source>
        <translation>アニメーション…</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>配布資料…</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>配布資料</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>表…</translation>
    </message>
    <message>
        <source>Copy the scene</source>
        <translation>シーンをコピー</translation>
    </message>
    <message>
        <source>Copy the plot</source>
        <translation>グラフをコピー</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpegで動画を作成できませんでした：%1</translation>
    </message>
    <message>
        <source>MP4 needs the program ffmpeg. Install it with “sudo apt install ffmpeg” or from ffmpeg.org, or export a GIF.</source>
        <translation>MP4にはffmpegが必要です。「sudo apt install ffmpeg」またはffmpeg.orgからインストールするか、GIFでエクスポートしてください。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Recording of this run…</source>
        <translation>この実行の記録…</translation>
    </message>
    <message>
        <source>Include my own notes</source>
        <translation>自分用のメモを含める</translation>
    </message>
    <message>
        <source>Your own notes on the bookmarks are left out, unless you ask for them.</source>
        <translation>ブックマークの自分用のメモは、選択しないかぎり含まれません。</translation>
    </message>
    <message>
        <source>Export a recording</source>
        <translation>記録のエクスポート</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>画像をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>A comma can&apos;t be both the separator and the decimal mark.</source>
        <translation>カンマを区切り文字と小数点の両方に使うことはできません。</translation>
    </message>
    <message>
        <source>The pattern is on the clipboard, as RLE.</source>
        <translation>パターンをRLEでクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Copy the pattern as RLE</source>
        <translation>パターンをRLEでコピー</translation>
    </message>
    <message>
        <source>Paste a pattern</source>
        <translation>パターンを貼り付け</translation>
    </message>
    <message>
        <source>Tick at least one column.</source>
        <translation>列を1つ以上選んでください。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>As in the plot</source>
        <translation>グラフと同じ</translation>
    </message>
    <message>
        <source>No columns</source>
        <translation>選択解除</translation>
    </message>
    <message>
        <source>Significant digits</source>
        <translation>有効数字</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>List the parameters</source>
        <translation>パラメータの一覧を付ける</translation>
    </message>
    <message>
        <source>Plot of the sweep</source>
        <translation>スイープのグラフ</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>キャプション</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Either no points or %1 are expected.</source>
        <translation>点は%1個にするか、なしにしてください。</translation>
    </message>
    <message>
        <source>An object in braces is expected.</source>
        <translation>波かっこで囲んだオブジェクトが必要です。</translation>
    </message>
    <message>
        <source>A list of at most %1 entries is expected.</source>
        <translation>%1項目以下のリストが必要です。</translation>
    </message>
    <message>
        <source>A text in quotation marks is expected.</source>
        <translation>引用符で囲んだテキストが必要です。</translation>
    </message>
    <message>
        <source>A number from %1 to %2 is expected.</source>
        <translation>%1以上%2以下の数が必要です。</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 is expected.</source>
        <translation>%1以上%2以下の整数が必要です。</translation>
    </message>
    <message>
        <source>Either true or false is expected.</source>
        <translation>trueまたはfalseが必要です。</translation>
    </message>
    <message>
        <source>A point such as [1, 2] is expected.</source>
        <translation>[1, 2]のような点が必要です。</translation>
    </message>
    <message>
        <source>It is damaged or incomplete at line %1.</source>
        <translation>%1行目が壊れているか、途中で終わっています。</translation>
    </message>
    <message>
        <source>Replayed from step 0, this recording doesn&apos;t give the state that was saved. It may have been edited. All its edits and notes are here.</source>
        <translation>ステップ0から再計算した結果が、保存された状態と一致しません。ファイルが書き換えられた可能性があります。編集とメモはすべて残っています。</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>%1 MBを超えています。</translation>
    </message>
    <message>
        <source>It has format version %1, from a newer Passo. This one reads up to version %2.</source>
        <translation>新しいPassoの形式バージョン%1です。このPassoが読めるのはバージョン%2までです。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>そのファイルはありません。</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be opened. %2</source>
        <translation>「%1」を開けません。%2</translation>
    </message>
    <message>
        <source>Passo recordings</source>
        <translation>Passoの記録</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>One value for each time is expected.</source>
        <translation>時刻ごとに値が1つ必要です。</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Autosave isn&apos;t working, so save often. %1</source>
        <translation>自動保存ができません。こまめに保存してください。%1</translation>
    </message>
    <message>
        <source>Passo was not closed properly. This unsaved work, from %1, can be recovered:</source>
        <translation>Passoが正常に終了しませんでした。次の未保存の作業（%1）を復元できます。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>次回確認する</translation>
    </message>
    <message>
        <source>“%1” is unknown here.</source>
        <translation>「%1」はここでは使えません。</translation>
    </message>
    <message>
        <source>A list in square brackets is expected.</source>
        <translation>角かっこで囲んだリストが必要です。</translation>
    </message>
    <message>
        <source>A number is expected.</source>
        <translation>数値が必要です。</translation>
    </message>
    <message>
        <source>A number of at least %1 is expected.</source>
        <translation>%1以上の数値が必要です。</translation>
    </message>
    <message>
        <source>It is missing. %1</source>
        <translation>この項目がありません。%1</translation>
    </message>
    <message>
        <source>This file is from a newer Passo, which has corrected the results of these scenarios: %1. All its edits and notes are here, but its numbers may differ.</source>
        <translation>このファイルは、次のシナリオの計算結果を修正した新しいPassoで作られました：%1。編集内容とメモはすべて残っていますが、数値は変わることがあります。</translation>
    </message>
    <message>
        <source>Since this file was saved, the results of these scenarios have been corrected: %1. All its edits and notes are here, but its numbers may differ.</source>
        <translation>このファイルの保存後に、次のシナリオの計算結果が修正されました：%1。編集内容とメモはすべて残っていますが、数値は変わることがあります。</translation>
    </message>
    <message>
        <source>It is not a Passo document or recording.</source>
        <translation>Passoのドキュメントでも記録でもありません。</translation>
    </message>
    <message>
        <source>There is already a run of this scenario.</source>
        <translation>このシナリオの実行はすでにあります。</translation>
    </message>
    <message>
        <source>The file has no run of “%1”.</source>
        <translation>このファイルに「%1」の実行はありません。</translation>
    </message>
    <message>
        <source>Share with the class…</source>
        <translation>クラスと共有…</translation>
    </message>
    <message>
        <source>New document</source>
        <translation>新規ドキュメント</translation>
    </message>
    <message>
        <source>Runs in this document</source>
        <translation>このドキュメントの実行</translation>
    </message>
    <message>
        <source>Insert from a file…</source>
        <translation>ファイルから挿入…</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>この実行を残す</translation>
    </message>
    <message>
        <source>Back to my run</source>
        <translation>自分の実行に戻る</translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation>この実行を削除</translation>
    </message>
    <message>
        <source>The run of “%1” was removed. Undo brings it back.</source>
        <translation>「%1」の実行を削除しました。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>These bookmarks would be deleted, with their questions and notes:</source>
        <translation>次のブックマークが、質問やメモとともに削除されます：</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Your latest attempts at exercises could not be stored. Save them as a hand-in, and save the changes to “%1”?</source>
        <translation>最近の練習問題の解答を保管できませんでした。提出ファイルとして保存し、「%1」の変更も保存しますか？</translation>
    </message>
    <message>
        <source>Your latest attempts at exercises could not be stored. Save them as a hand-in?</source>
        <translation>最近の練習問題の解答を保管できませんでした。提出ファイルとして保存しますか？</translation>
    </message>
    <message>
        <source>These bookmarks would lose their comparison:</source>
        <translation>次のブックマークから比較がなくなります：</translation>
    </message>
    <message>
        <source>On the computer “%2”, Passo was not closed properly or is still open. This unsaved work, from %1, can be recovered:</source>
        <translation>コンピューター「%2」で、Passoが正常に終了しなかったか、まだ開いています。保存されていない次の作業（%1）を復元できます：</translation>
    </message>
    <message>
        <source>Passo documents</source>
        <translation>Passoのドキュメント</translation>
    </message>
    <message>
        <source>Your document is saved. The lesson&apos;s run is not part of it until you keep it.</source>
        <translation>ドキュメントを保存しました。レッスンの実行は、残す操作をするまでドキュメントに含まれません。</translation>
    </message>
    <message>
        <source>This file was also changed elsewhere. What was added there has been added here.</source>
        <translation>このファイルは別の場所でも変更されていました。そちらで追加された内容をここにも追加しました。</translation>
    </message>
    <message>
        <source>This file was changed elsewhere, so it is left as it is. Save your work under another name. %1</source>
        <translation>このファイルは別の場所で変更されたため、そのままにします。別の名前で保存してください。%1</translation>
    </message>
    <message>
        <source>%1 (for the class)</source>
        <translation>%1（配布用）</translation>
    </message>
    <message>
        <source>A copy without your notes is in %1.</source>
        <translation>メモを除いたコピーを%1に保存しました。</translation>
    </message>
    <message>
        <source>That is your own document. Give the copy another name.</source>
        <translation>それは編集中のドキュメントです。コピーには別の名前を付けてください。</translation>
    </message>
    <message>
        <source>“%1” exists already. Do you want to replace it?</source>
        <translation>「%1」はすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>保存しました：%1</translation>
    </message>
    <message>
        <source>Python reads only UTF-8, and this file has another encoding. Save it again as UTF-8.</source>
        <translation>PythonはUTF-8しか読めませんが、このファイルは別の文字コードです。UTF-8で保存し直してください。</translation>
    </message>
    <message>
        <source>The source of the program is missing.</source>
        <translation>プログラムのソースコードがありません。</translation>
    </message>
    <message>
        <source>This text was typed elsewhere:</source>
        <translation>別の場所で入力されたテキスト：</translation>
    </message>
</context>
<context>
    <name>fit</name>
    <message>
        <source>Fit</source>
        <translation>フィット</translation>
    </message>
    <message>
        <source>Zero at</source>
        <translation>ゼロ点</translation>
    </message>
    <message>
        <source>Scale factor</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>開始時刻</translation>
    </message>
    <message>
        <source>The scale factor can&apos;t be 0.</source>
        <translation>倍率は0にできません。</translation>
    </message>
    <message>
        <source>No values were found with which the run follows the whole measurement. Start from other values.</source>
        <translation>実行が測定全体をたどれる値は見つかりませんでした。別の値から始めてください。</translation>
    </message>
    <message>
        <source>%1, not determined</source>
        <translation>%1（定まりません）</translation>
    </message>
    <message>
        <source>The data can&apos;t tell these apart: %1. Keep one of them at a known value.</source>
        <translation>データからは次の値を区別できません：%1。どれか1つを既知の値に固定してください。</translation>
    </message>
    <message>
        <source>These have no effect on the curve: %1.</source>
        <translation>次の値は曲線に影響しません：%1。</translation>
    </message>
    <message>
        <source>These ended at a limit of their range: %1.</source>
        <translation>次の値は範囲の端に達しました：%1。</translation>
    </message>
    <message>
        <source>The result depends on the time step. Choose a shorter one or a more accurate integrator, and fit again.</source>
        <translation>結果が時間刻みに依存しています。刻みを短くするか、より正確な積分法を選んで、もう一度フィットしてください。</translation>
    </message>
    <message>
        <source>The residuals show a pattern, so the model misses something and the errors are too small.</source>
        <translation>残差に規則性があります。モデルに足りないものがあり、誤差は過小評価されています。</translation>
    </message>
    <message>
        <source>A fit needs 1 to %1 free values.</source>
        <translation>フィットには1～%1個の自由な値が必要です。</translation>
    </message>
    <message>
        <source>The fit needs more points than free values. Points at whose time the run has a value: %1.</source>
        <translation>フィットには自由な値の数より多くの点が必要です。実行に値がある時刻の点：%1個。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be fitted. A fit varies numbers that needn&apos;t be whole, and not the time step.</source>
        <translation>%1はフィットできません。フィットで変えられるのは実数の値で、時間刻みは除きます。</translation>
    </message>
    <message>
        <source>The measurement ends after step %1. Choose a longer time step or fewer rows, or say at which time the run starts.</source>
        <translation>測定がステップ%1より後まで続いています。時間刻みを長くするか、行を減らすか、実行の開始時刻を指定してください。</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Fit “%1”</source>
        <translation>「%1」をフィット</translation>
    </message>
    <message>
        <source>Dragging in the plot</source>
        <translation>グラフのドラッグ</translation>
    </message>
    <message>
        <source>Turn the sign</source>
        <translation>符号を反転</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The first row can&apos;t come after the last.</source>
        <translation>最初の行を最後の行より後にはできません。</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>最初の行</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>最後の行</translation>
    </message>
    <message>
        <source>seeks</source>
        <translation>再生位置を動かす</translation>
    </message>
    <message>
        <source>shifts the data</source>
        <translation>データをずらす</translation>
    </message>
    <message>
        <source>scales the data</source>
        <translation>データを拡大縮小</translation>
    </message>
    <message>
        <source>chooses the rows</source>
        <translation>行を選ぶ</translation>
    </message>
    <message>
        <source>Lining up</source>
        <translation>位置合わせ</translation>
    </message>
    <message>
        <source>Show the residuals</source>
        <translation>残差を表示</translation>
    </message>
    <message>
        <source>Parameters to fit</source>
        <translation>フィットするパラメータ</translation>
    </message>
    <message>
        <source>Start the fit</source>
        <translation>フィット開始</translation>
    </message>
    <message>
        <source>Tick what the fit may change, here and under “Lining up”.</source>
        <translation>ここと「位置合わせ」で、フィットで変えてよい値にチェックを入れてください。</translation>
    </message>
    <message>
        <source>Import measurements (Ctrl+I) to line them up and to fit the simulation to them.</source>
        <translation>測定値を読み込むと（Ctrl+I）、位置を合わせてシミュレーションをフィットできます。</translation>
    </message>
    <message>
        <source>Line up and fit</source>
        <translation>位置合わせとフィット</translation>
    </message>
    <message>
        <source>Several columns are named “%1”. Add the unit, or give the column&apos;s number.</source>
        <translation>「%1」という列が複数あります。単位を付けるか、列の番号を指定してください。</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>「%1」という列はありません。</translation>
    </message>
    <message>
        <source>The unit of “%1” can&apos;t be converted to “%2”. Give the column&apos;s number and its unit, as in “2 (cm)”.</source>
        <translation>「%1」の単位は「%2」に換算できません。「2 (cm)」のように列の番号と単位を指定してください。</translation>
    </message>
    <message>
        <source>--match takes one quantity, and may name the column of “time”.</source>
        <translation>--matchに指定できるのは、1つの量と「time」の列だけです。</translation>
    </message>
    <message>
        <source>All the measured points have the same time.</source>
        <translation>すべての測定点の時刻が同じです。</translation>
    </message>
</context>
<context>
    <name>force</name>
    <message>
        <source>Damping</source>
        <translation>減衰力</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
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
        <translation>下向きの加速度です。これに質量を掛けたものが重力の大きさです。</translation>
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
        <source>A force against the motion drains energy.</source>
        <translation>運動と逆向きの力がエネルギーを奪います。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重力</translation>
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
        <translation>0 ≤ x ≤ 800かつ0 ≤ y ≤ 600ですか？</translation>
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
    <message>
        <source>How friction depends on speed.</source>
        <translation>摩擦力が速さにどう依存するかを決めます。</translation>
    </message>
    <message>
        <source>One wind blows on light and heavy movers.</source>
        <translation>同じ風が軽い物体と重い物体に吹きます。</translation>
    </message>
    <message>
        <source>Light and heavy movers fall and bounce.</source>
        <translation>軽い物体と重い物体が落ちて跳ね返ります。</translation>
    </message>
</context>
<context>
    <name>formula</name>
    <message>
        <source>%1 dot</source>
        <translation>%1ドット</translation>
    </message>
    <message>
        <source>%1 double dot</source>
        <translation>%1ツードット</translation>
    </message>
    <message>
        <source>%1 hat</source>
        <translation>%1ハット</translation>
    </message>
    <message>
        <source>%1 bar</source>
        <translation>%1バー</translation>
    </message>
    <message>
        <source>%1 tilde</source>
        <translation>%1チルダ</translation>
    </message>
    <message>
        <source>vector %1</source>
        <translation>ベクトル%1</translation>
    </message>
</context>
<context>
    <name>height</name>
    <message>
        <source>Bump</source>
        <translation>盛り上がりの高さ</translation>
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
        <translation>次のコマンドにはディスプレイが不要です。それぞれに--helpがあります。</translation>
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
    <message>
        <source>The branch of a recording, by its name or its letter.</source>
        <translation>記録のブランチを名前または文字で指定します。</translation>
    </message>
    <message>
        <source>Draw a run as a picture, an animation or a handout.</source>
        <translation>実行を画像、アニメーション、配布資料として出力します。</translation>
    </message>
    <message>
        <source>The first step of an animation. The default is 0.</source>
        <translation>アニメーションの最初のステップです。既定値は0です。</translation>
    </message>
    <message>
        <source>Make a frame of every Nth step. The default is 1.</source>
        <translation>Nステップごとに1フレームを作ります。既定値は1です。</translation>
    </message>
    <message>
        <source>Draw a plot of these quantities, not the scene.</source>
        <translation>シーンの代わりに、これらの量のグラフを描きます。</translation>
    </message>
    <message>
        <source>Make a PDF with a page for each bookmark.</source>
        <translation>ブックマークごとに1ページのPDFを作ります。</translation>
    </message>
    <message>
        <source>Needed only where the file itself doesn&apos;t tell.</source>
        <translation>ファイルから判断できない場合にのみ必要です。</translation>
    </message>
    <message>
        <source>Print a table of measurements as it was understood, as plain CSV.</source>
        <translation>測定値の表を、読み取ったとおりに標準CSVで出力します。</translation>
    </message>
    <message>
        <source>Write a table of students by exercises.</source>
        <translation>学生ごと、練習問題ごとの結果を表に書き出します。</translation>
    </message>
    <message>
        <source>The course to mark against. The default is the built-in one.</source>
        <translation>採点に使うコースです。既定値は内蔵コースです。</translation>
    </message>
    <message>
        <source>Mark hand-ins, or folders of them, by replaying their attempts.</source>
        <translation>提出ファイルやそのフォルダーを、解答を再実行して採点します。</translation>
    </message>
    <message>
        <source>The run of a document. The default is the one that was open.</source>
        <translation>ドキュメント内の実行。既定では、開いていた実行です。</translation>
    </message>
    <message>
        <source>Put your own notes into the handout.</source>
        <translation>配布資料に自分用のメモを含めます。</translation>
    </message>
    <message>
        <source>Save the run as a recording, or in a copy of its document.</source>
        <translation>実行を記録として、またはそのドキュメントのコピーに保存します。</translation>
    </message>
    <message>
        <source>Replace a file even if work in it is lost.</source>
        <translation>中の作業が失われる場合でも、ファイルを置き換えます。</translation>
    </message>
    <message>
        <source>Write an example course into a new folder, check a course, or pack it into one file for the class.</source>
        <translation>新しいフォルダーにコースの例を作るか、コースを検査するか、クラス配布用に1つのファイルにまとめます。</translation>
    </message>
    <message>
        <source>The packed course. Its name should end in .passocourse.</source>
        <translation>コースのパッケージです。名前の末尾は.passocourseにしてください。</translation>
    </message>
    <message>
        <source>Open the window. Several files are joined into a new document, and a packed course is added.</source>
        <translation>ウィンドウを開きます。複数のファイルは新しいドキュメントにまとめ、コースのパッケージは一覧に追加します。</translation>
    </message>
    <message>
        <source>Leave out the first N lines that a program runs.</source>
        <translation>プログラムが実行する最初のN行を省きます。</translation>
    </message>
    <message>
        <source>Write the table for the spreadsheets of the system&apos;s region, or of --lang.</source>
        <translation>システムの地域、または--langの表計算ソフトに合わせて表を書き出します。</translation>
    </message>
    <message>
        <source>The separator of the table&apos;s cells.</source>
        <translation>表のセルの区切り文字です。</translation>
    </message>
    <message>
        <source>The decimal mark of the table&apos;s numbers.</source>
        <translation>表の数値の小数点記号です。</translation>
    </message>
    <message>
        <source>Write only these columns, in this order.</source>
        <translation>これらの列だけを、この順で書き出します。</translation>
    </message>
    <message>
        <source>Round the table to this many significant digits.</source>
        <translation>表をこの桁数の有効数字に丸めます。</translation>
    </message>
    <message>
        <source>Print the cells of the Game of Life as RLE.</source>
        <translation>ライフゲームのセルをRLEで出力します。</translation>
    </message>
    <message>
        <source>The sheet of a workbook, or the file in a zip archive.</source>
        <translation>ブックのシート、またはzip内のファイルです。</translation>
    </message>
    <message>
        <source>The line that has the names of the columns.</source>
        <translation>列の名前がある行です。</translation>
    </message>
    <message>
        <source>Add a column of times, for rows that are this far apart.</source>
        <translation>行がこの間隔で並ぶものとして、時間の列を追加します。</translation>
    </message>
    <message>
        <source>The first of those times. The default is 0.</source>
        <translation>その最初の時刻です。既定値は0です。</translation>
    </message>
    <message>
        <source>The quantity to analyse.</source>
        <translation>解析する量です。</translation>
    </message>
    <message>
        <source>Find the slope, the area, a fitted curve or the spectrum of a quantity.</source>
        <translation>量の傾き、面積、フィット曲線、スペクトルを求めます。</translation>
    </message>
    <message>
        <source>The quantity on the horizontal axis. The default is time.</source>
        <translation>横軸の量です。既定は時間です。</translation>
    </message>
    <message>
        <source>Make these axes logarithmic.</source>
        <translation>これらの軸を対数目盛にします。</translation>
    </message>
    <message>
        <source>What to find in the first curve. The slope is that at the reported step.</source>
        <translation>最初の曲線から求めるものです。傾きは出力するステップでの値です。</translation>
    </message>
    <message>
        <source>Analyse only this stretch of the horizontal axis.</source>
        <translation>横軸のこの区間だけを解析します。</translation>
    </message>
    <message>
        <source>Analyse the measurement, not the simulated curve.</source>
        <translation>シミュレーションの曲線ではなく測定値を解析します。</translation>
    </message>
    <message>
        <source>Show measured minus simulated values under the plot.</source>
        <translation>グラフの下に、測定値からシミュレーションの値を引いた差を表示します。</translation>
    </message>
    <message>
        <source>Advance by this time, to the nearest step.</source>
        <translation>この時間だけ、最も近いステップまで進めます。</translation>
    </message>
    <message>
        <source>Add a quantity that is computed from the others. May be repeated.</source>
        <translation>ほかの量から計算する量を追加します。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>The parameters to find. “offset”, “scale” and “delay” may be among them.</source>
        <translation>求めるパラメータです。「offset」「scale」「delay」も指定できます。</translation>
    </message>
    <message>
        <source>Save the run, with the fit as a new branch.</source>
        <translation>フィットの結果を新しいブランチとして、実行を保存します。</translation>
    </message>
    <message>
        <source>Find the parameters that agree best with a measurement.</source>
        <translation>測定値に最もよく合うパラメータを求めます。</translation>
    </message>
    <message>
        <source>A table of measurements to compare the run with.</source>
        <translation>実行と比べる測定値の表です。</translation>
    </message>
    <message>
        <source>The column that measures a quantity. “time=COLUMN” names that of the time.</source>
        <translation>量を測定した列です。「time=COLUMN」で時間の列を指定します。</translation>
    </message>
    <message>
        <source>The object whose quantity was measured, counted from 0.</source>
        <translation>量を測定した物体です。0から数えます。</translation>
    </message>
    <message>
        <source>The measured value that stands for 0.</source>
        <translation>0に当たる測定値です。</translation>
    </message>
    <message>
        <source>Measured over simulated size; −1 turns the sign.</source>
        <translation>測定値とシミュレーションの値の比です。−1で符号が反転します。</translation>
    </message>
    <message>
        <source>The measured time at which the run starts.</source>
        <translation>実行が始まる測定上の時刻です。</translation>
    </message>
    <message>
        <source>Use only these rows of values, counted from 1.</source>
        <translation>これらの行の値だけを使います。1から数えます。</translation>
    </message>
    <message>
        <source>Write this under the picture.</source>
        <translation>この文を図の下に書きます。</translation>
    </message>
    <message>
        <source>List the parameters under the picture.</source>
        <translation>図の下にパラメータの一覧を付けます。</translation>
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
    <message>
        <source>Jump to the next grip</source>
        <translation>次のつまみへ移動</translation>
    </message>
    <message>
        <source>Take hold of the view</source>
        <translation>シーンをつかんで動かす</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>次のコントロールへ移動</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>エディター内</translation>
    </message>
    <message>
        <source>Run until this line next runs</source>
        <translation>この行が次に実行されるまで進める</translation>
    </message>
    <message>
        <source>List the names that fit</source>
        <translation>当てはまる名前を一覧する</translation>
    </message>
    <message>
        <source>Explain a name</source>
        <translation>名前の説明を見る</translation>
    </message>
    <message>
        <source>Indent or outdent</source>
        <translation>インデントを増やす・減らす</translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>Contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>They are not going to touch.</source>
        <translation>このままでは接触しません。</translation>
    </message>
    <message>
        <source>They touch in %1 s.</source>
        <translation>%1 s後に接触します。</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>力積</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Mass %1</source>
        <translation>質量%1</translation>
    </message>
    <message>
        <source>The mass of the body.</source>
        <translation>物体の質量です。</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>速度%1</translation>
    </message>
    <message>
        <source>The velocity at the start.</source>
        <translation>初速度です。</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>Momentum is kept; energy may not be.</source>
        <translation>運動量は保存されますが、運動エネルギーは保存されるとは限りません。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>ずれ</translation>
    </message>
    <message>
        <source>The distance between the two paths. 0 is head-on, and from 0.6 m on they miss.</source>
        <translation>2つの進路の間隔です。0では正面衝突し、0.6 m以上では衝突しません。</translation>
    </message>
    <message>
        <source>Centre-of-mass view</source>
        <translation>重心系で表示</translation>
    </message>
    <message>
        <source>Shows the scene as seen from the centre of mass, which the cross marks.</source>
        <translation>重心から見たシーンを表示します。十字の印が重心です。</translation>
    </message>
    <message>
        <source>Billiards</source>
        <translation>ビリヤード</translation>
    </message>
    <message>
        <source>Sticking together</source>
        <translation>完全非弾性衝突</translation>
    </message>
    <message>
        <source>Heavy on light</source>
        <translation>重い物体を軽い物体に</translation>
    </message>
    <message>
        <source>Momentum along %1</source>
        <translation>運動量の%1成分</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>運動エネルギー</translation>
    </message>
    <message>
        <source>Disc %1</source>
        <translation>円板%1</translation>
    </message>
    <message>
        <source>It lies on the ground.</source>
        <translation>地面の上で静止しています。</translation>
    </message>
    <message>
        <source>No, so nothing changes.</source>
        <translation>いいえ。したがって、何も変わりません。</translation>
    </message>
    <message>
        <source>Yes. It bounces within the step, and ends at y = %1 m with v = %2 m/s.</source>
        <translation>はい。ステップの途中で跳ね返り、y = %1 m、v = %2 m/sになります。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Is y′ below the ground?</source>
        <translation>y′は地面より下ですか？</translation>
    </message>
    <message>
        <source>Last peak</source>
        <translation>直前の最高点</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>跳ね返り回数</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>弾むボール</translation>
    </message>
    <message>
        <source>Each bounce keeps a share of the speed.</source>
        <translation>弾むたびに一定の割合で遅くなります。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>The height from which the fall starts.</source>
        <translation>落下を始める高さです。</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>弾性衝突</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>月面</translation>
    </message>
    <message>
        <source>Euler gains energy</source>
        <translation>オイラー法でエネルギー増加</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>厳密解</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>ボール</translation>
    </message>
    <message>
        <source>Speeds, and Maxwell&apos;s curve</source>
        <translation>速さの分布とマクスウェル分布</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>気体</translation>
    </message>
    <message>
        <source>Pressure and temperature from collisions.</source>
        <translation>衝突から圧力と温度が生まれます。</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>ピストン</translation>
    </message>
    <message>
        <source>Where the piston goes, as a share of the box&apos;s width.</source>
        <translation>ピストンの移動先です。箱の幅に対する割合で指定します。</translation>
    </message>
    <message>
        <source>Piston speed</source>
        <translation>ピストンの速さ</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>円板の数</translation>
    </message>
    <message>
        <source>How many discs there are. Each has a mass of 1 kg and a radius of 5 cm.</source>
        <translation>円板の数です。どれも質量1 kg、半径5 cmです。</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>占有率</translation>
    </message>
    <message>
        <source>The share of the box that the discs cover. It sets the size of the box.</source>
        <translation>箱の中で円板が占める割合です。これで箱の大きさが決まります。</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>初速</translation>
    </message>
    <message>
        <source>The speed at the start.</source>
        <translation>開始時の速さです。</translation>
    </message>
    <message>
        <source>Nearly ideal</source>
        <translation>ほぼ理想気体</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>高密度</translation>
    </message>
    <message>
        <source>Ten thousand</source>
        <translation>1万個</translation>
    </message>
    <message>
        <source>Energy, N kT</source>
        <translation>エネルギー（N kT）</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>圧力</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>Temperature, kT</source>
        <translation>温度（kT）</translation>
    </message>
    <message>
        <source>Pressure × area</source>
        <translation>圧力 × 面積</translation>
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
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation>自由落下の加速度です。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>反発係数</translation>
    </message>
    <message>
        <source>The speed of parting divided by the speed of approach. At 1 no energy is lost.</source>
        <translation>遠ざかる速さを近づく速さで割った値です。1ならエネルギーは失われません。</translation>
    </message>
    <message>
        <source>Draws the solution from theory as a dashed line, where there is one.</source>
        <translation>理論上の解がある場合は、それを破線で描きます。</translation>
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
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>合力</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>%1の試算</translation>
    </message>
    <message>
        <source>Explicit Euler</source>
        <translation>陽的オイラー法</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>半陰的オイラー法</translation>
    </message>
    <message>
        <source>Verlet</source>
        <translation>ベルレ法</translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation>4次ルンゲ・クッタ法</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>積分法</translation>
    </message>
    <message>
        <source>Each step overshoots, and the next one overshoots further. Explicit Euler does that to every undamped oscillation, and any integrator does when the time step is too long for the forces.</source>
        <translation>ステップごとに行き過ぎが生じ、次のステップではさらに大きくなります。陽的オイラー法では、減衰のない振動で必ずこうなります。どの積分法でも、力に対して時間刻みが大きすぎれば同じことが起こります。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>速さの上限</translation>
    </message>
    <message>
        <source>Desired velocity</source>
        <translation>目標速度</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>操舵力</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>追跡</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>分離</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>結合</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>群れ</translation>
    </message>
    <message>
        <source>Three simple urges make a flock.</source>
        <translation>3つの単純な行動から群れが生まれます。</translation>
    </message>
    <message>
        <source>How strongly each steers towards the target.</source>
        <translation>各個体が目標へ向かう強さです。</translation>
    </message>
    <message>
        <source>How strongly each keeps clear of close neighbours.</source>
        <translation>各個体が近すぎる仲間を避ける強さです。</translation>
    </message>
    <message>
        <source>How strongly each follows its neighbours&apos; heading.</source>
        <translation>各個体が近くの仲間と向きをそろえる強さです。</translation>
    </message>
    <message>
        <source>How strongly each moves towards its neighbours.</source>
        <translation>各個体が近くの仲間に寄っていく強さです。</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>視界</translation>
    </message>
    <message>
        <source>Those within this distance are neighbours.</source>
        <translation>この距離以内の個体を、近くの仲間とみなします。</translation>
    </message>
    <message>
        <source>Nobody moves faster than this.</source>
        <translation>どの個体も、これより速くは動きません。</translation>
    </message>
    <message>
        <source>Force limit</source>
        <translation>力の上限</translation>
    </message>
    <message>
        <source>The strongest steering force. Each mover has a mass of 1 kg.</source>
        <translation>操舵力の最大値です。各個体の質量は1 kgです。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>総当たり</translation>
    </message>
    <message>
        <source>Neighbour search</source>
        <translation>近傍探索</translation>
    </message>
    <message>
        <source>Both give the same result. The grid is faster for a large flock.</source>
        <translation>どちらも結果は同じです。大きな群れでは格子のほうが高速です。</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>物体の数</translation>
    </message>
    <message>
        <source>How many bodies there are.</source>
        <translation>物体の数です。</translation>
    </message>
    <message>
        <source>One seeker</source>
        <translation>1個体で追跡</translation>
    </message>
    <message>
        <source>Free flock</source>
        <translation>自由な群れ</translation>
    </message>
    <message>
        <source>Swarm of midges</source>
        <translation>蚊柱</translation>
    </message>
    <message>
        <source>Common heading</source>
        <translation>向きのそろい具合</translation>
    </message>
    <message>
        <source>Highest speed</source>
        <translation>速さの最大値</translation>
    </message>
    <message>
        <source>Mean distance to the target</source>
        <translation>目標までの平均距離</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>物体%1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>A number for use in your formulas.</source>
        <translation>数式の中で使える数値です。</translation>
    </message>
    <message>
        <source>The position at the start.</source>
        <translation>初期位置です。</translation>
    </message>
    <message>
        <source>Your own force</source>
        <translation>自作の力</translation>
    </message>
    <message>
        <source>Write a force, and see the motion.</source>
        <translation>力を式で書いて、運動を観察します。</translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation>逆2乗則</translation>
    </message>
    <message>
        <source>Magnetic field</source>
        <translation>磁場</translation>
    </message>
    <message>
        <source>Double well</source>
        <translation>二重井戸</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Force field</source>
        <translation>力の場</translation>
    </message>
    <message>
        <source>Either a formula has no value there, as with 1/0 or the root of a negative number, or the force grows faster than this time step can follow.</source>
        <translation>1/0や負の数の平方根のように数式の値がそこで定まらないか、この時間刻みでは追えないほど力が急激に増えています。</translation>
    </message>
    <message>
        <source>Rest of the step</source>
        <translation>ステップの残り</translation>
    </message>
    <message>
        <source>Go on until the step is used up, or the body lies on the floor.</source>
        <translation>ステップの時間を使い切るか、物体が底で止まるまで続けます。</translation>
    </message>
    <message>
        <source>Parts of this step: %1</source>
        <translation>このステップの分割数：%1</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>浮力</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>抵抗力</translation>
    </message>
    <message>
        <source>The masses are spread evenly from the first body&apos;s to the last one&apos;s.</source>
        <translation>質量は、左端の物体から右端の物体まで等間隔に割り当てられます。</translation>
    </message>
    <message>
        <source>Falling into a liquid</source>
        <translation>液体への落下</translation>
    </message>
    <message>
        <source>Buoyancy, drag and terminal speed.</source>
        <translation>浮力、抵抗力、終端速度を調べます。</translation>
    </message>
    <message>
        <source>First mass</source>
        <translation>左端の質量</translation>
    </message>
    <message>
        <source>Last mass</source>
        <translation>右端の質量</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体積</translation>
    </message>
    <message>
        <source>The volume of each body. They are drawn larger.</source>
        <translation>各物体の体積です。実際より大きく描かれます。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>The depth of the liquid.</source>
        <translation>液体の深さです。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The density of the liquid.</source>
        <translation>液体の密度です。</translation>
    </message>
    <message>
        <source>The coefficient c of the drag law: in kg/s if it is linear, in kg/m if it is quadratic.</source>
        <translation>抵抗の法則の係数cです。単位は、1次ならkg/s、2次ならkg/mです。</translation>
    </message>
    <message>
        <source>Drag law</source>
        <translation>抵抗の法則</translation>
    </message>
    <message>
        <source>Drag is linear in slow, syrupy flow, and quadratic in fast flow.</source>
        <translation>抵抗力は、遅く粘りの強い流れでは速さに比例し、速い流れでは速さの2乗に比例します。</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>はちみつ</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>2次の抵抗</translation>
    </message>
    <message>
        <source>Some float</source>
        <translation>一部が浮く</translation>
    </message>
    <message>
        <source>Velocity of the first</source>
        <translation>左端の物体の速度</translation>
    </message>
    <message>
        <source>Terminal velocity of the first</source>
        <translation>左端の物体の終端速度</translation>
    </message>
    <message>
        <source>Velocity of the last</source>
        <translation>右端の物体の速度</translation>
    </message>
    <message>
        <source>Terminal velocity of the last</source>
        <translation>右端の物体の終端速度</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>終端速度</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>引力</translation>
    </message>
    <message>
        <source>One planet</source>
        <translation>1つの惑星</translation>
    </message>
    <message>
        <source>Binary star</source>
        <translation>連星</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>8の字</translation>
    </message>
    <message>
        <source>Star cluster</source>
        <translation>星団</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>軌道</translation>
    </message>
    <message>
        <source>Kepler&apos;s laws from Newton&apos;s gravitation.</source>
        <translation>万有引力からケプラーの法則が導かれます。</translation>
    </message>
    <message>
        <source>The constant of gravitation, enlarged so that an orbit takes seconds.</source>
        <translation>万有引力定数です。数秒で1周するように大きくしてあります。</translation>
    </message>
    <message>
        <source>Many planets</source>
        <translation>多数の惑星</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系</translation>
    </message>
    <message>
        <source>Planets feel only a fixed sun. In the other systems all bodies attract each other.</source>
        <translation>惑星は、固定された太陽からだけ力を受けます。ほかの系では、すべての天体が互いに引き合います。</translation>
    </message>
    <message>
        <source>The mass of the sun, of each star, or of the whole cluster.</source>
        <translation>太陽、各恒星、または星団全体の質量です。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>How far from the centre the bodies start.</source>
        <translation>開始時の、中心から天体までの距離です。</translation>
    </message>
    <message>
        <source>As a share of the speed on a circular orbit. √2 escapes.</source>
        <translation>円軌道の速さに対する比です。√2で脱出します。</translation>
    </message>
    <message>
        <source>How many planets, or stars of the cluster, there are.</source>
        <translation>惑星の数、または星団の恒星の数です。</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>ソフトニング</translation>
    </message>
    <message>
        <source>Weakens the force within this distance, so that close passes stay finite.</source>
        <translation>この距離以内では力を弱め、接近しても発散しないようにします。</translation>
    </message>
    <message>
        <source>Long ellipse</source>
        <translation>細長い楕円</translation>
    </message>
    <message>
        <source>Area swept per second</source>
        <translation>面積速度</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Period from theory</source>
        <translation>周期の理論値</translation>
    </message>
    <message>
        <source>Solve Lagrange&apos;s equations for the two angles p.</source>
        <translation>2つの角度pについて、ラグランジュ方程式を解きます。</translation>
    </message>
    <message>
        <source>Angle %1</source>
        <translation>角度%1</translation>
    </message>
    <message>
        <source>The rod&apos;s angle from the vertical at the start.</source>
        <translation>開始時に棒が鉛直方向となす角度です。</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>長さ%1</translation>
    </message>
    <message>
        <source>The length of the rod.</source>
        <translation>棒の長さです。</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>振り子</translation>
    </message>
    <message>
        <source>One link keeps time; two are chaotic.</source>
        <translation>単振り子は規則的に振れ、二重振り子はカオスになります。</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>The rate at which friction slows the motion.</source>
        <translation>摩擦で運動が弱まっていく率です。</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>棒の数</translation>
    </message>
    <message>
        <source>One rod, or a second one hanging from the first.</source>
        <translation>棒を1本にするか、その先に2本目をつるすかを選びます。</translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation>小さな振れ</translation>
    </message>
    <message>
        <source>Nearly upside down</source>
        <translation>ほぼ逆立ち</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>カオス</translation>
    </message>
    <message>
        <source>Chaos, a hair apart</source>
        <translation>カオス（わずかな差）</translation>
    </message>
    <message>
        <source>It has landed at x = %1 m.</source>
        <translation>x = %1 mに着地しました。</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>着地回数</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>斜方投射</translation>
    </message>
    <message>
        <source>A throw, with and without air.</source>
        <translation>空気がある場合とない場合で物体を投げます。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>The angle of the throw above the ground.</source>
        <translation>投げ出す向きが地面となす角度です。</translation>
    </message>
    <message>
        <source>The coefficient c in the force −c |v| v.</source>
        <translation>力の式F = −c |v| vの係数cです。</translation>
    </message>
    <message>
        <source>Longest throw</source>
        <translation>最大飛距離</translation>
    </message>
    <message>
        <source>With air</source>
        <translation>空気抵抗あり</translation>
    </message>
    <message>
        <source>Coarse Euler steps</source>
        <translation>粗い刻みのオイラー法</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>水平到達距離</translation>
    </message>
    <message>
        <source>Phase portrait: v against x</source>
        <translation>位相図：横軸x、縦軸v</translation>
    </message>
    <message>
        <source>Spring force</source>
        <translation>弾性力</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>駆動力</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>ばね</translation>
    </message>
    <message>
        <source>Oscillation, damping and resonance.</source>
        <translation>振動、減衰、共振を調べます。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>ばね定数</translation>
    </message>
    <message>
        <source>The constant k in Hooke&apos;s law, F = −k x.</source>
        <translation>フックの法則F = −k xの定数kです。</translation>
    </message>
    <message>
        <source>The coefficient c in the force −c v.</source>
        <translation>力の式F = −c vの係数cです。</translation>
    </message>
    <message>
        <source>The amplitude of a periodic force. 0 turns it off.</source>
        <translation>周期的な力の振幅です。0にすると力ははたらきません。</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>駆動角振動数</translation>
    </message>
    <message>
        <source>The angular frequency Ω. Resonance is near √(k/m).</source>
        <translation>角振動数Ωです。√(k/m)の近くで共振します。</translation>
    </message>
    <message>
        <source>Damped</source>
        <translation>減衰振動</translation>
    </message>
    <message>
        <source>Critically damped</source>
        <translation>臨界減衰</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>共振</translation>
    </message>
    <message>
        <source>Euler blows up</source>
        <translation>オイラー法で発散</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大誤差</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>The share of the cells that are filled at the start.</source>
        <translation>開始時に埋まっているセルの割合です。</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>砂時計</translation>
    </message>
    <message>
        <source>Turned over</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Each change turns the hourglass upside down.</source>
        <translation>切り替えるたびに、砂時計をひっくり返します。</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>くびれ</translation>
    </message>
    <message>
        <source>The width of the narrowest row.</source>
        <translation>最も狭い行の幅です。</translation>
    </message>
    <message>
        <source>The share of the upper bulb that is filled at the start.</source>
        <translation>上側の容器のうち、開始時に砂が入っている割合です。</translation>
    </message>
    <message>
        <source>One grain at a time</source>
        <translation>1粒ずつ</translation>
    </message>
    <message>
        <source>Wide neck</source>
        <translation>広いくびれ</translation>
    </message>
    <message>
        <source>Above the neck</source>
        <translation>くびれより上</translation>
    </message>
    <message>
        <source>Below the neck</source>
        <translation>くびれより下</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>The cell is now alive.</source>
        <translation>セルは「生」になります。</translation>
    </message>
    <message>
        <source>The cell is now dead.</source>
        <translation>セルは「死」になります。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近傍</translation>
    </message>
    <message>
        <source>Read the three cells above as a binary number.</source>
        <translation>上の3つのセルを2進数として読みます。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Take that bit of the rule&apos;s number.</source>
        <translation>ルール番号から、その位置のビットを取り出します。</translation>
    </message>
    <message>
        <source>How many of its eight neighbours are alive?</source>
        <translation>周囲の8セルのうち、生きているのはいくつですか？</translation>
    </message>
    <message>
        <source>It lives. Is n among the digits after S?</source>
        <translation>このセルは生きています。Sの後の数字にnはありますか？</translation>
    </message>
    <message>
        <source>It is dead. Is n among the digits after B?</source>
        <translation>このセルは死んでいます。Bの後の数字にnはありますか？</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>グライダー</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>宇宙船</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <translation>Rペントミノ</translation>
    </message>
    <message>
        <source>Glider gun</source>
        <translation>グライダー銃</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>描く</translation>
    </message>
    <message>
        <source>Game of Life</source>
        <translation>ライフゲーム</translation>
    </message>
    <message>
        <source>Birth and survival by counting neighbours.</source>
        <translation>周囲の生きたセルの数で、誕生と生存が決まります。</translation>
    </message>
    <message>
        <source>B3/S23 means born with 3 neighbours, and surviving with 2 or 3. A number from 0 to 255 is a rule of one dimension.</source>
        <translation>B3/S23は、周囲の生きたセルが3個なら誕生し、2個か3個なら生き残るという意味です。0から255の数は、1次元の規則を表します。</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>周期境界</translation>
    </message>
    <message>
        <source>Joins opposite edges. Otherwise all beyond the edge is dead.</source>
        <translation>向かい合う端どうしをつなぎます。オフの場合、端の外はすべて死んだセルとみなします。</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>1つのセル</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>What is there at the start.</source>
        <translation>開始時の配置です。</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>ルール%1</translation>
    </message>
    <message>
        <source>Living cells</source>
        <translation>生きているセル</translation>
    </message>
    <message>
        <source>Steam</source>
        <translation>水蒸気</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>煙</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空気</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>油</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Cells changed by this pass: %1</source>
        <translation>この処理で変化したセルの数：%1</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>落下</translation>
    </message>
    <message>
        <source>A cell swaps with a lighter one below it.</source>
        <translation>真下のセルのほうが軽ければ、入れ替わります。</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑り</translation>
    </message>
    <message>
        <source>A cell that didn&apos;t fall may swap with a lighter one diagonally below.</source>
        <translation>落下しなかったセルは、斜め下の軽いセルと入れ替わることがあります。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>広がり</translation>
    </message>
    <message>
        <source>A liquid runs up to 8 cells in its direction.</source>
        <translation>液体は、進んでいる向きに最大8セル流れます。</translation>
    </message>
    <message>
        <source>React</source>
        <translation>反応</translation>
    </message>
    <message>
        <source>Fire spreads to wood and oil, and water puts it out.</source>
        <translation>火は木や油に燃え移り、水で消えます。</translation>
    </message>
    <message>
        <source>Block of water</source>
        <translation>水の塊</translation>
    </message>
    <message>
        <source>Bonfire</source>
        <translation>たき火</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>物質</translation>
    </message>
    <message>
        <source>Sand, water, oil and fire in one grid.</source>
        <translation>砂、水、油、火を1つの格子で扱います。</translation>
    </message>
    <message>
        <source>The share of the cells that start with sand, water and oil, in equal parts.</source>
        <translation>開始時に砂、水、油が入っているセルの割合です。3つは同じ量です。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>Cells filled in each step by the spout at the top centre. 0 turns it off.</source>
        <translation>上部中央の注ぎ口が1ステップごとに埋めるセルの数です。0にすると止まります。</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>注ぐ物質</translation>
    </message>
    <message>
        <source>What the spout pours.</source>
        <translation>注ぎ口から注ぐ物質です。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空っぽ</translation>
    </message>
    <message>
        <source>Rank by density</source>
        <translation>密度の順位</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Which block holds this cell in this step?</source>
        <translation>このステップでは、このセルはどのブロックに入りますか？</translation>
    </message>
    <message>
        <source>The one that starts at %1.</source>
        <translation>%1から始まるブロックです。</translation>
    </message>
    <message>
        <source>None. At the edge it waits for the next step.</source>
        <translation>どれにも入りません。端にあるため、次のステップを待ちます。</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>表を参照</translation>
    </message>
    <message>
        <source>new block = table[block]</source>
        <translation>新しいブロック = 表[ブロック]</translation>
    </message>
    <message>
        <source>Grains are conserved.</source>
        <translation>砂粒の数は保存されます。</translation>
    </message>
    <message>
        <source>Grains are not conserved.</source>
        <translation>砂粒の数は保存されません。</translation>
    </message>
    <message>
        <source>The rule is reversible.</source>
        <translation>この規則は可逆です。</translation>
    </message>
    <message>
        <source>The rule is not reversible.</source>
        <translation>この規則は可逆ではありません。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>What each 2 × 2 block becomes. Click a cell after an arrow to change it.</source>
        <translation>2 × 2の各ブロックがどう変わるかを決めます。矢印の先のセルをクリックすると変更できます。</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>自作の規則</translation>
    </message>
    <message>
        <source>Design an automaton from 16 blocks.</source>
        <translation>16通りのブロックで規則を作ります。</translation>
    </message>
    <message>
        <source>Lattice gas</source>
        <translation>格子気体</translation>
    </message>
    <message>
        <source>Growing squares</source>
        <translation>成長する正方形</translation>
    </message>
    <message>
        <source>Mean row</source>
        <translation>行の平均</translation>
    </message>
    <message>
        <source>Conserves grains (1 or 0)</source>
        <translation>砂粒数の保存（1か0）</translation>
    </message>
    <message>
        <source>Reversible (1 or 0)</source>
        <translation>可逆（1か0）</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>猛吹雪</translation>
    </message>
    <message>
        <source>Gusts carry flakes until they settle.</source>
        <translation>雪片は突風に運ばれ、やがて積もります。</translation>
    </message>
    <message>
        <source>The mean speed of the wind.</source>
        <translation>平均風速です。</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>突風</translation>
    </message>
    <message>
        <source>How far the wind&apos;s speed swings about its mean.</source>
        <translation>風速が平均のまわりで変動する幅です。</translation>
    </message>
    <message>
        <source>The drag coefficient for each kilogram. Gravity divided by it is the terminal speed.</source>
        <translation>1 kgあたりの空気抵抗係数です。重力加速度をこれで割ると、終端速度になります。</translation>
    </message>
    <message>
        <source>Fresh snow</source>
        <translation>新雪</translation>
    </message>
    <message>
        <source>The rate at which settled flakes return to the cloud.</source>
        <translation>積もった雪片が雲に戻る率です。</translation>
    </message>
    <message>
        <source>Flakes</source>
        <translation>雪片の数</translation>
    </message>
    <message>
        <source>How many flakes there are, in the air and on the ground.</source>
        <translation>空中と地上を合わせた雪片の数です。</translation>
    </message>
    <message>
        <source>Still air</source>
        <translation>無風</translation>
    </message>
    <message>
        <source>Gale</source>
        <translation>強風</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>ホワイトアウト</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>地上</translation>
    </message>
    <message>
        <source>Mean falling speed</source>
        <translation>落下の速さの平均</translation>
    </message>
    <message>
        <source>Terminal speed in still air</source>
        <translation>無風時の終端速度</translation>
    </message>
    <message>
        <source>Flake %1</source>
        <translation>雪片%1</translation>
    </message>
    <message>
        <source>Wind speed against time</source>
        <translation>風速の時間変化</translation>
    </message>
    <message>
        <source>Largest error with %1</source>
        <translation>%1での最大誤差</translation>
    </message>
    <message>
        <source>The size of a step</source>
        <translation>時間刻みの大きさ</translation>
    </message>
    <message>
        <source>Half the time step, half the error.</source>
        <translation>時間刻みが半分なら、誤差も半分です。</translation>
    </message>
    <message>
        <source>The time from one gust to the next.</source>
        <translation>突風から次の突風までの時間です。</translation>
    </message>
    <message>
        <source>Fine steps</source>
        <translation>細かい刻み</translation>
    </message>
    <message>
        <source>Steady wind</source>
        <translation>一定の風</translation>
    </message>
    <message>
        <source>Steps that miss the gusts</source>
        <translation>突風を見逃す刻み</translation>
    </message>
    <message>
        <source>Two media</source>
        <translation>2つの媒質</translation>
    </message>
    <message>
        <source>Part of a pulse passes, and part returns.</source>
        <translation>パルスの一部は透過し、一部は反射します。</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>結び目</translation>
    </message>
    <message>
        <source>Where the two strings meet, as a share of the length.</source>
        <translation>2本の弦をつなぐ位置です。全長に対する割合で指定します。</translation>
    </message>
    <message>
        <source>Into a lighter string</source>
        <translation>軽い弦へ入射</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>同じ密度</translation>
    </message>
    <message>
        <source>Almost a wall</source>
        <translation>ほぼ壁</translation>
    </message>
    <message>
        <source>Reflected, measured</source>
        <translation>反射（測定値）</translation>
    </message>
    <message>
        <source>Transmitted, measured</source>
        <translation>透過（測定値）</translation>
    </message>
    <message>
        <source>Reflected, from theory</source>
        <translation>反射（理論値）</translation>
    </message>
    <message>
        <source>Transmitted, from theory</source>
        <translation>透過（理論値）</translation>
    </message>
    <message>
        <source>Height of the knot</source>
        <translation>結び目の高さ</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>セル%1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>The length of the string.</source>
        <translation>弦の長さです。</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>張力</translation>
    </message>
    <message>
        <source>Waves travel at √(tension / density).</source>
        <translation>波は√(張力 / 線密度)の速さで進みます。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セル数</translation>
    </message>
    <message>
        <source>More cells follow finer detail, and need shorter steps.</source>
        <translation>セルが多いほど細部まで表せますが、時間刻みを小さくする必要があります。</translation>
    </message>
    <message>
        <source>Courant number</source>
        <translation>クーラン数</translation>
    </message>
    <message>
        <source>How many cells a wave travels in a step. It sets the time step, and above 1 the method is unstable.</source>
        <translation>波が1ステップで進むセルの数です。これで時間刻みが決まり、1を超えると計算が不安定になります。</translation>
    </message>
    <message>
        <source>The mass of one metre of string.</source>
        <translation>弦1 mあたりの質量（線密度）です。</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>引く力</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>両端</translation>
    </message>
    <message>
        <source>Set the ghost cell beyond each end.</source>
        <translation>両端の外側にあるゴーストセルの値を決めます。</translation>
    </message>
    <message>
        <source>Amplitude of each mode</source>
        <translation>各モードの振幅</translation>
    </message>
    <message>
        <source>Frequency %1</source>
        <translation>振動数%1</translation>
    </message>
    <message>
        <source>The string resonates at whole multiples of c / 2L.</source>
        <translation>弦はc / 2Lの整数倍の振動数で共振します。</translation>
    </message>
    <message>
        <source>Drive %1</source>
        <translation>駆動力%1</translation>
    </message>
    <message>
        <source>Amplitude of mode %1</source>
        <translation>モード%1の振幅</translation>
    </message>
    <message>
        <source>Standing waves</source>
        <translation>定在波</translation>
    </message>
    <message>
        <source>Resonance, modes and beats.</source>
        <translation>共振、モード、うなりを調べます。</translation>
    </message>
    <message>
        <source>Fundamental</source>
        <translation>基本振動数</translation>
    </message>
    <message>
        <source>Off resonance</source>
        <translation>共振から外す</translation>
    </message>
    <message>
        <source>Two modes at once</source>
        <translation>2つのモードを同時に</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>うなり</translation>
    </message>
    <message>
        <source>Height at 0.3 L</source>
        <translation>0.3 Lでの高さ</translation>
    </message>
    <message>
        <source>Pluck</source>
        <translation>はじく</translation>
    </message>
    <message>
        <source>The string&apos;s past, with the present at the top</source>
        <translation>弦の履歴（上端が現在）</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定端</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由端</translation>
    </message>
    <message>
        <source>Absorbing</source>
        <translation>吸収端</translation>
    </message>
    <message>
        <source>A fixed end sends a pulse back upside down, a free end upright, and an absorbing end not at all.</source>
        <translation>パルスは、固定端では反転して戻り、自由端では反転せずに戻り、吸収端では戻りません。</translation>
    </message>
    <message>
        <source>String</source>
        <translation>弦</translation>
    </message>
    <message>
        <source>The wave equation, cell by cell.</source>
        <translation>波動方程式をセルごとに解きます。</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>右端</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>測定点</translation>
    </message>
    <message>
        <source>Where the height is measured, as a share of the length.</source>
        <translation>高さを測る位置です。全長に対する割合で指定します。</translation>
    </message>
    <message>
        <source>Free ends</source>
        <translation>両端が自由端</translation>
    </message>
    <message>
        <source>Few cells</source>
        <translation>少ないセル</translation>
    </message>
    <message>
        <source>Just unstable</source>
        <translation>わずかに不安定</translation>
    </message>
    <message>
        <source>Height at the probe</source>
        <translation>測定点での高さ</translation>
    </message>
    <message>
        <source>Largest height</source>
        <translation>高さの最大値</translation>
    </message>
    <message>
        <source>Wave speed from theory</source>
        <translation>波の速さの理論値</translation>
    </message>
    <message>
        <source>The Courant number is above 1: a wave travels more than one cell in a step, but each cell hears only from its neighbours. The shortest ripples then grow in every step.</source>
        <translation>クーラン数が1を超えています。波は1ステップで1セルより長く進みますが、各セルには隣のセルの情報しか届きません。そのため、波長の最も短いさざ波がステップごとに成長します。</translation>
    </message>
    <message>
        <source>Repeat until the step is used up.</source>
        <translation>ステップの時間を使い切るまで繰り返します。</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>収支</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>浜辺</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>ダムの決壊</translation>
    </message>
    <message>
        <source>Shallow water</source>
        <translation>浅水波</translation>
    </message>
    <message>
        <source>A bump, a beach and a dam break.</source>
        <translation>水槽、浜辺、ダムの波を調べます。</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>盛り上がり</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>水槽</translation>
    </message>
    <message>
        <source>The shape of the bed and of the water at the start.</source>
        <translation>水底の形と、開始時の水面の形です。</translation>
    </message>
    <message>
        <source>Small waves travel at √(gravity × depth).</source>
        <translation>小さな波は√(重力加速度 × 深さ)の速さで進みます。</translation>
    </message>
    <message>
        <source>How far the water is raised at the start, as a share of the depth.</source>
        <translation>開始時に水面を持ち上げる高さです。深さに対する割合で指定します。</translation>
    </message>
    <message>
        <source>Below the dam</source>
        <translation>ダムの下流</translation>
    </message>
    <message>
        <source>The depth on the low side of the dam, as a share of the depth.</source>
        <translation>ダムの下流側の水深です。深さに対する割合で指定します。</translation>
    </message>
    <message>
        <source>The length of the tank.</source>
        <translation>水槽の長さです。</translation>
    </message>
    <message>
        <source>Lake at rest</source>
        <translation>静止した湖</translation>
    </message>
    <message>
        <source>Volume per metre of width</source>
        <translation>幅1 mあたりの体積</translation>
    </message>
    <message>
        <source>Add water</source>
        <translation>水を追加</translation>
    </message>
    <message>
        <source>A hundred thousand</source>
        <translation>10万個</translation>
    </message>
    <message>
        <source>A million</source>
        <translation>100万個</translation>
    </message>
    <message>
        <source>Without air</source>
        <translation>空気抵抗なし</translation>
    </message>
    <message>
        <source>Adaptive steps</source>
        <translation>適応ステップ</translation>
    </message>
    <message>
        <source>The method that takes a step. The first four have the orders of accuracy 1, 1, 2 and 4. The adaptive one splits a step wherever its error would be too large.</source>
        <translation>1ステップを計算する方法です。最初の4つの精度の次数は、順に1、1、2、4です。適応型は、誤差が大きくなりすぎる所でステップを分割します。</translation>
    </message>
    <message>
        <source>The error is %1 of the tolerance, so this sub-step is kept.</source>
        <translation>誤差は許容誤差の%1倍なので、このサブステップを採用します。</translation>
    </message>
    <message>
        <source>The error is %1 times the tolerance, but no tries are left.</source>
        <translation>誤差は許容誤差の%1倍ですが、試行回数が残っていません。</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <translation>サブステップ</translation>
    </message>
    <message>
        <source>Repeat until the step is used up, each time as far as the error allows.</source>
        <translation>ステップを使い切るまで、毎回、誤差が許すだけ進むことを繰り返します。</translation>
    </message>
    <message>
        <source>One sub-step of %1 s was enough.</source>
        <translation>%1 sのサブステップ1回で足りました。</translation>
    </message>
    <message>
        <source>Sub-steps: %1, from %2 s to %3 s long.</source>
        <translation>サブステップ：%1回、長さは%2 sから%3 sです。</translation>
    </message>
    <message>
        <source>The force in newtons, from x, y, vx, vy, t, m, a, b and c. You can use + − * / ^ &lt; &gt;, pi, e, sin, cos, tan, atan2, exp, ln, log10, sqrt, abs, sign, min and max.</source>
        <translation>力（単位はニュートン）をx、y、vx、vy、t、m、a、b、cで表します。+ − * / ^ &lt; &gt;、pi、e、sin、cos、tan、atan2、exp、ln、log10、sqrt、abs、sign、min、maxが使えます。</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>その他すべて</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>キック</translation>
    </message>
    <message>
        <source>Drift and kick in turn. A group of more than two stars halves its step.</source>
        <translation>自由な運動とキックを交互に行います。星が3個以上のグループはステップを半分にします。</translation>
    </message>
    <message>
        <source>Which grains in the row above, at most 3 columns away, can&apos;t fall?</source>
        <translation>上の行の3列以内にある砂粒のうち、落ちられないものはどれですか？</translation>
    </message>
    <message>
        <source>Grains that can slide into this hole: %1</source>
        <translation>この空きに滑り込める砂粒：%1</translation>
    </message>
    <message>
        <source>One of them slides in, at random. If there is none, the grain above falls.</source>
        <translation>そのうち1つがランダムに滑り込みます。1つもなければ、真上の砂粒が落ちます。</translation>
    </message>
    <message>
        <source>The cell stays empty.</source>
        <translation>セルは空のままです。</translation>
    </message>
    <message>
        <source>Every empty cell takes a turn, from the bottom row upwards.</source>
        <translation>いちばん下の行から上へ、すべての空のセルに順番が来ます。</translation>
    </message>
    <message>
        <source>Grains above the neck: %1 → %2</source>
        <translation>くびれより上の砂粒：%1 → %2</translation>
    </message>
    <message>
        <source>Grains through the neck: %1</source>
        <translation>くびれを通った砂粒：%1</translation>
    </message>
    <message>
        <source>U-tube</source>
        <translation>U字管</translation>
    </message>
    <message>
        <source>A cell of liquid goes from %1 to %2. Cells moved in all: %3</source>
        <translation>液体1セルが%1から%2へ移ります。移ったセルの総数：%3</translation>
    </message>
    <message>
        <source>Water and oil each have their turn in every eighth step.</source>
        <translation>水と油には、それぞれ8ステップに1回順番が来ます。</translation>
    </message>
    <message>
        <source>Level out</source>
        <translation>水位合わせ</translation>
    </message>
    <message>
        <source>In connected vessels, liquid goes to a level that is lower by more than 1. Level = height + 0.8 × depth of the oil on top.</source>
        <translation>つながった容器では、液体は水位の差が1を超える低い側へ移ります。水位 = 高さ + 0.8 × 上に浮いた油の厚さ。</translation>
    </message>
    <message>
        <source>The method that takes a step. The last one splits a step that is too long for the drag or the gusts.</source>
        <translation>ステップを計算する方法です。最後の方法は、空気抵抗や突風に対して長すぎるステップを分割します。</translation>
    </message>
    <message>
        <source>Verlet in parts</source>
        <translation>分割ベルレ法</translation>
    </message>
    <message>
        <source>Cells in use</source>
        <translation>使用中のセル数</translation>
    </message>
    <message>
        <source>The least number of cells. A string whose waves are short gets as many more as they need.</source>
        <translation>セルの最小の数です。波長が短い弦では、必要なだけセルを増やします。</translation>
    </message>
    <message>
        <source>Depths at the sides</source>
        <translation>両側の水深</translation>
    </message>
    <message>
        <source>Bed on the left</source>
        <translation>左側の水底</translation>
    </message>
    <message>
        <source>Flux on the left</source>
        <translation>左側の流束</translation>
    </message>
    <message>
        <source>Bed on the right</source>
        <translation>右側の水底</translation>
    </message>
    <message>
        <source>Flux on the right</source>
        <translation>右側の流束</translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation>くっつく</translation>
    </message>
    <message>
        <source>Glues the discs together when they touch, whatever the restitution. Smooth discs slide apart after a glancing blow.</source>
        <translation>反発係数にかかわらず、触れた円板どうしをくっつけます。なめらかな円板は、斜めに衝突したあと滑って離れます。</translation>
    </message>
    <message>
        <source>How often does it bounce in this step?</source>
        <translation>このステップで何回跳ね返りますか？</translation>
    </message>
    <message>
        <source>Bounces: %1.</source>
        <translation>跳ね返り回数：%1。</translation>
    </message>
    <message>
        <source>Bounces: %1. Only the first %2 and the last flight are shown.</source>
        <translation>跳ね返り回数：%1。最初の%2回と最後の飛行だけを示します。</translation>
    </message>
    <message>
        <source>The discs are jammed, so the piston has stopped.</source>
        <translation>円板がぎっしり詰まったため、ピストンが止まりました。</translation>
    </message>
    <message>
        <source>How fast the piston moves to its new place.</source>
        <translation>ピストンが新しい位置へ動く速さです。</translation>
    </message>
    <message>
        <source>Sand runs through a narrow neck.</source>
        <translation>砂が細いくびれを流れ落ちます。</translation>
    </message>
    <message>
        <source>Own pattern</source>
        <translation>自作パターン</translation>
    </message>
    <message>
        <source>The cells of “Own pattern”, in RLE: b is dead, o is alive and $ ends a row. You can also paste or drop a whole RLE or .cells file on the scene.</source>
        <translation>「自作パターン」のセルをRLEで書きます。bは死、oは生、$は行末です。RLEや.cellsのファイル全体をシーンに貼り付けたり、ドロップしたりもできます。</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>全運動量</translation>
    </message>
    <message>
        <source>%1, with the pull a from outside this star&apos;s group of %2</source>
        <translation>%1（aは、この星のグループ（%2個）の外からの引力）</translation>
    </message>
    <message>
        <source>It starts again at the top.</source>
        <translation>上からもう一度始まります。</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>厳密</translation>
    </message>
    <message>
        <source>The largest error so far, or that at the worst moment of this step.</source>
        <translation>これまでの最大誤差と、このステップで最もずれた瞬間の誤差のうち、大きいほうです。</translation>
    </message>
    <message>
        <source>old</source>
        <translation>前</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Look upwards</source>
        <translation>上を確認</translation>
    </message>
</context>
<context>
    <name>lesson</name>
    <message>
        <source>Lessons of the course</source>
        <translation>コースのレッスン</translation>
    </message>
    <message>
        <source>This course has no lesson on this scenario. Its lessons are in the list above.</source>
        <translation>このコースには、このシナリオのレッスンがありません。レッスンは上の一覧にあります。</translation>
    </message>
    <message>
        <source>On to the exercises</source>
        <translation>練習問題へ</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>本文</translation>
    </message>
    <message>
        <source>Exercise %1, solved</source>
        <translation>問題%1、正解済み</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>問題%1</translation>
    </message>
    <message>
        <source>Open this address in your browser?</source>
        <translation>このアドレスをブラウザーで開きますか？</translation>
    </message>
    <message>
        <source>Make a lesson from this run</source>
        <translation>この実行からレッスンを作成</translation>
    </message>
    <message>
        <source>Choose your course&apos;s folder, or an empty one</source>
        <translation>コースのフォルダーか空のフォルダーを選択</translation>
    </message>
    <message>
        <source>The lesson&apos;s files are in %1. Edit them with any text editor.</source>
        <translation>レッスンのファイルは%1にあります。好きなテキストエディターで編集できます。</translation>
    </message>
    <message>
        <source>Check the course</source>
        <translation>コースを検査</translation>
    </message>
    <message>
        <source>Choose the course&apos;s folder</source>
        <translation>コースのフォルダーを選択</translation>
    </message>
    <message>
        <source>Make a lesson from this run…</source>
        <translation>この実行からレッスンを作成…</translation>
    </message>
    <message>
        <source>The lesson&apos;s run</source>
        <translation>レッスンの実行</translation>
    </message>
    <message>
        <source>It happened as you predicted</source>
        <translation>予想どおりになりました</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>あなたの予想</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>実際の結果</translation>
    </message>
    <message>
        <source>Compare it with what you have just seen.</source>
        <translation>いま見た結果と比べてみましょう。</translation>
    </message>
    <message>
        <source>Your prediction: %1</source>
        <translation>あなたの予想：%1</translation>
    </message>
    <message>
        <source>Predict and go on</source>
        <translation>予想して先へ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Packed course</source>
        <translation>コースのパッケージ</translation>
    </message>
    <message>
        <source>Add a course from a file…</source>
        <translation>ファイルからコースを追加…</translation>
    </message>
    <message>
        <source>Remove this course from the list</source>
        <translation>このコースを一覧から外す</translation>
    </message>
    <message>
        <source>Open a course&apos;s folder…</source>
        <translation>コースのフォルダーを開く…</translation>
    </message>
    <message>
        <source>Pack the course for the class…</source>
        <translation>クラス配布用にコースをまとめる…</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>レッスンに戻る</translation>
    </message>
</context>
<context>
    <name>look</name>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>プロジェクター</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字サイズ</translation>
    </message>
</context>
<context>
    <name>marking</name>
    <message>
        <source>It is not a Passo hand-in.</source>
        <translation>Passoの提出ファイルではありません。</translation>
    </message>
    <message>
        <source>The course has no exercise “%1”.</source>
        <translation>コースに練習問題「%1」はありません。</translation>
    </message>
    <message>
        <source>The file says that “%1” was solved, but the replay disagrees.</source>
        <translation>ファイルでは「%1」が正解とされていますが、再実行の結果と一致しません。</translation>
    </message>
    <message>
        <source>The course has to be repaired first. %1</source>
        <translation>先にコースを修正する必要があります。%1</translation>
    </message>
    <message>
        <source>It belongs to the course “%1”.</source>
        <translation>コース「%1」のファイルです。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>正解数</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>採点結果</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>解答回数</translation>
    </message>
    <message>
        <source>Open the attempt</source>
        <translation>解答を開く</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSVでエクスポート…</translation>
    </message>
    <message>
        <source>Every mark comes from a replay. The number beside it counts the attempts.</source>
        <translation>結果はすべて再実行によるものです。横の数字は解答の回数です。</translation>
    </message>
    <message>
        <source>Choose a cell to see its attempts.</source>
        <translation>セルを選ぶと解答が表示されます。</translation>
    </message>
    <message>
        <source>Hand-in</source>
        <translation>提出ファイル</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>提出ファイルのフォルダーを選択</translation>
    </message>
    <message>
        <source>Export your hand-in…</source>
        <translation>提出ファイルをエクスポート…</translation>
    </message>
    <message>
        <source>Mark hand-ins…</source>
        <translation>提出ファイルを採点…</translation>
    </message>
    <message>
        <source>Your hand-in is in %1.</source>
        <translation>提出ファイルを%1に保存しました。</translation>
    </message>
    <message>
        <source>“%1” passed in another version of Passo, whose results differ. It fails in this one, and is not counted as wrong.</source>
        <translation>「%1」は、計算結果の異なる別のバージョンのPassoで正解になりました。このバージョンでは正解になりませんが、誤答には数えません。</translation>
    </message>
    <message>
        <source>Files passed over, because they are no hand-ins: %1</source>
        <translation>提出ファイルではないためスキップしたファイル：%1件</translation>
    </message>
    <message>
        <source>The folder “%1” holds no hand-ins.</source>
        <translation>フォルダー「%1」に提出ファイルがありません。</translation>
    </message>
    <message>
        <source>“%1” was passed over, because it is no hand-in.</source>
        <translation>「%1」は提出ファイルではないため、スキップしました。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>up to %1, from your teacher</source>
        <translation>最大%1、先生が採点</translation>
    </message>
    <message>
        <source>Solved: %1 of %2. Points: %3 of %4. Lessons not begun: %5.</source>
        <translation>正解：%1/%2。得点：%3/%4。未着手のレッスン：%5。</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>Summary and hand-in…</source>
        <translation>まとめと提出…</translation>
    </message>
    <message>
        <source>Points: %1 of %2. Attempts: %3.</source>
        <translation>得点：%1/%2。解答回数：%3。</translation>
    </message>
    <message>
        <source>“%1” was changed after it had been solved. The answer fails now, and is not counted as wrong.</source>
        <translation>「%1」は、解かれたあとに変更されました。その答えは現在は不合格ですが、誤答には数えません。</translation>
    </message>
</context>
<context>
    <name>measurements</name>
    <message>
        <source>It is not text in the encoding %1.</source>
        <translation>文字コード%1のテキストではありません。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>区切り文字</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点の記号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>セミコロン</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>カンマ</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>縦線</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ピリオド</translation>
    </message>
    <message>
        <source>Import measurements</source>
        <translation>測定値のインポート</translation>
    </message>
    <message>
        <source>Count the time from the first row</source>
        <translation>最初の行を時刻0にする</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Measured values</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較する量</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Unit of “%1”</source>
        <translation>「%1」の単位</translation>
    </message>
    <message>
        <source>Choose the unit</source>
        <translation>単位を選択</translation>
    </message>
    <message>
        <source>Rows read: %1.</source>
        <translation>%1行を読み込みました。</translation>
    </message>
    <message>
        <source>%1 Choose under “%2” above.</source>
        <translation>%1上の「%2」で選んでください。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>単位なし</translation>
    </message>
    <message>
        <source>The time and the values need a column each.</source>
        <translation>時間と値には別々の列が必要です。</translation>
    </message>
    <message>
        <source>Passo can&apos;t convert the unit of “%1” to the one it is compared with. Choose another quantity, or say which unit is meant.</source>
        <translation>「%1」の単位を、比較する量の単位に換算できません。別の量を選ぶか、単位を指定してください。</translation>
    </message>
    <message>
        <source>No row has both a time and a value.</source>
        <translation>時間と値がそろった行がありません。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>貼り付け…</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Line %1 can be split as “%2” or as “%3”.</source>
        <translation>%1行目は「%2」とも「%3」とも区切れます。</translation>
    </message>
    <message>
        <source>In line %1, “%2” may have three decimals, or mean %3.</source>
        <translation>%1行目の「%2」は、小数第3位までの数とも%3とも読めます。</translation>
    </message>
    <message>
        <source>It has more than %1 columns.</source>
        <translation>列数が%1を超えています。</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, but the header has only %3.</source>
        <translation>%1行目にはセルが%2個ありますが、見出しは%3個しかありません。</translation>
    </message>
    <message>
        <source>Cells that are no numbers are not plotted. Their count is %1, and the first is “%2” in line %3.</source>
        <translation>数値でないセル（%1個）はグラフに描きません。最初はファイルの%3行目の「%2」です。</translation>
    </message>
    <message>
        <source>It has more than %1 lines.</source>
        <translation>行数が%1を超えています。</translation>
    </message>
    <message>
        <source>It has more than %1 cells.</source>
        <translation>セル数が%1を超えています。</translation>
    </message>
    <message>
        <source>The quotation mark in line %1 is never closed.</source>
        <translation>%1行目の引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>It has no rows of numbers.</source>
        <translation>数値の行がありません。</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>RMS %1</source>
        <translation>RMS %1</translation>
    </message>
    <message>
        <source>%1 Choose with %2 %3.</source>
        <translation>%1%2 %3で指定してください。</translation>
    </message>
    <message>
        <source>Its encoding can&apos;t be told from its words.</source>
        <translation>ファイル内の語句からは文字コードを判別できません。</translation>
    </message>
    <message>
        <source>It is damaged, or was not saved or copied to its end.</source>
        <translation>ファイルが壊れているか、最後まで保存またはコピーされていません。</translation>
    </message>
    <message>
        <source>It is protected by a password. Save it again without one.</source>
        <translation>パスワードで保護されています。パスワードなしで保存し直してください。</translation>
    </message>
    <message>
        <source>It holds more than %1 files.</source>
        <translation>含まれるファイルが%1個を超えています。</translation>
    </message>
    <message>
        <source>Unpacked, “%1” in it is larger than %2 MB.</source>
        <translation>展開すると、中の「%1」が%2 MBを超えます。</translation>
    </message>
    <message>
        <source>It is packed in a way that Passo doesn&apos;t read. Unpack it first.</source>
        <translation>Passoが読めない方式で圧縮されています。先に展開してください。</translation>
    </message>
    <message>
        <source>The header also says: %1.</source>
        <translation>見出しには次の値もあります：%1。</translation>
    </message>
    <message>
        <source>The interval between rows must be more than 0.</source>
        <translation>行の間隔は0より大きくしてください。</translation>
    </message>
    <message>
        <source>In “%1” a comma may be a decimal mark, or stand between two values.</source>
        <translation>「%1」のカンマは、小数点とも2つの値の区切りとも読めます。</translation>
    </message>
    <message>
        <source>It is an archive with no CSV or text file in it. If it holds a workbook, unpack that first. Otherwise export the table as CSV.</source>
        <translation>CSVやテキストファイルを含まないアーカイブです。ブックが入っている場合は先に展開してください。それ以外の場合は表をCSVで書き出してください。</translation>
    </message>
    <message>
        <source>Passo doesn&apos;t read .xlsb. Save it as .xlsx.</source>
        <translation>Passoは.xlsbを読めません。.xlsxで保存してください。</translation>
    </message>
    <message>
        <source>It is a document without any sheet of cells.</source>
        <translation>シートが1つもない文書です。</translation>
    </message>
    <message>
        <source>Line %1 is empty, so it can&apos;t be the header.</source>
        <translation>%1行目は空なので、見出しにはできません。</translation>
    </message>
    <message>
        <source>Lines without the usual labels are left out. Their count is %1, and the first is line %2.</source>
        <translation>ほかの行と同じラベルがない行は除きます。全部で%1行あり、最初は%2行目です。</translation>
    </message>
    <message>
        <source>It is text, which has no sheets to choose from.</source>
        <translation>テキストファイルなので、選べるシートはありません。</translation>
    </message>
    <message>
        <source>It has no sheet “%1”.</source>
        <translation>シート「%1」はありません。</translation>
    </message>
    <message>
        <source>It is not a table, but a file of the kind %1. Export the table as CSV from the program that made it.</source>
        <translation>表ではなく%1形式のファイルです。作成したプログラムから表をCSVで書き出してください。</translation>
    </message>
    <message>
        <source>Its cells hold more than %1 MB of text.</source>
        <translation>セルのテキストが%1 MBを超えています。</translation>
    </message>
    <message>
        <source>It is damaged, protected by a password, or another document than a workbook. If a spreadsheet opens it, save it as .xlsx.</source>
        <translation>壊れているか、パスワードで保護されているか、ブック以外の文書です。表計算ソフトで開ける場合は.xlsxで保存してください。</translation>
    </message>
    <message>
        <source>In an .xls file, cells with a formula, a date or a time are read as empty. To get them, save it as .xlsx.</source>
        <translation>.xlsファイルでは、数式・日付・時刻のセルは空として読まれます。必要な場合は.xlsxで保存してください。</translation>
    </message>
    <message>
        <source>Some formulas were saved without their results. Open it in a spreadsheet, and save it again.</source>
        <translation>一部の数式が結果なしで保存されています。表計算ソフトで開いて保存し直してください。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>First time</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Equal intervals</source>
        <translation>等間隔</translation>
    </message>
    <message>
        <source>Give the time between two rows, such as 0.02 or 1/30, or choose a column for the time.</source>
        <translation>行と行の間の時間を0.02や1/30のように入力するか、時間の列を選んでください。</translation>
    </message>
    <message>
        <source>The file gives no unit for “%1”. Choose the one that is meant.</source>
        <translation>ファイルに「%1」の単位がありません。該当する単位を選んでください。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Line with the names of the columns</source>
        <translation>列の名前がある行</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>見出しなし</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>This is “%1”. --sheet picks another: %2.</source>
        <translation>これは「%1」です。--sheetでほかのシートを選べます：%2。</translation>
    </message>
    <message>
        <source>%1 Convert the file with “passo table” first.</source>
        <translation>%1先に「passo table」でファイルを変換してください。</translation>
    </message>
    <message>
        <source>This is “%1”. “passo table --sheet” converts another: %2.</source>
        <translation>これは「%1」です。「passo table --sheet」でほかのシートを変換できます：%2。</translation>
    </message>
    <message>
        <source>A quantity has one measurement, so “%1” has replaced “%2”. Undo brings it back.</source>
        <translation>1つの量に対する測定値は1組だけなので、「%2」を「%1」に置き換えました。「元に戻す」で復元できます。</translation>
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
        <translation>ベクトルの成分</translation>
    </message>
    <message>
        <source>Values of arrows</source>
        <translation>ベクトルの値</translation>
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
        <source>&amp;Course</source>
        <translation>コース(&amp;C)</translation>
    </message>
    <message>
        <source>Move or resize a panel</source>
        <translation>パネルの移動とサイズ変更</translation>
    </message>
    <message>
        <source>Run again with these values</source>
        <translation>この値でもう一度実行</translation>
    </message>
    <message>
        <source>Prog&amp;ram</source>
        <translation>プログラム(&amp;R)</translation>
    </message>
    <message>
        <source>Add a text slide</source>
        <translation>テキストスライドを追加</translation>
    </message>
    <message>
        <source>Clicker walks the phases</source>
        <translation>リモコンで各段階をたどる</translation>
    </message>
    <message>
        <source>Fit view</source>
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
    <message>
        <source>Step %1 fails in line %2, so the run stops before it.</source>
        <translation>ステップ%1は%2行目で失敗するため、その手前で止まります。</translation>
    </message>
    <message>
        <source>The program fails in line %1.</source>
        <translation>プログラムは%1行目で失敗します。</translation>
    </message>
</context>
<context>
    <name>parameters</name>
    <message>
        <source>While running</source>
        <translation>実行中に変更可</translation>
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
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Apply from the start</source>
        <translation>最初から適用</translation>
    </message>
    <message>
        <source>%1 from step %2</source>
        <translation>ステップ%2から%1</translation>
    </message>
    <message>
        <source>Range: %1 to %2. This exercise starts with %3.</source>
        <translation>範囲：%1〜%2。この問題の初期値：%3。</translation>
    </message>
    <message>
        <source>Range: %1 to %2. Default: %3.</source>
        <translation>範囲：%1〜%2。既定値：%3。</translation>
    </message>
    <message>
        <source>Hold Shift for finer steps.</source>
        <translation>Shiftを押すと細かく調整できます。</translation>
    </message>
    <message>
        <source>Use the value %1</source>
        <translation>値%1を使う</translation>
    </message>
    <message>
        <source>This value was not taken.</source>
        <translation>この値は適用されていません。</translation>
    </message>
    <message>
        <source>Values of the selection</source>
        <translation>選択した対象の値</translation>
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
    <message>
        <source>Run again</source>
        <translation>もう一度実行</translation>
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
        <translation>表示する量</translation>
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
    <message>
        <source>Steps %1 to %2 are on the clipboard.</source>
        <translation>ステップ%1から%2までをクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Goal: at least %1</source>
        <translation>目標：%1以上</translation>
    </message>
    <message>
        <source>Goal: at most %1</source>
        <translation>目標：%1以下</translation>
    </message>
    <message>
        <source>Goal: %1 to %2</source>
        <translation>目標：%1〜%2</translation>
    </message>
    <message>
        <source>Magnified: the values vary by only %1 %.</source>
        <translation>拡大表示：値の変動はわずか%1 %です。</translation>
    </message>
    <message>
        <source>Magnified (%1): the values vary by only %2 %.</source>
        <translation>拡大表示（%1）：値の変動はわずか%2 %です。</translation>
    </message>
    <message>
        <source>What the exercise asks for is hidden until it is solved.</source>
        <translation>問題で問われている値は、正解するまで表示されません。</translation>
    </message>
</context>
<context>
    <name>program</name>
    <message>
        <source>Click a line&apos;s number, or press F4 in the line, to run until it next runs.</source>
        <translation>行番号をクリックするか、その行でF4を押すと、次にその行が実行されるまで進みます。</translation>
    </message>
    <message>
        <source>Tab indents. Esc leaves the editor.</source>
        <translation>Tabでインデントし、Escでエディタから出ます。</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>一致：%1件</translation>
    </message>
    <message>
        <source>No program is open. The Program menu starts a new one, or opens the rule of a scenario as Python.</source>
        <translation>プログラムは開かれていません。「プログラム」メニューから、新しく作るか、シナリオの規則をPythonで開けます。</translation>
    </message>
    <message>
        <source>Replace the full-width characters</source>
        <translation>全角文字を置き換える</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Run the changed text first, so that its lines are those of the run.</source>
        <translation>行が実行内容と一致するように、変更したコードを先に実行してください。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
    <message>
        <source>Changed. Ctrl+Enter runs it.</source>
        <translation>変更されています。Ctrl+Enterで実行します。</translation>
    </message>
    <message>
        <source>Previous line, over calls</source>
        <translation>前の行（呼び出しを飛ばす）</translation>
    </message>
    <message>
        <source>Next line, over calls</source>
        <translation>次の行（呼び出しを飛ばす）</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>次の行</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>前の行</translation>
    </message>
    <message>
        <source>New program</source>
        <translation>新しいプログラム</translation>
    </message>
    <message>
        <source>Edit this rule</source>
        <translation>この規則を編集</translation>
    </message>
    <message>
        <source>Open a .py file…</source>
        <translation>.pyファイルを開く…</translation>
    </message>
    <message>
        <source>Python programs</source>
        <translation>Pythonプログラム</translation>
    </message>
    <message>
        <source>Save as a .py file…</source>
        <translation>.pyファイルとして保存…</translation>
    </message>
    <message>
        <source>Run the program</source>
        <translation>プログラムを実行</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>候補</translation>
    </message>
</context>
<context>
    <name>program help</name>
    <message>
        <source>Passo calls it once for each step.</source>
        <translation>Passoがステップごとに1回呼び出します。</translation>
    </message>
    <message>
        <source>Passo calls it for the picture. Whatever it changes is discarded.</source>
        <translation>Passoが描画のために呼び出します。ここで変更した内容はすべて破棄されます。</translation>
    </message>
    <message>
        <source>The length of a step in seconds. Without it, time counts steps.</source>
        <translation>1ステップの長さ（秒）です。ない場合は、時間をステップ数で数えます。</translation>
    </message>
    <message>
        <source>Passo calls it when you press the mouse button in the scene.</source>
        <translation>シーンでマウスボタンを押すと、Passoが呼び出します。</translation>
    </message>
    <message>
        <source>Passo calls it again and again while you hold the mouse button in the scene.</source>
        <translation>シーンでマウスボタンを押している間、Passoが繰り返し呼び出します。</translation>
    </message>
    <message>
        <source>Passo calls it for a letter, a digit or an arrow key, such as “a” or “left”.</source>
        <translation>「a」や「left」など、英字、数字、矢印のキーを押すと、Passoが呼び出します。</translation>
    </message>
    <message>
        <source>A number that you can set in the form.</source>
        <translation>フォームで設定できる数値です。</translation>
    </message>
    <message>
        <source>True or False, as a check box in the form.</source>
        <translation>TrueまたはFalseです。フォームではチェックボックスになります。</translation>
    </message>
    <message>
        <source>One of several words, as a list in the form.</source>
        <translation>いくつかの語のうちの1つです。フォームでは一覧から選びます。</translation>
    </message>
    <message>
        <source>A vector. It has + − * /, length, unit, limit, dot, cross and rotated.</source>
        <translation>ベクトルです。+ − * /、length、unit、limit、dot、cross、rotatedが使えます。</translation>
    </message>
    <message>
        <source>Cells that hold 0 to 255. Use grid[x, y], inside, count and copy.</source>
        <translation>0から255の値を持つセルの集まりです。grid[x, y]、inside、count、copyが使えます。</translation>
    </message>
    <message>
        <source>A random number from 0 to 1 that changes smoothly with its arguments.</source>
        <translation>引数に応じてなめらかに変化する、0から1の乱数です。</translation>
    </message>
    <message>
        <source>The part of the plane that the picture shows.</source>
        <translation>平面のうち、画面に表示する範囲です。</translation>
    </message>
    <message>
        <source>Shows points with three coordinates in perspective.</source>
        <translation>3つの座標を持つ点を遠近法で表示します。</translation>
    </message>
    <message>
        <source>Draws a disc. With of=, a click on it selects that object.</source>
        <translation>塗りつぶした円を描きます。of=を指定すると、クリックでそのオブジェクトを選択できます。</translation>
    </message>
    <message>
        <source>Draws a straight line.</source>
        <translation>直線を描きます。</translation>
    </message>
    <message>
        <source>Draws a vector from a point.</source>
        <translation>ある点を始点とするベクトルを描きます。</translation>
    </message>
    <message>
        <source>Draws a filled rectangle from one corner.</source>
        <translation>1つの角を起点に、塗りつぶした長方形を描きます。</translation>
    </message>
    <message>
        <source>Draws a filled shape with these corners.</source>
        <translation>指定した頂点を持つ、塗りつぶした図形を描きます。</translation>
    </message>
    <message>
        <source>Draws a line through these points.</source>
        <translation>指定した点を通る線を描きます。</translation>
    </message>
    <message>
        <source>Writes words or a number into the picture.</source>
        <translation>画面に文字や数値を書きます。</translation>
    </message>
    <message>
        <source>Draws a grid, with one colour for each value and row 0 at the top.</source>
        <translation>値ごとに色を分けて格子を描きます。行0が一番上です。</translation>
    </message>
    <message>
        <source>Lets a function assign to a variable of the whole program.</source>
        <translation>関数の中から、プログラム全体の変数に代入できるようにします。</translation>
    </message>
    <message>
        <source>Writes a line under the program. It rewinds with its step.</source>
        <translation>プログラムの下に1行出力します。ステップを巻き戻すと、出力も巻き戻ります。</translation>
    </message>
    <message>
        <source>The whole numbers from start up to stop, without stop itself.</source>
        <translation>startからstopの手前までの整数です。stopは含みません。</translation>
    </message>
    <message>
        <source>The number of elements. The last index is one less.</source>
        <translation>要素の数です。最後のインデックスはこれより1小さくなります。</translation>
    </message>
    <message>
        <source>Random numbers that follow the run&apos;s seed: random, uniform, randint, randrange, choice, choices, sample, shuffle and gauss.</source>
        <translation>実行のシードで決まる乱数です。random、uniform、randint、randrange、choice、choices、sample、shuffle、gaussがあります。</translation>
    </message>
    <message>
        <source>Mathematical functions. Angles are in radians.</source>
        <translation>数学関数です。角度の単位はラジアンです。</translation>
    </message>
    <message>
        <source>Passo calls it while you drag a shape that was drawn with of=thing.</source>
        <translation>of=thingを付けて描いた図形をドラッグしている間、Passoが呼び出します。</translation>
    </message>
    <message>
        <source>The pace of playback in a program without dt.</source>
        <translation>dtのないプログラムの再生の速さです。</translation>
    </message>
    <message>
        <source>Gives a variable a unit and a name in plots and tables.</source>
        <translation>変数に、グラフや表で使う単位と名前を付けます。</translation>
    </message>
    <message>
        <source>Offers these values of the parameters in the form.</source>
        <translation>このパラメーターの値の組をフォームで選べるようにします。</translation>
    </message>
    <message>
        <source>Names the tool that calls on_press and on_drag.</source>
        <translation>on_pressとon_dragを呼び出すツールに名前を付けます。</translation>
    </message>
    <message>
        <source>Tints the whole picture.</source>
        <translation>絵全体にうすく色を付けます。</translation>
    </message>
    <message>
        <source>Fills the picture up to this height.</source>
        <translation>絵をこの高さまで塗ります。</translation>
    </message>
    <message>
        <source>The shapes after it go into a diagram beside the picture.</source>
        <translation>これ以降の図形は、絵の横の図に描かれます。</translation>
    </message>
    <message>
        <source>A point that sets a slider when you drag it. The function place gives the point for each value.</source>
        <translation>ドラッグするとスライダーの値が変わる点です。関数placeは、それぞれの値に対する点を返します。</translation>
    </message>
    <message>
        <source>Draws a spring.</source>
        <translation>ばねを描きます。</translation>
    </message>
    <message>
        <source>Passo calls it when you change a live parameter.</source>
        <translation>実行中にパラメータを変更すると、Passoが呼び出します。</translation>
    </message>
</context>
<context>
    <name>python</name>
    <message>
        <source>`%1` is a parameter, so only the form may change it. Copy it into a variable with another name.</source>
        <translation>`%1`はパラメータなので、フォームでしか変更できません。別の名前の変数にコピーしてください。</translation>
    </message>
    <message>
        <source>`dt` is the length of every step, so a function can&apos;t change it. Use a variable with another name.</source>
        <translation>`dt`はすべてのステップの長さなので、関数では変更できません。別の名前の変数を使ってください。</translation>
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
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>セル%1</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>オブジェクト%1</translation>
    </message>
    <message>
        <source>A program in Python.</source>
        <translation>Pythonで書かれたプログラムです。</translation>
    </message>
    <message>
        <source>Control the program</source>
        <translation>プログラムを操作</translation>
    </message>
    <message>
        <source>There is no colour %1. These exist: %2.</source>
        <translation>%1という色はありません。使える色は%2です。</translation>
    </message>
    <message>
        <source>Drawing works only while `draw()` runs. Move this line into `def draw():`.</source>
        <translation>描画できるのは`draw()`の実行中だけです。この行を`def draw():`の中に移してください。</translation>
    </message>
    <message>
        <source>`of=` takes an object of one of your own classes, not `%1`.</source>
        <translation>`of=`には、`%1`ではなく、自分で定義したクラスのオブジェクトを指定してください。</translation>
    </message>
    <message>
        <source>The picture has too many shapes. Draw fewer, or use `cells` for a grid.</source>
        <translation>図形が多すぎます。数を減らすか、格子には`cells`を使ってください。</translation>
    </message>
    <message>
        <source>Some shapes are left out, because their numbers are huge or `nan`.</source>
        <translation>数値が大きすぎるか`nan`のため、一部の図形は描かれていません。</translation>
    </message>
    <message>
        <source>The arguments don&apos;t fit. Write `%1`.</source>
        <translation>引数が合いません。`%1`と書いてください。</translation>
    </message>
    <message>
        <source>True, so its block runs.</source>
        <translation>真なので、ブロックを実行します。</translation>
    </message>
    <message>
        <source>False, so its block is skipped.</source>
        <translation>偽なので、ブロックを飛ばします。</translation>
    </message>
    <message>
        <source>No element is left, so the loop ends.</source>
        <translation>要素が残っていないので、ループを終了します。</translation>
    </message>
    <message>
        <source>The function returns %1.</source>
        <translation>関数は%1を返します。</translation>
    </message>
    <message>
        <source>No variable gets a new value.</source>
        <translation>新しい値になる変数はありません。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>No line touched it in this step.</source>
        <translation>このステップでは、この対象を扱った行はありません。</translation>
    </message>
    <message>
        <source>No line ran. Define step() to make something happen.</source>
        <translation>実行された行はありません。動かすにはstep()を定義してください。</translation>
    </message>
    <message>
        <source>A parameter is declared outside all functions, on a line of its own, as in `k = slider(5, 0, 10)`.</source>
        <translation>パラメータは、`k = slider(5, 0, 10)`のように、関数の外の独立した行で宣言します。</translation>
    </message>
    <message>
        <source>Every run has a parameter `seed` already. Choose another name.</source>
        <translation>どの実行にも、すでに`seed`というパラメータがあります。別の名前にしてください。</translation>
    </message>
    <message>
        <source>The program&apos;s variable “%1”.</source>
        <translation>プログラムの変数「%1」です。</translation>
    </message>
    <message>
        <source>A slider is written `slider(value, low, high)`, and its value must lie between the other two.</source>
        <translation>スライダーは`slider(value, low, high)`と書きます。値は残りの2つの数の間にしてください。</translation>
    </message>
    <message>
        <source>This `choice` declares a parameter, as in `choice(&quot;a&quot;, &quot;b&quot;)`. To pick at random, write `random.choice`.</source>
        <translation>この`choice`は、`choice(&quot;a&quot;, &quot;b&quot;)`のようにパラメータを宣言するものです。ランダムに選ぶには`random.choice`と書いてください。</translation>
    </message>
    <message>
        <source>`dt` is the length of a step in seconds, so it must be a number above 0.</source>
        <translation>`dt`は1ステップの長さ（秒）なので、0より大きい数にしてください。</translation>
    </message>
    <message>
        <source>“%1” has grown beyond all bounds, or is no longer a number. Try a smaller time step.</source>
        <translation>「%1」が際限なく大きくなったか、数値ではなくなりました。時間刻みを小さくしてみてください。</translation>
    </message>
    <message>
        <source>Define `draw()` to see a picture here.</source>
        <translation>`draw()`を定義すると、ここに絵が表示されます。</translation>
    </message>
    <message>
        <source>The program prints more than %1 MB at once. Look for a `print` in a loop that never ends.</source>
        <translation>プログラムが一度に%1 MBを超えて出力しています。終わらないループの中に`print`がないか確認してください。</translation>
    </message>
    <message>
        <source>A single character is needed here, not `%1`.</source>
        <translation>ここには、`%1`ではなく1文字だけが必要です。</translation>
    </message>
    <message>
        <source>Too many arguments for `%1`: it gets %2 and takes at most %3.</source>
        <translation>`%1`の引数が多すぎます。%2個渡されていますが、最大で%3個です。</translation>
    </message>
    <message>
        <source>`%1` has nothing to take from. Check first that the collection isn&apos;t empty.</source>
        <translation>`%1`で取り出せる要素がありません。コレクションが空でないことを先に確認してください。</translation>
    </message>
    <message>
        <source>The argument `%1` is given twice. Remove one of them.</source>
        <translation>引数`%1`が2回指定されています。どちらかを削除してください。</translation>
    </message>
    <message>
        <source>This function isn&apos;t defined for `%1`. Check the sign and the size of its argument.</source>
        <translation>この関数は`%1`に対して定義されていません。引数の符号と大きさを確認してください。</translation>
    </message>
    <message>
        <source>Each run has its own seed, so that it can be repeated exactly. Remove `random.seed`, and set the seed of the run instead.</source>
        <translation>正確に再現できるように、実行ごとにシードがあります。`random.seed`を削除し、代わりに実行のシードを設定してください。</translation>
    </message>
    <message>
        <source>Passo&apos;s Python has no module `%1`. Use `math`, `random`, lists, or `Vec` and `Grid` from `passo`.</source>
        <translation>PassoのPythonには、モジュール`%1`はありません。`math`、`random`、リスト、または`passo`の`Vec`と`Grid`を使ってください。</translation>
    </message>
    <message>
        <source>`%1` can&apos;t be used at this place. Check the indentation, and the lines around it.</source>
        <translation>`%1`はこの場所では使えません。インデントと前後の行を確認してください。</translation>
    </message>
    <message>
        <source>`%1` is already in use before this line. Move the declaration to the top of the function.</source>
        <translation>`%1`はこの行より前ですでに使われています。宣言を関数の先頭に移してください。</translation>
    </message>
    <message>
        <source>Passo&apos;s Python has no `%1`. Try to write this in another way.</source>
        <translation>PassoのPythonには`%1`がありません。別の書き方を試してください。</translation>
    </message>
    <message>
        <source>The program is too long or too deeply nested here. Split it into smaller parts.</source>
        <translation>プログラムのこの部分は、長すぎるか、入れ子が深すぎます。小さく分けてください。</translation>
    </message>
    <message>
        <source>This whole number needs more than 64 bits. Use a float, such as 2.0 in place of 2.</source>
        <translation>この整数は64ビットに収まりません。2の代わりに2.0と書くなど、浮動小数点数を使ってください。</translation>
    </message>
    <message>
        <source>`%1` has no parameter `%2`, or gets it twice. Check the call against the definition.</source>
        <translation>`%1`には引数`%2`がないか、2回渡されています。呼び出しと定義を見比べてください。</translation>
    </message>
    <message>
        <source>Too few arguments for `%1`: it gets %2 and needs %3.</source>
        <translation>`%1`の引数が足りません。%2個渡されていますが、%3個必要です。</translation>
    </message>
    <message>
        <source>The method `%1` needs `self` as its first parameter. Add it to the `def`.</source>
        <translation>メソッド`%1`には、最初の引数として`self`が必要です。`def`に追加してください。</translation>
    </message>
    <message>
        <source>`%1` gets no value for its parameter `%2`. Add one to the call.</source>
        <translation>`%1`の引数`%2`に値が渡されていません。呼び出しに値を追加してください。</translation>
    </message>
    <message>
        <source>`%1` is not a function, so it can&apos;t be called. Is an operator such as `*` missing before the bracket?</source>
        <translation>`%1`は関数ではないので、呼び出せません。括弧の前に`*`などの演算子が抜けていませんか？</translation>
    </message>
    <message>
        <source>The class `%1` has no `__init__`, so it takes no arguments. Check the spelling, with two underscores on each side.</source>
        <translation>クラス`%1`には`__init__`がないので、引数を受け取れません。前後にアンダースコアが2つずつあるか、つづりを確認してください。</translation>
    </message>
    <message>
        <source>This `assert` doesn&apos;t hold. Check the values that it compares.</source>
        <translation>この`assert`は成り立ちません。比較している値を確認してください。</translation>
    </message>
    <message>
        <source>The program raised `%1`, and nothing caught it.</source>
        <translation>プログラムで例外`%1`が発生しましたが、捕捉されませんでした。</translation>
    </message>
    <message>
        <source>The program was stopped here, because it ran for too long. Look for a loop that never ends.</source>
        <translation>実行が長すぎたため、プログラムをここで停止しました。終わらないループがないか確認してください。</translation>
    </message>
    <message>
        <source>This divides by zero. Test the divisor first, or add a small number to it.</source>
        <translation>0で割っています。割る数を先に調べるか、割る数に小さな数を足してください。</translation>
    </message>
    <message>
        <source>The result is too large for a float. If the numbers keep growing, try a smaller time step.</source>
        <translation>結果が大きすぎて、浮動小数点数で表せません。数値が増え続ける場合は、時間刻みを小さくしてみてください。</translation>
    </message>
    <message>
        <source>A negative number to a fractional power is a complex number, which Passo&apos;s Python doesn&apos;t have. Check the sign, or use `abs`.</source>
        <translation>負の数を整数でない指数で累乗すると複素数になりますが、PassoのPythonでは扱えません。符号を確認するか、`abs`を使ってください。</translation>
    </message>
    <message>
        <source>`inf` and `nan` can&apos;t become whole numbers. Find the step at which the numbers grew out of bounds.</source>
        <translation>`inf`と`nan`は整数に変換できません。数値が大きくなりすぎたステップを探してください。</translation>
    </message>
    <message>
        <source>Passo doesn&apos;t know Python&apos;s wording of this error. Print `type(error).__name__` instead.</source>
        <translation>Passoには、このエラーのPythonでの文言がわかりません。代わりに`type(error).__name__`を出力してください。</translation>
    </message>
    <message>
        <source>The property `%1` can only be read. To assign to it, give it a setter.</source>
        <translation>プロパティ`%1`は読み取り専用です。代入するには、セッターを定義してください。</translation>
    </message>
    <message>
        <source>A `Vec` can&apos;t be changed. Make a new one, as in `v = Vec(-v.x, v.y)`.</source>
        <translation>`Vec`は変更できません。`v = Vec(-v.x, v.y)`のように新しく作ってください。</translation>
    </message>
    <message>
        <source>`%1` can&apos;t be given an attribute. Only the objects of your own classes can.</source>
        <translation>`%1`には属性を設定できません。設定できるのは、自分で定義したクラスのオブジェクトだけです。</translation>
    </message>
    <message>
        <source>`is` asks whether two things are one object. To compare numbers, strings or tuples, write `==`.</source>
        <translation>`is`は、2つが同一のオブジェクトかどうかを調べます。数値、文字列、タプルを比較するには`==`と書いてください。</translation>
    </message>
    <message>
        <source>The format %1 doesn&apos;t fit `%2`. Check its letter, and the number of values.</source>
        <translation>書式%1は`%2`に合いません。書式の文字と値の個数を確認してください。</translation>
    </message>
    <message>
        <source>A cell of a grid has two coordinates. Write `grid[x, y]`.</source>
        <translation>格子のセルには座標が2つあります。`grid[x, y]`と書いてください。</translation>
    </message>
    <message>
        <source>The cell `%1` is outside the grid, whose cells go from `(0, 0)` to `%2`. Test it first with `grid.inside(x, y)`.</source>
        <translation>セル`%1`は格子の外です。セルは`(0, 0)`から`%2`までです。先に`grid.inside(x, y)`で調べてください。</translation>
    </message>
    <message>
        <source>`%1` is a `%2`, which can&apos;t be changed. Build a new one, or use a list.</source>
        <translation>`%1`は`%2`型なので、変更できません。新しく作るか、リストを使ってください。</translation>
    </message>
    <message>
        <source>There is no index %1 in `%2`. Its indices go from 0 to %3.</source>
        <translation>`%2`にインデックス%1はありません。インデックスは0から%3までです。</translation>
    </message>
    <message>
        <source>There is no index %1, because `%2` is empty. Add elements with `append`, or start with a list such as `[0] * 10`.</source>
        <translation>`%2`は空なので、インデックス%1はありません。`append`で要素を追加するか、`[0] * 10`のようなリストから始めてください。</translation>
    </message>
    <message>
        <source>The index %1 is one too far for `%2`. Counting starts at 0, so the last index is %3.</source>
        <translation>インデックス%1は`%2`の範囲を1つ超えています。0から数えるので、最後のインデックスは%3です。</translation>
    </message>
    <message>
        <source>A cell of a grid holds a whole number from 0 to 255, not %1.</source>
        <translation>格子のセルに入るのは0から255の整数です。%1は使えません。</translation>
    </message>
    <message>
        <source>A dict or a set was changed while this loop went through it. Loop over a copy, such as `list(…)`.</source>
        <translation>このループの途中で、対象の辞書または集合が変更されました。`list(…)`などのコピーでループしてください。</translation>
    </message>
    <message>
        <source>A number has no elements to go through. To count up to it, write `range(%1)`.</source>
        <translation>数値には、順に取り出せる要素がありません。その数まで数えるには`range(%1)`と書いてください。</translation>
    </message>
    <message>
        <source>`%1` has no elements to go through. A list, a tuple or a range is needed here.</source>
        <translation>`%1`には、順に取り出せる要素がありません。ここにはリスト、タプル、またはrangeが必要です。</translation>
    </message>
    <message>
        <source>The %1 names here don&apos;t match the number of values in `%2`. Write one name for each value.</source>
        <translation>ここにある%1個の名前は、`%2`の値の個数と合いません。値ごとに名前を1つ書いてください。</translation>
    </message>
    <message>
        <source>Did you mean `%1`?</source>
        <translation>`%1`の間違いではありませんか？</translation>
    </message>
    <message>
        <source>`None` is what a function gives when it ends without `return`.</source>
        <translation>関数は、`return`なしで終わると`None`を返します。</translation>
    </message>
    <message>
        <source>`%1` is of the type `%2`, but `%3` is needed here.</source>
        <translation>`%1`は`%2`型ですが、ここには`%3`が必要です。</translation>
    </message>
    <message>
        <source>Divide with `//`, or convert it with `int(…)`.</source>
        <translation>`//`で割るか、`int(…)`で変換してください。</translation>
    </message>
    <message>
        <source>`%1` can&apos;t work with the value `%2`. Check where that value comes from.</source>
        <translation>`%1`では値`%2`を扱えません。その値がどこから来ているか確認してください。</translation>
    </message>
    <message>
        <source>`%1` can&apos;t be computed: `%2` doesn&apos;t work between the types `%3` and `%4`.</source>
        <translation>`%1`は計算できません。`%3`型と`%4`型の間では`%2`を使えません。</translation>
    </message>
    <message>
        <source>For a power, write `**`.</source>
        <translation>累乗には`**`を使ってください。</translation>
    </message>
    <message>
        <source>To call a function, put brackets after its name.</source>
        <translation>関数を呼び出すには、名前の後に括弧を付けてください。</translation>
    </message>
    <message>
        <source>Convert one side with `str(…)` or `float(…)`.</source>
        <translation>片方を`str(…)`か`float(…)`で変換してください。</translation>
    </message>
    <message>
        <source>`%1` isn&apos;t in `%2`. Test it first with `in`.</source>
        <translation>`%1`は`%2`の中にありません。先に`in`で調べてください。</translation>
    </message>
    <message>
        <source>There is no key `%1`. Test it first with `in`, or use `get`.</source>
        <translation>キー`%1`はありません。先に`in`で調べるか、`get`を使ってください。</translation>
    </message>
    <message>
        <source>`%1` has no attribute `%2`.</source>
        <translation>`%1`に属性`%2`はありません。</translation>
    </message>
    <message>
        <source>Check the spelling, and that it gets a value before this line runs.</source>
        <translation>つづりが正しいか、この行の実行前に値が代入されているかを確認してください。</translation>
    </message>
    <message>
        <source>`%2` assigns to `%1`, so there `%1` is a local variable, without a value yet. To change the global one, write `global %1` at the top of `%2`.</source>
        <translation>`%2`の中で`%1`に代入しているため、そこでの`%1`はローカル変数で、まだ値がありません。グローバル変数を変更するには、`%2`の先頭に`global %1`と書いてください。</translation>
    </message>
    <message>
        <source>`%1` has no value yet. Give it one before this line.</source>
        <translation>`%1`にはまだ値がありません。この行より前で代入してください。</translation>
    </message>
    <message>
        <source>The calls or the data are nested too deeply. Look for a function that calls itself without end.</source>
        <translation>呼び出しまたはデータの入れ子が深すぎます。自分自身を呼び出し続ける関数がないか確認してください。</translation>
    </message>
    <message>
        <source>The name `%1` is unknown.</source>
        <translation>`%1`という名前は見つかりません。</translation>
    </message>
    <message>
        <source>Write `%1` at the top of the program.</source>
        <translation>プログラムの先頭に`%1`と書いてください。</translation>
    </message>
    <message>
        <source>`%1` can change, so it can&apos;t be a key or an element of a set. Use a tuple instead.</source>
        <translation>`%1`は変更できる値なので、キーや集合の要素にはできません。代わりにタプルを使ってください。</translation>
    </message>
    <message>
        <source>`%1` isn&apos;t a number. Write numbers like 7 or 0.5, and products like 2 * x.</source>
        <translation>`%1`は数値ではありません。数値は7や0.5のように、積は2 * xのように書いてください。</translation>
    </message>
    <message>
        <source>This string has a faulty `{…}` or `\`. To get the sign itself, write it twice.</source>
        <translation>この文字列の`{…}`または`\`に誤りがあります。記号そのものを入れるには、2つ続けて書いてください。</translation>
    </message>
    <message>
        <source>Python expects `%1` here. Check whether it, a comma or an operator is missing.</source>
        <translation>ここには`%1`が必要です。これか、カンマや演算子が抜けていないか確認してください。</translation>
    </message>
    <message>
        <source>The line ends too early. Complete it.</source>
        <translation>行が途中で終わっています。最後まで書いてください。</translation>
    </message>
    <message>
        <source>Python doesn&apos;t expect `%1` here. Check what comes just before it.</source>
        <translation>ここに`%1`は書けません。その直前を確認してください。</translation>
    </message>
    <message>
        <source>This can&apos;t be given a value. Put a name, an item or an attribute here.</source>
        <translation>これには値を代入できません。ここには名前、要素、または属性を書いてください。</translation>
    </message>
    <message>
        <source>After a colon, the next line must be indented. Add four spaces.</source>
        <translation>コロンの次の行にはインデントが必要です。半角スペースを4つ入れてください。</translation>
    </message>
    <message>
        <source>A single `=` assigns a value. To compare, write `==`.</source>
        <translation>`=`が1つだと代入になります。比較するには`==`と書いてください。</translation>
    </message>
    <message>
        <source>The bracket `%1` has no partner. Check that each bracket is opened and closed.</source>
        <translation>括弧`%1`に対応する括弧がありません。開き括弧と閉じ括弧がそろっているか確認してください。</translation>
    </message>
    <message>
        <source>`%1` is a full-width character. Replace it with the ordinary `%2`.</source>
        <translation>`%1`は全角文字です。半角の`%2`に置き換えてください。</translation>
    </message>
    <message>
        <source>The character `%1` can&apos;t stand here. Remove it, or type it again as a plain character.</source>
        <translation>文字`%1`はここでは使えません。削除するか、通常の半角文字で入力し直してください。</translation>
    </message>
    <message>
        <source>The indentation mixes tabs and spaces. Use four spaces for each level.</source>
        <translation>インデントにタブとスペースが混在しています。1段につき半角スペースを4つ使ってください。</translation>
    </message>
    <message>
        <source>This string never ends. Close it with the same quotation mark.</source>
        <translation>この文字列は閉じられていません。同じ引用符で閉じてください。</translation>
    </message>
    <message>
        <source>The program needs more than %1 MB of memory. Look for a list or a string that is huge or keeps growing.</source>
        <translation>プログラムに必要なメモリが%1 MBを超えています。巨大な、または増え続けるリストや文字列がないか確認してください。</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクトの数</translation>
    </message>
    <message>
        <source>The contents of “%1” change.</source>
        <translation>「%1」の中身が変わります。</translation>
    </message>
    <message>
        <source>The lines of the function that it calls come next.</source>
        <translation>続いて、呼び出した関数の行が実行されます。</translation>
    </message>
    <message>
        <source>`%1` has no value yet.</source>
        <translation>`%1`にはまだ値がありません。</translation>
    </message>
    <message>
        <source>This line is indented more than the one before it, which opens no block. Align the two: either of them may be the wrong one.</source>
        <translation>この行は前の行より深くインデントされていますが、前の行はブロックを開いていません。2つの行をそろえてください。前の行のほうが間違っていることもあります。</translation>
    </message>
    <message>
        <source>Write this outside all functions, on a line of its own, as in `%1`.</source>
        <translation>`%1`のように、関数の外に独立した行として書いてください。</translation>
    </message>
    <message>
        <source>A program may have at most %1 presets.</source>
        <translation>プログラムのプリセットは%1個までです。</translation>
    </message>
    <message>
        <source>`steps_per_second` must be a number from 0.1 to 10000.</source>
        <translation>`steps_per_second`は0.1から10000までの数にしてください。</translation>
    </message>
    <message>
        <source>`handle` takes the name of a slider, and %1 is none.</source>
        <translation>`handle`にはスライダーの名前を渡します。%1はスライダーではありません。</translation>
    </message>
    <message>
        <source>`len` counts elements. For the length of a vector `v`, write `abs(v)`.</source>
        <translation>`len`は要素の個数を数えます。ベクトル`v`の長さは`abs(v)`と書いてください。</translation>
    </message>
    <message>
        <source>An exception is raised, so the line is left unfinished.</source>
        <translation>例外が発生したため、この行は最後まで実行されません。</translation>
    </message>
    <message>
        <source>With `dt`, a run plays in real time, so `steps_per_second` has no effect. Remove one of them.</source>
        <translation>`dt`があると実時間で再生されるため、`steps_per_second`は効果がありません。どちらかを消してください。</translation>
    </message>
    <message>
        <source>Passo&apos;s Python doesn&apos;t know whether “%1” is a letter, or what its case is.</source>
        <translation>PassoのPythonは、「%1」が文字かどうか、大文字か小文字かを判定できません。</translation>
    </message>
    <message>
        <source>The angle %1 is too large to compute with. If it has blown up, try a smaller time step.</source>
        <translation>角度%1は大きすぎて計算できません。値が発散したのなら、時間刻みを小さくしてみてください。</translation>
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
        <translation>(x, y)に砂粒がありますか？</translation>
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
        <translation>(x, y + 1)は空いていますか？</translation>
    </message>
    <message>
        <source>Random draw</source>
        <translation>乱数で選択</translation>
    </message>
    <message>
        <source>Draw dx from −1, 0 and 1. Is (x + dx, y + 1) free?</source>
        <translation>dxを−1、0、1からランダムに選びます。(x + dx, y + 1)は空いていますか？</translation>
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
        <translation>注ぎ口の空いているセルを埋めます。</translation>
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
    <message>
        <source>No, that is a wall.</source>
        <translation>いいえ、そこは壁です。</translation>
    </message>
    <message>
        <source>The order in which a step visits the cells. Going left to right in every row makes a pile lean, which alternating avoids.</source>
        <translation>1ステップの中でセルを調べる順序です。どの行も左から右へ調べると砂山が片寄りますが、「左右交互」ならこれを防げます。</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Memory for rewinding (MB)</source>
        <translation>巻き戻し用のメモリ（MB）</translation>
    </message>
    <message>
        <source>All open scenarios and branches share it. With less, going back takes longer, but no step is lost.</source>
        <translation>開いているすべてのシナリオとブランチで共有します。少なくすると戻るのに時間がかかりますが、ステップは失われません。</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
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
        <translation>寿命は尽きましたか？</translation>
    </message>
    <message>
        <source>Yes, so it is born again at %1 with velocity %2.</source>
        <translation>はい。したがって、位置%1、速度%2で再び発生します。</translation>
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
        <source>Side view</source>
        <translation>側面図</translation>
    </message>
    <message>
        <source>The classic pool</source>
        <translation>標準の粒子数</translation>
    </message>
    <message>
        <source>Particles born</source>
        <translation>発生した粒子</translation>
    </message>
    <message>
        <source>This particle is not born yet.</source>
        <translation>この粒子はまだ発生していません。</translation>
    </message>
    <message>
        <source>life</source>
        <translation>残り寿命</translation>
    </message>
</context>
<context>
    <name>step</name>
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
        <translation>%1：ステップ%2 → %3</translation>
    </message>
    <message>
        <source>The numbers are hidden during this exercise.</source>
        <translation>この練習問題の間、数値は表示されません。</translation>
    </message>
    <message>
        <source>Line %1 doesn&apos;t run in the next %2 steps.</source>
        <translation>%1行目は、この先%2ステップの間には実行されません。</translation>
    </message>
    <message>
        <source>No earlier line of this call has changed “%1”.</source>
        <translation>この呼び出しでは、これより前に「%1」を変更した行はありません。</translation>
    </message>
    <message>
        <source>No earlier line of any step has changed “%1”.</source>
        <translation>どのステップにも、これより前に「%1」を変更した行はありません。</translation>
    </message>
    <message>
        <source>Step %1: %2 of %3 lines</source>
        <translation>ステップ%1：%3行中%2行目</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Click a variable to go back to where it last changed.</source>
        <translation>変数をクリックすると、最後に変更された場所に戻ります。</translation>
    </message>
    <message>
        <source>More lines follow. Add “--skip %1” to see them.</source>
        <translation>続きの行があります。表示するには「--skip %1」を付けてください。</translation>
    </message>
    <message>
        <source>The code of this rule</source>
        <translation>この規則のコード</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>式</translation>
    </message>
    <message>
        <source>With the numbers of this step</source>
        <translation>このステップの数値を代入した式</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>No code</source>
        <translation>コードなし</translation>
    </message>
    <message>
        <source>Python code</source>
        <translation>パイソンのコード</translation>
    </message>
</context>
<context>
    <name>string</name>
    <message>
        <source>Density %1</source>
        <translation>線密度%1</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>線密度</translation>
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
        <translation>スイープは、現在のステップからさまざまな値を試し、すべてをシーンに描きます。ここに表示される点をクリックすると、その実行をブランチとして開けます。</translation>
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
        <source>Start sweep</source>
        <translation>スイープ開始</translation>
    </message>
    <message>
        <source>Start the sweep again to get this outcome.</source>
        <translation>この結果を得るには、スイープをもう一度実行してください。</translation>
    </message>
    <message>
        <source>Unit of the duration</source>
        <translation>長さの単位</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>対数間隔</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Sweep of an earlier run: %1</source>
        <translation>以前の実行のスイープ：%1</translation>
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
    <name>tour</name>
    <message>
        <source>End the tour</source>
        <translation>ツアーを終了</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>ツアー</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>You can return to any step. Drag along the timeline to go back a little, or hold the ← key.</source>
        <translation>どのステップにも戻れます。タイムラインをドラッグするか←キーを押し続けて、少し戻ってください。</translation>
    </message>
    <message>
        <source>What if “%1” changed at this very step? Type %2 here and press Enter.</source>
        <translation>ちょうどこのステップで「%1」が変わったらどうなるでしょうか。ここに%2と入力してEnterキーを押してください。</translation>
    </message>
    <message>
        <source>Your change has opened a branch, and the old run keeps its lane in the timeline. Play again to see both.</source>
        <translation>変更によってブランチができ、元の実行はタイムラインに残っています。もう一度再生すると、両方を見られます。</translation>
    </message>
    <message>
        <source>How is one step computed? Open “%1” to see.</source>
        <translation>1ステップはどう計算されるのでしょうか。「%1」を開いてみてください。</translation>
    </message>
    <message>
        <source>The › button walks through the step, with the formula, the numbers and the code. Finish takes you back to where you were.</source>
        <translation>「›」ボタンで、式・数値・コードを見ながらステップの中を順にたどれます。「完了」を押すと元の場所に戻ります。</translation>
    </message>
    <message>
        <source>A simulation moves on in small steps. Click this button or press Space to play it.</source>
        <translation>シミュレーションは小さなステップで進みます。このボタンをクリックするかスペースキーを押して、再生してください。</translation>
    </message>
    <message>
        <source>Tour: %1 of %2</source>
        <translation>ツアー（%1/%2）</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>今はしない</translation>
    </message>
    <message>
        <source>Help → Tour starts it later.</source>
        <translation>後で「ヘルプ → ツアー」から始められます。</translation>
    </message>
    <message>
        <source>New to Passo?</source>
        <translation>Passoは初めてですか？</translation>
    </message>
    <message>
        <source>Take a short tour</source>
        <translation>短いツアーを始める</translation>
    </message>
    <message>
        <source>See what happens</source>
        <translation>動かしてみる</translation>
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
    <message>
        <source>Import of measurements</source>
        <translation>測定値のインポート</translation>
    </message>
    <message>
        <source>Removal of measurements</source>
        <translation>測定値の削除</translation>
    </message>
    <message>
        <source>Set-up from the lesson</source>
        <translation>レッスンのシーンの準備</translation>
    </message>
    <message>
        <source>Keeping of a run</source>
        <translation>実行の保持</translation>
    </message>
    <message>
        <source>Change of a pin</source>
        <translation>ピン留めの変更</translation>
    </message>
    <message>
        <source>Insertion of a file</source>
        <translation>ファイルの挿入</translation>
    </message>
    <message>
        <source>Removal of a run</source>
        <translation>実行の削除</translation>
    </message>
    <message>
        <source>Merging of another window&apos;s changes</source>
        <translation>別のウィンドウの変更の取り込み</translation>
    </message>
    <message>
        <source>New start</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>New program</source>
        <translation>新しいプログラム</translation>
    </message>
    <message>
        <source>Change of the program</source>
        <translation>プログラムの変更</translation>
    </message>
    <message>
        <source>Input to the program</source>
        <translation>プログラムへの入力</translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation>新しいパターン</translation>
    </message>
    <message>
        <source>Lining up of measurements</source>
        <translation>測定値の位置合わせ</translation>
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
    <message>
        <source>Arrow keys move it, Enter presses and releases it, J jumps to the next grip, and Esc leaves.</source>
        <translation>矢印キーで動かし、Enterで押す・離すを切り替え、Jで次のつまみへ移動し、Escで終了します。</translation>
    </message>
    <message>
        <source>The crosshair is at x = %1, y = %2.</source>
        <translation>十字カーソルはx = %1、y = %2にあります。</translation>
    </message>
</context>
<context>
    <name>warnings</name>
    <message>
        <source>Energy has grown by %1% with nothing to supply it: this is the method&apos;s error.</source>
        <translation>供給源がないのにエネルギーが%1%増えました。これは計算方法の誤差です。</translation>
    </message>
    <message>
        <source>Momentum has drifted by %1%: this is the method&apos;s error.</source>
        <translation>運動量が%1%ずれました。これは計算方法の誤差です。</translation>
    </message>
    <message>
        <source>Mass has drifted by %1%: this is the method&apos;s error.</source>
        <translation>質量が%1%ずれました。これは計算方法の誤差です。</translation>
    </message>
    <message>
        <source>Bodies overlap by %1% of their size: this is the method&apos;s error.</source>
        <translation>物体が大きさの%1%だけ重なっています。これは計算方法の誤差です。</translation>
    </message>
    <message>
        <source>Friction turns a mover round instead of stopping it: this is the method&apos;s error.</source>
        <translation>摩擦が物体を止めずに逆向きに動かしています。これは計算方法の誤差です。</translation>
    </message>
    <message>
        <source>A scan from the top moves a grain many times in one step: this is the method&apos;s error.</source>
        <translation>上から走査すると、砂粒が1ステップで何度も動きます。これは計算方法の誤差です。</translation>
    </message>
    <message>
        <source>Each reflection misplaces a pulse by up to %1% of the length: this is the method&apos;s error.</source>
        <translation>反射のたびにパルスが長さの最大%1%ずれます。これは計算方法の誤差です。</translation>
    </message>
    <message>
        <source>Runs with a warning: %1 of %2. The first has %3. %4</source>
        <translation>警告のある実行は%2件中%1件です。最初は%3です。%4</translation>
    </message>
    <message>
        <source>At step %1: %2</source>
        <translation>ステップ%1：%2</translation>
    </message>
    <message>
        <source>A mover exceeds the speed limit by %1%.</source>
        <translation>物体が速さの上限を%1%超えています。</translation>
    </message>
    <message>
        <source>The motion was too abrupt even for the shortest sub-steps, so the result may be wrong.</source>
        <translation>最も短いサブステップでも追えないほど運動が急だったため、結果が誤っている可能性があります。</translation>
    </message>
    <message>
        <source>The step is too long for this drag and wind, so the flakes&apos; motion shows the method&apos;s error.</source>
        <translation>この空気抵抗と風に対してステップが長すぎるため、雪片の運動に計算方法の誤差が現れています。</translation>
    </message>
    <message>
        <source>Steps of %1 s are too long to follow the gusts: that flake&apos;s path is the method&apos;s error.</source>
        <translation>%1 sのステップは突風を追うには長すぎます。その雪片の経路は計算方法の誤差です。</translation>
    </message>
    <message>
        <source>The cells are too wide for these waves, so the result shows the method&apos;s error.</source>
        <translation>この波に対してセルが広すぎるため、結果に計算方法の誤差が現れています。</translation>
    </message>
    <message>
        <source>The Courant number is above 1, so the shortest ripples grow in every step: this is the method&apos;s error.</source>
        <translation>クーラン数が1を超えているため、最も短いさざ波がステップごとに成長します。これは計算方法の誤差です。</translation>
    </message>
    <message>
        <source>Energy has drifted by %1%: this is the method&apos;s error.</source>
        <translation>エネルギーが%1%ずれました。これは計算方法の誤差です。</translation>
    </message>
    <message>
        <source>Energy has drifted by %1% of its largest true value: this is the method&apos;s error.</source>
        <translation>エネルギーのずれが真の最大値の%1%に達しました。これは計算法の誤差です。</translation>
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
        <translation>0 ≤ x ≤ 1ですか？</translation>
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
    <message>
        <source>The same heights as one line of text</source>
        <translation>同じ高さを1行のテキストで表示</translation>
    </message>
</context>
</TS>
