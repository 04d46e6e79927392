<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>air</name>
    <message>
        <source>Drag</source>
        <translation>공기 저항</translation>
    </message>
</context>
<context>
    <name>air coefficient</name>
    <message>
        <source>Drag</source>
        <translation>공기 저항 계수</translation>
    </message>
</context>
<context>
    <name>analysis</name>
    <message>
        <source>The curve has no slope at the cursor.</source>
        <translation>커서 위치에서는 곡선의 기울기를 구할 수 없습니다.</translation>
    </message>
    <message>
        <source>This needs at least %1 points in the stretch.</source>
        <translation>구간에 점이 %1개 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>The curve is constant, so it has no spectrum.</source>
        <translation>곡선이 일정하므로 스펙트럼이 없습니다.</translation>
    </message>
    <message>
        <source>No analysis</source>
        <translation>분석 안 함</translation>
    </message>
    <message>
        <source>Slope at the cursor</source>
        <translation>커서 위치의 기울기</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>넓이</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <translation>직선 피팅</translation>
    </message>
    <message>
        <source>Fit a power</source>
        <translation>거듭제곱 함수 피팅</translation>
    </message>
    <message>
        <source>Fit an exponential</source>
        <translation>지수 함수 피팅</translation>
    </message>
    <message>
        <source>Fit a damped sine</source>
        <translation>감쇠 사인 함수 피팅</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>스펙트럼</translation>
    </message>
    <message>
        <source>Choose a stretch of at most %1 points.</source>
        <translation>점이 %1개 이하인 구간을 선택하십시오.</translation>
    </message>
    <message>
        <source>Highest peak</source>
        <translation>가장 높은 피크</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>진동수</translation>
    </message>
    <message>
        <source>Amplitude of %1</source>
        <translation>%1의 진폭</translation>
    </message>
    <message>
        <source>Stretch to analyse</source>
        <translation>분석할 구간</translation>
    </message>
    <message>
        <source>You can also drag across the plot.</source>
        <translation>그래프 위를 드래그해도 됩니다.</translation>
    </message>
    <message>
        <source>Choose a stretch…</source>
        <translation>구간 선택…</translation>
    </message>
    <message>
        <source>Take the whole curve</source>
        <translation>곡선 전체 사용</translation>
    </message>
    <message>
        <source>Logarithmic horizontal axis</source>
        <translation>가로축 로그 눈금</translation>
    </message>
    <message>
        <source>Logarithmic vertical axis</source>
        <translation>세로축 로그 눈금</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>분석</translation>
    </message>
    <message>
        <source>Analyse “%1”</source>
        <translation>“%1” 분석</translation>
    </message>
    <message>
        <source>From the measurement:</source>
        <translation>측정값에서:</translation>
    </message>
    <message>
        <source>From the simulation:</source>
        <translation>시뮬레이션에서:</translation>
    </message>
    <message>
        <source>To analyse a sweep, vary exactly one number.</source>
        <translation>스윕을 분석하려면 숫자 하나만 바꾸십시오.</translation>
    </message>
</context>
<context>
    <name>bodies</name>
    <message>
        <source>Where the ball&apos;s top left corner starts. y runs downwards.</source>
        <translation>공의 왼쪽 위 모서리의 처음 위치입니다. y축은 아래쪽을 향합니다.</translation>
    </message>
    <message>
        <source>The velocity at the start. y runs downwards.</source>
        <translation>처음 속도입니다. y축은 아래쪽을 향합니다.</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>처음 x</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>처음 y</translation>
    </message>
    <message>
        <source>Start vx</source>
        <translation>처음 vx</translation>
    </message>
    <message>
        <source>Start vy</source>
        <translation>처음 vy</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>등속</translation>
    </message>
    <message>
        <source>Accelerated</source>
        <translation>등가속도</translation>
    </message>
    <message>
        <source>Damped</source>
        <translation>감쇠</translation>
    </message>
    <message>
        <source>Law of motion</source>
        <translation>운동 법칙</translation>
    </message>
    <message>
        <source>Ball %1: motion</source>
        <translation>공 %1: 운동</translation>
    </message>
    <message>
        <source>The strategy that gives the ball its next velocity.</source>
        <translation>공의 다음 속도를 정하는 전략입니다.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>튕기기</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>달라붙기</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>반대편으로</translation>
    </message>
    <message>
        <source>Wall response</source>
        <translation>벽에서의 동작</translation>
    </message>
    <message>
        <source>Ball %1: wall</source>
        <translation>공 %1: 벽</translation>
    </message>
    <message>
        <source>The strategy that decides what the ball does at a wall.</source>
        <translation>공이 벽에서 어떻게 동작할지 정하는 전략입니다.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>가속도</translation>
    </message>
    <message>
        <source>What accelerated motion adds to vy in each step.</source>
        <translation>등가속도 운동에서 스텝마다 vy에 더하는 값입니다.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>감쇠</translation>
    </message>
    <message>
        <source>The share of its velocity that damped motion loses in each step.</source>
        <translation>감쇠 운동에서 스텝마다 줄어드는 속도의 비율입니다.</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>속력 제한</translation>
    </message>
    <message>
        <source>The highest speed at which a ball comes back in after wrapping around.</source>
        <translation>공이 반대편에서 다시 들어올 때의 최대 속력입니다.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속력</translation>
    </message>
    <message>
        <source>Wall hits</source>
        <translation>벽 충돌 횟수</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>공 %1</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Uniform motion</source>
        <translation>등속 직선 운동</translation>
    </message>
    <message>
        <source>A ball keeps its speed between the walls.</source>
        <translation>공이 벽 사이를 일정한 속력으로 움직입니다.</translation>
    </message>
    <message>
        <source>Accelerated motion</source>
        <translation>등가속도 운동</translation>
    </message>
    <message>
        <source>Another law of motion, and the ball falls.</source>
        <translation>운동 법칙을 바꾸면 공이 떨어집니다.</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>전략</translation>
    </message>
    <message>
        <source>Swap each ball&apos;s behaviour while it runs.</source>
        <translation>실행 중에 각 공의 동작을 바꿉니다.</translation>
    </message>
    <message>
        <source>Speed of ball %1</source>
        <translation>공 %1의 속력</translation>
    </message>
    <message>
        <source>No, so the environment tells the ball.</source>
        <translation>아니요. 따라서 환경이 공에 알립니다.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 295 and 0 ≤ y ≤ 215?</source>
        <translation>0 ≤ x ≤ 295이고 0 ≤ y ≤ 215입니까?</translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation>예. 따라서 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>달라붙음</translation>
    </message>
    <message>
        <source>Is the ball stuck?</source>
        <translation>공이 벽에 달라붙어 있습니까?</translation>
    </message>
    <message>
        <source>Yes, so it stays where it is.</source>
        <translation>예. 따라서 제자리에 머뭅니다.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>The strategies&apos; C++ classes</source>
        <translation>전략의 C++ 클래스</translation>
    </message>
</context>
<context>
    <name>bookmarks</name>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Question for the audience</source>
        <translation>청중에게 할 질문</translation>
    </message>
    <message>
        <source>Your own notes</source>
        <translation>개인 메모</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로 이동</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, 스텝 %2</translation>
    </message>
    <message>
        <source>%1: %2, step %3</source>
        <translation>%1: %2, 스텝 %3</translation>
    </message>
    <message>
        <source>Text slide</source>
        <translation>텍스트 슬라이드</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>슬라이드</translation>
    </message>
    <message>
        <source>A lecture is being presented.</source>
        <translation>강의를 발표하는 중입니다.</translation>
    </message>
    <message>
        <source>The next slide</source>
        <translation>다음 슬라이드</translation>
    </message>
    <message>
        <source>%1 min since the start</source>
        <translation>시작 후 %1분</translation>
    </message>
    <message>
        <source>Next: slide %1 of %2</source>
        <translation>다음: 슬라이드 %1/%2</translation>
    </message>
    <message>
        <source>No slide follows.</source>
        <translation>다음 슬라이드가 없습니다.</translation>
    </message>
    <message>
        <source>The right choice</source>
        <translation>정답 선택지</translation>
    </message>
    <message>
        <source>Text, with formulas such as $F = m a$</source>
        <translation>텍스트($F = m a$ 같은 수식 사용 가능)</translation>
    </message>
    <message>
        <source>Choices, one on each line</source>
        <translation>선택지(한 줄에 하나씩)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>The images of one document can take at most %1 MB.</source>
        <translation>한 문서의 이미지는 모두 합해 %1 MB까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>A click goes to the next slide</source>
        <translation>클릭하면 다음 슬라이드로 이동</translation>
    </message>
    <message>
        <source>Clicks first walk the phases of the step</source>
        <translation>클릭하면 먼저 스텝의 단계를 차례로 진행</translation>
    </message>
    <message>
        <source>Clicks first take %1 single steps</source>
        <translation>클릭하면 먼저 한 스텝씩 %1번 진행</translation>
    </message>
    <message>
        <source>Use what is shown now</source>
        <translation>지금 보이는 화면으로 바꾸기</translation>
    </message>
    <message>
        <source>Write a text</source>
        <translation>텍스트 쓰기</translation>
    </message>
    <message>
        <source>Choose an image…</source>
        <translation>이미지 선택…</translation>
    </message>
    <message>
        <source>Remove the image</source>
        <translation>이미지 제거</translation>
    </message>
</context>
<context>
    <name>branches</name>
    <message>
        <source>Seed %1 → %2</source>
        <translation>시드 %1 → %2</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>브러시로 편집</translation>
    </message>
    <message>
        <source>original</source>
        <translation>원본</translation>
    </message>
    <message>
        <source>from step %1</source>
        <translation>스텝 %1부터</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1개 더</translation>
    </message>
    <message>
        <source>other input</source>
        <translation>다른 입력</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>%1 없음</translation>
    </message>
    <message>
        <source>lines rearranged</source>
        <translation>줄 순서 변경</translation>
    </message>
    <message>
        <source>body moved or thrown</source>
        <translation>물체의 위치·속도 변경</translation>
    </message>
</context>
<context>
    <name>chapters</name>
    <message>
        <source>Sand automata</source>
        <translation>모래 오토마타</translation>
    </message>
    <message>
        <source>Movers and forces</source>
        <translation>움직이는 물체와 힘</translation>
    </message>
    <message>
        <source>Snow particles</source>
        <translation>눈 입자</translation>
    </message>
    <message>
        <source>Bouncing bodies</source>
        <translation>튕기는 물체</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>파동</translation>
    </message>
    <message>
        <source>No scenario matches.</source>
        <translation>일치하는 시나리오가 없습니다.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Unfold the list</source>
        <translation>목록 펼치기</translation>
    </message>
    <message>
        <source>Fold the list</source>
        <translation>목록 접기</translation>
    </message>
    <message>
        <source>My programs</source>
        <translation>내 프로그램</translation>
    </message>
    <message>
        <source>Growth and learning</source>
        <translation>성장과 학습</translation>
    </message>
</context>
<context>
    <name>coefficient</name>
    <message>
        <source>Drag</source>
        <translation>항력 계수</translation>
    </message>
</context>
<context>
    <name>console</name>
    <message>
        <source>%1, step %2</source>
        <translation>%1, 스텝 %2</translation>
    </message>
</context>
<context>
    <name>count</name>
    <message>
        <source>Collisions</source>
        <translation>충돌 횟수</translation>
    </message>
</context>
<context>
    <name>course</name>
    <message>
        <source>The folder “%1” is not empty.</source>
        <translation>“%1” 폴더가 비어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Write the lesson here. Passo shows it again each time you save.</source>
        <translation>여기에 레슨을 쓰십시오. 저장할 때마다 Passo가 다시 보여 줍니다.</translation>
    </message>
    <message>
        <source>“%1” is stated as %2, but the run gives %3.</source>
        <translation>“%1”의 값이 %2(으)로 적혀 있지만 실행 결과는 %3입니다.</translation>
    </message>
    <message>
        <source>That step has only %1 phases.</source>
        <translation>그 스텝의 단계는 %1개뿐입니다.</translation>
    </message>
    <message>
        <source>The run gives %1.</source>
        <translation>실행 결과는 %1입니다.</translation>
    </message>
    <message>
        <source>The solution of “%1” doesn&apos;t solve it. %2</source>
        <translation>“%1”의 정답으로는 문제가 풀리지 않습니다. %2</translation>
    </message>
    <message>
        <source>“%1” is solved without doing anything.</source>
        <translation>“%1” 문제는 아무것도 하지 않아도 풀립니다.</translation>
    </message>
    <message>
        <source>The hidden value %1 can be guessed: it is too close to the default.</source>
        <translation>숨긴 값(%1)이 기본값과 너무 가까워서 짐작할 수 있습니다.</translation>
    </message>
    <message>
        <source>The quantity “%1” gives the hidden value away.</source>
        <translation>물리량 “%1”에서 숨긴 값이 드러납니다.</translation>
    </message>
    <message>
        <source>The course has no lessons. Each is a folder with a lesson.toml.</source>
        <translation>코스에 레슨이 없습니다. 레슨은 lesson.toml이 들어 있는 폴더입니다.</translation>
    </message>
    <message>
        <source>The lesson needs a title: a line that starts with “# ”.</source>
        <translation>레슨에는 제목이 필요합니다. “# ”으로 시작하는 줄을 넣으십시오.</translation>
    </message>
    <message>
        <source>lesson.toml has no “%1”.</source>
        <translation>lesson.toml에 “%1” 항목이 없습니다.</translation>
    </message>
    <message>
        <source>It lies outside the course&apos;s folder.</source>
        <translation>코스 폴더 밖에 있습니다.</translation>
    </message>
    <message>
        <source>The course has no lesson “%1”.</source>
        <translation>코스에 “%1” 레슨이 없습니다.</translation>
    </message>
    <message>
        <source>A link starts with do:, lesson:, http: or https:.</source>
        <translation>링크는 do:, lesson:, http:, https: 중 하나로 시작해야 합니다.</translation>
    </message>
    <message>
        <source>The link to “%1” is broken. %2</source>
        <translation>“%1” 링크가 잘못되었습니다. %2</translation>
    </message>
    <message>
        <source>The heading “%1” is missing.</source>
        <translation>“%1” 제목이 없습니다.</translation>
    </message>
    <message>
        <source>This lesson has no text. Put en.md, it.md, de.md, ko.md or ja.md beside it.</source>
        <translation>이 레슨에는 본문이 없습니다. 같은 폴더에 en.md, it.md, de.md, ko.md 또는 ja.md를 두십시오.</translation>
    </message>
    <message>
        <source>In this formula a brace or an argument is missing.</source>
        <translation>이 수식에 중괄호나 인수가 빠져 있습니다.</translation>
    </message>
    <message>
        <source>A formula can&apos;t use “%1”.</source>
        <translation>수식에서는 “%1” 명령을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>At least %1 entries are expected.</source>
        <translation>항목이 %1개 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>Under an exercise, the headings are @hint, @choice NAME, @why NAME and @solved.</source>
        <translation>연습 문제 아래에 쓸 수 있는 제목은 @hint, @choice 이름, @why 이름, @solved입니다.</translation>
    </message>
    <message>
        <source>This heading appears twice.</source>
        <translation>이 제목이 두 번 나옵니다.</translation>
    </message>
    <message>
        <source>A name starts with a letter, and has at most 40 letters, digits, hyphens and underscores.</source>
        <translation>이름은 글자로 시작해야 하며, 글자, 숫자, 붙임표, 밑줄로 40자까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>“%1” 이름은 이미 쓰이고 있습니다.</translation>
    </message>
    <message>
        <source>These set-ups refer to each other in a circle.</source>
        <translation>이 설정들이 서로를 순환 참조합니다.</translation>
    </message>
    <message>
        <source>This line is longer than %1 characters.</source>
        <translation>이 줄은 %1자를 넘습니다.</translation>
    </message>
    <message>
        <source>This is not valid TOML. Words need straight quotation marks, and numbers a decimal point. (%1)</source>
        <translation>올바른 TOML이 아닙니다. 글은 곧은따옴표로 감싸고 소수점은 마침표로 쓰십시오. (%1)</translation>
    </message>
    <message>
        <source>The course is in order. Lessons: %1.</source>
        <translation>코스에 오류가 없습니다. 레슨은 %1개입니다.</translation>
    </message>
    <message>
        <source>Problems found: %1.</source>
        <translation>오류를 %1개 찾았습니다.</translation>
    </message>
    <message>
        <source>“%1” would show as typed. The forms are [words](do:name), $formula$ and {{name}}.</source>
        <translation>“%1” 부분은 입력한 그대로 보입니다. 올바른 형식은 [글](do:이름), $수식$, {{이름}}입니다.</translation>
    </message>
    <message>
        <source>Its encoding can&apos;t be told. Save it as UTF-8.</source>
        <translation>인코딩을 알 수 없습니다. 파일을 UTF-8로 저장하십시오.</translation>
    </message>
    <message>
        <source>This run hides a value, which a lesson made from it would give away.</source>
        <translation>이 실행에는 숨긴 값이 있어서, 레슨으로 만들면 그 값이 드러납니다.</translation>
    </message>
    <message>
        <source>Keys and brackets are nested more than %1 levels deep.</source>
        <translation>키와 괄호가 %1단계보다 깊게 중첩되어 있습니다.</translation>
    </message>
    <message>
        <source>In this formula “%1” is missing.</source>
        <translation>이 수식에 “%1”이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Reaching that time takes more than %1 steps.</source>
        <translation>그 시각까지 가려면 %1스텝보다 많이 필요합니다.</translation>
    </message>
    <message>
        <source>It is not a packed course.</source>
        <translation>코스 패키지가 아닙니다.</translation>
    </message>
    <message>
        <source>It is damaged. Ask for another copy.</source>
        <translation>파일이 손상되었습니다. 파일을 다시 받으십시오.</translation>
    </message>
    <message>
        <source>Outside an exercise, only the section Predict has such headings: @choice NAME and @outcome.</source>
        <translation>연습 문제 밖에서는 예측하기 절에만 이런 제목을 쓸 수 있습니다: @choice 이름, @outcome.</translation>
    </message>
    <message>
        <source>Give either steps or times, and times only where the scenario counts seconds.</source>
        <translation>스텝과 시간 중 하나만 지정하십시오. 시간은 초 단위로 진행하는 시나리오에서만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The class&apos;s copy is in %1.</source>
        <translation>학생 배포용 파일을 %1에 저장했습니다.</translation>
    </message>
    <message>
        <source>This course is packed already.</source>
        <translation>이 코스는 이미 패키지입니다.</translation>
    </message>
    <message>
        <source>This heading lacks its @. Write “%1”.</source>
        <translation>이 제목에는 @가 빠졌습니다. “%1” 형태로 쓰십시오.</translation>
    </message>
    <message>
        <source>This line has fewer columns than the table&apos;s header.</source>
        <translation>이 줄은 표의 머리글보다 열이 적습니다.</translation>
    </message>
    <message>
        <source>This file is older than your copy of “%1”, which stays as it is.</source>
        <translation>이 파일은 가지고 있는 “%1” 코스보다 오래된 것이므로 코스를 그대로 둡니다.</translation>
    </message>
    <message>
        <source>“%1” has been updated. Your progress is kept.</source>
        <translation>“%1” 코스를 업데이트했습니다. 진도는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>A lesson has one version of its program, but a bookmark of this run is in another.</source>
        <translation>레슨에는 프로그램 버전이 하나뿐인데, 이 실행의 책갈피 하나가 다른 버전에 있습니다.</translation>
    </message>
    <message>
        <source>The name of a .py file in the lesson&apos;s folder is expected.</source>
        <translation>레슨 폴더에 있는 .py 파일의 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>This file must define check().</source>
        <translation>이 파일은 check()를 정의해야 합니다.</translation>
    </message>
    <message>
        <source>A code exercise needs “same”, “check” or both.</source>
        <translation>코드 문제에는 “same”과 “check” 중 하나 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>Give either “scenario” or “program”.</source>
        <translation>“scenario”와 “program” 중 하나만 지정하십시오.</translation>
    </message>
    <message>
        <source>Passo can&apos;t show this image. Save it as PNG or JPEG, with at most 64 million pixels.</source>
        <translation>이 이미지는 표시할 수 없습니다. 6,400만 픽셀 이하의 PNG 또는 JPEG로 저장하십시오.</translation>
    </message>
</context>
<context>
    <name>derived</name>
    <message>
        <source>The formula of “%1” would no longer work. Change that one first.</source>
        <translation>“%1”의 수식을 더 이상 계산할 수 없게 됩니다. 그 수식을 먼저 바꾸십시오.</translation>
    </message>
    <message>
        <source>A name starts with a letter, and has at most 40 letters, digits and underscores.</source>
        <translation>이름은 문자로 시작하며, 문자, 숫자, 밑줄을 합쳐 40자 이하여야 합니다.</translation>
    </message>
    <message>
        <source>A unit can have at most %1 characters.</source>
        <translation>단위는 %1자 이하여야 합니다.</translation>
    </message>
    <message>
        <source>This formula uses a value that the exercise keeps back.</source>
        <translation>이 수식은 문제에서 숨긴 값을 사용합니다.</translation>
    </message>
    <message>
        <source>Names: %1. Functions: %2.</source>
        <translation>이름: %1. 함수: %2.</translation>
    </message>
    <message>
        <source>Derived quantity</source>
        <translation>유도량</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>수식</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>단위</translation>
    </message>
    <message>
        <source>Add a new one</source>
        <translation>새로 추가</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Derived quantity…</source>
        <translation>유도량…</translation>
    </message>
</context>
<context>
    <name>description</name>
    <message>
        <source>The block %1 becomes %2, row by row. Enter flips its cell %3; ↑ and ↓ choose another.</source>
        <translation>블록 %1의 결과는 행 순서로 %2입니다. Enter 키로 %3번 셀을 바꾸고, ↑와 ↓로 다른 셀을 고릅니다.</translation>
    </message>
    <message>
        <source>Step %1 of %2 on branch %3. Branches in all: %4.</source>
        <translation>분기 %3의 스텝 %1입니다. 마지막 스텝은 %2입니다. 분기는 모두 %4개입니다.</translation>
    </message>
    <message>
        <source>%1 against %2: between %3 and %4, now %5.</source>
        <translation>%2에 따른 %1: 범위는 %3부터 %4까지이고 현재 값은 %5입니다.</translation>
    </message>
    <message>
        <source>%1, step %2: %3.</source>
        <translation>%1, 스텝 %2: %3.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Compared with branch %1</source>
        <translation>비교 중인 분기 %1</translation>
    </message>
    <message>
        <source>Describe the scene</source>
        <translation>장면 설명</translation>
    </message>
</context>
<context>
    <name>dialogs</name>
    <message>
        <source>Go to step</source>
        <translation>지정한 스텝으로 이동</translation>
    </message>
    <message>
        <source>Run until a quantity crosses a value</source>
        <translation>물리량이 지정한 값을 지날 때까지 실행</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>물리량</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Rename the branch</source>
        <translation>분기 이름 바꾸기</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Passo %1 is a workbench for teaching simulation. It is free software under the MIT licence. Its translations are model-written, and corrections are welcome.</source>
        <translation>Passo %1 프로그램은 시뮬레이션 교육용 워크벤치이며, MIT 라이선스를 따르는 자유 소프트웨어입니다. 번역은 AI 모델이 작성했으며, 수정 제안을 환영합니다.</translation>
    </message>
    <message>
        <source>%1, as a time in seconds</source>
        <translation>%1, 초 단위 시간</translation>
    </message>
    <message>
        <source>or time (s)</source>
        <translation>또는 시간 (s)</translation>
    </message>
    <message>
        <source>Passo and the parts that come with it</source>
        <translation>Passo 및 함께 제공되는 구성 요소</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>라이선스</translation>
    </message>
</context>
<context>
    <name>docks</name>
    <message>
        <source>Chapters</source>
        <translation>단원</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>책갈피</translation>
    </message>
    <message>
        <source>Inside the step</source>
        <translation>스텝 내부</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>매개변수</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>스윕</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>분리 또는 도킹</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>패널</translation>
    </message>
    <message>
        <source>Arrow keys resize the panel, and with Shift they move it. F8 takes the next one, and Esc ends.</source>
        <translation>방향키로 패널 크기를 바꾸고, Shift와 함께 누르면 패널을 옮깁니다. F8은 다음 패널을 고르고, Esc는 끝냅니다.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>프로그램</translation>
    </message>
