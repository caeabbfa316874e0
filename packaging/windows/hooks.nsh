; What Tauri's installer does not know about: our other programs, and what the tray app writes.

!define TELLWATCH_RUN_KEY "Software\Microsoft\Windows\CurrentVersion\Run"
; See src-tauri/src/tray/system/windows/activator.rs.
!define TELLWATCH_ACTIVATOR_KEY "Software\Classes\CLSID\{6F1D3C52-9B47-4E0A-A8D3-5C27E41B90F6}"

; An upgrade first runs the installed uninstaller, which deletes the entry that starts us at login. That is before
; any of Tauri's hooks, so the entry is read as the set-up's window opens. A silent set-up runs no uninstaller.
Var TellwatchRunEntry
!define MUI_CUSTOMFUNCTION_GUIINIT TellwatchReadRunEntry
Function TellwatchReadRunEntry
  ReadRegStr $TellwatchRunEntry HKCU "${TELLWATCH_RUN_KEY}" "Tellwatch"
FunctionEnd

; A running program cannot be replaced or deleted. The tray app goes first, since its panel ends with it.
!macro TellwatchClosePrograms
  !insertmacro CheckIfAppIsRunning "$INSTDIR\tellwatch-tray.exe" "${PRODUCTNAME}"
  !insertmacro CheckIfAppIsRunning "$INSTDIR\tellwatch-panel.exe" "${PRODUCTNAME}"
  !insertmacro CheckIfAppIsRunning "$INSTDIR\tellwatch.exe" "${PRODUCTNAME}"
!macroend

!macro NSIS_HOOK_PREINSTALL
  !insertmacro TellwatchClosePrograms
!macroend

; The entry is written anew, because the user may have chosen another folder.
!macro NSIS_HOOK_POSTINSTALL
  ${If} $TellwatchRunEntry != ""
    WriteRegStr HKCU "${TELLWATCH_RUN_KEY}" "Tellwatch" '"$INSTDIR\tellwatch-tray.exe" --hidden'
  ${EndIf}
!macroend

!macro NSIS_HOOK_PREUNINSTALL
  !insertmacro TellwatchClosePrograms
!macroend

!macro NSIS_HOOK_POSTUNINSTALL
  ${If} $UpdateMode <> 1
    DeleteRegKey HKCU "Software\Classes\AppUserModelId\${BUNDLEID}"
    DeleteRegKey HKCU "${TELLWATCH_ACTIVATOR_KEY}"
    ${If} $DeleteAppDataCheckboxState = 1
      RMDir /r "$APPDATA\Tellwatch\config"
      RMDir "$APPDATA\Tellwatch"
      RMDir /r "$LOCALAPPDATA\Tellwatch\data"
      RMDir "$LOCALAPPDATA\Tellwatch"
    ${EndIf}
  ${EndIf}
!macroend
