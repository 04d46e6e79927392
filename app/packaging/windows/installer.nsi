; Installs Passo for one user, so it needs no administrator. make-packages compiles it.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID zlib
Name Passo
BrandingText "Passo ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Passo"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Passo"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\passo.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro AddLanguage language document course terminal running
  !insertmacro MUI_LANGUAGE "${language}"
  LangString Document ${LANG_${language}} "${document}"
  LangString Course ${LANG_${language}} "${course}"
  LangString Terminal ${LANG_${language}} "${terminal}"
  LangString Running ${LANG_${language}} "${running}"
!macroend
!insertmacro AddLanguage English "Passo document" "Passo course" "Passo command line" \
  "Passo is running. Save your work and close it, then try again."
!insertmacro AddLanguage Italian "Documento di Passo" "Corso di Passo" "Riga di comando di Passo" \
  "Passo è in esecuzione. Salva il tuo lavoro e chiudilo, poi riprova."
!insertmacro AddLanguage German "Passo-Dokument" "Passo-Kurs" "Passo-Befehlszeile" \
  "Passo läuft noch. Speichern Sie Ihre Arbeit, schließen Sie es und versuchen Sie es erneut."
!insertmacro AddLanguage Korean "Passo 문서" "Passo 코스" "Passo 명령줄" \
  "Passo가 실행 중입니다. 작업을 저장하고 닫은 다음 다시 시도하십시오."
!insertmacro AddLanguage Japanese "Passoのドキュメント" "Passoのコース" "Passoのコマンドライン" \
  "Passoが実行中です。作業を保存して終了してから、もう一度お試しください。"

; Windows lets nobody write to a DLL that is in use.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
    ClearErrors
    FileOpen $0 "$INSTDIR\Qt6Core.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro AddFileType ending class description
  WriteRegStr HKCU "Software\Classes\${ending}" "" "${class}"
  WriteRegStr HKCU "Software\Classes\${class}" "" "${description}"
  WriteRegStr HKCU "Software\Classes\${class}\DefaultIcon" "" "$INSTDIR\passo.exe,0"
  WriteRegStr HKCU "Software\Classes\${class}\shell\open\command" "" '"$INSTDIR\passo.exe" "%1"'
!macroend

!macro RemoveFileType ending class
  DeleteRegKey HKCU "Software\Classes\${ending}"
  DeleteRegKey HKCU "Software\Classes\${class}"
!macroend

!macro RefreshExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

Section
  !insertmacro WaitUntilClosed
  SetOutPath "$INSTDIR"
  File /r Passo\*.*
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS" ; The shortcuts start there.
  CreateDirectory "$SMPROGRAMS\Passo"
  CreateShortcut "$SMPROGRAMS\Passo\Passo.lnk" "$INSTDIR\passo.exe"
  CreateShortcut "$SMPROGRAMS\Passo\$(Terminal).lnk" "$SYSDIR\cmd.exe" '/K set "PATH=$INSTDIR;%PATH%"'
  !insertmacro AddFileType .passo Passo.Document "$(Document)"
  !insertmacro AddFileType .passocourse Passo.Course "$(Course)"
  !insertmacro RefreshExplorer

  WriteRegStr HKCU "${LISTING}" DisplayName Passo
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\passo.exe,0"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Settings, autosaves and students' progress stay.
Section Uninstall
  !insertmacro WaitUntilClosed
  !include removals.nsh
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Passo\*.lnk"
  RMDir "$SMPROGRAMS\Passo"
  !insertmacro RemoveFileType .passo Passo.Document
  !insertmacro RemoveFileType .passocourse Passo.Course
  !insertmacro RefreshExplorer
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