</context>
<context>
    <name>errors</name>
    <message>
        <source>There is no scenario “%1”.</source>
        <translation>“%1” 시나리오가 없습니다.</translation>
    </message>
    <message>
        <source>There is no quantity “%1”.</source>
        <translation>“%1” 물리량이 없습니다.</translation>
    </message>
    <message>
        <source>The saved state is damaged, or belongs to another set-up.</source>
        <translation>저장된 상태가 손상되었거나 다른 초기 설정에서 만든 것입니다.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4.</source>
        <translation>%1 값은 %2 이상 %3 이하의 정수여야 합니다(입력값: %4).</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not %4.</source>
        <translation>%1 값은 %2 이상 %3 이하의 수여야 합니다(입력값: %4).</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”? Allowed: %3.</source>
        <translation>%1 혹시 “%2”입니까? 사용 가능: %3.</translation>
    </message>
    <message>
        <source>%1 Allowed: %2.</source>
        <translation>%1 사용 가능: %2.</translation>
    </message>
    <message>
        <source>The value for %1 is of the wrong type.</source>
        <translation>%1 값의 자료형이 올바르지 않습니다.</translation>
    </message>
    <message>
        <source>%1 has no choice “%2”.</source>
        <translation>%1에는 “%2” 선택 항목이 없습니다.</translation>
    </message>
    <message>
        <source>There is no parameter “%1”.</source>
        <translation>“%1” 매개변수가 없습니다.</translation>
    </message>
    <message>
        <source>There is no branch %1.</source>
        <translation>%1번 분기가 없습니다.</translation>
    </message>
    <message>
        <source>%1 is a set-up parameter: it can only be set before the run starts.</source>
        <translation>%1 매개변수는 초기 설정용이므로 실행을 시작하기 전에만 설정할 수 있습니다.</translation>
    </message>
    <message>
        <source>This scenario cannot take that brush stroke.</source>
        <translation>이 시나리오에는 해당 브러시 칠을 적용할 수 없습니다.</translation>
    </message>
    <message>
        <source>This scenario cannot take that drag.</source>
        <translation>이 시나리오에는 해당 드래그를 적용할 수 없습니다.</translation>
    </message>
    <message>
        <source>A step must be a whole number from 0 to %1, not %2.</source>
        <translation>스텝은 0 이상 %1 이하의 정수여야 합니다(입력값: %2).</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1, not %2.</source>
        <translation>시드는 0 이상 %1 이하의 정수여야 합니다(입력값: %2).</translation>
    </message>
    <message>
        <source>An edit at step %1 cannot follow one at step %2.</source>
        <translation>스텝 %1의 편집은 스텝 %2의 편집 뒤에 올 수 없습니다.</translation>
    </message>
    <message>
        <source>The entity must be a number from 0 to %1, not %2.</source>
        <translation>대상 번호는 0 이상 %1 이하여야 합니다(입력값: %2).</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2</source>
        <translation>“%1”에 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>%1 is not a number, so list its values as A,B,C.</source>
        <translation>%1 값은 수가 아니므로 A,B,C 형식으로 나열하십시오.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>There is no language “%1”.</source>
        <translation>“%1” 언어가 없습니다.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 값은 %2 이상 %3 이하의 정수여야 합니다(입력값: “%4”).</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not “%4”.</source>
        <translation>%1 값은 %2 이상 %3 이하의 수여야 합니다(입력값: “%4”).</translation>
    </message>
    <message>
        <source>%1 has no unit, so “%2” can&apos;t follow the number.</source>
        <translation>%1에는 단위가 없으므로 수 뒤에 “%2” 표기를 붙일 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is in %2, and “%3” can&apos;t be converted to that.</source>
        <translation>%1의 단위는 %2이며, “%3” 단위는 이 단위로 변환할 수 없습니다.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>“%1” 옵션이 없습니다.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 옵션은 값을 받지 않습니다.</translation>
    </message>
    <message>
        <source>%1 must be followed by %2.</source>
        <translation>%1 뒤에는 %2 값이 와야 합니다.</translation>
    </message>
    <message>
        <source>This command needs the option %1.</source>
        <translation>이 명령에는 %1 옵션이 필요합니다.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. --help shows what is allowed.</source>
        <translation>“%1” 인수는 불필요합니다. 사용 가능한 인수는 --help로 확인할 수 있습니다.</translation>
    </message>
    <message>
        <source>“%1” does not have the form %2.</source>
        <translation>“%1” 값은 %2 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>Name a scenario. “passo list” shows them all.</source>
        <translation>시나리오를 지정하십시오. “passo list”로 전체 목록을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The numbers stop being finite after step %1.</source>
        <translation>스텝 %1 이후에는 값이 유한하지 않습니다.</translation>
    </message>
    <message>
        <source>No step leads to step 0. Choose a later one with --steps.</source>
        <translation>스텝 0으로 이어지는 스텝은 없습니다. --steps로 그 이후의 스텝을 선택하십시오.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>“%1” 명령이 없습니다.</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>표준 출력에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The name “%1” must end in one of these: %2.</source>
        <translation>“%1” 이름은 다음 중 하나로 끝나야 합니다: %2.</translation>
    </message>
    <message>
        <source>%1 and %2 both write to standard output. Choose one.</source>
        <translation>%1 옵션과 %2 옵션은 모두 표준 출력에 씁니다. 하나만 선택하십시오.</translation>
    </message>
    <message>
        <source>%1 works only together with %2.</source>
        <translation>%1 옵션은 %2 옵션과 함께 써야만 동작합니다.</translation>
    </message>
    <message>
        <source>%1 has no text picture, so --ascii can&apos;t show it.</source>
        <translation>%1에는 텍스트 그림이 없으므로 --ascii로 표시할 수 없습니다.</translation>
    </message>
    <message>
        <source>A sweep can have at most %1 runs.</source>
        <translation>스윕 한 번에 최대 %1회까지 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is varied twice.</source>
        <translation>%1 항목이 변화시킬 대상으로 두 번 지정되었습니다.</translation>
    </message>
    <message>
        <source>In some runs the numbers stop being finite. Their rows hold the last finite step.</source>
        <translation>일부 실행에서 값이 유한하지 않게 됩니다. 해당 행에는 값이 유한했던 마지막 스텝이 기록됩니다.</translation>
    </message>
    <message>
        <source>There is no renderer “%1”.</source>
        <translation>“%1” 렌더러가 없습니다.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “passo --help” lists the commands that need none.</source>
        <translation>창을 열 디스플레이가 없습니다. 디스플레이가 필요 없는 명령은 “passo --help”로 확인할 수 있습니다.</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>%1번째 문자: %2</translation>
    </message>
    <message>
        <source>A formula can have at most %1 characters.</source>
        <translation>수식은 최대 %1자까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>This character has no meaning in a formula.</source>
        <translation>수식에 쓸 수 없는 문자입니다.</translation>
    </message>
    <message>
        <source>There is no name “%1”.</source>
        <translation>“%1” 이름이 없습니다.</translation>
    </message>
    <message>
        <source>Write %1(…), with brackets.</source>
        <translation>%1(…)처럼 괄호와 함께 쓰십시오.</translation>
    </message>
    <message>
        <source>Use brackets or * to show what belongs under the fraction bar.</source>
        <translation>괄호나 * 기호로 어디까지가 분모인지 나타내십시오.</translation>
    </message>
    <message>
        <source>An operator is missing before this number.</source>
        <translation>이 수 앞에 연산자가 빠졌습니다.</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>닫는 괄호가 빠졌습니다.</translation>
    </message>
    <message>
        <source>The formula ends too early.</source>
        <translation>수식이 도중에 끝났습니다.</translation>
    </message>
    <message>
        <source>This function takes a different number of values. Separate them with a semicolon.</source>
        <translation>이 함수에 필요한 값의 개수와 다릅니다. 값은 세미콜론으로 구분하십시오.</translation>
    </message>
    <message>
        <source>This is not allowed here.</source>
        <translation>이 위치에는 올 수 없습니다.</translation>
    </message>
    <message>
        <source>A rule is either like B3/S23, with digits from 0 to 8, or a number from 0 to 255.</source>
        <translation>규칙은 0~8의 숫자를 쓴 B3/S23 형식이거나 0~255의 수입니다.</translation>
    </message>
    <message>
        <source>A table is 16 digits from 0 to f, one for each block.</source>
        <translation>표는 블록마다 하나씩, 0~f의 숫자 16개로 이루어집니다.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소되었습니다.</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>파일을 지정하십시오.</translation>
    </message>
    <message>
        <source>There is no brush “%1”.</source>
        <translation>“%1” 브러시는 없습니다.</translation>
    </message>
    <message>
        <source>This run hides a value, which its whole state could give away.</source>
        <translation>이 실행에는 숨긴 값이 있어서, 전체 상태를 출력하면 그 값이 드러날 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 Choose another name, or replace it with --force.</source>
        <translation>%1 다른 이름을 고르거나 --force로 바꾸십시오.</translation>
    </message>
    <message>
        <source>--csv and --save both name “%1”.</source>
        <translation>--csv와 --save가 모두 “%1”을(를) 가리킵니다.</translation>
    </message>
    <message>
        <source>“%1” is an input of this command.</source>
        <translation>“%1”은(는) 이 명령의 입력 파일입니다.</translation>
    </message>
    <message>
        <source>“%1” holds something that saving this run would destroy.</source>
        <translation>“%1”에는 이 실행을 저장하면 사라질 내용이 있습니다.</translation>
    </message>
    <message>
        <source>“%1” can mean %2 or %3. Which is it?</source>
        <translation>입력한 “%1”의 뜻은 %2, %3 중 어느 것입니까?</translation>
    </message>
    <message>
        <source>“%1” (%2) can&apos;t be more than “%3” (%4).</source>
        <translation>“%1”(%2) 값은 “%3”(%4)보다 클 수 없습니다.</translation>
    </message>
    <message>
        <source>This scenario cannot take that input.</source>
        <translation>이 시나리오는 해당 입력을 받을 수 없습니다.</translation>
    </message>
    <message>
        <source>A pattern can have at most %1 characters in RLE.</source>
        <translation>패턴은 RLE로 최대 %1자까지 가능합니다.</translation>
    </message>
    <message>
        <source>In line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>The pattern is cut off: the ! at its end is missing.</source>
        <translation>패턴이 중간에 끊겼습니다. 끝에 !가 없습니다.</translation>
    </message>
    <message>
        <source>A row of a pattern has only . for a dead cell and O for a living one.</source>
        <translation>패턴의 행에는 죽은 셀을 뜻하는 .과 살아 있는 셀을 뜻하는 O만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Its grid is neither a plane, such as :P40,30, nor a torus, such as :T40,30.</source>
        <translation>격자가 :P40,30 같은 평면도, :T40,30 같은 원환면도 아닙니다.</translation>
    </message>
    <message>
        <source>Passo doesn&apos;t have the rule “%1”. %2</source>
        <translation>Passo에는 “%1” 규칙이 없습니다. %2</translation>
    </message>
    <message>
        <source>Passo reads patterns as RLE or .cells. Save it as RLE.</source>
        <translation>Passo는 RLE 또는 .cells 패턴을 읽습니다. RLE로 저장하세요.</translation>
    </message>
    <message>
        <source>The pattern has no living cell.</source>
        <translation>패턴에 살아 있는 셀이 없습니다.</translation>
    </message>
    <message>
        <source>The pattern is larger than the grid that its rule names.</source>
        <translation>패턴이 규칙에 지정된 격자보다 큽니다.</translation>
    </message>
    <message>
        <source>A pattern in RLE has only numbers, b for a dead cell, o for a living one, $ after a row and ! at its end.</source>
        <translation>RLE 패턴에는 숫자, 죽은 셀 b, 살아 있는 셀 o, 행의 끝 $, 패턴의 끝 !만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A pattern can be at most %1 cells wide and high.</source>
        <translation>패턴의 너비와 높이는 최대 %1셀입니다.</translation>
    </message>
    <message>
        <source>A run can have at most %1 derived quantities.</source>
        <translation>한 실행에는 유도량을 %1개까지 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>Logarithmic spacing needs two ends of the same sign, and neither may be 0.</source>
        <translation>로그 간격을 쓰려면 양 끝의 부호가 같고 0이 아니어야 합니다.</translation>
    </message>
    <message>
        <source>A time can&apos;t be negative.</source>
        <translation>시간은 음수일 수 없습니다.</translation>
    </message>
    <message>
        <source>Give either %1 or %2.</source>
        <translation>%1, %2 중 하나만 지정하십시오.</translation>
    </message>
    <message>
        <source>%1 can be at most %2 s, where the run ends.</source>
        <translation>%1 값은 실행이 끝나는 %2 s 이하여야 합니다.</translation>
    </message>
    <message>
        <source>--skip works only with a scenario that is written in Python.</source>
        <translation>--skip은 Python으로 작성된 시나리오에서만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>“%1” is a recording, a document, a program, a hand-in or part of a course.</source>
        <translation>“%1”은(는) 기록, 문서, 프로그램, 제출 파일 또는 코스의 일부입니다.</translation>
    </message>
</context>
<context>
    <name>exercise</name>
    <message>
        <source>%1 at step %3</source>
        <translation>스텝 %3의 %1</translation>
    </message>
    <message>
        <source>%1, largest in steps %2 to %3</source>
        <translation>스텝 %2~%3의 %1 최댓값</translation>
    </message>
    <message>
        <source>%1, smallest in steps %2 to %3</source>
        <translation>스텝 %2~%3의 %1 최솟값</translation>
    </message>
    <message>
        <source>%1, mean of steps %2 to %3</source>
        <translation>스텝 %2~%3의 %1 평균</translation>
    </message>
    <message>
        <source>%1: %2. That is on target.</source>
        <translation>%1: %2. 목표 범위 안입니다.</translation>
    </message>
    <message>
        <source>%1: the run has no value there.</source>
        <translation>%1: 그 시점에는 값이 없습니다.</translation>
    </message>
    <message>
        <source>The sign is wrong.</source>
        <translation>부호가 틀렸습니다.</translation>
    </message>
    <message>
        <source>That is too low.</source>
        <translation>너무 작습니다.</translation>
    </message>
    <message>
        <source>That is too high.</source>
        <translation>너무 큽니다.</translation>
    </message>
    <message>
        <source>That is too low, by more than %1%.</source>
        <translation>정답보다 %1% 넘게 작습니다.</translation>
    </message>
    <message>
        <source>That is too high, by more than %1%.</source>
        <translation>정답보다 %1% 넘게 큽니다.</translation>
    </message>
    <message>
        <source>That is close, but a little too low.</source>
        <translation>가깝지만 조금 작습니다.</translation>
    </message>
    <message>
        <source>That is close, but a little too high.</source>
        <translation>가깝지만 조금 큽니다.</translation>
    </message>
    <message>
        <source>The value is %1.</source>
        <translation>값은 %1입니다.</translation>
    </message>
    <message>
        <source>This is an answer to another kind of exercise.</source>
        <translation>다른 종류의 연습 문제에 대한 답입니다.</translation>
    </message>
    <message>
        <source>“%1” may not be changed in this exercise.</source>
        <translation>이 연습 문제에서는 “%1” 값을 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>정답입니다!</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>아직 정답이 아닙니다.</translation>
    </message>
    <message>
        <source>Values that may not be changed, such as “%1”, were put back for the check.</source>
        <translation>“%1”처럼 바꿀 수 없는 값은 정답을 확인할 때 원래대로 되돌렸습니다.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>내 이름</translation>
    </message>
    <message>
        <source>Your progress is kept under this name, and it goes into your hand-in. Some exercises pick their values by it.</source>
        <translation>진도는 이 이름으로 저장되며 제출 파일에도 이 이름이 들어갑니다. 일부 연습 문제는 이름에 따라 값이 달라집니다.</translation>
    </message>
    <message>
        <source>This field can&apos;t be left empty.</source>
        <translation>이 칸은 비워 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>연습 문제</translation>
    </message>
    <message>
        <source>Set up the scene</source>
        <translation>장면 준비</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>정답 확인</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>내 답</translation>
    </message>
    <message>
        <source>Why it is right</source>
        <translation>해설</translation>
    </message>
    <message>
        <source>Why not %1</source>
        <translation>오답인 이유 (%1)</translation>
    </message>
    <message>
        <source>You may change: %1</source>
        <translation>바꿀 수 있는 값: %1</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>먼저 답을 고르십시오.</translation>
    </message>
    <message>
        <source>Your progress can&apos;t be kept, so export your hand-in before you quit. %1</source>
        <translation>진도를 저장할 수 없으니 종료하기 전에 제출 파일을 내보내십시오. %1</translation>
    </message>
    <message>
        <source>Your name…</source>
        <translation>내 이름…</translation>
    </message>
    <message>
        <source>The progress of %1 in “%2” can&apos;t be kept. %3</source>
        <translation>“%2”에서 %1 님의 진도를 저장할 수 없습니다. %3</translation>
    </message>
    <message>
        <source>The progress of %1 in “%2” could not be read in full. Attempts recovered: %3. The file as it was is %4.</source>
        <translation>“%2”에서 %1 님의 진도를 모두 읽지는 못했습니다. 복구한 시도: %3개. 원래 파일은 %4에 있습니다.</translation>
    </message>
    <message>
        <source>%1 at %3 s</source>
        <translation>%3 s일 때의 %1</translation>
    </message>
    <message>
        <source>%1, largest from %2 s to %3 s</source>
        <translation>%2 s~%3 s의 %1 최댓값</translation>
    </message>
    <message>
        <source>%1, smallest from %2 s to %3 s</source>
        <translation>%2 s~%3 s의 %1 최솟값</translation>
    </message>
    <message>
        <source>%1, mean from %2 s to %3 s</source>
        <translation>%2 s~%3 s의 %1 평균</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 too short.</source>
        <translation>%1: %2. 목표에 %3만큼 못 미칩니다.</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 too far.</source>
        <translation>%1: %2. 목표를 %3만큼 지나쳤습니다.</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>먼저 답을 입력하십시오.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be read as a number.</source>
        <translation>입력한 “%1” 내용을 숫자로 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be read as a number in %2.</source>
        <translation>입력한 “%1” 내용을 %2 단위의 숫자로 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>배점: %1</translation>
    </message>
    <message>
        <source>Reset the exercise</source>
        <translation>문제 초기화</translation>
    </message>
    <message>
        <source>Keep the answer</source>
        <translation>답 저장</translation>
    </message>
    <message>
        <source>Your answer is kept. Your teacher will find it in your hand-in.</source>
        <translation>답을 저장했습니다. 선생님이 제출 파일에서 읽게 됩니다.</translation>
    </message>
    <message>
        <source>Solved! Your answer was: %1</source>
        <translation>정답입니다! 입력한 답: %1</translation>
    </message>
    <message>
        <source>The scene belongs to something else. Click “Reset the exercise”.</source>
        <translation>이 문제의 장면이 아닙니다. “문제 초기화”를 누르십시오.</translation>
    </message>
    <message>
        <source>Correct the value of “%1” first.</source>
        <translation>먼저 “%1” 값을 고치십시오.</translation>
    </message>
    <message>
        <source>Your name: %1</source>
        <translation>이름: %1</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>답 %1</translation>
    </message>
    <message>
        <source>This exercise has changed since you solved it. Check your answer again.</source>
        <translation>이 문제는 푼 뒤에 바뀌었습니다. 답을 다시 확인하십시오.</translation>
    </message>
    <message>
        <source>for comparison</source>
        <translation>비교용</translation>
    </message>
    <message>
        <source>this exercise</source>
        <translation>이 문제</translation>
    </message>
    <message>
        <source>Your last attempt was not right: %1</source>
        <translation>마지막 시도는 정답이 아니었습니다: %1</translation>
    </message>
    <message>
        <source>Checked with %1</source>
        <translation>확인한 값은 %1</translation>
    </message>
    <message>
        <source>Another name is another student, who starts afresh. The work of “%1” is kept, and returns with that name.</source>
        <translation>이름을 바꾸면 다른 학생으로 처음부터 시작합니다. “%1”의 기록은 보관되며, 그 이름을 다시 입력하면 돌아옵니다.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>The check reads the variable “%1”. Keep it under that name.</source>
        <translation>정답 확인에서 “%1” 변수를 읽습니다. 이 이름을 그대로 두십시오.</translation>
    </message>
    <message>
        <source>At step %2, “%1” is not what it should be.</source>
        <translation>%2번째 스텝에서 “%1” 값이 맞지 않습니다.</translation>
    </message>
    <message>
        <source>At step %2, “%1” is too low.</source>
        <translation>%2번째 스텝에서 “%1” 값이 너무 작습니다.</translation>
    </message>
    <message>
        <source>At step %2, “%1” is too high.</source>
        <translation>%2번째 스텝에서 “%1” 값이 너무 큽니다.</translation>
    </message>
    <message>
        <source>The program stops in step %1. %2</source>
        <translation>프로그램이 %1번째 스텝에서 멈춥니다. %2</translation>
    </message>
    <message>
        <source>The program takes too long to be checked.</source>
        <translation>프로그램이 너무 오래 걸려 확인할 수 없습니다.</translation>
    </message>
    <message>
        <source>The program&apos;s numbers grow beyond all bounds.</source>
        <translation>프로그램의 값이 한없이 커집니다.</translation>
    </message>
    <message>
        <source>The check can&apos;t use this program. Keep the names that it began with. %1</source>
        <translation>이 프로그램으로는 정답을 확인할 수 없습니다. 처음에 있던 이름을 그대로 두십시오. %1</translation>
    </message>
    <message>
        <source>The result is not what the exercise asks for.</source>
        <translation>결과가 문제에서 요구하는 것과 다릅니다.</translation>
    </message>
    <message>
        <source>The check sets the parameter “%1”. Keep its line as it was.</source>
        <translation>정답 확인에서 “%1” 매개변수를 설정합니다. 그 줄을 원래대로 두십시오.</translation>
    </message>
    <message>
        <source>It also works with values that you haven&apos;t seen.</source>
        <translation>보지 않은 값에서도 올바르게 동작합니다.</translation>
    </message>
    <message>
        <source>Program with %1 lines</source>
        <translation>%1줄짜리 프로그램</translation>
    </message>
    <message>
        <source>It passes the check with the values that you see, but not with other values or another seed.</source>
        <translation>화면에 보이는 값으로는 검사를 통과하지만, 다른 값이나 다른 시드로는 통과하지 못합니다.</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 less than the goal.</source>
        <translation>%1: %2. 목표보다 %3만큼 작습니다.</translation>
    </message>
    <message>
        <source>%1: %2. That is %3 more than the goal.</source>
        <translation>%1: %2. 목표보다 %3만큼 큽니다.</translation>
    </message>
    <message>
        <source>The sign is wrong, and so is the size.</source>
        <translation>부호도 크기도 틀렸습니다.</translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>Content</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>너비(픽셀)</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>높이(픽셀)</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>그림 내보내기</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>애니메이션 내보내기</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>첫 스텝</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>마지막 스텝</translation>
    </message>
    <message>
        <source>Steps for each frame</source>
        <translation>프레임당 스텝 수</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>애니메이션</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>표 내보내기</translation>
    </message>
    <message>
        <source>Plain CSV, for programs</source>
        <translation>프로그램용 일반 CSV</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet</source>
        <translation>스프레드시트용 CSV</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>그림…</translation>
    </message>
    <message>
        <source>Animation…</source>
        <translation>애니메이션…</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>유인물…</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>유인물</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>표…</translation>
    </message>
    <message>
        <source>Copy the scene</source>
        <translation>장면 복사</translation>
    </message>
    <message>
        <source>Copy the plot</source>
        <translation>그래프 복사</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg가 동영상을 만들지 못했습니다: %1</translation>
    </message>
    <message>
        <source>MP4 needs the program ffmpeg. Install it with “sudo apt install ffmpeg” or from ffmpeg.org, or export a GIF.</source>
        <translation>MP4에는 ffmpeg 프로그램이 필요합니다. “sudo apt install ffmpeg” 명령이나 ffmpeg.org에서 설치하거나, GIF로 내보내십시오.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Recording of this run…</source>
        <translation>이 실행의 기록…</translation>
    </message>
    <message>
        <source>Include my own notes</source>
        <translation>개인 메모 포함</translation>
    </message>
    <message>
        <source>Your own notes on the bookmarks are left out, unless you ask for them.</source>
        <translation>책갈피의 개인 메모는 따로 선택하지 않으면 포함되지 않습니다.</translation>
    </message>
    <message>
        <source>Export a recording</source>
        <translation>기록 내보내기</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>그림을 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>A comma can&apos;t be both the separator and the decimal mark.</source>
        <translation>쉼표를 구분 기호와 소수점으로 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The pattern is on the clipboard, as RLE.</source>
        <translation>패턴을 RLE로 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>Copy the pattern as RLE</source>
        <translation>패턴을 RLE로 복사</translation>
    </message>
    <message>
        <source>Paste a pattern</source>
        <translation>패턴 붙여넣기</translation>
    </message>
    <message>
        <source>Tick at least one column.</source>
        <translation>열을 하나 이상 선택하세요.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>All</source>
        <translation>모두</translation>
    </message>
    <message>
        <source>As in the plot</source>
        <translation>그래프와 같게</translation>
    </message>
    <message>
        <source>No columns</source>
        <translation>선택 해제</translation>
    </message>
    <message>
        <source>Significant digits</source>
        <translation>유효 숫자</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>예</translation>
    </message>
    <message>
        <source>List the parameters</source>
        <translation>매개변수 목록 넣기</translation>
    </message>
    <message>
        <source>Plot of the sweep</source>
        <translation>스윕 그래프</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>캡션</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Either no points or %1 are expected.</source>
        <translation>점은 %1개이거나 없어야 합니다.</translation>
    </message>
    <message>
        <source>An object in braces is expected.</source>
        <translation>중괄호로 묶인 객체가 필요합니다.</translation>
    </message>
    <message>
        <source>A list of at most %1 entries is expected.</source>
        <translation>항목이 %1개 이하인 목록이 필요합니다.</translation>
    </message>
    <message>
        <source>A text in quotation marks is expected.</source>
        <translation>따옴표로 묶인 텍스트가 필요합니다.</translation>
    </message>
    <message>
        <source>A number from %1 to %2 is expected.</source>
        <translation>%1 이상 %2 이하의 수가 필요합니다.</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 is expected.</source>
        <translation>%1 이상 %2 이하의 정수가 필요합니다.</translation>
    </message>
    <message>
        <source>Either true or false is expected.</source>
        <translation>true 또는 false가 필요합니다.</translation>
    </message>
    <message>
        <source>A point such as [1, 2] is expected.</source>
        <translation>[1, 2]와 같은 점이 필요합니다.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete at line %1.</source>
        <translation>%1번째 줄이 손상되었거나 불완전합니다.</translation>
    </message>
    <message>
        <source>Replayed from step 0, this recording doesn&apos;t give the state that was saved. It may have been edited. All its edits and notes are here.</source>
        <translation>스텝 0부터 다시 계산한 결과가 저장된 상태와 다릅니다. 파일이 수정되었을 수 있습니다. 편집과 메모는 모두 남아 있습니다.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>%1 MB보다 큽니다.</translation>
    </message>
    <message>
        <source>It has format version %1, from a newer Passo. This one reads up to version %2.</source>
        <translation>더 새로운 Passo의 형식 버전 %1입니다. 이 Passo는 버전 %2까지 읽습니다.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>그런 파일이 없습니다.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be opened. %2</source>
        <translation>“%1” 파일을 열 수 없습니다. %2</translation>
    </message>
    <message>
        <source>Passo recordings</source>
        <translation>Passo 기록</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>최근 파일 열기</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>“%1”의 변경 내용을 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>One value for each time is expected.</source>
        <translation>시각마다 값이 하나씩 있어야 합니다.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>Autosave isn&apos;t working, so save often. %1</source>
        <translation>자동 저장이 되지 않으니 자주 저장하십시오. %1</translation>
    </message>
    <message>
        <source>Passo was not closed properly. This unsaved work, from %1, can be recovered:</source>
        <translation>Passo가 정상적으로 종료되지 않았습니다. 저장하지 않은 다음 작업(%1)을 복구할 수 있습니다.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>다음에 묻기</translation>
    </message>
    <message>
        <source>“%1” is unknown here.</source>
        <translation>여기에는 “%1” 항목이 없습니다.</translation>
    </message>
    <message>
        <source>A list in square brackets is expected.</source>
        <translation>대괄호로 묶은 목록이어야 합니다.</translation>
    </message>
    <message>
        <source>A number is expected.</source>
        <translation>숫자여야 합니다.</translation>
    </message>
    <message>
        <source>A number of at least %1 is expected.</source>
        <translation>%1 이상의 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>It is missing. %1</source>
        <translation>이 항목이 없습니다. %1</translation>
    </message>
    <message>
        <source>This file is from a newer Passo, which has corrected the results of these scenarios: %1. All its edits and notes are here, but its numbers may differ.</source>
        <translation>이 파일은 다음 시나리오의 계산 결과를 수정한 더 새로운 Passo에서 만들었습니다: %1. 편집 내용과 메모는 모두 그대로이지만 수치는 달라질 수 있습니다.</translation>
    </message>
    <message>
        <source>Since this file was saved, the results of these scenarios have been corrected: %1. All its edits and notes are here, but its numbers may differ.</source>
        <translation>이 파일을 저장한 뒤에 다음 시나리오의 계산 결과가 수정되었습니다: %1. 편집 내용과 메모는 모두 그대로이지만 수치는 달라질 수 있습니다.</translation>
    </message>
    <message>
        <source>It is not a Passo document or recording.</source>
        <translation>Passo 문서나 기록 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>There is already a run of this scenario.</source>
        <translation>이 시나리오의 실행이 이미 있습니다.</translation>
    </message>
    <message>
        <source>The file has no run of “%1”.</source>
        <translation>파일에 “%1”의 실행이 없습니다.</translation>
    </message>
    <message>
        <source>Share with the class…</source>
        <translation>수강생과 공유…</translation>
    </message>
    <message>
        <source>New document</source>
        <translation>새 문서</translation>
    </message>
    <message>
        <source>Runs in this document</source>
        <translation>이 문서의 실행</translation>
    </message>
    <message>
        <source>Insert from a file…</source>
        <translation>파일에서 삽입…</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>이 실행 보관</translation>
    </message>
    <message>
        <source>Back to my run</source>
        <translation>내 실행으로 돌아가기</translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation>이 실행 제거</translation>
    </message>
    <message>
        <source>The run of “%1” was removed. Undo brings it back.</source>
        <translation>“%1”의 실행을 제거했습니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>These bookmarks would be deleted, with their questions and notes:</source>
        <translation>다음 책갈피가 질문, 메모와 함께 삭제됩니다:</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Your latest attempts at exercises could not be stored. Save them as a hand-in, and save the changes to “%1”?</source>
        <translation>최근의 문제 풀이를 보관하지 못했습니다. 제출 파일로 저장하고 “%1”의 변경 내용도 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>Your latest attempts at exercises could not be stored. Save them as a hand-in?</source>
        <translation>최근의 문제 풀이를 보관하지 못했습니다. 제출 파일로 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>These bookmarks would lose their comparison:</source>
        <translation>다음 책갈피에서 비교 대상이 사라집니다:</translation>
    </message>
    <message>
        <source>On the computer “%2”, Passo was not closed properly or is still open. This unsaved work, from %1, can be recovered:</source>
        <translation>“%2” 컴퓨터에서 Passo가 정상적으로 종료되지 않았거나 아직 열려 있습니다. 저장하지 않은 다음 작업(%1)을 복구할 수 있습니다:</translation>
    </message>
    <message>
        <source>Passo documents</source>
        <translation>Passo 문서</translation>
    </message>
    <message>
        <source>Your document is saved. The lesson&apos;s run is not part of it until you keep it.</source>
        <translation>문서를 저장했습니다. 레슨의 실행은 보관해야 문서에 포함됩니다.</translation>
    </message>
    <message>
        <source>This file was also changed elsewhere. What was added there has been added here.</source>
        <translation>이 파일은 다른 곳에서도 변경되었습니다. 그곳에서 추가한 내용을 여기에도 추가했습니다.</translation>
    </message>
    <message>
        <source>This file was changed elsewhere, so it is left as it is. Save your work under another name. %1</source>
        <translation>이 파일은 다른 곳에서 변경되었으므로 그대로 둡니다. 작업을 다른 이름으로 저장하십시오. %1</translation>
    </message>
    <message>
        <source>%1 (for the class)</source>
        <translation>%1 (배포용)</translation>
    </message>
    <message>
        <source>A copy without your notes is in %1.</source>
        <translation>개인 메모를 뺀 사본을 %1에 저장했습니다.</translation>
    </message>
    <message>
        <source>That is your own document. Give the copy another name.</source>
        <translation>현재 문서의 파일입니다. 사본에는 다른 이름을 지정하십시오.</translation>
    </message>
    <message>
        <source>“%1” exists already. Do you want to replace it?</source>
        <translation>“%1” 파일이 이미 있습니다. 바꾸시겠습니까?</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>저장했습니다: %1</translation>
    </message>
    <message>
        <source>Python reads only UTF-8, and this file has another encoding. Save it again as UTF-8.</source>
        <translation>Python은 UTF-8만 읽는데 이 파일은 인코딩이 다릅니다. UTF-8로 다시 저장하십시오.</translation>
    </message>
    <message>
        <source>The source of the program is missing.</source>
        <translation>프로그램의 소스 코드가 없습니다.</translation>
    </message>
    <message>
        <source>This text was typed elsewhere:</source>
        <translation>다른 곳에서 입력된 텍스트입니다:</translation>
    </message>
