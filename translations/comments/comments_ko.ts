<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>comments</name>
    <message>
        <source>A stuck ball skips the rest of the step.</source>
        <translation>달라붙은 공은 스텝의 나머지를 건너뜁니다.</translation>
    </message>
    <message>
        <source>It may overshoot a wall. The next step finds that.</source>
        <translation>벽을 지나칠 수도 있습니다. 이것은 다음 스텝에서 알아냅니다.</translation>
    </message>
    <message>
        <source>Tell the ball of each wall that it is beyond.</source>
        <translation>공이 넘어간 벽을 하나씩 공에 알립니다.</translation>
    </message>
    <message>
        <source>No force, no change.</source>
        <translation>힘이 없으면 속도는 변하지 않습니다.</translation>
    </message>
    <message>
        <source>The same gain in every step.</source>
        <translation>스텝마다 같은 양만큼 늘어납니다.</translation>
    </message>
    <message>
        <source>The same share is lost in every step.</source>
        <translation>스텝마다 같은 비율만큼 줄어듭니다.</translation>
    </message>
    <message>
        <source>Point inwards. Flipping the sign instead would trap a ball that is already on its way back.</source>
        <translation>속도가 안쪽을 향하게 합니다. 부호만 뒤집으면 이미 돌아오고 있는 공이 벽에 갇힙니다.</translation>
    </message>
    <message>
        <source>Stay until the response is swapped.</source>
        <translation>벽에서의 동작을 바꿀 때까지 그대로 머뭅니다.</translation>
    </message>
    <message>
        <source>With no floor to stop it, a falling ball would gain speed for ever.</source>
        <translation>막아 줄 바닥이 없으면 떨어지는 공은 끝없이 빨라집니다.</translation>
    </message>
    <message>
        <source>No force acts, so this is exact.</source>
        <translation>힘이 작용하지 않으므로 이 계산은 정확합니다.</translation>
    </message>
    <message>
        <source>The centre of mass glides on, and the joined discs turn about it at a steady rate.</source>
        <translation>질량 중심은 계속 나아가고, 붙은 두 원판은 그 둘레를 일정한 각속도로 돕니다.</translation>
    </message>
    <message>
        <source>Joins discs that touch. Returns the impulse on the second.</source>
        <translation>맞닿은 원판을 붙입니다. 두 번째 원판이 받는 충격량을 반환합니다.</translation>
    </message>
    <message>
        <source>They turn as one body, just fast enough to keep their angular momentum.</source>
        <translation>각운동량이 보존되는 빠르기로 한 덩어리가 되어 돕니다.</translation>
    </message>
    <message>
        <source>Weight is the only force in flight.</source>
        <translation>공중에서는 중력만 작용합니다.</translation>
    </message>
    <message>
        <source>Go back to the moment of contact, turn round there, and fly on for the rest of the step. Just lifting the ball onto the floor would add energy.</source>
        <translation>바닥에 닿은 순간으로 돌아가 방향을 바꾸고, 스텝의 남은 시간 동안 계속 날아갑니다. 공을 바닥 위로 올려놓기만 하면 에너지가 늘어납니다.</translation>
    </message>
    <message>
        <source>Between contacts no force acts.</source>
        <translation>접촉과 접촉 사이에는 힘이 작용하지 않습니다.</translation>
    </message>
    <message>
        <source>Equal discs swap the parts of their velocities that lie along the line of their centres.</source>
        <translation>똑같은 두 원판은 중심을 잇는 방향의 속도 성분을 서로 교환합니다.</translation>
    </message>
    <message>
        <source>Seen from the wall, the disc leaves as fast as it came. So only a moving wall does work.</source>
        <translation>벽에서 보면 원판은 들어온 속력 그대로 나갑니다. 따라서 움직이는 벽만 일을 합니다.</translation>
    </message>
    <message>
        <source>Moves the gas on by at most the longest time. Returns how much time has passed.</source>
        <translation>기체를 최대 longestTime만큼 진행시킵니다. 흐른 시간을 반환합니다.</translation>
    </message>
    <message>
        <source>Take the contacts in the order of their times, because each one changes those that follow.</source>
        <translation>접촉 하나가 그 뒤의 접촉을 바꾸므로 시간 순서대로 처리합니다.</translation>
    </message>
    <message>
        <source>When two discs in free flight first touch. The time is negative if they overlap already, and there is none if they are moving apart or will miss each other.</source>
        <translation>자유롭게 움직이는 두 원판이 처음 닿는 시각입니다. 이미 겹쳐 있으면 음수이고, 서로 멀어지거나 빗나가면 값이 없습니다.</translation>
    </message>
    <message>
        <source>Solving for the time, instead of looking for an overlap, means that no speed is too high to be caught.</source>
        <translation>겹침을 찾지 않고 방정식을 풀어 시각을 구하므로, 아무리 빨라도 충돌을 놓치지 않습니다.</translation>
    </message>
    <message>
        <source>The momentum that the second disc gains and the first loses.</source>
        <translation>두 번째 원판이 얻고 첫 번째 원판이 잃는 운동량입니다.</translation>
    </message>
    <message>
        <source>They push along the line of their centres, just hard enough to part at e times the speed of approach.</source>
        <translation>다가온 속력의 e배로 멀어질 만큼, 중심을 잇는 방향으로 서로 밉니다.</translation>
    </message>
    <message>
        <source>First order. It lets the energy of an oscillation grow in every step.</source>
        <translation>1차 방법입니다. 진동의 에너지가 스텝마다 늘어납니다.</translation>
    </message>
    <message>
        <source>Move with the old velocity.</source>
        <translation>이전 속도로 이동합니다.</translation>
    </message>
    <message>
        <source>Only then speed up.</source>
        <translation>그런 다음에야 가속합니다.</translation>
    </message>
    <message>
        <source>First order too, but the energy only wobbles about its true value.</source>
        <translation>역시 1차 방법이지만 에너지는 참값 주위에서 흔들릴 뿐입니다.</translation>
    </message>
    <message>
        <source>Speed up first.</source>
        <translation>먼저 가속합니다.</translation>
    </message>
    <message>
        <source>Then move with the new velocity.</source>
        <translation>그런 다음 새 속도로 이동합니다.</translation>
    </message>
    <message>
        <source>Second order, and exact for a constant force.</source>
        <translation>2차 방법이며, 힘이 일정하면 정확합니다.</translation>
    </message>
    <message>
        <source>As if the acceleration stayed the same.</source>
        <translation>가속도가 그대로라고 가정합니다.</translation>
    </message>
    <message>
        <source>Ask again at the end. With the old velocity here, drag would spoil the order.</source>
        <translation>끝에서 가속도를 다시 구합니다. 여기에 이전 속도를 쓰면 항력이 있을 때 차수가 떨어집니다.</translation>
    </message>
    <message>
        <source>Use the mean of the two.</source>
        <translation>두 가속도의 평균을 씁니다.</translation>
    </message>
    <message>
        <source>Fourth order: half the step gives a sixteenth of the error.</source>
        <translation>4차 방법입니다. 시간 간격이 절반이면 오차는 16분의 1이 됩니다.</translation>
    </message>
    <message>
        <source>Try half a step, and ask there.</source>
        <translation>시험 삼아 반 스텝 가서 그곳의 가속도를 구합니다.</translation>
    </message>
    <message>
        <source>Try the half step again with that answer.</source>
        <translation>그 결과로 반 스텝을 다시 시험합니다.</translation>
    </message>
    <message>
        <source>Try the whole step with the third.</source>
        <translation>세 번째 결과로 한 스텝 전체를 시험합니다.</translation>
    </message>
    <message>
        <source>The two in the middle count double.</source>
        <translation>가운데 두 값에는 두 배의 가중치를 줍니다.</translation>
    </message>
    <message>
        <source>The same mean of the accelerations.</source>
        <translation>가속도도 같은 방식으로 가중 평균합니다.</translation>
    </message>
    <message>
        <source>Runge–Kutta 4 with error control. It splits the step into sub-steps where it must.</source>
        <translation>오차를 제어하는 4차 룽게-쿠타 방법입니다. 필요한 곳에서 스텝을 하위 스텝으로 나눕니다.</translation>
    </message>
    <message>
        <source>A step must end. Once the tries are used up, the rest is cut into as many equal pieces.</source>
        <translation>스텝은 반드시 끝나야 합니다. 시도 횟수를 다 쓰면 나머지를 그 횟수만큼 똑같이 나눕니다.</translation>
    </message>
    <message>
        <source>Ask once more at the end. The less the last trial agrees with that, the larger the error.</source>
        <translation>끝에서 가속도를 한 번 더 구합니다. 마지막 시험 계산과 차이가 클수록 오차가 큽니다.</translation>
    </message>
    <message>
        <source>Keep an accurate sub-step and go on from its end. Otherwise try again with a shorter one.</source>
        <translation>하위 스텝이 정확하면 채택하고 그 끝에서 이어 갑니다. 아니면 더 짧게 하여 다시 시도합니다.</translation>
    </message>
    <message>
        <source>Start from zero: forces don&apos;t carry over.</source>
        <translation>0에서 시작합니다. 힘은 다음 스텝으로 넘어가지 않습니다.</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: a = F / m.</source>
        <translation>뉴턴의 운동 제2법칙: a = F / m.</translation>
    </message>
    <message>
        <source>Acceleration changes velocity.</source>
        <translation>가속도가 속도를 바꿉니다.</translation>
    </message>
    <message>
        <source>The new velocity changes position.</source>
        <translation>새 속도가 위치를 바꿉니다.</translation>
    </message>
    <message>
        <source>Each axis is checked by itself.</source>
        <translation>축마다 따로 검사합니다.</translation>
    </message>
    <message>
        <source>Steer by the difference between the desired velocity and the present one.</source>
        <translation>목표 속도와 현재 속도의 차이로 조향합니다.</translation>
    </message>
    <message>
        <source>Keep clear of the nearest, head the way the others do, and move towards their centre.</source>
        <translation>가장 가까운 이웃은 피하고, 이웃과 방향을 맞추며, 이웃의 중심으로 다가갑니다.</translation>
    </message>
    <message>
        <source>No bird exceeds the speed limit. One that leaves on one side comes back on the other.</source>
        <translation>어떤 새도 속력 제한을 넘지 않습니다. 한쪽으로 나간 새는 반대쪽에서 들어옵니다.</translation>
    </message>
    <message>
        <source>Your two formulas, with these numbers for x, y, vx, vy, t, m, a, b and c.</source>
        <translation>입력한 두 수식의 x, y, vx, vy, t, m, a, b, c에 이 값들을 대입합니다.</translation>
    </message>
    <message>
        <source>Drag grows with speed until the forces cancel. That speed is the terminal one.</source>
        <translation>항력은 힘이 평형을 이룰 때까지 속력과 함께 커집니다. 그때의 속력이 종단 속력입니다.</translation>
    </message>
    <message>
        <source>Returns the number of parts into which the step was split.</source>
        <translation>스텝을 나눈 구간의 수를 반환합니다.</translation>
    </message>
    <message>
        <source>Strong drag needs short steps, so the step is taken in parts. A part ends early on the floor.</source>
        <translation>항력이 크면 스텝이 짧아야 하므로 여러 구간으로 나눕니다. 바닥에 닿으면 그 구간은 일찍 끝납니다.</translation>
    </message>
    <message>
        <source>A planet feels only the sun, which is fixed at the origin.</source>
        <translation>행성은 원점에 고정된 태양의 인력만 받습니다.</translation>
    </message>
    <message>
        <source>The two stars of a pair pull equally hard on each other, so momentum is conserved.</source>
        <translation>한 쌍의 두 별은 같은 크기의 힘으로 서로 당기므로 운동량이 보존됩니다.</translation>
    </message>
    <message>
        <source>The other groups pull for a sixth of the step.</source>
        <translation>다른 그룹의 인력이 스텝의 6분의 1 동안 작용합니다.</translation>
    </message>
    <message>
        <source>Between the kicks, each group moves as if it were alone.</source>
        <translation>킥과 킥 사이에 각 그룹은 혼자 있는 것처럼 움직입니다.</translation>
    </message>
    <message>
        <source>Only the part of the weight across the rod can swing it.</source>
        <translation>중력 중 막대에 수직인 성분만이 막대를 흔듭니다.</translation>
    </message>
    <message>
        <source>Lagrange&apos;s equations, with δ = θ₁ − θ₂:</source>
        <translation>δ = θ₁ − θ₂로 놓은 라그랑주 방정식:</translation>
    </message>
    <message>
        <source>Drag grows with the square of the speed, and its effect shrinks with the mass.</source>
        <translation>공기 저항은 속력의 제곱에 비례하며, 질량이 클수록 그 영향은 작아집니다.</translation>
    </message>
    <message>
        <source>Returns whether the ball has landed.</source>
        <translation>공이 착지했는지를 반환합니다.</translation>
    </message>
    <message>
        <source>Below the ground? Then find the moment of landing, or the range would depend on the time step.</source>
        <translation>지면 아래에 있으면 착지한 순간을 찾습니다. 그러지 않으면 수평 도달 거리가 시간 간격에 따라 달라집니다.</translation>
    </message>
    <message>
        <source>Hooke&apos;s law pulls back towards x = 0, and damping opposes the motion.</source>
        <translation>훅 법칙에 따른 탄성력은 x = 0 쪽으로 되돌리고, 감쇠력은 운동을 방해합니다.</translation>
    </message>
    <message>
        <source>Grains from the side come first. Otherwise only the column over the neck would move, and leave a shaft.</source>
        <translation>옆에서 오는 모래알이 먼저입니다. 그러지 않으면 목 바로 위의 열만 움직여서 수직 구멍이 남습니다.</translation>
    </message>
    <message>
        <source>One of those slides in, or the grain above falls.</source>
        <translation>그중 하나가 미끄러져 들어오거나 바로 위의 모래알이 떨어집니다.</translation>
    </message>
    <message>
        <source>A grain that moves leaves a hole in the next row of the scan, so a hole rises to the surface within one step.</source>
        <translation>움직인 모래알은 다음에 스캔할 행에 빈자리를 남기므로, 빈자리는 한 스텝 안에 표면까지 올라갑니다.</translation>
    </message>
    <message>
        <source>Each row draws its direction, so that neither side is favoured.</source>
        <translation>어느 쪽으로도 치우치지 않도록 행마다 방향을 무작위로 뽑습니다.</translation>
    </message>
    <message>
        <source>Add up the eight neighbours, as they were before this step.</source>
        <translation>여덟 이웃을 이번 스텝 이전의 상태로 모두 더합니다.</translation>
    </message>
    <message>
        <source>A living cell follows the digits after S, and a dead one those after B.</source>
        <translation>살아 있는 셀은 S 뒤의 숫자를, 죽은 셀은 B 뒤의 숫자를 따릅니다.</translation>
    </message>
    <message>
        <source>Each generation is a row, written under its parent. When the grid is full, it scrolls.</source>
        <translation>한 세대는 한 행이며 이전 세대 아래에 씁니다. 격자가 가득 차면 위로 밀려 올라갑니다.</translation>
    </message>
    <message>
        <source>The border moves every row of old down by one, so its row y is the row above y.</source>
        <translation>테두리 때문에 old의 모든 행이 한 칸 내려가므로, old의 y행은 y 바로 위의 행입니다.</translation>
    </message>
    <message>
        <source>The three cells above, as a binary number.</source>
        <translation>위쪽의 세 셀을 이진수로 읽습니다.</translation>
    </message>
    <message>
        <source>That bit of the rule&apos;s number is the answer.</source>
        <translation>규칙 번호에서 그 자리의 비트가 결과입니다.</translation>
    </message>
    <message>
        <source>The denser of two cells goes below. Through anything but air that takes a coin toss, so it is slower.</source>
        <translation>두 셀 중 밀도가 큰 쪽이 아래로 갑니다. 공기가 아닌 물질을 지날 때는 동전을 던져 정하므로 더 느립니다.</translation>
    </message>
    <message>
        <source>What didn&apos;t fall may sink diagonally. Each row draws which side goes first, so a pile doesn&apos;t lean.</source>
        <translation>떨어지지 않은 셀은 대각선으로 내려갈 수 있습니다. 더미가 기울지 않도록 어느 쪽이 먼저인지 행마다 무작위로 뽑습니다.</translation>
    </message>
    <message>
        <source>A liquid keeps its direction until it is blocked. With random steps instead, a pond would take ages to level.</source>
        <translation>액체는 막힐 때까지 방향을 유지합니다. 무작위로 움직이면 연못의 수면이 평평해지는 데 아주 오래 걸립니다.</translation>
    </message>
    <message>
        <source>Start at the front, so that a row of drops moves as one.</source>
        <translation>한 줄의 물방울이 함께 움직이도록 맨 앞에서 시작합니다.</translation>
    </message>
    <message>
        <source>What a cell becomes. The flags say whether it touches fire or water, and chance is a random number from 0 to 1.</source>
        <translation>셀이 무엇으로 바뀌는지 정합니다. 플래그는 불이나 물에 닿아 있는지를 나타내고, chance는 0부터 1까지의 난수입니다.</translation>
    </message>
    <message>
        <source>Fire spreads to wood and oil, and water puts it out.</source>
        <translation>불은 나무와 기름에 옮겨붙고, 물은 불을 끕니다.</translation>
    </message>
    <message>
        <source>Returns whether it added anything.</source>
        <translation>추가한 것이 있는지를 반환합니다.</translation>
    </message>
    <message>
        <source>The spout fills its free cells at the top centre.</source>
        <translation>위쪽 가운데의 주입구가 자기 자리의 빈 셀을 채웁니다.</translation>
    </message>
    <message>
        <source>Takes the surfaces of one body under the same air, from the lowest to the highest.</source>
        <translation>같은 공기 아래에 있는 한 덩어리 액체의 표면들을 낮은 것부터 차례로 받습니다.</translation>
    </message>
    <message>
        <source>The highest surface gives a cell to the lowest, the second highest to the second lowest, and so on.</source>
        <translation>가장 높은 표면은 가장 낮은 표면에, 두 번째로 높은 표면은 두 번째로 낮은 표면에 주는 식으로 셀을 하나씩 넘깁니다.</translation>
    </message>
    <message>
        <source>The cuts shift by one cell in every other step. Otherwise nothing could ever leave its block.</source>
        <translation>블록의 경계는 한 스텝 걸러 한 셀씩 어긋납니다. 그러지 않으면 아무것도 자기 블록을 벗어날 수 없습니다.</translation>
    </message>
    <message>
        <source>Read the four cells as a number, and write back what the table has in that place.</source>
        <translation>네 셀을 하나의 수로 읽고, 표에서 그 자리에 있는 값을 다시 써넣습니다.</translation>
    </message>
    <message>
        <source>Where the grain in a cell goes: one row down, or nowhere.</source>
        <translation>셀의 모래알이 갈 곳입니다. 한 행 아래이거나 제자리입니다.</translation>
    </message>
    <message>
        <source>Straight down, if there is room.</source>
        <translation>자리가 있으면 바로 아래로 갑니다.</translation>
    </message>
    <message>
        <source>Left, down or right: one try only.</source>
        <translation>왼쪽, 아래, 오른쪽 중 한 곳만 시도합니다.</translation>
    </message>
    <message>
        <source>The grid changes in place, so each grain sees the moves made before its turn. That is why the order matters.</source>
        <translation>격자를 그 자리에서 바꾸므로 각 모래알은 자기 차례 전에 일어난 이동을 봅니다. 그래서 순서가 중요합니다.</translation>
    </message>
    <message>
        <source>New grains enter at the top centre.</source>
        <translation>새 모래알은 위쪽 가운데로 들어옵니다.</translation>
    </message>
    <message>
        <source>Visit every cell once.</source>
        <translation>모든 셀을 한 번씩 방문합니다.</translation>
    </message>
    <message>
        <source>Changing direction with each row and each step favours neither side.</source>
        <translation>행마다, 스텝마다 방향을 바꾸면 어느 쪽으로도 치우치지 않습니다.</translation>
    </message>
    <message>
        <source>Only grains have anything to do.</source>
        <translation>모래알이 있는 셀만 처리합니다.</translation>
    </message>
    <message>
        <source>The move is made at once.</source>
        <translation>이동은 곧바로 이루어집니다.</translation>
    </message>
    <message>
        <source>Drag acts on the velocity relative to the air, so a flake ends up drifting with the wind.</source>
        <translation>공기 저항은 공기에 대한 상대 속도로 정해지므로 눈송이는 결국 바람을 따라 흘러갑니다.</translation>
    </message>
    <message>
        <source>Moves a flake that is in the air, and returns whether it has landed.</source>
        <translation>공중의 눈송이를 움직이고, 착지했는지를 반환합니다.</translation>
    </message>
    <message>
        <source>If the step ends below the ground, find where the flake touched it, and leave it there.</source>
        <translation>스텝이 지면 아래에서 끝나면 눈송이가 닿은 지점을 찾아 그곳에 둡니다.</translation>
    </message>
    <message>
        <source>A part may last about a third of the storm&apos;s shortest time. Verlet&apos;s error then stays within 1%.</source>
        <translation>한 구간은 눈보라의 가장 짧은 시간 척도의 약 3분의 1까지 허용합니다. 그러면 베를레 방법의 오차가 1% 이내로 유지됩니다.</translation>
    </message>
    <message>
        <source>Fresh snow starts at least 50 times a second, not in bursts.</source>
        <translation>새 눈은 한꺼번에 몰리지 않고 1초에 50번 이상 나누어 내리기 시작합니다.</translation>
    </message>
    <message>
        <source>A flake whose life is over is used again, so the pool never grows or shrinks.</source>
        <translation>수명이 다한 눈송이는 재사용되므로 입자 풀은 늘지도 줄지도 않습니다.</translation>
    </message>
    <message>
        <source>Distance is velocity times time.</source>
        <translation>변위는 속도 곱하기 시간입니다.</translation>
    </message>
    <message>
        <source>An unborn flake also counts down, to the moment of its first birth.</source>
        <translation>아직 생성되지 않은 눈송이도 처음 생성될 순간까지 남은 시간을 줄여 갑니다.</translation>
    </message>
    <message>
        <source>A step that would end below the ground is cut short.</source>
        <translation>지면 아래에서 끝날 스텝은 짧게 줄입니다.</translation>
    </message>
    <message>
        <source>Read the wind once, at the start of the step.</source>
        <translation>스텝을 시작할 때 풍속을 한 번만 읽습니다.</translation>
    </message>
    <message>
        <source>Pretend that it stays the same. The rectangle v × dt stands in for the area under the curve.</source>
        <translation>풍속이 그대로라고 가정합니다. 직사각형 v × dt가 곡선 아래의 넓이를 대신합니다.</translation>
    </message>
    <message>
        <source>Measure what the rectangles have missed, all along the way. A step may end on the exact path and still be far from it in between.</source>
        <translation>직사각형이 놓친 양을 경로 전체에서 잽니다. 스텝이 정확한 경로 위에서 끝나더라도 도중에는 크게 벗어날 수 있습니다.</translation>
    </message>
    <message>
        <source>Distance is speed times time.</source>
        <translation>거리는 속력 곱하기 시간입니다.</translation>
    </message>
    <message>
        <source>Turn round, and step away from the end.</source>
        <translation>방향을 바꾸고 끝에서 한 스텝 멀어집니다.</translation>
    </message>
    <message>
        <source>Superposition: the heights simply add.</source>
        <translation>중첩: 높이를 그대로 더합니다.</translation>
    </message>
    <message>
        <source>The new height of a ghost cell. &quot;Last&quot; is the real cell beside it.</source>
        <translation>가상 셀의 새 높이입니다. “last”는 그 옆의 실제 셀입니다.</translation>
    </message>
    <message>
        <source>An absorbing end lets the wave travel on, out of the string. A fixed end mirrors the last cell upside down about its clamp, and a free end mirrors it upright.</source>
        <translation>흡수단은 파동이 줄 밖으로 계속 나아가게 합니다. 고정단은 마지막 셀을 고정점에 대해 뒤집어 비추고, 자유단은 그대로 비춥니다.</translation>
    </message>
    <message>
        <source>Each new height overwrites the cell&apos;s previous one.</source>
        <translation>새 높이는 그 셀의 이전 높이를 덮어씁니다.</translation>
    </message>
    <message>
        <source>Tension straightens the string: it pulls a cell towards the mean of its neighbours.</source>
        <translation>장력은 줄을 곧게 폅니다. 곧 셀을 두 이웃의 평균 쪽으로 당깁니다.</translation>
    </message>
    <message>
        <source>The cell moves as far as in the last step, plus the pull, less what damping takes away.</source>
        <translation>셀은 지난 스텝에 움직인 거리에 당김을 더하고 감쇠로 줄어드는 양을 뺀 만큼 움직입니다.</translation>
    </message>
    <message>
        <source>Near dry ground a column stays flat, or it could lose more water than it has.</source>
        <translation>마른 바닥 근처의 물기둥은 평평하게 둡니다. 그러지 않으면 가진 것보다 많은 물을 잃을 수 있습니다.</translation>
    </message>
    <message>
        <source>Look half a step ahead, and follow the slopes from the middle of the column to its two sides.</source>
        <translation>반 스텝 앞을 내다보고, 물기둥의 가운데에서 양옆까지 기울기를 따라갑니다.</translation>
    </message>
    <message>
        <source>Only water above the higher bed can cross, so a level lake stays at rest.</source>
        <translation>더 높은 쪽 바닥보다 위에 있는 물만 넘어갈 수 있으므로 수평인 호수는 그대로 잔잔합니다.</translation>
    </message>
    <message>
        <source>Rusanov&apos;s flux is the mean of both sides, less a term that evens out their difference. That term grows with s, the speed of the fastest wave.</source>
        <translation>루사노프 플럭스는 양쪽의 평균에서 그 차이를 고르게 하는 항을 뺀 것입니다. 이 항은 가장 빠른 파동의 속력 s와 함께 커집니다.</translation>
    </message>
    <message>
        <source>The flow carries momentum across, and pressure adds to it.</source>
        <translation>흐름이 운동량을 실어 나르고, 여기에 압력의 몫이 더해집니다.</translation>
    </message>
    <message>
        <source>What leaves one column enters the next, so no water is ever made or lost.</source>
        <translation>한 물기둥에서 나간 물은 다음 물기둥으로 들어가므로 물이 생기거나 없어지지 않습니다.</translation>
    </message>
    <message>
        <source>A column that has run dry keeps no momentum.</source>
        <translation>말라 버린 물기둥에는 운동량이 남지 않습니다.</translation>
    </message>
    <message>
        <source>No wave may cross a whole column at once, so fast water takes the step in several parts.</source>
        <translation>파동이 물기둥 하나를 한 번에 건너면 안 되므로, 물이 빠르면 스텝을 여러 구간으로 나눕니다.</translation>
    </message>
    <message>
        <source>A ball that has come to rest is not moved.</source>
        <translation>멈춘 공은 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>Now and then, a flake on the ground starts again at the top.</source>
        <translation>바닥의 눈송이는 가끔 위에서 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Between the edges, nothing happens.</source>
        <translation>가장자리 안쪽에서는 아무 일도 일어나지 않습니다.</translation>
    </message>
    <message>
        <source>Returns whether the mover has bounced along one axis. It is put back on the edge, so that it doesn't bounce again in the next step.</source>
        <translation>물체가 한 축 방향으로 튕겼는지를 반환합니다. 다음 스텝에서 다시 튕기지 않도록 가장자리로 되돌려 놓습니다.</translation>
    </message>
    <message>
        <source>A ball that has landed stays where it is.</source>
        <translation>착지한 공은 그 자리에 머뭅니다.</translation>
    </message>
    <message>
        <source>pressure.h explains this pass.</source>
        <translation>이 과정은 pressure.h에 설명되어 있습니다.</translation>
    </message>
    <message>
        <source>Water and oil take turns, and only a surface that stands higher gives anything.</source>
        <translation>물과 기름이 번갈아 처리되며, 더 높은 수면만 액체를 내줍니다.</translation>
    </message>
    <message>
        <source>Without fire, nothing reacts.</source>
        <translation>불이 없으면 아무것도 반응하지 않습니다.</translation>
    </message>
    <message>
        <source>Clear the flag hasMoved for the next step.</source>
        <translation>다음 스텝을 위해 hasMoved 플래그를 지웁니다.</translation>
    </message>
    <message>
        <source>A flake with longer steps waits until a whole step of its own has passed.</source>
        <translation>스텝이 더 긴 눈송이는 자신의 한 스텝이 다 지날 때까지 기다립니다.</translation>
    </message>
    <message>
        <source>Steps one flake. Returns false if its speed has blown up.</source>
        <translation>눈송이 하나를 한 스텝 진행합니다. 속력이 발산했으면 false를 반환합니다.</translation>
    </message>
</context>
</TS>
