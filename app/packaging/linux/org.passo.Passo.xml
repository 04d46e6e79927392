<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-passo">
    <comment>Passo recording</comment>
    <comment xml:lang="it">Registrazione di Passo</comment>
    <comment xml:lang="de">Passo-Aufzeichnung</comment>
    <comment xml:lang="ko">Passo 기록</comment>
    <comment xml:lang="ja">Passoの記録</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.passo.Passo"/>
    <glob pattern="*.passo"/>
  </mime-type>
  <mime-type type="application/x-passo-course">
    <comment>Passo course</comment>
    <comment xml:lang="it">Corso di Passo</comment>
    <comment xml:lang="de">Passo-Kurs</comment>
    <comment xml:lang="ko">Passo 코스</comment>
    <comment xml:lang="ja">Passoのコース</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.passo.Passo"/>
    <glob pattern="*.passocourse"/>
  </mime-type>
</mime-info>