</context>
<context>
    <name>fit</name>
    <message>
        <source>Fit</source>
        <translation>피팅</translation>
    </message>
    <message>
        <source>Zero at</source>
        <translation>영점</translation>
    </message>
    <message>
        <source>Scale factor</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>시작 시각</translation>
    </message>
    <message>
        <source>The scale factor can&apos;t be 0.</source>
        <translation>배율은 0일 수 없습니다.</translation>
    </message>
    <message>
        <source>No values were found with which the run follows the whole measurement. Start from other values.</source>
        <translation>실행이 측정 전체를 따라가는 값을 찾지 못했습니다. 다른 값에서 시작하십시오.</translation>
    </message>
    <message>
        <source>%1, not determined</source>
        <translation>%1, 결정되지 않음</translation>
    </message>
    <message>
        <source>The data can&apos;t tell these apart: %1. Keep one of them at a known value.</source>
        <translation>데이터로는 다음을 구별할 수 없습니다: %1. 하나를 아는 값으로 고정하십시오.</translation>
    </message>
    <message>
        <source>These have no effect on the curve: %1.</source>
        <translation>다음은 곡선에 영향을 주지 않습니다: %1.</translation>
    </message>
    <message>
        <source>These ended at a limit of their range: %1.</source>
        <translation>다음은 범위의 한계에 도달했습니다: %1.</translation>
    </message>
    <message>
        <source>The result depends on the time step. Choose a shorter one or a more accurate integrator, and fit again.</source>
        <translation>결과가 시간 간격에 따라 달라집니다. 간격을 줄이거나 더 정확한 적분기를 골라 다시 피팅하십시오.</translation>
    </message>
    <message>
        <source>The residuals show a pattern, so the model misses something and the errors are too small.</source>
        <translation>잔차에 규칙성이 있습니다. 모형에 빠진 것이 있으며 오차가 실제보다 작습니다.</translation>
    </message>
    <message>
        <source>A fit needs 1 to %1 free values.</source>
        <translation>피팅에는 자유 변수가 1~%1개 필요합니다.</translation>
    </message>
    <message>
        <source>The fit needs more points than free values. Points at whose time the run has a value: %1.</source>
        <translation>피팅에는 자유 변수보다 많은 점이 필요합니다. 실행에 값이 있는 시각의 점: %1개.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be fitted. A fit varies numbers that needn&apos;t be whole, and not the time step.</source>
        <translation>%1 값은 피팅할 수 없습니다. 피팅은 실수 값만 바꾸며, 시간 간격은 바꾸지 않습니다.</translation>
    </message>
    <message>
        <source>The measurement ends after step %1. Choose a longer time step or fewer rows, or say at which time the run starts.</source>
        <translation>측정이 %1스텝 이후에 끝납니다. 시간 간격을 늘리거나 행을 줄이거나 실행의 시작 시각을 지정하십시오.</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>잔차</translation>
    </message>
    <message>
        <source>Fit “%1”</source>
        <translation>“%1” 피팅</translation>
    </message>
    <message>
        <source>Dragging in the plot</source>
        <translation>그래프에서 드래그</translation>
    </message>
    <message>
        <source>Turn the sign</source>
        <translation>부호 바꾸기</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>The first row can&apos;t come after the last.</source>
        <translation>첫 행이 마지막 행보다 뒤일 수 없습니다.</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>첫 행</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>마지막 행</translation>
    </message>
    <message>
        <source>seeks</source>
        <translation>재생 위치 이동</translation>
    </message>
    <message>
        <source>shifts the data</source>
        <translation>데이터 이동</translation>
    </message>
    <message>
        <source>scales the data</source>
        <translation>데이터 배율 조정</translation>
    </message>
    <message>
        <source>chooses the rows</source>
        <translation>행 선택</translation>
    </message>
    <message>
        <source>Lining up</source>
        <translation>맞추기</translation>
    </message>
    <message>
        <source>Show the residuals</source>
        <translation>잔차 표시</translation>
    </message>
    <message>
        <source>Parameters to fit</source>
        <translation>피팅할 매개변수</translation>
    </message>
    <message>
        <source>Start the fit</source>
        <translation>피팅 시작</translation>
    </message>
    <message>
        <source>Tick what the fit may change, here and under “Lining up”.</source>
        <translation>여기와 “맞추기”에서 피팅이 바꿔도 되는 값을 선택하십시오.</translation>
    </message>
    <message>
        <source>Import measurements (Ctrl+I) to line them up and to fit the simulation to them.</source>
        <translation>측정값을 가져오면(Ctrl+I) 위치를 맞추고 시뮬레이션을 피팅할 수 있습니다.</translation>
    </message>
    <message>
        <source>Line up and fit</source>
        <translation>맞추기와 피팅</translation>
    </message>
    <message>
        <source>Several columns are named “%1”. Add the unit, or give the column&apos;s number.</source>
        <translation>이름이 “%1”인 열이 여러 개입니다. 단위를 덧붙이거나 열 번호를 지정하십시오.</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>“%1” 열이 없습니다.</translation>
    </message>
    <message>
        <source>The unit of “%1” can&apos;t be converted to “%2”. Give the column&apos;s number and its unit, as in “2 (cm)”.</source>
        <translation>“%1”의 단위를 “%2” 단위로 변환할 수 없습니다. “2 (cm)”처럼 열 번호와 단위를 지정하십시오.</translation>
    </message>
    <message>
        <source>--match takes one quantity, and may name the column of “time”.</source>
        <translation>--match에는 물리량 하나와 “time” 열만 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>All the measured points have the same time.</source>
        <translation>모든 측정점의 시각이 같습니다.</translation>
    </message>
</context>
<context>
    <name>force</name>
    <message>
        <source>Damping</source>
        <translation>감쇠력</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>중력</translation>
    </message>
</context>
<context>
    <name>forces</name>
    <message>
        <source>Each mover&apos;s mass is drawn at random between these two limits.</source>
        <translation>각 물체의 질량은 이 두 한곗값 사이에서 무작위로 정해집니다.</translation>
    </message>
    <message>
        <source>Movers</source>
        <translation>물체 수</translation>
    </message>
    <message>
        <source>How many movers there are.</source>
        <translation>움직이는 물체의 개수입니다.</translation>
    </message>
    <message>
        <source>Smallest mass</source>
        <translation>최소 질량</translation>
    </message>
    <message>
        <source>Largest mass</source>
        <translation>최대 질량</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>바람</translation>
    </message>
    <message>
        <source>A force to the right, the same on every mover.</source>
        <translation>모든 물체에 똑같이 작용하는 오른쪽 방향의 힘입니다.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>중력</translation>
    </message>
    <message>
        <source>The downward acceleration. The weight is this times the mass.</source>
        <translation>아래쪽 방향의 가속도입니다. 여기에 질량을 곱하면 중력의 크기가 됩니다.</translation>
    </message>
    <message>
        <source>A downward force, the same on every mover whatever its mass.</source>
        <translation>질량과 관계없이 모든 물체에 똑같이 작용하는 아래쪽 방향의 힘입니다.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>마찰</translation>
    </message>
    <message>
        <source>The coefficient c in the friction law.</source>
        <translation>마찰 법칙의 계수 c입니다.</translation>
    </message>
    <message>
        <source>Constant: −c v/|v|</source>
        <translation>일정: −c v/|v|</translation>
    </message>
    <message>
        <source>Linear: −c v</source>
        <translation>1차: −c v</translation>
    </message>
    <message>
        <source>Quadratic: −c |v| v</source>
        <translation>2차: −c |v| v</translation>
    </message>
    <message>
        <source>Friction law</source>
        <translation>마찰 법칙</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>튕긴 횟수</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>운동 에너지</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>위치 에너지</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>역학적 에너지</translation>
    </message>
    <message>
        <source>Mover %1</source>
        <translation>물체 %1</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>질량</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속력</translation>
    </message>
    <message>
        <source>A force against the motion drains energy.</source>
        <translation>운동을 방해하는 힘이 에너지를 빼앗습니다.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>중력</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>알짜힘</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>힘</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>경계</translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 800 and 0 ≤ y ≤ 600?</source>
        <translation>0 ≤ x ≤ 800이고 0 ≤ y ≤ 600입니까?</translation>
    </message>
    <message>
        <source>No, so it bounces: p = %1 and v = %2.</source>
        <translation>아니요. 따라서 튕깁니다: p = %1, v = %2.</translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation>예. 따라서 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>가속도</translation>
    </message>
    <message>
        <source>Movers drawn: %1 of %2</source>
        <translation>표시된 물체: %2개 중 %1개</translation>
    </message>
    <message>
        <source>How friction depends on speed.</source>
        <translation>마찰력이 속력에 따라 어떻게 달라지는지 정합니다.</translation>
    </message>
    <message>
        <source>One wind blows on light and heavy movers.</source>
        <translation>같은 바람이 가벼운 물체와 무거운 물체에 붑니다.</translation>
    </message>
    <message>
        <source>Light and heavy movers fall and bounce.</source>
        <translation>가벼운 물체와 무거운 물체가 떨어지고 튑니다.</translation>
    </message>
</context>
<context>
    <name>formula</name>
    <message>
        <source>%1 dot</source>
        <translation>%1 도트</translation>
    </message>
    <message>
        <source>%1 double dot</source>
        <translation>%1 더블 도트</translation>
    </message>
    <message>
        <source>%1 hat</source>
        <translation>%1 햇</translation>
    </message>
    <message>
        <source>%1 bar</source>
        <translation>%1 바</translation>
    </message>
    <message>
        <source>%1 tilde</source>
        <translation>%1 틸드</translation>
    </message>
    <message>
        <source>vector %1</source>
        <translation>벡터 %1</translation>
    </message>
