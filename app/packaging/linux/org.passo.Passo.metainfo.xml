<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.passo.Passo</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Passo</name>
  <summary>Play, rewind and look inside physics simulations</summary>
  <summary xml:lang="it">Riproduci, riavvolgi e osserva dall’interno le simulazioni di fisica</summary>
  <summary xml:lang="de">Physiksimulationen abspielen, zurückspulen und von innen betrachten</summary>
  <summary xml:lang="ko">물리 시뮬레이션을 재생하고, 되감고, 내부를 들여다봅니다</summary>
  <summary xml:lang="ja">物理シミュレーションを再生し、巻き戻し、その中身を調べます</summary>
  <description>
    <p>Passo is a workbench for teaching simulation, with lessons on sand, forces, snow, collisions and waves. Every run rewinds exactly, and every step shows its formulas, its numbers and its code.</p>
    <p xml:lang="it">Passo è un laboratorio per insegnare la simulazione, con lezioni su sabbia, forze, neve, urti e onde. Ogni esecuzione si riavvolge esattamente, e ogni passo mostra le sue formule, i suoi numeri e il suo codice.</p>
    <p xml:lang="de">Passo ist eine Werkstatt für den Simulationsunterricht, mit Lektionen zu Sand, Kräften, Schnee, Stößen und Wellen. Jeder Lauf lässt sich exakt zurückspulen, und jeder Schritt zeigt seine Formeln, seine Zahlen und seinen Code.</p>
    <p xml:lang="ko">Passo는 시뮬레이션을 가르치기 위한 실습 도구로, 모래, 힘, 눈, 충돌, 파동에 관한 레슨이 들어 있습니다. 모든 실행을 정확히 되감을 수 있고, 스텝마다 수식과 숫자와 코드를 볼 수 있습니다.</p>
    <p xml:lang="ja">Passoはシミュレーションを教えるための教材で、砂、力、雪、衝突、波のレッスンがあります。どの実行も正確に巻き戻せ、各ステップの数式、数値、コードを見られます。</p>
  </description>
  <launchable type="desktop-id">org.passo.Passo.desktop</launchable>
  <provides>
    <binary>passo</binary>
    <mediatype>application/x-passo</mediatype>
    <mediatype>application/x-passo-course</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
