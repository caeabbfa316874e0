; What Tauri's installer does not know about: the command-line program, and what the tray app writes.

; A running program cannot be replaced or deleted.
!macro NSIS_HOOK_PREINSTALL
  !insertmacro CheckIfAppIsRunning "$INSTDIR\tellwatch.exe" "${PRODUCTNAME}"
!macroend

!macro NSIS_HOOK_PREUNINSTALL
  !insertmacro CheckIfAppIsRunning "$INSTDIR\tellwatch.exe" "${PRODUCTNAME}"
!macroend

!macro NSIS_HOOK_POSTUNINSTALL
  ${If} $UpdateMode <> 1
    DeleteRegKey HKCU "Software\Classes\AppUserModelId\${BUNDLEID}"
    ${If} $DeleteAppDataCheckboxState = 1
      RMDir /r "$APPDATA\Tellwatch\config"
      RMDir "$APPDATA\Tellwatch"
      RMDir /r "$LOCALAPPDATA\Tellwatch\data"
      RMDir "$LOCALAPPDATA\Tellwatch"
    ${EndIf}
  ${EndIf}
!macroend