</context>
<context>
    <name>height</name>
    <message>
        <source>Bump</source>
        <translation>솟은 높이</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>Advance this many steps. The default is 0.</source>
        <translation>지정한 스텝 수만큼 진행합니다. 기본값은 0입니다.</translation>
    </message>
    <message>
        <source>The seed of the random numbers. The default is 1.</source>
        <translation>난수 시드입니다. 기본값은 1입니다.</translation>
    </message>
    <message>
        <source>Set a parameter from the start. May be repeated.</source>
        <translation>매개변수를 처음부터 설정합니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Change a live parameter at a step. May be repeated.</source>
        <translation>실행 중에 바꿀 수 있는 매개변수를 지정한 스텝에서 바꿉니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Afterwards go back to this step, and report it.</source>
        <translation>실행 후 이 스텝으로 돌아가 그 결과를 출력합니다.</translation>
    </message>
    <message>
        <source>Use at most this many threads. Results don&apos;t depend on it.</source>
        <translation>사용할 최대 스레드 수입니다. 결과에는 영향을 주지 않습니다.</translation>
    </message>
    <message>
        <source>Print JSON, for other programs.</source>
        <translation>다른 프로그램에서 쓸 수 있도록 JSON을 출력합니다.</translation>
    </message>
    <message>
        <source>Show a scenario&apos;s parameters and quantities.</source>
        <translation>시나리오의 매개변수와 물리량을 표시합니다.</translation>
    </message>
    <message>
        <source>Show the phases of a step, with their numbers and their code.</source>
        <translation>스텝의 각 단계를 수치, 코드와 함께 표시합니다.</translation>
    </message>
    <message>
        <source>The body, flake, cell or pulse, counted from 0.</source>
        <translation>물체, 눈송이, 셀 또는 펄스의 번호입니다. 0부터 셉니다.</translation>
    </message>
    <message>
        <source>List the scenarios.</source>
        <translation>시나리오 목록을 표시합니다.</translation>
    </message>
    <message>
        <source>The language. The default follows the system.</source>
        <translation>언어입니다. 기본값은 시스템 설정을 따릅니다.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>이 도움말을 출력합니다.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>사용법: %1 [옵션]</translation>
    </message>
    <message>
        <source>These commands need no display. Each has its own --help.</source>
        <translation>다음 명령에는 디스플레이가 필요 없습니다. 명령마다 --help가 있습니다.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>저장할 파일입니다.</translation>
    </message>
    <message>
        <source>The size in pixels. The default is 1280x720.</source>
        <translation>픽셀 단위의 크기입니다. 기본값은 1280x720입니다.</translation>
    </message>
    <message>
        <source>Write a table with a row for each step.</source>
        <translation>스텝마다 한 행씩 표를 씁니다.</translation>
    </message>
    <message>
        <source>Add the whole state to the JSON.</source>
        <translation>JSON에 전체 상태를 추가합니다.</translation>
    </message>
    <message>
        <source>Print each step as a line of text.</source>
        <translation>각 스텝을 텍스트 한 줄로 출력합니다.</translation>
    </message>
    <message>
        <source>Run a scenario and print its quantities.</source>
        <translation>시나리오를 실행하고 물리량을 출력합니다.</translation>
    </message>
    <message>
        <source>Write a table with a row for each run.</source>
        <translation>실행마다 한 행씩 표를 씁니다.</translation>
    </message>
    <message>
        <source>The values to try for a parameter or for “seed”. May be repeated.</source>
        <translation>매개변수 또는 “seed”에 넣어 볼 값입니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Run a scenario for many values and tabulate the outcomes.</source>
        <translation>시나리오를 여러 값으로 실행하고 결과를 표로 정리합니다.</translation>
    </message>
    <message>
        <source>The scenario to open.</source>
        <translation>열 시나리오입니다.</translation>
    </message>
    <message>
        <source>Draw with OpenGL where it works, or without it.</source>
        <translation>가능한 경우 OpenGL로 그리거나, OpenGL 없이 그립니다.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>버전을 출력합니다.</translation>
    </message>
    <message>
        <source>The branch of a recording, by its name or its letter.</source>
        <translation>기록의 분기를 이름이나 글자로 지정합니다.</translation>
    </message>
    <message>
        <source>Draw a run as a picture, an animation or a handout.</source>
        <translation>실행을 그림, 애니메이션 또는 유인물로 그립니다.</translation>
    </message>
    <message>
        <source>The first step of an animation. The default is 0.</source>
        <translation>애니메이션의 첫 스텝입니다. 기본값은 0입니다.</translation>
    </message>
    <message>
        <source>Make a frame of every Nth step. The default is 1.</source>
        <translation>N 스텝마다 프레임을 하나 만듭니다. 기본값은 1입니다.</translation>
    </message>
    <message>
        <source>Draw a plot of these quantities, not the scene.</source>
        <translation>장면 대신 이 물리량들의 그래프를 그립니다.</translation>
    </message>
    <message>
        <source>Make a PDF with a page for each bookmark.</source>
        <translation>책갈피마다 한 쪽씩 담은 PDF를 만듭니다.</translation>
    </message>
    <message>
        <source>Needed only where the file itself doesn&apos;t tell.</source>
        <translation>파일만으로 알 수 없을 때에만 필요합니다.</translation>
    </message>
    <message>
        <source>Print a table of measurements as it was understood, as plain CSV.</source>
        <translation>측정값 표를 읽어 들인 그대로 일반 CSV로 출력합니다.</translation>
    </message>
    <message>
        <source>Write a table of students by exercises.</source>
        <translation>학생별, 연습 문제별 표를 씁니다.</translation>
    </message>
    <message>
        <source>The course to mark against. The default is the built-in one.</source>
        <translation>채점에 쓸 코스입니다. 기본값은 내장 코스입니다.</translation>
    </message>
    <message>
        <source>Mark hand-ins, or folders of them, by replaying their attempts.</source>
        <translation>제출 파일이나 폴더에 담긴 풀이를 재현하여 채점합니다.</translation>
    </message>
    <message>
        <source>The run of a document. The default is the one that was open.</source>
        <translation>문서에서 사용할 실행입니다. 기본값은 열려 있던 실행입니다.</translation>
    </message>
    <message>
        <source>Put your own notes into the handout.</source>
        <translation>유인물에 개인 메모를 넣습니다.</translation>
    </message>
    <message>
        <source>Save the run as a recording, or in a copy of its document.</source>
        <translation>실행을 기록 파일로 저장하거나, 그 문서의 사본에 저장합니다.</translation>
    </message>
    <message>
        <source>Replace a file even if work in it is lost.</source>
        <translation>파일에 든 작업이 사라지더라도 파일을 바꿉니다.</translation>
    </message>
    <message>
        <source>Write an example course into a new folder, check a course, or pack it into one file for the class.</source>
        <translation>새 폴더에 예제 코스를 만들거나, 코스를 검사하거나, 학생 배포용 파일 하나로 묶습니다.</translation>
    </message>
    <message>
        <source>The packed course. Its name should end in .passocourse.</source>
        <translation>코스 패키지입니다. 이름은 .passocourse로 끝나는 것이 좋습니다.</translation>
    </message>
    <message>
        <source>Open the window. Several files are joined into a new document, and a packed course is added.</source>
        <translation>창을 엽니다. 파일이 여러 개이면 새 문서 하나로 합치고, 코스 패키지는 목록에 추가합니다.</translation>
    </message>
    <message>
        <source>Leave out the first N lines that a program runs.</source>
        <translation>프로그램이 실행하는 처음 N개 줄을 생략합니다.</translation>
    </message>
    <message>
        <source>Write the table for the spreadsheets of the system&apos;s region, or of --lang.</source>
        <translation>시스템 지역 또는 --lang의 스프레드시트에 맞게 표를 씁니다.</translation>
    </message>
    <message>
        <source>The separator of the table&apos;s cells.</source>
        <translation>표의 셀 구분 기호입니다.</translation>
    </message>
    <message>
        <source>The decimal mark of the table&apos;s numbers.</source>
        <translation>표에 쓰는 수의 소수점 기호입니다.</translation>
    </message>
    <message>
        <source>Write only these columns, in this order.</source>
        <translation>이 열들만 이 순서로 씁니다.</translation>
    </message>
    <message>
        <source>Round the table to this many significant digits.</source>
        <translation>표를 이 유효 숫자 자릿수로 반올림합니다.</translation>
    </message>
    <message>
        <source>Print the cells of the Game of Life as RLE.</source>
        <translation>생명 게임의 셀을 RLE로 출력합니다.</translation>
    </message>
    <message>
        <source>The sheet of a workbook, or the file in a zip archive.</source>
        <translation>통합 문서의 시트 또는 zip 파일 안의 파일입니다.</translation>
    </message>
    <message>
        <source>The line that has the names of the columns.</source>
        <translation>열 이름이 있는 줄입니다.</translation>
    </message>
    <message>
        <source>Add a column of times, for rows that are this far apart.</source>
        <translation>행 사이가 이 간격인 시간 열을 추가합니다.</translation>
    </message>
    <message>
        <source>The first of those times. The default is 0.</source>
        <translation>그중 첫 시간입니다. 기본값은 0입니다.</translation>
    </message>
    <message>
        <source>The quantity to analyse.</source>
        <translation>분석할 물리량입니다.</translation>
    </message>
    <message>
        <source>Find the slope, the area, a fitted curve or the spectrum of a quantity.</source>
        <translation>물리량의 기울기, 넓이, 피팅 곡선 또는 스펙트럼을 구합니다.</translation>
    </message>
    <message>
        <source>The quantity on the horizontal axis. The default is time.</source>
        <translation>가로축의 물리량입니다. 기본값은 시간입니다.</translation>
    </message>
    <message>
        <source>Make these axes logarithmic.</source>
        <translation>이 축을 로그 눈금으로 합니다.</translation>
    </message>
    <message>
        <source>What to find in the first curve. The slope is that at the reported step.</source>
        <translation>첫 곡선에서 구할 것입니다. 기울기는 보고하는 스텝에서의 값입니다.</translation>
    </message>
    <message>
        <source>Analyse only this stretch of the horizontal axis.</source>
        <translation>가로축의 이 구간만 분석합니다.</translation>
    </message>
    <message>
        <source>Analyse the measurement, not the simulated curve.</source>
        <translation>시뮬레이션 곡선 대신 측정값을 분석합니다.</translation>
    </message>
    <message>
        <source>Show measured minus simulated values under the plot.</source>
        <translation>그래프 아래에 측정값에서 시뮬레이션 값을 뺀 값을 표시합니다.</translation>
    </message>
    <message>
        <source>Advance by this time, to the nearest step.</source>
        <translation>이 시간만큼, 가장 가까운 스텝까지 진행합니다.</translation>
    </message>
    <message>
        <source>Add a quantity that is computed from the others. May be repeated.</source>
        <translation>다른 양에서 계산하는 물리량을 추가합니다. 여러 번 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The parameters to find. “offset”, “scale” and “delay” may be among them.</source>
        <translation>구할 매개변수입니다. “offset”, “scale”, “delay”도 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Save the run, with the fit as a new branch.</source>
        <translation>피팅 결과를 새 분기로 하여 실행을 저장합니다.</translation>
    </message>
    <message>
        <source>Find the parameters that agree best with a measurement.</source>
        <translation>측정값과 가장 잘 맞는 매개변수를 구합니다.</translation>
    </message>
    <message>
        <source>A table of measurements to compare the run with.</source>
        <translation>실행과 비교할 측정값 표입니다.</translation>
    </message>
    <message>
        <source>The column that measures a quantity. “time=COLUMN” names that of the time.</source>
        <translation>물리량을 측정한 열입니다. “time=COLUMN”은 시간 열을 지정합니다.</translation>
    </message>
    <message>
        <source>The object whose quantity was measured, counted from 0.</source>
        <translation>물리량을 측정한 물체입니다. 0부터 셉니다.</translation>
    </message>
    <message>
        <source>The measured value that stands for 0.</source>
        <translation>0에 해당하는 측정값입니다.</translation>
    </message>
    <message>
        <source>Measured over simulated size; −1 turns the sign.</source>
        <translation>측정값과 시뮬레이션 값의 비입니다. −1은 부호를 바꿉니다.</translation>
    </message>
    <message>
        <source>The measured time at which the run starts.</source>
        <translation>실행이 시작되는 측정 시각입니다.</translation>
    </message>
    <message>
        <source>Use only these rows of values, counted from 1.</source>
        <translation>이 행의 값만 사용합니다. 1부터 셉니다.</translation>
    </message>
    <message>
        <source>Write this under the picture.</source>
        <translation>이 글을 그림 아래에 씁니다.</translation>
    </message>
    <message>
        <source>List the parameters under the picture.</source>
        <translation>그림 아래에 매개변수 목록을 넣습니다.</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Move the crosshair in the scene</source>
        <translation>장면에서 십자선 이동</translation>
    </message>
    <message>
        <source>Move the crosshair finely</source>
        <translation>십자선 미세 이동</translation>
    </message>
    <message>
        <source>Press or release the crosshair</source>
        <translation>십자선 위치에서 누르기/놓기</translation>
    </message>
    <message>
        <source>Back to the scene</source>
        <translation>장면으로 돌아가기</translation>
    </message>
    <message>
        <source>Jump to the next grip</source>
        <translation>다음 조절점으로 이동</translation>
    </message>
    <message>
        <source>Take hold of the view</source>
        <translation>화면을 잡고 끌기</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>다음 컨트롤로 이동</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>편집기에서</translation>
    </message>
    <message>
        <source>Run until this line next runs</source>
        <translation>이 줄이 다음에 실행될 때까지 실행</translation>
    </message>
    <message>
        <source>List the names that fit</source>
        <translation>맞는 이름 목록 보기</translation>
    </message>
    <message>
        <source>Explain a name</source>
        <translation>이름 설명 보기</translation>
    </message>
    <message>
        <source>Indent or outdent</source>
        <translation>들여쓰기 또는 내어쓰기</translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>Contact</source>
        <translation>접촉</translation>
    </message>
    <message>
        <source>They are not going to touch.</source>
        <translation>서로 닿지 않습니다.</translation>
    </message>
    <message>
        <source>They touch in %1 s.</source>
        <translation>%1 s 후에 닿습니다.</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>충격량</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Mass %1</source>
        <translation>질량 %1</translation>
    </message>
    <message>
        <source>The mass of the body.</source>
        <translation>물체의 질량입니다.</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>속도 %1</translation>
    </message>
    <message>
        <source>The velocity at the start.</source>
        <translation>처음 속도입니다.</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>Momentum is kept; energy may not be.</source>
        <translation>운동량은 보존되지만 운동 에너지는 줄기도 합니다.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>경로 간격</translation>
    </message>
    <message>
        <source>The distance between the two paths. 0 is head-on, and from 0.6 m on they miss.</source>
        <translation>두 경로 사이의 거리입니다. 0이면 정면으로 충돌하고, 0.6 m 이상이면 빗나갑니다.</translation>
    </message>
    <message>
        <source>Centre-of-mass view</source>
        <translation>질량 중심 시점</translation>
    </message>
    <message>
        <source>Shows the scene as seen from the centre of mass, which the cross marks.</source>
        <translation>십자로 표시된 질량 중심에서 본 장면을 보여 줍니다.</translation>
    </message>
    <message>
        <source>Billiards</source>
        <translation>당구</translation>
    </message>
    <message>
        <source>Sticking together</source>
        <translation>완전 비탄성 충돌</translation>
    </message>
    <message>
        <source>Heavy on light</source>
        <translation>무거운 것이 가벼운 것에 충돌</translation>
    </message>
    <message>
        <source>Momentum along %1</source>
        <translation>%1 방향 운동량</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>운동 에너지</translation>
    </message>
    <message>
        <source>Disc %1</source>
        <translation>원판 %1</translation>
    </message>
    <message>
        <source>It lies on the ground.</source>
        <translation>바닥에 놓여 있습니다.</translation>
    </message>
    <message>
        <source>No, so nothing changes.</source>
        <translation>아니요. 따라서 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Yes. It bounces within the step, and ends at y = %1 m with v = %2 m/s.</source>
        <translation>예. 스텝 도중에 튕겨서 y = %1 m, v = %2 m/s가 됩니다.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Is y′ below the ground?</source>
        <translation>y′ 값이 바닥보다 낮습니까?</translation>
    </message>
    <message>
        <source>Last peak</source>
        <translation>최근 최고점</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>중력</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>튕긴 횟수</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>튕기는 공</translation>
    </message>
    <message>
        <source>Each bounce keeps a share of the speed.</source>
        <translation>튕길 때마다 속력의 일정 비율만 남습니다.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>The height from which the fall starts.</source>
        <translation>낙하를 시작하는 높이입니다.</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>탄성 충돌</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>달에서</translation>
    </message>
    <message>
        <source>Euler gains energy</source>
        <translation>오일러 방법의 에너지 증가</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>정확한 해</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>Speeds, and Maxwell&apos;s curve</source>
        <translation>속력 분포와 맥스웰 곡선</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>기체</translation>
    </message>
    <message>
        <source>Pressure and temperature from collisions.</source>
        <translation>충돌에서 압력과 온도가 나옵니다.</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>피스톤</translation>
    </message>
    <message>
        <source>Where the piston goes, as a share of the box&apos;s width.</source>
        <translation>상자 너비에 대한 비율로 나타낸 피스톤의 목표 위치입니다.</translation>
    </message>
    <message>
        <source>Piston speed</source>
        <translation>피스톤 속력</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>원판 수</translation>
    </message>
    <message>
        <source>How many discs there are. Each has a mass of 1 kg and a radius of 5 cm.</source>
        <translation>원판의 개수입니다. 각 원판의 질량은 1 kg, 반지름은 5 cm입니다.</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>점유율</translation>
    </message>
    <message>
        <source>The share of the box that the discs cover. It sets the size of the box.</source>
        <translation>상자에서 원판이 차지하는 비율입니다. 이 값으로 상자의 크기가 정해집니다.</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>처음 속력</translation>
    </message>
    <message>
        <source>The speed at the start.</source>
        <translation>처음 속력입니다.</translation>
    </message>
    <message>
        <source>Nearly ideal</source>
        <translation>거의 이상 기체</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>고밀도</translation>
    </message>
    <message>
        <source>Ten thousand</source>
        <translation>1만 개</translation>
    </message>
    <message>
        <source>Energy, N kT</source>
        <translation>에너지, N kT</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>압력</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>넓이</translation>
    </message>
    <message>
        <source>Temperature, kT</source>
        <translation>온도, kT</translation>
    </message>
    <message>
        <source>Pressure × area</source>
        <translation>압력 × 넓이</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>시간 간격</translation>
    </message>
    <message>
        <source>How much time passes in one step.</source>
        <translation>한 스텝 동안 흐르는 시간입니다.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>중력 가속도</translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation>자유 낙하의 가속도입니다.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>질량</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>반발 계수</translation>
    </message>
    <message>
        <source>The speed of parting divided by the speed of approach. At 1 no energy is lost.</source>
        <translation>멀어지는 속력을 다가오는 속력으로 나눈 값입니다. 1이면 에너지 손실이 없습니다.</translation>
    </message>
    <message>
        <source>Draws the solution from theory as a dashed line, where there is one.</source>
        <translation>이론적인 해가 있으면 파선으로 그립니다.</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>위치 에너지</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>역학적 에너지</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>오차</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>힘</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>알짜힘</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>시험 계산 %1</translation>
    </message>
    <message>
        <source>Explicit Euler</source>
        <translation>명시적 오일러</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>반암시적 오일러</translation>
    </message>
    <message>
        <source>Verlet</source>
        <translation>베를레</translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation>4차 룽게-쿠타</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>적분기</translation>
    </message>
    <message>
        <source>Each step overshoots, and the next one overshoots further. Explicit Euler does that to every undamped oscillation, and any integrator does when the time step is too long for the forces.</source>
        <translation>스텝마다 참값을 지나치고, 다음 스텝에서는 더 크게 지나칩니다. 명시적 오일러 방법은 감쇠가 없는 모든 진동에서 이렇게 되며, 힘에 비해 시간 간격이 너무 길면 어느 적분기나 마찬가지입니다.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>가속도</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>속력 제한</translation>
    </message>
    <message>
        <source>Desired velocity</source>
        <translation>목표 속도</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>조향력</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>추적</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>분리</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>응집</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>무리</translation>
    </message>
    <message>
        <source>Three simple urges make a flock.</source>
        <translation>단순한 세 가지 본능이 무리를 만듭니다.</translation>
    </message>
    <message>
        <source>How strongly each steers towards the target.</source>
        <translation>각 물체가 목표 쪽으로 방향을 트는 정도입니다.</translation>
    </message>
    <message>
        <source>How strongly each keeps clear of close neighbours.</source>
        <translation>각 물체가 가까운 이웃을 피하는 정도입니다.</translation>
    </message>
    <message>
        <source>How strongly each follows its neighbours&apos; heading.</source>
        <translation>각 물체가 이웃의 진행 방향을 따르는 정도입니다.</translation>
    </message>
    <message>
        <source>How strongly each moves towards its neighbours.</source>
        <translation>각 물체가 이웃에게 다가가는 정도입니다.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>시야</translation>
    </message>
    <message>
        <source>Those within this distance are neighbours.</source>
        <translation>이 거리 안에 있는 물체가 이웃입니다.</translation>
    </message>
    <message>
        <source>Nobody moves faster than this.</source>
        <translation>어떤 물체도 이보다 빠르게 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>Force limit</source>
        <translation>힘 제한</translation>
    </message>
    <message>
        <source>The strongest steering force. Each mover has a mass of 1 kg.</source>
        <translation>조향력의 최댓값입니다. 각 물체의 질량은 1 kg입니다.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>모든 쌍</translation>
    </message>
    <message>
        <source>Neighbour search</source>
        <translation>이웃 탐색</translation>
    </message>
    <message>
        <source>Both give the same result. The grid is faster for a large flock.</source>
        <translation>두 방법의 결과는 같습니다. 무리가 크면 격자가 더 빠릅니다.</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>물체 수</translation>
    </message>
    <message>
        <source>How many bodies there are.</source>
        <translation>물체의 개수입니다.</translation>
    </message>
    <message>
        <source>One seeker</source>
        <translation>홀로 추적</translation>
    </message>
    <message>
        <source>Free flock</source>
        <translation>자유로운 무리</translation>
    </message>
    <message>
        <source>Swarm of midges</source>
        <translation>날벌레 떼</translation>
    </message>
    <message>
        <source>Common heading</source>
        <translation>방향 일치도</translation>
    </message>
    <message>
        <source>Highest speed</source>
        <translation>최고 속력</translation>
    </message>
    <message>
        <source>Mean distance to the target</source>
        <translation>목표까지의 평균 거리</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>물체 %1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>A number for use in your formulas.</source>
        <translation>수식에서 쓸 수 있는 수입니다.</translation>
    </message>
    <message>
        <source>The position at the start.</source>
        <translation>처음 위치입니다.</translation>
    </message>
    <message>
        <source>Your own force</source>
        <translation>나만의 힘</translation>
    </message>
    <message>
        <source>Write a force, and see the motion.</source>
        <translation>힘을 수식으로 쓰고 운동을 관찰합니다.</translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation>역제곱</translation>
    </message>
    <message>
        <source>Magnetic field</source>
        <translation>자기장</translation>
    </message>
    <message>
        <source>Double well</source>
        <translation>이중 우물</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속력</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>물체</translation>
    </message>
    <message>
        <source>Force field</source>
        <translation>역장</translation>
    </message>
    <message>
        <source>Either a formula has no value there, as with 1/0 or the root of a negative number, or the force grows faster than this time step can follow.</source>
        <translation>1/0이나 음수의 제곱근처럼 그 지점에서 수식의 값이 없거나, 이 시간 간격으로는 따라갈 수 없을 만큼 힘이 빠르게 커집니다.</translation>
    </message>
    <message>
        <source>Rest of the step</source>
        <translation>스텝의 나머지</translation>
    </message>
    <message>
        <source>Go on until the step is used up, or the body lies on the floor.</source>
        <translation>스텝이 끝나거나 물체가 바닥에 놓일 때까지 계속합니다.</translation>
    </message>
    <message>
        <source>Parts of this step: %1</source>
        <translation>이 스텝의 구간 수: %1</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>부력</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>항력</translation>
    </message>
    <message>
        <source>The masses are spread evenly from the first body&apos;s to the last one&apos;s.</source>
        <translation>질량은 첫 물체의 값부터 마지막 물체의 값까지 같은 간격으로 정해집니다.</translation>
    </message>
    <message>
        <source>Falling into a liquid</source>
        <translation>액체 속으로 낙하</translation>
    </message>
    <message>
        <source>Buoyancy, drag and terminal speed.</source>
        <translation>부력, 항력, 종단 속력을 살펴봅니다.</translation>
    </message>
    <message>
        <source>First mass</source>
        <translation>첫 질량</translation>
    </message>
    <message>
        <source>Last mass</source>
        <translation>마지막 질량</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>부피</translation>
    </message>
    <message>
        <source>The volume of each body. They are drawn larger.</source>
        <translation>각 물체의 부피입니다. 실제보다 크게 그려집니다.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>The depth of the liquid.</source>
        <translation>액체의 깊이입니다.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>밀도</translation>
    </message>
    <message>
        <source>The density of the liquid.</source>
        <translation>액체의 밀도입니다.</translation>
    </message>
    <message>
        <source>The coefficient c of the drag law: in kg/s if it is linear, in kg/m if it is quadratic.</source>
        <translation>항력 법칙의 계수 c입니다. 단위는 1차이면 kg/s, 2차이면 kg/m입니다.</translation>
    </message>
    <message>
        <source>Drag law</source>
        <translation>항력 법칙</translation>
    </message>
    <message>
        <source>Drag is linear in slow, syrupy flow, and quadratic in fast flow.</source>
        <translation>항력은 느리고 끈적한 흐름에서는 속력에 비례하고, 빠른 흐름에서는 속력의 제곱에 비례합니다.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>꿀</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>2차 항력</translation>
    </message>
    <message>
        <source>Some float</source>
        <translation>일부는 뜸</translation>
    </message>
    <message>
        <source>Velocity of the first</source>
        <translation>첫 물체의 속도</translation>
    </message>
    <message>
        <source>Terminal velocity of the first</source>
        <translation>첫 물체의 종단 속도</translation>
    </message>
    <message>
        <source>Velocity of the last</source>
        <translation>마지막 물체의 속도</translation>
    </message>
    <message>
        <source>Terminal velocity of the last</source>
        <translation>마지막 물체의 종단 속도</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>종단 속도</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>인력</translation>
    </message>
    <message>
        <source>One planet</source>
        <translation>행성 하나</translation>
    </message>
    <message>
        <source>Binary star</source>
        <translation>쌍성</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>8자 궤도</translation>
    </message>
    <message>
        <source>Star cluster</source>
        <translation>성단</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>궤도</translation>
    </message>
    <message>
        <source>Kepler&apos;s laws from Newton&apos;s gravitation.</source>
        <translation>뉴턴의 중력 법칙에서 케플러 법칙이 나옵니다.</translation>
    </message>
    <message>
        <source>The constant of gravitation, enlarged so that an orbit takes seconds.</source>
        <translation>몇 초 만에 한 바퀴 공전하도록 크게 잡은 중력 상수입니다.</translation>
    </message>
    <message>
        <source>Many planets</source>
        <translation>여러 행성</translation>
    </message>
    <message>
        <source>System</source>
        <translation>천체계</translation>
    </message>
    <message>
        <source>Planets feel only a fixed sun. In the other systems all bodies attract each other.</source>
        <translation>행성은 고정된 태양의 인력만 받습니다. 다른 계에서는 모든 물체가 서로 끌어당깁니다.</translation>
    </message>
    <message>
        <source>The mass of the sun, of each star, or of the whole cluster.</source>
        <translation>태양, 각 별 또는 성단 전체의 질량입니다.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>How far from the centre the bodies start.</source>
        <translation>중심에서 물체의 출발 위치까지의 거리입니다.</translation>
    </message>
    <message>
        <source>As a share of the speed on a circular orbit. √2 escapes.</source>
        <translation>원 궤도 속력에 대한 비율입니다. √2이면 탈출합니다.</translation>
    </message>
    <message>
        <source>How many planets, or stars of the cluster, there are.</source>
        <translation>행성의 수 또는 성단을 이루는 별의 수입니다.</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>완화 거리</translation>
    </message>
    <message>
        <source>Weakens the force within this distance, so that close passes stay finite.</source>
        <translation>이 거리 안에서는 힘을 약하게 하여 가까이 지나가도 값이 유한하도록 합니다.</translation>
    </message>
    <message>
        <source>Long ellipse</source>
        <translation>길쭉한 타원</translation>
    </message>
    <message>
        <source>Area swept per second</source>
        <translation>면적 속도</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>주기</translation>
    </message>
    <message>
        <source>Period from theory</source>
        <translation>주기(이론값)</translation>
    </message>
    <message>
        <source>Solve Lagrange&apos;s equations for the two angles p.</source>
        <translation>두 각도 p에 대한 라그랑주 방정식을 풉니다.</translation>
    </message>
    <message>
        <source>Angle %1</source>
        <translation>각도 %1</translation>
    </message>
    <message>
        <source>The rod&apos;s angle from the vertical at the start.</source>
        <translation>처음에 막대가 연직선과 이루는 각도입니다.</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>길이 %1</translation>
    </message>
    <message>
        <source>The length of the rod.</source>
        <translation>막대의 길이입니다.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>진자</translation>
    </message>
    <message>
        <source>One link keeps time; two are chaotic.</source>
        <translation>단진자는 규칙적이고, 이중 진자에서는 카오스가 나타납니다.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>감쇠</translation>
    </message>
    <message>
        <source>The rate at which friction slows the motion.</source>
        <translation>마찰이 운동을 늦추는 비율입니다.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>막대 수</translation>
    </message>
    <message>
        <source>One rod, or a second one hanging from the first.</source>
        <translation>막대를 하나만 쓰거나, 그 끝에 하나를 더 매답니다.</translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation>작은 진폭</translation>
    </message>
    <message>
        <source>Nearly upside down</source>
        <translation>거의 거꾸로</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>카오스</translation>
    </message>
    <message>
        <source>Chaos, a hair apart</source>
        <translation>카오스, 미세한 차이</translation>
    </message>
    <message>
        <source>It has landed at x = %1 m.</source>
        <translation>x = %1 m에 떨어졌습니다.</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>착지 횟수</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>포물선 운동</translation>
    </message>
    <message>
        <source>A throw, with and without air.</source>
        <translation>공기가 있을 때와 없을 때 물체를 던져 봅니다.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>The angle of the throw above the ground.</source>
        <translation>던지는 방향이 지면과 이루는 각도입니다.</translation>
    </message>
    <message>
        <source>The coefficient c in the force −c |v| v.</source>
        <translation>힘 −c |v| v의 계수 c입니다.</translation>
    </message>
    <message>
        <source>Longest throw</source>
        <translation>가장 멀리 던지기</translation>
    </message>
    <message>
        <source>With air</source>
        <translation>공기 저항 있음</translation>
    </message>
    <message>
        <source>Coarse Euler steps</source>
        <translation>간격이 큰 오일러 스텝</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>수평 도달 거리</translation>
    </message>
    <message>
        <source>Phase portrait: v against x</source>
        <translation>위상 공간: x에 따른 v</translation>
    </message>
    <message>
        <source>Spring force</source>
        <translation>탄성력</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>구동력</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>용수철</translation>
    </message>
    <message>
        <source>Oscillation, damping and resonance.</source>
        <translation>진동, 감쇠, 공명을 살펴봅니다.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>용수철 상수</translation>
    </message>
    <message>
        <source>The constant k in Hooke&apos;s law, F = −k x.</source>
        <translation>훅 법칙 F = −k x의 상수 k입니다.</translation>
    </message>
    <message>
        <source>The coefficient c in the force −c v.</source>
        <translation>힘 −c v의 계수 c입니다.</translation>
    </message>
    <message>
        <source>The amplitude of a periodic force. 0 turns it off.</source>
        <translation>주기적인 힘의 진폭입니다. 0이면 꺼집니다.</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>구동 각진동수</translation>
    </message>
    <message>
        <source>The angular frequency Ω. Resonance is near √(k/m).</source>
        <translation>각진동수 Ω입니다. √(k/m) 근처에서 공명이 일어납니다.</translation>
    </message>
    <message>
        <source>Damped</source>
        <translation>감쇠 진동</translation>
    </message>
    <message>
        <source>Critically damped</source>
        <translation>임계 감쇠</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>공명</translation>
    </message>
    <message>
        <source>Euler blows up</source>
        <translation>오일러 방법의 발산</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>최대 오차</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>진폭</translation>
    </message>
    <message>
        <source>The share of the cells that are filled at the start.</source>
        <translation>처음에 채워져 있는 셀의 비율입니다.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>모래시계</translation>
    </message>
    <message>
        <source>Turned over</source>
        <translation>뒤집기</translation>
    </message>
    <message>
        <source>Each change turns the hourglass upside down.</source>
        <translation>바꿀 때마다 모래시계가 뒤집힙니다.</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>목 너비</translation>
    </message>
    <message>
        <source>The width of the narrowest row.</source>
        <translation>가장 좁은 행의 너비입니다.</translation>
    </message>
    <message>
        <source>The share of the upper bulb that is filled at the start.</source>
        <translation>처음에 위쪽 칸이 채워져 있는 비율입니다.</translation>
    </message>
    <message>
        <source>One grain at a time</source>
        <translation>한 알씩</translation>
    </message>
    <message>
        <source>Wide neck</source>
        <translation>넓은 목</translation>
    </message>
    <message>
        <source>Above the neck</source>
        <translation>목 위쪽</translation>
    </message>
    <message>
        <source>Below the neck</source>
        <translation>목 아래쪽</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>유량</translation>
    </message>
    <message>
        <source>The cell is now alive.</source>
        <translation>이제 셀이 살아 있습니다.</translation>
    </message>
    <message>
        <source>The cell is now dead.</source>
        <translation>이제 셀이 죽어 있습니다.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>이웃</translation>
    </message>
    <message>
        <source>Read the three cells above as a binary number.</source>
        <translation>위쪽의 세 셀을 이진수로 읽습니다.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Take that bit of the rule&apos;s number.</source>
        <translation>규칙 번호에서 그 자리의 비트를 가져옵니다.</translation>
    </message>
    <message>
        <source>How many of its eight neighbours are alive?</source>
        <translation>여덟 이웃 중 몇 개가 살아 있습니까?</translation>
    </message>
    <message>
        <source>It lives. Is n among the digits after S?</source>
        <translation>살아 있습니다. n이 S 뒤의 숫자 중에 있습니까?</translation>
    </message>
    <message>
        <source>It is dead. Is n among the digits after B?</source>
        <translation>죽어 있습니다. n이 B 뒤의 숫자 중에 있습니까?</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>글라이더</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>우주선</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <translation>R-펜토미노</translation>
    </message>
    <message>
        <source>Glider gun</source>
        <translation>글라이더 건</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>그리기</translation>
    </message>
    <message>
        <source>Game of Life</source>
        <translation>생명 게임</translation>
    </message>
    <message>
        <source>Birth and survival by counting neighbours.</source>
        <translation>이웃의 수가 탄생과 생존을 정합니다.</translation>
    </message>
    <message>
        <source>B3/S23 means born with 3 neighbours, and surviving with 2 or 3. A number from 0 to 255 is a rule of one dimension.</source>
        <translation>B3/S23은 이웃이 3개이면 태어나고 2개나 3개이면 살아남는다는 뜻입니다. 0~255의 수는 1차원 규칙입니다.</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>경계 잇기</translation>
    </message>
    <message>
        <source>Joins opposite edges. Otherwise all beyond the edge is dead.</source>
        <translation>마주 보는 경계를 서로 잇습니다. 끄면 경계 밖은 모두 죽은 셀로 봅니다.</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>셀 하나</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>무작위</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>What is there at the start.</source>
        <translation>처음에 놓여 있는 모양입니다.</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>규칙 %1</translation>
    </message>
    <message>
        <source>Living cells</source>
        <translation>살아 있는 셀</translation>
    </message>
    <message>
        <source>Steam</source>
        <translation>수증기</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>연기</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>불꽃</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>공기</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>기름</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>물</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>불</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>나무</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Cells changed by this pass: %1</source>
        <translation>이 단계에서 바뀐 셀 수: %1</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>낙하</translation>
    </message>
    <message>
        <source>A cell swaps with a lighter one below it.</source>
        <translation>셀이 아래의 더 가벼운 셀과 자리를 바꿉니다.</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>미끄러짐</translation>
    </message>
    <message>
        <source>A cell that didn&apos;t fall may swap with a lighter one diagonally below.</source>
        <translation>떨어지지 않은 셀은 대각선 아래의 더 가벼운 셀과 자리를 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>퍼짐</translation>
    </message>
    <message>
        <source>A liquid runs up to 8 cells in its direction.</source>
        <translation>액체가 진행 방향으로 최대 8셀까지 흐릅니다.</translation>
    </message>
    <message>
        <source>React</source>
        <translation>반응</translation>
    </message>
    <message>
        <source>Fire spreads to wood and oil, and water puts it out.</source>
        <translation>불은 나무와 기름에 옮겨붙고, 물은 불을 끕니다.</translation>
    </message>
    <message>
        <source>Block of water</source>
        <translation>물 덩어리</translation>
    </message>
    <message>
        <source>Bonfire</source>
        <translation>모닥불</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>여러 물질</translation>
    </message>
    <message>
        <source>Sand, water, oil and fire in one grid.</source>
        <translation>모래, 물, 기름, 불이 한 격자에서 만납니다.</translation>
    </message>
    <message>
        <source>The share of the cells that start with sand, water and oil, in equal parts.</source>
        <translation>처음에 모래, 물, 기름으로 채우는 셀의 비율입니다. 세 물질의 양은 같습니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Cells filled in each step by the spout at the top centre. 0 turns it off.</source>
        <translation>위쪽 가운데의 주입구가 스텝마다 채우는 셀의 수입니다. 0이면 꺼집니다.</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>붓는 물질</translation>
    </message>
    <message>
        <source>What the spout pours.</source>
        <translation>주입구에서 나오는 물질입니다.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>빈 격자</translation>
    </message>
    <message>
        <source>Rank by density</source>
        <translation>밀도 순위</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>블록</translation>
    </message>
    <message>
        <source>Which block holds this cell in this step?</source>
        <translation>이번 스텝에서 이 셀은 어느 블록에 속합니까?</translation>
    </message>
    <message>
        <source>The one that starts at %1.</source>
        <translation>%1에서 시작하는 블록입니다.</translation>
    </message>
    <message>
        <source>None. At the edge it waits for the next step.</source>
        <translation>없습니다. 경계에서 다음 스텝을 기다립니다.</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>표에서 찾기</translation>
    </message>
    <message>
        <source>new block = table[block]</source>
        <translation>새 블록 = 표[블록]</translation>
    </message>
    <message>
        <source>Grains are conserved.</source>
        <translation>모래알 수가 보존됩니다.</translation>
    </message>
    <message>
        <source>Grains are not conserved.</source>
        <translation>모래알 수가 보존되지 않습니다.</translation>
    </message>
    <message>
        <source>The rule is reversible.</source>
        <translation>가역적인 규칙입니다.</translation>
    </message>
    <message>
        <source>The rule is not reversible.</source>
        <translation>비가역적인 규칙입니다.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>표</translation>
    </message>
    <message>
        <source>What each 2 × 2 block becomes. Click a cell after an arrow to change it.</source>
        <translation>각 2 × 2 블록이 어떻게 바뀌는지 정합니다. 화살표 뒤의 셀을 클릭하면 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>나만의 규칙</translation>
    </message>
    <message>
        <source>Design an automaton from 16 blocks.</source>
        <translation>블록 16개로 오토마타를 설계합니다.</translation>
    </message>
    <message>
        <source>Lattice gas</source>
        <translation>격자 기체</translation>
    </message>
    <message>
        <source>Growing squares</source>
        <translation>자라는 정사각형</translation>
    </message>
    <message>
        <source>Mean row</source>
        <translation>평균 행 위치</translation>
    </message>
    <message>
        <source>Conserves grains (1 or 0)</source>
        <translation>모래알 수 보존(1 또는 0)</translation>
    </message>
    <message>
        <source>Reversible (1 or 0)</source>
        <translation>가역성(1 또는 0)</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>바람</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>눈보라</translation>
    </message>
    <message>
        <source>Gusts carry flakes until they settle.</source>
        <translation>눈송이가 내려앉을 때까지 돌풍에 실려 갑니다.</translation>
    </message>
    <message>
        <source>The mean speed of the wind.</source>
        <translation>평균 풍속입니다.</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>돌풍</translation>
    </message>
    <message>
        <source>How far the wind&apos;s speed swings about its mean.</source>
        <translation>풍속이 평균을 중심으로 변하는 폭입니다.</translation>
    </message>
    <message>
        <source>The drag coefficient for each kilogram. Gravity divided by it is the terminal speed.</source>
        <translation>1 kg당 공기 저항 계수입니다. 중력 가속도를 이 값으로 나누면 종단 속력이 됩니다.</translation>
    </message>
    <message>
        <source>Fresh snow</source>
        <translation>눈 보충</translation>
    </message>
    <message>
        <source>The rate at which settled flakes return to the cloud.</source>
        <translation>쌓인 눈송이가 구름으로 돌아가는 비율입니다.</translation>
    </message>
    <message>
        <source>Flakes</source>
        <translation>눈송이 수</translation>
    </message>
    <message>
        <source>How many flakes there are, in the air and on the ground.</source>
        <translation>공중과 바닥에 있는 눈송이의 총개수입니다.</translation>
    </message>
    <message>
        <source>Still air</source>
        <translation>바람 없음</translation>
    </message>
    <message>
        <source>Gale</source>
        <translation>강풍</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>화이트아웃</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>공중의 눈송이</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>바닥의 눈송이</translation>
    </message>
    <message>
        <source>Mean falling speed</source>
        <translation>평균 낙하 속력</translation>
    </message>
    <message>
        <source>Terminal speed in still air</source>
        <translation>바람이 없을 때의 종단 속력</translation>
    </message>
    <message>
        <source>Flake %1</source>
        <translation>눈송이 %1</translation>
    </message>
    <message>
        <source>Wind speed against time</source>
        <translation>시간에 따른 풍속</translation>
    </message>
    <message>
        <source>Largest error with %1</source>
        <translation>%1일 때 최대 오차</translation>
    </message>
    <message>
        <source>The size of a step</source>
        <translation>스텝의 크기</translation>
    </message>
    <message>
        <source>Half the time step, half the error.</source>
        <translation>시간 간격이 절반이면 오차도 절반입니다.</translation>
    </message>
    <message>
        <source>The time from one gust to the next.</source>
        <translation>한 돌풍에서 다음 돌풍까지의 시간입니다.</translation>
    </message>
    <message>
        <source>Fine steps</source>
        <translation>촘촘한 스텝</translation>
    </message>
    <message>
        <source>Steady wind</source>
        <translation>일정한 바람</translation>
    </message>
    <message>
        <source>Steps that miss the gusts</source>
        <translation>돌풍을 놓치는 스텝</translation>
    </message>
    <message>
        <source>Two media</source>
        <translation>두 매질</translation>
    </message>
    <message>
        <source>Part of a pulse passes, and part returns.</source>
        <translation>펄스의 일부는 투과하고 일부는 반사됩니다.</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>매듭</translation>
    </message>
    <message>
        <source>Where the two strings meet, as a share of the length.</source>
        <translation>전체 길이에 대한 비율로 나타낸 두 줄의 연결 위치입니다.</translation>
    </message>
    <message>
        <source>Into a lighter string</source>
        <translation>더 가벼운 줄로</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>같은 밀도</translation>
    </message>
    <message>
        <source>Almost a wall</source>
        <translation>거의 벽</translation>
    </message>
    <message>
        <source>Reflected, measured</source>
        <translation>반사(측정값)</translation>
    </message>
    <message>
        <source>Transmitted, measured</source>
        <translation>투과(측정값)</translation>
    </message>
    <message>
        <source>Reflected, from theory</source>
        <translation>반사(이론값)</translation>
    </message>
    <message>
        <source>Transmitted, from theory</source>
        <translation>투과(이론값)</translation>
    </message>
    <message>
        <source>Height of the knot</source>
        <translation>매듭의 높이</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>셀 %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>The length of the string.</source>
        <translation>줄의 길이입니다.</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>장력</translation>
    </message>
    <message>
        <source>Waves travel at √(tension / density).</source>
        <translation>파동의 속력은 √(장력 / 선밀도)입니다.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>셀 수</translation>
    </message>
    <message>
        <source>More cells follow finer detail, and need shorter steps.</source>
        <translation>셀이 많을수록 더 세밀하게 나타내지만 스텝이 더 짧아야 합니다.</translation>
    </message>
    <message>
        <source>Courant number</source>
        <translation>쿠랑 수</translation>
    </message>
    <message>
        <source>How many cells a wave travels in a step. It sets the time step, and above 1 the method is unstable.</source>
        <translation>파동이 한 스텝에 지나가는 셀의 수입니다. 이 값으로 시간 간격이 정해지며, 1보다 크면 계산이 불안정해집니다.</translation>
    </message>
    <message>
        <source>The mass of one metre of string.</source>
        <translation>줄 1 m의 질량, 곧 선밀도입니다.</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>당김</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>양 끝</translation>
    </message>
    <message>
        <source>Set the ghost cell beyond each end.</source>
        <translation>양 끝 바깥에 있는 가상 셀의 값을 정합니다.</translation>
    </message>
    <message>
        <source>Amplitude of each mode</source>
        <translation>모드별 진폭</translation>
    </message>
    <message>
        <source>Frequency %1</source>
        <translation>진동수 %1</translation>
    </message>
    <message>
        <source>The string resonates at whole multiples of c / 2L.</source>
        <translation>줄은 c / 2L의 정수배에서 공명합니다.</translation>
    </message>
    <message>
        <source>Drive %1</source>
        <translation>구동력 %1</translation>
    </message>
    <message>
        <source>Amplitude of mode %1</source>
        <translation>모드 %1의 진폭</translation>
    </message>
    <message>
        <source>Standing waves</source>
        <translation>정상파</translation>
    </message>
    <message>
        <source>Resonance, modes and beats.</source>
        <translation>공명, 모드, 맥놀이를 살펴봅니다.</translation>
    </message>
    <message>
        <source>Fundamental</source>
        <translation>기본 진동</translation>
    </message>
    <message>
        <source>Off resonance</source>
        <translation>공명에서 벗어남</translation>
    </message>
    <message>
        <source>Two modes at once</source>
        <translation>두 모드 동시에</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>맥놀이</translation>
    </message>
    <message>
        <source>Height at 0.3 L</source>
        <translation>0.3 L에서의 높이</translation>
    </message>
    <message>
        <source>Pluck</source>
        <translation>퉁기기</translation>
    </message>
    <message>
        <source>The string&apos;s past, with the present at the top</source>
        <translation>줄의 지난 모습(맨 위가 현재)</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>고정단</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>자유단</translation>
    </message>
    <message>
        <source>Absorbing</source>
        <translation>흡수단</translation>
    </message>
    <message>
        <source>A fixed end sends a pulse back upside down, a free end upright, and an absorbing end not at all.</source>
        <translation>고정단은 펄스를 뒤집어서 반사하고, 자유단은 그대로 반사하며, 흡수단은 반사하지 않습니다.</translation>
    </message>
    <message>
        <source>String</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>The wave equation, cell by cell.</source>
        <translation>파동 방정식을 셀마다 풉니다.</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>왼쪽 끝</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>오른쪽 끝</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>측정점</translation>
    </message>
    <message>
        <source>Where the height is measured, as a share of the length.</source>
        <translation>전체 길이에 대한 비율로 나타낸 높이 측정 위치입니다.</translation>
    </message>
    <message>
        <source>Free ends</source>
        <translation>양 끝 자유단</translation>
    </message>
    <message>
        <source>Few cells</source>
        <translation>적은 셀 수</translation>
    </message>
    <message>
        <source>Just unstable</source>
        <translation>살짝 불안정</translation>
    </message>
    <message>
        <source>Height at the probe</source>
        <translation>측정점의 높이</translation>
    </message>
    <message>
        <source>Largest height</source>
        <translation>최대 높이</translation>
    </message>
    <message>
        <source>Wave speed from theory</source>
        <translation>파동의 속력(이론값)</translation>
    </message>
    <message>
        <source>The Courant number is above 1: a wave travels more than one cell in a step, but each cell hears only from its neighbours. The shortest ripples then grow in every step.</source>
        <translation>쿠랑 수가 1보다 큽니다. 파동은 한 스텝에 한 셀보다 멀리 가지만 각 셀은 이웃에게서만 정보를 받습니다. 그래서 파장이 가장 짧은 잔물결이 스텝마다 커집니다.</translation>
    </message>
    <message>
        <source>Repeat until the step is used up.</source>
        <translation>스텝이 끝날 때까지 반복합니다.</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>유입과 유출</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>해변</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>댐 붕괴</translation>
    </message>
    <message>
        <source>Shallow water</source>
        <translation>얕은 물</translation>
    </message>
    <message>
        <source>A bump, a beach and a dam break.</source>
        <translation>수조, 해변, 댐에서 생기는 물결입니다.</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>솟은 물</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>수조</translation>
    </message>
    <message>
        <source>The shape of the bed and of the water at the start.</source>
        <translation>바닥의 모양과 처음 수면의 모양입니다.</translation>
    </message>
    <message>
        <source>Small waves travel at √(gravity × depth).</source>
        <translation>작은 물결의 속력은 √(중력 가속도 × 깊이)입니다.</translation>
    </message>
    <message>
        <source>How far the water is raised at the start, as a share of the depth.</source>
        <translation>깊이에 대한 비율로 나타낸, 처음에 물이 솟은 높이입니다.</translation>
    </message>
    <message>
        <source>Below the dam</source>
        <translation>하류 깊이</translation>
    </message>
    <message>
        <source>The depth on the low side of the dam, as a share of the depth.</source>
        <translation>기준 깊이에 대한 비율로 나타낸 댐 하류의 깊이입니다.</translation>
    </message>
    <message>
        <source>The length of the tank.</source>
        <translation>수조의 길이입니다.</translation>
    </message>
    <message>
        <source>Lake at rest</source>
        <translation>잔잔한 호수</translation>
    </message>
    <message>
        <source>Volume per metre of width</source>
        <translation>너비 1 m당 부피</translation>
    </message>
    <message>
        <source>Add water</source>
        <translation>물 추가</translation>
    </message>
    <message>
        <source>A hundred thousand</source>
        <translation>10만 개</translation>
    </message>
    <message>
        <source>A million</source>
        <translation>100만 개</translation>
    </message>
    <message>
        <source>Without air</source>
        <translation>공기가 없을 때</translation>
    </message>
    <message>
        <source>Adaptive steps</source>
        <translation>적응형 스텝</translation>
    </message>
    <message>
        <source>The method that takes a step. The first four have the orders of accuracy 1, 1, 2 and 4. The adaptive one splits a step wherever its error would be too large.</source>
        <translation>한 스텝을 계산하는 방법입니다. 처음 네 가지의 정확도는 차례로 1차, 1차, 2차, 4차입니다. 적응형은 오차가 너무 커질 곳에서 스텝을 나눕니다.</translation>
    </message>
    <message>
        <source>The error is %1 of the tolerance, so this sub-step is kept.</source>
        <translation>오차가 허용 오차의 %1배이므로 이 하위 스텝을 채택합니다.</translation>
    </message>
    <message>
        <source>The error is %1 times the tolerance, but no tries are left.</source>
        <translation>오차가 허용 오차의 %1배이지만 남은 시도가 없습니다.</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <translation>하위 스텝</translation>
    </message>
    <message>
        <source>Repeat until the step is used up, each time as far as the error allows.</source>
        <translation>스텝이 끝날 때까지, 매번 오차가 허용하는 만큼 나아가기를 반복합니다.</translation>
    </message>
    <message>
        <source>One sub-step of %1 s was enough.</source>
        <translation>%1 s의 하위 스텝 하나로 충분했습니다.</translation>
    </message>
    <message>
        <source>Sub-steps: %1, from %2 s to %3 s long.</source>
        <translation>하위 스텝: %1개, 길이는 %2 s에서 %3 s까지입니다.</translation>
    </message>
    <message>
        <source>The force in newtons, from x, y, vx, vy, t, m, a, b and c. You can use + − * / ^ &lt; &gt;, pi, e, sin, cos, tan, atan2, exp, ln, log10, sqrt, abs, sign, min and max.</source>
        <translation>x, y, vx, vy, t, m, a, b, c로 나타낸 뉴턴 단위의 힘입니다. + − * / ^ &lt; &gt;, pi, e, sin, cos, tan, atan2, exp, ln, log10, sqrt, abs, sign, min, max를 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>나머지 전부</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>킥</translation>
    </message>
    <message>
        <source>Drift and kick in turn. A group of more than two stars halves its step.</source>
        <translation>자유 운동과 킥을 번갈아 합니다. 별이 셋 이상인 그룹은 스텝을 절반으로 줄입니다.</translation>
    </message>
    <message>
        <source>Which grains in the row above, at most 3 columns away, can&apos;t fall?</source>
        <translation>윗행에서 3열 이내에 있는 모래알 중 떨어질 수 없는 것은 무엇입니까?</translation>
    </message>
    <message>
        <source>Grains that can slide into this hole: %1</source>
        <translation>이 빈자리로 미끄러질 수 있는 모래알: %1</translation>
    </message>
    <message>
        <source>One of them slides in, at random. If there is none, the grain above falls.</source>
        <translation>그중 하나가 무작위로 미끄러져 들어옵니다. 하나도 없으면 바로 위의 모래알이 떨어집니다.</translation>
    </message>
    <message>
        <source>The cell stays empty.</source>
        <translation>셀은 빈 채로 남습니다.</translation>
    </message>
    <message>
        <source>Every empty cell takes a turn, from the bottom row upwards.</source>
        <translation>맨 아래 행부터 위로, 모든 빈 셀에 차례가 옵니다.</translation>
    </message>
    <message>
        <source>Grains above the neck: %1 → %2</source>
        <translation>목 위의 모래알: %1 → %2</translation>
    </message>
    <message>
        <source>Grains through the neck: %1</source>
        <translation>목을 지난 모래알: %1</translation>
    </message>
    <message>
        <source>U-tube</source>
        <translation>U자관</translation>
    </message>
    <message>
        <source>A cell of liquid goes from %1 to %2. Cells moved in all: %3</source>
        <translation>액체 한 셀이 이동합니다: %1 → %2. 이동한 셀의 총수: %3</translation>
    </message>
    <message>
        <source>Water and oil each have their turn in every eighth step.</source>
        <translation>물과 기름은 각각 여덟 스텝마다 한 번 차례가 옵니다.</translation>
    </message>
    <message>
        <source>Level out</source>
        <translation>수위 맞춤</translation>
    </message>
    <message>
        <source>In connected vessels, liquid goes to a level that is lower by more than 1. Level = height + 0.8 × depth of the oil on top.</source>
        <translation>연통관에서 액체는 수위가 1 넘게 낮은 곳으로 흐릅니다. 수위 = 높이 + 0.8 × 위에 뜬 기름의 두께.</translation>
    </message>
    <message>
        <source>The method that takes a step. The last one splits a step that is too long for the drag or the gusts.</source>
        <translation>스텝을 계산하는 방법입니다. 마지막 방법은 공기 저항이나 돌풍에 비해 너무 긴 스텝을 나눕니다.</translation>
    </message>
    <message>
        <source>Verlet in parts</source>
        <translation>분할 베를레</translation>
    </message>
    <message>
        <source>Cells in use</source>
        <translation>사용 중인 셀 수</translation>
    </message>
    <message>
        <source>The least number of cells. A string whose waves are short gets as many more as they need.</source>
        <translation>셀의 최소 개수입니다. 파장이 짧은 줄에는 필요한 만큼 셀을 더합니다.</translation>
    </message>
    <message>
        <source>Depths at the sides</source>
        <translation>양옆의 수심</translation>
    </message>
    <message>
        <source>Bed on the left</source>
        <translation>왼쪽 바닥</translation>
    </message>
    <message>
        <source>Flux on the left</source>
        <translation>왼쪽 플럭스</translation>
    </message>
    <message>
        <source>Bed on the right</source>
        <translation>오른쪽 바닥</translation>
    </message>
    <message>
        <source>Flux on the right</source>
        <translation>오른쪽 플럭스</translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation>달라붙음</translation>
    </message>
    <message>
        <source>Glues the discs together when they touch, whatever the restitution. Smooth discs slide apart after a glancing blow.</source>
        <translation>반발 계수와 상관없이 두 원판이 닿으면 서로 붙습니다. 매끄러운 원판은 비스듬히 부딪친 뒤 미끄러져 떨어집니다.</translation>
    </message>
    <message>
        <source>How often does it bounce in this step?</source>
        <translation>이번 스텝에서 몇 번 튕깁니까?</translation>
    </message>
    <message>
        <source>Bounces: %1.</source>
        <translation>튕긴 횟수: %1.</translation>
    </message>
    <message>
        <source>Bounces: %1. Only the first %2 and the last flight are shown.</source>
        <translation>튕긴 횟수: %1. 처음 %2번과 마지막 비행만 보여 줍니다.</translation>
    </message>
    <message>
        <source>The discs are jammed, so the piston has stopped.</source>
        <translation>원판들이 꽉 끼어서 피스톤이 멈췄습니다.</translation>
    </message>
    <message>
        <source>How fast the piston moves to its new place.</source>
        <translation>피스톤이 새 위치로 움직이는 빠르기입니다.</translation>
    </message>
    <message>
        <source>Sand runs through a narrow neck.</source>
        <translation>모래가 좁은 목을 지나 흘러내립니다.</translation>
    </message>
    <message>
        <source>Own pattern</source>
        <translation>사용자 패턴</translation>
    </message>
    <message>
        <source>The cells of “Own pattern”, in RLE: b is dead, o is alive and $ ends a row. You can also paste or drop a whole RLE or .cells file on the scene.</source>
        <translation>“사용자 패턴”의 셀을 RLE로 씁니다. b는 죽은 셀, o는 살아 있는 셀, $는 행의 끝입니다. RLE 또는 .cells 파일 전체를 장면에 붙여 넣거나 끌어다 놓을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>총 운동량</translation>
    </message>
    <message>
        <source>Look upwards</source>
        <translation>위 확인</translation>
    </message>
    <message>
        <source>%1, with the pull a from outside this star&apos;s group of %2</source>
        <translation>%1, a는 이 별이 속한 그룹(별 %2개) 바깥에서 오는 인력입니다</translation>
    </message>
    <message>
        <source>It starts again at the top.</source>
        <translation>위에서 다시 시작합니다.</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>정확</translation>
    </message>
    <message>
        <source>The largest error so far, or that at the worst moment of this step.</source>
        <translation>지금까지의 최대 오차와, 이 스텝에서 가장 많이 벗어난 순간의 오차 중 큰 값입니다.</translation>
    </message>
    <message>
        <source>old</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>right</source>
        <translation>오른쪽</translation>
    </message>
