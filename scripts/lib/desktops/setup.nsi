; A frame for packaging/windows/hooks.nsh that Debian's makensis can compile. Tauri's own set-up needs a newer NSIS
; and a plug-in that it downloads. This one gives the hooks the same names, calls them in the same order, and does to
; the registry what Tauri's does.
; Takes -DHOOKS=FILE, -DPROGRAMS=FOLDER and -DSETUP=FILE.

Target amd64-unicode
!include MUI2.nsh
!include FileFunc.nsh
!include "${HOOKS}"

!define PRODUCTNAME "Tellwatch"
!define BUNDLEID "org.tellwatch.Tellwatch"
!define WINDOWS_KEY "Software\Microsoft\Windows\CurrentVersion"
!define UNINSTALL_KEY "${WINDOWS_KEY}\Uninstall\${PRODUCTNAME}"

Name "${PRODUCTNAME}"
OutFile "${SETUP}"
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\${PRODUCTNAME}"
AutoCloseWindow true

Var UpdateMode
Var DeleteAppDataCheckboxState

; Wine cannot say who has a file open, so this only notes which programs the hooks ask about.
!macro CheckIfAppIsRunning path name
  FileOpen $0 "C:\closed.txt" a
  FileSeek $0 0 END
  FileWrite $0 "${path}$\n"
  FileClose $0
!macroend

!macro Hook name
  !ifmacrodef NSIS_HOOK_${name}
    !insertmacro NSIS_HOOK_${name}
  !endif
!macroend

Page custom UninstallEarlierVersion
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; What "Uninstall before installing" does, which is the answer that Tauri's set-up offers first.
Function UninstallEarlierVersion
  ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $1 != ""
    ExecWait '"$1\uninstall.exe" /S _?=$1'
    Delete "$1\uninstall.exe"
    RMDir "$1"
  ${EndIf}
FunctionEnd

Section Install
  SetOutPath $INSTDIR
  !insertmacro Hook PREINSTALL
  File "${PROGRAMS}/*.exe"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
  !insertmacro Hook POSTINSTALL
SectionEnd

Function un.onInit
  StrCpy $UpdateMode 0
  ${GetOptions} $CMDLINE /DELETEAPPDATA $0
  ${IfNot} ${Errors}
    StrCpy $DeleteAppDataCheckboxState 1
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro Hook PREUNINSTALL
  Delete "$INSTDIR\*.exe"
  RMDir $INSTDIR
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  DeleteRegValue HKCU "${WINDOWS_KEY}\Run" "${PRODUCTNAME}"
  !insertmacro Hook POSTUNINSTALL
SectionEnd