</context>
<context>
    <name>lesson</name>
    <message>
        <source>Lessons of the course</source>
        <translation>코스의 레슨</translation>
    </message>
    <message>
        <source>This course has no lesson on this scenario. Its lessons are in the list above.</source>
        <translation>이 코스에는 이 시나리오의 레슨이 없습니다. 레슨은 위 목록에 있습니다.</translation>
    </message>
    <message>
        <source>On to the exercises</source>
        <translation>연습 문제 풀기</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>다음 레슨</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>본문</translation>
    </message>
    <message>
        <source>Exercise %1, solved</source>
        <translation>문제 %1, 해결함</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>문제 %1</translation>
    </message>
    <message>
        <source>Open this address in your browser?</source>
        <translation>이 주소를 브라우저에서 여시겠습니까?</translation>
    </message>
    <message>
        <source>Make a lesson from this run</source>
        <translation>이 실행으로 레슨 만들기</translation>
    </message>
    <message>
        <source>Choose your course&apos;s folder, or an empty one</source>
        <translation>코스 폴더나 빈 폴더 선택</translation>
    </message>
    <message>
        <source>The lesson&apos;s files are in %1. Edit them with any text editor.</source>
        <translation>레슨 파일은 %1에 있습니다. 아무 텍스트 편집기로나 고칠 수 있습니다.</translation>
    </message>
    <message>
        <source>Check the course</source>
        <translation>코스 검사</translation>
    </message>
    <message>
        <source>Choose the course&apos;s folder</source>
        <translation>코스 폴더 선택</translation>
    </message>
    <message>
        <source>Make a lesson from this run…</source>
        <translation>이 실행으로 레슨 만들기…</translation>
    </message>
    <message>
        <source>The lesson&apos;s run</source>
        <translation>레슨의 실행</translation>
    </message>
    <message>
        <source>It happened as you predicted</source>
        <translation>예측한 대로 되었습니다</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>나의 예측</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>실제 결과</translation>
    </message>
    <message>
        <source>Compare it with what you have just seen.</source>
        <translation>방금 본 결과와 비교해 보십시오.</translation>
    </message>
    <message>
        <source>Your prediction: %1</source>
        <translation>나의 예측: %1</translation>
    </message>
    <message>
        <source>Predict and go on</source>
        <translation>예측하고 계속</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Packed course</source>
        <translation>코스 패키지</translation>
    </message>
    <message>
        <source>Add a course from a file…</source>
        <translation>파일에서 코스 추가…</translation>
    </message>
    <message>
        <source>Remove this course from the list</source>
        <translation>목록에서 이 코스 제거</translation>
    </message>
    <message>
        <source>Open a course&apos;s folder…</source>
        <translation>코스 폴더 열기…</translation>
    </message>
    <message>
        <source>Pack the course for the class…</source>
        <translation>학생 배포용으로 코스 묶기…</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>레슨으로 돌아가기</translation>
    </message>
</context>
<context>
    <name>look</name>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>프로젝터</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>글자 크기</translation>
    </message>
</context>
<context>
    <name>marking</name>
    <message>
        <source>It is not a Passo hand-in.</source>
        <translation>Passo 제출 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>The course has no exercise “%1”.</source>
        <translation>코스에 “%1” 연습 문제가 없습니다.</translation>
    </message>
    <message>
        <source>The file says that “%1” was solved, but the replay disagrees.</source>
        <translation>파일에는 “%1” 문제를 풀었다고 되어 있지만 재현한 결과는 다릅니다.</translation>
    </message>
    <message>
        <source>The course has to be repaired first. %1</source>
        <translation>먼저 코스를 고쳐야 합니다. %1</translation>
    </message>
    <message>
        <source>It belongs to the course “%1”.</source>
        <translation>“%1” 코스의 파일입니다.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>학생</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>비고</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>푼 문제 수</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>채점 결과</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>시도</translation>
    </message>
    <message>
        <source>Open the attempt</source>
        <translation>시도 열기</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV로 내보내기…</translation>
    </message>
    <message>
        <source>Every mark comes from a replay. The number beside it counts the attempts.</source>
        <translation>모든 결과는 풀이를 재현하여 채점한 것입니다. 옆의 숫자는 시도 횟수입니다.</translation>
    </message>
    <message>
        <source>Choose a cell to see its attempts.</source>
        <translation>셀을 고르면 시도가 표시됩니다.</translation>
    </message>
    <message>
        <source>Hand-in</source>
        <translation>제출 파일</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>제출 파일 폴더 선택</translation>
    </message>
    <message>
        <source>Export your hand-in…</source>
        <translation>제출 파일 내보내기…</translation>
    </message>
    <message>
        <source>Mark hand-ins…</source>
        <translation>제출 파일 채점…</translation>
    </message>
    <message>
        <source>Your hand-in is in %1.</source>
        <translation>제출 파일을 %1에 저장했습니다.</translation>
    </message>
    <message>
        <source>“%1” passed in another version of Passo, whose results differ. It fails in this one, and is not counted as wrong.</source>
        <translation>“%1” 문제는 계산 결과가 다른 Passo 버전에서 통과했습니다. 이 버전에서는 통과하지 못하지만 오답으로 세지 않습니다.</translation>
    </message>
    <message>
        <source>Files passed over, because they are no hand-ins: %1</source>
        <translation>제출 파일이 아니어서 건너뛴 파일: %1개</translation>
    </message>
    <message>
        <source>The folder “%1” holds no hand-ins.</source>
        <translation>“%1” 폴더에 제출 파일이 없습니다.</translation>
    </message>
    <message>
        <source>“%1” was passed over, because it is no hand-in.</source>
        <translation>“%1”은(는) 제출 파일이 아니어서 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>up to %1, from your teacher</source>
        <translation>최대 %1, 선생님이 채점</translation>
    </message>
    <message>
        <source>Solved: %1 of %2. Points: %3 of %4. Lessons not begun: %5.</source>
        <translation>푼 문제: %1/%2. 점수: %3/%4. 시작하지 않은 레슨: %5.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>인쇄…</translation>
    </message>
    <message>
        <source>Summary and hand-in…</source>
        <translation>요약 및 제출…</translation>
    </message>
    <message>
        <source>Points: %1 of %2. Attempts: %3.</source>
        <translation>점수: %1/%2. 시도: %3.</translation>
    </message>
    <message>
        <source>“%1” was changed after it had been solved. The answer fails now, and is not counted as wrong.</source>
        <translation>“%1” 문제는 푼 뒤에 바뀌었습니다. 그 답은 지금은 통과하지 못하지만 오답으로 세지 않습니다.</translation>
    </message>
</context>
<context>
    <name>measurements</name>
    <message>
        <source>It is not text in the encoding %1.</source>
        <translation>%1 인코딩의 텍스트가 아닙니다.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>인코딩</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>구분 기호</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>소수점 기호</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>탭</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>세미콜론</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>쉼표</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>세로 막대</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>공백</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>마침표</translation>
    </message>
    <message>
        <source>Import measurements</source>
        <translation>측정값 가져오기</translation>
    </message>
    <message>
        <source>Count the time from the first row</source>
        <translation>첫 행의 시간을 0으로 맞추기</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Measured values</source>
        <translation>측정값</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>비교 대상</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Unit of “%1”</source>
        <translation>“%1”의 단위</translation>
    </message>
    <message>
        <source>Choose the unit</source>
        <translation>단위 선택</translation>
    </message>
    <message>
        <source>Rows read: %1.</source>
        <translation>%1개 행을 읽었습니다.</translation>
    </message>
    <message>
        <source>%1 Choose under “%2” above.</source>
        <translation>%1 위의 “%2”에서 선택하십시오.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>단위 없음</translation>
    </message>
    <message>
        <source>The time and the values need a column each.</source>
        <translation>시간과 값은 서로 다른 열이어야 합니다.</translation>
    </message>
    <message>
        <source>Passo can&apos;t convert the unit of “%1” to the one it is compared with. Choose another quantity, or say which unit is meant.</source>
        <translation>“%1”의 단위를 비교 대상의 단위로 바꿀 수 없습니다. 다른 물리량을 고르거나 단위를 지정하십시오.</translation>
    </message>
    <message>
        <source>No row has both a time and a value.</source>
        <translation>시간과 값이 모두 있는 행이 없습니다.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>붙여넣기…</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>클립보드</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Line %1 can be split as “%2” or as “%3”.</source>
        <translation>%1번째 줄은 “%2” 또는 “%3” 두 가지로 나눌 수 있습니다.</translation>
    </message>
    <message>
        <source>In line %1, “%2” may have three decimals, or mean %3.</source>
        <translation>%1번째 줄의 “%2” 값은 소수 셋째 자리까지의 수일 수도 있고 %3일 수도 있습니다.</translation>
    </message>
    <message>
        <source>It has more than %1 columns.</source>
        <translation>열이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, but the header has only %3.</source>
        <translation>%1번째 줄에는 셀이 %2개 있지만 머리글에는 %3개뿐입니다.</translation>
    </message>
    <message>
        <source>Cells that are no numbers are not plotted. Their count is %1, and the first is “%2” in line %3.</source>
        <translation>숫자가 아닌 셀 %1개는 그래프에서 빠집니다. 첫 번째는 원본 %3번째 줄의 “%2”입니다.</translation>
    </message>
    <message>
        <source>It has more than %1 lines.</source>
        <translation>행이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>It has more than %1 cells.</source>
        <translation>셀이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>The quotation mark in line %1 is never closed.</source>
        <translation>%1번째 줄의 따옴표가 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>It has no rows of numbers.</source>
        <translation>숫자로 된 행이 없습니다.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>측정값</translation>
    </message>
    <message>
        <source>RMS %1</source>
        <translation>RMS %1</translation>
    </message>
    <message>
        <source>%1 Choose with %2 %3.</source>
        <translation>%1 %2 %3 옵션으로 선택하십시오.</translation>
    </message>
    <message>
        <source>Its encoding can&apos;t be told from its words.</source>
        <translation>파일에 있는 단어만으로는 인코딩을 알 수 없습니다.</translation>
    </message>
    <message>
        <source>It is damaged, or was not saved or copied to its end.</source>
        <translation>파일이 손상되었거나 끝까지 저장 또는 복사되지 않았습니다.</translation>
    </message>
    <message>
        <source>It is protected by a password. Save it again without one.</source>
        <translation>암호로 보호되어 있습니다. 암호 없이 다시 저장하세요.</translation>
    </message>
    <message>
        <source>It holds more than %1 files.</source>
        <translation>안에 든 파일이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>Unpacked, “%1” in it is larger than %2 MB.</source>
        <translation>압축을 풀면 안에 든 “%1”의 크기가 %2 MB를 넘습니다.</translation>
    </message>
    <message>
        <source>It is packed in a way that Passo doesn&apos;t read. Unpack it first.</source>
        <translation>Passo가 읽지 못하는 방식으로 압축되어 있습니다. 먼저 압축을 푸세요.</translation>
    </message>
    <message>
        <source>The header also says: %1.</source>
        <translation>머리글에 다음 값도 있습니다: %1.</translation>
    </message>
    <message>
        <source>The interval between rows must be more than 0.</source>
        <translation>행 사이의 간격은 0보다 커야 합니다.</translation>
    </message>
    <message>
        <source>In “%1” a comma may be a decimal mark, or stand between two values.</source>
        <translation>“%1”의 쉼표는 소수점일 수도 있고 두 값의 구분 기호일 수도 있습니다.</translation>
    </message>
    <message>
        <source>It is an archive with no CSV or text file in it. If it holds a workbook, unpack that first. Otherwise export the table as CSV.</source>
        <translation>CSV나 텍스트 파일이 없는 압축 파일입니다. 통합 문서가 들어 있다면 먼저 압축을 푸세요. 그렇지 않으면 표를 CSV로 내보내세요.</translation>
    </message>
    <message>
        <source>Passo doesn&apos;t read .xlsb. Save it as .xlsx.</source>
        <translation>Passo는 .xlsb를 읽지 못합니다. .xlsx로 저장하세요.</translation>
    </message>
    <message>
        <source>It is a document without any sheet of cells.</source>
        <translation>시트가 하나도 없는 문서입니다.</translation>
    </message>
    <message>
        <source>Line %1 is empty, so it can&apos;t be the header.</source>
        <translation>%1번째 줄은 비어 있어 머리글이 될 수 없습니다.</translation>
    </message>
    <message>
        <source>Lines without the usual labels are left out. Their count is %1, and the first is line %2.</source>
        <translation>다른 줄과 같은 이름표가 없는 줄은 제외합니다. 모두 %1개이며 첫 번째는 %2번째 줄입니다.</translation>
    </message>
    <message>
        <source>It is text, which has no sheets to choose from.</source>
        <translation>텍스트 파일이므로 선택할 시트가 없습니다.</translation>
    </message>
    <message>
        <source>It has no sheet “%1”.</source>
        <translation>“%1” 시트가 없습니다.</translation>
    </message>
    <message>
        <source>It is not a table, but a file of the kind %1. Export the table as CSV from the program that made it.</source>
        <translation>표가 아니라 %1 형식의 파일입니다. 이 파일을 만든 프로그램에서 표를 CSV로 내보내세요.</translation>
    </message>
    <message>
        <source>Its cells hold more than %1 MB of text.</source>
        <translation>셀에 든 텍스트가 %1 MB를 넘습니다.</translation>
    </message>
    <message>
        <source>It is damaged, protected by a password, or another document than a workbook. If a spreadsheet opens it, save it as .xlsx.</source>
        <translation>손상되었거나, 암호로 보호되어 있거나, 통합 문서가 아닙니다. 스프레드시트에서 열린다면 .xlsx로 저장하세요.</translation>
    </message>
    <message>
        <source>In an .xls file, cells with a formula, a date or a time are read as empty. To get them, save it as .xlsx.</source>
        <translation>.xls 파일에서 수식, 날짜, 시각이 든 셀은 빈 셀로 읽습니다. 이 값이 필요하면 .xlsx로 저장하세요.</translation>
    </message>
    <message>
        <source>Some formulas were saved without their results. Open it in a spreadsheet, and save it again.</source>
        <translation>일부 수식이 결과 없이 저장되었습니다. 스프레드시트에서 열어 다시 저장하세요.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>First time</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Equal intervals</source>
        <translation>일정한 간격</translation>
    </message>
    <message>
        <source>Give the time between two rows, such as 0.02 or 1/30, or choose a column for the time.</source>
        <translation>두 행 사이의 시간을 0.02나 1/30처럼 입력하거나 시간 열을 선택하세요.</translation>
    </message>
    <message>
        <source>The file gives no unit for “%1”. Choose the one that is meant.</source>
        <translation>파일에 “%1”의 단위가 없습니다. 알맞은 단위를 선택하세요.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>Line with the names of the columns</source>
        <translation>열 이름이 있는 줄</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>머리글 없음</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1번째 줄</translation>
    </message>
    <message>
        <source>This is “%1”. --sheet picks another: %2.</source>
        <translation>읽은 시트는 “%1”입니다. --sheet로 다른 시트를 고를 수 있습니다: %2.</translation>
    </message>
    <message>
        <source>%1 Convert the file with “passo table” first.</source>
        <translation>%1 먼저 “passo table”로 파일을 변환하십시오.</translation>
    </message>
    <message>
        <source>This is “%1”. “passo table --sheet” converts another: %2.</source>
        <translation>읽은 시트는 “%1”입니다. “passo table --sheet”로 다른 시트를 변환할 수 있습니다: %2.</translation>
    </message>
    <message>
        <source>A quantity has one measurement, so “%1” has replaced “%2”. Undo brings it back.</source>
        <translation>물리량마다 측정값은 하나이므로 “%2”을(를) “%1”(으)로 바꿨습니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>Reset all parameters</source>
        <translation>모든 매개변수 초기화</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>재생 속도</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>브러시 크기</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>전환</translation>
    </message>
    <message>
        <source>Previous branch</source>
        <translation>이전 분기</translation>
    </message>
    <message>
        <source>Next branch</source>
        <translation>다음 분기</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>비교 대상</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>나란히 보기</translation>
    </message>
    <message>
        <source>Rename this branch…</source>
        <translation>이 분기 이름 바꾸기…</translation>
    </message>
    <message>
        <source>Delete this branch</source>
        <translation>이 분기 삭제</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>다시 실행: %1</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>실행 취소: %1</translation>
    </message>
    <message>
        <source>Select the next object</source>
        <translation>다음 대상 선택</translation>
    </message>
    <message>
        <source>Select the previous object</source>
        <translation>이전 대상 선택</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>선택 해제</translation>
    </message>
    <message>
        <source>Reset the scenario</source>
        <translation>시나리오 초기화</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>키보드 단축키</translation>
    </message>
    <message>
        <source>About Passo</source>
        <translation>Passo 정보</translation>
    </message>
    <message>
        <source>Show while presenting</source>
        <translation>프레젠테이션 중 표시</translation>
    </message>
    <message>
        <source>Playback buttons</source>
        <translation>재생 버튼</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>프레젠테이션</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>화면 가리기</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>책갈피 추가</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>다음 책갈피</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>이전 책갈피</translation>
    </message>
    <message>
        <source>Reveal what follows</source>
        <translation>이어지는 내용 공개</translation>
    </message>
    <message>
        <source>Clicker takes single steps</source>
        <translation>프레젠터로 한 스텝씩 이동</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>스포트라이트</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>펜</translation>
    </message>
    <message>
        <source>Wipe the drawing</source>
        <translation>그린 내용 지우기</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>재생(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Branches</source>
        <translation>분기(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Lecture</source>
        <translation>강의(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Restore the default layout</source>
        <translation>기본 레이아웃 복원</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>재생/일시 정지</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>더 빠르게</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>더 느리게</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>거꾸로 재생</translation>
    </message>
    <message>
        <source>Run until the next bounce</source>
        <translation>다음 튕김까지 실행</translation>
    </message>
    <message>
        <source>Run until a value…</source>
        <translation>지정한 값까지 실행…</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>한 스텝 앞으로</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>한 스텝 뒤로</translation>
    </message>
    <message>
        <source>Forward by %1 steps</source>
        <translation>%1스텝 앞으로</translation>
    </message>
    <message>
        <source>Back by %1 steps</source>
        <translation>%1스텝 뒤로</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>처음으로 이동</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>끝으로 이동</translation>
    </message>
    <message>
        <source>Go to step…</source>
        <translation>지정한 스텝으로 이동…</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>자</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>각도기</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>초시계</translation>
    </message>
    <message>
        <source>Start or stop the stopwatch</source>
        <translation>초시계 시작/정지</translation>
    </message>
    <message>
        <source>Components of arrows</source>
        <translation>벡터의 성분</translation>
    </message>
    <message>
        <source>Values of arrows</source>
        <translation>벡터의 값</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>궤적</translation>
    </message>
    <message>
        <source>Strobe marks</source>
        <translation>스트로보 표시</translation>
    </message>
    <message>
        <source>Grid and axes</source>
        <translation>모눈과 좌표축</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>에너지 막대</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>코스(&amp;C)</translation>
    </message>
    <message>
        <source>Move or resize a panel</source>
        <translation>패널 이동 또는 크기 조절</translation>
    </message>
    <message>
        <source>Run again with these values</source>
        <translation>이 값으로 다시 실행</translation>
    </message>
    <message>
        <source>Prog&amp;ram</source>
        <translation>프로그램(&amp;R)</translation>
    </message>
    <message>
        <source>Add a text slide</source>
        <translation>텍스트 슬라이드 추가</translation>
    </message>
    <message>
        <source>Clicker walks the phases</source>
        <translation>프레젠터로 한 단계씩 이동</translation>
    </message>
    <message>
        <source>Fit view</source>
        <translation>화면 맞춤</translation>
    </message>
</context>
<context>
    <name>notices</name>
    <message>
        <source>This step could not be computed: %1</source>
        <translation>이 스텝을 계산할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>After step %1 the numbers grow beyond all bounds, so the run stops here. Go back and change a parameter to keep them in check.</source>
        <translation>스텝 %1 이후에는 값이 한없이 커지므로 여기서 실행을 멈춥니다. 이전으로 돌아가 값이 발산하지 않도록 매개변수를 바꾸십시오.</translation>
    </message>
    <message>
        <source>Computing the way to step %1…</source>
        <translation>스텝 %1까지 계산하는 중…</translation>
    </message>
    <message>
        <source>Step %1 fails in line %2, so the run stops before it.</source>
        <translation>스텝 %1의 %2번째 줄에서 오류가 발생하여 그 앞에서 멈춥니다.</translation>
    </message>
    <message>
        <source>The program fails in line %1.</source>
        <translation>프로그램의 %1번째 줄에서 오류가 발생했습니다.</translation>
    </message>
</context>
<context>
    <name>parameters</name>
    <message>
        <source>While running</source>
        <translation>실행 중 변경 가능</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>초기 설정</translation>
    </message>
    <message>
        <source>A change acts from the current step on.</source>
        <translation>변경 사항은 현재 스텝부터 적용됩니다.</translation>
    </message>
    <message>
        <source>A change starts a new branch from step 0.</source>
        <translation>변경하면 스텝 0부터 새 분기가 시작됩니다.</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 초기화</translation>
    </message>
    <message>
        <source>Show %1 while presenting</source>
        <translation>프레젠테이션 중 %1 표시</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Decides all the random numbers. The same seed always gives the same run.</source>
        <translation>모든 난수를 결정합니다. 시드가 같으면 실행 결과도 항상 같습니다.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>프리셋</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Apply from the start</source>
        <translation>처음부터 적용</translation>
    </message>
    <message>
        <source>%1 from step %2</source>
        <translation>스텝 %2부터 %1</translation>
    </message>
    <message>
        <source>Range: %1 to %2. This exercise starts with %3.</source>
        <translation>범위: %1~%2. 이 문제의 시작값: %3.</translation>
    </message>
    <message>
        <source>Range: %1 to %2. Default: %3.</source>
        <translation>범위: %1~%2. 기본값: %3.</translation>
    </message>
    <message>
        <source>Hold Shift for finer steps.</source>
        <translation>Shift를 누르면 더 세밀하게 조절합니다.</translation>
    </message>
    <message>
        <source>Use the value %1</source>
        <translation>%1 값 사용</translation>
    </message>
    <message>
        <source>This value was not taken.</source>
        <translation>이 값은 적용되지 않았습니다.</translation>
    </message>
    <message>
        <source>Values of the selection</source>
        <translation>선택한 대상의 값</translation>
    </message>
</context>
<context>
    <name>playback</name>
    <message>
        <source>Step %1</source>
        <translation>스텝 %1</translation>
    </message>
    <message>
        <source>really %1</source>
        <translation>실제 %1</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>다시 실행</translation>
    </message>
</context>
<context>
    <name>plots</name>
    <message>
        <source>Horizontal axis</source>
        <translation>가로축</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>물리량</translation>
    </message>
    <message>
        <source>Select something in the scene to plot its values.</source>
        <translation>장면에서 대상을 선택하면 그 값을 그래프로 그릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>표</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Copies the selected rows, or all of them, for a spreadsheet.</source>
        <translation>선택한 행 또는 모든 행을 스프레드시트용으로 복사합니다.</translation>
    </message>
    <message>
        <source>Copying the table</source>
        <translation>표 복사 중</translation>
    </message>
    <message>
        <source>Steps %1 to %2 are on the clipboard.</source>
        <translation>스텝 %1부터 %2까지 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>Goal: at least %1</source>
        <translation>목표: %1 이상</translation>
    </message>
    <message>
        <source>Goal: at most %1</source>
        <translation>목표: %1 이하</translation>
    </message>
    <message>
        <source>Goal: %1 to %2</source>
        <translation>목표: %1~%2</translation>
    </message>
    <message>
        <source>Magnified: the values vary by only %1 %.</source>
        <translation>확대됨: 값의 변화는 %1 %에 불과합니다.</translation>
    </message>
    <message>
        <source>Magnified (%1): the values vary by only %2 %.</source>
        <translation>확대됨(%1): 값의 변화는 %2 %에 불과합니다.</translation>
    </message>
    <message>
        <source>What the exercise asks for is hidden until it is solved.</source>
        <translation>문제에서 묻는 값은 풀 때까지 숨겨집니다.</translation>
    </message>
</context>
<context>
    <name>program</name>
    <message>
        <source>Click a line&apos;s number, or press F4 in the line, to run until it next runs.</source>
        <translation>줄 번호를 클릭하거나 그 줄에서 F4를 누르면 그 줄이 다음에 실행될 때까지 진행합니다.</translation>
    </message>
    <message>
        <source>Tab indents. Esc leaves the editor.</source>
        <translation>Tab으로 들여쓰고, Esc로 편집기에서 나갑니다.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>일치: %1개</translation>
    </message>
    <message>
        <source>No program is open. The Program menu starts a new one, or opens the rule of a scenario as Python.</source>
        <translation>열린 프로그램이 없습니다. “프로그램” 메뉴에서 새로 만들거나 시나리오의 규칙을 Python으로 열 수 있습니다.</translation>
    </message>
    <message>
        <source>Replace the full-width characters</source>
        <translation>전각 문자 바꾸기</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Run the changed text first, so that its lines are those of the run.</source>
        <translation>줄이 실행 내용과 일치하도록 바뀐 코드를 먼저 실행하십시오.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작하는 중…</translation>
    </message>
    <message>
        <source>Changed. Ctrl+Enter runs it.</source>
        <translation>변경되었습니다. Ctrl+Enter로 실행합니다.</translation>
    </message>
    <message>
        <source>Previous line, over calls</source>
        <translation>이전 줄(호출 건너뛰기)</translation>
    </message>
    <message>
        <source>Next line, over calls</source>
        <translation>다음 줄(호출 건너뛰기)</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>다음 줄</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>이전 줄</translation>
    </message>
    <message>
        <source>New program</source>
        <translation>새 프로그램</translation>
    </message>
    <message>
        <source>Edit this rule</source>
        <translation>이 규칙 편집</translation>
    </message>
    <message>
        <source>Open a .py file…</source>
        <translation>.py 파일 열기…</translation>
    </message>
    <message>
        <source>Python programs</source>
        <translation>Python 프로그램</translation>
    </message>
    <message>
        <source>Save as a .py file…</source>
        <translation>.py 파일로 저장…</translation>
    </message>
    <message>
        <source>Run the program</source>
        <translation>프로그램 실행</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>추천 항목</translation>
    </message>
</context>
<context>
    <name>program help</name>
    <message>
        <source>Passo calls it once for each step.</source>
        <translation>Passo가 스텝마다 한 번 호출합니다.</translation>
    </message>
    <message>
        <source>Passo calls it for the picture. Whatever it changes is discarded.</source>
        <translation>Passo가 그림을 그릴 때 호출합니다. 여기서 바꾼 내용은 모두 버려집니다.</translation>
    </message>
    <message>
        <source>The length of a step in seconds. Without it, time counts steps.</source>
        <translation>한 스텝의 길이(초)입니다. 없으면 시간을 스텝 수로 셉니다.</translation>
    </message>
    <message>
        <source>Passo calls it when you press the mouse button in the scene.</source>
        <translation>장면에서 마우스 버튼을 누르면 Passo가 호출합니다.</translation>
    </message>
    <message>
        <source>Passo calls it again and again while you hold the mouse button in the scene.</source>
        <translation>장면에서 마우스 버튼을 누르고 있는 동안 Passo가 계속 호출합니다.</translation>
    </message>
    <message>
        <source>Passo calls it for a letter, a digit or an arrow key, such as “a” or “left”.</source>
        <translation>“a”나 “left” 같은 문자 키, 숫자 키, 방향키를 누르면 Passo가 호출합니다.</translation>
    </message>
    <message>
        <source>A number that you can set in the form.</source>
        <translation>양식에서 설정할 수 있는 수입니다.</translation>
    </message>
    <message>
        <source>True or False, as a check box in the form.</source>
        <translation>True 또는 False이며, 양식에 체크 상자로 표시됩니다.</translation>
    </message>
    <message>
        <source>One of several words, as a list in the form.</source>
        <translation>여러 단어 중 하나이며, 양식에 목록으로 표시됩니다.</translation>
    </message>
    <message>
        <source>A vector. It has + − * /, length, unit, limit, dot, cross and rotated.</source>
        <translation>벡터입니다. + − * /, length, unit, limit, dot, cross, rotated를 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Cells that hold 0 to 255. Use grid[x, y], inside, count and copy.</source>
        <translation>0~255의 값을 담는 셀입니다. grid[x, y], inside, count, copy를 사용하십시오.</translation>
    </message>
    <message>
        <source>A random number from 0 to 1 that changes smoothly with its arguments.</source>
        <translation>인수에 따라 부드럽게 변하는 0~1의 난수입니다.</translation>
    </message>
    <message>
        <source>The part of the plane that the picture shows.</source>
        <translation>평면에서 그림에 보이는 부분입니다.</translation>
    </message>
    <message>
        <source>Shows points with three coordinates in perspective.</source>
        <translation>좌표가 세 개인 점을 원근법으로 표시합니다.</translation>
    </message>
    <message>
        <source>Draws a disc. With of=, a click on it selects that object.</source>
        <translation>채워진 원을 그립니다. of=를 지정하면 원을 클릭할 때 그 객체가 선택됩니다.</translation>
    </message>
    <message>
        <source>Draws a straight line.</source>
        <translation>직선을 그립니다.</translation>
    </message>
    <message>
        <source>Draws a vector from a point.</source>
        <translation>한 점에서 시작하는 벡터를 그립니다.</translation>
    </message>
    <message>
        <source>Draws a filled rectangle from one corner.</source>
        <translation>한 꼭짓점을 기준으로 채워진 직사각형을 그립니다.</translation>
    </message>
    <message>
        <source>Draws a filled shape with these corners.</source>
        <translation>주어진 꼭짓점으로 채워진 도형을 그립니다.</translation>
    </message>
    <message>
        <source>Draws a line through these points.</source>
        <translation>주어진 점들을 지나는 선을 그립니다.</translation>
    </message>
    <message>
        <source>Writes words or a number into the picture.</source>
        <translation>그림에 글자나 수를 씁니다.</translation>
    </message>
    <message>
        <source>Draws a grid, with one colour for each value and row 0 at the top.</source>
        <translation>값마다 색을 하나씩 써서 격자를 그립니다. 0행이 맨 위입니다.</translation>
    </message>
    <message>
        <source>Lets a function assign to a variable of the whole program.</source>
        <translation>함수 안에서 프로그램 전체의 변수에 값을 대입할 수 있게 합니다.</translation>
    </message>
    <message>
        <source>Writes a line under the program. It rewinds with its step.</source>
        <translation>프로그램 아래에 한 줄을 출력합니다. 스텝을 되감으면 출력도 되감깁니다.</translation>
    </message>
    <message>
        <source>The whole numbers from start up to stop, without stop itself.</source>
        <translation>start부터 stop 직전까지의 정수입니다. stop은 포함하지 않습니다.</translation>
    </message>
    <message>
        <source>The number of elements. The last index is one less.</source>
        <translation>요소의 개수입니다. 마지막 인덱스는 이보다 1 작습니다.</translation>
    </message>
    <message>
        <source>Random numbers that follow the run&apos;s seed: random, uniform, randint, randrange, choice, choices, sample, shuffle and gauss.</source>
        <translation>실행의 시드를 따르는 난수입니다. random, uniform, randint, randrange, choice, choices, sample, shuffle, gauss가 있습니다.</translation>
    </message>
    <message>
        <source>Mathematical functions. Angles are in radians.</source>
        <translation>수학 함수입니다. 각도의 단위는 라디안입니다.</translation>
    </message>
    <message>
        <source>Passo calls it while you drag a shape that was drawn with of=thing.</source>
        <translation>of=thing으로 그린 도형을 끄는 동안 Passo가 호출합니다.</translation>
    </message>
    <message>
        <source>The pace of playback in a program without dt.</source>
        <translation>dt가 없는 프로그램의 재생 속도입니다.</translation>
    </message>
    <message>
        <source>Gives a variable a unit and a name in plots and tables.</source>
        <translation>변수에 그래프와 표에서 쓸 단위와 이름을 붙입니다.</translation>
    </message>
    <message>
        <source>Offers these values of the parameters in the form.</source>
        <translation>이 매개변수 값들을 양식에서 고를 수 있게 합니다.</translation>
    </message>
    <message>
        <source>Names the tool that calls on_press and on_drag.</source>
        <translation>on_press와 on_drag를 호출하는 도구의 이름을 정합니다.</translation>
    </message>
    <message>
        <source>Tints the whole picture.</source>
        <translation>그림 전체에 옅은 색을 입힙니다.</translation>
    </message>
    <message>
        <source>Fills the picture up to this height.</source>
        <translation>그림을 이 높이까지 채웁니다.</translation>
    </message>
    <message>
        <source>The shapes after it go into a diagram beside the picture.</source>
        <translation>이후의 도형은 그림 옆의 도표에 그려집니다.</translation>
    </message>
    <message>
        <source>A point that sets a slider when you drag it. The function place gives the point for each value.</source>
        <translation>끌면 슬라이더 값이 바뀌는 점입니다. 함수 place는 각 값에 해당하는 점을 돌려줍니다.</translation>
    </message>
    <message>
        <source>Draws a spring.</source>
        <translation>용수철을 그립니다.</translation>
    </message>
    <message>
        <source>Passo calls it when you change a live parameter.</source>
        <translation>실행 중에 매개변수를 바꾸면 Passo가 호출합니다.</translation>
    </message>
</context>
<context>
    <name>python</name>
    <message>
        <source>`%1` is a parameter, so only the form may change it. Copy it into a variable with another name.</source>
        <translation>`%1`은(는) 매개변수이므로 양식에서만 바꿀 수 있습니다. 다른 이름의 변수에 복사하십시오.</translation>
    </message>
    <message>
        <source>`dt` is the length of every step, so a function can&apos;t change it. Use a variable with another name.</source>
        <translation>`dt`는 모든 스텝의 길이이므로 함수에서 바꿀 수 없습니다. 다른 이름의 변수를 사용하십시오.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>셀 %1</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>객체 %1</translation>
    </message>
    <message>
        <source>A program in Python.</source>
        <translation>Python으로 작성한 프로그램입니다.</translation>
    </message>
    <message>
        <source>Control the program</source>
        <translation>프로그램 조작</translation>
    </message>
    <message>
        <source>There is no colour %1. These exist: %2.</source>
        <translation>%1 색은 없습니다. 쓸 수 있는 색은 %2입니다.</translation>
    </message>
    <message>
        <source>Drawing works only while `draw()` runs. Move this line into `def draw():`.</source>
        <translation>그리기는 `draw()`가 실행되는 동안에만 할 수 있습니다. 이 줄을 `def draw():` 안으로 옮기십시오.</translation>
    </message>
    <message>
        <source>`of=` takes an object of one of your own classes, not `%1`.</source>
        <translation>`of=`에는 `%1`이(가) 아니라 직접 만든 클래스의 객체가 필요합니다.</translation>
    </message>
    <message>
        <source>The picture has too many shapes. Draw fewer, or use `cells` for a grid.</source>
        <translation>그림에 도형이 너무 많습니다. 개수를 줄이거나, 격자에는 `cells`를 사용하십시오.</translation>
    </message>
    <message>
        <source>Some shapes are left out, because their numbers are huge or `nan`.</source>
        <translation>일부 도형은 값이 너무 크거나 `nan`이어서 그리지 않았습니다.</translation>
    </message>
    <message>
        <source>The arguments don&apos;t fit. Write `%1`.</source>
        <translation>인수가 맞지 않습니다. `%1` 형식으로 쓰십시오.</translation>
    </message>
    <message>
        <source>True, so its block runs.</source>
        <translation>참이므로 블록을 실행합니다.</translation>
    </message>
    <message>
        <source>False, so its block is skipped.</source>
        <translation>거짓이므로 블록을 건너뜁니다.</translation>
    </message>
    <message>
        <source>No element is left, so the loop ends.</source>
        <translation>남은 요소가 없으므로 반복문이 끝납니다.</translation>
    </message>
    <message>
        <source>The function returns %1.</source>
        <translation>함수가 %1을(를) 반환합니다.</translation>
    </message>
    <message>
        <source>No variable gets a new value.</source>
        <translation>새 값을 받는 변수가 없습니다.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1번째 줄</translation>
    </message>
    <message>
        <source>No line touched it in this step.</source>
        <translation>이 스텝에서는 이 대상을 다룬 줄이 없습니다.</translation>
    </message>
    <message>
        <source>No line ran. Define step() to make something happen.</source>
        <translation>실행된 줄이 없습니다. 동작하게 하려면 step()을 정의하십시오.</translation>
    </message>
    <message>
        <source>A parameter is declared outside all functions, on a line of its own, as in `k = slider(5, 0, 10)`.</source>
        <translation>매개변수는 `k = slider(5, 0, 10)`처럼 모든 함수의 바깥에서 별도의 줄에 선언합니다.</translation>
    </message>
    <message>
        <source>Every run has a parameter `seed` already. Choose another name.</source>
        <translation>모든 실행에는 이미 `seed` 매개변수가 있습니다. 다른 이름을 고르십시오.</translation>
    </message>
    <message>
        <source>The program&apos;s variable “%1”.</source>
        <translation>프로그램의 변수 “%1”입니다.</translation>
    </message>
    <message>
        <source>A slider is written `slider(value, low, high)`, and its value must lie between the other two.</source>
        <translation>슬라이더는 `slider(value, low, high)` 형식으로 쓰며, 값은 나머지 두 수 사이에 있어야 합니다.</translation>
    </message>
    <message>
        <source>This `choice` declares a parameter, as in `choice(&quot;a&quot;, &quot;b&quot;)`. To pick at random, write `random.choice`.</source>
        <translation>이 `choice`는 `choice(&quot;a&quot;, &quot;b&quot;)`처럼 매개변수를 선언합니다. 무작위로 고르려면 `random.choice`를 쓰십시오.</translation>
    </message>
    <message>
        <source>`dt` is the length of a step in seconds, so it must be a number above 0.</source>
        <translation>`dt`는 한 스텝의 길이(초)이므로 0보다 큰 수여야 합니다.</translation>
    </message>
    <message>
        <source>“%1” has grown beyond all bounds, or is no longer a number. Try a smaller time step.</source>
        <translation>“%1” 값이 한없이 커졌거나 더 이상 수가 아닙니다. 시간 간격을 줄여 보십시오.</translation>
    </message>
    <message>
        <source>Define `draw()` to see a picture here.</source>
        <translation>여기에 그림을 표시하려면 `draw()`를 정의하십시오.</translation>
    </message>
    <message>
        <source>The program prints more than %1 MB at once. Look for a `print` in a loop that never ends.</source>
        <translation>프로그램이 한 번에 %1 MB 넘게 출력합니다. 끝나지 않는 반복문 안에 `print`가 있는지 찾아보십시오.</translation>
    </message>
    <message>
        <source>A single character is needed here, not `%1`.</source>
        <translation>여기에는 `%1`이(가) 아니라 문자 하나가 필요합니다.</translation>
    </message>
    <message>
        <source>Too many arguments for `%1`: it gets %2 and takes at most %3.</source>
        <translation>`%1`의 인수가 너무 많습니다. %2개를 받았지만 최대 %3개까지 받을 수 있습니다.</translation>
    </message>
    <message>
        <source>`%1` has nothing to take from. Check first that the collection isn&apos;t empty.</source>
        <translation>`%1`이(가) 가져올 요소가 없습니다. 컬렉션이 비어 있지 않은지 먼저 확인하십시오.</translation>
    </message>
    <message>
        <source>The argument `%1` is given twice. Remove one of them.</source>
        <translation>인수 `%1`이(가) 두 번 지정되었습니다. 하나를 지우십시오.</translation>
    </message>
    <message>
        <source>This function isn&apos;t defined for `%1`. Check the sign and the size of its argument.</source>
        <translation>이 함수는 `%1`에서 정의되지 않습니다. 인수의 부호와 크기를 확인하십시오.</translation>
    </message>
    <message>
        <source>Each run has its own seed, so that it can be repeated exactly. Remove `random.seed`, and set the seed of the run instead.</source>
        <translation>똑같이 재현할 수 있도록 실행마다 시드가 있습니다. `random.seed`를 지우고 대신 실행의 시드를 설정하십시오.</translation>
    </message>
    <message>
        <source>Passo&apos;s Python has no module `%1`. Use `math`, `random`, lists, or `Vec` and `Grid` from `passo`.</source>
        <translation>Passo의 Python에는 `%1` 모듈이 없습니다. `math`, `random`, 리스트 또는 `passo`의 `Vec`과 `Grid`를 사용하십시오.</translation>
    </message>
    <message>
        <source>`%1` can&apos;t be used at this place. Check the indentation, and the lines around it.</source>
        <translation>이 위치에서는 `%1`을(를) 쓸 수 없습니다. 들여쓰기와 앞뒤 줄을 확인하십시오.</translation>
    </message>
    <message>
        <source>`%1` is already in use before this line. Move the declaration to the top of the function.</source>
        <translation>`%1`은(는) 이 줄보다 앞에서 이미 쓰였습니다. 선언을 함수의 맨 위로 옮기십시오.</translation>
    </message>
    <message>
        <source>Passo&apos;s Python has no `%1`. Try to write this in another way.</source>
        <translation>Passo의 Python에는 `%1`이(가) 없습니다. 다른 방법으로 써 보십시오.</translation>
    </message>
    <message>
        <source>The program is too long or too deeply nested here. Split it into smaller parts.</source>
        <translation>프로그램의 이 부분이 너무 길거나 너무 깊이 중첩되었습니다. 더 작은 부분으로 나누십시오.</translation>
    </message>
    <message>
        <source>This whole number needs more than 64 bits. Use a float, such as 2.0 in place of 2.</source>
        <translation>이 정수는 64비트를 넘습니다. 2 대신 2.0처럼 실수(float)를 사용하십시오.</translation>
    </message>
    <message>
        <source>`%1` has no parameter `%2`, or gets it twice. Check the call against the definition.</source>
        <translation>`%1`에 매개변수 `%2`이(가) 없거나 두 번 전달되었습니다. 호출을 정의와 비교해 보십시오.</translation>
    </message>
    <message>
        <source>Too few arguments for `%1`: it gets %2 and needs %3.</source>
        <translation>`%1`의 인수가 부족합니다. %2개를 받았지만 %3개가 필요합니다.</translation>
    </message>
    <message>
        <source>The method `%1` needs `self` as its first parameter. Add it to the `def`.</source>
        <translation>메서드 `%1`의 첫 번째 매개변수는 `self`여야 합니다. `def`에 추가하십시오.</translation>
    </message>
    <message>
        <source>`%1` gets no value for its parameter `%2`. Add one to the call.</source>
        <translation>`%1`의 매개변수 `%2`에 값이 전달되지 않았습니다. 호출에 값을 추가하십시오.</translation>
    </message>
    <message>
        <source>`%1` is not a function, so it can&apos;t be called. Is an operator such as `*` missing before the bracket?</source>
        <translation>`%1`은(는) 함수가 아니므로 호출할 수 없습니다. 괄호 앞에 `*` 같은 연산자가 빠지지 않았습니까?</translation>
    </message>
    <message>
        <source>The class `%1` has no `__init__`, so it takes no arguments. Check the spelling, with two underscores on each side.</source>
        <translation>클래스 `%1`에는 `__init__`이 없으므로 인수를 받지 않습니다. 양쪽에 밑줄이 두 개씩 있는지 철자를 확인하십시오.</translation>
    </message>
    <message>
        <source>This `assert` doesn&apos;t hold. Check the values that it compares.</source>
        <translation>이 `assert`가 성립하지 않습니다. 비교하는 값을 확인하십시오.</translation>
    </message>
    <message>
        <source>The program raised `%1`, and nothing caught it.</source>
        <translation>프로그램에서 `%1` 예외가 발생했지만 처리되지 않았습니다.</translation>
    </message>
    <message>
        <source>The program was stopped here, because it ran for too long. Look for a loop that never ends.</source>
        <translation>프로그램이 너무 오래 실행되어 여기서 정지했습니다. 끝나지 않는 반복문이 있는지 찾아보십시오.</translation>
    </message>
    <message>
        <source>This divides by zero. Test the divisor first, or add a small number to it.</source>
        <translation>0으로 나누고 있습니다. 나누는 수를 먼저 검사하거나 그 수에 작은 값을 더하십시오.</translation>
    </message>
    <message>
        <source>The result is too large for a float. If the numbers keep growing, try a smaller time step.</source>
        <translation>결과가 실수(float)로 나타내기에 너무 큽니다. 수가 계속 커진다면 시간 간격을 줄여 보십시오.</translation>
    </message>
    <message>
        <source>A negative number to a fractional power is a complex number, which Passo&apos;s Python doesn&apos;t have. Check the sign, or use `abs`.</source>
        <translation>음수를 정수가 아닌 지수로 거듭제곱하면 복소수가 되는데, Passo의 Python에는 복소수가 없습니다. 부호를 확인하거나 `abs`를 사용하십시오.</translation>
    </message>
    <message>
        <source>`inf` and `nan` can&apos;t become whole numbers. Find the step at which the numbers grew out of bounds.</source>
        <translation>`inf`와 `nan`은 정수로 바꿀 수 없습니다. 수가 범위를 벗어난 스텝을 찾아보십시오.</translation>
    </message>
    <message>
        <source>Passo doesn&apos;t know Python&apos;s wording of this error. Print `type(error).__name__` instead.</source>
        <translation>Passo는 이 오류에 대한 Python의 문구를 알지 못합니다. 대신 `type(error).__name__`을 출력하십시오.</translation>
    </message>
    <message>
        <source>The property `%1` can only be read. To assign to it, give it a setter.</source>
        <translation>프로퍼티 `%1`은(는) 읽기만 할 수 있습니다. 값을 대입하려면 세터(setter)를 정의하십시오.</translation>
    </message>
    <message>
        <source>A `Vec` can&apos;t be changed. Make a new one, as in `v = Vec(-v.x, v.y)`.</source>
        <translation>`Vec`은 바꿀 수 없습니다. `v = Vec(-v.x, v.y)`처럼 새로 만드십시오.</translation>
    </message>
    <message>
        <source>`%1` can&apos;t be given an attribute. Only the objects of your own classes can.</source>
        <translation>`%1`에는 속성을 설정할 수 없습니다. 직접 만든 클래스의 객체에만 설정할 수 있습니다.</translation>
    </message>
    <message>
        <source>`is` asks whether two things are one object. To compare numbers, strings or tuples, write `==`.</source>
        <translation>`is`는 둘이 같은 객체인지 검사합니다. 수, 문자열, 튜플을 비교하려면 `==`를 쓰십시오.</translation>
    </message>
    <message>
        <source>The format %1 doesn&apos;t fit `%2`. Check its letter, and the number of values.</source>
        <translation>서식 %1은(는) `%2`에 맞지 않습니다. 서식 문자와 값의 개수를 확인하십시오.</translation>
    </message>
    <message>
        <source>A cell of a grid has two coordinates. Write `grid[x, y]`.</source>
        <translation>격자의 셀에는 좌표가 두 개 있습니다. `grid[x, y]` 형식으로 쓰십시오.</translation>
    </message>
    <message>
        <source>The cell `%1` is outside the grid, whose cells go from `(0, 0)` to `%2`. Test it first with `grid.inside(x, y)`.</source>
        <translation>셀 `%1`은(는) 격자 밖에 있습니다. 셀은 `(0, 0)`부터 `%2`까지입니다. 먼저 `grid.inside(x, y)`로 검사하십시오.</translation>
    </message>
    <message>
        <source>`%1` is a `%2`, which can&apos;t be changed. Build a new one, or use a list.</source>
        <translation>`%1`은(는) `%2` 자료형이므로 바꿀 수 없습니다. 새로 만들거나 리스트를 사용하십시오.</translation>
    </message>
    <message>
        <source>There is no index %1 in `%2`. Its indices go from 0 to %3.</source>
        <translation>`%2`에는 인덱스 %1이(가) 없습니다. 인덱스는 0부터 %3까지입니다.</translation>
    </message>
    <message>
        <source>There is no index %1, because `%2` is empty. Add elements with `append`, or start with a list such as `[0] * 10`.</source>
        <translation>`%2`이(가) 비어 있어서 인덱스 %1이(가) 없습니다. `append`로 요소를 추가하거나 `[0] * 10` 같은 리스트로 시작하십시오.</translation>
    </message>
    <message>
        <source>The index %1 is one too far for `%2`. Counting starts at 0, so the last index is %3.</source>
        <translation>인덱스 %1은(는) `%2`의 범위를 하나 넘습니다. 0부터 세므로 마지막 인덱스는 %3입니다.</translation>
    </message>
    <message>
        <source>A cell of a grid holds a whole number from 0 to 255, not %1.</source>
        <translation>격자의 셀에는 0~255의 정수만 담을 수 있습니다(입력값: %1).</translation>
    </message>
    <message>
        <source>A dict or a set was changed while this loop went through it. Loop over a copy, such as `list(…)`.</source>
        <translation>이 반복문이 순회하는 도중에 딕셔너리나 집합이 바뀌었습니다. `list(…)` 같은 복사본을 순회하십시오.</translation>
    </message>
    <message>
        <source>A number has no elements to go through. To count up to it, write `range(%1)`.</source>
        <translation>수에는 순회할 요소가 없습니다. 그 수까지 세려면 `range(%1)` 형식으로 쓰십시오.</translation>
    </message>
    <message>
        <source>`%1` has no elements to go through. A list, a tuple or a range is needed here.</source>
        <translation>`%1`에는 순회할 요소가 없습니다. 여기에는 리스트, 튜플 또는 range가 필요합니다.</translation>
    </message>
    <message>
        <source>The %1 names here don&apos;t match the number of values in `%2`. Write one name for each value.</source>
        <translation>여기에 있는 이름 %1개가 `%2`의 값 개수와 맞지 않습니다. 값마다 이름을 하나씩 쓰십시오.</translation>
    </message>
    <message>
        <source>Did you mean `%1`?</source>
        <translation>`%1`을(를) 쓰려고 하셨습니까?</translation>
    </message>
    <message>
        <source>`None` is what a function gives when it ends without `return`.</source>
        <translation>함수가 `return` 없이 끝나면 `None`을 반환합니다.</translation>
    </message>
    <message>
        <source>`%1` is of the type `%2`, but `%3` is needed here.</source>
        <translation>`%1`의 자료형은 `%2`인데, 여기에는 `%3`이(가) 필요합니다.</translation>
    </message>
    <message>
        <source>Divide with `//`, or convert it with `int(…)`.</source>
        <translation>`//`로 나누거나 `int(…)`로 변환하십시오.</translation>
    </message>
    <message>
        <source>`%1` can&apos;t work with the value `%2`. Check where that value comes from.</source>
        <translation>`%1`에는 `%2` 값을 쓸 수 없습니다. 그 값이 어디에서 왔는지 확인하십시오.</translation>
    </message>
    <message>
        <source>`%1` can&apos;t be computed: `%2` doesn&apos;t work between the types `%3` and `%4`.</source>
        <translation>`%1`을(를) 계산할 수 없습니다. `%3` 자료형과 `%4` 자료형 사이에는 `%2` 연산을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>For a power, write `**`.</source>
        <translation>거듭제곱에는 `**` 연산자를 쓰십시오.</translation>
    </message>
    <message>
        <source>To call a function, put brackets after its name.</source>
        <translation>함수를 호출하려면 이름 뒤에 괄호를 붙이십시오.</translation>
    </message>
    <message>
        <source>Convert one side with `str(…)` or `float(…)`.</source>
        <translation>한쪽을 `str(…)` 또는 `float(…)`로 변환하십시오.</translation>
    </message>
    <message>
        <source>`%1` isn&apos;t in `%2`. Test it first with `in`.</source>
        <translation>`%2`에 `%1`이(가) 없습니다. 먼저 `in`으로 검사하십시오.</translation>
    </message>
    <message>
        <source>There is no key `%1`. Test it first with `in`, or use `get`.</source>
        <translation>`%1` 키가 없습니다. 먼저 `in`으로 검사하거나 `get`을 사용하십시오.</translation>
    </message>
    <message>
        <source>`%1` has no attribute `%2`.</source>
        <translation>`%1`에는 `%2` 속성이 없습니다.</translation>
    </message>
    <message>
        <source>Check the spelling, and that it gets a value before this line runs.</source>
        <translation>철자가 맞는지, 이 줄이 실행되기 전에 값이 대입되는지 확인하십시오.</translation>
    </message>
    <message>
        <source>`%2` assigns to `%1`, so there `%1` is a local variable, without a value yet. To change the global one, write `global %1` at the top of `%2`.</source>
        <translation>`%2`에서 `%1`에 값을 대입하므로 그 안의 `%1`은(는) 지역 변수이며, 아직 값이 없습니다. 전역 변수를 바꾸려면 `%2`의 맨 위에 `global %1`을(를) 쓰십시오.</translation>
    </message>
    <message>
        <source>`%1` has no value yet. Give it one before this line.</source>
        <translation>`%1`에는 아직 값이 없습니다. 이 줄보다 앞에서 값을 대입하십시오.</translation>
    </message>
    <message>
        <source>The calls or the data are nested too deeply. Look for a function that calls itself without end.</source>
        <translation>호출이나 데이터가 너무 깊이 중첩되었습니다. 자기 자신을 끝없이 호출하는 함수가 있는지 찾아보십시오.</translation>
    </message>
    <message>
        <source>The name `%1` is unknown.</source>
        <translation>`%1`은(는) 알 수 없는 이름입니다.</translation>
    </message>
    <message>
        <source>Write `%1` at the top of the program.</source>
        <translation>프로그램의 맨 위에 `%1`을(를) 쓰십시오.</translation>
    </message>
    <message>
        <source>`%1` can change, so it can&apos;t be a key or an element of a set. Use a tuple instead.</source>
        <translation>`%1`은(는) 바뀔 수 있으므로 키나 집합의 요소가 될 수 없습니다. 대신 튜플을 사용하십시오.</translation>
    </message>
    <message>
        <source>`%1` isn&apos;t a number. Write numbers like 7 or 0.5, and products like 2 * x.</source>
        <translation>`%1`은(는) 수가 아닙니다. 수는 7이나 0.5처럼, 곱은 2 * x처럼 쓰십시오.</translation>
    </message>
    <message>
        <source>This string has a faulty `{…}` or `\`. To get the sign itself, write it twice.</source>
        <translation>이 문자열의 `{…}` 또는 `\` 부분이 잘못되었습니다. 기호 자체를 넣으려면 두 번 쓰십시오.</translation>
    </message>
    <message>
        <source>Python expects `%1` here. Check whether it, a comma or an operator is missing.</source>
        <translation>여기에는 `%1`이(가) 와야 합니다. 이것이나 쉼표, 연산자가 빠지지 않았는지 확인하십시오.</translation>
    </message>
    <message>
        <source>The line ends too early. Complete it.</source>
        <translation>줄이 중간에 끝났습니다. 끝까지 쓰십시오.</translation>
    </message>
    <message>
        <source>Python doesn&apos;t expect `%1` here. Check what comes just before it.</source>
        <translation>여기에는 `%1`이(가) 올 수 없습니다. 바로 앞부분을 확인하십시오.</translation>
    </message>
    <message>
        <source>This can&apos;t be given a value. Put a name, an item or an attribute here.</source>
        <translation>여기에는 값을 대입할 수 없습니다. 이름, 요소 또는 속성을 쓰십시오.</translation>
    </message>
    <message>
        <source>After a colon, the next line must be indented. Add four spaces.</source>
        <translation>콜론 다음 줄은 들여써야 합니다. 공백 네 칸을 넣으십시오.</translation>
    </message>
    <message>
        <source>A single `=` assigns a value. To compare, write `==`.</source>
        <translation>`=` 하나는 값을 대입합니다. 비교하려면 `==`를 쓰십시오.</translation>
    </message>
    <message>
        <source>The bracket `%1` has no partner. Check that each bracket is opened and closed.</source>
        <translation>괄호 `%1`의 짝이 없습니다. 모든 괄호를 열고 닫았는지 확인하십시오.</translation>
    </message>
    <message>
        <source>`%1` is a full-width character. Replace it with the ordinary `%2`.</source>
        <translation>`%1`은(는) 전각 문자입니다. 반각 문자 `%2`(으)로 바꾸십시오.</translation>
    </message>
    <message>
        <source>The character `%1` can&apos;t stand here. Remove it, or type it again as a plain character.</source>
        <translation>문자 `%1`은(는) 여기에 쓸 수 없습니다. 지우거나 일반 문자로 다시 입력하십시오.</translation>
    </message>
    <message>
        <source>The indentation mixes tabs and spaces. Use four spaces for each level.</source>
        <translation>들여쓰기에 탭과 공백이 섞여 있습니다. 한 단계마다 공백 네 칸을 사용하십시오.</translation>
    </message>
    <message>
        <source>This string never ends. Close it with the same quotation mark.</source>
        <translation>이 문자열이 닫히지 않았습니다. 같은 따옴표로 닫으십시오.</translation>
    </message>
    <message>
        <source>The program needs more than %1 MB of memory. Look for a list or a string that is huge or keeps growing.</source>
        <translation>프로그램에 필요한 메모리가 %1 MB를 넘습니다. 아주 크거나 계속 커지는 리스트나 문자열이 있는지 찾아보십시오.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>객체 수</translation>
    </message>
    <message>
        <source>The contents of “%1” change.</source>
        <translation>“%1”의 내용이 바뀝니다.</translation>
    </message>
    <message>
        <source>The lines of the function that it calls come next.</source>
        <translation>호출한 함수의 줄이 이어서 실행됩니다.</translation>
    </message>
    <message>
        <source>`%1` has no value yet.</source>
        <translation>`%1`에는 아직 값이 없습니다.</translation>
    </message>
    <message>
        <source>This line is indented more than the one before it, which opens no block. Align the two: either of them may be the wrong one.</source>
        <translation>이 줄은 앞 줄보다 더 들여쓰기되어 있는데, 앞 줄은 블록을 열지 않습니다. 두 줄을 맞추십시오. 앞 줄이 잘못되었을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Write this outside all functions, on a line of its own, as in `%1`.</source>
        <translation>`%1`처럼 모든 함수의 바깥에 한 줄로 따로 쓰십시오.</translation>
    </message>
    <message>
        <source>A program may have at most %1 presets.</source>
        <translation>프로그램의 프리셋은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>`steps_per_second` must be a number from 0.1 to 10000.</source>
        <translation>`steps_per_second`는 0.1 이상 10000 이하의 수여야 합니다.</translation>
    </message>
    <message>
        <source>`handle` takes the name of a slider, and %1 is none.</source>
        <translation>`handle`에는 슬라이더의 이름이 필요한데, %1은(는) 슬라이더가 아닙니다.</translation>
    </message>
    <message>
        <source>`len` counts elements. For the length of a vector `v`, write `abs(v)`.</source>
        <translation>`len`은 요소의 개수를 셉니다. 벡터 `v`의 길이는 `abs(v)`로 구하십시오.</translation>
    </message>
    <message>
        <source>An exception is raised, so the line is left unfinished.</source>
        <translation>예외가 발생하여 이 줄은 끝까지 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>With `dt`, a run plays in real time, so `steps_per_second` has no effect. Remove one of them.</source>
        <translation>`dt`가 있으면 실시간으로 재생되므로 `steps_per_second`는 효과가 없습니다. 둘 중 하나를 지우십시오.</translation>
    </message>
    <message>
        <source>Passo&apos;s Python doesn&apos;t know whether “%1” is a letter, or what its case is.</source>
        <translation>Passo의 Python은 “%1”이(가) 글자인지, 대문자인지 소문자인지 알지 못합니다.</translation>
    </message>
    <message>
        <source>The angle %1 is too large to compute with. If it has blown up, try a smaller time step.</source>
        <translation>각도 %1은(는) 너무 커서 계산할 수 없습니다. 값이 발산했다면 시간 간격을 줄여 보십시오.</translation>
    </message>
</context>
<context>
    <name>sand</name>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>The number of columns in the grid.</source>
        <translation>격자의 열 수입니다.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>The number of rows in the grid.</source>
        <translation>격자의 행 수입니다.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>채움 비율</translation>
    </message>
    <message>
        <source>The share of the cells that hold sand at the start, chosen at random.</source>
        <translation>처음에 모래가 들어 있는 셀의 비율입니다. 셀은 무작위로 선택됩니다.</translation>
    </message>
    <message>
        <source>Pouring</source>
        <translation>붓는 양</translation>
    </message>
    <message>
        <source>Grains added in each step by the spout at the top centre. 0 turns it off.</source>
        <translation>위쪽 가운데의 주입구에서 스텝마다 추가되는 모래알 수입니다. 0이면 꺼집니다.</translation>
    </message>
    <message>
        <source>Bottom up</source>
        <translation>아래에서 위로</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>좌우 번갈아</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>위에서 아래로</translation>
    </message>
    <message>
        <source>Scan order</source>
        <translation>스캔 순서</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>모래알 수</translation>
    </message>
    <message>
        <source>Moving grains</source>
        <translation>움직이는 모래알</translation>
    </message>
    <message>
        <source>Mean column</source>
        <translation>평균 열 위치</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>셀 %1</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>모래</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>지우개</translation>
    </message>
    <message>
        <source>Falling sand</source>
        <translation>떨어지는 모래</translation>
    </message>
    <message>
        <source>A grain drops if the cell below is empty.</source>
        <translation>아래 셀이 비어 있으면 모래알이 떨어집니다.</translation>
    </message>
    <message>
        <source>Scattering sand</source>
        <translation>흩어지는 모래</translation>
    </message>
    <message>
        <source>Each grain drops left, straight or right by chance.</source>
        <translation>모래알이 왼쪽, 바로 아래, 오른쪽 중 무작위로 떨어집니다.</translation>
    </message>
    <message>
        <source>Sand pile</source>
        <translation>모래 더미</translation>
    </message>
    <message>
        <source>Grains fall, then slide, and a heap grows.</source>
        <translation>모래알이 떨어지고 미끄러지면서 더미가 쌓입니다.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>셀 방문</translation>
    </message>
    <message>
        <source>Is there a grain at (x, y)?</source>
        <translation>(x, y)에 모래알이 있습니까?</translation>
    </message>
    <message>
        <source>Yes, so it takes its turn.</source>
        <translation>예. 따라서 이 모래알의 차례입니다.</translation>
    </message>
    <message>
        <source>Look down</source>
        <translation>아래 확인</translation>
    </message>
    <message>
        <source>Is (x, y + 1) free?</source>
        <translation>(x, y + 1) 셀이 비어 있습니까?</translation>
    </message>
    <message>
        <source>Random draw</source>
        <translation>무작위 뽑기</translation>
    </message>
    <message>
        <source>Draw dx from −1, 0 and 1. Is (x + dx, y + 1) free?</source>
        <translation>−1, 0, 1 중에서 dx를 뽑습니다. (x + dx, y + 1) 셀이 비어 있습니까?</translation>
    </message>
    <message>
        <source>Rest of the scan</source>
        <translation>나머지 스캔</translation>
    </message>
    <message>
        <source>Every other cell takes its turn in the same way.</source>
        <translation>나머지 셀도 모두 같은 방식으로 차례대로 처리합니다.</translation>
    </message>
    <message>
        <source>Cells visited: %1</source>
        <translation>방문한 셀 수: %1</translation>
    </message>
    <message>
        <source>Grains in the grid: %1</source>
        <translation>격자 안의 모래알 수: %1</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>붓기</translation>
    </message>
    <message>
        <source>The spout fills its free cells.</source>
        <translation>주입구가 자기 자리의 빈 셀을 채웁니다.</translation>
    </message>
    <message>
        <source>Width of the spout: %1</source>
        <translation>주입구 너비: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>The grain moves if its target is free.</source>
        <translation>목표 셀이 비어 있으면 모래알이 이동합니다.</translation>
    </message>
    <message>
        <source>The grain stays.</source>
        <translation>모래알이 제자리에 머뭅니다.</translation>
    </message>
    <message>
        <source>The grain has moved.</source>
        <translation>모래알이 이동했습니다.</translation>
    </message>
    <message>
        <source>No, that is outside the grid.</source>
        <translation>아니요, 그곳은 격자 밖입니다.</translation>
    </message>
    <message>
        <source>Yes, that cell is free.</source>
        <translation>예, 그 셀은 비어 있습니다.</translation>
    </message>
    <message>
        <source>No, that cell holds a grain.</source>
        <translation>아니요, 그 셀에는 모래알이 있습니다.</translation>
    </message>
    <message>
        <source>No, that is a wall.</source>
        <translation>아니요, 그곳은 벽입니다.</translation>
    </message>
    <message>
        <source>The order in which a step visits the cells. Going left to right in every row makes a pile lean, which alternating avoids.</source>
        <translation>한 스텝에서 셀을 방문하는 순서입니다. 모든 행을 왼쪽에서 오른쪽으로 방문하면 더미가 한쪽으로 기울지만, 좌우 번갈아 방문하면 이를 피할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Memory for rewinding (MB)</source>
        <translation>되감기용 메모리(MB)</translation>
    </message>
    <message>
        <source>All open scenarios and branches share it. With less, going back takes longer, but no step is lost.</source>
        <translation>열려 있는 모든 시나리오와 분기가 함께 씁니다. 줄이면 되돌아가는 데 더 오래 걸리지만 스텝이 사라지지는 않습니다.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>설정…</translation>
    </message>
</context>
<context>
    <name>snow</name>
    <message>
        <source>Particles</source>
        <translation>입자 수</translation>
    </message>
    <message>
        <source>The size of the pool. Particles are reused, never added or removed.</source>
        <translation>입자 풀(pool)의 크기입니다. 입자는 재사용되며, 추가되거나 제거되지 않습니다.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>시간 간격</translation>
    </message>
    <message>
        <source>How much time passes in one step.</source>
        <translation>한 스텝 동안 흐르는 시간입니다.</translation>
    </message>
    <message>
        <source>Above the view</source>
        <translation>시야 위쪽</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>먼 곳</translation>
    </message>
    <message>
        <source>Birthplace</source>
        <translation>생성 위치</translation>
    </message>
    <message>
        <source>Where a particle starts each new life.</source>
        <translation>입자가 새로 생성될 때마다 출발하는 위치입니다.</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>수명</translation>
    </message>
    <message>
        <source>How long a particle lives. If it is too short, particles vanish in plain sight.</source>
        <translation>입자가 존재하는 시간입니다. 너무 짧으면 입자가 눈앞에서 사라집니다.</translation>
    </message>
    <message>
        <source>Falling speed</source>
        <translation>낙하 속력</translation>
    </message>
    <message>
        <source>The mean downward speed that particles get at birth.</source>
        <translation>입자가 생성될 때 받는 아래쪽 방향의 평균 속력입니다.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>접근 속력</translation>
    </message>
    <message>
        <source>The mean speed towards the camera that particles get at birth.</source>
        <translation>입자가 생성될 때 받는 카메라 방향의 평균 속력입니다.</translation>
    </message>
    <message>
        <source>Sideways speed</source>
        <translation>좌우 속력</translation>
    </message>
    <message>
        <source>The largest speed to the left or right that particles get at birth.</source>
        <translation>입자가 생성될 때 받는 좌우 방향의 최대 속력입니다.</translation>
    </message>
    <message>
        <source>Particle %1</source>
        <translation>입자 %1</translation>
    </message>
    <message>
        <source>Life left</source>
        <translation>남은 수명</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Snowfall</source>
        <translation>내리는 눈</translation>
    </message>
    <message>
        <source>A fixed pool of flakes, reused for ever.</source>
        <translation>정해진 수의 눈송이를 계속 재사용합니다.</translation>
    </message>
    <message>
        <source>Drifting snow</source>
        <translation>날리는 눈</translation>
    </message>
    <message>
        <source>The flakes blow towards the camera.</source>
        <translation>눈송이가 카메라 쪽으로 날아옵니다.</translation>
    </message>
    <message>
        <source>Starfield</source>
        <translation>별이 가득한 우주</translation>
    </message>
    <message>
        <source>The same particles as a flight through space.</source>
        <translation>같은 입자로 우주 비행을 표현합니다.</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>생성</translation>
    </message>
    <message>
        <source>Is life ≤ 0?</source>
        <translation>수명이 다했습니까?</translation>
    </message>
    <message>
        <source>Yes, so it is born again at %1 with velocity %2.</source>
        <translation>예. 따라서 %1 위치에서 %2의 속도로 다시 생성됩니다.</translation>
    </message>
    <message>
        <source>No, so nothing changes.</source>
        <translation>아니요. 따라서 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>The flake is not born yet, so it stays where it is.</source>
        <translation>눈송이가 아직 생성되지 않았으므로 제자리에 머뭅니다.</translation>
    </message>
    <message>
        <source>Ageing</source>
        <translation>수명 감소</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>측면도</translation>
    </message>
    <message>
        <source>The classic pool</source>
        <translation>기본 입자 수</translation>
    </message>
    <message>
        <source>Particles born</source>
        <translation>생성된 입자</translation>
    </message>
    <message>
        <source>This particle is not born yet.</source>
        <translation>이 입자는 아직 생성되지 않았습니다.</translation>
    </message>
    <message>
        <source>life</source>
        <translation>남은 수명</translation>
    </message>
</context>
<context>
    <name>step</name>
    <message>
        <source>Previous phase</source>
        <translation>이전 단계</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>다음 단계</translation>
    </message>
    <message>
        <source>Pause to look inside a step.</source>
        <translation>스텝 내부를 보려면 일시 정지하십시오.</translation>
    </message>
    <message>
        <source>Take a step to see how it is computed. The comma and full stop keys walk through its phases.</source>
        <translation>한 스텝 진행하면 계산 과정을 볼 수 있습니다. 쉼표 키와 마침표 키로 각 단계를 살펴볼 수 있습니다.</translation>
    </message>
    <message>
        <source>%1, from step %2 to step %3</source>
        <translation>%1, 스텝 %2 → %3</translation>
    </message>
    <message>
        <source>The numbers are hidden during this exercise.</source>
        <translation>이 연습 문제를 푸는 동안에는 숫자를 숨깁니다.</translation>
    </message>
    <message>
        <source>Line %1 doesn&apos;t run in the next %2 steps.</source>
        <translation>%1번째 줄은 앞으로 %2스텝 동안 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>No earlier line of this call has changed “%1”.</source>
        <translation>이 호출에서 앞서 “%1”을(를) 바꾼 줄이 없습니다.</translation>
    </message>
    <message>
        <source>No earlier line of any step has changed “%1”.</source>
        <translation>어느 스텝에서도 앞서 “%1”을(를) 바꾼 줄이 없습니다.</translation>
    </message>
    <message>
        <source>Step %1: %2 of %3 lines</source>
        <translation>스텝 %1: %3줄 중 %2번째</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>변수</translation>
    </message>
    <message>
        <source>Click a variable to go back to where it last changed.</source>
        <translation>변수를 클릭하면 그 변수가 마지막으로 바뀐 곳으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>More lines follow. Add “--skip %1” to see them.</source>
        <translation>줄이 더 있습니다. 보려면 “--skip %1” 옵션을 추가하십시오.</translation>
    </message>
    <message>
        <source>The code of this rule</source>
        <translation>이 규칙의 코드</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>수식</translation>
    </message>
    <message>
        <source>With the numbers of this step</source>
        <translation>이 스텝의 수치를 대입한 식</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>No code</source>
        <translation>코드 없음</translation>
    </message>
    <message>
        <source>Python code</source>
        <translation>파이썬 코드</translation>
    </message>
</context>
<context>
    <name>string</name>
    <message>
        <source>Density %1</source>
        <translation>선밀도 %1</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>선밀도</translation>
    </message>
</context>
<context>
    <name>sweep</name>
    <message>
        <source>Outcome</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>유한하지 않음</translation>
    </message>
    <message>
        <source>A sweep tries many values from the current step on, and draws them all in the scene. Click a dot here to open that run as a branch.</source>
        <translation>스윕은 현재 스텝부터 여러 값을 시험하고 그 결과를 모두 장면에 그립니다. 여기에서 점을 클릭하면 해당 실행이 분기로 열립니다.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>매개변수</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>From</source>
        <translation>시작값</translation>
    </message>
    <message>
        <source>To</source>
        <translation>끝값</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>실행 횟수</translation>
    </message>
    <message>
        <source>Start sweep</source>
        <translation>스윕 시작</translation>
    </message>
    <message>
        <source>Start the sweep again to get this outcome.</source>
        <translation>이 결과를 얻으려면 스윕을 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>Unit of the duration</source>
        <translation>지속 시간의 단위</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>로그 간격</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>지속 시간</translation>
    </message>
    <message>
        <source>Sweep of an earlier run: %1</source>
        <translation>이전 실행의 스윕: %1</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>스텝</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>스텝</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
</context>
<context>
    <name>tour</name>
    <message>
        <source>End the tour</source>
        <translation>둘러보기 끝내기</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>둘러보기</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>마침</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>You can return to any step. Drag along the timeline to go back a little, or hold the ← key.</source>
        <translation>어느 스텝으로든 돌아갈 수 있습니다. 타임라인을 드래그하거나 ← 키를 길게 눌러 조금 되돌려 보십시오.</translation>
    </message>
    <message>
        <source>What if “%1” changed at this very step? Type %2 here and press Enter.</source>
        <translation>바로 이 스텝에서 ‘%1’ 값이 바뀌면 어떻게 되겠습니까? 여기에 %2 값을 입력하고 Enter 키를 누르십시오.</translation>
    </message>
    <message>
        <source>Your change has opened a branch, and the old run keeps its lane in the timeline. Play again to see both.</source>
        <translation>값을 바꾸어 분기가 생겼고, 이전 실행은 타임라인에 그대로 남아 있습니다. 다시 재생하면 둘을 함께 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>How is one step computed? Open “%1” to see.</source>
        <translation>한 스텝은 어떻게 계산됩니까? ‘%1’ 패널을 열어 보십시오.</translation>
    </message>
    <message>
        <source>The › button walks through the step, with the formula, the numbers and the code. Finish takes you back to where you were.</source>
        <translation>› 버튼을 누르면 수식, 숫자, 코드와 함께 스텝을 한 단계씩 살펴봅니다. ‘마침’을 누르면 원래 있던 곳으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>A simulation moves on in small steps. Click this button or press Space to play it.</source>
        <translation>시뮬레이션은 작은 스텝으로 진행됩니다. 이 버튼을 클릭하거나 스페이스 키를 누르면 재생됩니다.</translation>
    </message>
    <message>
        <source>Tour: %1 of %2</source>
        <translation>둘러보기 %1/%2</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Help → Tour starts it later.</source>
        <translation>나중에 도움말 → 둘러보기에서 시작할 수 있습니다.</translation>
    </message>
    <message>
        <source>New to Passo?</source>
        <translation>Passo가 처음입니까?</translation>
    </message>
    <message>
        <source>Take a short tour</source>
        <translation>잠깐 둘러보기</translation>
    </message>
    <message>
        <source>See what happens</source>
        <translation>어떻게 되는지 보기</translation>
    </message>
</context>
<context>
    <name>ui::Player</name>
    <message numerus="yes">
        <source>%n step(s) a second</source>
        <translation>
            <numerusform>초당 %n스텝</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undo</name>
    <message>
        <source>Change of %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>Change of the seed</source>
        <translation>시드 변경</translation>
    </message>
    <message>
        <source>Reset of the parameters</source>
        <translation>매개변수 초기화</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Deletion of a bookmark</source>
        <translation>책갈피 삭제</translation>
    </message>
    <message>
        <source>Change of a bookmark</source>
        <translation>책갈피 변경</translation>
    </message>
    <message>
        <source>New bookmark</source>
        <translation>책갈피 추가</translation>
    </message>
    <message>
        <source>Branch from the sweep</source>
        <translation>스윕에서 분기 만들기</translation>
    </message>
    <message>
        <source>Brush stroke</source>
        <translation>브러시 칠</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>드래그</translation>
    </message>
    <message>
        <source>Renaming of a branch</source>
        <translation>분기 이름 변경</translation>
    </message>
    <message>
        <source>Deletion of a branch</source>
        <translation>분기 삭제</translation>
    </message>
    <message>
        <source>Import of measurements</source>
        <translation>측정값 가져오기</translation>
    </message>
    <message>
        <source>Removal of measurements</source>
        <translation>측정값 제거</translation>
    </message>
    <message>
        <source>Set-up from the lesson</source>
        <translation>레슨의 설정</translation>
    </message>
    <message>
        <source>Keeping of a run</source>
        <translation>실행 보관</translation>
    </message>
    <message>
        <source>Change of a pin</source>
        <translation>고정 변경</translation>
    </message>
    <message>
        <source>Insertion of a file</source>
        <translation>파일 삽입</translation>
    </message>
    <message>
        <source>Removal of a run</source>
        <translation>실행 제거</translation>
    </message>
    <message>
        <source>Merging of another window&apos;s changes</source>
        <translation>다른 창의 변경 내용 병합</translation>
    </message>
    <message>
        <source>New start</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>New program</source>
        <translation>새 프로그램</translation>
    </message>
    <message>
        <source>Change of the program</source>
        <translation>프로그램 변경</translation>
    </message>
    <message>
        <source>Input to the program</source>
        <translation>프로그램에 입력</translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation>새 패턴</translation>
    </message>
    <message>
        <source>Lining up of measurements</source>
        <translation>측정값 맞추기</translation>
    </message>
</context>
<context>
    <name>units</name>
    <message>
        <source>cells</source>
        <translation>셀</translation>
    </message>
    <message>
        <source>px/step</source>
        <translation>px/스텝</translation>
    </message>
    <message>
        <source>px/step²</source>
        <translation>px/스텝²</translation>
    </message>
    <message>
        <source>/step</source>
        <translation>/스텝</translation>
    </message>
</context>
<context>
    <name>values</name>
    <message>
        <source>on</source>
        <translation>켜짐</translation>
    </message>
    <message>
        <source>off</source>
        <translation>꺼짐</translation>
    </message>
</context>
<context>
    <name>viewport</name>
    <message>
        <source>Close-up</source>
        <translation>확대도</translation>
    </message>
    <message>
        <source>Click or T: stop</source>
        <translation>클릭 또는 T: 정지</translation>
    </message>
    <message>
        <source>Click or T: start</source>
        <translation>클릭 또는 T: 시작</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>장면</translation>
    </message>
    <message>
        <source>Arrow keys move it, Enter presses and releases it, J jumps to the next grip, and Esc leaves.</source>
        <translation>방향키: 이동, Enter: 누르기/놓기, J: 다음 조절점, Esc: 나가기</translation>
    </message>
    <message>
        <source>The crosshair is at x = %1, y = %2.</source>
        <translation>십자선은 x = %1, y = %2에 있습니다.</translation>
    </message>
</context>
<context>
    <name>warnings</name>
    <message>
        <source>Energy has grown by %1% with nothing to supply it: this is the method&apos;s error.</source>
        <translation>공급원이 없는데도 에너지가 %1% 늘었습니다. 이것은 계산 방법의 오차입니다.</translation>
    </message>
    <message>
        <source>Momentum has drifted by %1%: this is the method&apos;s error.</source>
        <translation>운동량이 %1% 벗어났습니다. 이것은 계산 방법의 오차입니다.</translation>
    </message>
    <message>
        <source>Mass has drifted by %1%: this is the method&apos;s error.</source>
        <translation>질량이 %1% 벗어났습니다. 이것은 계산 방법의 오차입니다.</translation>
    </message>
    <message>
        <source>Bodies overlap by %1% of their size: this is the method&apos;s error.</source>
        <translation>물체가 크기의 %1%만큼 겹칩니다. 이것은 계산 방법의 오차입니다.</translation>
    </message>
    <message>
        <source>Friction turns a mover round instead of stopping it: this is the method&apos;s error.</source>
        <translation>마찰이 물체를 멈추지 않고 반대 방향으로 밀어냅니다. 이것은 계산 방법의 오차입니다.</translation>
    </message>
    <message>
        <source>A scan from the top moves a grain many times in one step: this is the method&apos;s error.</source>
        <translation>위에서부터 스캔하면 모래알이 한 스텝에 여러 번 움직입니다. 이것은 계산 방법의 오차입니다.</translation>
    </message>
    <message>
        <source>Each reflection misplaces a pulse by up to %1% of the length: this is the method&apos;s error.</source>
        <translation>반사될 때마다 펄스가 길이의 최대 %1%만큼 어긋납니다. 이것은 계산 방법의 오차입니다.</translation>
    </message>
    <message>
        <source>Runs with a warning: %1 of %2. The first has %3. %4</source>
        <translation>경고가 있는 실행은 %2개 중 %1개입니다. 첫 번째는 %3입니다. %4</translation>
    </message>
    <message>
        <source>At step %1: %2</source>
        <translation>스텝 %1: %2</translation>
    </message>
    <message>
        <source>A mover exceeds the speed limit by %1%.</source>
        <translation>한 물체가 속력 제한을 %1% 넘었습니다.</translation>
    </message>
    <message>
        <source>The motion was too abrupt even for the shortest sub-steps, so the result may be wrong.</source>
        <translation>가장 짧은 하위 스텝으로도 따라갈 수 없을 만큼 운동이 급격하여 결과가 틀릴 수 있습니다.</translation>
    </message>
    <message>
        <source>The step is too long for this drag and wind, so the flakes&apos; motion shows the method&apos;s error.</source>
        <translation>이 공기 저항과 바람에 비해 스텝이 너무 길어서 눈송이의 운동에 계산 방법의 오차가 나타납니다.</translation>
    </message>
    <message>
        <source>Steps of %1 s are too long to follow the gusts: that flake&apos;s path is the method&apos;s error.</source>
        <translation>%1 s의 스텝은 돌풍을 따라가기에 너무 깁니다. 그 눈송이의 경로는 계산 방법의 오차입니다.</translation>
    </message>
    <message>
        <source>The cells are too wide for these waves, so the result shows the method&apos;s error.</source>
        <translation>이 파동에 비해 셀이 너무 넓어서 결과에 계산 방법의 오차가 나타납니다.</translation>
    </message>
    <message>
        <source>The Courant number is above 1, so the shortest ripples grow in every step: this is the method&apos;s error.</source>
        <translation>쿠랑 수가 1보다 커서 가장 짧은 잔물결이 스텝마다 커집니다. 이것은 계산 방법의 오차입니다.</translation>
    </message>
    <message>
        <source>Energy has drifted by %1%: this is the method&apos;s error.</source>
        <translation>에너지가 %1% 벗어났습니다. 이것은 계산 방법의 오차입니다.</translation>
    </message>
    <message>
        <source>Energy has drifted by %1% of its largest true value: this is the method&apos;s error.</source>
        <translation>에너지가 참값의 최댓값 대비 %1% 벗어났습니다. 이는 계산 방법의 오차입니다.</translation>
    </message>
</context>
<context>
    <name>waves</name>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>양 끝</translation>
    </message>
    <message>
        <source>Is 0 ≤ x ≤ 1?</source>
        <translation>0 ≤ x ≤ 1입니까?</translation>
    </message>
    <message>
        <source>No, so it turns round: x = %1 and v = %2.</source>
        <translation>아니요. 따라서 방향을 바꿉니다: x = %1, v = %2.</translation>
    </message>
    <message>
        <source>Yes, so nothing changes.</source>
        <translation>예. 따라서 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Superposition</source>
        <translation>중첩</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>위치 %1</translation>
    </message>
    <message>
        <source>Where the pulse&apos;s peak starts, between the ends at 0 and 1.</source>
        <translation>펄스 마루의 처음 위치로, 양 끝인 0과 1 사이의 값입니다.</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>속도 %1</translation>
    </message>
    <message>
        <source>The pulse&apos;s velocity at the start. A negative one points left.</source>
        <translation>펄스의 처음 속도입니다. 음수이면 왼쪽을 향합니다.</translation>
    </message>
    <message>
        <source>Wavelength %1</source>
        <translation>파장 %1</translation>
    </message>
    <message>
        <source>The pulse reaches a quarter of this to each side of its peak.</source>
        <translation>펄스는 마루의 양쪽으로 이 값의 4분의 1만큼씩 펼쳐집니다.</translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation>높이 %1</translation>
    </message>
    <message>
        <source>The height of the pulse&apos;s peak, away from the ends.</source>
        <translation>양 끝에서 떨어져 있을 때 펄스 마루의 높이입니다.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>시간 간격</translation>
    </message>
    <message>
        <source>How much time passes in one step.</source>
        <translation>한 스텝 동안 흐르는 시간입니다.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>셀 수</translation>
    </message>
    <message>
        <source>The number of samples in the height field.</source>
        <translation>높이장의 샘플 수입니다.</translation>
    </message>
    <message>
        <source>Reflections</source>
        <translation>반사 횟수</translation>
    </message>
    <message>
        <source>Two pulses</source>
        <translation>두 펄스</translation>
    </message>
    <message>
        <source>Pulses add up, pass and reflect.</source>
        <translation>펄스가 중첩되고, 서로 통과하고, 반사됩니다.</translation>
    </message>
    <message>
        <source>Highest sample</source>
        <translation>샘플 최댓값</translation>
    </message>
    <message>
        <source>Pulse %1</source>
        <translation>펄스 %1</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>The same heights as one line of text</source>
        <translation>같은 높이 값을 텍스트 한 줄로 표시</translation>
    </message>
</context>
</TS>
